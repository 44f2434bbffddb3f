#include "engines/director/lingo/decompiler/round_trip.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engines/director/format/script_code.h"
#include "engines/director/lingo/compiler/compiler.h"

static ScriptRecord *recompile(const ScriptRecord *script, Bytes source, Encoding encoding,
                               Error *error) {
	bool has_body = script->handlers.count > 0 && script->handlers.items[0].name == NAME_NONE;
	CompileOptions options = {
		.mode = script->flags & SCRIPT_FLAG_GLOBAL_VARIABLES ? COMPILE_EVENT_SCRIPT
		        : has_body                                   ? COMPILE_STATEMENTS
		                                                     : COMPILE_SCRIPT,
		.version = script->version,
		.encoding = encoding,
	};
	CompileError failure;
	ScriptRecord *again = compiler_compile(source, &options, &failure);
	if (!again)
		error_set(error, "the script does not compile: line %" PRIu32 ": %s", failure.line,
		          failure.message);
	return again;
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
	ScriptRecord *again = recompile(script, buffer_bytes(&decompilation.text), encoding, &error);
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
		else if (!again ||
		         !comes_back(decompiled, counterpart(script, decompiled->script, again), &error))
			add_failure(&result, decompiled, encoding, error.message);
	}
	script_record_release(again);
	decompilation_free(&decompilation);
	return result;
}

void round_trip_free(RoundTrip *result) {
	for (size_t i = 0; i < result->failures.count; i++)
		free(result->failures.items[i]);
	free(result->failures.items);
}
