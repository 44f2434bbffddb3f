/* Values, operators and calls. */
#include "engines/director/lingo/compiler/generator.h"

static void generate_name(Generator *generator, Bytes name) {
	Variable variable = variable_find(generator, name);
	if (variable.type)
		variable_emit_get(generator, variable);
	else if (!constant_emit(generator, name))
		variable_emit_get(generator, variable_require(generator, name));
}

static bool is_unknown_word(Generator *generator, const Node *node) {
	return node_is_bare(node, NODE_NAME) && !variable_find(generator, node->name).type &&
	       !constant_exists(generator, node->name);
}

static void generate_string(Generator *generator, const Node *node) {
	Buffer text = { 0 };
	if (node->kind == NODE_STRING) {
		lexer_string_value(generator->source, node->token, &text);
	} else {
		const Token *then = node->token;
		lexer_rest_of_line(generator->source, then->offset + then->text.size, &text);
		buffer_append_byte(&text, '\r');
	}
	emit_string(generator, text);
}

/* In `[width: 1]`, a key that is no variable is a symbol. */
static void generate_list(Generator *generator, const Node *list) {
	bool has_keys = list->kind == NODE_PROPERTY_LIST, is_key = has_keys;
	for (const Node *item = list->items.first; item; item = item->next) {
		if (is_key && is_unknown_word(generator, item))
			emit_named(generator, OP_PUSH_SYMBOL, item->name);
		else
			generate_expression(generator, item);
		is_key = has_keys && !is_key;
	}
	emit(generator, OP_ARGS, (int32_t)list->items.count);
	emit(generator, has_keys ? OP_MAKE_PROPERTY_LIST : OP_MAKE_LIST, 0);
}

/* Before version 5, any call whose first argument is an unknown word may be `object(mMethod)`, and
 * the player decides. Later, until XObjects went, only a word spelled like a method is taken so. */
static bool may_call_object(Generator *generator, const Node *call) {
	Version version = generator->source->version;
	const Node *first = call->items.first;
	if (version >= VERSION_WITH_DOTS || !first || call->token->keyword == KEYWORD_PUT)
		return false;
	if (first->kind == NODE_SYMBOL)
		return variable_find(generator, call->name).type != 0;
	return is_unknown_word(generator, first) &&
	       (version < VERSION_WITH_CASTS || ascii_lower(first->name.data[0]) == 'm');
}

static void generate_object_call(Generator *generator, const Node *call, bool keeps_result) {
	emit_named(generator, OP_PUSH_SYMBOL, call->items.first->name);
	generate_each(generator, call->items.first->next);
	emit(generator, keeps_result ? OP_ARGS : OP_ARGS_DISCARD, (int32_t)call->items.count);
	Variable object = variable_find(generator, call->name);
	if (!object.type || object.type == VARIABLE_GLOBAL)
		object = (Variable){ VARIABLE_IMPLICIT, names_intern(generator, call->name), 0 };
	variable_emit_address(generator, object);
	emit(generator, OP_CALL_VARIABLE, (int32_t)object.type);
}

/* `new` is never bound to the script's own handler, though `birth` is. */
static int32_t sibling_index(Generator *generator, Bytes name) {
	if (generator->source->version >= VERSION_WITH_CASTS && text_is(name, "new"))
		return -1;
	return names_find(generator, &generator->scopes->siblings, name);
}

void generate_call(Generator *generator, const Node *call, bool keeps_result) {
	if (call->kind == NODE_CALL && may_call_object(generator, call)) {
		generate_object_call(generator, call, keeps_result);
		return;
	}
	bool is_return = call->token->keyword == KEYWORD_RETURN;
	if (is_return && generator->case_depth > 0 &&
	    generator->source->version >= VERSION_POPS_ON_RETURN)
		emit(generator, OP_POP, generator->case_depth);
	generate_each(generator, call->items.first);
	emit(generator, keeps_result ? OP_ARGS : OP_ARGS_DISCARD, (int32_t)call->items.count);
	int32_t sibling = sibling_index(generator, call->name);
	if (generator->tell_depth > 0 && !is_return)
		emit_named(generator, OP_CALL_TOLD, call->name);
	else if (sibling >= 0)
		emit(generator, OP_CALL_LOCAL, sibling);
	else
		emit_named(generator, OP_CALL, call->name);
}

void generate_each(Generator *generator, const Node *first) {
	for (const Node *node = first; node; node = node->next)
		generate_expression(generator, node);
}

void generate_expression(Generator *generator, const Node *node) {
	switch (node->kind) {
	case NODE_INTEGER:
		emit_integer(generator, node->integer);
		break;
	case NODE_FLOAT:
		emit_float(generator, node->real);
		break;
	case NODE_STRING:
	case NODE_TEXT:
		generate_string(generator, node);
		break;
	case NODE_SYMBOL:
		emit_named(generator, OP_PUSH_SYMBOL, node->name);
		break;
	case NODE_NAME:
		generate_name(generator, node->name);
		break;
	case NODE_LIST:
	case NODE_PROPERTY_LIST:
		generate_list(generator, node);
		break;
	case NODE_OPERATION:
		generate_expression(generator, node->subject);
		if (node->value)
			generate_expression(generator, node->value);
		emit(generator, node->opcode, 0);
		break;
	case NODE_CHAIN:
		generate_expression(generator, node->subject);
		generate_each(generator, node->items.first);
		break;
	case NODE_CALL:
		generate_call(generator, node, true);
		break;
	case NODE_NEW:
		generate_each(generator, node->items.first);
		emit_call(generator, OP_NEW_OBJECT, node->name, node->items.count, true);
		break;
	case NODE_OBJECT:
		generate_object(generator, node);
		break;
	case NODE_CHUNK:
		generate_expression(generator, generate_chunk_bounds(generator, node, false));
		emit(generator, OP_GET_CHUNK, 0);
		break;
	case NODE_PATH:
		generate_path(generator, node, true);
		break;
	default:
		generate_the(generator, node);
		break;
	}
}
