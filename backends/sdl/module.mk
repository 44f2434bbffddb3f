SDL_ABSENT := backends/sdl/absent.c
ifeq ($(USE_SDL),yes)
SOURCES += $(filter-out $(SDL_ABSENT),$(call sources_in,backends/sdl))

build/libmatinee.a: build/backends/sdl/icon_file.o
build/backends/sdl/icon_file.o: $(srcdir)/dists/desktop/matinee.png config.mk
	$(call embed,backends/sdl/icon.h,sdl_icon_file)
else
SOURCES += $(SDL_ABSENT)
endif
