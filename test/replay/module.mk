.PHONY: kept-files
kept-files: all
	$(srcdir)/test/replay/regenerate ./matinee
