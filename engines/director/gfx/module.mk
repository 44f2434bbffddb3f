SOURCES += $(call sources_in,engines/director/gfx)

# At -O2 GCC leaves loops of unknown length scalar unless asked.
build/engines/director/gfx/span.o: MODULE_CFLAGS += -ftree-vectorize
