#include "base/launcher/lobby.h"

#include "backends/fonts/fonts.h"
#include "base/debug/terminal/shell.h"
#include "base/launcher/launcher.h"
#include "base/play/play.h"

/* A script that has no terminal looks like a double click, and must not be kept waiting. */
enum { MESSENGER_PATIENCE_US = 8000000 };

typedef struct {
	Launcher launcher;
	const LobbyEntry *entry;
	WindowOptions window;
} Lobby;

static WindowOptions window_options(const LobbyEntry *entry) {
	PlaySettings settings = { .fullscreen = entry->fullscreen };
	Library library;
	Error unused; /* The launcher tells of it. */
	if (library_open(&library, entry->config_path, &unused) && !entry->failure)
		library_apply(&library, NULL, &settings, &unused);
	library_close(&library);
	return (WindowOptions){ "Matinee", SCALE_SMOOTH, settings.fullscreen.value, .keeps_size = true,
		                    .must_be_seen = true };
}

static void come_back(Lobby *lobby, Play *play) {
	Launcher *launcher = &lobby->launcher;
	Video *video = launcher->backend->video;
	bool closes = play->loop.departure == DEPARTURE_WINDOW_CLOSED;
	PathList dropped = path_list_take(&play->loop.dropped);
	video->reuse(video, &lobby->window);
	bool is_whole = play_close(play) == STATUS_DONE;
	launcher->state = closes && is_whole ? LAUNCHER_CLOSED : LAUNCHER_OPEN;
	launcher->pointer_leads = false;
	launcher_reload(launcher);
	if (!is_whole)
		launcher_tell(launcher, "Something went wrong", &play->session.failure);
	else if (dropped.count > 0 && !closes)
		launcher_take_drop(launcher, &dropped);
	path_list_free(&dropped);
}

/* Gives whether it opened. */
static bool play_choice(Lobby *lobby) {
	Launcher *launcher = &lobby->launcher;
	shelf_recall_scouts(&launcher->shelf);
	PlaySettings settings = choice_settings(&launcher->choice, lobby->entry->config_path);
	settings.fullscreen = lobby->entry->fullscreen;
	Play play;
	Error error;
	if (!play_open_in(&play, launcher->backend, launcher->choice.target, &settings, stdout,
	                  &error)) {
		launcher->backend->video->reuse(launcher->backend->video, &lobby->window);
		command_fail(&error);
		launcher_explain(launcher, &error);
		return false;
	}
	play.loop.can_leave = true;
	shell_play(&play.loop);
	come_back(lobby, &play);
	return true;
}

static void begin(Launcher *launcher, LobbyEntry *entry) {
	if (entry->dropped.count > 0) {
		launcher_show(launcher, &(Error){ 0 }); /* The window then has the launcher's size. */
		launcher_take_drop(launcher, &entry->dropped);
	}
	if (!entry->failure)
		return;
	launcher->choice = choice_new(NULL, entry->failed_game, NULL);
	launcher_explain(launcher, entry->failure);
	if (launcher->question.answers.count == 1) /* No game will be played in it. */
		launcher->layout = layout_for((Point){ 0 }, launcher->fonts);
	launcher->is_messenger = true;
	launcher->gives_up_us = launcher_now_us(launcher) + MESSENGER_PATIENCE_US;
}

ExitStatus lobby_run(Backend *backend, LobbyEntry *entry) {
	RunLog log;
	run_log_init(&log, stdout);
	Fonts *fonts = fonts_create(&log.console);
	Lobby lobby = { .entry = entry, .window = window_options(entry) };
	Launcher *launcher = &lobby.launcher;
	launcher_open(launcher, backend, fonts, entry->config_path);
	begin(launcher, entry);
	ExitStatus status = entry->failure ? STATUS_FAILED : STATUS_DONE;
	const volatile sig_atomic_t *interrupted = play_catch_signals();
	while (launcher->state != LAUNCHER_CLOSED && !*interrupted) {
		Error error;
		if (launcher->state == LAUNCHER_CHOSEN) {
			status = play_choice(&lobby) ? STATUS_DONE : status;
		} else if (!launcher_turn(launcher, &error)) {
			status = command_fail(&error);
			break;
		}
	}
	launcher_close(launcher);
	fonts_destroy(fonts);
	run_log_free(&log);
	return status;
}

bool lobby_open(LobbyEntry *entry, ExitStatus *status) {
	const WindowOptions window = window_options(entry);
	Error unused;
	Backend *backend = sdl_backend_open(&window, &unused);
	if (backend) {
		*status = lobby_run(backend, entry);
		backend->destroy(backend);
	}
	return backend != NULL;
}
