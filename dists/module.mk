# The sample game, the manual, the source archive and the Debian package.

# backends/files/sample.c knows where the sample is built and where it is installed.
SAMPLE := dists/sample/sample.dir
SAMPLE_SOURCE := $(srcdir)/dists/sample
TITLE_PICTURE := build/title.png

$(call share,$(SAMPLE),matinee/sample.dir)
$(foreach page,README.md LICENSE $(patsubst $(srcdir)/%,%,$(wildcard $(srcdir)/docs/*.*)), \
	$(call share,$(srcdir)/$(page),doc/matinee/$(page)))

.PHONY: run-sample clean-sample dist deb
clean: clean-sample

$(SAMPLE): matinee $(wildcard $(addprefix $(SAMPLE_SOURCE)/,movie.ini *.txt */*))
	@mkdir -p $(@D)
	@echo "  PACK  $@"
	$(QUIET)./matinee pack $(SAMPLE_SOURCE) -o $@

# Only the program knows whether it can open a window. If not, it says why and ends with status 1.
run-sample: all
	$(QUIET)./matinee $(SAMPLE) || { [ $$? = 1 ] && \
		./matinee $(SAMPLE) --headless --frames 2 --screenshot $(TITLE_PICTURE) && \
		echo "With no display to play on, a screenshot of the title screen is in $(TITLE_PICTURE)."; }

clean-sample:
	rm -f $(SAMPLE)

RELEASE := matinee-$(VERSION)
ARCHIVE := build/$(RELEASE).tar.gz
DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore LICENSE Makefile README.md configure debian \
	docs $(notdir $(TOP_FOLDERS))

# The same sources give the same bytes, whoever unpacked them and when.
dist:
	@mkdir -p $(dir $(ARCHIVE))
	@echo "  DIST  $(ARCHIVE)"
	$(QUIET)tar --create --file="$(ARCHIVE)" --use-compress-program='gzip -9n' --format=gnu --sort=name \
		--mtime='$(RELEASE_DATE) UTC' --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w \
		--exclude=$(SAMPLE) --exclude=node_modules --exclude-backups --transform='s,^,$(RELEASE)/,S' \
		--directory=$(srcdir) $(sort $(DISTRIBUTED))

# From the archive, and with none of this make's variables.
deb: dist
	$(QUIET)rm -rf build/deb && mkdir build/deb && tar -xzf "$(ARCHIVE)" -C build/deb
	$(QUIET)cd build/deb/$(RELEASE) && env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --no-sign
	@echo "Now run: sudo apt install ./$$(echo build/deb/matinee_*.deb)"
