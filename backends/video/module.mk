SOURCES += $(call sources_in,backends/video)
