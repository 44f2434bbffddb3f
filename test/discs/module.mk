# test/support/discs.sh finds it.
build/test/discs/raw_tool: %: %.o
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ -o $@

test: build/test/discs/raw_tool
