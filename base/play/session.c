#include "base/play/session.h"

#include <stdlib.h>

#include "backends/files/disk.h"
#include "backends/fonts/fonts.h"
#include "backends/video/codecs.h"
#include "base/play/output/profile_output.h"
#include "base/terminal.h"
#include "common/disc.h"
#include "common/encoding.h"

static uint64_t smaller(uint64_t a, uint64_t b) {
	return a < b ? a : b;
}

static const Take *current_take(const Session *session) {
	return &session->script.takes.items[session->take];
}

void session_fail(Session *session, const Error *error) {
	command_fail(error);
	session->failed = true;
	session->failure = *error;
	if (session->ending == STILL_PLAYING)
		session->ending = ENDED_BY_FAILURE;
}

static bool game_has_stopped(const Session *session) {
	return session->ending == ENDED_BY_GAME || session->ending == ENDED_AT_LAST_FRAME;
}

/* Where the run is, as a recording ends a take. */
static Limit present_place(const Session *session) {
	GameStatus status = timeline_status(&session->timeline);
	/* A game that stopped has to get past this time to stop again. */
	return (Limit){ session->timeline.at_step ? status.steps : NO_LIMIT,
		            status.time_us + game_has_stopped(session) };
}

static void plan_take(Session *session) {
	const InputQueue *input = &current_take(session)->script.input;
	for (size_t i = 0; i < input->events.count; i++)
		timeline_plan(&session->timeline, &input->events.items[i]);
}

/* A screenshot is taken once, however often its time comes. */
static void skip_past_screenshots(Session *session) {
	const InputScript *script = &current_take(session)->script;
	while (session->next_screenshot < script->screenshots.count &&
	       script->screenshots.items[session->next_screenshot].time_us <
	           timeline_status(&session->timeline).time_us)
		session->next_screenshot++;
}

void session_note_jump(Session *session) {
	saves_went_back(&session->saves);
	skip_past_screenshots(session);
	session->outputs.sound_checksum = 0;
	session->ending = STILL_PLAYING;
	session->jumps++;
}

/* Without a window, only the input script can answer a dialog, up to its last key or click. */
static OptionalNumber dialogs_until(const Session *session) {
	const PlaySettings *settings = session->settings;
	if (settings->replay_path)
		return session->script.setup.dialogs_until_us;
	if (settings->setup.dialogs_until_us.given)
		return settings->setup.dialogs_until_us;
	OptionalNumber until = { true, settings->headless ? 0 : MOVIE_TIME_LIMIT_US };
	const InputQueue *input = &current_take(session)->script.input;
	for (size_t i = 0; settings->headless && i < input->events.count; i++) {
		InputKind kind = input->events.items[i].kind;
		if (kind == INPUT_KEY_DOWN || kind == INPUT_MOUSE_UP)
			until.value = input->events.items[i].time_us;
	}
	return until;
}

/* A new recording promises today's behaviour, whatever it is made from. */
static void fit_to_run(const Session *session, Setup *setup) {
	const PlaySettings *settings = session->settings;
	setup->dialogs_until_us = dialogs_until(session);
	setup->revision =
	    settings->replay_path && !settings->record_path ? session->script.revision : 0;
}

static bool load(Session *session, Bytes file, Error *error) {
	Setup setup;
	State state;
	if (!state_file_read(&session->source, file, &setup, &state, NULL, error))
		return false;
	fit_to_run(session, &setup);
	Limit left = session->recorder ? present_place(session) : (Limit){ 0 };
	bool loaded = timeline_load(&session->timeline, &setup, &state, error);
	snapshot_free(&state.snapshot);
	if (!loaded)
		return false;
	if (session->recorder) {
		recorder_end_take(session->recorder, left.time_us, left.steps);
		recorder_add_state(session->recorder, file);
	}
	plan_take(session);
	session_note_jump(session);
	return true;
}

