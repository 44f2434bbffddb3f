/* Turns styled text into cells. */
#include "engines/director/gfx/text/text_layout.h"

#include <stdlib.h>

#include "engines/director/gfx/text/text_cells.h"

enum {
	DEFAULT_SIZE = 12,
	LINE_HEIGHT_LIMIT = 4 * FONT_SIZE_LIMIT,
	SCRIPT_RISE = 3, /* As Director stores it for a superscript or subscript of any size. */
	YEN_SIGN = 0xa5, /* What Japanese fonts have in the backslash's place. */
};

static CellStyle style_of(Fonts *fonts, const TextSpan *span, bool is_rich) {
	FontRequest request = {
		.name = span->font ? span->font : "",
		.size = span->size > 0 ? int_min(span->size, FONT_SIZE_LIMIT) : DEFAULT_SIZE,
		.bold = span->face & FACE_BOLD,
		.italic = span->face & FACE_ITALIC,
		.smooth = span->smooth,
	};
	Font *font = fonts->find(fonts, request);
	int32_t above = span->effects & EFFECT_SUPERSCRIPT ? SCRIPT_RISE : 0;
	int32_t below = span->effects & EFFECT_SUBSCRIPT ? SCRIPT_RISE : 0;
	int32_t natural = font->ascent + font->descent + (is_rich ? above + below : font->leading);
	int32_t height = span->line_height > 0 ? span->line_height : natural;
	int32_t ascent = span->ascent > 0 ? span->ascent : font->ascent + above;
	return (CellStyle){
		.font = font,
		.face = span->face,
		.effects = span->effects,
		.kerned = span->kerned && font->kerning,
		.color = span->color,
		.line_height = int_clamp(height, 1, LINE_HEIGHT_LIMIT),
		.ascent = int_min(ascent, LINE_HEIGHT_LIMIT),
		.spacing = measure_of(span->spacing) + face_halo(span->face) +
		           !!(span->face & FACE_EXTEND) - !!(span->face & FACE_CONDENSE),
		.rise = above - below,
		.paragraph = span->paragraph,
	};
}

static TextCell cell_of(size_t offset, uint32_t character, const CellStyle *style) {
	TextCell cell = { .offset = offset, .character = character, .style = style };
	if (character < ' ' && character != '\t')
		return cell;
	if (style->effects & EFFECT_ALL_CAPS && character >= 'a' && character <= 'z')
		character -= 'a' - 'A';
	cell.glyph = style->font->glyph(style->font, character == '\t' ? ' ' : character);
	cell.advance = int_max(cell.glyph->advance + style->spacing, 0);
	return cell;
}

static void kern(TextLayout *layout) {
	for (size_t i = 0; i + 1 < layout->cells.count; i++) {
		TextCell *cell = &layout->cells.items[i];
		Font *font = cell->style->font;
		if (cell->style->kerned && cell->glyph && cell[1].style->font == font)
			cell->advance =
			    int_max(cell->advance + font->kerning(font, cell->character, cell[1].character), 0);
	}
}

static void make_cells(TextLayout *layout, Fonts *fonts, const TextSource *source) {
	const TextSpan plain = { .color = paint_index(INDEX_BLACK) };
	const TextSpan *spans = source->span_count ? source->spans : &plain;
	size_t span_count = source->span_count ? source->span_count : 1;
	layout->styles = memory_new(span_count, sizeof *layout->styles);
	for (size_t i = 0; i < span_count; i++)
		layout->styles[i] = style_of(fonts, &spans[i], source->is_rich);

	Decoding decoding = { .encoding = source->encoding };
	size_t span = 0, offset = 0;
	while (offset < source->text.size) {
		while (span + 1 < span_count && spans[span + 1].start <= offset)
			span++;
		Bytes rest = bytes_slice(source->text, offset, SIZE_MAX);
		uint32_t character = decoding_first(&decoding, rest);
		if (character == '\\' && source->encoding == ENCODING_CP932)
			character = YEN_SIGN;
		ARRAY_PUSH(layout->cells, cell_of(offset, character, &layout->styles[span]));
		offset += encoding_character_size(source->encoding, rest);
	}
	decoding_end(&decoding);
	ARRAY_PUSH(layout->cells, cell_of(offset, 0, &layout->styles[span]));
}

TextLayout *text_layout_new(Fonts *fonts, const TextSource *source) {
	TextLayout *layout = memory_new(1, sizeof *layout);
	make_cells(layout, fonts, source);
	kern(layout);
	text_cells_make_rows(layout, source);
	return layout;
}

size_t text_layout_size(const TextLayout *layout) {
	return layout->cells.capacity * sizeof(TextCell) + layout->rows.capacity * sizeof(TextRow);
}

void text_layout_free(TextLayout *layout) {
	if (!layout)
		return;
	free(layout->styles);
	free(layout->cells.items);
	free(layout->rows.items);
	free(layout);
}
