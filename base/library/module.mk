SOURCES += $(call sources_in,base/library)
