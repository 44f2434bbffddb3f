SOURCES += $(call sources_in,engines/director/player/video)
