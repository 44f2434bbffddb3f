#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/named_game.h"
#include "base/terminal.h"
#include "engines/director/tools.h"

typedef struct {
	const char *output;
	bool bytecode, verify;
	DiscChoices disc;
} Settings;

static const Option options[] = {
	{ "output", 'o', "DIR", option_text, offsetof(Settings, output),
	  "Write one .ls file a script into this folder" },
	{ "bytecode", 0, NULL, option_flag, offsetof(Settings, bytecode),
	  "List instructions in place of Lingo" },
	{ "verify", 0, NULL, option_flag, offsetof(Settings, verify),
	  "Compile the Lingo again and compare it with the movie" },
	DISC_OPTIONS(offsetof(Settings, disc)),
};

static bool print_script(const void *user, const DecompiledScript *script, Error *error) {
	(void)user;
	(void)error;
	Buffer title = { 0 };
	terminal_escape_line(bytes_of_text(script->title), &title);
	printf("-- %s\n\n", buffer_text(&title));
	buffer_free(&title);
	terminal_write(stdout, script->text);
	putchar('\n');
	return true;
}

static bool save_script(const void *output, const DecompiledScript *script, Error *error) {
	char *path = path_join(output, script->path);
	char *folder = path_folder(path);
	bool ok = disk_make_folders(folder, error) && disk_write_output(path, script->text, error);
	free(folder);
	free(path);
	return ok;
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	DecompileJob job = {
		.bytecode = settings->bytecode,
		.verify = settings->verify,
		.take_script = settings->output   ? save_script
		               : settings->verify ? NULL
		                                  : print_script,
		.warn = terminal_warn,
		.user = settings->output,
	};
	if (job.bytecode && !job.take_script)
		return command_misused(&decompile_command, "--bytecode with --verify needs -o DIR");
	Error error;
	GameLocation game;
	if (!named_game_open(operands->items, 1, settings->disc, &game, &error))
		return command_fail(&error);
	DecompileTotals totals;
	bool ok = decompile_game(game.files, game.start, operands->items[0], &job, &totals, &error) &&
	          (!settings->output || disk_make_folders(settings->output, &error));
	named_game_close(&game, ok, &error);
	if (!ok)
		return command_fail(&error);
	if (settings->verify)
		printf("%zu of %zu handlers round-trip\n", totals.round_tripped, totals.handlers);
	return totals.damaged == 0 && totals.round_tripped == totals.handlers ? STATUS_DONE
	                                                                      : STATUS_FAILED;
}

const Command decompile_command = {
	.name = "decompile",
	.operands = "GAME",
	.summary = "Turn a game's bytecode back into Lingo",
	.fewest_operands = 1,
	.most_operands = 1,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
