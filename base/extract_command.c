#include <stdlib.h>
#include <sys/stat.h>

#include "backends/files/disk.h"
#include "backends/fonts/fonts.h"
#include "backends/video/codecs.h"
#include "base/named_game.h"
#include "base/play/output/run_log.h"
#include "base/terminal.h"
#include "engines/director/tools.h"

typedef struct {
	const char *output;
	DiscChoices disc;
} Settings;

static const Option options[] = {
	{ "output", 'o', "DIR", option_text, offsetof(Settings, output), "The folder to write into" },
	DISC_OPTIONS(offsetof(Settings, disc)),
};

typedef struct {
	const char *folder;
	size_t kept; /* Files that were there already, with other contents. */
} Output;

/* A link in the output folder would lead out of it. `inside` is where the part within it starts. */
static bool check_no_link(char *path, size_t inside, Error *error) {
	for (char *end = path + inside; (end = strchr(end, '/')); end++) {
		struct stat status;
		*end = '\0';
		if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
			return error_set(error, "%s: it is a link, and nothing is written through one", path);
		*end = '/';
	}
	return true;
}

static bool holds(const char *path, const struct stat *status, Bytes contents) {
	Error unused;
	Blob *present = S_ISREG(status->st_mode) ? disk_read(path, &unused) : NULL;
	bool same = present && bytes_equal(blob_bytes(present), contents);
	blob_release(present);
	return same;
}

/* No file is ever replaced, since it may be the game's, or one that the user has mended. */
static bool save_file(void *user, const char *name, Bytes contents, Error *error) {
	Output *output = user;
	char *path = path_join(output->folder, name), *folder = path_folder(path);
	struct stat status;
	bool saved = check_no_link(path, strlen(path) - strlen(name), error);
	if (saved && lstat(path, &status) != 0) {
		saved = disk_make_folders(folder, error) && disk_write_output(path, contents, error);
	} else if (saved && !holds(path, &status, contents)) {
		terminal_complain("%s: another file has this name, and is kept", path);
		output->kept++;
	}
	free(folder);
	free(path);
	return saved;
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	if (!settings->output)
		return command_misused(&extract_command, "name the folder to write with -o DIR");
	Error error;
	GameLocation game;
	if (!named_game_open(operands->items, 1, settings->disc, &game, &error))
		return command_fail(&error);
	RunLog log;
	run_log_init(&log, stdout);
	Output output = { .folder = settings->output };
	ExtractJob job = { { .files = game.files,
		                 .fonts = fonts_create(&log.console),
		                 .codecs = codecs_create(&log.console) },
		               save_file,
		               terminal_warn,
		               &output };
	ExtractTotals totals;
	bool extracted = extract_game(&job, game.start, operands->items[0], &totals, &error);
	fonts_destroy(job.host.fonts);
	codecs_destroy(job.host.codecs);
	run_log_free(&log);
	named_game_close(&game, extracted, &error);
	if (!extracted)
		return command_fail(&error);
	printf("%zu member%s from %zu file%s\n", totals.members, totals.members == 1 ? "" : "s",
	       totals.movies, totals.movies == 1 ? "" : "s");
	return totals.damaged == 0 && output.kept == 0 ? STATUS_DONE : STATUS_FAILED;
}

const Command extract_command = {
	.name = "extract",
	.operands = "GAME -o DIR",
	.summary = "Take a game apart into PNG, WAV, text, Lingo and JSON",
	.fewest_operands = 1,
	.most_operands = 1,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
