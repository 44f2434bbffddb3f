#include "engines/director/player/movie.h"

#include <stdlib.h>

#include "engines/director/cast/cast_file.h"

enum { DEFAULT_RATE = 15 };

static bool read_markers(Movie *movie, Error *error) {
	LabelList labels = { 0 };
	bool read = labels_read(movie->container, &labels, error);
	for (size_t i = 0; read && i < labels.count; i++) {
		Marker marker = { .frame = labels.items[i].frame };
		cast_import_text(movie->casts.own.items[0], labels.items[i].name, &marker.name);
		ARRAY_PUSH(movie->markers, marker);
	}
	free(labels.items);
	movie_list_markers(movie);
	return read;
}

static bool palette_exists(const Movie *movie, MemberRef ref) {
	return ref.number < 0 || member_is(movie_member(movie, ref), MEMBER_PALETTE);
}

void movie_list_carried_settings(Movie *movie) {
	movie->carried.count = 0;
	CarriedSettings now = { .frame = 1,
		                    .rate = movie->config.tempo ? movie->config.tempo : DEFAULT_RATE,
		                    .palette = movie->config.palette };
	ARRAY_PUSH(movie->carried, now);
	for (size_t i = 0; i < movie->score.main.count; i++) {
		const MainChange *change = &movie->score.main.items[i];
		CarriedSettings next = { change->frame, now.rate, now.palette };
		if (change->channels.tempo.kind == TEMPO_RATE && change->channels.tempo.value > 0)
			next.rate = change->channels.tempo.value;
		/* Scores go on naming palettes that were deleted long ago. */
		if (palette_exists(movie, change->channels.palette.member))
			next.palette = change->channels.palette.member;
		if (next.rate != now.rate || !member_ref_equal(next.palette, now.palette))
			ARRAY_PUSH(movie->carried, next);
		now = next;
	}
}

/* A movie can play without these, so damage to them is only reported. */
static void read_optional_parts(Movie *movie) {
	const Cast *cast = movie->casts.own.items[0];
	Error error;
	if (!file_info_read(movie->container, &movie->info, &error))
		cast_warn(cast, &error);
	if (!tiles_read(movie->container, movie->config.version, movie->tiles, &error))
		cast_warn(cast, &error);
	if (!read_markers(movie, &error))
		cast_warn(cast, &error);
}

static bool check_stage(Rect stage, Error *error) {
	if (!rect_is_empty(stage) && surface_size_allowed(rect_width(stage), rect_height(stage)))
		return true;
	return error_set(error, "its stage is %d by %d pixels", rect_width(stage), rect_height(stage));
}

/* Takes the file, and fills in the rest of the source. */
static Movie *read_movie(CastEnvironment *environment, CastFile file, CastSource source,
                         Movie *previous, Error *error) {
	Container *container = source.container = file.container;
	if (!container) {
		cast_file_close(file);
		return NULL;
	}
	const char *path = source.path;
	Movie *movie = memory_new(1, sizeof *movie);
	movie->path = memory_copy_text(path);
	movie->folder = path_folder(path);
	movie->container = container;
	movie->written = file.written;
	source.config = &movie->config;
	if (!config_read(container, &movie->config, error) ||
	    !score_record_read(container, movie->config.version, &movie->score, error) ||
	    !check_stage(movie->config.stage, error) ||
	    !cast_set_read(&movie->casts, environment, &source, previous ? &previous->casts : NULL,
	                   error)) {
		error_prefix(error, "%s", path);
		movie_free(movie);
		return NULL;
	}
	if (!file.written) /* What a game writes has no resources. */
		locator_read_resources(environment->locator, path, &movie->resources);
	read_optional_parts(movie);
	movie_list_carried_settings(movie);
	return movie;
}

Movie *movie_open(CastEnvironment *environment, const char *path, Movie *previous, Error *error) {
	const CastSource source = { .path = path, .has_shared_cast = environment->has_shared_casts };
	return read_movie(environment, cast_file_open(environment, path, error), source, previous,
	                  error);
}

