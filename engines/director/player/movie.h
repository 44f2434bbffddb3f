/* One movie file in play: its score, markers and casts. The casts hold state, and so does a
 * score that has been recorded into. */
#ifndef DIRECTOR_PLAYER_MOVIE_H
#define DIRECTOR_PLAYER_MOVIE_H

#include "engines/director/cast/cast_set.h"
#include "engines/director/format/members/bitmap.h"

typedef struct {
	int32_t frame;
	Buffer name; /* In the player's encoding. */
} Marker;

/* The tempo and palette that hold from a frame on, wherever the playhead came from. */
typedef struct {
	int32_t frame;
	int32_t rate;
	MemberRef palette;
} CarriedSettings;

typedef struct {
	char *path, *folder;
	Container *container;
	Blob *written;          /* See cast_file.h. */
	ResourceFork resources; /* Those of its own file on the Macintosh. */
	MovieConfig config;
	FileInfo info;
	ScoreRecord score;
	bool score_recorded; /* Lingo has changed the score or the markers. */
	size_t score_weight; /* Of a recorded score; see budget_weigh. */
	ARRAY(Marker) markers;
	NameIndex marker_names;
	ARRAY(CarriedSettings) carried;
	TileRecord tiles[MOVIE_TILE_COUNT];
	CastSet casts;
	bool borrows_casts;
} Movie;

/* `previous` is the movie that this one replaces, or NULL. The message names the file. */
Movie *movie_open(CastEnvironment *environment, const char *path, Movie *previous, Error *error);
/* For a saved state: the file as it was, with none of its casts in other files. */
Movie *movie_reopen(CastEnvironment *environment, const char *path, Blob *written, Error *error);
/* A movie with an empty score that shows the members of `owner`, and must not outlive it. */
Movie *movie_new_within(const Movie *owner) __attribute__((returns_nonnull));
/* Accepts NULL. */
void movie_free(Movie *movie);

/* At least 1: a movie with no score has one empty frame. */
int32_t movie_frame_count(const Movie *movie);
int32_t movie_channel_count(const Movie *movie);
/* Call this when the score has changed. */
void movie_list_carried_settings(Movie *movie);
/* Call this when markers have come or gone. */
void movie_list_markers(Movie *movie);
const CarriedSettings *movie_settings_at(const Movie *movie, int32_t frame);
/* The frame of the marker with this name, in any case, or 0. */
int32_t movie_find_marker(Movie *movie, Bytes name);
/* The marker on just this frame, or NULL. */
const Marker *movie_marker_at(const Movie *movie, int32_t frame);
/* `marker(offset)`: counts from the last marker at or before `frame`, and stops at either end. */
int32_t movie_marker_near(const Movie *movie, int32_t frame, int32_t offset);

static inline uint64_t movie_now(const Movie *movie) {
	return movie->casts.environment->vm->now_ns;
}

static inline Member *movie_member(const Movie *movie, MemberRef ref) {
	return cast_set_member(&movie->casts, ref);
}

#endif
