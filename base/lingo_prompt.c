#include "base/lingo_prompt.h"

#include <editline/readline.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/terminal.h"

enum { INSTRUCTIONS_PER_SLICE = 1000000, HISTORY_LIMIT = 1000 };

/* Neither a signal handler nor libedit's completer is given a context. */
static volatile sig_atomic_t interrupted;
static const LingoSession *completed_session;
static Completions completions;

SessionStatus lingo_finish(LingoSession *session) {
	SessionStatus status;
	do
		status = lingo_session_run(session, INSTRUCTIONS_PER_SLICE);
	while (status == SESSION_BUSY && !interrupted);
	fflush(stdout);
	if (status != SESSION_BUSY)
		return status;
	fputs("\nStopped.\n", stderr);
	return SESSION_FAILED;
}

static void note_interrupt(int signal_number) {
	(void)signal_number;
	interrupted = true;
}

/* libedit asks until it gets NULL, and frees each name. */
static char *next_completion(const char *start, int already_given) {
	if (!already_given)
		lingo_session_complete(completed_session, start, &completions);
	return completions.count ? completions.items[--completions.count] : NULL;
}

static void add_to_history(const char *line, const char *path) {
	if (line[strspn(line, " \t")] == '\0')
		return;
	add_history(line);
	write_history(path);
}

/* Gives the history's path, for the caller to free. */
static char *start_editing(const LingoSession *session) {
	static char word_breaks[] = " \t\"#&()*+,-./:<=>[]";
	terminal_expect_utf8();
	sigaction(SIGINT, &(struct sigaction){ .sa_handler = note_interrupt }, NULL);
	completed_session = session;
	rl_completion_entry_function = next_completion;
	rl_basic_word_break_characters = rl_completer_word_break_characters = word_breaks;
	rl_completion_append_character = '\0';

	char *folder = disk_user_folder(USER_STATE);
	char *path = path_join(folder, "lingo_history");
	Error error;
	if (!disk_make_folders(folder, &error))
		terminal_complain("no history is kept: %s", error.message);
	free(folder);
	using_history();
	stifle_history(HISTORY_LIMIT);
	read_history(path);
	puts("-- Welcome to Matinee. Try: put 6 * 7. Tab completes, and Ctrl+D leaves. --");
	return path;
}

/* These two append one line with its end, and give false at the end of the input. */
static bool read_typed_line(const char *history_path, Buffer *lines) {
	char *line = NULL;
	do {
		interrupted = false;
		line = readline(lines->size ? ".. " : "> ");
		if (!line) {
			putchar('\n');
			lines->size = 0;
		}
	} while (!line && interrupted);
	if (!line)
		return false;
	add_to_history(line, history_path);
	buffer_printf(lines, "%s\n", line);
	free(line);
	return true;
}

static bool read_piped_line(Buffer *lines) {
	char *line = NULL;
	size_t capacity = 0;
	ssize_t size = getline(&line, &capacity, stdin);
	if (size > 0)
		buffer_append(lines, (Bytes){ (const uint8_t *)line, (size_t)size });
	free(line);
	return size > 0;
}

/* Empties `lines` unless they need more. */
static SessionStatus enter(LingoSession *session, Buffer *lines, bool more_may_follow) {
	Buffer complaint = { 0 };
	EntryStatus status =
	    lingo_session_enter(session, "Message", buffer_bytes(lines), more_may_follow, &complaint);
	terminal_write(stderr, buffer_bytes(&complaint));
	buffer_free(&complaint);
	if (status == ENTRY_INCOMPLETE)
		return SESSION_IDLE;
	lines->size = 0;
	return status == ENTRY_ACCEPTED ? lingo_finish(session) : SESSION_FAILED;
}

ExitStatus lingo_prompt(LingoSession *session) {
	bool typed = isatty(STDIN_FILENO), failed = false, more = true;
	char *history_path = typed ? start_editing(session) : NULL;
	Buffer lines = { 0 };
	SessionStatus status = SESSION_IDLE;
	while (more && status != SESSION_QUIT) {
		more = typed ? read_typed_line(history_path, &lines) : read_piped_line(&lines);
		status = enter(session, &lines, more);
		failed |= status == SESSION_FAILED;
	}
	buffer_free(&lines);
	free(history_path);
	return failed && !typed ? STATUS_FAILED : STATUS_DONE;
}
