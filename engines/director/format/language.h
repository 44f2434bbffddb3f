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
/* Whether a user's code means Japanese: "ja", "ja_JP", "jp", "Japanese", in any case. */
bool language_code_is_japanese(const char *code);

/* "ja", or NULL for the languages that the fonts do not tell apart. */
static inline const char *language_of(const MovieConfig *config) {
	return config->is_japanese ? "ja" : NULL;
}

#endif
