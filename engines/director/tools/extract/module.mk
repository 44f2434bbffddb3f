SOURCES += $(call sources_in,engines/director/tools/extract)
