/* Statements and the flow of control. */
#include "engines/director/lingo/compiler/generator.h"

/* While `repeat with x in list` runs, the stack holds these, the index on top. */
enum { PEEK_INDEX, PEEK_COUNT, PEEK_LIST, LIST_LOOP_SLOTS };

static void generate_block(Generator *generator, NodeList body) {
	const Token *owner = generator->token;
	for (const Node *node = body.first; node; node = node->next)
		generate_statement(generator, node);
	generator->token = owner;
}

/* The jump over the branches that follow. Director 4 counts it with the line of the `else`, later
 * versions with the line before, or the first of the lines that continuation marks join to that. */
static void emit_branch_exit(Generator *generator, const Node *branch, JumpList *exits) {
	const Token *token = branch->next->token;
	if (generator->source->version >= VERSION_WITH_CASTS) {
		do
			token--;
		while (token > branch->token && token[-1].kind != TOKEN_END_OF_LINE);
	}
	emit_line(generator, token->line);
	emit_jump(generator, OP_JUMP, exits);
}

/* Each label but the last jumps to the body when it matches. */
static void generate_labels(Generator *generator, NodeList labels, JumpList *misses) {
	JumpList matches = { 0 };
	for (const Node *label = labels.first; label; label = label->next) {
		emit(generator, OP_PEEK, 0);
		generate_expression(generator, label);
		emit(generator, label->next ? OP_NOT_EQUAL : OP_EQUAL, 0);
		emit_jump(generator, OP_JUMP_IF_FALSE, label->next ? &matches : misses);
	}
	emit_landing(generator, &matches);
}

static void generate_branches(Generator *generator, const Node *node) {
	JumpList exits = { 0 };
	/* Director jumps over an `otherwise` even when no clause comes before it, so it never runs. */
	if (node->kind == NODE_CASE && node->items.first && !node->items.first->items.first)
		emit_jump(generator, OP_JUMP, &exits);
	for (const Node *branch = node->items.first; branch; branch = branch->next) {
		JumpList misses = { 0 };
		emit_line(generator, branch->token->line);
		if (node->kind == NODE_CASE) {
			generate_labels(generator, branch->items, &misses);
		} else if (branch->items.first) {
			generate_expression(generator, branch->items.first);
			emit_jump(generator, OP_JUMP_IF_FALSE, &misses);
		}
		generate_block(generator, branch->body);
		if (branch->next)
			emit_branch_exit(generator, branch, &exits);
		emit_landing(generator, &misses);
	}
	emit_landing(generator, &exits);
}

static void generate_case(Generator *generator, const Node *node) {
	generate_expression(generator, node->value);
	generator->case_depth++;
	generate_branches(generator, node);
	generator->case_depth--;
	emit_line(generator, node->end_line);
	emit(generator, OP_POP, 1);
}

static void generate_loop_body(Generator *generator, const Node *node, Loop *loop) {
	Loop *outer = generator->loop;
	loop->case_depth = generator->case_depth;
	generator->loop = loop;
	generate_block(generator, node->body);
	generator->loop = outer;
	emit_line(generator, node->end_line);
	emit_landing(generator, &loop->nexts);
}

static void generate_repeat_while(Generator *generator, const Node *node) {
	Loop loop = { 0 };
	size_t start = generator->handler.code.size;
	generate_expression(generator, node->value);
	emit_jump(generator, OP_JUMP_IF_FALSE, &loop.exits);
	generate_loop_body(generator, node, &loop);
	emit_loop(generator, start);
	emit_landing(generator, &loop.exits);
}

static void generate_repeat_counting(Generator *generator, const Node *node) {
	Loop loop = { 0 };
	bool counts_up = node->kind == NODE_REPEAT_UP;
	Variable counter = variable_require(generator, node->subject->name);
	generate_expression(generator, node->first);
	variable_emit_set(generator, counter);
	size_t start = generator->handler.code.size;
	variable_emit_get(generator, counter);
	generate_expression(generator, node->last);
	emit(generator, counts_up ? OP_LESS_EQUAL : OP_GREATER_EQUAL, 0);
	emit_jump(generator, OP_JUMP_IF_FALSE, &loop.exits);
	generate_loop_body(generator, node, &loop);
	emit_integer(generator, counts_up ? 1 : -1);
	variable_emit_get(generator, counter);
	emit(generator, OP_ADD, 0);
	variable_emit_set(generator, counter);
	emit_loop(generator, start);
	emit_landing(generator, &loop.exits);
}

