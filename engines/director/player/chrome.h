/* What menus and windows' frames are drawn with: black, white and the system's font, which look
 * the same in every palette. */
#ifndef DIRECTOR_PLAYER_CHROME_H
#define DIRECTOR_PLAYER_CHROME_H

#include "engines/director/player/window.h"

typedef struct {
	Bytes text;   /* In the player's encoding. */
	uint8_t face; /* FACE_ bits. */
} Caption;

int32_t chrome_text_width(const Player *player, Caption caption);
/* In black, from the left of `area` and half way down it. */
void chrome_text(const Player *player, const Canvas *canvas, Caption caption, Rect area);
/* White, with a black line round the inside. */
void chrome_box(const Canvas *canvas, Rect area);
/* Whitens every other pixel, which is how the Mac showed what was disabled. */
void chrome_dim(const Canvas *canvas, Rect area);

#endif
