#include "engines/director/lingo/decompiler/round_trip.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engines/director/format/scripts/script_code.h"
#include "engines/director/lingo/compiler/compiler.h"

/* How many handlers of one script may fail to compile before the rest are given up. */
enum { MOST_ATTEMPTS = 16 };

static ScriptRecord *compile_like(const ScriptRecord *script, Bytes source, Encoding encoding,
                                  CompileError *error) {
	CompileOptions options = { .version = script->version, .encoding = encoding };
	if (script->flags & SCRIPT_FLAG_GLOBAL_VARIABLES)
		options.mode = COMPILE_EVENT_SCRIPT;
	else if (script->handlers.count > 0 && script->handlers.items[0].name == NAME_NONE)
		options.mode = COMPILE_STATEMENTS;
	return compiler_compile(source, &options, error);
}

/* Empties the handler that holds a line, and gives its index, or SIZE_MAX if none does. */
static size_t blank_handler_at(const Decompilation *decompilation, uint32_t line) {
	for (size_t i = 0; i < decompilation->handlers.count; i++) {
		const DecompiledHandler *decompiled = &decompilation->handlers.items[i];
		if (line < decompiled->first_line || line >= decompiled->end_line)
			continue;
		uint32_t current = 1;
		for (size_t at = 0; at < decompilation->text.size && current < decompiled->end_line; at++) {
			if (decompilation->text.data[at] == '\n')
				current++;
			else if (current >= decompiled->first_line)
				decompilation->text.data[at] = ' ';
		}
		return i;
	}
	return SIZE_MAX;
}

/* Compiles the text without the handlers that do not compile, each of which gets a cause. */
static ScriptRecord *recompile(const ScriptRecord *script, const Decompilation *decompilation,
                               Encoding encoding, char **causes) {
	for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
		CompileError error;
		ScriptRecord *again =
		    compile_like(script, buffer_bytes(&decompilation->text), encoding, &error);
		if (again)
			return again;
		size_t index = blank_handler_at(decompilation, error.line);
		if (index == SIZE_MAX || causes[index])
			break;
		causes[index] =
		    memory_format("line %" PRIu32 " does not compile: %s", error.line, error.message);
	}
	return NULL;
}

/* `owner` is `script` or one of its factories. Gives the same part of `again`, or NULL. */
static const ScriptRecord *counterpart(const ScriptRecord *script, const ScriptRecord *owner,
                                       const ScriptRecord *again) {
	for (size_t i = 0; i < script->factories.count && i < again->factories.count; i++) {
		if (script->factories.items[i] == owner)
			return again->factories.items[i];
	}
	return owner == script ? again : NULL;
}

static bool comes_back(const DecompiledHandler *decompiled, const ScriptRecord *again,
                       Error *error) {
	const ScriptRecord *script = decompiled->script;
	size_t index = (size_t)(decompiled->handler - script->handlers.items);
	if (!again || index >= again->handlers.count ||
	    !bytes_equal_ignoring_case(script_record_name(script, decompiled->handler->name),
	                               script_record_name(again, again->handlers.items[index].name)))
		return error_set(error, "it is missing when compiled again");
	return handlers_match(script, decompiled->handler, again, &again->handlers.items[index], error);
}

static void add_failure(RoundTrip *result, const DecompiledHandler *decompiled, Encoding encoding,
                        const char *cause) {
	char *name = encoding_to_utf8(
	    encoding, script_record_name(decompiled->script, decompiled->handler->name));
	ARRAY_PUSH(result->failures,
	           memory_format("%s: %s", *name ? name : "(outside handlers)", cause));
	free(name);
}

RoundTrip round_trip_check(const ScriptRecord *script, Encoding encoding) {
	RoundTrip result = { 0 };
	Decompilation decompilation = decompile_script(script, DECOMPILE_LINGO);
	Error error;
	char **causes = memory_new(decompilation.handlers.count, sizeof *causes);
	ScriptRecord *again = recompile(script, &decompilation, encoding, causes);
	for (size_t i = 0; i < decompilation.handlers.count; i++) {
		const DecompiledHandler *decompiled = &decompilation.handlers.items[i];
		const HandlerRecord *handler = decompiled->handler;
		/* Director 4 gives most score scripts a nameless handler that only returns. */
		if (handler->name == NAME_NONE && handler->code.size == 1 &&
		    handler->code.data[0] == OP_RETURN)
			continue;
		result.handlers++;
		if (!decompiled->is_lingo)
			add_failure(&result, decompiled, encoding, "it is shown as bytecode");
		else if (causes[i] || !again)
			add_failure(&result, decompiled, encoding,
			            causes[i] ? causes[i] : "its script does not compile");
		else if (!comes_back(decompiled, counterpart(script, decompiled->script, again), &error))
			add_failure(&result, decompiled, encoding, error.message);
	}
	for (size_t i = 0; i < decompilation.handlers.count; i++)
		free(causes[i]);
	free(causes);
	script_record_release(again);
	decompilation_free(&decompilation);
	return result;
}

void round_trip_free(RoundTrip *result) {
	for (size_t i = 0; i < result->failures.count; i++)
		free(result->failures.items[i]);
	free(result->failures.items);
}
