/* The text of a field, button or text member with its styles, as scripts and typing change it. */
#ifndef DIRECTOR_CAST_FIELD_TEXT_H
#define DIRECTOR_CAST_FIELD_TEXT_H

#include "common/serializer.h"
#include "engines/director/format/font_map.h"
#include "engines/director/gfx/text/text_layout.h"

/* Director's fields held no more than 32 KB; later versions raised that. */
enum { FIELD_TEXT_LIMIT = 1 << 22, FONT_NAME_SIZE = 64, DEFAULT_FONT_SIZE = 12 };
/* So many bytes of a name fill TextStyle.font in any encoding. */
enum { FONT_NAME_SOURCE_SIZE = 2 * FONT_NAME_SIZE };

typedef struct {
	char font[FONT_NAME_SIZE]; /* UTF-8. */
	int32_t size;
	uint8_t face;
	PaintColor color;
	int32_t line_height, ascent; /* 0 takes the font's own. */

	/* Text members only. */
	uint8_t effects;
	int16_t spacing;
	uint32_t
	    link; /* From 1 into FieldText.links; a link covers all the runs in a row that name it. */
	ParagraphFormat paragraph; /* That of a paragraph's first character counts. */
} TextStyle;

typedef enum { LINK_NORMAL, LINK_ACTIVE, LINK_VISITED, LINK_STATE_COUNT } LinkState;

typedef struct {
	Blob *data;
	LinkState state;
} TextLink;

typedef struct {
	uint32_t start, end;
} TextRange;

typedef struct {
	uint32_t start;
	TextStyle style;
} TextRun;

typedef struct {
	Buffer bytes;
	ARRAY(TextRun) runs; /* At least one. The first starts at 0, and starts only rise. */
	ARRAY(TextLink) links;
} FieldText;

/* No text, in the system's font. */
void field_text_init(FieldText *text);
/* Brings fonts and characters over to `platform`. */
void field_text_from_record(FieldText *text, const StyledTextRecord *record, const FontMap *fonts,
                            Platform platform, Encoding encoding);
FieldText field_text_copy(const FieldText *text);
void field_text_free(FieldText *text);
/* About how many bytes it takes. */
size_t field_text_weight(const FieldText *text);
void field_text_sync(Serializer *s, FieldText *text);
/* The same with the parts that only text members have. */
void field_text_sync_rich(Serializer *s, FieldText *text);

/* For building a text from a zeroed one. Even no bytes give it its first run. */
void field_text_append(FieldText *text, Bytes bytes, const TextStyle *style);
/* The new text takes the style of the first byte that it replaces, or else of the byte before. */
void field_text_replace(FieldText *text, uint32_t start, uint32_t end, Bytes insert);
const TextStyle *field_text_style_at(const FieldText *text, uint32_t offset);
/* Cuts runs so that those from `*first` up to the returned index cover just this range. */
size_t field_text_isolate(FieldText *text, uint32_t start, uint32_t end, size_t *first);
/* Joins neighbouring runs that have come to be alike. */
void field_text_merge_runs(FieldText *text);
/* The range, widened to whole paragraphs. */
TextRange field_text_paragraphs(const FieldText *text, TextRange range);
/* Where the run with this index ends. */
uint32_t field_text_run_end(const FieldText *text, size_t index);

/* Returns the number for TextStyle.link. */
uint32_t field_text_add_link(FieldText *text, Bytes data);
/* Replaces every link that the range touches. Empty data leaves none. */
void field_text_set_link(FieldText *text, TextRange range, Bytes data);
/* The link over this byte, or NULL. */
TextLink *field_text_link_at(const FieldText *text, uint32_t offset, TextRange *range);

/* Cuts a name that is too long. */
void text_style_set_font(TextStyle *style, Encoding encoding, Bytes name);
void paint_color_sync(Serializer *s, PaintColor *color);

#endif
