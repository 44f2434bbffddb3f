# The sample game. backends/files/sample.c knows where it is built and where it is installed.

SAMPLE := dists/sample/sample.dir
SAMPLE_SOURCE := $(srcdir)/dists/sample
INSTALLED_SAMPLE = $(DESTDIR)$(prefix)/share/matinee/sample.dir
TITLE_PICTURE := build/title.png

.PHONY: run-sample install-sample uninstall-sample clean-sample
all: $(SAMPLE)
install: install-sample
uninstall: uninstall-sample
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

install-sample: $(SAMPLE)
	install -D -m 644 $< "$(INSTALLED_SAMPLE)"

uninstall-sample:
	rm -f "$(INSTALLED_SAMPLE)"

clean-sample:
	rm -f $(SAMPLE)
