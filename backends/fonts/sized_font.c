#include "backends/fonts/sized_font.h"

#include <stdlib.h>

#include "backends/fonts/stand_ins.h"
#include "common/encoding.h"
#include "common/geometry.h"
#include "common/memory.h"

enum {
	LOAD_FLAGS = FT_LOAD_TARGET_MONO | FT_LOAD_MONOCHROME | FT_LOAD_NO_AUTOHINT,
	SMOOTH_LOAD_FLAGS = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP,
	GLYPHS_PER_PAGE = 256, /* Glyphs are cached in pages, which cover Unicode's first plane. */
	PAGE_COUNT = 256,
	SLANT_ROWS = 4, /* An imitated italic leans by one pixel in so many. */
	PIXEL_BUDGET = 64 << 20,
	GLYPH_SIDE_LIMIT = 2 * FONT_SIZE_LIMIT,
	UNITS_PER_PIXEL = 64,
	LINEAR_EXTRA_BITS = 10, /* Unhinted advances have 16 bits of fraction, not 6. */
	SYMBOL_PAGE = 0xf000,   /* Where Windows' symbol fonts keep their characters. */
	FIRST_UNCOMMON_CHARACTER = 0x100,
};

typedef struct {
	Font font;
	FontPool *pool;
	FontLook look;
	FontRequest request; /* Without its name. */
	Glyph **pages[PAGE_COUNT];
} SizedFont;

/* A glyph as its source has it. */
typedef struct {
	Glyph place; /* Its pixels are rows of `pitch` bytes. */
	ptrdiff_t pitch;
	int32_t first_column;
	bool is_grey;                 /* A byte a pixel, and not a bit. */
	int32_t drawn_size, own_size; /* QuickDraw stretches a bitmap font to a size that it lacks. */
} RawGlyph;

static int32_t whole_pixels(FT_Pos units) {
	return (int32_t)((units + UNITS_PER_PIXEL / 2) / UNITS_PER_PIXEL);
}

/* Sizes share a face, and choosing one is slow. */
static bool select_size(const FontLook *look) {
	if (!look->face)
		return false;
	if (look->face->num_fixed_sizes == 1 && !FT_IS_SFNT(look->face))
		return FT_Select_Size(look->face, 0) == 0;
	return look->face->size->metrics.y_ppem == look->pixel_size ||
	       FT_Set_Pixel_Sizes(look->face, 0, (FT_UInt)look->pixel_size) == 0;
}

/* How far a row leans to the right, `rise` rows above the baseline. */
static int32_t lean(const FontLook *look, int32_t rise) {
	enum { LIFT = 4 * GLYPH_SIDE_LIMIT }; /* So that the division rounds down. */
	return look->slant ? (rise + LIFT) / SLANT_ROWS - LIFT / SLANT_ROWS : 0;
}

static int32_t stretched(const RawGlyph *raw, int32_t length) {
	int64_t drawn = (int64_t)length * raw->drawn_size / raw->own_size;
	return int_clamp((int32_t)drawn, -GLYPH_SIDE_LIMIT, GLYPH_SIDE_LIMIT);
}

static uint8_t coverage_at(const RawGlyph *raw, int32_t x, int32_t y) {
	const uint8_t *row = raw->place.pixels + y * raw->own_size / raw->drawn_size * raw->pitch;
	x = raw->first_column + x * raw->own_size / raw->drawn_size;
	if (raw->is_grey)
		return row[x];
	return row[x / 8] << x % 8 & 0x80 ? UINT8_MAX : 0;
}

/* The pixels follow the glyph in one allocation. */
static Glyph *unpack_glyph(const RawGlyph *raw, const FontLook *look) {
	int32_t height = stretched(raw, raw->place.height), top = stretched(raw, raw->place.top);
	int32_t inked = stretched(raw, raw->place.width), least_lean = lean(look, top - height);
	int32_t width = inked + look->embolden + lean(look, top) - least_lean;
	Glyph *glyph = memory_new(1, sizeof *glyph + (size_t)width * (size_t)height);
	uint8_t *pixels = (uint8_t *)(glyph + 1);
	*glyph = (Glyph){ .left = stretched(raw, raw->place.left) + least_lean,
		              .top = top,
		              .width = width,
		              .height = height,
		              .advance = stretched(raw, raw->place.advance) + look->embolden,
		              .pixels = pixels };
	for (int32_t y = 0; y < height; y++) {
		uint8_t *row = pixels + y * width + lean(look, top - 1 - y) - least_lean;
		for (int32_t x = 0; x < inked; x++) {
			uint8_t coverage = coverage_at(raw, x, y);
			row[x] = (uint8_t)int_max(row[x], coverage);
			row[x + look->embolden] = coverage;
		}
	}
	return glyph;
}

