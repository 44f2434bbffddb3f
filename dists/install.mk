# make install and uninstall. A module names each of its files once, with "share".

ifdef PREFIX
prefix := $(PREFIX)
endif
# Shells leave the tilde of --prefix=~/.local alone.
override prefix := $(patsubst ~/%,$(HOME)/%,$(prefix))

BIN = $(DESTDIR)$(prefix)/bin
SHARE = $(DESTDIR)$(prefix)/share

.PHONY: install install-files uninstall uninstall-files

# $(call share,FILE,PLACE): FILE is made by "make", and installed as PLACE in the share folder.
define share_rules
.PHONY: install-$(2)
all: $(1)
install-files: install-$(2)
install-$(2): $(1)
	$$(QUIET)install -D -m 644 $(1) "$$(SHARE)/$(2)"
SHARED_FILES += $(2)
endef
share = $(eval $(share_rules))

install-files: all
	@echo "  INSTALL $(DESTDIR)$(prefix)"
	$(QUIET)install -D -m 755 matinee "$(BIN)/matinee"

# Under ~/.local, share/matinee also holds the user's saves. So it goes only if it is empty.
uninstall-files:
	$(QUIET)rm -f "$(BIN)/matinee" $(foreach file,$(SHARED_FILES),"$(SHARE)/$(file)")
	$(QUIET)rm -rf "$(SHARE)/doc/matinee"
	$(QUIET)rmdir "$(SHARE)/matinee" 2>/dev/null || true
