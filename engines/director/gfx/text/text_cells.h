/* The inside of a TextLayout, for the files that build, query and draw it. */
#ifndef DIRECTOR_GFX_TEXT_CELLS_H
#define DIRECTOR_GFX_TEXT_CELLS_H

#include "engines/director/gfx/text/text_layout.h"

typedef struct {
	Font *font;
	uint8_t face, effects;
	bool kerned;
	PaintColor color;
	int32_t line_height, ascent;
	int32_t spacing, rise;
	ParagraphFormat paragraph;
} CellStyle;

/* One character in its place. */
typedef struct {
	size_t offset;
	uint32_t character;
	const Glyph *glyph; /* NULL for control characters. */
	const CellStyle *style;
	int32_t left, advance;
} TextCell;

typedef struct {
	TextLine line;
	size_t first_cell, end_cell;
} TextRow;

struct TextLayout {
	CellStyle *styles;
	ARRAY(TextCell) cells; /* The last is an empty one that stands for the text's end. */
	ARRAY(TextRow) rows;
};

/* The second half of text_layout_new. */
void text_cells_make_rows(TextLayout *layout, const TextSource *source);

/* How many pixels an outline or a shadow adds to a glyph's right and bottom. */
static inline int32_t face_halo(uint8_t face) {
	return face & FACE_SHADOW ? 2 + !!(face & FACE_OUTLINE) : !!(face & FACE_OUTLINE);
}

#endif
