SOURCES += $(call sources_in,engines/director/bindings/stage)
