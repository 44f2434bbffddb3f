#include "backends/fonts/fonts.h"

#include <stdlib.h>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include "backends/fonts/stand_ins.h"
#include "common/geometry.h"
#include "common/memory.h"

/* Wine keeps its fonts from fontconfig, lest they replace the desktop's. */
#define WINE_FONT_FOLDER "/usr/share/wine/fonts"

enum {
	LOAD_FLAGS = FT_LOAD_RENDER | FT_LOAD_TARGET_MONO | FT_LOAD_MONOCHROME | FT_LOAD_NO_AUTOHINT,
	SMOOTH_LOAD_FLAGS = FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP,
	GLYPHS_PER_PAGE = 256, /* Glyphs are cached in pages, which cover Unicode's first plane. */
	PAGE_COUNT = 256,
	SLANT_ROWS = 4,          /* An imitated italic leans by one pixel in so many. */
	PIXEL_BUDGET = 64 << 20, /* Beyond it new glyphs are blank, so that no game fills the memory. */
	UNITS_PER_PIXEL = 64,
	LINEAR_EXTRA_BITS = 10, /* Unhinted advances have 16 bits of fraction, not 6. */
};

typedef struct {
	const char *name;
	FT_Face face; /* NULL where the file is not installed. */
} FontFile;

typedef struct Service Service;

typedef struct {
	Font font;
	Service *service;
	StandIn stand_in;
	int32_t size; /* As asked for. */
	FT_Face face;
	Glyph **pages[PAGE_COUNT];
} SizedFont;

struct Service {
	Fonts fonts;
	Console *console;
	FT_Library library;
	FcConfig *config;
	ARRAY(FontFile) files;
	ARRAY(SizedFont *) sized;
	size_t pixels_held;
};

static const char *locate(Service *service, const char *name) {
	if (!service->config)
		service->config = FcInitLoadConfigAndFonts();
	FcFontSet *installed = service->config ? FcConfigGetFonts(service->config, FcSetSystem) : NULL;
	for (int i = 0; installed && i < installed->nfont; i++) {
		FcChar8 *path;
		if (FcPatternGetString(installed->fonts[i], FC_FILE, 0, &path) != FcResultMatch)
			continue;
		const char *slash = strrchr((const char *)path, '/');
		if (slash && strcmp(slash + 1, name) == 0)
			return (const char *)path;
	}
	return NULL;
}

static FT_Face open_face(Service *service, const char *name) {
	if (!service->library && FT_Init_FreeType(&service->library) != 0)
		return NULL;
	FT_Face face = NULL;
	char *wine_path = memory_format(WINE_FONT_FOLDER "/%s", name);
	bool opened = FT_New_Face(service->library, wine_path, 0, &face) == 0;
	free(wine_path);
	if (opened)
		return face;
	const char *path = locate(service, name);
	return path && FT_New_Face(service->library, path, 0, &face) == 0 ? face : NULL;
}

static FT_Face face_of(Service *service, StandIn stand_in) {
	for (size_t i = 0; i < service->files.count; i++) {
		if (strcmp(service->files.items[i].name, stand_in.file) == 0)
			return service->files.items[i].face;
	}
	FT_Face face = open_face(service, stand_in.file);
	ARRAY_PUSH(service->files, (FontFile){ stand_in.file, face });
	if (!face) {
		char *warning =
		    memory_format("the font %s is not installed (Debian: %s), so some text will "
		                  "look wrong or be missing",
		                  stand_in.file, stand_in.package);
		service->console->warning(service->console, warning);
		free(warning);
	}
	return face;
}

/* Sizes share a face, and choosing one is slow. */
static bool select_size(const SizedFont *sized) {
	int32_t size = sized->stand_in.pixel_size;
	return sized->face && (sized->face->size->metrics.y_ppem == size ||
	                       FT_Set_Pixel_Sizes(sized->face, 0, (FT_UInt)size) == 0);
}

static int32_t whole_pixels(FT_Pos units) {
	return (int32_t)((units + UNITS_PER_PIXEL / 2) / UNITS_PER_PIXEL);
}

/* How far a row leans to the right, `rise` rows above the baseline. */
static int32_t lean(const StandIn *stand_in, int32_t rise) {
	return stand_in->slant
	           ? (rise + FONT_SIZE_LIMIT * 2) / SLANT_ROWS - FONT_SIZE_LIMIT * 2 / SLANT_ROWS
	           : 0;
}

static uint8_t coverage_at(const FT_Bitmap *bitmap, const uint8_t *row, uint32_t x) {
	if (bitmap->pixel_mode == FT_PIXEL_MODE_GRAY)
		return row[x];
	return row[x / 8] << x % 8 & 0x80 ? UINT8_MAX : 0;
}

