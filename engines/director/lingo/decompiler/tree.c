#include "engines/director/lingo/decompiler/tree.h"

#include <stdlib.h>

#include "common/text_match.h"

/* Printing recurses over a tree. A long chain of `&` is as deep as it is long. */
enum { MOST_DEPTH = 2000 };

typedef struct {
	Tree *tree;
	Version version;
	Node **stack;
	size_t height;
	size_t operands_used;
} Builder;

bool node_is_integer(const Node *node, int32_t value) {
	bool pushes_integer =
	    node->opcode == OP_PUSH_ZERO || bytecode_info(node->opcode)->operand == OPERAND_INTEGER;
	return pushes_integer && node->value->integer == value;
}

bool node_is_named(const Node *node, Opcode opcode, const char *name) {
	return node->opcode == opcode && text_is(node->value->text, name);
}

bool node_is_among(const Node *node, Opcode opcode, const char *const *names) {
	for (; *names; names++) {
		if (node_is_named(node, opcode, *names))
			return true;
	}
	return false;
}

static size_t variable_slots(const Builder *b, int32_t operand) {
	return bytecode_put_variable(operand) == VARIABLE_FIELD
	           ? (size_t)bytecode_member_slots(b->version)
	           : 1;
}

/* Takes the id off the stack. */
static const Entity *pop_entity(Builder *b, int32_t type) {
	if (b->height == 0)
		return NULL;
	const Node *id = b->stack[--b->height];
	return node_is_integer(id, id->value->integer)
	           ? entity_by_code(b->version, type, id->value->integer)
	           : NULL;
}

static size_t count_pops(const Builder *b, const Node *node) {
	if (node->entity)
		return (size_t)entity_target_slots(b->version, node->entity->target) +
		       (node->opcode == OP_SET_ENTITY);
	int32_t operand = node->value->instruction.operand;
	switch (node->opcode) {
	case OP_ARGS:
	case OP_ARGS_DISCARD:
		return (uint32_t)operand;
	case OP_POP: /* It drops what earlier statements left. */
		return 0;
	case OP_GET_FIELD:
		return variable_slots(b, VARIABLE_FIELD);
	case OP_HILITE_CHUNK:
		return CHUNK_BOUND_COUNT + variable_slots(b, VARIABLE_FIELD);
	case OP_PUSH_REFERENCE:
		return variable_slots(b, operand);
	case OP_CALL_VARIABLE:
	case OP_PUT:
		return 1 + variable_slots(b, operand);
	case OP_PUT_CHUNK:
		return 1 + CHUNK_BOUND_COUNT + variable_slots(b, operand);
	case OP_DELETE_CHUNK:
		return CHUNK_BOUND_COUNT + variable_slots(b, operand);
	default:
		return (size_t)bytecode_info(node->opcode)->pops;
	}
}

static bool takes_arguments(Opcode opcode) {
	return bytecode_info(opcode)->pushes == STACK_VARIES || opcode == OP_MAKE_LIST ||
	       opcode == OP_MAKE_PROPERTY_LIST || opcode == OP_CALL_THE || opcode == OP_NEW_OBJECT;
}

static bool pop_operands(Builder *b, Node *node) {
	if (node->count > b->height)
		return false;
	b->height -= node->count;
	const Node **operands = b->tree->operands + b->operands_used;
	b->operands_used += node->count;
	node->operands = operands;
	for (size_t i = 0; i < node->count; i++) {
		const Node *operand = operands[i] = b->stack[b->height + i];
		bool is_arguments = operand->opcode == OP_ARGS || operand->opcode == OP_ARGS_DISCARD;
		if (is_arguments != (i == 0 && takes_arguments(node->opcode)))
			return false;
		if (is_arguments && bytecode_info(node->opcode)->pushes == STACK_VARIES)
			node->is_statement = operand->opcode == OP_ARGS_DISCARD;
		if (operand->first < node->first)
			node->first = operand->first;
		if (operand->depth >= node->depth)
			node->depth = operand->depth + 1;
	}
	return node->depth <= MOST_DEPTH;
}

