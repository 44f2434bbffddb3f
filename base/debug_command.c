#include "base/debug/terminal/shell.h"
#include "base/options.h"
#include "base/play/play.h"

typedef struct {
	PlaySettings play;
	TextList command_files;
} DebugSettings;

static const Option options[] = {
	{ "command", 'x', "FILE", option_text_list, offsetof(DebugSettings, command_files),
	  "Run the debugger's commands in this file first" },
};

static ExitStatus run_debug(const void *given, const TextList *operands) {
	const DebugSettings *settings = given;
	Play play;
	ExitStatus status = play_open_command(&play, &debug_command, &settings->play, operands);
	if (status != STATUS_DONE)
		return status;
	shell_debug(&play.loop, &settings->command_files);
	shell_play(&play.loop);
	return play_close(&play);
}

const Command debug_command = {
	.name = "debug",
	.operands = "GAME",
	.summary = "Debug a game's Lingo, forwards and backwards",
	.most_operands = SIZE_MAX,
	.options = options,
	.option_count = COUNT_OF(options),
	.extends = &play_command,
	.settings_size = sizeof(DebugSettings),
	.run = run_debug,
};
