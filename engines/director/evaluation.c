#include "engines/director/evaluation.h"

#include <stdlib.h>

#include "engines/director/debug/quiet_host.h"
#include "engines/director/game.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/operations.h"

/* Of movie time in the copy, which bounds the work of an endless loop. */
#define TIME_LIMIT (10 * NS_PER_SECOND)

/* In parentheses, so that anything after the expression is an error. */
static ScriptRecord *compile(const LingoProfile *profile, const char *expression, Error *error) {
	Buffer source = { 0 };
	buffer_append_text(&source, "(");
	encoding_convert(ENCODING_UTF8, profile->encoding, bytes_of_text(expression), &source);
	buffer_append_text(&source, ")");
	CompileOptions options = { .mode = COMPILE_EXPRESSION,
		                       .version = profile->version,
		                       .encoding = profile->encoding,
		                       .undeclared_are_global = true };
	CompileError failure;
	ScriptRecord *record = compiler_compile(buffer_bytes(&source), &options, &failure);
	buffer_free(&source);
	if (!record)
		error_set(error, "%s", failure.message);
	return record;
}

static Evaluation describe(Vm *vm, Value result, Buffer *value) {
	Buffer text = { 0 };
	(value_is_string(result) ? lingo_append_text : lingo_append_printed)(vm, result, &text);
	encoding_convert(vm->profile.encoding, ENCODING_UTF8, buffer_bytes(&text), value);
	buffer_free(&text);
	return value_is_number(result) ? EVALUATED_NUMBER : EVALUATED_TEXT;
}

static Evaluation run_in(Vm *vm, ScriptRecord *record, Buffer *value, Error *error) {
	Script *script = script_new(vm, record, bytes_of_text("expression"), VOID_VALUE);
	Fiber *fiber =
	    fiber_new_call(vm, CONTEXT_STAGE, script_find_handler(script, ATOM_NONE), NULL, NULL, 0);
	vm_changed(vm);
	FiberStatus status = fiber_run(vm, fiber, vm->now_ns + TIME_LIMIT);
	Evaluation outcome =
	    status == FIBER_DONE ? describe(vm, fiber_result(fiber), value) : EVALUATION_FAILED;
	if (status == FIBER_WAITING || status == FIBER_DEADLINE)
		error_set(error, "it waits, or does not end");
	fiber_free(vm, fiber);
	value_release(vm, value_of(script));
	return outcome;
}

Evaluation evaluation_run(Game *game, const char *expression, Buffer *value, Error *error) {
	ScriptRecord *record = compile(&game->player->vm->profile, expression, error);
	if (!record)
		return EVALUATION_INVALID;
	QuietHost quiet;
	quiet_host_init(&quiet, &game->player->host);
	Game *copy = game_copy(game, &quiet.host, &quiet.fault);
	Evaluation outcome =
	    copy ? run_in(copy->player->vm, record, value, &quiet.fault) : EVALUATION_FAILED;
	if (outcome == EVALUATION_FAILED)
		*error = quiet.fault;
	game_free(copy);
	script_record_release(record);
	return outcome;
}
