/* Usage: restore_check [-i INPUT-SCRIPT] [-s SETTING=VALUE] [-r RARITY] [-d COUNT] [-t] GAME
 * SECONDS
 *
 * Fails unless the game plays the same straight through, with random deadlines and no room in the
 * member cache, and when it is restored at every step and at one in RARITY of those deadlines.
 * Settings are a recording's, such as color-depth=32. With -d it goes on to try so many damaged
 * snapshots. With -t it prints the straight run's transcript. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "backends/fonts/fonts.h"
#include "backends/video/codecs.h"
#include "base/play/game_source.h"
#include "base/play/output/run_log.h"
#include "base/play/recording/recording.h"
#include "engines/director/game.h"
#include "test/support/transcript.h"

typedef struct {
	const char *game, *input;
	Setup setup;
	uint64_t duration_us, rarity, damage_count;
	bool prints;
} Demand;

static bool read_option(Demand *request, int letter, char *text) {
	Error unused;
	char *value = letter == 's' ? strchr(text, '=') : NULL;
	if (value) {
		*value = '\0';
		return setup_read(&request->setup, text, value + 1, &unused);
	}
	if (letter == 'i')
		request->input = text;
	request->prints = request->prints || letter == 't';
	return letter == 'i' || letter == 't' ||
	       (letter == 'r' && parse_number(text, UINT32_MAX, &request->rarity) && request->rarity) ||
	       (letter == 'd' && parse_number(text, UINT32_MAX, &request->damage_count));
}

static bool read_request(Demand *request, int argc, char **argv) {
	enum { MICROSECOND_PLACES = 6 };
	*request = (Demand){ .rarity = 1 };
	for (int letter; (letter = getopt(argc, argv, "i:s:r:d:t")) != -1;) {
		if (!read_option(request, letter, optarg))
			return false;
	}
	setup_complete(&request->setup, true);
	request->game = argv[optind];
	return argc - optind == 2 && parse_decimal(argv[optind + 1], MICROSECOND_PLACES,
	                                           MOVIE_TIME_LIMIT_US, &request->duration_us);
}

static bool compare(const Trial *trial, const Transcript *straight, PlayStyle style,
                    const char *name, Error *error) {
	Transcript other;
	bool same = transcript_make(&other, trial, style, straight, error) &&
	            transcript_matches(straight, &other, error);
	if (same)
		printf("%s: %" PRIu64 " steps, %" PRIu64 " stops, %" PRIu64 " restores\n", name,
		       other.steps, other.stops, other.restores);
	transcript_free(&other);
	return same || error_prefix(error, "%s", name);
}

static Game *open_forgetful(const Host *host, const GameOptions *options, Error *error) {
	Game *game = director_engine.open(host, options, error);
	if (game)
		game->player->environment.members.limit = 0;
	return game;
}

static bool check(const Trial *trial, const Demand *request, Error *error) {
	uint32_t damage_count = (uint32_t)request->damage_count;
	Engine forgetful_engine = director_engine;
	forgetful_engine.open = open_forgetful;
	Trial forgetful = *trial;
	forgetful.engine = &forgetful_engine;
	Transcript straight;
	DamageTally tally = { 0 };
	bool well = transcript_make(&straight, trial, PLAY_STRAIGHT, NULL, error) &&
	            compare(&forgetful, &straight, PLAY_WITH_DEADLINES, "with deadlines", error) &&
	            compare(trial, &straight, PLAY_WITH_RESTORES, "with restores", error) &&
	            transcript_try_damage(trial, &straight, damage_count, &tally, error);
	if (well && request->prints)
		fputs(buffer_text(&straight.text), stdout);
	if (well && damage_count > 0)
		printf("damaged: %" PRIu32 " refused, %" PRIu32 " played\n", tally.refused, tally.played);
	transcript_free(&straight);
	return well;
}

int main(int argc, char **argv) {
	Demand request;
	if (!read_request(&request, argc, argv)) {
		fputs(
		    "Usage: restore_check [-i INPUT-SCRIPT] [-s SETTING=VALUE] [-r RARITY] [-d COUNT] [-t] "
		    "GAME SECONDS\n",
		    stderr);
		return STATUS_USAGE;
	}
	GameSource source;
	Recording script = { 0 };
	Error error;
	bool well = game_source_open(&source, &director_engine, request.game, &request.setup, &error) &&
	            (request.input ? recording_read(&script, request.input, &error)
	                           : recording_parse(&script, "", (Bytes){ 0 }, &error));
	if (well) {
		RunLog log;
		run_log_init(&log, stdout);
		const Trial trial = { .engine = source.engine,
			                  .files = source.location.files,
			                  .fonts = fonts_create(&log.console),
			                  .codecs = codecs_create(&log.console),
			                  .options = game_source_options(&source, &request.setup),
			                  .input = script.takes.items[0].script.input,
			                  .duration_us = request.duration_us,
			                  .rarity = (uint32_t)request.rarity,
			                  .seed = (uint32_t)request.setup.seed.value };
		well = check(&trial, &request, &error);
		fonts_destroy(trial.fonts);
		codecs_destroy(trial.codecs);
		run_log_free(&log);
	}
	recording_free(&script);
	game_source_close(&source);
	return well ? STATUS_DONE : (int)command_fail(&error);
}
