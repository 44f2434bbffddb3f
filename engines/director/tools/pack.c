#include "engines/director/tools/pack.h"

#include <stdlib.h>

#include "common/language_code.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/tools/pack/packer.h"

enum { DEFAULT_TEMPO = 15, STAGE_LIMIT = 4096, USUAL_CHANNELS = 150 };

/* The sections that are not members. Each may come once. */
typedef enum { PART_MOVIE, PART_MARKERS, PART_SCORE, PART_TILES, PART_COUNT } Part;

/* `parts` starts as empty sections, which stand for those that the manifest leaves out. */
static void find_parts(Manifest *manifest, ManifestSection *parts[PART_COUNT]) {
	static const char *const names[PART_COUNT] = { "movie", "markers", "score", "tiles" };
	for (size_t i = 0; i < manifest->sections.count; i++) {
		ManifestSection *section = &manifest->sections.items[i];
		int32_t part = word_find(section->type, CHOICES(names));
		if (part < 0 && !pack_is_member_section(section))
			manifest_fail(manifest, section->line, "unknown section [%s]", section->type);
		if (part < 0)
			continue;
		if (*section->name)
			manifest_fail(manifest, section->line, "[%s] takes no name", section->type);
		if (parts[part]->type)
			manifest_fail(manifest, section->line, "[%s] is already on line %u", section->type,
			              parts[part]->line);
		parts[part] = section;
	}
}

static Version read_version(ManifestSection *movie) {
	const char *name = pack_versions.names[setting_choice(movie, "version", pack_versions, 0)];
	return (Version)strtol(name, NULL, 10);
}

/* The stage's colour waits for the palettes, which wait for the members. */
static MovieConfig read_config(ManifestSection *movie) {
	Point size = setting_pair(movie, "size", 1, STAGE_LIMIT, (Point){ 640, 480 });
	Point origin = pack_origin(movie, (Point){ 0 });
	MovieConfig config = { .version = read_version(movie),
		                   .stage = rect_at(origin.x, origin.y, size.x, size.y),
		                   .palette.number = -1 };
	config.platform = (Platform)setting_choice(movie, "platform", pack_platforms, PLATFORM_WINDOWS);
	const ManifestEntry *language = setting_find(movie, "language");
	config.is_japanese = language && language_code_is_japanese(language->value);
	config.color_depth = pack_depth(movie);
	config.tempo = (uint16_t)setting_number(movie, "tempo", 1, pack_tempo_limit(config.version),
	                                        DEFAULT_TEMPO);
	if (config.version >= 500 && setting_switch(movie, "external-cast", false))
		config.stage = (Rect){ 0 };
	return config;
}

static void prepare_colors(Packer *packer, ManifestSection *movie) {
	MovieConfig *config = &packer->document.config;
	config->palette = pack_palette_setting(packer, movie, config->palette);
	for (size_t i = 0; i < packer->members.count; i++) {
		if (packer->members.items[i].record.type == MEMBER_BITMAP)
			pack_prepare_bitmap(packer, &packer->members.items[i]);
	}
	for (size_t i = 0; i < packer->members.count; i++) {
		if (packer->members.items[i].record.type == MEMBER_PALETTE)
			pack_prepare_palette(packer, &packer->members.items[i]);
	}
	config->stage_color = pack_color_index(packer, movie, "color", 0);
	config->stage_color_is_rgb = pack_exact_color(packer, movie, "color", &config->stage_rgb);
}

static void store_chunk(Packer *packer, uint32_t tag, Buffer *contents) {
	document_set_chunk(&packer->document, tag, buffer_bytes(contents));
	buffer_free(contents);
}

static void pack_file_info(Packer *packer, ManifestSection *movie) {
	Buffer author = { 0 }, chunk = { 0 };
	const ManifestEntry *entry = setting_find(movie, "author");
	if (entry)
		manifest_encode(&packer->manifest, entry->line, bytes_of_text(entry->value),
		                config_script_encoding(&packer->document.config), &author);
	pack_check_name(packer, entry ? entry->line : 0, "the author", buffer_bytes(&author));
	FileInfo info = { .remap_palettes = setting_switch(movie, "remap-palettes", false),
		              .allow_outdated_lingo = setting_switch(movie, "outdated-lingo", false),
		              .created_by = buffer_bytes(&author),
		              .changed_by = buffer_bytes(&author) };
	file_info_encode(&info, &chunk);
	store_chunk(packer, FOURCC('V', 'W', 'F', 'I'), &chunk);
	buffer_free(&author);
}

static void pack_fonts(Packer *packer) {
	/* Nothing but its fonts tells that a movie is Japanese. */
	if (packer->document.config.is_japanese)
		pack_usual_font(packer, 0);
	for (int32_t cast = 1; cast <= (int32_t)packer->document.casts.count; cast++) {
		if (document_cast(&packer->document, cast)->path.size == 0)
			document_set_fonts(&packer->document, cast, packer->fonts.items, packer->fonts.count);
	}
}

static TileRecord read_tile(Packer *packer, const ManifestEntry *entry) {
	enum { NUMBERS = 4 };
	Manifest *manifest = &packer->manifest;
	Words words = words_split(manifest, entry->line, entry->value, " \t,");
	TileRecord tile = { 0 };
	if (words.count == 1 + NUMBERS) {
		int32_t area[NUMBERS];
		tile.member = pack_member_named(packer, entry->line, words.items[0], MEMBER_BITMAP);
		for (size_t i = 0; i < NUMBERS; i++)
			area[i] = word_number(manifest, entry->line, "tile", words.items[1 + i],
			                      i >= 2 ? 1 : -PACK_COORDINATE_LIMIT, PACK_COORDINATE_LIMIT);
		tile.area = rect_at(area[0], area[1], area[2], area[3]);
	} else {
		manifest_fail(manifest, entry->line, "expected a bitmap, then left, top, width and height");
	}
	words_free(&words);
	const PackMember *bitmap = pack_member_numbered(packer, tile.member);
	if (bitmap && !rect_equal(rect_intersect(tile.area, bitmap->record.rect), tile.area))
		manifest_fail(manifest, entry->line, "the tile reaches outside its bitmap");
	return tile;
}

