#include <stdlib.h>

#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/scripts/bytecode_entity.h"
#include "engines/director/format/scripts/script_code.h"
#include "engines/director/format/scripts/script_reader.h"
#include "engines/director/format/scripts/script_writer.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "test/support/test.h"

enum { CONTEXT_CHUNK, NAMES_CHUNK, FIRST_SCRIPT_CHUNK };

static ScriptRecord *compile(const char *source) {
	CompileError error;
	ScriptRecord *script =
	    compiler_compile(bytes_of_text(source), &(CompileOptions){ .version = 404 }, &error);
	assert_non_null(script);
	return script;
}

static void instructions_take_the_narrowest_operand(void **state) {
	(void)state;
	static const struct {
		Opcode opcode;
		int32_t operand;
		uint32_t size;
		uint8_t bytes[5];
	} cases[] = {
		{ OP_ADD, 0, 1, { 0x05 } },
		{ OP_PUSH_INT, -128, 2, { 0x41, 0x80 } },
		{ OP_PUSH_INT, 128, 3, { 0x81, 0x00, 0x80 } },
		{ OP_PUSH_INT, -30000, 3, { 0x81, 0x8A, 0xD0 } },
		{ OP_PUSH_INT32, 100000, 5, { 0xEF, 0x00, 0x01, 0x86, 0xA0 } },
		{ OP_CALL, 255, 2, { 0x57, 0xFF } },
		{ OP_CALL, 65535, 3, { 0x97, 0xFF, 0xFF } },
		{ OP_PUSH_FLOAT, 0, 5, { 0xF1 } },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		Buffer code = { 0 };
		bytecode_emit(&code, cases[i].opcode, cases[i].operand);
		assert_true(bytes_equal(buffer_bytes(&code), (Bytes){ cases[i].bytes, cases[i].size }));
		Instruction decoded;
		assert_true(bytecode_decode(buffer_bytes(&code), 0, &decoded));
		assert_int_equal(decoded.opcode, cases[i].opcode);
		assert_int_equal(decoded.operand, cases[i].operand);
		assert_int_equal(decoded.size, cases[i].size);
		assert_false(bytecode_decode((Bytes){ code.data, code.size - 1 }, 0, &decoded));
		buffer_free(&code);
	}
}

static void entities_depend_on_the_version(void **state) {
	(void)state;
	assert_string_equal(entity_by_code(404, 6, 13)->name, "locH");
	assert_int_equal(entity_by_name(404, ENTITY_SPRITE, bytes_of_text("LOCH"))->id, 13);
	assert_null(entity_by_name(404, ENTITY_SPRITE, bytes_of_text("member")));
	assert_int_equal(entity_by_name(500, ENTITY_SPRITE, bytes_of_text("member"))->id, 37);
	assert_int_equal(entity_by_code(404, 8, 2)->target, ENTITY_MOVIE);
	assert_int_equal(entity_by_code(500, 8, 2)->target, ENTITY_CAST_LIB);
	assert_int_equal(entity_chunk_type(entity_by_code(404, 0, 13)), CHUNK_WORD);
	assert_null(entity_by_code(404, 5, 1));
}

static void stored_lines_may_take_two_bytes(void **state) {
	(void)state;
	uint8_t sizes[] = { 0, 6, 0x81, 0x3C, 0, 4 };
	HandlerRecord handler = { .source_line = 10,
		                      .line_sizes = { sizes, sizeof sizes, sizeof sizes } };
	static const uint32_t lines[][2] = { { 0, 12 },   { 5, 12 },   { 6, 13 },
		                                 { 321, 13 }, { 322, 15 }, { 326, 16 } };
	for (size_t i = 0; i < COUNT_OF(lines); i++)
		assert_int_equal(handler_record_stored_line(&handler, lines[i][0]), lines[i][1]);
}

