/* `openResFile` and `closeResFile`, which games use for their cursors. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/resource_cursors.h"

/* For the caller to free, or NULL. */
static char *find_file(Vm *vm, Value name) {
	return value_is_string(name) ? value_to_file(vm, name) : NULL;
}

/* On Windows the file is a library, whose resources are not read. */
static Step open_res_file(Vm *vm, Call *call) {
	char *path = find_file(vm, call->args[0]);
	if (!path || !resource_cursors_open(call->host, path))
		player_unsupported(call->host, "function", "openResFile");
	free(path);
	return STEP_DONE;
}

static Step close_res_file(Vm *vm, Call *call) {
	char *path = find_file(vm, call_argument(call, 0));
	if (path || call->argc == 0)
		resource_cursors_close(call->host, path);
	free(path);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "closeResFile", V_ANY, V_OPEN, 0, 1, close_res_file, 0 },
	{ "openResFile", V_ANY, V_OPEN, 1, 1, open_res_file, 0 },
};

void bind_resource_files(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}
