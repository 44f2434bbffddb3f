# A test is a NAME_test.c (cmocka) or a NAME_test.sh in a folder of test/. Both print TAP.
# Code that the C tests share lives in test/support.

TEST_SOURCES += $(call sources_in,test/*) $(call sources_in,test/unit/*)
ifneq ($(USE_SDL),yes)
TEST_SOURCES := $(filter-out test/sdl/%,$(TEST_SOURCES))
endif
TEST_PROGRAMS := $(patsubst %.c,build/%,$(filter %_test.c,$(TEST_SOURCES)))
TEST_SCRIPTS := $(sort $(wildcard $(srcdir)/test/*/*_test.sh))
# make test ONLY=ink runs the tests whose file name holds "ink".
CHOSEN_TESTS := $(foreach test,$(TEST_PROGRAMS) $(TEST_SCRIPTS), \
	$(if $(findstring $(or $(ONLY),_test),$(test)),$(test)))

build/libtestsupport.a: $(call objects_of,$(call sources_in,test/support))
	@rm -f $@
	$(QUIET)$(AR) qcs $@ $^

build/test/%_test: build/test/%_test.o build/libtestsupport.a build/libmatinee.a
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ $(LIBRARY_LIBS) $(TEST_LIBS) -o $@

# They start first, so that no core idles at the end.
LONGEST_TESTS := %/movies_test.sh %/sweep_test

.PHONY: test
test: all $(CHOSEN_TESTS)
	$(if $(strip $(CHOSEN_TESTS)),,$(error No test has "$(ONLY)" in its path))
	@$(srcdir)/test/run $(filter $(LONGEST_TESTS),$(CHOSEN_TESTS)) \
		$(filter-out $(LONGEST_TESTS),$(CHOSEN_TESTS))