bool session_load_state(Session *session, const char *path, Error *error) {
	Blob *file = disk_read(path, error);
	bool loaded =
	    file && (load(session, blob_bytes(file), error) || error_prefix(error, "%s", path));
	blob_release(file);
	return loaded;
}

static bool load_take(Session *session, Error *error) {
	return load(session, blob_bytes(current_take(session)->state), error) ||
	       error_prefix(error, "%s", session->replay.path);
}

/* As a file that is to be written at `path`; NULL on failure. */
static Blob *encode_state(Session *session, const char *path, Error *error) {
	State state = timeline_capture(&session->timeline);
	GameView view = timeline_view(&session->timeline);
	Blob *file = state_file_write(&session->source, &session->timeline.setup, &state, &view, error);
	snapshot_free(&state.snapshot);
	if (!file)
		error_prefix(error, "%s", path);
	return file;
}

bool session_save_state(Session *session, const char *path, Error *error) {
	Blob *file = encode_state(session, path, error);
	bool saved = file && disk_write(path, blob_bytes(file), error);
	blob_release(file);
	return saved;
}

char *session_slot_path(const Session *session, const char *slot) {
	return memory_format("%s/%s.state", session->saves.own_path, slot);
}

bool session_save_slot(Session *session, const char *slot, Error *error) {
	char *path = session_slot_path(session, slot);
	bool saved = disk_make_folders(session->saves.own_path, error) &&
	             session_save_state(session, path, error);
	free(path);
	return saved;
}

static bool start_afresh(Session *session, Error *error) {
	const PlaySettings *settings = session->settings;
	Setup setup = settings->replay_path ? session->script.setup : settings->setup;
	fit_to_run(session, &setup);
	setup_complete(&setup, settings->headless || settings->replay_path);
	if (!timeline_start(&session->timeline, &setup, error))
		return game_location_explain(&session->source.location, error);
	plan_take(session);
	return true;
}

static bool resume(Session *session, Error *error) {
	char *path = session_slot_path(session, AUTOMATIC_SLOT);
	bool exists = disk_exists(path);
	if (!exists)
		terminal_complain("there is no state to resume, so %s starts afresh", session->source.name);
	bool started = exists ? session_load_state(session, path, error) : start_afresh(session, error);
	free(path);
	return started;
}

static bool start_game(Session *session, Error *error) {
	const PlaySettings *settings = session->settings;
	if (settings->replay_path && current_take(session)->state)
		return load_take(session, error);
	if (settings->load_state_path)
		return session_load_state(session, settings->load_state_path, error);
	return settings->resume ? resume(session, error) : start_afresh(session, error);
}

static bool read_script(Session *session, Error *error) {
	const PlaySettings *settings = session->settings;
	if (settings->input_path)
		return recording_read(&session->script, settings->input_path, error);
	if (!settings->replay_path)
		return recording_parse(&session->script, "", (Bytes){ 0 }, error);
	return recording_read(&session->script, settings->replay_path, error);
}

void session_add_command(Session *session, const char *line) {
	InputEvent event = { session->timeline.input_from_us, INPUT_COMMAND,
		                 .command = encoding_to_utf8(ENCODING_UTF8, bytes_of_text(line)) };
	ARRAY_PUSH(session->commands, event.command);
	if (*event.command)
		timeline_plan(&session->timeline, &event);
}

static void open_saves(Session *session) {
	const PlaySettings *settings = session->settings;
	char *usual = game_source_save_folder(&session->source);
	saves_init(&session->saves, settings->save_path ? settings->save_path : usual,
	           &session->log.console);
	free(usual);
	if (settings->replay_path)
		saves_replay(&session->saves, &session->script.saves.files);
}

