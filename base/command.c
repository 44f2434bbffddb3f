#include "base/command.h"

#include <getopt.h>
#include <stdlib.h>

#include "base/options.h"
#include "base/terminal.h"

/* What getopt_long returns. A row of the command's table is CODE_FIRST_ROW plus its index. */
enum { CODE_OPERAND = 1, CODE_HELP = 'h', CODE_VERSION = 256, CODE_FIRST_ROW };
enum { HELP_COLUMN = 28 };

typedef enum { PARSED_RUN, PARSED_ANSWERED, PARSED_WRONG } Parsed;

typedef struct {
	ARRAY(struct option) names;
	Buffer letters;
} GetoptTables;

ExitStatus command_fail(const Error *error) {
	terminal_complain("%s", error->message);
	return STATUS_FAILED;
}

ExitStatus command_misused(const Command *command, const char *format, ...) {
	Buffer message = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&message, format, arguments);
	va_end(arguments);
	terminal_complain("%s (see \"matinee %s --help\")", buffer_text(&message), command->name);
	buffer_free(&message);
	return STATUS_USAGE;
}

static void print_help(const Command *command) {
	printf("Usage: matinee %s %s%s[OPTION ...]\n\n%s.\n\n", command->name, command->operands,
	       *command->operands ? " " : "", command->summary);
	for (size_t i = 0; i < command->option_count; i++) {
		const Option *option = &command->options[i];
		if (!option->help)
			continue;
		int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
		width += printf("--%s %s", option->name, option->value_name ? option->value_name : "");
		printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", option->help);
	}
	printf("%-*s Show this help\n", HELP_COLUMN, "  -h, --help");
}

static GetoptTables getopt_tables(const Command *command) {
	GetoptTables tables = { 0 };
	/* '-' hands operands over in place, and ':' leaves the error messages to us. */
	buffer_append_text(&tables.letters, "-:h");
	for (size_t i = 0; i < command->option_count; i++) {
		const Option *option = &command->options[i];
		int value = option->value_name ? required_argument : no_argument;
		ARRAY_PUSH(tables.names,
		           (struct option){ option->name, value, NULL, CODE_FIRST_ROW + (int)i });
		if (option->letter)
			buffer_printf(&tables.letters, "%c%s", option->letter, option->value_name ? ":" : "");
	}
	ARRAY_PUSH(tables.names, (struct option){ "help", no_argument, NULL, CODE_HELP });
	ARRAY_PUSH(tables.names, (struct option){ "version", no_argument, NULL, CODE_VERSION });
	ARRAY_PUSH(tables.names, (struct option){ 0 });
	return tables;
}

static const Option *option_for_code(const Command *command, int code) {
	for (size_t i = 0; i < command->option_count; i++) {
		if (code == CODE_FIRST_ROW + (int)i || (code && code == command->options[i].letter))
			return &command->options[i];
	}
	return NULL;
}

/* The option's value is in optarg, and its second is the next argument, if there is one. */
static Parsed take_pair(const Command *command, const Option *option, const char *second,
                        char *settings) {
	if (!second) {
		command_misused(command, "--%s needs %s", option->name, option->value_name);
		return PARSED_WRONG;
	}
	optind++;
	char *pair = memory_format("%s=%s", optarg, second);
	Error expected;
	bool valid = option->parse(pair, settings + option->offset, &expected);
	if (!valid)
		command_misused(command, "--%s needs %s", option->name, expected.message);
	free(pair);
	return valid ? PARSED_RUN : PARSED_WRONG;
}

static Parsed take_option(const Command *command, int code, const char *word, char *settings) {
	if (code == CODE_HELP || code == CODE_VERSION) {
		if (code == CODE_HELP)
			print_help(command);
		else
			puts("Matinee " MATINEE_VERSION);
		return PARSED_ANSWERED;
	}
	const Option *option = option_for_code(command, code);
	const Option *misused = option_for_code(command, optopt);
	Error expected;
	if (option && option->parse(optarg, settings + option->offset, &expected))
		return PARSED_RUN;
	if (option)
		command_misused(command, "--%s needs %s, not \"%s\"", option->name, expected.message,
		                optarg);
	else if (misused)
		command_misused(command, "--%s %s", misused->name,
		                misused->value_name ? "needs a value" : "takes no value");
	else
		command_misused(command, "unknown option %s", word);
	return PARSED_WRONG;
}

static Parsed parse(const Command *command, int argc, char **argv, void *settings,
                    TextList *operands) {
	GetoptTables tables = getopt_tables(command);
	const char *letters = buffer_text(&tables.letters);
	Parsed parsed = PARSED_RUN;
	optind = 0; /* Starts getopt afresh. */
	while (parsed == PARSED_RUN) {
		const char *word = argv[optind ? optind : 1];
		int code = getopt_long(argc, argv, letters, tables.names.items, NULL);
		if (code == -1)
			break;
		const Option *option = option_for_code(command, code);
		if (code == CODE_OPERAND || (option && option->parse == option_operand && *optarg))
			ARRAY_PUSH(*operands, optarg);
		else if (option && option->value_name && strchr(option->value_name, ' '))
			parsed = take_pair(command, option, optind < argc ? argv[optind] : NULL, settings);
		else
			parsed = take_option(command, code, word, settings);
	}
	for (int i = optind; i < argc; i++)
		ARRAY_PUSH(*operands, argv[i]);
	free(tables.names.items);
	buffer_free(&tables.letters);
	return parsed;
}

bool command_parse(const Command *command, int argc, char **argv, void *settings,
                   TextList *operands) {
	return parse(command, argc, argv, settings, operands) == PARSED_RUN;
}

void command_free_settings(const Command *command, void *settings) {
	for (size_t i = 0; i < command->option_count; i++) {
		if (command->options[i].parse == option_text_list)
			free(((TextList *)((char *)settings + command->options[i].offset))->items);
	}
}

static ExitStatus run_parsed(const Command *command, const void *settings,
                             const TextList *operands) {
	if (operands->count < command->fewest_operands)
		return command_misused(command, "%s needs %s", command->name, command->operands);
	if (operands->count > command->most_operands)
		return command_misused(command, "unexpected argument \"%s\"",
		                       operands->items[command->most_operands]);
	return command->run(settings, operands);
}

static ExitStatus run_whole(const Command *command, int argc, char **argv) {
	char *settings = memory_new(1, command->settings_size);
	TextList operands = { 0 };
	Parsed parsed = parse(command, argc, argv, settings, &operands);
	ExitStatus status = parsed == PARSED_WRONG ? STATUS_USAGE : STATUS_DONE;
	if (parsed == PARSED_RUN)
		status = run_parsed(command, settings, &operands);
	command_free_settings(command, settings);
	free(operands.items);
	free(settings);
	return status;
}

ExitStatus command_run(const Command *command, int argc, char **argv) {
	Command whole = *command;
	ARRAY(Option) options = { 0 };
	for (const Command *part = command; part; part = part->extends) {
		for (size_t i = 0; i < part->option_count; i++)
			ARRAY_PUSH(options, part->options[i]);
	}
	whole.options = options.items;
	whole.option_count = options.count;
	ExitStatus status = run_whole(&whole, argc, argv);
	free(options.items);
	return status;
}
