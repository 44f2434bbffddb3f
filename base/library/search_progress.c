#include "base/library/search_progress.h"

#include <time.h>
#include <unistd.h>

#include "base/library/known_games.h"
#include "base/terminal.h"

enum { SHOWN_NAME_SIZE = 48, MS_BETWEEN_REDRAWS = 100, MS_BETWEEN_LOG_LINES = 2000 };

typedef struct {
	GameSearch search;
	bool is_terminal, is_shown;
	size_t folders;
	int64_t shown_ms;
} Progress;

static int64_t now_ms(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void erase(Progress *progress) {
	if (progress->is_shown)
		fputs("\r\033[K", stderr);
	progress->is_shown = false;
}

static void show(GameSearch *search, const char *path) {
	Progress *progress = (Progress *)search;
	progress->folders++;
	if (now_ms() - progress->shown_ms <
	    (progress->is_terminal ? MS_BETWEEN_REDRAWS : MS_BETWEEN_LOG_LINES))
		return;
	Buffer name = { 0 };
	terminal_escape_line(bytes_slice(bytes_of_text(path_name(path)), 0, SHOWN_NAME_SIZE), &name);
	erase(progress);
	fprintf(stderr, "Searching folder %zu: %s%s", progress->folders, buffer_text(&name),
	        progress->is_terminal ? "" : "\n");
	buffer_free(&name);
	progress->is_shown = progress->is_terminal;
	progress->shown_ms = now_ms();
}

static void warn(GameSearch *search, const Error *error) {
	erase((Progress *)search);
	terminal_complain("warning: %s", error->message);
}

static bool search_one(Progress *progress, const char *path, FoundGames *games) {
	size_t before = games->count;
	Error error;
	bool found =
	    game_search(&progress->search, path, games, &error) &&
	    (games->count > before || error_set(&error, "%s: no Director game was found", path));
	erase(progress);
	if (!found)
		command_fail(&error);
	return found;
}

bool search_with_progress(const TextList *paths, SearchOptions options, FoundGames *games) {
	Entries entries = { 0 };
	Error error;
	bool loaded = options.ignores_entries || known_games_load(&entries, &error), found = loaded;
	if (!loaded)
		command_fail(&error);
	Progress progress = { { &entries, options.recursive, show, warn },
		                  .is_terminal = isatty(STDERR_FILENO) };
	progress.shown_ms = progress.is_terminal ? 0 : now_ms();
	for (size_t i = 0; loaded && i < paths->count; i++)
		found &= search_one(&progress, paths->items[i], games);
	entries_free(&entries);
	return found;
}
