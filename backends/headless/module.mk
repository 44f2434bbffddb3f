SOURCES += $(call sources_in,backends/headless)