static void pack_tiles(Packer *packer, ManifestSection *section) {
	if (section->entries.count == 0)
		return;
	TileRecord tiles[MOVIE_TILE_COUNT] = { 0 };
	for (size_t i = 0; i < MOVIE_TILE_COUNT; i++) {
		const char key[] = { (char)('1' + i), '\0' };
		const ManifestEntry *entry = setting_find(section, key);
		if (entry)
			tiles[i] = read_tile(packer, entry);
	}
	Buffer chunk = { 0 };
	tiles_encode(tiles, pack_version(packer), &chunk);
	store_chunk(packer, FOURCC('V', 'W', 'T', 'L'), &chunk);
}

static int compare_markers(const void *left, const void *right) {
	const PackMarker *a = left, *b = right;
	return a->frame != b->frame ? a->frame - b->frame : strcmp(a->name, b->name);
}

static void read_markers(Packer *packer, ManifestSection *section) {
	for (size_t i = 0; i < section->entries.count && !packer->manifest.failed; i++) {
		const ManifestEntry *entry = &section->entries.items[i];
		if (!*entry->key || word_is_number(entry->key) || strstr(entry->key, ".."))
			manifest_fail(&packer->manifest, entry->line,
			              "expected name = frame, with a name that is no number and has no \"..\"");
		int32_t frame = setting_number(section, entry->key, 1, PACK_FRAME_LIMIT, 1);
		ARRAY_PUSH(packer->markers, (PackMarker){ entry->key, frame, entry->line });
	}
	if (packer->markers.count > 1)
		qsort(packer->markers.items, packer->markers.count, sizeof(PackMarker), compare_markers);
}

static void pack_markers(Packer *packer, ManifestSection *section) {
	read_markers(packer, section);
	size_t count = packer->markers.count;
	if (count == 0)
		return;
	Buffer *names = memory_new(count, sizeof *names), chunk = { 0 };
	LabelList labels = { 0 };
	for (size_t i = 0; i < count; i++) {
		const PackMarker *marker = &packer->markers.items[i];
		manifest_encode(&packer->manifest, marker->line, bytes_of_text(marker->name),
		                config_script_encoding(&packer->document.config), &names[i]);
		ARRAY_PUSH(labels,
		           (LabelRecord){ .frame = marker->frame, .name = buffer_bytes(&names[i]) });
	}
	Error error;
	if (!labels_encode(&labels, &chunk, &error))
		manifest_fail(&packer->manifest, section->line, "%s", error.message);
	store_chunk(packer, FOURCC('V', 'W', 'L', 'B'), &chunk);
	for (size_t i = 0; i < count; i++)
		buffer_free(&names[i]);
	free(names);
	free(labels.items);
}

static void pack_parts(Packer *packer, ManifestSection *const parts[PART_COUNT]) {
	ManifestSection *movie = parts[PART_MOVIE];
	MovieConfig config = read_config(movie);
	packer->document = document_new(&config);
	pack_file_info(packer, movie);
	pack_declare_members(packer);
	prepare_colors(packer, movie);
	PackScoreSettings settings = { .frames =
		                               setting_number(movie, "frames", 1, PACK_FRAME_LIMIT, 1) };
	if (config.version >= 700)
		settings.channels =
		    setting_number(movie, "channels", 1, SCORE_CHANNEL_LIMIT, USUAL_CHANNELS);
	setting_check_all_known(movie);
	pack_build_members(packer);
	pack_fonts(packer);
	pack_tiles(packer, parts[PART_TILES]);
	setting_check_all_known(parts[PART_TILES]);
	pack_markers(packer, parts[PART_MARKERS]);
	if (rect_is_empty(config.stage)) {
		setting_check_all_known(parts[PART_SCORE]);
		return;
	}
	Buffer score = { 0 };
	pack_score(packer, parts[PART_SCORE], settings, &score);
	store_chunk(packer, FOURCC('V', 'W', 'S', 'C'), &score);
}

static void packer_free(Packer *packer) {
	for (size_t i = 0; i < packer->members.count; i++) {
		free(packer->members.items[i].name);
		free(packer->members.items[i].palette);
		surface_free(&packer->members.items[i].picture);
		surface_free(&packer->members.items[i].indices);
	}
	for (size_t i = 0; i < packer->font_names.count; i++)
		blob_release(packer->font_names.items[i]);
	free(packer->members.items);
	free(packer->markers.items);
	free(packer->fonts.items);
	free(packer->font_names.items);
	document_free(&packer->document);
	manifest_free(&packer->manifest);
}

bool pack_movie(FileSystem *files, const char *root_name, Buffer *out, Error *error) {
	Packer packer = { .manifest = { .files = files, .root_name = root_name } };
	Manifest *manifest = &packer.manifest;
	manifest_read(manifest);
	ManifestSection absent = { .manifest = manifest };
	ManifestSection *parts[PART_COUNT] = { &absent, &absent, &absent, &absent };
	find_parts(manifest, parts);
	if (!manifest->failed)
		pack_parts(&packer, parts);
	if (!manifest->failed && !document_write(&packer.document, out, error))
		manifest_fail(manifest, 0, "%s", error->message);
	*error = manifest->error;
	packer_free(&packer);
	return !manifest->failed;
}