static void assert_difference(const char *expected_source, const char *actual_source,
                              const char *message) {
	ScriptRecord *expected = compile(expected_source);
	ScriptRecord *actual = compile(actual_source);
	Error difference = { "" };
	bool match = handlers_match(expected, expected->handlers.items, actual, actual->handlers.items,
	                            &difference);
	assert_int_equal(match, *message == '\0');
	assert_string_equal(difference.message, message);
	script_record_release(expected);
	script_record_release(actual);
}

static void handlers_are_compared_by_meaning(void **state) {
	(void)state;
	assert_difference("on a\nBEEP x\nend", "global other\non a\nbeep X\nend", "");
	assert_difference("put \"a\"", "put \"A\"", "at 0, pushLiteral \"a\" became pushLiteral \"A\"");
	assert_difference("put 1.5", "put 2.5", "at 0, pushLiteral 1.5 became pushLiteral 2.5");
	assert_difference("put 1 after x", "put 1 after y", "at 2, pushZero x became pushZero y");
	assert_difference("on a x\nend", "on a x, y\nend", "argument 2 differs");
	assert_difference("if 1 then beep\npass", "if 1 then\nbeep\npass\nend if",
	                  "at 2, jumpIfFalse 9 became jumpIfFalse 13");
	assert_difference("beep", "beep\nexit", "the end became return");
}

static ScriptChunks write_script(ScriptRecord *script) {
	ScriptRecord *slots[] = { NULL, script };
	ScriptContext context = { .names = script->names, .scripts = { slots, COUNT_OF(slots) } };
	ScriptChunks chunks = { 0 };
	Error error;
	assert_true(script_context_write(&context, 404, 10, &chunks, &error));
	return chunks;
}

static void assert_reads_back(const ScriptRecord *script, const ScriptChunk *chunk,
                              NameTable *names) {
	Error error;
	ScriptRecord *read = script_record_read(buffer_bytes(&chunk->contents), 404, names, &error);
	assert_non_null(read);
	assert_int_equal(read->flags, script->flags);
	assert_int_equal(read->factory_name, script->factory_name);
	assert_int_equal(read->properties.count, script->properties.count);
	assert_int_equal(read->globals.count, script->globals.count);
	assert_int_equal(read->handlers.count, script->handlers.count);
	for (size_t i = 0; i < read->handlers.count; i++)
		assert_true(handlers_match(script, &script->handlers.items[i], read,
		                           &read->handlers.items[i], &error));
	script_record_release(read);
}

static void written_scripts_read_back(void **state) {
	(void)state;
	ScriptRecord *script = compile(
	    "global g\non mouseUp a\nset x = [\"odd\", EMPTY, 100000, 0.0, 0.1, 1.0e300, g, a]\nend\n"
	    "factory F\nmethod mNew n\ninstance v\nset v = n\n");
	ScriptChunks chunks = write_script(script);
	assert_int_equal(chunks.count, FIRST_SCRIPT_CHUNK + 2);
	Error error;
	NameTable *names = name_table_read(buffer_bytes(&chunks.items[NAMES_CHUNK].contents), &error);
	assert_non_null(names);
	assert_reads_back(script, &chunks.items[FIRST_SCRIPT_CHUNK], names);
	assert_reads_back(script->factories.items[0], &chunks.items[FIRST_SCRIPT_CHUNK + 1], names);
	/* A free slot, the script in chunk 12, and its factory in chunk 13. */
	static const uint8_t slots[] = {
		0, 0,  0, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0xFF, 0xFF, 0, 0,  0, 0, 0,    0,
		0, 12, 0, 4, 0xFF, 0xFF, 0,    0,    0, 0, 0,    0,    0, 13, 0, 4, 0xFF, 0xFF,
	};
	const Buffer *context = &chunks.items[CONTEXT_CHUNK].contents;
	assert_memory_equal(context->data + context->size - sizeof slots, slots, sizeof slots);
	name_table_release(names);
	script_chunks_free(&chunks);
	script_record_release(script);
}

