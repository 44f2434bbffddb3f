# What editor_test.sh needs: a tool, and the npm packages that package-lock.json pins. Where those
# cannot be had, the test says so.
DAP_PACKAGES := build/test/dap/node_modules/.package-lock.json

build/test/dap/compress_tool: %: %.o build/libtestsupport.a build/libmatinee.a
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ $(LIBRARY_LIBS) $(TEST_LIBS) -o $@

$(DAP_PACKAGES): $(addprefix $(srcdir)/test/dap/,package.json package-lock.json)
	@mkdir -p build/test/dap
	@cp $^ build/test/dap
	@echo "  NPM   build/test/dap"
	$(QUIET)cd build/test/dap && npm ci --include=dev --prefer-offline --ignore-scripts --no-audit \
		--no-fund --fetch-retries=1 --fetch-retry-mintimeout=1000 --fetch-timeout=20000 \
		>npm.log 2>&1 || true

ifneq ($(findstring $(or $(ONLY),_test),$(srcdir)/test/dap/editor_test.sh),)
test: build/test/dap/compress_tool $(DAP_PACKAGES)
endif
