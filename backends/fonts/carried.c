#include "backends/fonts/carried.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/file_walk.h"
#include "common/geometry.h"
#include "common/reader.h"
#include "common/resource_fork.h"
#include "common/text_match.h"

enum {
	FOLDER_LIMIT = 64,
	FONT_LIMIT = 256,
	/* Any Mac file may hold fonts, but asking costs a read. Folders named for fonts are exempt. */
	PROBE_LIMIT = 128,
	BYTE_LIMIT = 64 << 20,
	FAMILY_TABLE_AT = 52,   /* In 'FOND'. */
	SIZES_PER_FAMILY = 128, /* An old 'FONT' is numbered by its family and its size. */
	MAC_BOLD = 1,
	MAC_ITALIC = 2,
	UNITS_PER_PIXEL = 64,
};

typedef struct {
	char *family;
	bool bold, italic;
	int32_t size; /* 0 for outlines. */
	FT_Face face; /* NULL for a strike. */
	MacStrike strike;
	Blob *file;
} CarriedFont;

struct CarriedFonts {
	FT_Library library;
	ARRAY(CarriedFont) fonts;
};

static FT_Face open_face(const CarriedFonts *fonts, Bytes bytes, FT_Long index) {
	FT_Face face;
	return FT_New_Memory_Face(fonts->library, bytes.data, (FT_Long)bytes.size, index, &face) == 0
	           ? face
	           : NULL;
}

static void add_font_file(CarriedFonts *fonts, Blob *file) {
	FT_Face face;
	for (FT_Long index = 0, count = 1; index < count && fonts->fonts.count < FONT_LIMIT &&
	                                   (face = open_face(fonts, blob_bytes(file), index));
	     index++) {
		count = face->num_faces;
		Bytes family = bytes_of_text(face->family_name ? face->family_name : "");
		CarriedFont font = { encoding_to_utf8(ENCODING_WINDOWS_1252, family),
			                 face->style_flags & FT_STYLE_FLAG_BOLD,
			                 face->style_flags & FT_STYLE_FLAG_ITALIC, .face = face,
			                 .file = blob_retain(file) };
		if (!FT_IS_SCALABLE(face) && face->num_fixed_sizes > 0)
			font.size = int_max((int32_t)(face->available_sizes->y_ppem / UNITS_PER_PIXEL), 1);
		ARRAY_PUSH(fonts->fonts, font);
	}
}

typedef struct {
	int32_t size; /* 0 for outlines. */
	uint16_t style;
	int32_t id;
} FamilyRow;

static void add_family_member(CarriedFonts *fonts, const ResourceFork *fork, Bytes family,
                              FamilyRow row) {
	const Resource *resource = resource_fork_find(
	    fork, row.size ? FOURCC('N', 'F', 'N', 'T') : FOURCC('s', 'f', 'n', 't'), row.id);
	if (!resource && row.size)
		resource = resource_fork_find(fork, FOURCC('F', 'O', 'N', 'T'), row.id);
	if (!resource || row.style & ~(MAC_BOLD | MAC_ITALIC) || fonts->fonts.count == FONT_LIMIT)
		return;
	CarriedFont font = { .bold = row.style & MAC_BOLD,
		                 .italic = row.style & MAC_ITALIC,
		                 .size = row.size,
		                 .face = row.size ? NULL : open_face(fonts, resource->contents, 0) };
	if (!font.face && (row.size <= 0 || !mac_strike_read(resource->contents, &font.strike)))
		return;
	font.family = encoding_to_utf8(ENCODING_MAC_ROMAN, family);
	font.file = blob_retain(fork->file);
	ARRAY_PUSH(fonts->fonts, font);
}

static void add_family(CarriedFonts *fonts, const ResourceFork *fork, const Resource *family) {
	Reader r = reader_big_endian(family->contents);
	reader_seek(&r, FAMILY_TABLE_AT);
	for (int32_t left = int_min(reader_i16(&r), FONT_LIMIT); left >= 0; left--) {
		FamilyRow row = { .size = reader_i16(&r) };
		row.style = reader_u16(&r);
		row.id = reader_i16(&r);
		if (!r.failed)
			add_family_member(fonts, fork, family->name, row);
	}
}

/* Before there were families, an empty font of size 0 carried the name. */
static void add_old_fonts(CarriedFonts *fonts, const ResourceFork *fork) {
	size_t count;
	const Resource *old = resource_fork_list(fork, FOURCC('F', 'O', 'N', 'T'), &count);
	for (size_t i = 0; i < count; i++) {
		int32_t size = old[i].id % SIZES_PER_FAMILY;
		const Resource *namer = resource_fork_find(fork, old[i].type, old[i].id - size);
		if (namer && size > 0)
			add_family_member(fonts, fork, namer->name, (FamilyRow){ size, 0, old[i].id });
	}
}

