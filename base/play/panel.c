#include "base/play/panel.h"

#include <stdlib.h>

#include "base/terminal.h"
#include "common/utf8.h"

enum { TEXT_SIZE = 13, PADDING = 10, LINE_GAP = 2, SECOND_COLUMN = 130 };
enum { WIDTH_LIMIT = 480, LINE_LIMIT = 40 };

static const Color GROUND = 0xe0181c24, INK = 0xffffffff;

typedef struct {
	const Glyph *glyph;
	int32_t x, line;
} PlacedGlyph;

typedef struct {
	ARRAY(PlacedGlyph) glyphs;
	size_t word_start; /* The first glyph after the last space. */
	int32_t x, line;
} PanelText;

/* The word so far moves down too, unless it fills the line. */
static void wrap(PanelText *text) {
	PlacedGlyph *glyphs = text->glyphs.items;
	size_t first = text->word_start, count = text->glyphs.count;
	bool moves_word = first < count && glyphs[first].x > 0;
	int32_t shift = moves_word ? glyphs[first].x : text->x;
	for (size_t i = first; moves_word && i < count; i++) {
		glyphs[i].x -= shift;
		glyphs[i].line++;
	}
	text->x -= shift;
	text->line++;
}

static void add_character(PanelText *text, Font *font, uint32_t character) {
	if (character == '\n') {
		text->x = 0;
		text->line++;
	} else if (character == '\t') {
		text->x = int_max(text->x, SECOND_COLUMN);
	} else {
		const Glyph *glyph = font->glyph(font, character);
		if (character != ' ' && text->x + glyph->advance > WIDTH_LIMIT)
			wrap(text);
		if (character != ' ')
			ARRAY_PUSH(text->glyphs, (PlacedGlyph){ glyph, text->x, text->line });
		text->x += glyph->advance;
	}
	if (character <= ' ')
		text->word_start = text->glyphs.count;
}

static PanelText lay_out(Font *font, const char *source) {
	Buffer visible = { 0 };
	terminal_escape(bytes_of_text(source), &visible);
	PanelText text = { 0 };
	for (Bytes rest = buffer_bytes(&visible); rest.size > 0 && text.line < LINE_LIMIT;) {
		uint32_t character;
		rest = bytes_slice(rest, utf8_decode(rest, &character), SIZE_MAX);
		add_character(&text, font, character);
	}
	buffer_free(&visible);
	return text;
}

static void draw_glyph(Surface *panel, const Glyph *glyph, Point pen) {
	Rect place = rect_at(pen.x + glyph->left, pen.y - glyph->top, glyph->width, glyph->height);
	Rect seen = rect_intersect(place, surface_bounds(panel));
	for (int32_t y = seen.top; y < seen.bottom; y++) {
		Color *row = surface_edit_row(panel, y);
		for (int32_t x = seen.left; x < seen.right; x++) {
			if (glyph->pixels[(y - place.top) * glyph->width + x - place.left])
				row[x] = INK;
		}
	}
}

static Surface blank_panel(int32_t width, int32_t height) {
	Surface panel = surface_new(width + 2 * PADDING, height + 2 * PADDING, PIXEL_COLOR);
	Color *pixels = surface_edit_row(&panel, 0);
	for (int32_t i = 0; i < panel.width * panel.height; i++)
		pixels[i] = GROUND;
	return panel;
}

Surface panel_draw(Fonts *fonts, const char *text, const Surface *picture) {
	Font *font = fonts->find(fonts, (FontRequest){ "Arial", TEXT_SIZE, .bold = true });
	PanelText laid = lay_out(font, text);
	Rect shown =
	    picture ? rect_intersect(surface_bounds(picture), rect_at(0, 0, WIDTH_LIMIT, WIDTH_LIMIT))
	            : (Rect){ 0 };
	int32_t line_height = font->ascent + font->descent + LINE_GAP, width = shown.right;
	int32_t text_height = (laid.line + 1) * line_height;
	for (size_t i = 0; i < laid.glyphs.count; i++)
		width = int_max(width, laid.glyphs.items[i].x + laid.glyphs.items[i].glyph->advance);
	Surface panel = blank_panel(width, text_height + shown.bottom);
	for (size_t i = 0; i < laid.glyphs.count; i++) {
		PlacedGlyph placed = laid.glyphs.items[i];
		draw_glyph(
		    &panel, placed.glyph,
		    (Point){ PADDING + placed.x, PADDING + placed.line * line_height + font->ascent });
	}
	if (!rect_is_empty(shown))
		surface_to_colors(picture, NULL, shown,
		                  (Color *)surface_edit_row(&panel, PADDING + text_height) + PADDING,
		                  (size_t)panel.width);
	free(laid.glyphs.items);
	return panel;
}
