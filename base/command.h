/* A command of the program: its options as a table, and the function that runs it.
 *
 * To add one, define a Command in base/NAME_command.c, declare it at the end of this file and give
 * it a row in base/main.c. */
#ifndef BASE_COMMAND_H
#define BASE_COMMAND_H

#include <stddef.h>
#include <stdint.h>

#include "common/error.h"
#include "common/memory.h"

typedef enum {
	STATUS_DONE,
	STATUS_FAILED, /* The input could not be used, or a check or a script failed. */
	STATUS_USAGE,
} ExitStatus;

/* Borrowed from the command line. */
typedef ARRAY(const char *) TextList;

/* Stores `text` in a field of the settings. A refusal says what was expected: "a whole number". */
typedef bool (*OptionParser)(const char *text, void *field, Error *expected);

typedef struct {
	const char *name;       /* Without its dashes. */
	char letter;            /* Its short form, or 0. */
	const char *value_name; /* NULL for none. With a space it takes two, joined by '='. */
	OptionParser parse;     /* See base/options.h. */
	size_t offset;          /* Of its field in the command's settings. */
	const char *help;       /* NULL for another program's spelling, which --help leaves out. */
} Option;

typedef struct Command Command;
struct Command {
	const char *name;
	const char *operands; /* As the usage line shows them: "GAME". */
	const char *summary;
	size_t fewest_operands, most_operands;
	const Option *options;
	size_t option_count;
	const Command *extends; /* It takes that one's options too, whose settings start its own. */
	size_t settings_size;   /* The settings start zeroed, and the options fill them. */
	ExitStatus (*run)(const void *settings, const TextList *operands);
};

/* Parses the arguments after argv[0], answers --help and --version, and runs the command. */
ExitStatus command_run(const Command *command, int argc, char **argv);

/* Only parses them, for a command that extends none. Where that gives false it has printed why.
 * Either way, call the second function when the settings have served. */
bool command_parse(const Command *command, int argc, char **argv, void *settings,
                   TextList *operands);
void command_free_settings(const Command *command, void *settings);

/* Each prints one line to standard error and returns the status to end with. */
ExitStatus command_fail(const Error *error);
ExitStatus command_misused(const Command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

extern const Command play_command;
extern const Command detect_command;
extern const Command add_command;
extern const Command list_command;
extern const Command remove_command;
extern const Command debug_command;
extern const Command dap_command;
extern const Command info_command;
extern const Command decompile_command;
extern const Command lingo_command;
extern const Command pack_command;
extern const Command extract_command;
extern const Command check_command;

#endif
