#include "base/check/trial.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/check/thumbnail.h"
#include "base/library/known_games.h"
#include "base/play/session.h"
#include "common/json_text.h"
#include "common/random.h"
#include "engines/director/tools.h"

enum { ACTION_PERIOD_US = 400000, HOLD_US = 100000, ERROR_LIMIT = 50, THUMBNAIL_SIDE = 160 };
/* Of so many actions, on average, two are keys and one is a click anywhere. */
enum { ACTION_KINDS = 8, KEY_ACTIONS = 2 };

typedef struct {
	Session session;
	uint64_t random;
	Thumbnail thumbnail;
} Trial;

json_t *trial_result_new(const FoundGame *game) {
	json_t *result =
	    json_pack("{s:o, s:o, s:o, s:i, s:s}", "path", json_of_text(game->path), "title",
	              json_of_text(game->title), "start", json_of_text(game->start), "director_version",
	              (int)game->version, "platform", game->platform);
	if (game->start_file)
		json_object_set_new(result, "start_file", json_of_text(game->start_file));
	return result;
}

static void send_result(json_t *result, const char *phase, int out) {
	if (phase)
		json_object_set_new(result, "phase", json_string(phase));
	else
		json_object_del(result, "phase");
	char *line = json_dumps(result, JSON_COMPACT);
	dprintf(out, "%s\n", line);
	free(line);
}

static uint32_t random_below(Trial *trial, size_t limit) {
	return (uint32_t)((uint64_t)random_next(&trial->random) * limit >> 32);
}

static void plan_press(Trial *trial, InputEvent press, InputKind release) {
	Timeline *timeline = &trial->session.timeline;
	press.time_us = timeline->input_from_us;
	if (press.kind == INPUT_MOUSE_DOWN)
		timeline_plan(timeline,
		              &(InputEvent){ press.time_us, INPUT_MOUSE_MOVE, .position = press.position });
	timeline_plan(timeline, &press);
	press.kind = release;
	press.time_us += HOLD_US;
	press.character = 0;
	timeline_plan(timeline, &press);
}

/* Escape and the modifiers are left out, as they end many games. */
static void press_key(Trial *trial) {
	enum { LETTERS = 26 };
	static const Key keys[] = {
		KEY_SPACE, KEY_RETURN, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_A
	};
	InputEvent press = { .kind = INPUT_KEY_DOWN, .key = keys[random_below(trial, COUNT_OF(keys))] };
	uint32_t letter = random_below(trial, LETTERS);
	press.character = press.key == KEY_SPACE ? ' ' : press.key == KEY_A ? 'a' + letter : 0;
	press.key += press.key == KEY_A ? letter : 0;
	plan_press(trial, press, INPUT_KEY_UP);
}

static void click(Trial *trial, const Surface *stage, bool anywhere) {
	ClickTargets targets = { 0 };
	if (!anywhere)
		check_click_targets(trial->session.timeline.game, &targets);
	InputEvent press = { .kind = INPUT_MOUSE_DOWN };
	if (targets.count > 0) {
		press.position = targets.items[random_below(trial, targets.count)];
	} else {
		press.position.x = (int32_t)random_below(trial, (size_t)stage->width);
		press.position.y = (int32_t)random_below(trial, (size_t)stage->height);
	}
	free(targets.items);
	plan_press(trial, press, INPUT_MOUSE_UP);
}

static void play(Trial *trial) {
	Session *session = &trial->session;
	while (session->ending == STILL_PLAYING) {
		uint64_t until_us = timeline_status(&session->timeline).time_us + ACTION_PERIOD_US;
		while (session_advance(session, until_us))
			continue;
		GameView view = timeline_view(&session->timeline);
		thumbnail_consider(&trial->thumbnail, view.stage, view.palette, THUMBNAIL_SIDE);
		uint32_t action = random_below(trial, ACTION_KINDS);
		if (action < KEY_ACTIONS)
			press_key(trial);
		else
			click(trial, view.stage, action == KEY_ACTIONS);
	}
}

static void report_play(Trial *trial, json_t *result) {
	const Session *session = &trial->session;
	GameStatus status = timeline_status(&session->timeline);
	json_t *log = json_object();
	run_log_report(&session->log, log);
	missing_merge(json_object_get(result, "missing"), json_object_get(log, "unsupported"));
	json_t *errors = json_object_get(log, "errors");
	while (json_array_size(errors) > ERROR_LIMIT)
		json_array_remove(errors, json_array_size(errors) - 1);
	json_object_update_new(result, json_pack("{s:O, s:s, s:I, s:I, s:o, s:i, s:o*}", "errors",
	                                         errors, "ended", session_ending_name(session->ending),
	                                         "steps", (json_int_t)status.steps, "ms",
	                                         (json_int_t)(status.time_us / 1000), "movie",
	                                         json_of_text(status.movie), "frame", status.frame,
	                                         "thumbnail", thumbnail_json(&trial->thumbnail)));
	json_decref(log);
}

static Verdict judge(const json_t *result) {
	return result_count(result, "damage")    ? VERDICT_DAMAGED
	       : result_count(result, "errors")  ? VERDICT_ERRORS
	       : result_count(result, "missing") ? VERDICT_LACKING
	                                         : VERDICT_OK;
}

static void survey_and_play(Trial *trial, const char *path, json_t *result, int out) {
	Session *session = &trial->session;
	session->saves.muted = true;
	send_result(result, "reading", out);
	json_object_update_new(result,
	                       check_survey(&session->host, session->source.location.start, path));
	missing_merge(json_object_get(result, "missing"), NULL);
	send_result(result, "playing", out);
	play(trial);
	report_play(trial, result);
	result_set_verdict(result, judge(result), NULL);
}

void trial_run(const FoundGame *game, const TrialPlan *plan, int out) {
	PlaySettings settings = { .headless = true,
		                      .time_us = { true, plan->time_us },
		                      .setup.seed = { true, plan->seed },
		                      .save_path = NO_SAVE_FOLDER };
	Trial trial = { .random = plan->seed };
	json_t *result = trial_result_new(game);
	send_result(result, "opening", out);
	Error error;
	const Entry *entry;
	bool opened = (!game->start_file ||
	               option_setup_text(game->start_file, &settings.setup.start_file, &error)) &&
	              known_games_recognise(plan->entries, game->path, &settings, &entry, &error);
	if (opened) {
		opened =
		    session_open(&trial.session, &director_engine, game->path, &settings, stdout, &error);
		if (opened)
			survey_and_play(&trial, game->path, result, out);
		session_close(&trial.session);
	}
	if (!opened)
		result_set_verdict(result, VERDICT_UNREADABLE, error.message);
	send_result(result, NULL, out);
	surface_free(&trial.thumbnail.picture);
	json_decref(result);
}
