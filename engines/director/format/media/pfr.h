/* Embedded fonts: the font member's settings, and its media, a Bitstream Portable Font Resource of
 * the packed kind that begins "PFR1". docs/media.md describes it. */
#ifndef DIRECTOR_FORMAT_MEDIA_PFR_H
#define DIRECTOR_FORMAT_MEDIA_PFR_H

#include "common/error.h"
#include "common/surface.h"
#include "engines/director/format/outline.h"

typedef struct {
	Bytes name, original_name; /* Borrowed, in the movie's encoding. */
	bool bold, italic;
} FontSettings;

typedef struct {
	uint32_t code;
	int32_t advance; /* In metric units. Strikes have none. */
	uint32_t offset, size;
} PfrCharacter;

/* In order of code. */
typedef ARRAY(PfrCharacter) PfrCharacters;

/* Ready-made pictures for one size. */
typedef struct {
	int32_t size;
	PfrCharacters characters;
} PfrStrike;

typedef struct {
	uint32_t codes; /* The left character's in the high half. */
	int32_t adjustment;
} PfrKerningPair;

typedef struct {
	Bytes programs;                      /* Borrowed from the media. */
	int32_t outline_units, metric_units; /* To the em. Never 0. */
	int32_t ascent, descent, leading;    /* In outline units. */
	bool is_unicode;                     /* Else codes are bytes of the author's system. */
	bool rows_run_down;
	PfrCharacters characters;
	ARRAY(PfrStrike) strikes;
	ARRAY(PfrKerningPair) kerning;
} PfrFont;

typedef struct {
	Surface pixels; /* Indexed: 0 or 255. */
	int32_t left, top;
	bool has_advance;
	int32_t advance;
} PfrBitmap;

bool font_settings_decode(Bytes bytes, FontSettings *settings, Error *error);

/* A failure leaves the font zeroed. */
bool pfr_decode(Bytes media, PfrFont *font, Error *error);
void pfr_free(PfrFont *font);
/* NULL where there is none. */
const PfrCharacter *pfr_character(const PfrCharacters *characters, uint32_t code);
/* In metric units. */
int32_t pfr_kerning(const PfrFont *font, uint32_t left, uint32_t right);

/* Appends contours in outline units, with y upwards. False for a damaged glyph. */
bool pfr_outline(const PfrFont *font, const PfrCharacter *character, Outline *outline);
/* For a strike's character. A damaged one gives false, and leaves the bitmap alone. */
bool pfr_bitmap(const PfrFont *font, const PfrCharacter *character, PfrBitmap *bitmap);

#endif
