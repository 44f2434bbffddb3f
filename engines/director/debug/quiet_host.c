#include "engines/director/debug/quiet_host.h"

#include "common/silent_console.h"

static void pass_line(Console *console, Bytes line) {
	Console *printer = ((QuietHost *)console)->printer;
	if (printer)
		printer->print(printer, line);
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
		.console = silent_console(),
		.saves = { .store = discard_file, .files = host->saves ? host->saves->files : NULL },
		.host = *host,
	};
	quiet->console.print = pass_line;
	quiet->console.script_fault = keep_fault;
	quiet->host.console = &quiet->console;
	quiet->host.saves = &quiet->saves;
	quiet->host.audio = NULL;
	quiet->host.probe = NULL;
}
