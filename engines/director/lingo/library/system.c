/* The Message window, globals, the clock and what Director says of itself. */
#include <stdlib.h>

#include "engines/director/lingo/fiber.h"
#include "engines/director/lingo/library/internal.h"

/* Three ticks are a whole number of nanoseconds. */
enum { NS_PER_THREE_TICKS = 50000000, NS_PER_MILLISECOND = 1000000 };

static Step put(Vm *vm, Call *call) {
	Buffer line = { 0 };
	buffer_append_text(&line, "--");
	for (uint32_t i = 0; i < call->argc; i++) {
		buffer_append_byte(&line, ' ');
		if (line.size > STRING_SIZE_LIMIT) {
			buffer_append_text(&line, "...");
			break;
		}
		lingo_append_printed(vm, call->args[i], &line);
	}
	vm_print(vm, buffer_bytes(&line));
	buffer_free(&line);
	return STEP_DONE;
}

static Step alert(Vm *vm, Call *call) {
	Buffer spare = { 0 };
	char *text = encoding_to_utf8(vm->profile.encoding, text_of(vm, call->args[0], &spare));
	vm->console->alert(vm->console, text);
	free(text);
	buffer_free(&spare);
	return STEP_DONE;
}

static void show_variable(Vm *vm, Bytes name, Value value) {
	Buffer line = { 0 };
	buffer_append(&line, name);
	buffer_append_text(&line, " = ");
	lingo_append_printed(vm, value, &line);
	vm_print(vm, buffer_bytes(&line));
	buffer_free(&line);
}

static Step show_globals(Vm *vm, Call *call) {
	(void)call;
	vm_print(vm, bytes_of_text("-- Global Variables --"));
	for (size_t i = 0; i < vm->globals.count; i++) {
		Atom name = vm->globals.items[i];
		if (!value_is_void(vm_global(vm, name)))
			show_variable(vm, atom_bytes(vm, name), vm_global(vm, name));
	}
	return STEP_DONE;
}

static void show_slots(Vm *vm, const Handler *handler, const NameList *names, const Value *slots) {
	for (size_t i = 0; i < names->count; i++) {
		Bytes name = script_record_name(handler->script->record, names->items[i]);
		show_variable(vm, name.size ? name : atom_bytes(vm, ATOM_ME), slots[i]);
	}
}

static Step show_locals(Vm *vm, Call *call) {
	(void)call;
	vm_print(vm, bytes_of_text("-- Local Variables --"));
	FrameView frame;
	if (fiber_find_handler(vm->fiber, &frame)) {
		const HandlerRecord *record = frame.handler->record;
		show_slots(vm, frame.handler, &record->arguments, frame.slots);
		show_slots(vm, frame.handler, &record->locals, frame.slots + record->arguments.count);
	}
	return STEP_DONE;
}

static Step get_globals(Vm *vm, Call *call) {
	PropList *list = prop_list_new(vm, (uint32_t)vm->globals.count);
	for (size_t i = 0; i < vm->globals.count; i++) {
		Atom name = vm->globals.items[i];
		prop_list_append(vm, list, value_symbol(name), value_retain(vm_global(vm, name)));
	}
	return call_return(call, value_of(list));
}

/* "8.5" or "4.0.4". */
static Value version_string(Vm *vm) {
	unsigned version = vm->profile.version;
	Buffer text = { 0 };
	buffer_printf(&text, "%u.%u", version / 100, version / 10 % 10);
	if (version % 10)
		buffer_printf(&text, ".%u", version % 10);
	Value string = string_new(vm, buffer_bytes(&text));
	buffer_free(&text);
	return string;
}

static void set_version_global(Vm *vm) {
	vm_set_global(vm, atom_of(vm, "version"), version_string(vm));
}

void library_clear_globals(Vm *vm) {
	vm_clear_globals(vm);
	set_version_global(vm);
}

static Step clear_globals(Vm *vm, Call *call) {
	(void)call;
	library_clear_globals(vm);
	return STEP_DONE;
}

static Step get_version(Vm *vm, Call *call) {
	return call_return(call, version_string(vm));
}

static Step get_platform(Vm *vm, Call *call) {
	bool is_mac = vm->profile.platform == PLATFORM_MAC;
	return call_return(call, string_of(vm, is_mac ? "Macintosh,PowerPC" : "Windows,32"));
}

int32_t library_ticks(const Vm *vm) {
	return (int32_t)(uint32_t)(vm->now_ns * 3 / NS_PER_THREE_TICKS);
}

static int32_t read_timer(const Vm *vm) {
	return (int32_t)((uint32_t)library_ticks(vm) - vm->timer_start);
}

void library_set_timer(Vm *vm, int32_t ticks) {
	vm->timer_start = (uint32_t)library_ticks(vm) - (uint32_t)ticks;
	vm_changed(vm);
}

typedef enum { CLOCK_TICKS, CLOCK_TIMER, CLOCK_MILLISECONDS } ClockFace;

static Step read_clock(Vm *vm, Call *call) {
	vm_poll(vm);
	int32_t reading = call->variant == CLOCK_TICKS   ? library_ticks(vm)
	                  : call->variant == CLOCK_TIMER ? read_timer(vm)
	                                                 : (int32_t)(vm->now_ns / NS_PER_MILLISECOND);
	return call_return(call, value_integer(reading));
}

/* Also `startTimer`, whose missing argument is 0. */
static Step set_timer(Vm *vm, Call *call) {
	int32_t ticks;
	if (!argument_integer(vm, call_argument(call, 0), &ticks))
		return STEP_ERROR;
	library_set_timer(vm, ticks);
	return STEP_DONE;
}

static const Builtin BUILTINS[] = {
	{ "alert", V_ANY, V_OPEN, 1, 1, alert, 0 },
	{ "clearGlobals", V_ANY, V_OPEN, 0, 0, clear_globals, 0 },
	{ "put", V_ANY, V_OPEN, 0, ARGS_ANY, put, 0 },
	{ "showGlobals", V_ANY, V_OPEN, 0, 0, show_globals, 0 },
	{ "showLocals", V_ANY, V_OPEN, 0, 0, show_locals, 0 },
	{ "startTimer", V_ANY, V_OPEN, 0, 0, set_timer, 0 },
	{ "trace", 1000, V_OPEN, 0, ARGS_ANY, put, 0 },
};

static const Property PROPERTIES[] = {
	{ "globals", V_DOTS, V_OPEN, get_globals, NULL, 0 },
	{ "milliSeconds", V_DOTS, V_OPEN, read_clock, NULL, CLOCK_MILLISECONDS },
	{ "platform", 500, V_OPEN, get_platform, NULL, 0 },
	{ "productVersion", 500, V_OPEN, get_version, NULL, 0 },
	{ "ticks", V_ANY, V_OPEN, read_clock, NULL, CLOCK_TICKS },
	{ "timer", V_ANY, V_OPEN, read_clock, set_timer, CLOCK_TIMER },
};

void system_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, PROPERTIES);
	set_version_global(vm);
}
