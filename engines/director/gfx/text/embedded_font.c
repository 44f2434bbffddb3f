#include "engines/director/gfx/text/embedded_font.h"

#include <math.h>
#include <stdlib.h>

#include "engines/director/gfx/pixels.h"
#include "engines/director/gfx/raster.h"

enum { SYMBOL_CODES = 0xf000, REACH_IN_EMS = 4, SLANT_RISE = 5, THICKENING_SIZE = 24 };
enum { THIN_STEM = 88 };

typedef struct {
	bool made;
	Glyph glyph;
	Surface pixels;
} Slot;

typedef struct {
	Font base;
	EmbeddedStyle style;
	const PfrStrike *strike;
	Slot *slots;                                /* One for each of the source's characters. */
	const PfrCharacter *by_byte[UINT8_MAX + 1]; /* What character_for found for these codes. */
} EmbeddedFont;

static int32_t to_pixels(const EmbeddedStyle *style, int32_t value, int32_t units) {
	double limit = style->size * REACH_IN_EMS;
	return (int32_t)lround(fmax(-limit, fmin((double)value * style->size / units, limit)));
}

static const PfrCharacter *character_for(const EmbeddedStyle *style, uint32_t unicode) {
	const PfrCharacters *characters = &style->source->characters;
	const PfrCharacter *found = NULL;
	if (style->source->is_unicode || unicode <= INT8_MAX)
		found = pfr_character(characters, unicode);
	Buffer code = { 0 };
	if (!found && encoding_encode(style->encoding, unicode, &code) && code.size == 1)
		found = pfr_character(characters,
		                      code.data[0] + (style->source->is_unicode ? SYMBOL_CODES : 0U));
	buffer_free(&code);
	return found;
}

static int32_t level_at(const Surface *coverage, int32_t x, int32_t y) {
	return pixels_coverage(coverage, (Point){ x, y });
}

/* Whether a stem that half covers no pixel has most of itself here, looking along `step`. */
static bool holds_thin_stem(const Surface *coverage, int32_t x, int32_t y, Point step) {
	int32_t own = level_at(coverage, x, y), before = level_at(coverage, x - step.x, y - step.y),
	        after = level_at(coverage, x + step.x, y + step.y);
	return own > before && own >= after && own + int_max(before, after) >= THIN_STEM &&
	       int_min(before, after) * 2 < own;
}

static Surface without_grey(const Surface *coverage) {
	Surface crisp = surface_new(coverage->width, coverage->height, PIXEL_INDEXED);
	for (int32_t y = 0; y < crisp.height && crisp.width > 0; y++) {
		uint8_t *row = surface_edit_row(&crisp, y);
		for (int32_t x = 0; x < crisp.width; x++) {
			if (level_at(coverage, x, y) >= HALF_COVERED ||
			    holds_thin_stem(coverage, x, y, (Point){ 1, 0 }) ||
			    holds_thin_stem(coverage, x, y, (Point){ 0, 1 }))
				row[x] = UINT8_MAX;
		}
	}
	return crisp;
}

/* Pixel fonts are drawn on a grid that their units only approach, as 341 does a sixth of 2,048. */
static double snapped(double coordinate) {
	double whole = round(coordinate);
	return fabs(coordinate - whole) < 1.0 / 16 ? whole : coordinate;
}

static PfrBitmap draw_outline(const EmbeddedStyle *style, const PfrCharacter *character) {
	Outline outline = { 0 };
	if (!pfr_outline(style->source, character, &outline))
		outline.count = 0;
	double scale = (double)style->size / style->source->outline_units;
	Transform transform = { .scale = { scale, -scale },
		                    .slant = style->slanted ? scale / SLANT_RISE : 0 };
	Outline flat = outline_flatten(&outline, &transform);
	for (size_t i = 0; i < flat.count; i++)
		flat.items[i].to = (Vector){ snapped(flat.items[i].to.x), snapped(flat.items[i].to.y) };
	int32_t reach = style->size * REACH_IN_EMS;
	Rect area = rect_intersect(outline_bounds(&flat), (Rect){ -reach, -reach, reach, reach });
	PfrBitmap bitmap = { outline_fill(&flat, area, FILL_NONZERO, true), .left = area.left,
		                 .top = -area.top };
	free(flat.items);
	free(outline.items);
	return bitmap;
}

/* Strikes again a little to the right, as QuickDraw does. */
static void thicken(Surface *pixels, int32_t extra) {
	Surface thick = surface_new(pixels->width + extra, pixels->height, PIXEL_INDEXED);
	for (int32_t y = 0; y < thick.height; y++) {
		uint8_t *row = surface_edit_row(&thick, y);
		for (int32_t x = 0; x < thick.width; x++) {
			for (int32_t shift = 0; shift <= extra; shift++)
				row[x] = (uint8_t)int_min(row[x] + level_at(pixels, x - shift, y), UINT8_MAX);
		}
	}
	surface_free(pixels);
	*pixels = thick;
}

