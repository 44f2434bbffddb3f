#include "base/paint.h"

#include <math.h>
#include <stdlib.h>

#include "base/terminal.h"
#include "common/memory.h"
#include "common/utf8.h"

enum { WHOLE = 256, ELLIPSIS = 0x2026 };

typedef ARRAY(uint32_t) Characters;

/* `share` is that of the second, out of WHOLE. */
static Color mix(Color first, Color second, uint32_t share) {
	const Color outer = 0xff00ff, green = 0xff00;
	uint32_t rest = WHOLE - share;
	return 0xff000000 | (((first & outer) * rest + (second & outer) * share) / WHOLE & outer) |
	       (((first & green) * rest + (second & green) * share) / WHOLE & green);
}

static uint32_t share_of(uint8_t alpha) {
	return alpha + alpha / 128U;
}

/* How much of a pixel lies inside a corner, from its distance to the rectangle's nearest sides. */
static float corner_cover(int32_t across, int32_t down, int32_t radius) {
	float distance = hypotf((float)(radius - across) - 0.5F, (float)(radius - down) - 0.5F);
	return fmaxf(0, fminf(1, (float)radius - distance + 0.5F));
}

void paint_fill(Sheet sheet, Rect rect, int32_t radius, Color color) {
	Rect seen = rect_intersect(rect, sheet.clip);
	uint32_t share = share_of(color_alpha(color));
	for (int32_t y = seen.top; y < seen.bottom; y++) {
		Color *row = surface_edit_row(sheet.surface, y);
		int32_t down = int_min(y - rect.top, rect.bottom - 1 - y);
		for (int32_t x = seen.left; x < seen.right; x++) {
			int32_t across = int_min(x - rect.left, rect.right - 1 - x);
			if (down < radius && across < radius)
				row[x] = mix(row[x], color,
				             (uint32_t)(corner_cover(across, down, radius) * (float)share));
			else
				row[x] = share == WHOLE ? color : mix(row[x], color, share);
		}
	}
}

void paint_picture(Sheet sheet, const Surface *picture, Point corner) {
	Rect seen =
	    rect_intersect(rect_offset(surface_bounds(picture), corner.x, corner.y), sheet.clip);
	if (!rect_is_empty(seen))
		surface_to_colors(picture, NULL, rect_offset(seen, -corner.x, -corner.y),
		                  (Color *)surface_edit_row(sheet.surface, seen.top) + seen.left,
		                  (size_t)sheet.surface->width);
}

/* The room's height was rounded down, which is not to leave a sliver at the sides. */
Point paint_fitted_size(const Surface *picture, Point room) {
	return (Point){ int_clamp(picture->width * (room.y + 1) / picture->height, 1, room.x),
		            int_clamp(picture->height * room.x / picture->width, 1, room.y) };
}

/* Where a pixel's middle falls in the source, in parts of WHOLE from its first pixel's middle. */
static int32_t source_place(int32_t at, int32_t side, int32_t source_side) {
	int64_t place = (int64_t)(2 * at + 1) * source_side * WHOLE / (2 * side) - WHOLE / 2;
	return int_clamp((int32_t)place, 0, (source_side - 1) * WHOLE);
}

Surface paint_scaled(const Surface *picture, Point size) {
	Surface scaled = surface_new(size.x, size.y, PIXEL_COLOR);
	for (int32_t y = 0; y < scaled.height; y++) {
		int32_t down = source_place(y, size.y, picture->height);
		const Color *above = surface_row(picture, down / WHOLE);
		const Color *below = surface_row(picture, (down + WHOLE - 1) / WHOLE);
		Color *row = surface_edit_row(&scaled, y);
		for (int32_t x = 0; x < scaled.width; x++) {
			int32_t across = source_place(x, size.x, picture->width);
			int32_t left = across / WHOLE, right = (across + WHOLE - 1) / WHOLE;
			uint32_t share = (uint32_t)across % WHOLE;
			row[x] = mix(mix(above[left], above[right], share),
			             mix(below[left], below[right], share), (uint32_t)down % WHOLE);
		}
	}
	return scaled;
}

