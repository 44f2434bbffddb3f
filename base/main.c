#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "backends/files/plain_file.h"
#include "base/command.h"
#include "base/launcher/lobby.h"
#include "base/terminal.h"

static const Command *const commands[] = {
	&play_command, /* Also what "matinee GAME" runs. */
	&detect_command,    &add_command,   &list_command,    &remove_command,
	&info_command,      &lingo_command, &debug_command,   &dap_command,
	&decompile_command, &pack_command,  &extract_command, &check_command,
};

static void print_overview(FILE *stream) {
	fputs("Usage: matinee [play] GAME [OPTION ...]\n"
	      "       matinee COMMAND [ARGUMENT ...]\n\n"
	      "Matinee plays Macromedia Director movies. With no arguments it shows its launcher."
	      "\n\nCommands:\n",
	      stream);
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		fprintf(stream, "  %-11s %s\n", commands[i]->name, commands[i]->summary);
	fputs("\n\"matinee COMMAND --help\" lists a command's options, and \"matinee --version\" shows"
	      "\nthe version.\n",
	      stream);
}

static const Command *command_named(const char *name) {
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		if (strcmp(name, commands[i]->name) == 0)
			return commands[i];
	}
	return NULL;
}

/* ScummVM gives a command as an option, anywhere. Each command accepts its own. */
static const Command *command_spelled_as_option(int argc, char **argv) {
	static const struct {
		const char *option;
		const Command *command;
	} spellings[] = {
		{ "--detect", &detect_command },   { "--add", &add_command },
		{ "--list-games", &list_command }, { "--list-targets", &list_command },
		{ "-z", &list_command },           { "-t", &list_command },
	};
	for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
		for (size_t j = 0; j < COUNT_OF(spellings); j++) {
			if (strcmp(argv[i], spellings[j].option) == 0)
				return spellings[j].command;
		}
	}
	return NULL;
}

/* The library's file may be named before the command. */
static int command_place(int argc, char **argv) {
	if (strncmp(argv[1], "--config=", strlen("--config=")) == 0)
		return argc > 2 ? 2 : 1;
	return argc > 3 && (strcmp(argv[1], "-c") == 0 || strcmp(argv[1], "--config") == 0) ? 3 : 1;
}

static ExitStatus run(int argc, char **argv) {
	if (argc < 2) {
		ExitStatus status = STATUS_USAGE;
		if (!lobby_open(&(LobbyEntry){ 0 }, &status))
			print_overview(stderr);
		return status;
	}
	if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
		print_overview(stdout);
		return STATUS_DONE;
	}
	int place = command_place(argc, argv);
	const Command *command = command_named(argv[place]);
	if (command) {
		memmove(argv + 2, argv + 1, (size_t)(place - 1) * sizeof *argv);
		return command_run(command, argc - 1, argv + 1);
	}
	command = command_spelled_as_option(argc, argv);
	return command_run(command ? command : &play_command, argc, argv);
}

int main(int argc, char **argv) {
	signal(SIGXFSZ, SIG_IGN); /* A write past a size limit then fails as on a full disk. */
	plain_file_guard_mappings();
	ExitStatus status = run(argc, argv);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		terminal_complain("standard output: %s", strerror(errno));
		status = STATUS_FAILED;
	}
	return (int)status;
}
