#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/command.h"
#include "base/terminal.h"

static const Command *const commands[] = {
	&play_command, /* Also what "matinee GAME" runs. */
	&info_command, &lingo_command, &decompile_command, &pack_command, &extract_command,
};

static void print_overview(FILE *stream) {
	fputs("Usage: matinee [play] GAME [OPTION ...]\n"
	      "       matinee COMMAND [ARGUMENT ...]\n\n"
	      "Matinee plays Macromedia Director movies.\n\nCommands:\n",
	      stream);
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		fprintf(stream, "  %-11s %s\n", commands[i]->name, commands[i]->summary);
	fputs("\n\"matinee COMMAND --help\" lists a command's options, and \"matinee --version\" shows"
	      "\nthe version.\n",
	      stream);
}

static ExitStatus run(int argc, char **argv) {
	if (argc < 2) {
		print_overview(stderr);
		return STATUS_USAGE;
	}
	if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
		print_overview(stdout);
		return STATUS_DONE;
	}
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		if (strcmp(argv[1], commands[i]->name) == 0)
			return command_run(commands[i], argc - 1, argv + 1);
	}
	return command_run(&play_command, argc, argv);
}

int main(int argc, char **argv) {
	ExitStatus status = run(argc, argv);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		terminal_complain("standard output: %s", strerror(errno));
		status = STATUS_FAILED;
	}
	return (int)status;
}
