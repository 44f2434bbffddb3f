#include "engines/director/tools/extract.h"

#include <stdlib.h>

#include "engines/director/lingo/compiler/cast_scripts.h"
#include "engines/director/tools/extract/extractor.h"
#include "engines/director/tools/score_json.h"

/* What a disk may take for the same name gives the same key: it may fold any letter's case. */
static char *folder_key(const char *name) {
	char *key = memory_copy_text(name);
	for (char *at = key; *at; at++)
		*at = (char)((uint8_t)*at > INT8_MAX ? '?' : ascii_lower((uint8_t)*at));
	return key;
}

static char *choose_folder(Extractor *x, const TourStop *stop) {
	if (stop->reason == STOP_NAMED)
		return memory_copy_text("");
	Buffer dashed = { 0 };
	append_file_name(&dashed, stop->title);
	const char *name = buffer_text(&dashed) + strspn(buffer_text(&dashed), "-.");
	const char *parent = stop->reason == STOP_LINKED ? "casts/" : "";
	char *folder = NULL, *key = NULL;
	for (unsigned copy = *name ? 1 : 2; !key || json_object_get(x->folders, key); copy++) {
		free(folder);
		free(key);
		folder = copy > 1 ? memory_format("%s%u-%s", parent, copy, name)
		                  : memory_format("%s%s", parent, name);
		key = folder_key(folder);
	}
	json_object_set_new(x->folders, key, json_true());
	free(key);
	buffer_free(&dashed);
	return folder;
}

Version extract_version(const Extractor *x) {
	long chosen = 0;
	for (size_t i = 0; i < pack_versions.count; i++) {
		long version = strtol(pack_versions.names[i], NULL, 10);
		if (i == 0 || version <= x->stop->config.version)
			chosen = version;
	}
	return (Version)chosen;
}

static void put_stage(Extractor *x) {
	const MovieConfig *config = &x->stop->config;
	put_line(x, "size = %d %d", rect_width(config->stage), rect_height(config->stage));
	put_line(x, "origin = %d %d", config->stage.left, config->stage.top);
	if (config->stage_color_is_rgb)
		put_color(x, "color", config->stage_rgb);
	else
		put_number(x, "color", config->stage_color, 0);
	if (config->tempo > 0)
		put_line(x, "tempo = %d", int_min(config->tempo, pack_tempo_limit(config->version)));
	int32_t depth = 1;
	while (depth < int_min(config->color_depth, 32))
		depth *= 2;
	put_number(x, "depth", depth, 8);
}

static void put_settings(Extractor *x) {
	const MovieConfig *config = &x->stop->config;
	put_line(x, "[movie]");
	put_line(x, "version = %d", extract_version(x));
	put_choice(x, "platform", pack_platforms, config->platform);
	if (config->is_japanese)
		put_line(x, "language = ja");
	if (rect_is_empty(config->stage))
		put_switch(x, "external-cast", config->version >= 500, false);
	else
		put_stage(x);
	put_palette(x, config->palette);
	FileInfo info;
	Error error;
	if (!file_info_read(x->stop->container, &info, &error)) {
		tour_damage(&x->tour, x->stop, error.message);
		return;
	}
	put_switch(x, "remap-palettes", info.remap_palettes, false);
	put_switch(x, "outdated-lingo", info.allow_outdated_lingo, false);
	put_name(x, "author", info.created_by);
}

static void put_cast(Extractor *x, Cast *cast, const CastTable *listed) {
	const MovieConfig *config = &x->stop->config;
	if (config->version >= 500 && (cast->is_external || !rect_is_empty(config->stage))) {
		put_line(x, "\n[cast]");
		put_name(x, "name", listed->name);
		put_choice(x, "preload", pack_preload_modes, listed->preload_mode);
		put_name(x, "link", listed->path);
	}
	if (cast->is_external)
		return;
	Error error;
	if (!cast_scripts_read(cast->container, listed, config_script_encoding(config), &x->scripts,
	                       &error))
		tour_damage(&x->tour, x->stop, error.message);
	for (size_t i = 0; i < x->scripts.damage.count; i++)
		tour_damage(&x->tour, x->stop, x->scripts.damage.items[i]);
	tour_members(cast, extract_member, x);
	script_context_free(&x->scripts);
	x->scripts = (ScriptContext){ 0 };
}

static void put_tiles(Extractor *x) {
	TileRecord tiles[MOVIE_TILE_COUNT];
	Error error;
	if (!tiles_read(x->stop->container, x->stop->config.version, tiles, &error)) {
		tour_damage(&x->tour, x->stop, error.message);
		return;
	}
	const char *heading = "\n[tiles]\n";
	for (size_t i = 0; i < MOVIE_TILE_COUNT; i++) {
		Member *member = cast_set_member(&x->stop->casts, tiles[i].member);
		if (!member_pixels(member))
			continue;
		Rect area = rect_intersect(tiles[i].area, member->record.rect);
		if (rect_is_empty(area))
			continue;
		char *spelling = spell_member(x, tiles[i].member);
		put_line(x, "%s%zu = %s %d %d %d %d", heading, i + 1, spelling, area.left, area.top,
		         rect_width(area), rect_height(area));
		heading = "";
		free(spelling);
	}
}

static void put_score(Extractor *x) {
	const TourStop *stop = x->stop;
	ScoreRecord score = { 0 };
	LabelList markers = { 0 };
	tour_read_score(&x->tour, stop, &score, &markers);
	Buffer file = { 0 };
	score_json_write(&score, &markers, &stop->config, &file);
	put_line(x, "\n[score]");
	put_file(x, "file", "score.json", &file);
	score_record_free(&score);
	free(markers.items);
}

static bool extract_movie(Tour *tour, TourStop *stop) {
	Extractor *x = (Extractor *)tour;
	x->stop = stop;
	x->folder = choose_folder(x, stop);
	put_settings(x);
	for (size_t i = 0; i < stop->casts.own.count; i++)
		put_cast(x, stop->casts.own.items[i], &stop->casts.listed.items[i]);
	buffer_free(&x->stem);
	if (!rect_is_empty(stop->config.stage)) {
		put_tiles(x);
		put_score(x);
	}
	put_file(x, NULL, "movie.ini", &x->manifest);
	buffer_free(&x->stem);
	free(x->folder);
	x->totals->movies++;
	return !x->failed;
}

static void tell_trouble(Tour *tour, const char *message, bool is_damage) {
	const Extractor *x = (Extractor *)tour;
	x->totals->damaged += is_damage;
	x->job->warn(message);
}

bool extract_game(const ExtractJob *job, const char *start, const char *root_name,
                  ExtractTotals *totals, Error *error) {
	*totals = (ExtractTotals){ 0 };
	Extractor x = { .tour = { .host = job->host, .visit = extract_movie, .trouble = tell_trouble },
		            .job = job,
		            .totals = totals,
		            .folders = json_object(),
		            .error = error };
	Error cause;
	bool toured = tour_game(&x.tour, start, root_name, &cause);
	json_decref(x.folders);
	if (!toured)
		*error = cause;
	return toured && !x.failed;
}
