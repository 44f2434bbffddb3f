# What a desktop needs to list Matinee and to open movies with it. matinee.png is matinee.svg as
# rsvg-convert draws it.

DESKTOP := $(srcdir)/dists/desktop
METAINFO := org.matinee.Matinee.metainfo.xml
DESKTOP_ENTRY := applications/matinee.desktop

$(call share,$(DESKTOP)/matinee.svg,icons/hicolor/scalable/apps/matinee.svg)
$(call share,$(DESKTOP)/matinee.png,icons/hicolor/64x64/apps/matinee.png)
$(call share,$(DESKTOP)/mime.xml,mime/packages/matinee.xml)
$(call share,$(DESKTOP)/$(METAINFO),metainfo/$(METAINFO))
$(call share,$(DESKTOP)/matinee.desktop,$(DESKTOP_ENTRY))

# A desktop's PATH may lack the prefix. xdg-open does not read quotes, so only spaces get them.
EXEC = $(if $(word 2,$(prefix)),"$(prefix)/bin/matinee",$(prefix)/bin/matinee)
# A package's manager sees to the caches itself.
REFRESH_DESKTOP = $(if $(DESTDIR),,$(DESKTOP)/refresh "$(SHARE)")

install: install-files
	$(QUIET){ grep -v '^Exec=' $(DESKTOP)/matinee.desktop; \
		printf 'Exec=%s %%f\n' '$(subst ','\'',$(EXEC))'; } >"$(SHARE)/$(DESKTOP_ENTRY)"
	$(QUIET)$(REFRESH_DESKTOP)

uninstall: uninstall-files
	$(QUIET)$(REFRESH_DESKTOP)