static bool has_grey(const Surface *coverage) {
	Bytes levels = blob_bytes(coverage->pixels);
	for (size_t i = 0; i < levels.size; i++) {
		if (levels.data[i] != 0 && levels.data[i] != UINT8_MAX)
			return true;
	}
	return false;
}

/* Strikes were made by machine from the outlines, so an outline that fits the pixels is better: in
 * the corpus's bold Volter, those of m, w and W have lost half of each stem. */
static void sharpen(const EmbeddedFont *font, const PfrCharacter *character, PfrBitmap *bitmap) {
	const PfrCharacter *struck =
	    font->strike ? pfr_character(&font->strike->characters, character->code) : NULL;
	Surface grey = bitmap->pixels;
	if (!struck || !pfr_bitmap(font->style.source, struck, bitmap))
		bitmap->pixels = without_grey(&grey);
	surface_free(&grey);
}

static void make_glyph(const EmbeddedFont *font, const PfrCharacter *character, Slot *slot) {
	const EmbeddedStyle *style = &font->style;
	PfrBitmap bitmap = draw_outline(style, character);
	if (!style->smooth && has_grey(&bitmap.pixels))
		sharpen(font, character, &bitmap);
	if (!bitmap.has_advance)
		bitmap.advance = to_pixels(style, character->advance, style->source->metric_units);
	int32_t extra = style->thickened ? 1 + style->size / THICKENING_SIZE : 0;
	if (extra > 0)
		thicken(&bitmap.pixels, extra);
	*slot = (Slot){ .made = true, .pixels = bitmap.pixels };
	slot->glyph = (Glyph){ .left = bitmap.left,
		                   .top = bitmap.top,
		                   .width = bitmap.pixels.width,
		                   .height = bitmap.pixels.height,
		                   .advance = int_max(bitmap.advance, 0) + extra,
		                   .pixels = blob_bytes(bitmap.pixels.pixels).data };
}

static const PfrCharacter *find_character(EmbeddedFont *font, uint32_t unicode) {
	if (unicode >= COUNT_OF(font->by_byte))
		return character_for(&font->style, unicode);
	if (!font->by_byte[unicode])
		font->by_byte[unicode] = character_for(&font->style, unicode);
	return font->by_byte[unicode];
}

static const Glyph *get_glyph(Font *base, uint32_t unicode) {
	EmbeddedFont *font = (EmbeddedFont *)base;
	const PfrCharacter *character = find_character(font, unicode);
	if (!character)
		return font->style.stand_in->glyph(font->style.stand_in, unicode);
	Slot *slot = &font->slots[character - font->style.source->characters.items];
	if (!slot->made)
		make_glyph(font, character, slot);
	return &slot->glyph;
}

static int32_t get_kerning(Font *base, uint32_t left, uint32_t right) {
	EmbeddedFont *font = (EmbeddedFont *)base;
	const PfrFont *source = font->style.source;
	const PfrCharacter *first = find_character(font, left), *second = find_character(font, right);
	if (!first || !second)
		return 0;
	return to_pixels(&font->style, pfr_kerning(source, first->code, second->code),
	                 source->metric_units);
}

Font *embedded_font_new(const EmbeddedStyle *style) {
	const PfrFont *source = style->source;
	EmbeddedFont *font = memory_new(1, sizeof *font);
	font->style = *style;
	font->base = (Font){ .ascent = to_pixels(style, source->ascent, source->outline_units),
		                 .descent = to_pixels(style, source->descent, source->outline_units),
		                 .leading = to_pixels(style, source->leading, source->outline_units),
		                 .glyph = get_glyph,
		                 .kerning = source->kerning.count > 0 ? get_kerning : NULL };
	font->slots = memory_new(source->characters.count, sizeof(Slot));
	for (size_t i = 0; i < source->strikes.count && !style->slanted; i++) {
		if (source->strikes.items[i].size == style->size)
			font->strike = &source->strikes.items[i];
	}
	return &font->base;
}

const EmbeddedStyle *embedded_font_style(const Font *font) {
	return &((const EmbeddedFont *)font)->style;
}

void embedded_font_free(Font *base) {
	EmbeddedFont *font = (EmbeddedFont *)base;
	for (size_t i = 0; i < font->style.source->characters.count; i++)
		surface_free(&font->slots[i].pixels);
	free(font->slots);
	free(font);
}
