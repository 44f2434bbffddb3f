# The manual page and the shells' completions. Their commands and options are those of --help.

HELP := $(srcdir)/dists/help

build/dists/help/%: $(HELP)/%.in $(HELP)/fill.awk matinee
	@mkdir -p $(@D)
	@echo "  FILL  $@"
	$(QUIET)awk -v program=./matinee -v format=$(subst .,,$(suffix $@)) -v version=$(VERSION) \
		-v date=$(RELEASE_DATE) -f $(HELP)/fill.awk $< >$@

$(call share,build/dists/help/matinee.1,man/man1/matinee.1)
$(call share,build/dists/help/matinee.bash,bash-completion/completions/matinee)
$(call share,build/dists/help/matinee.zsh,zsh/site-functions/_matinee)
$(call share,build/dists/help/matinee.fish,fish/vendor_completions.d/matinee.fish)
