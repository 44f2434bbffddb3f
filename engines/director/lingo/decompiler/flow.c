/* Finds the blocks in a handler's statements. Director's compiler never merges or shortens jumps,
 * so each construct keeps the one shape that is drawn above its function here. */
#include "engines/director/lingo/decompiler/printer.h"

enum { MOST_NESTING = 200 };

/* Indices of statements. */
typedef struct {
	size_t top;  /* The test. */
	size_t next; /* Where `next repeat` leads. */
	size_t exit;
} Loop;

typedef struct {
	Printer *p;
	const Statement *statements;
	const Loop *loop; /* The innermost, or NULL. */
} Flow;

static size_t print_construct(Flow *f, size_t at, size_t end);

static const Node *node_at(const Flow *f, size_t at) {
	return f->statements[at].node;
}

static bool opcode_is(const Flow *f, size_t at, Opcode opcode) {
	return node_at(f, at)->opcode == opcode;
}

static bool has_operand(const Node *node, Opcode opcode, int32_t operand) {
	return node->opcode == opcode && node->value->integer == operand;
}

/* Gives an index at which the caller's loop ends. */
static size_t fail(const Flow *f) {
	f->p->failed = true;
	return SIZE_MAX;
}

static void start_line(const Flow *f, size_t at, const char *text) {
	print_marked_line_start(f->p, f->statements[at].offset);
	print_text(f->p, text);
}

static void finish_line(const Flow *f, const Node *expression, const char *text) {
	print_expression(f->p, expression, PRECEDENCE_ANY);
	print_text(f->p, text);
	print_line_end(f->p);
}

static void print_line(const Flow *f, size_t at, const char *text) {
	start_line(f, at, text);
	print_line_end(f->p);
}

static void print_codeless_line(const Flow *f, const char *text) {
	print_line_start(f->p);
	print_text(f->p, text);
	print_line_end(f->p);
}

static void print_block(Flow *f, size_t at, size_t end) {
	if (++f->p->indent > MOST_NESTING)
		fail(f);
	while (at < end && !f->p->failed)
		at = print_construct(f, at, end);
	f->p->indent--;
	if (at != end)
		fail(f);
}

/* Whether the block that `test` skips ends with a JUMP of its own, to `limit` at most. A jump
 * further than that is an `exit repeat` or a `next repeat`. */
static bool block_ends_with_jump(const Flow *f, size_t test, size_t limit) {
	size_t after = f->statements[test].target;
	return f->statements[after].last_source == test && opcode_is(f, after - 1, OP_JUMP) &&
	       f->statements[after - 1].target <= limit;
}

static bool is_loop(const Flow *f, size_t at) {
	if (!opcode_is(f, at, OP_JUMP_IF_FALSE))
		return false;
	size_t last = f->statements[at].target - 1;
	return opcode_is(f, last, OP_LOOP) && f->statements[last].target == at;
}

/* At the end of a loop, `next repeat` and the jump over an `else` are the same instruction. */
static bool has_else(const Flow *f, size_t test, size_t end) {
	if (!block_ends_with_jump(f, test, end))
		return false;
	size_t jump = f->statements[test].target - 1;
	size_t target = f->statements[jump].target;
	return !(f->loop && target == f->loop->next && (jump == test + 1 || target == jump + 1));
}

static bool is_one_if(const Flow *f, size_t at, size_t end) {
	if (at == end || !opcode_is(f, at, OP_JUMP_IF_FALSE) || is_loop(f, at))
		return false;
	size_t after = f->statements[at].target;
	return after == end ||
	       (after < end && has_else(f, at, end) && f->statements[after - 1].target == end);
}

/* test, jumpIfFalse A; ...; [jump B;] A: [...; B:] */
static size_t print_if(Flow *f, size_t at, size_t end) {
	for (const char *keyword = "if "; !f->p->failed; keyword = "else if ") {
		size_t after = f->statements[at].target;
		if (after > end)
			return fail(f);
		start_line(f, at, keyword);
		finish_line(f, node_at(f, at)->operands[0], " then");
		if (!has_else(f, at, end)) {
			print_block(f, at + 1, after);
			end = after;
			break;
		}
		print_block(f, at + 1, after - 1);
		end = f->statements[after - 1].target;
		at = after;
		if (!is_one_if(f, at, end)) {
			print_codeless_line(f, "else");
			print_block(f, at, end);
			break;
		}
	}
	print_codeless_line(f, "end if");
	return end;
}

static void print_loop_body(Flow *f, const Loop *loop, size_t first) {
	const Loop *outer = f->loop;
	f->loop = loop;
	print_block(f, first, loop->next);
	f->loop = outer;
	print_line(f, loop->next, "end repeat");
}

/* The loop that starts with the test at `top` and has `steps` statements before its LOOP. */
static bool find_loop(const Flow *f, size_t top, size_t end, size_t steps, Loop *loop) {
	if (top >= end || !is_loop(f, top))
		return false;
	size_t exit = f->statements[top].target;
	*loop = (Loop){ .top = top, .next = exit - 1 - steps, .exit = exit };
	return exit <= end && exit - top >= 2 + steps;
}

