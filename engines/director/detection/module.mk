SOURCES += $(call sources_in,engines/director/detection)

# The shipped entries are part of the program, so that it finds them wherever it is put.
SHIPPED_ENTRIES := build/engines/director/detection/games
build/libmatinee.a: $(SHIPPED_ENTRIES).o

$(SHIPPED_ENTRIES).o: $(srcdir)/engines/director/detection/games.ini config.mk
	@mkdir -p $(@D)
	@echo "  EMBED engines/director/detection/games.ini"
	$(QUIET){ echo '#include "engines/director/detection/entries.h"'; \
		echo 'Bytes entries_shipped(void) { static const uint8_t text[] = {'; \
		od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; \
		echo '}; return (Bytes){ text, sizeof text }; }'; } >$(SHIPPED_ENTRIES).c
	$(QUIET)$(CC) $(LANGUAGE) $(WARNINGS) $(CONFIG_CFLAGS) -c $(SHIPPED_ENTRIES).c -o $@
