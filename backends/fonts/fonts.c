#include "backends/fonts/fonts.h"

#include <stdlib.h>

#include <fontconfig/fontconfig.h>

#include "backends/fonts/carried.h"
#include "backends/fonts/stand_ins.h"
#include "common/geometry.h"
#include "common/memory.h"

/* These are tried first. Wine keeps its fonts from fontconfig, lest they replace the desktop's; and
 * starting fontconfig takes a quarter as long as all else before a game's first frame. */
static const char *const usual_folders[] = { "/usr/share/wine/fonts",
	                                         "/usr/share/fonts/truetype/liberation" };

typedef struct {
	const char *name;
	FT_Face face; /* NULL where the file is not installed. */
	char *found;  /* The name of the file that serves. */
} FontFile;

typedef struct {
	Fonts fonts;
	FontPool pool;
	Console *console;
	FT_Library library;
	FcConfig *config;
	FileSystem *game;
	CarriedFonts *carried;
	ARRAY(FontFile) files;
	ARRAY(Font *) sized;
} Service;

static bool is_japanese(FcPattern *font) {
	FcLangSet *languages;
	FcBool scalable;
	return FcPatternGetBool(font, FC_SCALABLE, 0, &scalable) == FcResultMatch && scalable &&
	       FcPatternGetLangSet(font, FC_LANG, 0, &languages) == FcResultMatch &&
	       FcLangSetHasLang(languages, (const FcChar8 *)"ja") == FcLangEqual;
}

/* The stand-in's own file, or else for a Japanese one the first that has the language. */
static const char *locate(Service *service, StandIn stand_in) {
	if (!service->config)
		service->config = FcInitLoadConfigAndFonts();
	FcFontSet *installed = service->config ? FcConfigGetFonts(service->config, FcSetSystem) : NULL;
	const char *other = NULL;
	for (int i = 0; installed && i < installed->nfont; i++) {
		FcChar8 *file;
		if (FcPatternGetString(installed->fonts[i], FC_FILE, 0, &file) != FcResultMatch)
			continue;
		const char *path = (const char *)file;
		if (strcmp(path_name(path), stand_in.file) == 0)
			return path;
		if (stand_in.is_japanese && is_japanese(installed->fonts[i]) &&
		    (!other || strcmp(path, other) < 0))
			other = path;
	}
	return other;
}

static bool open_face(const Service *service, const char *path, FontFile *file) {
	if (!path || FT_New_Face(service->library, path, 0, &file->face) != 0)
		return false;
	file->found = memory_copy_text(path_name(path));
	return true;
}

static FontFile open_file(Service *service, StandIn stand_in) {
	FontFile file = { .name = stand_in.file };
	bool opened = false;
	for (size_t i = 0; !opened && i < COUNT_OF(usual_folders); i++) {
		char *path = path_join(usual_folders[i], stand_in.file);
		opened = open_face(service, path, &file);
		free(path);
	}
	if (!opened)
		open_face(service, locate(service, stand_in), &file);
	return file;
}

static FT_Face face_of(Service *service, StandIn stand_in) {
	for (size_t i = 0; i < service->files.count; i++) {
		if (strcmp(service->files.items[i].name, stand_in.file) == 0)
			return service->files.items[i].face;
	}
	FontFile file = open_file(service, stand_in);
	ARRAY_PUSH(service->files, file);
	if (!file.face) {
		char *warning =
		    memory_format("the font %s is not installed (Debian: %s), so some text will "
		                  "look wrong or be missing",
		                  stand_in.file, stand_in.package);
		service->console->warning(service->console, warning);
		free(warning);
	}
	return file.face;
}

static FontLook stand_in_look(Service *service, FontRequest request) {
	StandIn stand_in = stand_in_for(request);
	if (!face_of(service, stand_in)) {
		request.name = "";
		stand_in = stand_in_for(request);
	}
	return (FontLook){ .face = face_of(service, stand_in),
		               .size = request.size,
		               .pixel_size = stand_in.pixel_size,
		               .design_widths = stand_in.design_widths,
		               .embolden = stand_in.embolden,
		               .slant = stand_in.slant,
		               .smooth = stand_in.smooth };
}

static Font *find_font(Fonts *fonts, FontRequest request) {
	Service *service = (Service *)fonts;
	request.size = int_clamp(request.size, 1, FONT_SIZE_LIMIT);
	if (!service->library)
		FT_Init_FreeType(&service->library); /* Without it no face opens. */
	if (service->game && !service->carried)
		service->carried = carried_fonts_find(service->game, service->library);
	FontLook look;
	if (!service->carried || !carried_fonts_choose(service->carried, request, &look))
		look = stand_in_look(service, request);
	for (size_t i = 0; i < service->sized.count; i++) {
		if (sized_font_has_look(service->sized.items[i], &look))
			return service->sized.items[i];
	}
	Font *font = sized_font_new(&service->pool, &look, request);
	ARRAY_PUSH(service->sized, font);
	return font;
}

Fonts *fonts_create(Console *console) {
	Service *service = memory_new(1, sizeof *service);
	service->fonts.find = find_font;
	service->pool.fonts = &service->fonts;
	service->console = console;
	return &service->fonts;
}

void fonts_use_game(Fonts *fonts, FileSystem *files) {
	((Service *)fonts)->game = files;
}

const char *fonts_found(const Fonts *fonts, size_t index) {
	const Service *service = (const Service *)fonts;
	for (size_t i = 0; i < service->files.count; i++) {
		if (service->files.items[i].found && index-- == 0)
			return service->files.items[i].found;
	}
	return NULL;
}

void fonts_destroy(Fonts *fonts) {
	Service *service = (Service *)fonts;
	if (!service)
		return;
	for (size_t i = 0; i < service->sized.count; i++)
		sized_font_free(service->sized.items[i]);
	for (size_t i = 0; i < service->files.count; i++)
		free(service->files.items[i].found);
	free(service->sized.items);
	free(service->files.items);
	carried_fonts_free(service->carried);
	FT_Done_FreeType(service->library); /* With its faces. */
	if (service->config)
		FcConfigDestroy(service->config);
	free(service);
}
