#include "base/play/loop.h"

#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "base/play/panel.h"
#include "base/play/shortcuts.h"

enum {
	TURN_US = 5000, /* The most that input waits, and that a frame shows late. */
	STILL_TURN_US = 20000,
	/* Waking is nearly all that a still picture costs, so after this long with no input and nothing
	 * new to show, turns get longer. */
	QUIET_AFTER_US = 500000,
	QUIET_TURN_US = 40000,
	DEBT_LIMIT_US = 100000,
	SLICE_US = 2000,
	NOTICE_US = 2000000,
	SPEED_FACTOR = 4,
	REWIND_FACTOR = 3,
};

static uint64_t read_clock(const Loop *loop) {
	return loop->backend->clock->now_us(loop->backend->clock);
}

static GameStatus game_status(const Loop *loop) {
	return timeline_status(&loop->session->timeline);
}

static void set_panel(Loop *loop, PanelPlace place, const char *text, const Surface *picture) {
	Surface panel = text ? panel_draw(loop->fonts, text, picture) : (Surface){ 0 };
	loop->backend->video->set_panel(loop->backend->video, place, text ? &panel : NULL);
	surface_free(&panel);
}

void loop_notify(Loop *loop, const Surface *picture, const char *format, ...) {
	Buffer text = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	set_panel(loop, PANEL_NOTICE, buffer_text(&text), picture);
	buffer_free(&text);
	loop->shows_notice = true;
	loop->notice_until_us = read_clock(loop) + NOTICE_US;
}

void loop_show_dialog(Loop *loop, Dialog dialog, const char *text) {
	loop->dialog = dialog;
	set_panel(loop, PANEL_DIALOG, text, NULL);
}

static bool is_stopped_by_driver(const Loop *loop) {
	return loop->driver && !loop->driver->is_playing;
}

static bool stands_still(const Loop *loop) {
	return is_stopped_by_driver(loop) || loop->paused || loop->rewind_key != KEY_NONE ||
	       loop->dialog != DIALOG_NONE || loop->session->ending != STILL_PLAYING;
}

void loop_take_over(Loop *loop) {
	Session *session = loop->session;
	HeldInput wanted = loop->held;
	/* Someone who only watches an input script leaves it its keys and its pointer. */
	if (session->settings->input_path && !loop->steered) {
		wanted = session->timeline.held;
		wanted.keys[KEY_LEFT_ALT] = loop->held.keys[KEY_LEFT_ALT];
	}
	loop->steered = false;
	if (!session->replay.recording)
		timeline_take_over(&session->timeline, &wanted);
	if (loop->has_chosen_disc)
		timeline_add_input(&session->timeline,
		                   (InputEvent){ .kind = INPUT_DISC, .disc = loop->chosen_disc });
	loop->has_chosen_disc = false;
}

uint32_t loop_disc(const Loop *loop) {
	return loop->has_chosen_disc ? loop->chosen_disc : game_status(loop).disc;
}

void loop_insert_disc(Loop *loop, uint32_t disc) {
	loop->chosen_disc = disc;
	loop->has_chosen_disc = stands_still(loop);
	loop->steered |= loop->has_chosen_disc;
	if (!loop->has_chosen_disc)
		timeline_add_input(&loop->session->timeline,
		                   (InputEvent){ .kind = INPUT_DISC, .disc = disc });
}

static void start_from_here(Loop *loop) {
	loop->target_us = game_status(loop).time_us;
	loop->jumps = loop->session->jumps;
}

void loop_step_forward(Loop *loop) {
	if (loop->steered)
		loop_take_over(loop);
	uint64_t steps = game_status(loop).steps;
	loop->session->outputs.speaker = NULL;
	while (session_advance(loop->session, NO_LIMIT) && game_status(loop).steps == steps)
		continue;
	start_from_here(loop);
}

bool loop_step_back(Loop *loop, uint64_t steps) {
	GameStatus before = game_status(loop);
	/* From within a step, the first end to go back to is that of the step before it. */
	bool is_within = !loop->session->timeline.at_step && loop->session->ending == STILL_PLAYING;
	steps -= is_within;
	session_rewind(loop->session, before.steps > steps ? before.steps - steps : 0);
	return game_status(loop).time_us < before.time_us;
}

/* Returns whether the event closed the dialog. */
static bool answer_dialog(Loop *loop, const ControlEvent *event) {
	Key key = event->input.kind == INPUT_KEY_DOWN && !event->repeats ? event->input.key : KEY_NONE;
	if (event->input.kind != INPUT_MOUSE_DOWN && key != KEY_RETURN && key != KEY_PAD_ENTER &&
	    key != KEY_ESCAPE && key != KEY_SPACE)
		return false;
	if (loop->dialog == DIALOG_ALERT)
		run_log_dismiss_alert(&loop->session->log);
	loop_show_dialog(loop, DIALOG_NONE, NULL);
	return true;
}

