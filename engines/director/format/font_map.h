/* What a movie's font numbers mean ('Fmap', or 'VWFM' from Director 3), and the author's table for
 * carrying fonts and characters to the other platform ('FXmp', a copy of FONTMAP.TXT). */
#ifndef DIRECTOR_FORMAT_FONT_MAP_H
#define DIRECTOR_FORMAT_FONT_MAP_H

#include "engines/director/format/cast_table.h"

/* Names are borrowed from the container, in the encoding of their own platform. */
typedef struct {
	uint16_t id;
	Platform platform;
	Bytes name;
} FontRecord;

typedef struct {
	Platform from;
	Bytes name, substitute;
	bool keeps_characters; /* "Map None", as for Symbol. */
	Bytes sizes;           /* For font_map_resolve. */
} FontRule;

typedef struct {
	Platform platform; /* The movie's. */
	ARRAY(FontRecord) fonts;
	ARRAY(FontRule) rules;
	/* characters[p][c] is what the other platform shows for platform p's character c. Without a
	 * table in the movie, the same character as far as both encodings have it. */
	uint8_t characters[PLATFORM_COUNT][256];
} FontMap;

typedef struct {
	Bytes name;
	uint16_t size;
	const uint8_t *characters; /* 256 replacements for the text's bytes, or NULL for none. */
} MappedFont;

/* The map is usable, and must be freed, even after a failure. */
bool font_map_read(Container *container, const MovieConfig *config, const CastTable *cast,
                   FontMap *map, Error *error);
/* Adds the fonts of every cast in the file, and nothing else. Damage only shortens the list. */
void font_map_list_all(Container *container, FontMap *map);
void font_map_free(FontMap *map);

/* The font that `platform` shows for a style run. A number that the movie does not list is the
 * Mac's standard font of that number, or else Geneva. */
MappedFont font_map_resolve(const FontMap *map, uint16_t id, uint16_t size, Platform platform);

/* Writes an 'Fmap' chunk. */
void font_map_encode(const FontRecord *fonts, size_t count, Buffer *out);

#endif
