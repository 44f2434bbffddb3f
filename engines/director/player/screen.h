/* What all windows share: the palette, the pointer, and the one surface that the host shows. */
#ifndef DIRECTOR_PLAYER_SCREEN_H
#define DIRECTOR_PLAYER_SCREEN_H

#include "engines/director/gfx/canvas.h"
#include "engines/director/player/window.h"
#include "engines/engine.h"

typedef struct Menus Menus; /* See menus.h. */

typedef struct {
	/* `the colorDepth`. A stage of 16 bits is drawn with 32, and one of fewer than 8 with 8. */
	uint8_t depth;
	ColorLookup *colors; /* Holds the palette. */
	PaletteEffect effect;
	bool puppet_palette;
	PaletteRecord puppet_fade; /* For the next time that the stage is drawn. */
	CursorChoice cursor;
	Menus *menus;

	/* Not state. */
	uint64_t palette_signature;
	Palette seen_palette;
	Surface composite;     /* What screen_picture gave, where that is not the stage's own. */
	uint64_t shown_layout; /* The palette and the windows' places when the host last looked. */
} Screen;

void screen_init(Screen *screen, uint8_t depth);
void screen_free(Screen *screen);
void screen_sync(Serializer *s, Screen *screen);

static inline PixelFormat screen_format(const Screen *screen) {
	return screen->depth > 8 ? PIXEL_COLOR : PIXEL_INDEXED;
}

/* 1, 2, 4, 8, 16 and 32. */
static inline bool screen_has_depth(int32_t depth) {
	return depth >= 1 && depth <= 32 && (depth & (depth - 1)) == 0;
}

/* Changes to the cell's palette, if the movie has it. Only an 8-bit screen fades or cycles. */
PaletteTimes screen_play_palette(Screen *screen, const Movie *movie, const PaletteRecord *cell,
                                 uint64_t now);
/* Makes every window's picture anew at another depth. */
void screen_set_depth(Player *player, uint8_t depth);
/* Counts its picture among all that scripts hold. */
void screen_weigh_window(Window *window);
/* Keeps the picture if it has this size already. */
void screen_resize_window(Window *window, int32_t width, int32_t height);
Canvas screen_canvas(Window *window);

/* Where a window lies, counted from the stage's top left corner. */
Rect screen_window_area(const Window *window);
/* Where its movie's picture lies, counted likewise. */
Rect screen_picture_area(const Window *window);
/* The window that gets the mouse at a point of the stage: the front one there, or a modal one. */
Window *screen_window_at(const Player *player, Point point);
/* The one that gets the keyboard. */
Window *screen_front_window(const Player *player);

/* The stage with its windows, and its palette, as they show just now. */
const Surface *screen_picture(Player *player);
const Palette *screen_shown_palette(Player *player);
GameView screen_view(Player *player);

#endif
