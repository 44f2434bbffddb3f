SOURCES += $(call sources_in,engines/director/detection)

# The shipped entries are part of the program, so that it finds them wherever it is put.
SHIPPED_ENTRIES := build/engines/director/detection/games
build/libmatinee.a: $(SHIPPED_ENTRIES).o

$(SHIPPED_ENTRIES).o: $(srcdir)/engines/director/detection/games.ini config.mk
	$(call embed,engines/director/detection/entries.h,entries_shipped)
