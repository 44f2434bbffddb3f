#include "base/play/play.h"

#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/library/activity.h"
#include "base/terminal.h"

static volatile sig_atomic_t interrupted;

const char *play_conflict(const PlaySettings *settings) {
	if (settings->replay_path && settings->input_path)
		return "--replay brings its own input, so it cannot go with --input";
	if (settings->replay_path && (settings->load_state_path || settings->resume))
		return "--replay starts where the recording did, not at --load-state or --resume";
	if (settings->load_state_path && settings->resume)
		return "give either --load-state or --resume";
	return NULL;
}

static void note_interruption(int signal_number) {
	(void)signal_number;
	interrupted = 1;
}

const volatile sig_atomic_t *play_catch_signals(void) {
	const struct sigaction interruption = { .sa_handler = note_interruption,
		                                    .sa_flags = SA_RESTART };
	sigaction(SIGINT, &interruption, NULL);
	sigaction(SIGTERM, &interruption, NULL);
	return &interrupted;
}

static Backend *open_backend(Play *play, Backend *borrowed, Error *error) {
	const PlaySettings *settings = play->session.settings;
	Buffer title = { 0 };
	const char *name = play->launch.title ? play->launch.title : play->session.source.name;
	terminal_escape_line(bytes_of_text(name), &title);
	buffer_append_text(&title, " - Matinee");
	play->title = buffer_take_text(&title);
	WindowOptions window = { play->title, (ScaleMode)settings->scale.value,
		                     settings->fullscreen.value, .keeps_size = borrowed != NULL };
	if (borrowed) {
		borrowed->video->reuse(borrowed->video, &window);
		return borrowed;
	}
	return settings->headless ? headless_backend_open() : sdl_backend_open(&window, error);
}

static void close_backend(Play *play) {
	if (play->backend && !play->borrows_backend)
		play->backend->destroy(play->backend);
	free(play->title);
}

bool play_open_in(Play *play, Backend *window, const char *game, const PlaySettings *settings,
                  FILE *output, Error *error) {
	*play = (Play){ .borrows_backend = window != NULL };
	Launch *launch = &play->launch;
	if (!launch_prepare(launch, game, settings, error)) {
		launch_close(launch);
		return false;
	}
	if (session_open(&play->session, &director_engine, launch->path, &launch->settings, output,
	                 error))
		play->backend = open_backend(play, window, error);
	if (!play->backend || !session_begin(&play->session, error)) {
		close_backend(play);
		session_close(&play->session);
		launch_close(&play->launch);
		return false;
	}
	loop_begin(&play->loop, &play->session, play->backend, play_catch_signals());
	return true;
}

bool play_open(Play *play, const char *game, const PlaySettings *settings, FILE *output,
               Error *error) {
	return play_open_in(play, NULL, game, settings, output, error);
}

ExitStatus play_open_command(Play *play, const Command *command, const PlaySettings *given,
                             const TextList *operands) {
	PlaySettings settings = *given;
	if (operands->count == 0 && !settings.game_path && !settings.detects_here)
		return command_misused(command, "%s needs GAME", command->name);
	const char *game = operands->count > 0 ? operands->items[0] : settings.game_path ? NULL : ".";
	if (operands->count > 1)
		settings.later_discs = (TextList){ operands->items + 1, operands->count - 1, 0 };
	for (size_t i = 1; i < operands->count; i++) {
		if (!disk_exists(operands->items[i]))
			return command_misused(command, "unexpected argument \"%s\", which is no disc",
			                       operands->items[i]);
	}
	const char *conflict = play_conflict(&settings);
	if (conflict)
		return command_misused(command, "%s", conflict);
	return play_open(play, game, &settings, stdout, &play->refusal) ? STATUS_DONE
	                                                                : command_fail(&play->refusal);
}

ExitStatus play_close(Play *play) {
	loop_end(&play->loop);
	Error error;
	if (!activity_note(&play->session, &error))
		terminal_complain("warning: %s", error.message);
	bool finished = session_finish(&play->session);
	close_backend(play); /* Only now, since a display that fails ends the process. */
	session_close(&play->session);
	launch_close(&play->launch);
	return finished ? STATUS_DONE : STATUS_FAILED;
}
