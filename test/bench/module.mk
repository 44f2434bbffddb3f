# make bench MOVIE=path [INPUT=script] measures another game than the one kept in test/replay.

build/test/bench/%_bench: build/test/bench/%_bench.o build/libmatinee.a
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

# One at a time, so that they disturb neither each other's times nor their output.
.PHONY: bench
bench: all
	@$(MAKE) --no-print-directory -j1 $(BENCHES)

.PHONY: bench-states
BENCHES += bench-states

bench-states: build/test/bench/state_bench
	@$< "$(or $(MOVIE),$(srcdir)/test/replay/ball.dir)" $(if $(INPUT),"$(INPUT)")

.PHONY: bench-drawing
BENCHES += bench-drawing
bench-drawing: build/test/bench/drawing_bench
	@$<

.PHONY: bench-detection
BENCHES += bench-detection

bench-detection: build/test/bench/detection_bench
	@work=$$(mktemp -d) && { $< "$(srcdir)/test/replay/ball.dir" "$$work"; status=$$?; \
		rm -rf "$$work"; exit $$status; }

.PHONY: bench-lingo bench-lingo-scaling
BENCHES += bench-lingo bench-lingo-scaling
bench-lingo: build/test/bench/lingo_bench matinee
	@$< twins ./matinee "$(srcdir)/test/bench/lingo"
bench-lingo-scaling: build/test/bench/lingo_bench matinee
	@./matinee pack "$(srcdir)/test/bench/lingo/scaling" -o build/test/bench/scaling.dir
	@$< scaling ./matinee build/test/bench/scaling.dir
