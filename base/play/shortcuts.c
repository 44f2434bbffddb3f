#include "base/play/shortcuts.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/play/recording/key_names.h"
#include "common/disc.h"

enum { VOLUME_STEP = 10, SLOT_COUNT = 10 };

typedef struct {
	Modifier modifier;
	Key first, last;
	bool repeats;
	void (*act)(Loop *loop, const ControlEvent *event);
	const char *help; /* NULL where another row's covers it. */
} Shortcut;

typedef struct {
	char text[sizeof "slot-4294967295"];
} SlotName;

static void notify_failure(Loop *loop, const Error *error) {
	command_fail(error);
	loop_notify(loop, NULL, "%s", error->message);
}

static void quit(Loop *loop, const ControlEvent *event) {
	(void)event;
	loop->closing = true;
}

static void toggle_fullscreen(Loop *loop, const ControlEvent *event) {
	(void)event;
	loop->backend->video->toggle_fullscreen(loop->backend->video);
}

static void toggle_mute(Loop *loop, const ControlEvent *event) {
	(void)event;
	loop->muted = !loop->muted;
	loop_notify(loop, NULL, loop->muted ? "Sound off" : "Sound on");
}

static void change_volume(Loop *loop, const ControlEvent *event) {
	bool is_down = event->label == KEY_MINUS || event->label == KEY_PAD_MINUS;
	int32_t volume = (int32_t)loop->volume + (is_down ? -VOLUME_STEP : VOLUME_STEP);
	loop->volume = (unsigned)int_clamp(volume, 0, FULL_VOLUME);
	loop->muted = false;
	loop_notify(loop, NULL, "Volume %u%%", loop->volume);
}

static void take_screenshot(Loop *loop, const ControlEvent *event) {
	(void)event;
	char *stem = path_stem(loop->session->source.name), *path = NULL;
	for (unsigned number = 1; !path || disk_exists(path); number++) {
		free(path);
		path = memory_format("%s-%03u.png", stem, number);
	}
	Error error;
	if (outputs_write_screenshot(&loop->session->outputs, path, &error))
		loop_notify(loop, NULL, "Saved %s", path);
	else
		notify_failure(loop, &error);
	free(path);
	free(stem);
}

static void notify_paused(Loop *loop) {
	GameStatus status = timeline_status(&loop->session->timeline);
	loop_notify(loop, NULL, "Paused: step %" PRIu64 ", frame %d, %.3f s", status.steps,
	            status.frame, (double)status.time_us / 1e6);
}

static void toggle_pause(Loop *loop, const ControlEvent *event) {
	(void)event;
	loop->paused = !loop->paused;
	if (loop->paused)
		notify_paused(loop);
	else
		loop_notify(loop, NULL, "Playing");
}

static void step(Loop *loop, const ControlEvent *event) {
	loop->paused = true;
	if (event->label == KEY_PERIOD)
		loop_step_forward(loop);
	else
		loop_step_back(loop, 1);
	notify_paused(loop);
}

static void start_rewinding(Loop *loop, const ControlEvent *event) {
	loop->rewind_key = event->input.key;
	loop_notify(loop, NULL, "Rewinding");
}

static void toggle_speed(Loop *loop, const ControlEvent *event) {
	static const char *const names[] = { "Normal speed", "Slow motion", "Fast-forward" };
	Speed chosen = event->label == KEY_LETTER('F') ? SPEED_FAST : SPEED_SLOW;
	loop->speed = loop->speed == chosen ? SPEED_NORMAL : chosen;
	loop_notify(loop, NULL, "%s", names[loop->speed]);
}

static SlotName slot_name(const Loop *loop) {
	SlotName name;
	snprintf(name.text, sizeof name.text, "slot-%u", loop->slot);
	return name;
}

static void show_slot(Loop *loop, const char *heading) {
	char *path = session_slot_path(loop->session, slot_name(loop).text);
	Error error;
	Blob *file = disk_read(path, &error);
	State state;
	Surface thumbnail = { 0 };
	if (file && state_file_read(&loop->session->source, blob_bytes(file), &(Setup){ 0 }, &state,
	                            &thumbnail, &error)) {
		loop_notify(loop, &thumbnail, "%s %u: %.1f s", heading, loop->slot,
		            (double)state.time_us / 1e6);
		snapshot_free(&state.snapshot);
	} else {
		loop_notify(loop, NULL, "Slot %u: %s", loop->slot,
		            disk_exists(path) ? error.message : "empty");
	}
	surface_free(&thumbnail);
	blob_release(file);
	free(path);
}

static void choose_slot(Loop *loop, const ControlEvent *event) {
	loop->slot = (event->label - KEY_1 + 1) % SLOT_COUNT;
	show_slot(loop, "Slot");
}

static void save_slot(Loop *loop, const ControlEvent *event) {
	(void)event;
	Error error;
	if (session_save_slot(loop->session, slot_name(loop).text, &error))
		show_slot(loop, "Saved slot");
	else
		notify_failure(loop, &error);
}

static void load_slot(Loop *loop, const ControlEvent *event) {
	(void)event;
	char *path = session_slot_path(loop->session, slot_name(loop).text);
	Error error;
	if (loop->session->replay.recording) {
		loop_notify(loop, NULL, "A replay cannot load a state");
	} else if (!disk_exists(path)) {
		show_slot(loop, "Slot");
	} else if (session_load_state(loop->session, path, &error)) {
		loop_take_over(loop);
		loop_notify(loop, NULL, "Loaded slot %u", loop->slot);
	} else {
		notify_failure(loop, &error);
	}
	free(path);
}

