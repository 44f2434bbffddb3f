/* Finding, explaining and completing commands, and those that are about the shell itself. */
#include "base/debug/terminal/commands.h"

#include <stdlib.h>
#include <strings.h>

enum { HELP_COLUMN = 30 };

const CommandGroup *command_group(size_t index) {
	static const CommandGroup *const groups[] = { &running_commands, &breakpoint_commands,
		                                          &data_commands,    &source_commands,
		                                          &movie_commands,   &shell_commands };
	return index < COUNT_OF(groups) ? groups[index] : NULL;
}

static int first_name_length(const ShellCommand *command) {
	return (int)strcspn(command->names, " ");
}

static bool has_name(const ShellCommand *command, const char *name) {
	for (const char *at = command->names; *at; at += strspn(at, " ")) {
		size_t length = strcspn(at, " ");
		if (length == strlen(name) && strncasecmp(at, name, length) == 0)
			return true;
		at += length;
	}
	return false;
}

static bool starts_name(const ShellCommand *command, const char *start) {
	return strlen(start) <= (size_t)first_name_length(command) &&
	       strncasecmp(command->names, start, strlen(start)) == 0;
}

/* The commands of one group or of all, counted through; NULL after the last. */
static const ShellCommand *command_at(const CommandGroup *only, size_t index) {
	if (only)
		return index < only->count ? &only->commands[index] : NULL;
	const CommandGroup *group;
	for (size_t i = 0; (group = command_group(i)) && index >= group->count; i++)
		index -= group->count;
	return group ? &group->commands[index] : NULL;
}

const ShellCommand *command_find(const CommandGroup *group, const char *name, Error *error) {
	const ShellCommand *command, *started = NULL;
	Buffer choices = { 0 };
	size_t count = 0;
	for (size_t i = 0; (command = command_at(group, i)) && !has_name(command, name); i++) {
		if (!starts_name(command, name))
			continue;
		started = command;
		buffer_printf(&choices, "%s%.*s", count++ ? ", " : "", first_name_length(command),
		              command->names);
	}
	if (!command && count > 1)
		error_set(error, "\"%s\" could be %s", name, buffer_text(&choices));
	else if (!command && count == 0)
		error_set(error, "there is no command \"%s%s\" (try \"help\")", group ? "info " : "", name);
	buffer_free(&choices);
	return command ? command : count == 1 ? started : NULL;
}