/* The pixels follow the glyph in one allocation. */
static Glyph *unpack_glyph(const FT_GlyphSlotRec *slot, const StandIn *stand_in) {
	const FT_Bitmap *bitmap = &slot->bitmap;
	int32_t height = (int32_t)bitmap->rows, top = slot->bitmap_top;
	int32_t least_lean = lean(stand_in, top - height);
	int32_t width = (int32_t)bitmap->width + stand_in->embolden + lean(stand_in, top) - least_lean;
	FT_Pos advance =
	    stand_in->design_widths ? slot->linearHoriAdvance >> LINEAR_EXTRA_BITS : slot->advance.x;
	Glyph *glyph = memory_new(1, sizeof *glyph + (size_t)width * (size_t)height);
	uint8_t *pixels = (uint8_t *)(glyph + 1);
	*glyph = (Glyph){ slot->bitmap_left + least_lean,
		              top,
		              width,
		              height,
		              whole_pixels(advance) + stand_in->embolden,
		              pixels };
	for (int32_t y = 0; y < height; y++) {
		const uint8_t *bits = bitmap->buffer + y * bitmap->pitch;
		uint8_t *row = pixels + y * width + lean(stand_in, top - 1 - y) - least_lean;
		for (uint32_t x = 0; x < bitmap->width; x++) {
			uint8_t coverage = coverage_at(bitmap, bits, x);
			row[x] = (uint8_t)int_max(row[x], coverage);
			row[x + stand_in->embolden] = coverage;
		}
	}
	return glyph;
}

static Glyph *load_glyph(SizedFont *sized, uint32_t character) {
	Service *service = sized->service;
	bool smooth = sized->stand_in.smooth;
	if (service->pixels_held < PIXEL_BUDGET && select_size(sized) &&
	    FT_Load_Char(sized->face, character, smooth ? SMOOTH_LOAD_FLAGS : LOAD_FLAGS) == 0 &&
	    sized->face->glyph->bitmap.pixel_mode ==
	        (smooth ? FT_PIXEL_MODE_GRAY : FT_PIXEL_MODE_MONO)) {
		Glyph *glyph = unpack_glyph(sized->face->glyph, &sized->stand_in);
		service->pixels_held += (size_t)glyph->width * (size_t)glyph->height;
		return glyph;
	}
	Glyph *blank = memory_new(1, sizeof *blank);
	blank->advance = sized->stand_in.pixel_size / 2;
	return blank;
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
 * whatever a scalable stand-in says. */
static SizedFont *sized_font_new(Service *service, StandIn stand_in, FT_Face face, int32_t size) {
	SizedFont *sized = memory_new(1, sizeof *sized);
	*sized = (SizedFont){
		{ size, size / 4, 1, cached_glyph, NULL }, service, stand_in, size, face, { 0 }
	};
	if (select_size(sized) && !FT_IS_SCALABLE(face)) {
		sized->font.ascent = whole_pixels(face->size->metrics.ascender);
		sized->font.descent = whole_pixels(-face->size->metrics.descender);
	}
	ARRAY_PUSH(service->sized, sized);
	return sized;
}

static bool draws_alike(const StandIn *a, const StandIn *b) {
	return a->pixel_size == b->pixel_size && a->design_widths == b->design_widths &&
	       a->embolden == b->embolden && a->slant == b->slant && a->smooth == b->smooth;
}

static Font *find_font(Fonts *fonts, FontRequest request) {
	Service *service = (Service *)fonts;
	request.size = int_clamp(request.size, 1, FONT_SIZE_LIMIT);
	StandIn stand_in = stand_in_for(request);
	FT_Face face = face_of(service, stand_in);
	if (!face) {
		request.name = "";
		stand_in = stand_in_for(request);
		face = face_of(service, stand_in);
	}
	for (size_t i = 0; i < service->sized.count; i++) {
		SizedFont *sized = service->sized.items[i];
		if (sized->face == face && sized->size == request.size &&
		    draws_alike(&sized->stand_in, &stand_in))
			return &sized->font;
	}
	return &sized_font_new(service, stand_in, face, request.size)->font;
}

Fonts *fonts_create(Console *console) {
	Service *service = memory_new(1, sizeof *service);
	service->fonts.find = find_font;
	service->console = console;
	return &service->fonts;
}

const char *fonts_found(const Fonts *fonts, size_t index) {
	const Service *service = (const Service *)fonts;
	for (size_t i = 0; i < service->files.count; i++) {
		if (service->files.items[i].face && index-- == 0)
			return service->files.items[i].name;
	}
	return NULL;
}

static void sized_font_free(SizedFont *sized) {
	for (size_t page = 0; page < PAGE_COUNT; page++) {
		for (size_t i = 0; sized->pages[page] && i < GLYPHS_PER_PAGE; i++)
			free(sized->pages[page][i]);
		free(sized->pages[page]);
	}
	free(sized);
}

void fonts_destroy(Fonts *fonts) {
	Service *service = (Service *)fonts;
	if (!service)
		return;
	for (size_t i = 0; i < service->sized.count; i++)
		sized_font_free(service->sized.items[i]);
	free(service->sized.items);
	free(service->files.items);
	FT_Done_FreeType(service->library); /* With its faces. */
	if (service->config)
		FcConfigDestroy(service->config);
	free(service);
}
