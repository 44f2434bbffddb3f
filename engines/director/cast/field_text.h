/* The text of a field or button with its styles, as scripts and typing change it. */
#ifndef DIRECTOR_CAST_FIELD_TEXT_H
#define DIRECTOR_CAST_FIELD_TEXT_H

#include "common/serializer.h"
#include "engines/director/format/font_map.h"
#include "engines/director/gfx/text_layout.h"

/* Director's fields held no more than 32 KB; later versions raised that. */
enum { FIELD_TEXT_LIMIT = 1 << 22, FONT_NAME_SIZE = 64, DEFAULT_FONT_SIZE = 12 };

typedef struct {
	char font[FONT_NAME_SIZE]; /* UTF-8. */
	int32_t size;
	uint8_t face;
	PaintColor color;
	int32_t line_height, ascent; /* 0 takes the font's own. */
} TextStyle;

typedef struct {
	uint32_t start;
	TextStyle style;
} TextRun;

typedef struct {
	Buffer bytes;
	ARRAY(TextRun) runs; /* At least one. The first starts at 0, and starts only rise. */
} FieldText;

/* No text, in the system's font. */
void field_text_init(FieldText *text);
/* Brings fonts and characters over to `platform`. */
void field_text_from_record(FieldText *text, const StyledTextRecord *record, const FontMap *fonts,
                            Platform platform, Encoding encoding);
FieldText field_text_copy(const FieldText *text);
void field_text_free(FieldText *text);
void field_text_sync(Serializer *s, FieldText *text);

/* The new text takes the style of the first byte that it replaces, or else of the byte before. */
void field_text_replace(FieldText *text, uint32_t start, uint32_t end, Bytes insert);
const TextStyle *field_text_style_at(const FieldText *text, uint32_t offset);
/* Cuts runs so that those from `*first` up to the returned index cover just this range. */
size_t field_text_isolate(FieldText *text, uint32_t start, uint32_t end, size_t *first);

void paint_color_sync(Serializer *s, PaintColor *color);

#endif
