/* Tells from the code of the user's Lingo whether it can run in a game that is stopped. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/debug/expression.h"
#include "engines/director/format/scripts/script_code.h"

/* The random seed is put back afterwards, so `random` is among them. */
static const char *const reading_functions[] = {
	"abs",     "atan",      "bitAnd",     "bitNot", "bitOr",     "bitXor",  "cast",
	"castLib", "chars",     "charToNum",  "cos",    "count",     "field",   "findPos",
	"float",   "floatP",    "getaProp",   "getAt",  "getLast",   "getOne",  "getPos",
	"getProp", "getPropAt", "getPropRef", "ilk",    "inside",    "integer", "integerP",
	"label",   "length",    "list",       "listP",  "marker",    "max",     "member",
	"min",     "numToChar", "objectP",    "offset", "point",     "power",   "random",
	"rect",    "return",    "rollOver",   "sin",    "soundBusy", "sprite",  "sqrt",
	"string",  "stringP",   "symbolP",    "void",   "voidP",
};

/* Reading one of these makes an object that the game then keeps. */
static const char *const making_properties[] = {
	"activeWindow", "frontWindow", "image", "script", "scriptInstanceList", "stage", "windowList",
};

static const char *const waiting_commands[] = { "go", "halt", "quit", "updateStage" };

static bool is_among(Bytes name, const char *const *names, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (text_is(name, names[i]))
			return true;
	}
	return false;
}

/* `value.name` can be a call of the function of that name. */
static bool property_only_reads(const Vm *vm, Bytes name) {
	static const uint32_t scopes[] = { SCOPE_GLOBAL, VALUE_LIST, VALUE_PROP_LIST, VALUE_INSTANCE };
	Atom atom = atom_find(vm, name);
	if (is_among(name, making_properties, COUNT_OF(making_properties)))
		return false;
	for (size_t i = 0; i < COUNT_OF(scopes); i++) {
		if (vm_find_builtin(vm, scopes[i], atom))
			return is_among(name, reading_functions, COUNT_OF(reading_functions));
	}
	return true;
}

static bool only_reads(const Vm *vm, const ResolvedInstruction *step) {
	switch (step->instruction.opcode) {
	case OP_CALL:
	case OP_CALL_METHOD:
		return is_among(step->text, reading_functions, COUNT_OF(reading_functions));
	case OP_CALL_THE:
	case OP_GET_THE:
		return !is_among(step->text, making_properties, COUNT_OF(making_properties)) &&
		       (vm_find_property(vm, SCOPE_GLOBAL, atom_find(vm, step->text)) ||
		        property_only_reads(vm, step->text));
	case OP_GET_OF:
	case OP_GET_CHAINED:
		return property_only_reads(vm, step->text);
	case OP_PUSH_SYMBOL: /* Dot syntax names a property so. */
		return !is_among(step->text, making_properties, COUNT_OF(making_properties));
	case OP_CALL_VARIABLE:
	case OP_GET_TOP_LEVEL:
	case OP_NEW_OBJECT:
		return false;
	default:
		return true;
	}
}

bool expression_only_reads(const ScriptRecord *record, const Vm *vm) {
	ResolvedCode code = { 0 };
	bool reads = handler_resolve(record, &record->handlers.items[0], &code);
	for (size_t i = 0; reads && i < code.count; i++)
		reads = only_reads(vm, &code.items[i]);
	free(code.items);
	return reads;
}

bool statements_may_wait(const ScriptRecord *record) {
	ResolvedCode code = { 0 };
	handler_resolve(record, &record->handlers.items[0], &code);
	bool waits = false;
	for (size_t i = 0; !waits && i < code.count; i++) {
		Opcode opcode = code.items[i].instruction.opcode;
		waits = (opcode == OP_CALL || opcode == OP_CALL_METHOD) &&
		        is_among(code.items[i].text, waiting_commands, COUNT_OF(waiting_commands));
	}
	free(code.items);
	return waits;
}
