#include "test/support/compiled_text.h"

#include <stdlib.h>

#include "engines/director/format/scripts/script_code.h"
#include "test/support/test.h"

/* A push is shown as its value, and a jump's target as an instruction's index. */
static void describe_instruction(const ResolvedCode *code, size_t index, Buffer *out) {
	const ResolvedInstruction *resolved = &code->items[index];
	Opcode opcode = resolved->instruction.opcode;
	if (opcode == OP_PUSH_SYMBOL)
		buffer_append_byte(out, '#');
	if (opcode == OP_PUSH_SYMBOL || opcode == OP_GET_LOCAL)
		buffer_append(out, resolved->text);
	else if (resolved->kind == RESOLVED_STRING)
		buffer_printf(out, "'%.*s'", (int)resolved->text.size,
		              resolved->text.size ? (const char *)resolved->text.data : "");
	else if (resolved->kind == RESOLVED_TARGET)
		buffer_printf(out, "%s %d", bytecode_info(opcode)->mnemonic, (int)resolved->integer);
	else if ((opcode == OP_PUSH_INT || opcode == OP_PUSH_ZERO) && resolved->kind != RESOLVED_NAME)
		buffer_printf(out, "%d", (int)resolved->integer);
	else
		resolved_describe(code, index, out);
}

void compiled_describe(const ScriptRecord *script, Buffer *out) {
	for (size_t i = 0; i < script->handlers.count; i++) {
		const HandlerRecord *handler = &script->handlers.items[i];
		buffer_append_text(out, out->size ? " | " : "");
		buffer_append(out, script_record_name(script, handler->name));
		buffer_append_text(out, handler->name == NAME_NONE ? "" : ": ");
		ResolvedCode code = { 0 };
		assert_true(handler_resolve(script, handler, &code));
		for (size_t j = 0; j < code.count; j++) {
			assert_int_not_equal(code.items[j].kind, RESOLVED_INVALID);
			if (j + 1 == code.count && code.items[j].instruction.opcode == OP_RETURN)
				break;
			buffer_append_text(out, j ? ", " : "");
			describe_instruction(&code, j, out);
		}
		free(code.items);
	}
	for (size_t i = 0; i < script->factories.count; i++)
		compiled_describe(script->factories.items[i], out);
}

char *compiled_text(Bytes source, const CompileOptions *options) {
	CompileError error;
	Buffer text = { 0 };
	ScriptRecord *script = compiler_compile(source, options, &error);
	if (script)
		compiled_describe(script, &text);
	else
		buffer_printf(&text, "%u:%u %s%s", error.line, error.column, error.message,
		              error.incomplete ? "..." : "");
	script_record_release(script);
	return buffer_take_text(&text);
}

void compiled_check(CompileOptions options, const CompilerCase *cases, size_t count) {
	size_t failures = 0;
	for (size_t i = 0; i < count; i++) {
		options.version = cases[i].version;
		char *actual = compiled_text(bytes_of_text(cases[i].source), &options);
		if (strcmp(actual, cases[i].expected) != 0) {
			print_error("%.200s\n  gave %s\n  not  %s\n", cases[i].source, actual,
			            cases[i].expected);
			failures++;
		}
		free(actual);
	}
	assert_int_equal(failures, 0);
}
