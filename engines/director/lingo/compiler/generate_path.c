/* Dot syntax. Brackets are method calls in bytecode: `a[1]` is a.getAt(1), and `a.b[1]` is
 * a.getProp(#b, 1), or getPropRef where more follows. */
#include "engines/director/lingo/compiler/generator.h"

/* Pushes a step's arguments, and returns their number with the object's. */
static uint32_t generate_step_arguments(Generator *generator, const Node *step) {
	bool passes_name = step->kind == NODE_STEP_ELEMENT || step->kind == NODE_STEP_COUNT;
	if (passes_name)
		emit_named(generator, OP_PUSH_SYMBOL, step->name);
	generate_each(generator, step->items.first);
	return 1 + passes_name + step->items.count;
}

static Bytes method_name(const Node *step, bool more_follows) {
	switch (step->kind) {
	case NODE_STEP_INDEX:
		return bytes_of_text("getAt");
	case NODE_STEP_ELEMENT:
		return bytes_of_text(more_follows ? "getPropRef" : "getProp");
	case NODE_STEP_COUNT:
		return bytes_of_text("count");
	default:
		return step->name;
	}
}

static void generate_step(Generator *generator, const Node *step, bool more_follows,
                          bool keeps_result) {
	if (step->kind == NODE_STEP_PROPERTY && keeps_result) {
		bool is_chained = more_follows && generator->script->version >= VERSION_COMPACT_CODE;
		emit_named(generator, is_chained ? OP_GET_CHAINED : OP_GET_OF, step->name);
		return;
	}
	uint32_t count = generate_step_arguments(generator, step);
	emit_call(generator, OP_CALL_METHOD, method_name(step, more_follows), count, keeps_result);
}

/* A string is a value, so to change a chunk of one Director needs the variable that holds it. */
static void generate_all_but_last(Generator *generator, const Node *path, bool changes_chunk) {
	if (changes_chunk && path->subject->kind == NODE_NAME && step_is_chunk(path->items.first))
		variable_emit_reference(generator, variable_require(generator, path->subject->name));
	else
		generate_expression(generator, path->subject);
	for (const Node *step = path->items.first; step->next; step = step->next)
		generate_step(generator, step, true, true);
}

static bool is_chunk_changing_method(const Node *step) {
	static const char *const methods[] = { "delete", "setContents", "setContentsAfter",
		                                   "setContentsBefore" };
	return step->kind == NODE_STEP_METHOD && name_is_among(step->name, methods, COUNT_OF(methods));
}

void generate_path(Generator *generator, const Node *path, bool keeps_result) {
	generate_all_but_last(generator, path, is_chunk_changing_method(path->items.last));
	generate_step(generator, path->items.last, false, keeps_result);
}

void generate_path_reference(Generator *generator, const Node *path) {
	generate_all_but_last(generator, path, true);
	generate_step(generator, path->items.last, true, true);
}

void generate_set_path(Generator *generator, const Node *path, const Node *value) {
	const Node *step = path->items.last;
	generate_all_but_last(generator, path, false);
	if (step->kind == NODE_STEP_METHOD) {
		generator_fail(generator, step->token, "Property expected");
	} else if (step->kind == NODE_STEP_COUNT) {
		generate_step(generator, &(Node){ .kind = NODE_STEP_PROPERTY, .name = step->name }, true,
		              true);
		generate_expression(generator, value);
		emit_named(generator, OP_SET_OF, method_name(step, false));
	} else if (step->kind == NODE_STEP_PROPERTY) {
		generate_expression(generator, value);
		emit_named(generator, OP_SET_OF, step->name);
	} else {
		uint32_t count = generate_step_arguments(generator, step) + 1;
		generate_expression(generator, value);
		Bytes method = bytes_of_text(step->kind == NODE_STEP_INDEX ? "setAt" : "setProp");
		bool keeps_result = step->kind == NODE_STEP_ELEMENT &&
		                    bytecode_set_prop_lacks_discard(generator->script->version);
		emit_call(generator, OP_CALL_METHOD, method, count, keeps_result);
	}
}
