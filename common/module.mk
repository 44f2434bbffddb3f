SOURCES += $(call sources_in,common)
