SOURCES += $(call sources_in,base/debug)
