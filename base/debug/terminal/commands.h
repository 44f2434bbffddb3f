/* What the terminal debugger's commands share. */
#ifndef BASE_DEBUG_TERMINAL_COMMANDS_H
#define BASE_DEBUG_TERMINAL_COMMANDS_H

#include "base/debug/terminal/line_reader.h"

typedef struct {
	DebugFrontEnd front;
	DebugSession debug;
	Debugger *debugger;
	FILE *output;
	LineReader *keyboard; /* Standard input. */
	LineReader *reader;   /* That, or the file that is being run. */
	size_t file_depth;
	bool uses_color, is_done, detaches;
	char *repeated; /* What an empty line does, or NULL. */

	size_t frame;
	const DebugSource *listed; /* And the line that `list` goes on from. */
	uint32_t next_line;
	char *shown_place; /* The handler last named, so that steps within it need not. */
	ARRAY(char *) displays;
} Shell;

typedef struct {
	Shell *shell;
	char *text; /* What follows the command's name, without spaces round it. It may be changed. */
	int variant;
	Error *error;
} Order;

typedef enum { ONCE, REPEATS, REPEATS_BARE } Repetition;

typedef struct {
	const char *names; /* With spaces between. The first may be shortened. */
	const char *operands;
	bool (*run)(Order *order);
	int variant;
	Repetition repetition;
	const char *help;
} ShellCommand;

typedef struct {
	const char *title;
	const ShellCommand *commands;
	size_t count;
} CommandGroup;

#define COMMAND_GROUP(title, commands)                                                             \
	{ title, commands, COUNT_OF(commands) }

extern const CommandGroup running_commands, breakpoint_commands, data_commands, source_commands,
    movie_commands, shell_commands, info_commands;

/* NULL after the last. */
const CommandGroup *command_group(size_t index);
/* By any of its names or a unique start of its first, in one group or with NULL in all. */
const ShellCommand *command_find(const CommandGroup *group, const char *name, Error *error);
/* Appends what the word at the end of a line could become. The caller frees each. */
void command_complete(void *shell, const char *line, const char *word, Candidates *candidates);
/* Runs the commands in a file, up to the first that fails. */
bool shell_run_file(Shell *shell, const char *path, Error *error);

typedef enum { STYLE_PLAIN, STYLE_HANDLER, STYLE_SCRIPT, STYLE_NAME, STYLE_DIM, STYLE_BOLD } Style;

/* All output goes through this, which keeps a game's text from steering the terminal. */
void say(const Shell *shell, Style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void say_place(const Shell *shell, const DebugSource *source, uint32_t line);
void say_line(Shell *shell, const DebugSource *source, uint32_t line, bool is_marked);
/* The handler with its arguments and its place, and with `with_line` the line too. */
void say_frame(Shell *shell, size_t index, bool with_line);
void say_position(const Shell *shell);
void say_stop(Shell *shell, const DebugStop *stop, bool with_instruction);
void say_displays(Shell *shell);
const char *breakpoint_noun(BreakKind kind);

/* Cuts off spaces at both ends, and `unquote` quotes too. */
char *trim(char *text);
char *unquote(char *text);
/* Takes the first word off the text. */
char *take_word(char **text);
/* Cuts the text at the first `separator` outside quotes, and gives what follows, or NULL. */
char *split_at(char *text, const char *separator);
/* An empty text leaves the number as it is. */
bool read_count(const char *text, uint32_t *number, Error *error);

/* LINE, HANDLER, SCRIPT:LINE or SCRIPT:HANDLER; nothing is the selected frame's line. The request
 * borrows from the text. */
bool read_location(Shell *shell, char *text, BreakRequest *request, Error *error);
/* The selected frame's source, or NULL, and its line. */
const DebugSource *selected_source(Shell *shell, uint32_t *line);
/* The selected frame's source if it has the handler, or else the first that has; or NULL. */
const DebugSource *source_with_handler(Shell *shell, const char *handler);

/* For `info`. */
bool show_breakpoints(Order *order);
bool show_scope(Order *order);
bool show_scripts(Order *order);
bool show_handlers(Order *order);
/* For `advance`. */
bool add_temporary_breakpoint(Order *order);

#endif
