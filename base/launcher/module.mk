SOURCES += $(call sources_in,base/launcher)
