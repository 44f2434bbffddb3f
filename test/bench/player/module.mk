# The player's benchmarks. Each prints its ratios beside their targets.

PLAYER_BENCH := test/bench/player
PLAYER_BENCHES := bench-scummvm bench-games bench-growth
TEST_SOURCES += $(call sources_in,$(PLAYER_BENCH))

build/$(PLAYER_BENCH)/meter: build/$(PLAYER_BENCH)/meter.o
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $< -o $@

build/$(PLAYER_BENCH)/no_presenting.so: $(srcdir)/$(PLAYER_BENCH)/no_presenting.c
	@mkdir -p $(@D)
	$(QUIET)$(CC) -shared -fPIC $< -o $@

.PHONY: $(PLAYER_BENCHES)
BENCHES += $(PLAYER_BENCHES)
$(PLAYER_BENCHES): bench-%: all $(addprefix build/$(PLAYER_BENCH)/,meter no_presenting.so play_bench)
	@$(srcdir)/$(PLAYER_BENCH)/$*.sh
