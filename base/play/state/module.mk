SOURCES += $(call sources_in,base/play/state)