static void flush_stack(Builder *b) {
	for (size_t i = 0; i < b->height; i++) {
		uint32_t offset = b->tree->code.items[b->stack[i]->first].instruction.offset;
		ARRAY_PUSH(b->tree->statements, (Statement){ .node = b->stack[i], .offset = offset });
	}
	b->height = 0;
}

static bool next_is(const Builder *b, size_t index, Opcode opcode) {
	const ResolvedCode *code = &b->tree->code;
	return index + 1 < code->count && code->items[index + 1].instruction.opcode == opcode;
}

/* Only `put ... into x.char[i]` swaps: it computes its value first, but passes it second. */
static bool swap(Builder *b, size_t index) {
	if (b->height < 2 || !next_is(b, index, OP_ARGS_DISCARD))
		return false;
	Node *top = b->stack[b->height - 1];
	top->is_swapped = true;
	b->stack[b->height - 1] = b->stack[b->height - 2];
	b->stack[b->height - 2] = top;
	return true;
}

static bool add_instruction(Builder *b, size_t index) {
	const ResolvedInstruction *value = &b->tree->code.items[index];
	Node *node = &b->tree->nodes[index];
	*node = (Node){ .opcode = value->instruction.opcode, .value = value, .first = index };
	if (value->kind == RESOLVED_INVALID)
		return false;
	if (node->opcode == OP_SWAP)
		return swap(b, index);
	const OpcodeInfo *info = bytecode_info(node->opcode);
	if (info->operand == OPERAND_ENTITY) {
		node->entity = pop_entity(b, value->integer);
		if (!node->entity)
			return false;
		node->first = index - 1;
	}
	node->is_statement = info->pushes == 0;
	node->count = count_pops(b, node);
	/* `repeat with ... in` adds to a counter that has been on the stack since the loop began. */
	if (node->opcode == OP_ADD && next_is(b, index, OP_LOOP))
		node->count = 1;
	if (!pop_operands(b, node))
		return false;
	if (node_is_named(node, OP_CALL_METHOD, "setProp") &&
	    bytecode_set_prop_lacks_discard(b->version))
		node->is_statement = true;
	b->stack[b->height++] = node;
	if (node->is_statement)
		flush_stack(b);
	return true;
}

static int compare_first(const void *key, const void *element) {
	size_t wanted = *(const size_t *)key;
	size_t first = ((const Statement *)element)->node->first;
	return (wanted > first) - (wanted < first);
}

static bool link_jumps(const Tree *tree) {
	Statement *statements = tree->statements.items;
	for (size_t i = 0; i < tree->statements.count; i++) {
		const Node *node = statements[i].node;
		if (node->value->kind != RESOLVED_TARGET)
			continue;
		size_t first = (size_t)node->value->integer;
		Statement *target =
		    bsearch(&first, statements, tree->statements.count, sizeof *target, compare_first);
		if (!target)
			return false;
		statements[i].target = (size_t)(target - statements);
		if (node->opcode == OP_LOOP || (node->opcode == OP_JUMP && statements[i].target == i + 1))
			continue;
		if (statements[i].target <= i)
			return false;
		target->last_source = i;
		target->has_source = true;
	}
	return true;
}

bool tree_build(const ScriptRecord *script, const HandlerRecord *handler, Tree *tree) {
	*tree = (Tree){ 0 };
	if (!handler_resolve(script, handler, &tree->code))
		return false;
	size_t count = tree->code.count;
	tree->nodes = memory_new(count, sizeof *tree->nodes);
	tree->operands = memory_new(count, sizeof *tree->operands);
	Builder b = { .tree = tree,
		          .version = script->version,
		          .stack = memory_new(count, sizeof *b.stack) };
	bool ok = true;
	for (size_t i = 0; ok && i < count; i++)
		ok = add_instruction(&b, i);
	free(b.stack);
	return ok && b.height == 0 && link_jumps(tree);
}

void tree_free(Tree *tree) {
	free(tree->code.items);
	free(tree->nodes);
	free(tree->operands);
	free(tree->statements.items);
}
