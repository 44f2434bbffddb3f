SOURCES += $(call sources_in,engines/director/format/members)
