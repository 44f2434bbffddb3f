SOURCES += $(call sources_in,engines/director/gfx)

# At -O2 GCC leaves loops of unknown length scalar unless asked.
$(patsubst %,build/engines/director/gfx/%.o,image_ops ink): MODULE_CFLAGS += -ftree-vectorize
