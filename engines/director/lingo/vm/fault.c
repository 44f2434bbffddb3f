/* Script errors: their messages, and where they happened. */
#include <stdio.h>
#include <stdlib.h>

#include "engines/director/lingo/vm/frame.h"

enum { CALL_STACK_LINE_LIMIT = 20 };

static __attribute__((format(printf, 2, 0))) void set_error(Vm *vm, const char *format,
                                                            va_list arguments) {
	vsnprintf(vm->error.message, sizeof vm->error.message, format, arguments);
}

Step vm_error(Vm *vm, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	set_error(vm, format, arguments);
	va_end(arguments);
	return STEP_ERROR;
}

bool vm_fail(Vm *vm, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	set_error(vm, format, arguments);
	va_end(arguments);
	return false;
}

static uint32_t frame_line(const Frame *frame) {
	const HandlerRecord *record = frame->code->handler->record;
	uint32_t line = handler_record_line(record, frame_offset(frame));
	return line ? line : handler_record_stored_line(record, frame_offset(frame));
}

static void describe_frame(const Vm *vm, const Frame *frame, Buffer *out) {
	const Handler *handler = frame->code->handler;
	if (handler->name != ATOM_NONE)
		buffer_printf(out, "%s in ", atom_text(vm, handler->name));
	buffer_append(out, string_bytes(handler->script->name));
	if (frame_line(frame))
		buffer_printf(out, ", line %u\n", frame_line(frame));
	else
		buffer_printf(out, ", offset %u\n", frame_offset(frame));
}

static char *describe_call_stack(const Vm *vm, const Fiber *fiber) {
	Buffer text = { 0 };
	size_t count = 0;
	for (const Frame *frame = fiber->top; frame > fiber->frames; frame--) {
		if (frame->code && ++count <= CALL_STACK_LINE_LIMIT)
			describe_frame(vm, frame, &text);
	}
	if (count > CALL_STACK_LINE_LIMIT)
		buffer_printf(&text, "and %zu more\n", count - CALL_STACK_LINE_LIMIT);
	char *converted = encoding_to_utf8(vm->profile.encoding, buffer_bytes(&text));
	buffer_free(&text);
	return converted;
}

void fault_report(Vm *vm, const Fiber *fiber) {
	Encoding encoding = vm->profile.encoding;
	const Frame *frame = fiber_handler_frame(fiber);

	char *message = encoding_to_utf8(encoding, bytes_of_text(vm->error.message));
	char *script =
	    encoding_to_utf8(encoding, frame ? string_bytes(frame->self->script->name) : (Bytes){ 0 });
	char *name =
	    encoding_to_utf8(encoding, atom_bytes(vm, frame ? frame->code->handler->name : ATOM_NONE));
	char *call_stack = describe_call_stack(vm, fiber);
	ScriptFault fault = {
		.message = message,
		.movie = vm->host_ops->movie_name ? vm->host_ops->movie_name(vm, vm_context(vm)) : "",
		.script = script,
		.handler = name,
		.line = frame ? frame_line(frame) : 0,
		.call_stack = call_stack,
	};
	vm->console->script_fault(vm->console, &fault);
	free(message);
	free(script);
	free(name);
	free(call_stack);
}