/* A: test, jumpIfFalse B; ...; loop A; B: */
static size_t print_repeat_while(Flow *f, size_t at, size_t end) {
	Loop loop;
	if (!find_loop(f, at, end, 0, &loop))
		return fail(f);
	start_line(f, at, "repeat while ");
	finish_line(f, node_at(f, at)->operands[0], "");
	print_loop_body(f, &loop, at + 1);
	return loop.exit;
}

static bool sets_variable(const Node *node) {
	return node->opcode >= OP_SET_IMPLICIT && node->opcode <= OP_SET_LOCAL;
}

static bool reads_what_is_set(const Node *get, const Node *set) {
	return has_operand(get, set->opcode - OP_SET_IMPLICIT + OP_GET_IMPLICIT, set->value->integer);
}

/* v = first; repeat while v <= last; ...; v = 1 + v; end repeat. Downwards it is >= and -1. */
static bool find_counted_loop(const Flow *f, size_t at, size_t end, Loop *loop) {
	const Node *set = node_at(f, at);
	if (!sets_variable(set) || !find_loop(f, at + 1, end, 1, loop))
		return false;
	const Node *test = node_at(f, loop->top)->operands[0];
	const Node *step = node_at(f, loop->next);
	if ((test->opcode != OP_LESS_EQUAL && test->opcode != OP_GREATER_EQUAL) ||
	    !has_operand(step, set->opcode, set->value->integer) ||
	    f->statements[loop->next + 1].has_source)
		return false;
	const Node *sum = step->operands[0];
	return reads_what_is_set(test->operands[0], set) && sum->opcode == OP_ADD && sum->count == 2 &&
	       node_is_integer(sum->operands[0], test->opcode == OP_LESS_EQUAL ? 1 : -1) &&
	       reads_what_is_set(sum->operands[1], set);
}

static size_t print_counted_loop(Flow *f, size_t at, const Loop *loop) {
	const Node *set = node_at(f, at);
	const Node *test = node_at(f, loop->top)->operands[0];
	start_line(f, at, "repeat with ");
	print_name(f->p, set->value->text);
	print_assigned_value(f->p, " = ", set->operands[0]);
	print_text(f->p, test->opcode == OP_LESS_EQUAL ? " to " : " down to ");
	finish_line(f, test->operands[1], "");
	print_loop_body(f, loop, loop->top + 1);
	return loop->exit;
}

static bool peeks_twice(const Node *node, int32_t first, int32_t second) {
	return node->count == 2 && has_operand(node->operands[0], OP_PEEK, first) &&
	       has_operand(node->operands[1], OP_PEEK, second);
}

static bool counts_top(const Node *node) {
	return node_is_named(node, OP_CALL, "count") && node_arguments(node)->count == 1 &&
	       has_operand(node_arguments(node)->operands[0], OP_PEEK, 0);
}

/* The list, its count and an index stay on the stack:
 * list; count(list); 1; repeat while index <= count; v = getAt(list, index); ...; add 1; end; pop 3
 */
static bool find_list_loop(const Flow *f, size_t at, size_t end, Loop *loop) {
	if (!find_loop(f, at + 3, end - 1, 1, loop) || loop->next == loop->top + 1)
		return false;
	const Node *test = node_at(f, loop->top)->operands[0];
	const Node *set = node_at(f, loop->top + 1);
	const Node *step = node_at(f, loop->next);
	return counts_top(node_at(f, at + 1)) && node_is_integer(node_at(f, at + 2), 1) &&
	       test->opcode == OP_LESS_EQUAL && peeks_twice(test, 0, 2) && sets_variable(set) &&
	       node_is_named(set->operands[0], OP_CALL, "getAt") &&
	       peeks_twice(node_arguments(set->operands[0]), 2, 1) && step->opcode == OP_ADD &&
	       node_is_integer(step->operands[0], 1) && has_operand(node_at(f, loop->exit), OP_POP, 3);
}

static size_t print_list_loop(Flow *f, size_t at, const Loop *loop) {
	start_line(f, at, "repeat with ");
	print_name(f->p, node_at(f, loop->top + 1)->value->text);
	print_text(f->p, " in ");
	finish_line(f, node_at(f, at), "");
	print_loop_body(f, loop, loop->top + 2);
	return loop->exit + 1;
}

/* The value that a statement compares with a case's subject, or NULL. */
static const Node *label_at(const Flow *f, size_t at, Opcode comparison) {
	if (!opcode_is(f, at, OP_JUMP_IF_FALSE))
		return NULL;
	const Node *test = node_at(f, at)->operands[0];
	bool is_label = test->opcode == comparison && has_operand(test->operands[0], OP_PEEK, 0);
	return is_label ? test->operands[1] : NULL;
}

static bool starts_clause(const Flow *f, size_t at) {
	return label_at(f, at, OP_EQUAL) || label_at(f, at, OP_NOT_EQUAL);
}

