SOURCES += $(call sources_in,base/dap)
