SOURCES += $(call sources_in,engines/director/lingo/vm)