/* All labels but the last jump to the clause's body if they match. Gives the index of the last. */
static size_t print_labels(const Flow *f, size_t at, size_t end) {
	size_t last = label_at(f, at, OP_EQUAL) ? at : f->statements[at].target - 1;
	if (last >= end || !label_at(f, last, OP_EQUAL) || f->statements[last].target >= end)
		return fail(f);
	start_line(f, at, "");
	for (; at < last; at++) {
		const Node *label = label_at(f, at, OP_NOT_EQUAL);
		if (!label || f->statements[at].target != last + 1)
			return fail(f);
		print_expression(f->p, label, PRECEDENCE_JOIN);
		print_text(f->p, ", ");
	}
	print_expression(f->p, label_at(f, last, OP_EQUAL), PRECEDENCE_JOIN);
	print_text(f->p, ":");
	print_line_end(f->p);
	return last;
}

/* Gives the index of the case's POP. */
static size_t print_clauses(Flow *f, size_t at, size_t end) {
	size_t finish = 0;             /* Unknown until a clause jumps there. */
	if (opcode_is(f, at, OP_JUMP)) /* Before an `otherwise` that is the only clause. */
		finish = f->statements[at++].target;
	while (!f->p->failed && at < end && starts_clause(f, at)) {
		size_t test = print_labels(f, at, end);
		if (f->p->failed)
			break;
		at = f->statements[test].target;
		bool is_last = !block_ends_with_jump(f, test, end - 1);
		size_t target = is_last ? at : f->statements[at - 1].target;
		if (finish && target != finish)
			return fail(f);
		finish = target;
		print_block(f, test + 1, is_last ? at : at - 1);
		if (is_last)
			return finish;
	}
	if (!finish)
		return at;
	if (finish >= end)
		return fail(f);
	print_codeless_line(f, "otherwise:");
	print_block(f, at, finish);
	return finish;
}

/* subject; peek 0 = label, jumpIfFalse A; ...; jump Z; A: and so on; the `otherwise`; Z: pop 1 */
static size_t print_case(Flow *f, size_t at, size_t end) {
	start_line(f, at, "case ");
	finish_line(f, node_at(f, at), " of");
	f->p->indent++;
	size_t finish = print_clauses(f, at + 1, end);
	f->p->indent--;
	if (finish >= end || !has_operand(node_at(f, finish), OP_POP, 1))
		return fail(f);
	print_line(f, finish, "end case");
	return finish + 1;
}

/* Gives `end` where the TELL at `at` has none. */
static size_t find_end_tell(const Flow *f, size_t at, size_t end) {
	for (size_t open = 0; at < end; at++) {
		open += opcode_is(f, at, OP_TELL);
		if (opcode_is(f, at, OP_END_TELL) && --open == 0)
			break;
	}
	return at;
}

static size_t print_tell(Flow *f, size_t at, size_t end) {
	start_line(f, at, "tell ");
	finish_line(f, node_at(f, at)->operands[0], "");
	size_t finish = find_end_tell(f, at, end);
	if (finish >= end)
		return fail(f);
	print_block(f, at + 1, finish);
	print_line(f, finish, "end tell");
	return finish + 1;
}

static size_t print_loop_jump(const Flow *f, size_t at) {
	size_t target = f->statements[at].target;
	if (!f->loop || (target != f->loop->exit && target != f->loop->next))
		return fail(f);
	print_line(f, at, target == f->loop->exit ? "exit repeat" : "next repeat");
	return at + 1;
}

static bool leaves_block(const Node *node) {
	return node->opcode == OP_RETURN || node->opcode == OP_JUMP ||
	       node_is_named(node, OP_CALL, "return");
}

/* Prints what starts at `at`, which must lie before `end`, and gives the index after it. */
static size_t print_construct(Flow *f, size_t at, size_t end) {
	const Node *node = node_at(f, at);
	Loop loop;
	if (!node->is_statement)
		return find_list_loop(f, at, end, &loop) ? print_list_loop(f, at, &loop)
		                                         : print_case(f, at, end);
	if (find_counted_loop(f, at, end, &loop))
		return print_counted_loop(f, at, &loop);
	switch (node->opcode) {
	case OP_JUMP_IF_FALSE:
		return is_loop(f, at) ? print_repeat_while(f, at, end) : print_if(f, at, end);
	case OP_JUMP:
		return print_loop_jump(f, at);
	case OP_TELL:
		return print_tell(f, at, end);
	case OP_POP: /* From 8.5, the subjects of the cases that a `return` leaves are dropped first. */
		return at + 1 < end && leaves_block(node_at(f, at + 1)) ? at + 1 : fail(f);
	default:
		start_line(f, at, "");
		print_statement(f->p, node);
		print_line_end(f->p);
		return at + 1;
	}
}

uint32_t print_body(Printer *p, const Tree *tree) {
	Flow f = { .p = p, .statements = tree->statements.items };
	size_t last = tree->statements.count - 1;
	if (tree->statements.count == 0 ||
	    !(opcode_is(&f, last, OP_RETURN) || opcode_is(&f, last, OP_RETURN_METHOD))) {
		fail(&f);
		return 0;
	}
	for (size_t at = 0; at < last && !p->failed;)
		at = print_construct(&f, at, last);
	return f.statements[last].offset;
}