/* The character's byte in an old font's character set, or 0. */
static uint8_t old_code(Encoding encoding, uint32_t character) {
	Buffer code = { 0 };
	uint8_t byte = encoding_encode(encoding, character, &code) ? code.data[0] : 0;
	buffer_free(&code);
	return byte;
}

static FT_UInt glyph_index(FT_Face face, uint32_t character) {
	if (!face->charmap && (face->num_charmaps == 0 || FT_Set_Charmap(face, face->charmaps[0]) != 0))
		return 0;
	switch (face->charmap->encoding) {
	case FT_ENCODING_UNICODE:
		return FT_Get_Char_Index(face, character);
	case FT_ENCODING_APPLE_ROMAN:
		return FT_Get_Char_Index(face, old_code(ENCODING_MAC_ROMAN, character));
	case FT_ENCODING_MS_SYMBOL:
		return FT_Get_Char_Index(face, SYMBOL_PAGE | old_code(ENCODING_WINDOWS_1252, character));
	default:
		return FT_Get_Char_Index(face, old_code(ENCODING_WINDOWS_1252, character));
	}
}

static bool draw_from_face(const FontLook *look, uint32_t character, RawGlyph *raw) {
	if (!select_size(look) || FT_Load_Glyph(look->face, glyph_index(look->face, character),
	                                        look->smooth ? SMOOTH_LOAD_FLAGS : LOAD_FLAGS) != 0)
		return false;
	FT_GlyphSlot slot = look->face->glyph;
	const FT_Bitmap *bitmap = &slot->bitmap;
	if (bitmap->width > GLYPH_SIDE_LIMIT || bitmap->rows > GLYPH_SIDE_LIMIT ||
	    FT_Render_Glyph(slot, look->smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0 ||
	    bitmap->pixel_mode != (look->smooth ? FT_PIXEL_MODE_GRAY : FT_PIXEL_MODE_MONO) ||
	    bitmap->pitch < 0)
		return false;
	FT_Pos advance =
	    look->design_widths ? slot->linearHoriAdvance >> LINEAR_EXTRA_BITS : slot->advance.x;
	*raw = (RawGlyph){ { slot->bitmap_left, slot->bitmap_top, (int32_t)bitmap->width,
		                 (int32_t)bitmap->rows, whole_pixels(advance), bitmap->buffer },
		               .pitch = bitmap->pitch,
		               .is_grey = look->smooth,
		               .drawn_size = 1,
		               .own_size = 1 };
	return true;
}

static RawGlyph draw_from_strike(const FontLook *look, uint32_t character) {
	const MacStrike *strike = look->strike;
	MacGlyph glyph = mac_strike_glyph(strike, old_code(ENCODING_MAC_ROMAN, character));
	return (RawGlyph){ { glyph.left, strike->ascent, glyph.width, strike->height, glyph.advance,
		                 strike->image.data },
		               .pitch = (ptrdiff_t)strike->pitch,
		               .first_column = glyph.column,
		               .drawn_size = look->size,
		               .own_size = look->pixel_size };
}

static bool lacks(const FontLook *look, uint32_t character) {
	if (character < FIRST_UNCOMMON_CHARACTER)
		return false;
	if (look->strike)
		return old_code(ENCODING_MAC_ROMAN, character) == 0;
	return look->face && glyph_index(look->face, character) == 0;
}

/* From the default font, or else from the Japanese one, which has many symbols too. */
static bool borrow(const SizedFont *sized, uint32_t character, RawGlyph *raw) {
	static const char *const lenders[] = { "", "MS Gothic" };
	if (!lacks(&sized->look, character))
		return false;
	for (size_t i = character >= FIRST_JAPANESE_CHARACTER; i < COUNT_OF(lenders); i++) {
		FontRequest request = sized->request;
		request.name = lenders[i];
		Font *other = sized->pool->fonts->find(sized->pool->fonts, request);
		if (lacks(&((const SizedFont *)other)->look, character))
			continue;
		const Glyph *glyph = other->glyph(other, character);
		*raw = (RawGlyph){ *glyph, glyph->width, .is_grey = true, .drawn_size = 1, .own_size = 1 };
		return true;
	}
	return false;
}

static Glyph *draw_glyph(const SizedFont *sized, uint32_t character) {
	const FontLook *look = &sized->look;
	RawGlyph raw;
	if (borrow(sized, character, &raw))
		return unpack_glyph(&raw, &(FontLook){ 0 });
	if (look->strike)
		raw = draw_from_strike(look, character);
	else if (!draw_from_face(look, character, &raw))
		return NULL;
	return unpack_glyph(&raw, look);
}

/* Beyond the budget new glyphs are blank, so that no game fills the memory. They keep their
 * advance, as scripts can measure text. */
static Glyph *load_glyph(const SizedFont *sized, uint32_t character) {
	Glyph *glyph = draw_glyph(sized, character);
	if (!glyph || sized->pool->pixels_held >= PIXEL_BUDGET) {
		Glyph blank = { .advance = glyph ? glyph->advance : sized->look.pixel_size / 2 };
		free(glyph);
		glyph = memory_copy(&blank, 1, sizeof blank);
	}
	sized->pool->pixels_held += (size_t)glyph->width * (size_t)glyph->height;
	return glyph;
}

static const Glyph *cached_glyph(Font *font, uint32_t character) {
	SizedFont *sized = (SizedFont *)font;
	if (character >= GLYPHS_PER_PAGE * PAGE_COUNT)
		character = '?';
	Glyph ***page = &sized->pages[character / GLYPHS_PER_PAGE];
	if (!*page)
		*page = memory_new(GLYPHS_PER_PAGE, sizeof **page);
	Glyph **glyph = &(*page)[character % GLYPHS_PER_PAGE];
	if (!*glyph)
		*glyph = load_glyph(sized, character);
	return *glyph;
}

/* Line heights follow the size as in movies' own style runs (16 for 12, 23 for 18, 31 for 24),
 * whatever a scalable font says. */
Font *sized_font_new(FontPool *pool, const FontLook *look, FontRequest request) {
	SizedFont *sized = memory_new(1, sizeof *sized);
	request.name = NULL;
	*sized = (SizedFont){
		{ look->size, look->size / 4, 1, cached_glyph, NULL }, pool, *look, request, { 0 }
	};
	Font *font = &sized->font;
	if (look->strike) {
		font->ascent = look->strike->ascent * look->size / look->pixel_size;
		font->descent = look->strike->descent * look->size / look->pixel_size;
		font->leading = look->strike->leading * look->size / look->pixel_size;
	} else if (select_size(look) && !FT_IS_SCALABLE(look->face)) {
		font->ascent = whole_pixels(look->face->size->metrics.ascender);
		font->descent = whole_pixels(-look->face->size->metrics.descender);
	}
	/* A game's own font may claim anything, and no glyph is higher than this. */
	font->ascent = int_clamp(font->ascent, 0, GLYPH_SIDE_LIMIT);
	font->descent = int_clamp(font->descent, 0, GLYPH_SIDE_LIMIT);
	font->leading = int_min(font->leading, GLYPH_SIDE_LIMIT);
	return font;
}

bool sized_font_has_look(const Font *font, const FontLook *look) {
	const FontLook *own = &((const SizedFont *)font)->look;
	return own->face == look->face && own->strike == look->strike && own->size == look->size &&
	       own->pixel_size == look->pixel_size && own->design_widths == look->design_widths &&
	       own->embolden == look->embolden && own->slant == look->slant &&
	       own->smooth == look->smooth;
}

void sized_font_free(Font *font) {
	SizedFont *sized = (SizedFont *)font;
	for (size_t page = 0; page < PAGE_COUNT; page++) {
		for (size_t i = 0; sized->pages[page] && i < GLYPHS_PER_PAGE; i++)
			free(sized->pages[page][i]);
		free(sized->pages[page]);
	}
	free(sized);
}