static bool open_source(Session *session, const Engine *engine, const char *path, Error *error) {
	const PlaySettings *settings = session->settings;
	TextList paths = { 0 };
	ARRAY_PUSH(paths, path);
	for (size_t i = 0; i < settings->later_discs.count; i++)
		ARRAY_PUSH(paths, settings->later_discs.items[i]);
	/* A recording knows which side of a hybrid disc it was made on. */
	Setup setup = settings->replay_path ? session->script.setup : settings->setup;
	setup.start_file = settings->setup.start_file;
	bool opened = game_source_open_discs(&session->source, engine, &paths, &setup, error);
	free(paths.items);
	return opened;
}

/* Whether every disc that the input puts into the drive was given. */
static bool check_discs(const Session *session, Error *error) {
	size_t count = file_system_disc_count(session->source.location.files);
	for (size_t take = 0; take < session->script.takes.count; take++) {
		const InputQueue *input = &session->script.takes.items[take].script.input;
		for (size_t i = 0; i < input->events.count; i++) {
			const InputEvent *event = &input->events.items[i];
			if (event->kind == INPUT_DISC && event->disc >= count)
				return error_set(error,
				                 "the input asks for disc %u; name all the game's discs, in order",
				                 event->disc + 1);
		}
	}
	return true;
}

bool session_open(Session *session, const Engine *engine, const char *game_path,
                  const PlaySettings *settings, FILE *output, Error *error) {
	*session = (Session){ .settings = settings };
	run_log_init(&session->log, output);
	outputs_init(&session->outputs, settings, &session->timeline);
	session->timeline = (Timeline){ &session->source, &session->host,
		                            .history_budget = settings->headless ? 0 : HISTORY_BUDGET };
	if (!read_script(session, error) || !open_source(session, engine, game_path, error) ||
	    !check_discs(session, error))
		return false;
	if (settings->replay_path && !replay_begin(&session->replay, settings->replay_path,
	                                           &session->script, &session->timeline, error))
		return false;
	open_saves(session);
	session->host = (Host){ .files = session->source.location.files,
		                    .console = &session->log.console,
		                    .fonts = fonts_create(&session->log.console),
		                    .audio = outputs_audio(&session->outputs),
		                    .saves = &session->saves.folder,
		                    .codecs = codecs_create(&session->log.console) };
	if (settings->profile_path) {
		session->profiler = profiler_new();
		session->host.probe = profiler_probe(session->profiler);
	}
	fonts_use_game(session->host.fonts, session->host.files);
	if (!start_game(session, error))
		return false;
	for (size_t i = 0; i < settings->commands.count; i++)
		session_add_command(session, settings->commands.items[i]);
	return true;
}

bool session_begin(Session *session, Error *error) {
	const char *path = session->settings->record_path;
	if ((session->profiler && !disk_check_writable(session->settings->profile_path, error)) ||
	    !outputs_open(&session->outputs, error))
		return false;
	if (!path)
		return true;
	Blob *state = session->jumps > 0 ? encode_state(session, path, error) : NULL;
	if (session->jumps == 0 || state)
		session->recorder = recorder_open(path, &session->source, &session->timeline.setup,
		                                  &session->saves.seen, error);
	if (session->recorder && state)
		recorder_add_state(session->recorder, blob_bytes(state));
	blob_release(state);
	return session->recorder != NULL;
}

static bool has_given_limit(const PlaySettings *settings) {
	return settings->steps.given || settings->time_us.given;
}

bool session_has_limit(const Session *session) {
	return has_given_limit(session->settings) || session->replay.recording;
}

static Limit given_limit(const PlaySettings *settings) {
	return (Limit){ option_or(settings->steps, NO_LIMIT),
		            option_or(settings->time_us, MOVIE_TIME_LIMIT_US) };
}

static bool is_last_take(const Session *session) {
	return session->take + 1 == session->script.takes.count;
}

/* A limit that the user gave may lie beyond the recording's end. */
static Limit take_limit(const Session *session) {
	if (!session->replay.recording || (is_last_take(session) && has_given_limit(session->settings)))
		return (Limit){ NO_LIMIT, NO_LIMIT };
	return current_take(session)->end;
}

