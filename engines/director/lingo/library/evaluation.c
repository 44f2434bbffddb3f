/* `do` and `value`: text that is compiled while a script runs. */
#include <stdlib.h>

#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/fiber.h"
#include "engines/director/lingo/library/internal.h"
#include "engines/director/lingo/library/number_text.h"

typedef ARRAY(Bytes) Names;

static void add_mentioned(Vm *vm, const ScriptRecord *script, const NameList *ids, Bytes source,
                          Names *names) {
	for (size_t i = 0; i < ids->count; i++) {
		Bytes name = script_record_name(script, ids->items[i]);
		size_t offset;
		if (name.size && collation_find(collation_of(vm), source, name, &offset))
			ARRAY_PUSH(*names, name);
	}
}

/* vm_call_nested joins variables to the caller's by name, but the compiler must know them too:
 * `door(mOpen)` is a different call if `door` is a variable. */
static ScriptRecord *compile(Vm *vm, Bytes source, bool is_expression, const Handler *caller,
                             CompileError *error) {
	Names names = { 0 };
	if (caller) {
		const ScriptRecord *script = caller->script->record;
		add_mentioned(vm, script, &caller->record->arguments, source, &names);
		add_mentioned(vm, script, &caller->record->locals, source, &names);
		add_mentioned(vm, script, &script->properties, source, &names);
	}
	CompileOptions options = {
		.mode = is_expression ? COMPILE_EXPRESSION : COMPILE_STATEMENTS,
		.version = vm->profile.version,
		.encoding = vm->profile.encoding,
		.scope.locals = { names.items, names.count },
		.undeclared_are_global = true,
	};
	ScriptRecord *record = compiler_compile(source, &options, error);
	free(names.items);
	return record;
}

static CompiledText *cache_entry(Vm *vm, Bytes source) {
	enum { BYTES_HASHED = 256 };
	uint32_t hash = (uint32_t)source.size;
	for (size_t i = 0; i < source.size && i < BYTES_HASHED; i++)
		hash = hash * 31 + source.data[i];
	return &library_of(vm)->compiled[hash_bits(hash) % COMPILED_TEXT_COUNT];
}

/* The cache holds the handler's script at least until the next text or audit. */
static Handler *handler_for(Vm *vm, Value source, bool is_expression, CompileError *error) {
	FrameView frame;
	const Handler *caller = fiber_find_handler(vm->fiber, &frame) ? frame.handler : NULL;
	uint64_t serial = caller ? caller->script->serial : 0;
	Bytes text = string_bytes(source);
	budget_charge_slow_work(vm, text.size, TEXT_WORK);
	CompiledText *entry = cache_entry(vm, text);
	if (value_is_void(entry->source) || entry->is_expression != is_expression ||
	    entry->caller != caller || entry->caller_serial != serial ||
	    !bytes_equal(string_bytes(entry->source), text)) {
		ScriptRecord *record = compile(vm, text, is_expression, caller, error);
		if (!record)
			return NULL;
		Script *script =
		    script_new(vm, record, bytes_of_text(is_expression ? "value" : "do"), VOID_VALUE);
		script_record_release(record);
		value_release(vm, entry->source);
		value_release(vm, entry->script);
		*entry =
		    (CompiledText){ value_retain(source), value_of(script), is_expression, serial, caller };
	}
	return script_find_handler(value_as_script(entry->script), ATOM_NONE);
}

Step library_do(Vm *vm, Value source) {
	Value text = lingo_to_string(vm, source);
	CompileError error;
	Handler *handler = handler_for(vm, text, false, &error);
	Step step = handler ? vm_call_nested(vm, handler) : error_about(vm, error.message, text);
	value_release(vm, text);
	return step;
}

static Step builtin_do(Vm *vm, Call *call) {
	return library_do(vm, call->args[0]);
}

/* What cannot be compiled, or fails as it runs, is VOID. */
static Step evaluate(Vm *vm, Call *call) {
	if (call->outcome == OUTCOME_RETURNED)
		return call_return(call, value_retain(call->returned));
	if (call->outcome != OUTCOME_NONE || !value_is_string(call_argument(call, 0)))
		return STEP_DONE;
	CompileError error;
	Handler *handler = handler_for(vm, call->args[0], true, &error);
	return handler ? vm_call_nested(vm, handler) : STEP_DONE;
}

static const Native EVALUATION = { "value", 0, 1, BOUNDARY_SILENT, evaluate };

/* Digits, a point and digits, with nothing else but perhaps a minus sign. */
static bool is_plain_decimal(Bytes text, NumberPrefix number) {
	size_t first = text.size && text.data[0] == '-', points = 0;
	for (size_t i = first; i < text.size; i++) {
		bool is_point = text.data[i] == '.' && i > first && i + 1 < text.size;
		points += is_point;
		if (!is_point && (text.data[i] < '0' || text.data[i] > '9'))
			return false;
	}
	return points == 1 && isfinite(number.value);
}

/* It takes the time that its code would: a push, any negation, and a call of `return`. */
static Step give_decimal(Vm *vm, Call *call, double number) {
	enum { INSTRUCTIONS = 3 + CALL_WEIGHT };
	vm->now_ns += (uint64_t)(INSTRUCTIONS + (signbit(number) != 0)) * vm->profile.bytecode_ns;
	return call_return(call, value_float(number));
}

static Step builtin_value(Vm *vm, Call *call) {
	Value source = call->args[0];
	if (!value_is_string(source))
		return call_return(call, value_retain(source));
	/* Most calls only read a number out of a text, which needs no compiler. */
	NumberPrefix number = number_text_prefix(string_bytes(source));
	if (number.whole && number.size == string_bytes(source).size && fabs(number.value) <= INT32_MAX)
		return call_return(call, value_integer((int32_t)number.value));
	if (is_plain_decimal(string_bytes(source), number))
		return give_decimal(vm, call, number.value);
	return vm_start(vm, &EVALUATION, call->args, 1);
}

static const Builtin BUILTINS[] = {
	{ "value", V_ANY, V_OPEN, 1, 1, builtin_value, 0 },
	{ "do", V_ANY, V_OPEN, 1, 1, builtin_do, 0 },
};

void evaluation_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	vm_add_native(vm, &EVALUATION);
}