static void floats_have_eighty_bits(void **state) {
	(void)state;
	ScriptRecord *script = compile("put 2.5");
	script->literals.items[0].real = -2.5;
	ScriptChunks chunks = write_script(script);
	static const uint8_t extended[] = { 0, 0, 0, 10, 0xC0, 0x00, 0xA0, 0, 0, 0, 0, 0, 0, 0 };
	const Buffer *chunk = &chunks.items[FIRST_SCRIPT_CHUNK].contents;
	assert_memory_equal(chunk->data + chunk->size - sizeof extended, extended, sizeof extended);
	assert_reads_back(script, &chunks.items[FIRST_SCRIPT_CHUNK], script->names);
	script_chunks_free(&chunks);
	script_record_release(script);
}

static void chunks_cut_short_are_refused(void **state) {
	(void)state;
	ScriptRecord *script = compile("on test a\nput \"odd\"\nend");
	ScriptChunks chunks = write_script(script);
	Bytes names = buffer_bytes(&chunks.items[NAMES_CHUNK].contents);
	Bytes code = buffer_bytes(&chunks.items[FIRST_SCRIPT_CHUNK].contents);
	Error error;
	for (size_t size = 0; size < names.size; size++)
		assert_null(name_table_read(bytes_slice(names, 0, size), &error));
	for (size_t size = 0; size < code.size; size++)
		assert_null(script_record_read(bytes_slice(code, 0, size), 404, script->names, &error));
	assert_string_equal(error.message, "its constants are damaged");
	script_chunks_free(&chunks);
	script_record_release(script);
}

/* A file with the script in slots 2 and 3, of which the first is cut short. */
static Container *write_damaged_file(ScriptRecord *script) {
	ScriptRecord *slots[] = { NULL, script, script };
	ScriptContext context = { .names = script->names, .scripts = { slots, COUNT_OF(slots) } };
	ContainerPlan plan = { 0 };
	ScriptChunks chunks = { 0 };
	Error error;
	assert_true(
	    script_context_write(&context, 404, container_plan_next_id(&plan), &chunks, &error));
	chunks.items[FIRST_SCRIPT_CHUNK].contents.size = 50;
	for (size_t i = 0; i < chunks.count; i++)
		container_plan_add(&plan, chunks.items[i].tag,
		                   i == CONTEXT_CHUNK ? CHUNK_OWNER_MOVIE : CHUNK_NONE,
		                   buffer_bytes(&chunks.items[i].contents));
	Buffer bytes = { 0 };
	assert_true(container_write(&plan, false, &bytes, &error));
	Blob *file = blob_from_buffer(&bytes);
	Container *container = container_open(file, 0, &error);
	assert_non_null(container);
	blob_release(file);
	free(plan.items);
	script_chunks_free(&chunks);
	return container;
}

static void damaged_script_leaves_the_rest(void **state) {
	(void)state;
	ScriptRecord *script = compile("on test\nend\nfactory F\nmethod mNew\nbeep");
	Container *container = write_damaged_file(script);
	ScriptContext context = { 0 };
	Error error;
	assert_true(script_context_read(container, CHUNK_OWNER_MOVIE, 404, &context, &error));
	container_release(container);
	assert_int_equal(context.damage.count, 2);
	assert_string_equal(context.damage.items[0], "script 2: its header is cut short");
	assert_string_equal(context.damage.items[1], "script 4: no script defines this factory");
	for (uint32_t id = 0; id <= 6; id++)
		assert_int_equal(script_context_find(&context, id) != NULL, id == 3);
	const ScriptRecord *read = script_context_find(&context, 3);
	assert_int_equal(read->factories.count, 1);
	assert_true(bytes_equal(script_record_name(read, read->factories.items[0]->factory_name),
	                        bytes_of_text("F")));
	script_context_free(&context);
	script_record_release(script);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(instructions_take_the_narrowest_operand),
		cmocka_unit_test(entities_depend_on_the_version),
		cmocka_unit_test(stored_lines_may_take_two_bytes),
		cmocka_unit_test(handlers_are_compared_by_meaning),
		cmocka_unit_test(written_scripts_read_back),
		cmocka_unit_test(floats_have_eighty_bits),
		cmocka_unit_test(chunks_cut_short_are_refused),
		cmocka_unit_test(damaged_script_leaves_the_rest),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
