SOURCES += $(call sources_in,engines/director/debug)
