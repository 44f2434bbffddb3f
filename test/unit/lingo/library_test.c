/* What scripts in test/lingo cannot reach: Japanese text, limits, and nonsense in bulk. */
#include <stdlib.h>

#include "common/silent_console.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/fiber.h"
#include "engines/director/lingo/library/library.h"
#include "engines/director/lingo/vm/dispatch.h"
#include "test/support/test.h"

typedef struct {
	Console console;
	size_t faults;
} QuietConsole;

static void count_fault(Console *console, const ScriptFault *fault) {
	assert_string_not_equal(fault->message, "");
	((QuietConsole *)console)->faults++;
}

static QuietConsole quiet_console(void) {
	QuietConsole quiet = { .console = silent_console() };
	quiet.console.script_fault = count_fault;
	return quiet;
}

static void assert_chunk(Vm *vm, Value text, ChunkType type, int32_t index, const char *expected) {
	Value chunk = chunk_get(vm, text, &(ChunkPath){ { { type, index, 0 } }, 1 });
	assert_true(bytes_equal(string_bytes(chunk), bytes_of_text(expected)));
	value_release(vm, chunk);
}

/* The second byte of 0x955C is a backslash, and that of 0x8341 an A. */
static void japanese_characters_stay_whole(void **state) {
	(void)state;
	LingoProfile profile = lingo_profile(404, PLATFORM_WINDOWS);
	profile.encoding = ENCODING_CP932;
	Vm *vm = vm_new(profile, NULL, NULL, NULL);
	Value text = string_of(vm, "x\x95\\\\\x83\x41"), letter = string_of(vm, "a");
	value_store(vm, &vm->item_delimiter, string_of(vm, "\\"));
	assert_int_equal(chunk_count(vm, text, CHUNK_CHAR), 4);
	assert_chunk(vm, text, CHUNK_CHAR, 4, "\x83\x41");
	assert_chunk(vm, text, CHUNK_CHAR, 2, "\x95\\");
	assert_int_equal(chunk_count(vm, text, CHUNK_ITEM), 2);
	assert_chunk(vm, text, CHUNK_ITEM, 2, "\x83\x41");
	assert_chunk(vm, text, CHUNK_ITEM, 1, "x\x95\\");
	bool contains = true;
	assert_true(lingo_compare(vm, OP_CONTAINS, text, letter, &contains));
	assert_false(contains);
	assert_false(library_text_equal(vm, bytes_of_text("\x83\x41"), bytes_of_text("\x83\x61")));
	value_release(vm, text);
	value_release(vm, letter);
	vm_free(vm);
}

static void every_day_has_its_date(void **state) {
	(void)state;
	assert_int_equal(calendar_day_number((CalendarDate){ 2000, 3, 1 }), 11017);
	for (int32_t day = -800000; day < 800000; day += 97) {
		CalendarDate date = calendar_date(day);
		assert_in_range(date.month, 1, 12);
		assert_in_range(date.day, 1, 31);
		assert_int_equal(calendar_day_number(date), day);
	}
}

/* Sixty lists, each holding the last a thousand times. */
static Value vast_tree(Vm *vm) {
	Value tree = value_integer(1);
	for (int level = 0; level < 60; level++) {
		List *list = list_new(vm, VALUE_LIST, 0);
		for (int i = 0; i < 1000; i++)
			list_append(vm, list, value_retain(tree));
		value_store(vm, &tree, value_of(list));
	}
	return tree;
}

static void a_vast_tree_is_refused(void **state) {
	(void)state;
	Vm *vm = vm_new(lingo_profile(850, PLATFORM_WINDOWS), NULL, NULL, NULL);
	Value tree = vast_tree(vm), sum = VOID_VALUE;
	assert_false(lingo_arithmetic(vm, OP_ADD, tree, value_integer(1), &sum));
	assert_string_equal(vm->error.message, "List is too large");
	value_release(vm, tree);
	vm_free(vm);
}

static const char SAMPLES[] =
    "property a, ancestor\n"
    "on samples\n"
    "  ring = [1]\n"
    "  ring.append(ring)\n"
    "  sorted = [3, \"b\", #c, 1.5, [], VOID]\n"
    "  sorted.sort()\n"
    "  keyed = [#a: 1, \"b\": [2], 3: 4, point(1, 2): VOID]\n"
    "  keyed.sort()\n"
    "  odd = rect(1, 2, 3, 4)\n"
    "  odd[2] = [ring]\n"
    "  return [VOID, 0, 1, 3, -1, the maxInteger, the maxInteger + 1, 2.5, -1e300, sqrt(-1), 1e308 "
    "* 9,"
    " \"\", \"2\", \"a b,c\", \"-00:99.9d\", numToChar(200), #a, #rgb, #samples, [], [1, 2], ring,"
    " sorted, [:], keyed, point(1, 2.5), rect(0, 0, 9, 9), odd, rgb(1, 2, 3), paletteIndex(9),"
    " date(20000101)]\n"
    "end\n";

static const HostClass THING = { .name = "thing", .size = sizeof(HostObject) };

static Value finish(Vm *vm, Fiber *fiber) {
	const QuietConsole *console = (QuietConsole *)vm->console;
	size_t faults_before = console->faults;
	FiberStatus status = fiber_run(vm, fiber, UINT64_MAX);
	assert_int_equal(status, console->faults > faults_before ? FIBER_ERROR : FIBER_DONE);
	Value result = value_retain(fiber_result(fiber));
	fiber_free(vm, fiber);
	return result;
}