/* Several steps may end at one time, so a time is reached only when the game has no more. */
static bool has_reached(const Session *session, Limit limit) {
	GameStatus status = timeline_status(&session->timeline);
	if (session->timeline.is_held)
		return false;
	return status.steps >= limit.steps || status.time_us > limit.time_us ||
	       (status.time_us == limit.time_us && !session->timeline.at_step &&
	        session->timeline.input_from_us > limit.time_us);
}

static void end_take(Session *session) {
	replay_check_end(&session->replay, current_take(session));
	if (is_last_take(session)) {
		if (session->ending == STILL_PLAYING)
			session->ending = ENDED_AT_LIMIT;
		return;
	}
	session->take++;
	session->next_screenshot = 0;
	Error error;
	if (!load_take(session, &error))
		session_fail(session, &error);
}

static const ScreenshotCue *next_screenshot(const Session *session) {
	const InputScript *script = &current_take(session)->script;
	size_t next = session->next_screenshot;
	return next < script->screenshots.count ? &script->screenshots.items[next] : NULL;
}

static void take_screenshots(Session *session) {
	const ScreenshotCue *cue;
	while ((cue = next_screenshot(session)) &&
	       has_reached(session, (Limit){ NO_LIMIT, cue->time_us })) {
		Error error;
		session->next_screenshot++;
		if (!outputs_write_screenshot(&session->outputs, cue->path, &error))
			session_fail(session, &error);
	}
}

static void record_input(Session *session, size_t taken) {
	const InputQueue *input = &session->timeline.input;
	for (size_t i = input->next - taken; i < input->next; i++)
		recorder_add_event(session->recorder, &input->events.items[i]);
	for (const char *font; (font = fonts_found(session->host.fonts, session->fonts_recorded));
	     session->fonts_recorded++)
		recorder_add_font(session->recorder, font);
}

static void end_step(Session *session) {
	Error error;
	if (!outputs_add_step(&session->outputs, &error))
		session_fail(session, &error);
	if (!session->recorder && !session->replay.recording)
		return;
	StepCheck check = outputs_check(&session->outputs);
	if (session->recorder)
		recorder_add_check(session->recorder, &check);
	if (session->replay.recording)
		replay_check_step(&session->replay, current_take(session), &check);
}

/* Someone at a window may never see the terminal. Once is enough, as a game may save all the time.
 */
static void show_failure(Session *session, const Error *failure, bool *is_shown) {
	if (!failure || *is_shown)
		return;
	char *text = memory_format("Warning: %s", failure->message);
	run_log_keep_alert(&session->log, text);
	free(text);
	*is_shown = true;
}

static void run_game(Session *session, uint64_t until_us) {
	const ScreenshotCue *cue = next_screenshot(session);
	until_us =
	    smaller(smaller(until_us, cue ? cue->time_us : NO_LIMIT),
	            smaller(given_limit(session->settings).time_us, take_limit(session).time_us));
	uint64_t steps_before = timeline_status(&session->timeline).steps;
	size_t taken;
	RunResult result = timeline_run(&session->timeline, until_us, &taken);
	if (result == RUN_QUIT || result == RUN_END)
		session->ending = result == RUN_QUIT ? ENDED_BY_GAME : ENDED_AT_LAST_FRAME;
	if (session->recorder)
		record_input(session, taken);
	if (timeline_status(&session->timeline).steps > steps_before)
		end_step(session);
	take_screenshots(session);
	show_failure(session, session->saves.failed ? &session->saves.failure : NULL,
	             &session->showed_saves_failure);
	show_failure(session, recorder_failure(session->recorder), &session->showed_recorder_failure);
}

/* Whether the run goes on from where it is. */
static bool check_limits(Session *session) {
	uint64_t jumps = session->jumps;
	if (session->ending == STILL_PLAYING && has_reached(session, given_limit(session->settings)))
		session->ending = ENDED_AT_LIMIT;
	else if (session->replay.recording &&
	         (game_has_stopped(session) || has_reached(session, take_limit(session))))
		end_take(session);
	return session->ending == STILL_PLAYING && session->jumps == jumps;
}

