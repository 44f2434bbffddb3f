SDL_ABSENT := backends/sdl/absent.c
ifeq ($(USE_SDL),yes)
SOURCES += $(filter-out $(SDL_ABSENT),$(call sources_in,backends/sdl))
else
SOURCES += $(SDL_ABSENT)
endif
