#include <stdlib.h>

#include "engines/director/lingo/probe.h"
#include "engines/director/lingo/vm/translate.h"

/* The translator pushes a little more than the bytecode does. */
enum { SPARE_LEVELS = 2 };

Code *code_of(Vm *vm, Handler *handler, bool nested) {
	Code **code = nested ? &handler->nested_code : &handler->code;
	if (*code)
		return *code;
	if (vm->probe && vm->probe->only_handler && vm->probe->only_handler != handler) {
		vm->probe->has_refused = true;
		vm_fail(vm, "No handler may be called");
		return NULL;
	}
	const HandlerRecord *record = handler->record;
	Verified verified;
	if (verify_handler(handler->script->record, record, &verified, &vm->error)) {
		uint32_t variable_count = (uint32_t)(record->arguments.count + record->locals.count);
		*code = memory_new(1, sizeof **code);
		**code = (Code){ .handler = handler,
			             .nested = nested,
			             .argument_count = (uint32_t)record->arguments.count,
			             .variable_count = variable_count,
			             .slot_count = variable_count + verified.deepest + SPARE_LEVELS };
		translate_handler(vm, *code, &verified);
	} else if (handler->name != ATOM_NONE) {
		error_prefix(&vm->error, "%s", atom_text(vm, handler->name));
	}
	free(verified.actions.items);
	return *code;
}

void code_free(Vm *vm, Code *code) {
	if (!code)
		return;
	for (size_t i = 0; i < code->sites.count; i++)
		free(code->sites.items[i]);
	for (size_t i = 0; i < code->strings.count; i++)
		value_release(vm, code->strings.items[i]);
	free(code->sites.items);
	free(code->strings.items);
	free(code->deferred.items);
	free(code->variable_names);
	free(code->origins);
	free(code->ops);
	free(code);
}