static void add_resources(CarriedFonts *fonts, Blob *file) {
	ResourceFork fork;
	Error ignored;
	resource_fork_open(file, &fork, &ignored);
	size_t count;
	const Resource *families = resource_fork_list(&fork, FOURCC('F', 'O', 'N', 'D'), &count);
	for (size_t i = 0; i < count && i < FONT_LIMIT; i++)
		add_family(fonts, &fork, &families[i]);
	add_old_fonts(fonts, &fork);
	resource_fork_free(&fork);
}

static bool is_named_for_fonts(const char *path) {
	return text_holds(bytes_of_text(path), "font");
}

typedef struct {
	CarriedFonts *fonts;
	FileSystem *files;
	size_t folders_entered, files_probed, bytes_read;
} Search;

static void add_file(Search *search, const char *path) {
	static const char *const extensions[] = { "ttf", "ttc", "otf", "fon", NULL };
	Fork fork = text_is_among(path_extension(path), extensions) ? FORK_DATA : FORK_RESOURCES;
	if (fork == FORK_RESOURCES && !is_named_for_fonts(path) &&
	    search->files_probed++ >= PROBE_LIMIT)
		return;
	FileDetails details;
	if (!file_system_info(search->files, path, &details) || details.sizes[fork] == 0 ||
	    details.sizes[fork] > BYTE_LIMIT - search->bytes_read)
		return;
	search->bytes_read += details.sizes[fork];
	Error ignored;
	Blob *file = file_system_read_range(search->files, path, fork, 0, SIZE_MAX, &ignored);
	if (file)
		(fork == FORK_DATA ? add_font_file : add_resources)(search->fonts, file);
	blob_release(file);
}

static WalkStep search_entry(void *context, WalkEntry entry) {
	Search *search = context;
	if (!entry.is_folder) {
		add_file(search, entry.path);
		return WALK_ON;
	}
	if (search->folders_entered >=
	    (is_named_for_fonts(entry.path) ? 2 * FOLDER_LIMIT : FOLDER_LIMIT))
		return WALK_PAST_FOLDER;
	search->folders_entered++;
	return WALK_ON;
}

CarriedFonts *carried_fonts_find(FileSystem *files, FT_Library library) {
	CarriedFonts *fonts = memory_new(1, sizeof *fonts);
	fonts->library = library;
	Search search = { fonts, files, .folders_entered = 1 };
	file_walk_visit(files, "", WALK_NEAREST_FIRST, search_entry, &search);
	return fonts;
}

void carried_fonts_free(CarriedFonts *fonts) {
	if (!fonts)
		return;
	for (size_t i = 0; i < fonts->fonts.count; i++) {
		CarriedFont *font = &fonts->fonts.items[i];
		if (font->face)
			FT_Done_Face(font->face);
		blob_release(font->file);
		free(font->family);
	}
	free(fonts->fonts.items);
	free(fonts);
}

/* Lower is better: a bitmap of just that size, then outlines, then the nearest bitmap. A style that
 * is lacking can be imitated, but one too many cannot be taken away. */
static int32_t misfit(const CarriedFont *font, FontRequest request) {
	enum { PER_PIXEL = 4, UNWANTED_STYLE = 1 << 20 };
	int32_t distance = font->size == request.size ? 0
	                   : font->size == 0          ? 1
	                                              : 1 + abs(font->size - request.size);
	int32_t lacking = (request.bold && !font->bold) + (request.italic && !font->italic);
	int32_t unwanted = (font->bold && !request.bold) + (font->italic && !request.italic);
	return unwanted * UNWANTED_STYLE + distance * PER_PIXEL + lacking;
}

bool carried_fonts_choose(const CarriedFonts *fonts, FontRequest request, FontLook *look) {
	const CarriedFont *best = NULL;
	for (size_t i = 0; i < fonts->fonts.count; i++) {
		const CarriedFont *font = &fonts->fonts.items[i];
		if (text_same(font->family, request.name) &&
		    (!best || misfit(font, request) < misfit(best, request)))
			best = font;
	}
	if (!best || !*request.name)
		return false;
	*look = (FontLook){ .face = best->face,
		                .strike = best->face ? NULL : &best->strike,
		                .size = request.size,
		                .pixel_size = best->size ? best->size : request.size,
		                .embolden = request.bold && !best->bold,
		                .slant = request.italic && !best->italic,
		                .smooth = request.smooth && best->size == 0 };
	return true;
}
