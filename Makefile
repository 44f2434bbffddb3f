# Each folder's module.mk adds its sources and rules. Run ./configure first.

ifeq ($(wildcard config.mk),)
$(error Run ./configure first)
endif
include config.mk

ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run clean distclean format check-format check-layers tidy

VERSION := 0.1.0
RELEASE_DATE := 2026-12-25
WARNINGS := -Wall -Wextra -Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wvla -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef
# Contraction would let the processor change a script's floating-point results.
LANGUAGE := -std=c11 -ffp-contract=off -D_XOPEN_SOURCE=700 -I$(srcdir) $(LIBRARY_CFLAGS) \
	-DMATINEE_VERSION='"$(VERSION)"'
QUIET := $(if $(V),,@)

# $(call sources_in,FOLDER): the folder's C files, relative to the top of the tree.
sources_in = $(patsubst $(srcdir)/%,%,$(sort $(wildcard $(srcdir)/$(1)/*.c)))
objects_of = $(patsubst %.c,build/%.o,$(1))

# $(call embed,HEADER,FUNCTION): a recipe for an object whose FUNCTION gives the bytes of $<.
define embed
@mkdir -p $(@D)
@echo "  EMBED $(patsubst $(srcdir)/%,%,$<)"
$(QUIET){ echo '#include "$(1)"'; \
	echo 'Bytes $(2)(void) { static const uint8_t data[] = {'; \
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; \
	echo '}; return (Bytes){ data, sizeof data }; }'; } >$(@:.o=.c)
$(QUIET)$(CC) $(LANGUAGE) $(WARNINGS) $(CONFIG_CFLAGS) -c $(@:.o=.c) -o $@
endef

SOURCES :=
TEST_SOURCES :=
TOP_FOLDERS := $(wildcard $(addprefix $(srcdir)/,base backends common engines dists test))
include $(srcdir)/dists/install.mk
include $(sort $(shell find $(TOP_FOLDERS) -name module.mk))

all: matinee

# A newer configure may ask for more libraries.
config.mk: $(srcdir)/configure
	$(QUIET)$(srcdir)/configure --refresh $(if $(filter no,$(USE_SDL)),--disable-sdl)

build/%.o: $(srcdir)/%.c config.mk
	@mkdir -p $(@D)
	@echo "  CC    $*.c"
	$(QUIET)$(CC) $(LANGUAGE) $(WARNINGS) $(CONFIG_CFLAGS) $(MODULE_CFLAGS) -MMD -MP -c $< -o $@

# Everything but main(), so that tests link the same code.
build/libmatinee.a: $(call objects_of,$(filter-out base/main.c,$(SOURCES)))
	@rm -f $@
	$(QUIET)$(AR) qcs $@ $^

matinee: build/base/main.o build/libmatinee.a
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

run: all $(if $(MOVIE),,run-sample)
	$(if $(MOVIE),./matinee "$(MOVIE)")

clean:
	rm -rf build matinee

distclean: clean
	rm -f config.mk

C_FILES = $(shell find $(TOP_FOLDERS) -name '*.[ch]')

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

check-layers: $(call objects_of,$(filter engines/%,$(SOURCES)))
	@$(srcdir)/.ci/check-layers $(srcdir) $^

tidy: $(patsubst %.c,build/%.tidy,$(SOURCES) $(TEST_SOURCES))

# The object stands in for the headers that the file includes. With its default budget of nodes a
# function, the analyser takes several times as long, and .ci/run has 15 minutes.
build/%.tidy: build/%.o $(srcdir)/.clang-tidy
	@echo "  TIDY  $*.c"
	$(QUIET)clang-tidy --quiet $(srcdir)/$*.c -- $(LANGUAGE) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=50000 $(filter -D% -m%,$(MODULE_CFLAGS))
	@touch $@

-include $(patsubst %.c,build/%.d,$(SOURCES) $(TEST_SOURCES))
