/* The text of a field or button with its styles ('STXT'). */
#ifndef DIRECTOR_FORMAT_STYLED_TEXT_H
#define DIRECTOR_FORMAT_STYLED_TEXT_H

#include "common/error.h"
#include "common/memory.h"
#include "common/surface.h"

/* QuickDraw's style bits. */
enum {
	FACE_BOLD = 1,
	FACE_ITALIC = 2,
	FACE_UNDERLINE = 4,
	FACE_OUTLINE = 8,
	FACE_SHADOW = 16,
	FACE_CONDENSE = 32,
	FACE_EXTEND = 64,
};

typedef struct {
	uint32_t start; /* A byte offset. The run lasts until the next one. */
	int16_t line_height, ascent;
	uint16_t font_id; /* See font_map.h. */
	uint8_t face;
	uint16_t size;
	Color color;
} StyleRecord;

typedef struct {
	Bytes text; /* Borrowed from the media, in the movie's encoding; lines end with CR. */
	ARRAY(StyleRecord) runs; /* At least one. The first starts at 0, and starts only rise. */
} StyledTextRecord;

/* Release with free(runs.items). */
bool styled_text_decode(Bytes media, StyledTextRecord *text, Error *error);
void styled_text_encode(const StyledTextRecord *text, Buffer *out);

#endif
