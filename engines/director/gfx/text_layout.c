/* Breaks text into lines as the Mac's TextEdit did. */
#include "engines/director/gfx/text_layout.h"

#include <stdlib.h>

#include "engines/director/gfx/text_cells.h"

enum {
	DEFAULT_SIZE = 12,
	LINE_HEIGHT_LIMIT = 4 * FONT_SIZE_LIMIT,
	/* TextEdit keeps a column for the caret: TEXTWRAP's 82-pixel word needs a box of 83. */
	CARET_COLUMN = 1,
	FIRST_IDEOGRAPHIC = 0x3000,
};

static CellStyle style_of(Fonts *fonts, const TextSpan *span) {
	FontRequest request = {
		.name = span->font ? span->font : "",
		.size = span->size > 0 ? int_min(span->size, FONT_SIZE_LIMIT) : DEFAULT_SIZE,
		.bold = span->face & FACE_BOLD,
		.italic = span->face & FACE_ITALIC,
	};
	Font *font = fonts->find(fonts, request);
	int32_t height =
	    span->line_height > 0 ? span->line_height : font->ascent + font->descent + font->leading;
	int32_t ascent = span->ascent > 0 ? span->ascent : font->ascent;
	return (CellStyle){ font, span->face, span->color, int_clamp(height, 1, LINE_HEIGHT_LIMIT),
		                int_min(ascent, LINE_HEIGHT_LIMIT) };
}

static TextCell cell_of(size_t offset, uint32_t character, const CellStyle *style) {
	TextCell cell = { .offset = offset, .character = character, .style = style };
	if (character < ' ' && character != '\t')
		return cell;
	cell.glyph = style->font->glyph(style->font, character == '\t' ? ' ' : character);
	int32_t spacing = !!(style->face & FACE_EXTEND) - !!(style->face & FACE_CONDENSE);
	cell.advance = int_max(cell.glyph->advance + face_halo(style->face) + spacing, 0);
	return cell;
}

static void make_cells(TextLayout *layout, Fonts *fonts, const TextSource *source) {
	const TextSpan plain = { .color = paint_index(INDEX_BLACK) };
	const TextSpan *spans = source->span_count ? source->spans : &plain;
	size_t span_count = source->span_count ? source->span_count : 1;
	layout->styles = memory_new(span_count, sizeof *layout->styles);
	for (size_t i = 0; i < span_count; i++)
		layout->styles[i] = style_of(fonts, &spans[i]);

	uint32_t decoded[UINT8_MAX + 1] = {
		0
	}; /* Conversion is slow, so single bytes are remembered. */
	size_t span = 0, offset = 0;
	while (offset < source->text.size) {
		while (span + 1 < span_count && spans[span + 1].start <= offset)
			span++;
		Bytes rest = bytes_slice(source->text, offset, SIZE_MAX);
		size_t size = encoding_character_size(source->encoding, rest);
		uint32_t character = size == 1 ? decoded[rest.data[0]] : 0;
		if (character == 0)
			character = encoding_decode(source->encoding, rest);
		if (size == 1)
			decoded[rest.data[0]] = character;
		ARRAY_PUSH(layout->cells, cell_of(offset, character, &layout->styles[span]));
		offset += size;
	}
	ARRAY_PUSH(layout->cells, cell_of(offset, 0, &layout->styles[span]));
}

/* Spaces and control characters hang beyond the edge rather than start a line. */
static bool is_blank(const TextCell *cell) {
	return cell->character <= ' ';
}

static bool may_break_before(const TextCell *cell) {
	const TextCell *before = cell - 1;
	return is_blank(before) || before->character == '-' || cell->character >= FIRST_IDEOGRAPHIC;
}

/* The cell after the last of the line that starts at `first`. A word that is too long for a line
 * of its own is cut, but never to nothing. */
static size_t line_end(const TextLayout *layout, size_t first, int64_t room) {
	size_t last_break = 0;
	int64_t width = 0;
	for (size_t i = first; i < layout->cells.count; i++) {
		const TextCell *cell = &layout->cells.items[i];
		if (cell->character == '\r')
			return i + 1;
		width += cell->advance;
		if (i == first || is_blank(cell))
			continue;
		if (may_break_before(cell))
			last_break = i;
		if (width > room)
			return last_break ? last_break : i;
	}
	return layout->cells.count;
}

static int32_t bounded(int32_t coordinate) {
	return int_min(coordinate, COORDINATE_LIMIT);
}

static int32_t line_left(const TextCell *first, const TextCell *end, int32_t room,
                         Justification justification) {
	while (end > first && is_blank(end - 1))
		end--;
	int32_t width = 0;
	for (const TextCell *cell = first; cell < end; cell++)
		width = bounded(width + cell->advance);
	int32_t spare = int_max(room - width, 0);
	return CARET_COLUMN + (justification == JUSTIFY_RIGHT    ? spare
	                       : justification == JUSTIFY_CENTER ? spare / 2
	                                                         : 0);
}

static void add_row(TextLayout *layout, size_t first, size_t end, int32_t left) {
	TextCell *cells = layout->cells.items;
	int32_t top = layout->rows.count ? text_layout_height(layout) : 0;
	int32_t right = left, height = 0, ascent = 0;
	for (size_t i = first; i < end; i++) {
		cells[i].left = right;
		right = bounded(right + cells[i].advance);
		height = int_max(height, cells[i].style->line_height);
		ascent = int_max(ascent, cells[i].style->ascent);
	}
	size_t end_offset = cells[end < layout->cells.count ? end : end - 1].offset;
	TextLine line = {
		cells[first].offset, end_offset, { left, top, right, bounded(top + height) }, top + ascent
	};
	ARRAY_PUSH(layout->rows, (TextRow){ line, first, end });
}

TextLayout *text_layout_new(Fonts *fonts, const TextSource *source) {
	TextLayout *layout = memory_new(1, sizeof *layout);
	make_cells(layout, fonts, source);
	int32_t room = int_clamp(source->width, 0, COORDINATE_LIMIT) - CARET_COLUMN;
	const TextCell *cells = layout->cells.items;
	for (size_t first = 0; first < layout->cells.count;) {
		size_t end = line_end(layout, first, source->no_wrap ? INT64_MAX : room);
		add_row(layout, first, end,
		        line_left(cells + first, cells + end, room, source->justification));
		first = end;
	}
	return layout;
}

void text_layout_free(TextLayout *layout) {
	if (!layout)
		return;
	free(layout->styles);
	free(layout->cells.items);
	free(layout->rows.items);
	free(layout);
}
