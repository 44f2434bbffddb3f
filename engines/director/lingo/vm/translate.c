#include "engines/director/lingo/vm/translate.h"

#include <stdlib.h>

/* Where the instructions for an action start. */
typedef struct {
	uint32_t op, elapsed;
} Label;

typedef struct {
	Emitter emitter;
	const Action *actions;
	Label *labels;
	ARRAY(uint32_t) jumps; /* Their `distance` is still the index of an action. */
} Translator;

static void add_jump(Translator *t, Op op, const Action *action) {
	Emitter *e = &t->emitter;
	emitter_settle_all(e);
	op.jump.distance = action->operand;
	op.flags |= IS_COMMAND;
	ARRAY_PUSH(t->jumps, (uint32_t)e->ops.count);
	if (op.code == DO_LOOP)
		emitter_add_stoppable(e, op);
	else
		emitter_add(e, op);
}

static uint32_t cost_of(const Emitter *e, const Action *action) {
	Opcode opcode = action->opcode;
	/* The range has `put`, `delete` and the uses of `the` in it too. */
	bool calls = (opcode >= OP_CALL_LOCAL && opcode <= OP_CALL_TOLD) || opcode == OP_CALL_THE ||
	             opcode == OP_CALL_METHOD;
	uint64_t cost =
	    (uint64_t)(action->instructions + (calls ? CALL_WEIGHT : 0)) * e->vm->profile.bytecode_ns;
	/* A jump holds the time that it skips in 32 bits, which a huge handler can fill. */
	return e->elapsed + cost <= INT32_MAX ? (uint32_t)cost : 0;
}

typedef struct {
	OpCode value, branch;
	uint8_t orders;
} Condition;

static const Condition conditions[] = {
	[OP_LESS] = { DO_COMPARE, DO_UNLESS_LESS, ORDER_LESS },
	[OP_LESS_EQUAL] = { DO_COMPARE, DO_UNLESS_LESS_EQUAL, ORDER_LESS | ORDER_EQUAL },
	[OP_NOT_EQUAL] = { DO_COMPARE, DO_UNLESS_NOT_EQUAL, ORDER_LESS | ORDER_GREATER },
	[OP_EQUAL] = { DO_COMPARE, DO_UNLESS_EQUAL, ORDER_EQUAL },
	[OP_GREATER] = { DO_COMPARE, DO_UNLESS_GREATER, ORDER_GREATER },
	[OP_GREATER_EQUAL] = { DO_COMPARE, DO_UNLESS_GREATER_EQUAL, ORDER_GREATER | ORDER_EQUAL },
	[OP_AND] = { DO_AND, DO_UNLESS_AND, 0 },
	[OP_OR] = { DO_OR, DO_UNLESS_OR, 0 },
};

/* Gives how many actions it dealt with: a jump on the outcome becomes part of it. */
static size_t test_condition(Translator *t, const Action *action) {
	Emitter *e = &t->emitter;
	const Condition *condition = &conditions[action->opcode];
	const Action *next = action + 1;
	bool branches = next->opcode == OP_JUMP_IF_FALSE && !next->is_target;
	Op op =
	    emitter_pop_two(e, branches ? condition->branch : condition->value, action->opcode, false);
	op.orders = condition->orders;
	if (!branches) {
		emitter_add_producer(e, op);
		return 1;
	}
	e->elapsed += cost_of(e, next);
	add_jump(t, op, next);
	return 2;
}

/* Likewise. */
static size_t invert(Translator *t, const Action *action) {
	Emitter *e = &t->emitter;
	const Action *next = action + 1;
	if (next->opcode != OP_JUMP_IF_FALSE || next->is_target) {
		emitter_add_producer(e, emitter_pop_one(e, DO_NOT, OP_NOT));
		return 1;
	}
	Op op = emitter_pop_one(e, DO_UNLESS_NOT, OP_NOT);
	e->elapsed += cost_of(e, next);
	add_jump(t, op, next);
	return 2;
}

