/* Chunks, and the statements that change something: `set`, `put`, `delete` and `hilite`. */
#include "engines/director/lingo/compiler/generator.h"

static bool is_chunk(const Node *node, bool takes_last) {
	return node->kind == NODE_CHUNK || (takes_last && node->kind == NODE_LAST_CHUNK);
}

static void generate_bound(Generator *generator, const Node *bound) {
	if (bound)
		generate_expression(generator, bound);
	else
		emit_integer(generator, 0);
}

const Node *generate_chunk_bounds(Generator *generator, const Node *node, bool takes_last) {
	const Node *outermost = node;
	for (ChunkType type = CHUNK_CHAR; type <= CHUNK_LINE; type++) {
		bool may_join = node == outermost || takes_last || !node->parenthesized;
		if (takes_last && type == CHUNK_CHAR && node->kind == NODE_LAST_CHUNK) {
			/* Director names the last chunk of any type in the slot for chars. */
			emit_integer(generator, CHUNK_LAST - (int32_t)(node->chunk - CHUNK_CHAR));
			emit_integer(generator, 0);
		} else if (may_join && is_chunk(node, takes_last) && node->chunk == type) {
			if (node->kind == NODE_LAST_CHUNK)
				emit_integer(generator, CHUNK_LAST);
			else
				generate_expression(generator, node->first);
			generate_bound(generator, node->last);
		} else {
			emit_integer(generator, 0);
			emit_integer(generator, 0);
			continue;
		}
		node = node->subject;
	}
	return node;
}

/* The member whose text a node stands for, as in `field 1` and `member(1).text`, or NULL. */
static const Node *text_member(const Node *node) {
	const Node *step = node->kind == NODE_PATH && node->items.count == 1 ? node->items.first : NULL;
	if (node->kind == NODE_THE && node->subject && text_is(node->name, "text"))
		node = node->subject;
	else if (step && step->kind == NODE_STEP_PROPERTY && text_is(step->name, "text"))
		node = node->subject;
	Keyword type = node->kind == NODE_OBJECT ? node->token->keyword : KEYWORD_NONE;
	return type == KEYWORD_FIELD || type == KEYWORD_CAST || type == KEYWORD_MEMBER ? node : NULL;
}

/* Pushes the address of a variable or a field, and says which it is. */
static VariableType generate_container(Generator *generator, const Node *node) {
	if (node->kind == NODE_NAME) {
		Variable variable = variable_require(generator, node->name);
		variable_emit_address(generator, variable);
		return variable.type;
	}
	const Node *member = text_member(node);
	if (member)
		generate_member_address(generator, member);
	else
		generator_fail(generator, node->token, "Variable or field expected");
	return VARIABLE_FIELD;
}

static bool is_dotted_chunk(const Node *node) {
	return node->kind == NODE_PATH && step_is_chunk(node->items.last);
}

static void generate_put_in_path(Generator *generator, const Node *path, PutMode mode) {
	static const char *const methods[] = {
		[PUT_INTO] = "setContents",
		[PUT_AFTER] = "setContentsAfter",
		[PUT_BEFORE] = "setContentsBefore",
	};
	generate_path_reference(generator, path);
	emit(generator, OP_SWAP, 0);
	emit_call(generator, OP_CALL_METHOD, bytes_of_text(methods[mode]), 2, false);
}

static void generate_put_in_text(Generator *generator, const Node *target, PutMode mode,
                                 const Node *value) {
	generate_expression(generator, value);
	if (is_dotted_chunk(target)) {
		generate_put_in_path(generator, target, mode);
		return;
	}
	Opcode opcode = is_chunk(target, true) ? OP_PUT_CHUNK : OP_PUT;
	if (opcode == OP_PUT_CHUNK)
		target = generate_chunk_bounds(generator, target, true);
	emit(generator, opcode, bytecode_put_operand(mode, generate_container(generator, target)));
}

void generate_assignment(Generator *generator, const Node *target, const Node *value) {
	if (target->kind == NODE_NAME) {
		Variable variable = variable_require(generator, target->name);
		generate_expression(generator, value);
		variable_emit_set(generator, variable);
	} else if (target->kind == NODE_THE) {
		generate_set_the(generator, target, value);
	} else if (target->kind == NODE_PATH) {
		generate_set_path(generator, target, value);
	} else {
		generate_put_in_text(generator, target, PUT_INTO, value);
	}
}

/* No instruction adds to a property, so `put a after b.c` is `b.c = b.c & a`. */
static void generate_put_by_joining(Generator *generator, const Node *target, PutMode mode,
                                    const Node *value) {
	Node left = mode == PUT_AFTER ? *target : *value, right = mode == PUT_AFTER ? *value : *target;
	Node joined = { .kind = NODE_OPERATION, .opcode = OP_JOIN, .subject = &left, .value = &right };
	generate_assignment(generator, target, &joined);
}

void generate_put(Generator *generator, const Node *target, PutMode mode, const Node *value) {
	bool is_property = (target->kind == NODE_THE || target->kind == NODE_PATH) &&
	                   !is_dotted_chunk(target) && !text_member(target);
	if (mode != PUT_INTO && is_property) {
		generate_put_by_joining(generator, target, mode, value);
	} else if (mode != PUT_INTO || is_dotted_chunk(target)) {
		generate_put_in_text(generator, target, mode, value);
	} else if (target->kind == NODE_NAME) {
		/* Unlike `set`, this has read the value before it meets the variable. */
		generate_expression(generator, value);
		variable_emit_set(generator, variable_require(generator, target->name));
	} else {
		generate_assignment(generator, target, value);
	}
}

void generate_text_command(Generator *generator, const Node *command) {
	if (command->subject->kind == NODE_PATH) {
		generate_path_reference(generator, command->subject);
		emit_call(generator, OP_CALL_METHOD, command->name, 1, false);
		return;
	}
	const Node *container = generate_chunk_bounds(generator, command->subject, true);
	VariableType type = generate_container(generator, container);
	if (command->kind == NODE_DELETE)
		emit(generator, OP_DELETE_CHUNK, (int32_t)type);
	else if (type == VARIABLE_FIELD)
		emit(generator, OP_HILITE_CHUNK, 0);
	else
		generator_fail(generator, container->token, "Field expected");
}
