/* Damaged bytecode and damaged states are refused, or else run harmlessly. */
#include <stdlib.h>

#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/vm/verify.h"
#include "test/support/lingo_rig.h"
#include "test/support/test.h"

enum { STEP_LIMIT = 40 };

static const char busy_script[] =
    "property p\nglobal g\nset p = [#a: [1, \"two\"], #b: box(point(1, 2.5))]\n"
    "repeat with v in [\"a b\", \"c\"]\n put v after word 1 of v\n"
    " set g = [v & 1, deeper(new(script 1), v, 3)]\nend repeat\n"
    "on deeper me, a\n tell 0\n  put a into field 1\n end tell\n"
    " return a & pause(the locH of sprite 1)\nend\n";

/* Runs one handler with one local, and gives what the rig heard. */
static void expect_output(Bytes code, const char *output) {
	NameTable *names = name_table_new();
	ScriptRecord *record = script_record_new(850, names);
	HandlerRecord handler = { .name = NAME_NONE };
	buffer_append(&handler.code, code);
	ARRAY_PUSH(handler.locals, name_table_add(names, bytes_of_text("put")));
	ARRAY_PUSH(record->handlers, handler);
	Rig rig;
	rig_init(&rig, 850);
	rig_add_record(&rig, record);
	rig_run(&rig);
	assert_string_equal(buffer_text(&rig.output), output);
	rig_free(&rig);
	script_record_release(record);
	name_table_release(names);
}

#define CODE(...)                                                                                  \
	((Bytes){ (const uint8_t[]){ __VA_ARGS__ }, sizeof((const uint8_t[]){ __VA_ARGS__ }) })
#define REFUSED(offset, reason) "error: Damaged bytecode at offset " #offset ": " reason "\n"

static void test_bad_code_is_refused(void **state) {
	(void)state;
	expect_output(CODE(OP_PUSH_INT), REFUSED(0, "an instruction is cut short"));
	expect_output(CODE(0x3F), REFUSED(0, "an unknown instruction"));
	expect_output(CODE(OP_PUSH_ZERO, OP_ADD), REFUSED(1, "the stack is empty"));
	expect_output(CODE(OP_PUSH_ZERO, OP_PEEK, 1), REFUSED(1, "the stack is empty"));
	expect_output(CODE(OP_GET_LOCAL, 1), REFUSED(0, "no such literal or variable"));
	expect_output(CODE(OP_PUSH_LITERAL, 0), REFUSED(0, "no such literal or variable"));
	expect_output(CODE(OP_ARGS, 0, OP_CALL_LOCAL, 1), REFUSED(2, "no such handler"));
	expect_output(CODE(OP_PUSH_ZERO, OP_CALL, 0), REFUSED(1, "no count of arguments"));
	expect_output(CODE(OP_ARGS, 0, OP_SET_LOCAL, 0),
	              REFUSED(0, "arguments are counted for nothing"));
	expect_output(CODE(OP_JUMP, 0), REFUSED(0, "a jump leads outside the handler"));
	expect_output(CODE(OP_LOOP, 1), REFUSED(0, "a jump leads outside the handler"));
	expect_output(CODE(OP_JUMP, 3, OP_PUSH_INT, 1), REFUSED(0, "a jump leads into an instruction"));
	expect_output(CODE(OP_PUSH_ZERO, OP_JUMP_IF_FALSE, 3, OP_PUSH_ZERO, OP_RETURN),
	              REFUSED(3, "two paths leave different stacks"));
	expect_output(CODE(OP_JUMP, 3, OP_RETURN, OP_LOOP, 1),
	              REFUSED(3, "a loop leads to code that nothing else reaches"));
	expect_output(CODE(OP_PUSH_ZERO, OP_PUSH_ZERO, OP_PUT, 0x17),
	              REFUSED(2, "an unknown kind of variable"));
	expect_output(CODE(OP_PUSH_ZERO, OP_GET_ENTITY, 0x3F),
	              REFUSED(0, "an unknown kind of property"));
}

static void test_deep_stacks_cannot_cross_jumps(void **state) {
	(void)state;
	Buffer code = { 0 };
	for (int i = 0; i < 2000; i++)
		bytecode_emit(&code, OP_PUSH_ZERO, 0);
	bytecode_emit(&code, OP_JUMP, 2);
	expect_output(buffer_bytes(&code), REFUSED(2000, "the stack is too deep for a jump"));
	buffer_free(&code);
}

