SOURCES += $(call sources_in,engines/director/gfx/text)
