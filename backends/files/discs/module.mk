SOURCES += $(call sources_in,backends/files/discs)
