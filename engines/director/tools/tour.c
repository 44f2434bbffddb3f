#include "engines/director/tools/tour.h"

#include <stdlib.h>

#include "common/file_walk.h"
#include "common/silent_console.h"
#include "engines/director/bindings/bindings.h"
#include "engines/director/cast/member_kind.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/xtras/xtras.h"

static void take_warning(Console *console, const char *text) {
	Tour *tour = (Tour *)console;
	tour->warnings++;
	tour->trouble(tour, text, !tour->reads_other_files);
}

static void take_unsupported(Console *console, const char *kind, const char *name) {
	Tour *tour = (Tour *)console;
	if (tour->unsupported)
		tour->unsupported(tour, kind, name);
}

void tour_damage(Tour *tour, const TourStop *stop, const char *cause) {
	char *message = memory_format("%s: %s", stop->title, cause);
	tour->trouble(tour, message, true);
	free(message);
}

void tour_add_file(Tour *tour, const char *path) {
	for (size_t i = 0; i < tour->files.count; i++) {
		if (strcmp(tour->files.items[i], path) == 0)
			return;
	}
	bool is_folder;
	char *found = file_system_find(tour->host.files, path, &is_folder);
	if (found && !is_folder && strcmp(found, path) == 0) /* Or else it is inside a projector. */
		ARRAY_PUSH(tour->files, found);
	else
		free(found);
}

static void add_linked_files(Tour *tour, const CastSet *casts) {
	for (size_t i = 0; i < casts->own.count; i++) {
		if (casts->own.items[i]->is_external)
			tour_add_file(tour, casts->own.items[i]->path);
	}
	if (casts->shared)
		tour_add_file(tour, casts->shared->path);
}

static bool visit_casts(Tour *tour, TourStop *stop, Error *error) {
	CastEnvironment *environment = &stop->player->environment;
	CastSource source = { .path = stop->path,
		                  .container = stop->container,
		                  .config = &stop->config,
		                  .has_shared_cast = environment->has_shared_casts,
		                  .opens_links = rect_is_empty(stop->config.stage) };
	tour->reads_other_files = true;
	bool read = cast_set_read(&stop->casts, environment, &source, NULL, error);
	tour->reads_other_files = false;
	if (read) {
		tour->stops++;
		tour->ended = !tour->visit(tour, stop);
		add_linked_files(tour, &stop->casts);
	}
	cast_set_free(&stop->casts);
	return read;
}

/* Each movie gets a player of its own version. A failure's message names the file. */
static bool visit_movie(Tour *tour, const char *file, TourStop stop, Error *error) {
	const Host *host = &tour->host;
	Sandbox *sandbox = sandbox_new(host->files, NULL);
	Locator *locator = locator_new(sandbox_files(sandbox), file, error);
	stop.container = locator ? locator_open_movie(locator, stop.path, error) : NULL;
	bool read = stop.container && config_read(stop.container, &stop.config, error);
	if (read) {
		PlayerSetup setup = { .version = stop.config.version,
			                  .platform = stop.config.platform,
			                  .encoding = config_encoding(&stop.config),
			                  .depth = 32 };
		stop.player = player_new(host, &setup, sandbox, locator, &bindings_host);
		bindings_register(stop.player->vm);
		xtras_register(stop.player->vm);
		read = visit_casts(tour, &stop, error);
		player_free(stop.player);
	} else {
		locator_free(locator);
		sandbox_free(sandbox);
	}
	if (!read && stop.container)
		error_prefix(error, "%s", stop.title);
	container_release(stop.container);
	return read;
}

static bool visit_projector(Tour *tour, const char *file, Blob *contents, Error *error) {
	ProjectorMovies movies;
	bool read = projector_read(contents, &movies, error) || error_prefix(error, "%s", file);
	char *folder = path_folder(file);
	for (size_t i = 0; read && i < movies.count && !tour->ended; i++) {
		char *path = path_join(folder, movies.items[i].name);
		char *title = memory_format("%s/%s", file, movies.items[i].name);
		TourStop stop = { .reason = STOP_FOUND, .path = path, .title = title };
		if (!visit_movie(tour, file, stop, error))
			tour->trouble(tour, error->message, true);
		free(title);
		free(path);
	}
	free(folder);
	projector_movies_free(&movies);
	return read;
}