/* Gives how many actions it dealt with. */
static size_t translate_action(Translator *t, const Action *action) {
	Emitter *e = &t->emitter;
	Opcode opcode = action->opcode;
	uint32_t operand = (uint32_t)action->operand;
	if (opcode >= OP_LESS && opcode <= OP_OR)
		return test_condition(t, action);
	if (opcode == OP_NOT)
		return invert(t, action);
	if (opcode >= OP_GET_IMPLICIT && opcode <= OP_GET_LOCAL) {
		translate_get_variable(e, VARIABLE_IMPLICIT + (opcode - OP_GET_IMPLICIT), operand);
	} else if (opcode >= OP_SET_IMPLICIT && opcode <= OP_SET_LOCAL) {
		translate_set_variable(e, VARIABLE_IMPLICIT + (opcode - OP_SET_IMPLICIT), operand);
	} else if (opcode == OP_JUMP_IF_FALSE) {
		add_jump(t, emitter_pop_one(e, DO_UNLESS, opcode), action);
	} else if (opcode == OP_JUMP || opcode == OP_LOOP) {
		emitter_drop(e, t->actions[operand].depth);
		add_jump(t, (Op){ .code = opcode == OP_LOOP ? DO_LOOP : DO_JUMP }, action);
	} else {
		translate_operation(e, action);
	}
	return 1;
}

/* Where paths meet, every operand is in its temporary. */
static void start_block(Translator *t, size_t index) {
	Emitter *e = &t->emitter;
	if (index > 0 && t->actions[index - 1].falls_through)
		emitter_settle_all(e);
	e->depth = t->actions[index].depth;
	for (uint32_t level = 0; level < e->depth; level++)
		e->stack[level] =
		    (Operand){ .place = PLACE_TEMPORARY, .slot = emitter_temporary(e, level) };
	e->producer = 0;
	t->labels[index] = (Label){ (uint32_t)e->ops.count, e->elapsed };
}

static bool tests_counter(const Op *test, OpCode code, const Op *step) {
	return test < step && test->code == code && test->b == step->a;
}

/* `repeat with` ends in an addition and a jump back to the loop's head, which is often no more than
 * a comparison. For integers the addition can do all that; for other values it is still only the
 * addition. */
static void fuse_counted_loop(Op *step, const Op *loop, const Op *head) {
	if (step->code != DO_ADD_K || !value_is_integer(step->constant) || step->a != step->b)
		return;
	const Op *target = head;
	step->code = DO_STEP;
	if (tests_counter(head, DO_UNLESS_LESS_EQUAL, step) ||
	    tests_counter(head, DO_UNLESS_LESS_EQUAL_K, step)) {
		step->code = head->code == DO_UNLESS_LESS_EQUAL ? DO_STEP_UP : DO_STEP_UP_K;
		target = head + 1;
	} else if (head->code == DO_COUNT && !(head->flags & CONSUMES_B) &&
	           tests_counter(head + 1, DO_UNLESS_LESS_EQUAL, step) && head[1].c == head->a &&
	           head[1].flags & CONSUMES_C) {
		step->code = DO_STEP_THROUGH;
		target = head + 2;
	}
	step->jump.distance = (int32_t)((target - step) * (ptrdiff_t)sizeof *step);
	step->jump.skipped = loop->jump.skipped;
}

static void link_jumps(Translator *t) {
	Op *ops = t->emitter.ops.items;
	for (size_t i = 0; i < t->jumps.count; i++) {
		Op *jump = &ops[t->jumps.items[i]];
		Label label = t->labels[jump->jump.distance];
		jump->jump.distance = (int32_t)((ops + label.op - jump) * (ptrdiff_t)sizeof *jump);
		jump->jump.skipped = (int32_t)(label.elapsed - jump->elapsed);
		if (jump->code == DO_LOOP)
			fuse_counted_loop(jump - 1, jump, &ops[label.op]);
	}
}

void translate_handler(Vm *vm, Code *code, const Verified *verified) {
	Translator t = {
		.emitter = { .vm = vm, .code = code },
		.actions = verified->actions.items,
		.labels = memory_new(verified->actions.count, sizeof(Label)),
	};
	Emitter *e = &t.emitter;
	e->stack = memory_new(code->slot_count - code->variable_count, sizeof *e->stack);
	translate_declarations(e);
	emitter_add_stoppable(
	    e, (Op){ .code = DO_ENTER, .flags = IS_COMMAND, .jump.distance = sizeof(Op) });
	emitter_add_trap(e, true);
	for (size_t i = 0; i < verified->actions.count;) {
		const Action *action = &t.actions[i];
		if (!action->reachable) {
			i++;
			continue;
		}
		if (action->is_target)
			start_block(&t, i);
		e->offset = action->offset;
		emitter_add_trap(e, false);
		e->elapsed += cost_of(e, action);
		i += translate_action(&t, action);
	}
	link_jumps(&t);
	code->op_count = (uint32_t)e->ops.count;
	code->ops = memory_resize(e->ops.items, code->op_count, sizeof *code->ops);
	code->origins = memory_resize(e->origins.items, code->op_count, sizeof *code->origins);
	free(e->stack);
	free(t.labels);
	free(t.jumps.items);
}