/* No compiler writes these, but they have a meaning. */
static void test_odd_code_runs(void **state) {
	(void)state;
	/* The local is pushed, changed, and only then used. */
	expect_output(CODE(OP_PUSH_INT, 1, OP_SET_LOCAL, 0, OP_GET_LOCAL, 0, OP_PUSH_INT, 2,
	                   OP_SET_LOCAL, 0, OP_GET_LOCAL, 0, OP_SWAP, OP_SUBTRACT, OP_ARGS_DISCARD, 1,
	                   OP_CALL, 0),
	              "-- 1\n");
	/* A temporary is joined to a peek at itself. */
	expect_output(CODE(OP_PUSH_INT, 1, OP_PUSH_INT, 2, OP_JOIN, OP_PEEK, 0, OP_JOIN_SPACED,
	                   OP_ARGS_DISCARD, 1, OP_CALL, 0),
	              "-- \"12 12\"\n");
	expect_output(CODE(OP_PUSH_ZERO, OP_PUSH_INT, 0x7F, OP_GET_ENTITY, 6),
	              "unsupported: property number 6.127\n");
}

static void run_a_while(Rig *rig) {
	for (int i = 0; i < STEP_LIMIT && rig_step(rig); i++)
		continue;
}

/* The sanitizers do most of the checking here and in the next test. */
static void test_every_changed_byte_of_code(void **state) {
	(void)state;
	static const uint8_t changes[] = { 0x01, 0x02, 0x08, 0x10 };
	size_t runs = 0, refusals = 0;
	CompileOptions options = { .mode = COMPILE_STATEMENTS, .version = 850 };
	CompileError error;
	ScriptRecord *record = compiler_compile(bytes_of_text(busy_script), &options, &error);
	for (size_t handler = 0; handler < record->handlers.count; handler++) {
		Buffer *code = &record->handlers.items[handler].code;
		for (size_t i = 0; i < code->size * COUNT_OF(changes); i++, runs++) {
			code->data[i / COUNT_OF(changes)] ^= changes[i % COUNT_OF(changes)];
			Rig rig;
			rig_init(&rig, 850);
			rig_add_record(&rig, record);
			run_a_while(&rig);
			refusals += strstr(buffer_text(&rig.output), "Damaged bytecode") != NULL;
			rig_free(&rig);
			code->data[i / COUNT_OF(changes)] ^= changes[i % COUNT_OF(changes)];
		}
	}
	assert_in_range(refusals, 1, runs - 1);
	script_record_release(record);
}

static void test_every_changed_byte_of_a_state(void **state) {
	(void)state;
	static const uint8_t changes[] = { 0x01, 0x02, 0x04, 0x10, 0x80 };
	Rig rig;
	rig_init(&rig, 850);
	rig_add_source(&rig, busy_script);
	assert_int_equal(fiber_run(rig.vm, rig.fiber, UINT64_MAX), FIBER_WAITING);
	Snapshot snapshot;
	rig_save(&rig, &snapshot);
	size_t size = snapshot.fields.size, refusals = 0;
	for (size_t i = 0; i < size * COUNT_OF(changes); i++) {
		snapshot.fields.data[i / COUNT_OF(changes)] ^= changes[i % COUNT_OF(changes)];
		if (rig_load(&rig, &snapshot))
			run_a_while(&rig);
		else
			refusals++;
		snapshot.fields.data[i / COUNT_OF(changes)] ^= changes[i % COUNT_OF(changes)];
	}
	assert_true(refusals > 0);
	assert_true(rig_load(&rig, &snapshot));
	while (snapshot.fields.size-- > 0)
		assert_false(rig_load(&rig, &snapshot));
	snapshot_free(&snapshot);
	rig_free(&rig);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_bad_code_is_refused),
		cmocka_unit_test(test_deep_stacks_cannot_cross_jumps),
		cmocka_unit_test(test_odd_code_runs),
		cmocka_unit_test(test_every_changed_byte_of_code),
		cmocka_unit_test(test_every_changed_byte_of_a_state),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