static void change_disc(Loop *loop, const ControlEvent *event) {
	(void)event;
	Session *session = loop->session;
	FileSystem *files = session->source.location.files;
	size_t count = file_system_disc_count(files);
	if (count < 2) {
		loop_notify(loop, NULL, "This game was started with one disc");
	} else if (session->replay.recording) {
		loop_notify(loop, NULL, "A replay cannot change the disc");
	} else {
		uint32_t next = (uint32_t)((loop_disc(loop) + 1) % count);
		loop_insert_disc(loop, next);
		loop_notify(loop, NULL, "Disc %u of %zu: %s", next + 1, count,
		            file_system_disc(files, next)->name);
	}
}

static void break_in(Loop *loop, const ControlEvent *event) {
	(void)event;
	loop->wants_debugger = loop->has_debugger || loop->driver;
	if (!loop->wants_debugger)
		loop_notify(loop, NULL, "The debugger needs a game that was started from a terminal");
}

static void toggle_help(Loop *loop, const ControlEvent *event);

static const Shortcut shortcuts[] = {
	{ MODIFIER_NONE, KEY_F1, KEY_F1, false, toggle_help, "F1\tShow or hide these keys" },
	{ MODIFIER_CONTROL, KEY_LETTER('Q'), KEY_LETTER('Q'), false, quit, "Ctrl+Q\tQuit" },
	{ MODIFIER_ALT, KEY_RETURN, KEY_RETURN, false, toggle_fullscreen, "Alt+Enter\tFull screen" },
	{ MODIFIER_CONTROL, KEY_LETTER('U'), KEY_LETTER('U'), false, toggle_mute,
	  "Ctrl+U\tSound off or on" },
	{ MODIFIER_ALT, KEY_MINUS, KEY_EQUALS, true, change_volume, "Alt+-  Alt+=\tQuieter, louder" },
	{ MODIFIER_ALT, KEY_PAD_MINUS, KEY_PAD_PLUS, true, change_volume, NULL },
	{ MODIFIER_ALT, KEY_LETTER('S'), KEY_LETTER('S'), false, take_screenshot, "Alt+S\tScreenshot" },
	{ MODIFIER_ALT, KEY_LETTER('P'), KEY_LETTER('P'), false, toggle_pause,
	  "Alt+P\tPause or go on" },
	{ MODIFIER_ALT, KEY_COMMA, KEY_PERIOD, true, step, "Alt+,  Alt+.\tOne frame back, forward" },
	{ MODIFIER_ALT, KEY_LETTER('R'), KEY_LETTER('R'), false, start_rewinding,
	  "Alt+R\tRewind while held" },
	{ MODIFIER_ALT, KEY_LETTER('M'), KEY_LETTER('M'), false, toggle_speed, "Alt+M\tSlow motion" },
	{ MODIFIER_ALT, KEY_LETTER('F'), KEY_LETTER('F'), false, toggle_speed, "Alt+F\tFast-forward" },
	{ MODIFIER_ALT, KEY_LETTER('D'), KEY_LETTER('D'), false, change_disc, "Alt+D\tNext disc" },
	{ MODIFIER_ALT, KEY_1, KEY_0, false, choose_slot, "Alt+0 to Alt+9\tChoose a slot" },
	{ MODIFIER_ALT, KEY_LETTER('K'), KEY_LETTER('K'), false, save_slot,
	  "Alt+K\tKeep the state in that slot" },
	{ MODIFIER_ALT, KEY_LETTER('L'), KEY_LETTER('L'), false, load_slot, "Alt+L\tLoad it" },
	{ MODIFIER_BOTH, KEY_LETTER('D'), KEY_LETTER('D'), false, break_in,
	  "Ctrl+Alt+D\tDebug in the terminal" },
};

static const char CONTROLLER_HELP[] = "\n\nSticks, d-pad\tPointer (the right one slowly), arrows"
                                      "\nA, B\tLeft and right mouse button"
                                      "\nX, Y, Start\tSpace, Escape, Return"
                                      "\nLeft shoulder\tShow or hide these keys"
                                      "\nBack\tLeave for the launcher";

static void toggle_help(Loop *loop, const ControlEvent *event) {
	(void)event;
	if (loop->dialog == DIALOG_HELP) {
		loop_show_dialog(loop, DIALOG_NONE, NULL);
		return;
	}
	Buffer text = { 0 };
	for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
		if (shortcuts[i].help)
			buffer_printf(&text, "%s%s", i > 0 ? "\n" : "", shortcuts[i].help);
	}
	buffer_append_text(&text, CONTROLLER_HELP);
	loop_show_dialog(loop, DIALOG_HELP, buffer_text(&text));
	buffer_free(&text);
}

/* A debugger keeps its own place in time, where the game may not be fit to be saved. */
static bool is_barred(const Loop *loop, const Shortcut *shortcut) {
	return loop->driver && (shortcut->act == step || shortcut->act == start_rewinding ||
	                        shortcut->act == load_slot || shortcut->act == change_disc ||
	                        (shortcut->act == save_slot && loop->session->timeline.is_held));
}

bool shortcuts_take(Loop *loop, const ControlEvent *event) {
	if (event->input.kind == INPUT_KEY_UP && event->input.key == loop->rewind_key)
		loop->rewind_key = KEY_NONE;
	/* A key that the game already has stays the game's when Alt or Ctrl joins it. */
	if (event->input.kind != INPUT_KEY_DOWN || loop->held.keys[event->input.key])
		return false;
	for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
		const Shortcut *shortcut = &shortcuts[i];
		if (event->modifier == shortcut->modifier && event->label >= shortcut->first &&
		    event->label <= shortcut->last) {
			if (is_barred(loop, shortcut))
				loop_notify(loop, NULL, "Not while the debugger has the game");
			else if (shortcut->repeats || !event->repeats)
				shortcut->act(loop, event);
			return true;
		}
	}
	return false;
}
