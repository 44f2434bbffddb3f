X86_LEVELS := $(if $(findstring x86_64,$(shell $(CC) -dumpmachine)),avx2 avx512)
SOURCES += $(patsubst %,common/spans/%.c,choice scalar baseline $(X86_LEVELS))

build/common/spans/scalar.o: MODULE_CFLAGS += -fno-tree-vectorize -fno-tree-slp-vectorize
# At -O2 GCC leaves loops of unknown length scalar unless asked.
$(patsubst %,build/common/spans/%.o,baseline avx2 avx512): MODULE_CFLAGS += -ftree-vectorize
$(addprefix build/common/spans/avx2.,o tidy): MODULE_CFLAGS += -mavx2
$(addprefix build/common/spans/avx512.,o tidy): MODULE_CFLAGS += -mavx512vbmi -mavx512bw -mavx512vl
