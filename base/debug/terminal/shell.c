#include "base/debug/terminal/shell.h"

#include <stdlib.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/debug/terminal/commands.h"
#include "base/terminal.h"

enum { FILE_DEPTH_LIMIT = 16 };

/* A signal handler is given no context. */
static volatile sig_atomic_t wants_pause;

static void note_interruption(int signal_number) {
	(void)signal_number;
	wants_pause = 1;
}

static void poll_signal(DebugFrontEnd *front) {
	if (wants_pause)
		debug_session_pause(&((Shell *)front)->debug);
	fflush(stdout);
}

static void tell_log(DebugListener *listener, const char *text) {
	say((Shell *)listener, STYLE_PLAIN, "%s\n", text);
}

static void tell_bound(DebugListener *listener, const Breakpoint *breakpoint) {
	const Shell *shell = (Shell *)listener;
	say(shell, STYLE_PLAIN, "Breakpoint %u is now at ", breakpoint->id);
	say_place(shell, breakpoint->source, breakpoint->line);
	say(shell, STYLE_PLAIN, "\n");
}

static void tell_picked(DebugFrontEnd *front, const char *text) {
	const Shell *shell = (Shell *)front;
	line_reader_hide(shell->keyboard);
	say(shell, STYLE_PLAIN, "%s", text);
	line_reader_show(shell->keyboard);
}

static void remember(Shell *shell, const ShellCommand *command, const char *name,
                     const char *rest) {
	free(shell->repeated);
	shell->repeated = NULL;
	if (command && command->repetition != ONCE)
		shell->repeated = memory_format("%s %s", name, command->repetition == REPEATS ? rest : "");
}

static bool obey(Shell *shell, const char *line, Error *error) {
	char *copy = memory_copy_text(line), *rest = trim(copy);
	bool done = true;
	if (*rest && *rest != '#') {
		const char *name = take_word(&rest);
		const ShellCommand *command = command_find(NULL, name, error);
		remember(shell, command, name, rest);
		wants_pause = 0;
		done = command && command->run(&(Order){ shell, rest, command->variant, error });
	}
	free(copy);
	return done;
}

static bool goes_on(const Shell *shell) {
	return !shell->is_done && !debug_session_is_closed(&shell->debug);
}

bool shell_run_file(Shell *shell, const char *path, Error *error) {
	if (shell->file_depth == FILE_DEPTH_LIMIT)
		return error_set(error, "%s: files of commands are nested too deeply", path);
	Blob *file = disk_read(path, error);
	if (!file)
		return false;
	LineReader *outer = shell->reader;
	shell->reader = line_reader_for_text(blob_bytes(file));
	shell->file_depth++;
	blob_release(file);
	bool done = true;
	char *line;
	while (done && goes_on(shell) && (line = line_reader_read(shell->reader, ""))) {
		done = obey(shell, line, error) || error_prefix(error, "%s: %s", path, trim(line));
		free(line);
	}
	shell->file_depth--;
	line_reader_free(shell->reader);
	shell->reader = outer;
	remember(shell, NULL, "", "");
	return done;
}

static void complain(const Error *error) {
	fflush(stdout);
	command_fail(error);
}

static void converse(Shell *shell) {
	char *line;
	while (goes_on(shell) && (line = line_reader_read(shell->reader, "(matinee) "))) {
		Error error;
		if (!obey(shell, !*trim(line) && shell->repeated ? shell->repeated : line, &error))
			complain(&error);
		free(line);
	}
}

static void begin(Shell *shell, const TextList *command_files) {
	Error error;
	if (line_reader_is_typed(shell->keyboard))
		say(shell, STYLE_DIM, "%s. \"help\" lists the commands, and \"%s\" %s.\n",
		    shell->debug.session->source.name, command_files ? "run" : "detach",
		    command_files ? "starts the game" : "goes back to playing");
	if (!command_files) {
		wants_pause = 1;
		say_stop(shell, debug_session_move(&shell->debug, MOTION_STEP, FORWARDS, 0), false);
	}
	for (size_t i = 0; command_files && i < command_files->count; i++) {
		if (!shell_run_file(shell, command_files->items[i], &error))
			complain(&error);
	}
}

static void shell_free(Shell *shell) {
	line_reader_free(shell->keyboard);
	for (size_t i = 0; i < shell->displays.count; i++)
		free(shell->displays.items[i]);
	free(shell->displays.items);
	free(shell->repeated);
	free(shell->shown_place);
}

void shell_debug(Loop *loop, const TextList *command_files) {
	const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
	Shell shell = { .front = { { tell_log, tell_bound, NULL }, poll_signal, tell_picked },
		            .output = stdout,
		            .uses_color = isatty(STDOUT_FILENO) && !(no_color && *no_color) &&
		                          !(terminal && strcmp(terminal, "dumb") == 0) };
	Error error;
	if (!debug_session_attach(&shell.debug, loop, &shell.front, &error)) {
		session_fail(loop->session, &error);
		return;
	}
	shell.debugger = shell.debug.debugger;
	shell.reader = shell.keyboard = line_reader_for_input(&shell.debug, command_complete, &shell);
	struct sigaction before;
	sigaction(SIGINT,
	          &(struct sigaction){ .sa_handler = note_interruption, .sa_flags = SA_RESTART },
	          &before);
	begin(&shell, command_files);
	converse(&shell);
	sigaction(SIGINT, &before, NULL);
	loop->closing |= !shell.detaches;
	debug_session_detach(&shell.debug);
	shell_free(&shell);
}

void shell_play(Loop *loop) {
	loop->has_debugger = isatty(STDIN_FILENO) && !loop->session->profiler;
	while (loop_goes_on(loop)) {
		loop_turn(loop);
		if (loop->wants_debugger)
			shell_debug(loop, NULL);
	}
}
