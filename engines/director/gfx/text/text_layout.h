/* Styled text broken into lines. Offsets count bytes from 0; positions are pixels from the top
 * left corner of the text. */
#ifndef DIRECTOR_GFX_TEXT_LAYOUT_H
#define DIRECTOR_GFX_TEXT_LAYOUT_H

#include "common/encoding.h"
#include "common/fonts.h"
#include "engines/director/format/members/paragraph.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/gfx/canvas.h"

/* A style that holds from `start` to the next span's. */
typedef struct {
	size_t start;
	const char *font; /* UTF-8; NULL for the default. */
	int32_t size;
	uint8_t face; /* FACE_ bits. */
	PaintColor color;
	int32_t line_height, ascent; /* As the movie stores them; 0 takes the font's own. */
	bool smooth, kerned;
	uint8_t effects;           /* EFFECT_ bits. */
	int32_t spacing;           /* Added to each character's width. */
	ParagraphFormat paragraph; /* Of the paragraphs that start in the span. */
} TextSpan;

typedef struct {
	Bytes text; /* A carriage return ends a line. */
	Encoding encoding;
	const TextSpan *spans; /* In order. With none, the text is black in the default font. */
	size_t span_count;
	int32_t width;
	Justification justification;
	bool no_wrap;
	bool is_rich; /* A text member's, whose spans' paragraph formats replace `justification`. */
} TextSource;

typedef struct {
	size_t start, end; /* `end` is the next line's start. */
	Rect box;          /* As wide as the line's characters. */
	int32_t baseline;
} TextLine;

/* A cache. It keeps nothing of its source, but must not outlive the fonts that it found. */
typedef struct TextLayout TextLayout;

TextLayout *text_layout_new(Fonts *fonts, const TextSource *source);
void text_layout_free(TextLayout *layout);
/* About how many bytes it takes. */
size_t text_layout_size(const TextLayout *layout);

int32_t text_layout_height(const TextLayout *layout);
/* At least 1, even with no text. */
size_t text_layout_line_count(const TextLayout *layout);
/* A number past the end gives the last line. */
TextLine text_layout_line(const TextLayout *layout, size_t number);
size_t text_layout_line_of_offset(const TextLayout *layout, size_t offset);
/* The nearest line, where `y` is above or below the text. */
size_t text_layout_line_at(const TextLayout *layout, int32_t y);

/* The box of the character at `offset`, as high as its line. At the text's end it has no width. */
Rect text_layout_character_box(const TextLayout *layout, size_t offset);
PaintColor text_layout_color_at(const TextLayout *layout, size_t offset);
/* The character under the point, or the nearest one on that line: for `the mouseChar`. */
size_t text_layout_character_at(const TextLayout *layout, Point point);
/* The nearest gap between characters: where a click puts the caret. */
size_t text_layout_caret_at(const TextLayout *layout, Point point);

/* Draws the glyphs alone, with the text's top left corner at `origin`: each in its own colour, or
 * all in `color` where that is not NULL. */
void text_layout_draw(const TextLayout *layout, const Canvas *canvas, Point origin,
                      const PaintColor *color);

#endif
