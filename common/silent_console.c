#include "common/silent_console.h"

static void ignore_line(Console *console, Bytes line) {
	(void)console, (void)line;
}

static void ignore_text(Console *console, const char *text) {
	(void)console, (void)text;
}

static void ignore_fault(Console *console, const ScriptFault *fault) {
	(void)console, (void)fault;
}

static void ignore_unsupported(Console *console, const char *kind, const char *name) {
	(void)console, (void)kind, (void)name;
}

Console silent_console(void) {
	return (Console){ .print = ignore_line,
		              .alert = ignore_text,
		              .warning = ignore_text,
		              .script_fault = ignore_fault,
		              .unsupported = ignore_unsupported };
}