Movie *movie_reopen(CastEnvironment *environment, const char *path, Blob *written, Error *error) {
	sandbox_hide_saved(environment->sandbox, true);
	Movie *movie = read_movie(environment, cast_file_reopen(environment, path, written, error),
	                          (CastSource){ .path = path, .leaves_files = true }, NULL, error);
	sandbox_hide_saved(environment->sandbox, false);
	return movie;
}

Movie *movie_new_within(const Movie *owner) {
	Movie *movie = memory_new(1, sizeof *movie);
	*movie = (Movie){ .path = memory_copy_text(owner->path),
		              .folder = memory_copy_text(owner->folder),
		              .container = container_retain(owner->container),
		              .config = owner->config,
		              .info = owner->info,
		              .score_recorded = true,
		              .casts = owner->casts,
		              .borrows_casts = true };
	memcpy(movie->tiles, owner->tiles, sizeof movie->tiles);
	movie_list_carried_settings(movie);
	return movie;
}

void movie_free(Movie *movie) {
	if (!movie)
		return;
	if (movie->score_weight > 0)
		budget_weigh(movie->casts.environment->vm, &movie->score_weight, 0);
	if (!movie->borrows_casts)
		cast_set_free(&movie->casts);
	for (size_t i = 0; i < movie->markers.count; i++)
		buffer_free(&movie->markers.items[i].name);
	free(movie->markers.items);
	name_index_free(&movie->marker_names);
	free(movie->carried.items);
	score_record_free(&movie->score);
	resource_fork_free(&movie->resources);
	container_release(movie->container);
	blob_release(movie->written);
	free(movie->folder);
	free(movie->path);
	free(movie);
}

int32_t movie_frame_count(const Movie *movie) {
	return int_max(movie->score.frame_count, 1);
}

int32_t movie_channel_count(const Movie *movie) {
	const ScoreRecord *score = &movie->score;
	int32_t declared = score->last_channel ? score->last_channel : SCORE_CHANNELS_D4;
	return int_min(int_max(declared, score->channel_count), SCORE_CHANNEL_LIMIT);
}

const CarriedSettings *movie_settings_at(const Movie *movie, int32_t frame) {
	size_t passed = score_changes_by(movie->carried.items, movie->carried.count,
	                                 sizeof(CarriedSettings), frame);
	return &movie->carried.items[passed > 0 ? passed - 1 : 0];
}

void movie_list_markers(Movie *movie) {
	name_index_free(&movie->marker_names);
	for (size_t i = 0; i < movie->markers.count; i++)
		name_index_set(&movie->marker_names, i + 1, buffer_bytes(&movie->markers.items[i].name));
}

int32_t movie_find_marker(Movie *movie, Bytes name) {
	for (size_t number = 0; (number = name_index_next(&movie->marker_names, name, number)) != 0;) {
		const Marker *marker = &movie->markers.items[number - 1];
		if (bytes_equal_ignoring_case(buffer_bytes(&marker->name), name))
			return marker->frame;
	}
	return 0;
}

static int32_t markers_up_to(const Movie *movie, int32_t frame) {
	return (int32_t)score_changes_by(movie->markers.items, movie->markers.count, sizeof(Marker),
	                                 frame);
}

const Marker *movie_marker_at(const Movie *movie, int32_t frame) {
	int32_t count = markers_up_to(movie, frame);
	const Marker *last = count > 0 ? &movie->markers.items[count - 1] : NULL;
	return last && last->frame == frame ? last : NULL;
}

int32_t movie_marker_near(const Movie *movie, int32_t frame, int32_t offset) {
	int32_t count = (int32_t)movie->markers.count;
	if (count == 0)
		return 1;
	int32_t index = markers_up_to(movie, frame) - 1 + int_clamp(offset, -count, count);
	return movie->markers.items[int_clamp(index, 0, count - 1)].frame;
}
