#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "base/command.h"
#include "base/dap/adapter.h"

/* The editor gets a stream of its own, and whatever else is printed goes to standard error. */
static ExitStatus run_dap(const void *settings, const TextList *operands) {
	(void)settings, (void)operands;
	FILE *editor = fdopen(dup(STDOUT_FILENO), "wb");
	if (!editor || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
		Error error;
		error_set(&error, "standard output: %s", strerror(errno));
		return command_fail(&error);
	}
	signal(SIGPIPE, SIG_IGN); /* An editor that has gone still leaves a whole recording. */
	adapter_serve(&(AdapterChannel){ .input = STDIN_FILENO, .output = editor });
	return fclose(editor) == 0 ? STATUS_DONE : STATUS_FAILED;
}

const Command dap_command = {
	.name = "dap",
	.operands = "",
	.summary = "Be an editor's debugger, by the Debug Adapter Protocol",
	.run = run_dap,
};