bool session_advance(Session *session, uint64_t until_us) {
	if (session->ending != STILL_PLAYING || !check_limits(session))
		return false;
	run_game(session, until_us);
	return check_limits(session) && !has_reached(session, (Limit){ NO_LIMIT, until_us });
}

void session_set_muted(Session *session, bool muted) {
	session->log.muted = session->saves.muted = session->outputs.muted = muted;
	if (session->profiler)
		profiler_set_paused(session->profiler, muted);
}

void session_rewind(Session *session, uint64_t step) {
	Error error;
	session_set_muted(session, true);
	bool rewound = timeline_rewind(&session->timeline, step, &error);
	session_set_muted(session, false);
	if (!rewound) {
		error_prefix(&error, "cannot rewind");
		session_fail(session, &error);
		return;
	}
	if (session->recorder)
		recorder_rewind(session->recorder, timeline_status(&session->timeline).steps);
	session_note_jump(session);
}

/* A game that has stopped would only stop again, and runs that nobody watches leave the player's
 * place alone unless they came from it. */
static bool keeps_place(const Session *session) {
	const PlaySettings *settings = session->settings;
	if (session->ending == ENDED_AT_LIMIT)
		return settings->resume;
	return session->ending == ENDED_BY_USER && !settings->replay_path &&
	       (settings->resume || !(settings->headless || session->is_experiment));
}

const char *session_ending_name(Ending ending) {
	return ending == ENDED_AT_LIMIT ? "limit" : ending == ENDED_AT_LAST_FRAME ? "end" : "quit";
}

bool session_finish(Session *session) {
	const PlaySettings *settings = session->settings;
	Outputs *outputs = &session->outputs;
	Error error;
	if (session->recorder) {
		Limit end = present_place(session);
		recorder_end_take(session->recorder, end.time_us, end.steps);
	}
	if (!recorder_close(session->recorder, &error))
		session_fail(session, &error);
	session->recorder = NULL;
	if (keeps_place(session) && !session_save_slot(session, AUTOMATIC_SLOT, &error))
		session_fail(session, &error);
	if (settings->save_state_path &&
	    !session_save_state(session, settings->save_state_path, &error))
		session_fail(session, &error);
	if (settings->screenshot_path &&
	    !outputs_write_screenshot(outputs, settings->screenshot_path, &error))
		session_fail(session, &error);
	if (settings->report_path &&
	    !outputs_write_report(outputs, &session->log, session_ending_name(session->ending), &error))
		session_fail(session, &error);
	if (session->profiler && !profile_write(session->profiler, settings->profile_path, &error))
		session_fail(session, &error);
	if (!outputs_close(outputs, &error))
		session_fail(session, &error);
	if (next_screenshot(session))
		terminal_complain("warning: the run ended before the screenshot %s",
		                  next_screenshot(session)->path);
	if (session->saves.failed && !session->failed)
		error_set(&session->failure, "%s: a file that the game wrote could not be saved",
		          session->saves.path);
	return !session->failed && !session->saves.failed && !replay_failed(&session->replay);
}

void session_close(Session *session) {
	Error unused; /* Whatever is still open here belongs to a run that failed to begin. */
	recorder_close(session->recorder, &unused);
	outputs_close(&session->outputs, &unused);
	timeline_free(&session->timeline);
	profiler_free(session->profiler);
	fonts_destroy(session->host.fonts);
	codecs_destroy(session->host.codecs);
	for (size_t i = 0; i < session->commands.count; i++)
		free(session->commands.items[i]);
	free(session->commands.items);
	saves_free(&session->saves);
	recording_free(&session->script);
	run_log_free(&session->log);
	game_source_close(&session->source);
}