static void explain(const Shell *shell, const ShellCommand *command, const char *prefix) {
	int length = first_name_length(command);
	int width = length + (int)(strlen(prefix) + strlen(command->operands));
	say(shell, STYLE_BOLD, "  %s%.*s", prefix, length, command->names);
	say(shell, STYLE_PLAIN, " %s%*s %s", command->operands,
	    width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", command->help);
	if (command->names[length])
		say(shell, STYLE_DIM, " (%s)", command->names + length + 1);
	say(shell, STYLE_PLAIN, "\n");
}

static void explain_group(const Shell *shell, const CommandGroup *group) {
	say(shell, STYLE_PLAIN, "%s\n", group->title);
	for (size_t i = 0; i < group->count; i++)
		explain(shell, &group->commands[i], group == &info_commands ? "info " : "");
}

static bool info(Order *order) {
	if (!*order->text) {
		explain_group(order->shell, &info_commands);
		return true;
	}
	const ShellCommand *topic = command_find(&info_commands, take_word(&order->text), order->error);
	order->variant = topic ? topic->variant : 0;
	return topic && topic->run(order);
}

static bool help(Order *order) {
	const Shell *shell = order->shell;
	if (!*order->text) {
		for (size_t i = 0; command_group(i); i++)
			explain_group(shell, command_group(i));
		say(shell, STYLE_PLAIN,
		    "A PLACE is LINE, HANDLER, SCRIPT:LINE or SCRIPT:HANDLER. A SCRIPT is a member's name\n"
		    "or number, after MOVIE/ if need be. An empty line repeats a step or a listing.\n");
		return true;
	}
	const ShellCommand *command = command_find(NULL, take_word(&order->text), order->error);
	if (command && command->run == info)
		explain_group(shell, &info_commands);
	else if (command)
		explain(shell, command, "");
	return command != NULL;
}

static bool source(Order *order) {
	return *order->text ? shell_run_file(order->shell, unquote(order->text), order->error)
	                    : error_set(order->error, "source needs a file");
}

static bool echo(Order *order) {
	say(order->shell, STYLE_PLAIN, "%s\n", order->text);
	return true;
}

static bool leave(Order *order) {
	order->shell->is_done = true;
	order->shell->detaches = order->variant;
	return true;
}

static const ShellCommand commands[] = {
	{ "info i", "TOPIC", info, 0, ONCE, "Show something; alone, list the topics" },
	{ "help h", "[COMMAND]", help, 0, ONCE, "Explain the commands" },
	{ "source", "FILE", source, 0, ONCE, "Run the commands in a file" },
	{ "echo", "TEXT", echo, 0, ONCE, "Print a line" },
	{ "detach", "", leave, true, ONCE, "Play on without the debugger" },
	{ "quit q exit", "", leave, false, ONCE, "End the game" },
};

const CommandGroup shell_commands = COMMAND_GROUP("The debugger", commands);

static void propose(Candidates *candidates, const char *word, const char *name) {
	if (strncasecmp(name, word, strlen(word)) != 0)
		return;
	for (size_t i = 0; i < candidates->count; i++) {
		if (strcasecmp(candidates->items[i], name) == 0)
			return;
	}
	ARRAY_PUSH(*candidates, memory_copy_text(name));
}

static void propose_commands(const CommandGroup *group, const char *word, Candidates *candidates) {
	const ShellCommand *command;
	for (size_t i = 0; (command = command_at(group, i)); i++) {
		if (starts_name(command, word))
			ARRAY_PUSH(*candidates,
			           memory_format("%.*s ", first_name_length(command), command->names));
	}
}

static void propose_places(Shell *shell, const char *word, Candidates *candidates) {
	DebugSources sources = debugger_sources(shell->debugger);
	for (size_t i = 0; i < sources.count; i++) {
		propose(candidates, word, sources.items[i]->name);
		DebugNames names = debugger_handler_names(shell->debugger, sources.items[i]);
		for (size_t k = 0; k < names.count; k++)
			propose(candidates, word, names.items[k]);
		free(names.items);
	}
	free(sources.items);
}

static void propose_variables(Shell *shell, const char *word, Candidates *candidates) {
	for (DebugScope scope = DEBUG_ARGUMENTS; scope <= DEBUG_GLOBALS; scope++) {
		DebugHandle handle = debugger_scope(shell->debugger, shell->frame, scope);
		DebugVariables variables = debugger_variables(shell->debugger, handle, 0, UINT32_MAX);
		for (size_t i = 0; i < variables.count; i++)
			propose(candidates, word, variables.items[i].name);
		debug_variables_free(&variables);
	}
}

void command_complete(void *shell, const char *line, const char *word, Candidates *candidates) {
	char *before = memory_format("%.*s", (int)(word - line), line), *rest = trim(before);
	const char *name = take_word(&rest);
	Error unused;
	const ShellCommand *command = *name ? command_find(NULL, name, &unused) : NULL;
	if (!*name || (command && command->run == help))
		propose_commands(NULL, word, candidates);
	else if (command && command->run == info && !*rest)
		propose_commands(&info_commands, word, candidates);
	else if (command && !strstr(line, " if ") &&
	         (strstr(command->operands, "PLACE") || strstr(command->operands, "SCRIPT")))
		propose_places(shell, word, candidates);
	else
		propose_variables(shell, word, candidates);
	free(before);
}