static void generate_repeat_in(Generator *generator, const Node *node) {
	Loop loop = { 0 };
	Variable item = variable_require(generator, node->subject->name);
	generate_expression(generator, node->value);
	emit(generator, OP_PEEK, 0);
	emit_call(generator, OP_CALL, bytes_of_text("count"), 1, true);
	emit_integer(generator, 1);
	size_t start = generator->handler.code.size;
	emit(generator, OP_PEEK, PEEK_INDEX);
	emit(generator, OP_PEEK, PEEK_COUNT + 1);
	emit(generator, OP_LESS_EQUAL, 0);
	emit_jump(generator, OP_JUMP_IF_FALSE, &loop.exits);
	emit(generator, OP_PEEK, PEEK_LIST);
	emit(generator, OP_PEEK, PEEK_INDEX + 1);
	emit_call(generator, OP_CALL, bytes_of_text("getAt"), 2, true);
	variable_emit_set(generator, item);
	generate_loop_body(generator, node, &loop);
	emit_integer(generator, 1);
	emit(generator, OP_ADD, 0);
	emit_loop(generator, start);
	emit_landing(generator, &loop.exits);
	emit(generator, OP_POP, LIST_LOOP_SLOTS);
}

static void generate_loop_jump(Generator *generator, const Node *node) {
	Loop *loop = generator->loop;
	if (!loop) {
		generator_fail(generator, node->token, "Not inside a repeat loop");
		return;
	}
	/* Before 8.5, `exit repeat` leaves the subjects of the cases on the stack. */
	bool pops =
	    node->kind == NODE_NEXT_REPEAT || generator->script->version >= VERSION_COMPACT_CODE;
	if (pops && generator->case_depth > loop->case_depth)
		emit(generator, OP_POP, generator->case_depth - loop->case_depth);
	emit_jump(generator, OP_JUMP, node->kind == NODE_EXIT_REPEAT ? &loop->exits : &loop->nexts);
}

static void generate_tell(Generator *generator, const Node *node) {
	generate_expression(generator, node->value);
	emit(generator, OP_TELL, 0);
	generator->tell_depth++;
	generate_block(generator, node->body);
	generator->tell_depth--;
	emit_line(generator, node->end_line);
	emit(generator, OP_END_TELL, 0);
}

void generate_declaration(Generator *generator, const Node *node, NameScope *scope) {
	for (const Node *name = node->items.first; name; name = name->next) {
		generator->token = name->token;
		names_declare(generator, scope, name->name);
	}
}

void generate_statement(Generator *generator, const Node *node) {
	generator->token = node->token;
	emit_line(generator, node->token->line);
	switch (node->kind) {
	case NODE_ASSIGN:
		generate_assignment(generator, node->subject, node->value);
		break;
	case NODE_PUT:
		generate_put(generator, node->subject, node->mode, node->value);
		break;
	case NODE_DELETE:
	case NODE_HILITE:
		generate_text_command(generator, node);
		break;
	case NODE_GLOBALS:
		generate_declaration(generator, node, &generator->globals);
		break;
	case NODE_PROPERTIES:
		generate_declaration(generator, node, &generator->scopes->properties);
		break;
	case NODE_EXIT:
		emit_return(generator);
		break;
	case NODE_EXIT_REPEAT:
	case NODE_NEXT_REPEAT:
		generate_loop_jump(generator, node);
		break;
	case NODE_IF:
		generate_branches(generator, node);
		break;
	case NODE_CASE:
		generate_case(generator, node);
		break;
	case NODE_REPEAT_WHILE:
		generate_repeat_while(generator, node);
		break;
	case NODE_REPEAT_UP:
	case NODE_REPEAT_DOWN:
		generate_repeat_counting(generator, node);
		break;
	case NODE_REPEAT_IN:
		generate_repeat_in(generator, node);
		break;
	case NODE_TELL:
		generate_tell(generator, node);
		break;
	case NODE_PATH:
		generate_path(generator, node, false);
		break;
	default:
		generate_call(generator, node, false);
		break;
	}
}
