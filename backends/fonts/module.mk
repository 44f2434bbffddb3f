SOURCES += $(call sources_in,backends/fonts)
