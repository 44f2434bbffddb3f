SOURCES += $(call sources_in,base/check)