/* The press went to a shortcut or a dialog, so what follows from it must not reach the game. */
static bool follows_taken_press(const Loop *loop, const ControlEvent *event) {
	const InputEvent *input = &event->input;
	if (input->kind == INPUT_MOUSE_UP)
		return !loop->held.buttons[input->button];
	return (input->kind == INPUT_KEY_UP || event->repeats) && !loop->held.keys[input->key];
}

static void pass_to_game(Loop *loop, const InputEvent *input) {
	held_input_apply(&loop->held, input);
	bool is_alt = input->key == KEY_LEFT_ALT || input->key == KEY_RIGHT_ALT;
	if (stands_still(loop))
		loop->steered |= input->kind != INPUT_MOUSE_MOVE && !is_alt;
	else if (!loop->session->replay.recording)
		timeline_add_input(&loop->session->timeline, *input);
}

static void take_request(Loop *loop, const ControlEvent *event) {
	if (event->kind == CONTROL_CLOSE) {
		loop->closing = true;
		loop->departure = DEPARTURE_WINDOW_CLOSED;
	} else if (event->kind != CONTROL_WHEEL && loop->can_leave && !loop->closing) {
		loop->closing = true;
		loop->departure = DEPARTURE_FOR_LAUNCHER;
		if (event->kind == CONTROL_DROP)
			loop->dropped = path_list_take(event->dropped);
	}
}

static void take_event(Loop *loop, const ControlEvent *event) {
	bool stood_still = stands_still(loop);
	loop->stirred_us = loop->clock_us;
	if (event->kind != CONTROL_INPUT)
		take_request(loop, event);
	else if (is_stopped_by_driver(loop) && !loop->dialog && event->input.kind == INPUT_MOUSE_DOWN)
		loop->driver->click(loop->driver, event->input.position);
	else if (!shortcuts_take(loop, event) && !(loop->dialog && answer_dialog(loop, event)) &&
	         !follows_taken_press(loop, event))
		pass_to_game(loop, &event->input);
	if (stood_still && !stands_still(loop))
		loop_take_over(loop);
}

static void rewind_for(Loop *loop, uint64_t elapsed_us) {
	uint64_t period_us = game_status(loop).step_period_us + 1;
	loop->owed_us += elapsed_us * REWIND_FACTOR;
	if (loop->owed_us < period_us)
		return;
	bool moved = loop_step_back(loop, loop->owed_us / period_us);
	loop->owed_us %= period_us;
	loop_notify(loop, NULL, moved ? "Rewinding: %.1f s" : "No earlier than %.1f s",
	            (double)game_status(loop).time_us / 1e6);
}

static void advance(Loop *loop, uint64_t until_us) {
	while ((loop->driver ? loop->driver->advance(loop->driver, until_us)
	                     : session_advance(loop->session, until_us)) &&
	       !*loop->interrupted)
		continue;
}

/* A game that takes far longer than its own time still leaves the window its turns. */
static void advance_in_slices(Loop *loop) {
	uint64_t until_us = game_status(loop).time_us + SLICE_US;
	for (; until_us < loop->target_us; until_us = game_status(loop).time_us + SLICE_US) {
		advance(loop, until_us);
		if (stands_still(loop) || *loop->interrupted || game_status(loop).time_us < until_us ||
		    loop->jumps != loop->session->jumps)
			return;
		if (read_clock(loop) - loop->clock_us > DEBT_LIMIT_US) {
			start_from_here(loop);
			return;
		}
	}
	advance(loop, loop->target_us);
}

static void play_for(Loop *loop, uint64_t elapsed_us) {
	Session *session = loop->session;
	Speaker *speaker = loop->backend->speaker;
	if (loop->jumps != session->jumps)
		start_from_here(loop);
	loop->owed_us += elapsed_us;
	uint64_t paid_us = loop->owed_us < DEBT_LIMIT_US ? loop->owed_us : DEBT_LIMIT_US;
	/* A replay keeps to the clock by catching up; a player is better off with a pause. */
	loop->owed_us = session->replay.recording ? loop->owed_us - paid_us : 0;
	loop->target_us += loop->speed == SPEED_FAST   ? paid_us * SPEED_FACTOR
	                   : loop->speed == SPEED_SLOW ? paid_us / SPEED_FACTOR
	                                               : paid_us;
	if (speaker)
		speaker->volume = loop->muted ? 0 : loop->volume;
	session->outputs.speaker = speaker && loop->speed == SPEED_NORMAL ? &speaker->audio : NULL;
	if (loop->backend->video)
		advance_in_slices(loop);
	else
		advance(loop, loop->target_us);
}

