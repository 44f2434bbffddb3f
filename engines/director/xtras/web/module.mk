SOURCES += $(call sources_in,engines/director/xtras/web)
