# Programs that shell tests call. test/support/movies.sh finds them.
MOVIE_TOOLS := $(addprefix build/test/movies/,media_tool restore_check)

$(MOVIE_TOOLS): %: %.o build/libtestsupport.a build/libmatinee.a
	@echo "  LINK  $@"
	$(QUIET)$(CC) $(CONFIG_LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

test: $(MOVIE_TOOLS)