static void pass_time(Loop *loop) {
	uint64_t now_us = read_clock(loop), elapsed_us = now_us - loop->clock_us;
	loop->clock_us = now_us;
	if (loop->rewind_key != KEY_NONE)
		rewind_for(loop, elapsed_us < DEBT_LIMIT_US ? elapsed_us : DEBT_LIMIT_US);
	else if (stands_still(loop))
		loop->owed_us = 0;
	else
		play_for(loop, elapsed_us);
}

static void update_panels(Loop *loop) {
	const RunLog *log = &loop->session->log;
	if (loop->shows_notice && loop->clock_us > loop->notice_until_us && !loop->paused) {
		set_panel(loop, PANEL_NOTICE, NULL, NULL);
		loop->shows_notice = false;
	}
	if (loop->dialog == DIALOG_NONE && log->alerts.count > 0) {
		char *text = memory_format("%s\n\nClick or press Return to go on.", log->alerts.items[0]);
		loop_show_dialog(loop, DIALOG_ALERT, text);
		free(text);
	}
}

static void show(Loop *loop) {
	Video *video = loop->backend->video;
	Timeline *timeline = &loop->session->timeline;
	if (!video)
		return;
	fflush(loop->session->log.output);
	update_panels(loop);
	GameView view = timeline_view(timeline);
	Error error;
	Surface picture = { 0 };
	bool is_decorated = loop->driver && loop->driver->decorate(loop->driver, &view, &picture);
	Rect changed =
	    is_decorated || loop->was_decorated ? surface_bounds(view.stage) : timeline->unshown;
	loop->was_decorated = is_decorated;
	if (!rect_is_empty(changed))
		loop->stirred_us = loop->clock_us;
	if (!video->present(video, is_decorated ? &picture : view.stage, view.palette, changed,
	                    &error)) {
		session_fail(loop->session, &error);
		loop->closing = true;
	}
	surface_free(&picture);
	timeline->unshown = (Rect){ 0 };
	video->set_cursor(video, loop->dialog ? &(Cursor){ .shape = CURSOR_ARROW } : &view.cursor);
	video->set_caret(video, view.caret);
}

static bool is_attended(const Loop *loop) {
	return loop->backend->video && !session_has_limit(loop->session);
}

bool loop_goes_on(const Loop *loop) {
	Ending ending = loop->session->ending;
	if (loop->closing || *loop->interrupted)
		return false;
	return ending == STILL_PLAYING || loop->dialog == DIALOG_ALERT ||
	       (ending == ENDED_AT_LAST_FRAME && is_attended(loop));
}

static void sleep_out_turn(const Loop *loop) {
	bool is_quiet = loop->clock_us - loop->stirred_us > QUIET_AFTER_US;
	uint64_t turn_us = is_quiet ? QUIET_TURN_US : stands_still(loop) ? STILL_TURN_US : TURN_US;
	uint64_t spent_us = read_clock(loop) - loop->clock_us;
	if (spent_us < turn_us)
		loop->backend->clock->sleep(loop->backend->clock, turn_us - spent_us);
}

static void take_events(Loop *loop) {
	Controls *controls = loop->backend->controls;
	for (ControlEvent event; controls->poll(controls, &event);)
		take_event(loop, &event);
}

void loop_begin(Loop *loop, Session *session, Backend *backend,
                const volatile sig_atomic_t *interrupted) {
	const PlaySettings *settings = session->settings;
	*loop = (Loop){ session,     backend,
		            interrupted, .volume = (unsigned)option_or(settings->volume, FULL_VOLUME),
		            .slot = 1,   .fonts = fonts_create(&session->log.console) };
	session->log.keeps_alerts = is_attended(loop) && !settings->input_path;
	/* A state may have been saved with keys down that nobody holds now. */
	if (backend->video && session->jumps > 0)
		loop_take_over(loop);
	show(loop);
	start_from_here(loop);
	loop->stirred_us = loop->clock_us = read_clock(loop);
}

void loop_turn(Loop *loop) {
	sleep_out_turn(loop);
	take_events(loop);
	pass_time(loop);
	show(loop);
}

void loop_end(Loop *loop) {
	Session *session = loop->session;
	if (session->ending == STILL_PLAYING)
		session->ending = ENDED_BY_USER;
	session->outputs.speaker = NULL;
	fonts_destroy(loop->fonts);
	path_list_free(&loop->dropped);
}

void loop_attend(Loop *loop) {
	loop->clock_us = read_clock(loop);
	take_events(loop);
	show(loop);
}

void loop_resume(Loop *loop) {
	if (loop->backend->video)
		loop_take_over(loop);
	start_from_here(loop);
	loop->clock_us = read_clock(loop);
	loop->owed_us = 0;
}

void loop_carry_on(Loop *loop) {
	while (loop->session->log.alerts.count > 0)
		run_log_dismiss_alert(&loop->session->log);
	if (loop->dialog != DIALOG_NONE)
		loop_show_dialog(loop, DIALOG_NONE, NULL);
	loop->paused = false;
}