int32_t paint_line_height(const Font *font) {
	return (font->ascent + font->descent) * 6 / 5;
}

static Characters characters_of(const char *text) {
	Buffer visible = { 0 };
	terminal_escape(bytes_of_text(text), &visible);
	Characters characters = { 0 };
	uint32_t character;
	Bytes rest = buffer_bytes(&visible);
	for (size_t size; (size = utf8_decode(rest, &character));
	     rest = bytes_slice(rest, size, SIZE_MAX))
		ARRAY_PUSH(characters, character == '\t' ? ' ' : character);
	buffer_free(&visible);
	return characters;
}

static size_t count_fitting(Font *font, const uint32_t *text, size_t count, int32_t width) {
	size_t fitting = 0;
	while (fitting < count && text[fitting] != '\n' &&
	       (width -= font->glyph(font, text[fitting])->advance) >= 0)
		fitting++;
	return fitting;
}

/* A line ends after a word or a folder's name, unless that would leave most of it empty. */
static size_t count_on_line(Font *font, const uint32_t *text, size_t count, int32_t width) {
	size_t fitting = count_fitting(font, text, count, width);
	if (fitting == count || text[fitting] == '\n')
		return fitting;
	for (size_t end = fitting; end > fitting / 3; end--) {
		if (text[end] == ' ' || text[end - 1] == '/')
			return end;
	}
	return fitting > 0 ? fitting : 1;
}

static void draw_glyph(Sheet sheet, const Glyph *glyph, Point pen, Color color) {
	Rect place = rect_at(pen.x + glyph->left, pen.y - glyph->top, glyph->width, glyph->height);
	Rect seen = rect_intersect(place, sheet.clip);
	for (int32_t y = seen.top; y < seen.bottom; y++) {
		Color *row = surface_edit_row(sheet.surface, y);
		const uint8_t *cover = glyph->pixels + (y - place.top) * glyph->width;
		for (int32_t x = seen.left; x < seen.right; x++) {
			if (cover[x - place.left])
				row[x] = mix(row[x], color, share_of(cover[x - place.left]));
		}
	}
}

/* Gives its width, which is all that a sheet without a surface is for. */
static int32_t draw_line(Sheet sheet, Rect box, Lettering style, const uint32_t *text,
                         size_t count) {
	Font *font = style.font;
	int32_t width = 0;
	for (size_t i = 0; i < count; i++)
		width += font->glyph(font, text[i])->advance;
	Point pen = { box.left + (style.alignment == ALIGN_CENTRE ? (rect_width(box) - width) / 2 : 0),
		          box.top + (paint_line_height(font) + font->ascent - font->descent) / 2 };
	for (size_t i = 0; sheet.surface && i < count; i++) {
		const Glyph *glyph = font->glyph(font, text[i]);
		draw_glyph(sheet, glyph, pen, style.color);
		pen.x += glyph->advance;
	}
	return width;
}

Point paint_text(Sheet sheet, Rect box, Lettering style, const char *text) {
	Characters characters = characters_of(text);
	Font *font = style.font;
	int32_t width = rect_width(box), line_height = paint_line_height(font);
	Point size = { 0 };
	for (size_t at = 0; at < characters.count;) {
		uint32_t *line = characters.items + at;
		size_t left = characters.count - at, count = count_on_line(font, line, left, width);
		bool is_cut = count < left && size.y + 2 * line_height > rect_height(box);
		if (is_cut) {
			count =
			    count_fitting(font, line, left - 1, width - font->glyph(font, ELLIPSIS)->advance);
			line[count++] = ELLIPSIS;
		}
		size.x = int_max(size.x, draw_line(sheet, rect_offset(box, 0, size.y), style, line, count));
		size.y += line_height;
		bool has_gap = count < left && (line[count] == ' ' || line[count] == '\n');
		at += is_cut ? left : count + has_gap;
	}
	free(characters.items);
	return size;
}

Point paint_measure_text(Point room, Font *font, const char *text) {
	return paint_text((Sheet){ 0 }, rect_at(0, 0, room.x, room.y), (Lettering){ .font = font },
	                  text);
}