static Value make_samples(Vm *vm, Script *script) {
	Handler *handler = script_find_handler(script, atom_of(vm, "samples"));
	Value samples = finish(vm, fiber_new_call(vm, 0, handler, NULL, NULL, 0));
	assert_true(value_is_list(samples));
	List *list = value_as_list(samples);
	list_append(vm, list, value_retain(value_of(script)));
	list_append(vm, list, value_of(instance_new(vm, script)));
	list_append(vm, list, value_of(host_object_new(vm, &THING)));
	list_append(vm, list, value_member(1, 2));
	for (ValueType type = VALUE_SPRITE; type <= VALUE_SOUND_CHANNEL; type++)
		list_append(vm, list, value_immediate(type, 1));
	return samples;
}

typedef enum { USE_CALL, USE_GET, USE_SET, USE_OPERATOR } Use;
enum { ARG_USE, ARG_NAME, ARG_FIRST, MOST_ARGS = ARG_FIRST + 4 };

static Step apply_operator(Vm *vm, Call *call, Opcode opcode, Value a, Value b) {
	bool truth;
	bool worked = opcode <= OP_MOD ? lingo_arithmetic(vm, opcode, a, b, &call->result)
	                               : lingo_compare(vm, opcode, a, b, &truth);
	return step_of(worked);
}

static Step use_step(Vm *vm, Call *call) {
	if (call->outcome != OUTCOME_NONE)
		return call_return(call, lingo_to_string(vm, call->returned));
	int32_t name = value_as_integer(call->args[ARG_NAME]);
	Value first = call_argument(call, ARG_FIRST), second = call_argument(call, ARG_FIRST + 1);
	switch ((Use)value_as_integer(call->args[ARG_USE])) {
	case USE_CALL:
		return vm_call_name(vm, (Atom)name, call->args + ARG_FIRST, call->argc - ARG_FIRST);
	case USE_GET:
		return vm_get_property(vm, first, (Atom)name);
	case USE_SET:
		return request_site(vm, STYLE_SET, (Atom)name, (Value[]){ first, second }, 2);
	default:
		return apply_operator(vm, call, (Opcode)name, first, second);
	}
}

static const Native USE = { "use", 0, 1, BOUNDARY_NONE, use_step };

/* Each sample comes first a few times, with others after it by chance. */
static void try_samples(Vm *vm, Script *script, Use use, uint32_t name, unsigned *seed) {
	enum { TRIES_PER_SAMPLE = 24 };
	Value samples = make_samples(vm, script);
	const List *list = value_as_list(samples);
	for (uint32_t i = 0; i < list->count * TRIES_PER_SAMPLE; i++) {
		Value args[MOST_ARGS] = { value_integer((int32_t)use), value_integer((int32_t)name),
			                      list->items[i % list->count] };
		for (size_t j = ARG_FIRST + 1; j < MOST_ARGS; j++)
			args[j] = list->items[(uint32_t)rand_r(seed) % list->count];
		uint32_t argc = ARG_FIRST + (uint32_t)rand_r(seed) % (MOST_ARGS - ARG_FIRST + 1);
		value_release(vm, finish(vm, fiber_new_native(vm, 0, &USE, args, argc)));
	}
	value_release(vm, samples);
}

static void try_name(Vm *vm, Script *script, Atom name, unsigned *seed) {
	bool callable = false, gettable = false;
	for (uint32_t scope = 0; scope <= SCOPE_GLOBAL; scope++) {
		callable |= vm_find_builtin(vm, scope, name) != NULL;
		gettable |= vm_find_property(vm, scope, name) != NULL;
	}
	for (Use use = callable ? USE_CALL : USE_GET; use <= (gettable ? USE_SET : USE_CALL); use++)
		try_samples(vm, script, use, name, seed);
}

/* Anything may be a script error, but nothing may crash or leave objects behind. */
static void every_builtin_takes_every_type(void **state) {
	(void)state;
	QuietConsole console = quiet_console();
	Vm *vm = vm_new(lingo_profile(1150, PLATFORM_WINDOWS), &console.console, NULL, NULL);
	CompileError error;
	ScriptRecord *record =
	    compiler_compile(bytes_of_text(SAMPLES),
	                     &(CompileOptions){ .version = 1150, .encoding = ENCODING_UTF8 }, &error);
	assert_non_null(record);
	Script *script = script_new(vm, record, bytes_of_text("samples"), VOID_VALUE);
	unsigned seed = 1;
	for (Atom name = ATOM_NONE + 1, end = (Atom)vm->atoms.entries.count; name < end; name++)
		try_name(vm, script, name, &seed);
	for (Opcode opcode = OP_MULTIPLY; opcode <= OP_STARTS; opcode++) {
		if (opcode <= OP_MOD || opcode >= OP_CONTAINS ||
		    (opcode >= OP_LESS && opcode <= OP_GREATER_EQUAL))
			try_samples(vm, script, USE_OPERATOR, opcode, &seed);
	}
	script_record_release(record);
	value_release(vm, value_of(script));
	value_store(vm, &vm->result, VOID_VALUE);
	value_store(vm, &vm->library_cache, VOID_VALUE);
	vm_clear_globals(vm);
	heap_collect(vm);
	assert_int_equal(vm->heap.container_count, 0);
	assert_true(console.faults > 0);
	vm_free(vm);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(japanese_characters_stay_whole),
		cmocka_unit_test(every_day_has_its_date),
		cmocka_unit_test(a_vast_tree_is_refused),
		cmocka_unit_test(every_builtin_takes_every_type),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