/* A game's folder holds other files too, which are passed over. */
static bool visit_file(Tour *tour, const char *file, StopReason reason, Error *error) {
	FileSystem *files = tour->host.files;
	Blob *contents = movie_file_read(files, file, error);
	if (!contents)
		return error_prefix(error, "%s", file);
	MovieFileKind kind = movie_file_kind(blob_bytes(contents));
	bool read = true;
	if (kind == MOVIE_FILE_PROJECTOR)
		read = visit_projector(tour, file, contents, error);
	else if (kind != MOVIE_FILE_OTHER || reason != STOP_FOUND)
		read = visit_movie(tour, file, (TourStop){ .reason = reason, .path = file, .title = file },
		                   error);
	blob_release(contents);
	return read;
}

bool tour_game(Tour *tour, const char *start, const char *root_name, Error *error) {
	tour->console = silent_console();
	tour->console.warning = take_warning;
	tour->console.unsupported = take_unsupported;
	tour->host.console = &tour->console;
	bool is_folder = !*start;
	if (!is_folder)
		free(file_system_find(tour->host.files, start, &is_folder));
	bool read = true;
	if (is_folder) {
		file_walk(tour->host.files, start, &tour->files);
	} else {
		ARRAY_PUSH(tour->files, memory_copy_text(start));
		read = visit_file(tour, start, STOP_NAMED, error);
	}
	for (size_t i = !is_folder; i < tour->files.count && !tour->ended; i++) {
		Error cause;
		if (!visit_file(tour, tour->files.items[i], is_folder ? STOP_FOUND : STOP_LINKED, &cause))
			tour->trouble(tour, cause.message, true);
	}
	path_list_free(&tour->files);
	return read && (tour->stops > 0 ||
	                error_set(error, "%s: no readable movie is in it", *start ? start : root_name));
}

void tour_read_score(Tour *tour, const TourStop *stop, ScoreRecord *score, LabelList *markers) {
	Error error;
	if (!score_record_read(stop->container, stop->config.version, score, &error))
		tour_damage(tour, stop, error.message);
	if (!labels_read(stop->container, markers, &error))
		tour_damage(tour, stop, error.message);
}

void tour_members(Cast *cast, MemberVisitor visit, void *user) {
	int32_t last = int_min(cast->table.last, MEMBER_NUMBER_LIMIT);
	for (int32_t number = int_max(cast->table.first, 1); number <= last; number++) {
		if (cast_table_chunk(&cast->table, number) == CHUNK_NONE)
			continue;
		Member *member = member_open(cast, number);
		visit(user, member);
		member_free(member);
	}
}

bool tour_load_member(Tour *tour, Member *member) {
	size_t warnings = tour->warnings;
	tour->reads_other_files = member->record.info.linked;
	member_load(member);
	member_film_loop(member);
	tour->reads_other_files = false;
	return tour->warnings == warnings;
}

Surface tour_render_member(Member *member) {
	if (!member->kind || !member->kind->picture)
		return (Surface){ 0 };
	Rect extent = member_extent(member);
	Surface colors = surface_new(rect_width(extent), rect_height(extent), PIXEL_COLOR);
	if (rect_is_empty(surface_bounds(&colors)))
		return colors;
	Palette palette;
	builtin_palette(BUILTIN_PALETTE_SYSTEM_MAC, 8, &palette);
	Canvas canvas = { &colors, color_lookup_new(&palette), surface_bounds(&colors), COLORING_TINT };
	MemberLook look = { .size = { colors.width, colors.height },
		                .paint = sprite_paint(&(SpriteRecord){ .fore_color = INDEX_BLACK }) };
	Picture picture = { 0 };
	canvas_fill(&canvas, canvas.clip, paint_rgb(COLOR_WHITE));
	if (member->kind->picture(member, &canvas, &look, &picture))
		ink_draw(&canvas, &picture, canvas.clip, &look.paint);
	else
		surface_free(&colors);
	color_lookup_free(canvas.colors);
	return colors;
}
