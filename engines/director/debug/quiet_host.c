#include "engines/director/debug/quiet_host.h"

static void pass_line(Console *console, Bytes line) {
	Console *printer = ((QuietHost *)console)->printer;
	if (printer)
		printer->print(printer, line);
}

static void ignore_text(Console *console, const char *text) {
	(void)console;
	(void)text;
}

static void ignore_unsupported(Console *console, const char *kind, const char *name) {
	(void)kind;
	ignore_text(console, name);
}

static void keep_fault(Console *console, const ScriptFault *fault) {
	error_set(&((QuietHost *)console)->fault, "%s", fault->message);
}

static void discard_file(SaveFolder *folder, const char *path, const Blob *contents) {
	(void)folder;
	(void)path;
	(void)contents;
}

void quiet_host_init(QuietHost *quiet, const Host *host) {
	*quiet = (QuietHost){
		.console = { pass_line, ignore_text, ignore_text, keep_fault, ignore_unsupported },
		.saves = { .store = discard_file, .files = host->saves ? host->saves->files : NULL },
		.host = *host,
	};
	quiet->host.console = &quiet->console;
	quiet->host.saves = &quiet->saves;
	quiet->host.audio = NULL;
	quiet->host.probe = NULL;
}
