# See README.md. The targets are an archive, which these programs drive.
FUZZ_DRIVERS := test/fuzz/fuzz_test.c test/fuzz/libfuzzer.c test/fuzz/mutate.c test/fuzz/sow.c
FUZZ_ARCHIVES := build/libfuzztargets.a build/libtestsupport.a build/libmatinee.a

build/libfuzztargets.a: $(call objects_of,$(filter-out $(FUZZ_DRIVERS),$(call sources_in,test/fuzz)))
	@rm -f $@
	$(QUIET)$(AR) qcs $@ $^

build/test/fuzz/libfuzzer: FUZZ_LDFLAGS := -fsanitize=fuzzer
$(patsubst %.c,build/%,$(FUZZ_DRIVERS)): %: %.o $(FUZZ_ARCHIVES)
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $(FUZZ_LDFLAGS) $^ $(LIBRARY_LIBS) $(TEST_LIBS) -o $@

# make damage [COUNT=10000] [FIRST=1]. The sanitizers cannot run under a cap on address space.
.PHONY: damage
damage: matinee build/test/fuzz/mutate
	@$(srcdir)/test/fuzz/damage $(or $(FIRST),1) $(or $(COUNT),10000) \
		$(if $(findstring sanitize,$(CONFIG_CFLAGS)),unlimited 100,1048576 10)
