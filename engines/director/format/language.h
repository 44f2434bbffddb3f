/* The language that a movie was made in. No field of a movie says; its fonts do. */
#ifndef DIRECTOR_FORMAT_LANGUAGE_H
#define DIRECTOR_FORMAT_LANGUAGE_H

#include "engines/director/format/font_map.h"

/* A Mac font's number tells its script system. These are the Japanese one's; Osaka is the first. */
enum { FIRST_JAPANESE_FONT_ID = 0x4000, LAST_JAPANESE_FONT_ID = 0x41ff };

bool language_font_is_japanese(const FontRecord *font);
/* Whether the movie or cast lists such a font. Director lists its own default font too, so a movie
 * without any text usually tells as well. */
bool language_is_japanese(Container *container, Platform platform);

#endif
