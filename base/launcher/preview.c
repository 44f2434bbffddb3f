#include "base/launcher/preview.h"

#include <inttypes.h>
#include <time.h>

#include "backends/files/disk.h"
#include "base/check/thumbnail.h"
#include "base/library/activity.h"
#include "common/checksum.h"
#include "common/png.h"

enum { RUN_US = 20000000, LOOK_PERIOD_US = 500000, PROCESSOR_SECONDS = 2 };

static void add_traits(const Launch *launch, GameFacts *facts) {
	const Setup *setup = &launch->settings.setup;
	char *inner = path_join(launch->path, setup->start_file.text);
	FoundGames games = { 0 };
	Error unused; /* The card then goes without. */
	game_search(&(GameSearch){ 0 }, setup->start_file.text[0] ? inner : launch->path, &games,
	            &unused);
	if (games.count > 0) {
		facts->version = games.items[0].version;
		option_platform(games.items[0].platform, &facts->platform, &unused);
	}
	facts->version = setup->version ? setup->version : facts->version;
	facts->platform = setup->platform ? setup->platform : facts->platform;
	found_games_free(&games);
	free(inner);
}

GameFacts preview_facts(const Choice *game, const char *config_path) {
	const PlaySettings settings = choice_settings(game, config_path);
	Launch launch;
	Activity activity = { 0 };
	Error unused; /* Playing it tells the cause. */
	GameFacts facts = { .opens = launch_prepare(&launch, game->target, &settings, &unused) &&
		                         activity_read(&launch, &activity, &unused) };
	facts.can_resume = activity.state_path != NULL;
	if (facts.opens)
		add_traits(&launch, &facts);
	activity_free(&activity);
	launch_close(&launch);
	return facts;
}

static void consider_file(Thumbnail *thumbnail, const char *path) {
	Error unused; /* The picture is made anew. */
	Blob *file = disk_read(path, &unused);
	Surface picture = { 0 };
	if (file && png_to_surface(blob_bytes(file), &picture, &unused))
		thumbnail_consider(thumbnail, &picture, NULL, PREVIEW_SIDE);
	surface_free(&picture);
	blob_release(file);
}

static void consider_run(Thumbnail *thumbnail, Session *session) {
	clock_t deadline = clock() + PROCESSOR_SECONDS * CLOCKS_PER_SEC;
	session_set_muted(session, true);
	do {
		uint64_t until_us = timeline_status(&session->timeline).time_us + LOOK_PERIOD_US;
		while (session_advance(session, until_us))
			continue;
		GameView view = timeline_view(&session->timeline);
		thumbnail_consider(thumbnail, view.stage, view.palette, PREVIEW_SIDE);
	} while (session->ending == STILL_PLAYING && clock() < deadline);
}

/* Several games may start from one file, each at a movie of its own. */
static char *kept_path(const Launch *launch, const Activity *activity) {
	char *cache = disk_user_folder(USER_CACHE);
	uint32_t movie = checksum_add(0, bytes_of_text(launch->settings.setup.start.movie.text));
	char *path = memory_format("%s/thumbnails/%016" PRIx64 "-%08" PRIx32 ".png", cache,
	                           activity->fingerprint, movie);
	free(cache);
	return path;
}

/* With `state_path` it only looks at that state. */
static void consider_game(Thumbnail *thumbnail, const Launch *launch, const char *state_path) {
	PlaySettings settings = launch->settings;
	settings.headless = true;
	settings.load_state_path = state_path;
	settings.time_us = (OptionalNumber){ true, state_path ? 0 : RUN_US };
	settings.save_path = NO_SAVE_FOLDER;
	Session session;
	Error unused; /* Playing it tells the cause. */
	if (session_open(&session, &director_engine, launch->path, &settings, stdout, &unused))
		consider_run(thumbnail, &session);
	session_close(&session);
}

static void make_and_keep(Thumbnail *thumbnail, const Launch *launch, const char *path) {
	consider_game(thumbnail, launch, NULL);
	Error unused; /* A picture that cannot be kept is made again. */
	Buffer file = { 0 };
	if (thumbnail->detail > 0 && png_from_surface(&thumbnail->picture, NULL, &file, &unused))
		disk_write_in_new_folders(path, buffer_bytes(&file), &unused);
	buffer_free(&file);
}

static Surface find_picture(const Launch *launch, const Activity *activity) {
	Thumbnail thumbnail = { 0 };
	if (activity->picture_path)
		consider_file(&thumbnail, activity->picture_path);
	if (thumbnail.detail == 0 && activity->state_path)
		consider_game(&thumbnail, launch, activity->state_path);
	if (thumbnail.detail > THUMBNAIL_BLANK_DETAIL)
		return thumbnail.picture;
	surface_free(&thumbnail.picture);
	thumbnail = (Thumbnail){ 0 };
	char *path = kept_path(launch, activity);
	consider_file(&thumbnail, path);
	if (thumbnail.detail == 0)
		make_and_keep(&thumbnail, launch, path);
	free(path);
	return thumbnail.picture;
}

Surface preview_picture(const Choice *game, const char *config_path) {
	const PlaySettings settings = choice_settings(game, config_path);
	Launch launch;
	Activity activity = { 0 };
	Error unused;
	Surface picture = { 0 };
	if (launch_prepare(&launch, game->target, &settings, &unused) &&
	    activity_read(&launch, &activity, &unused))
		picture = find_picture(&launch, &activity);
	activity_free(&activity);
	launch_close(&launch);
	return picture;
}
