#include "engines/director/lingo/vm/emitter.h"

/* Operands deeper than this are settled. It is room enough for the nine of a chunk expression,
 * and bounds the work at each store and what is kept for each call. */
enum { DEFERRED_LEVELS = 16 };

static uint32_t first_deferrable(const Emitter *e) {
	return e->depth > DEFERRED_LEVELS ? e->depth - DEFERRED_LEVELS : 0;
}

uint16_t emitter_temporary(const Emitter *e, uint32_t level) {
	return (uint16_t)(e->code->variable_count + level);
}

Op *emitter_add(Emitter *e, Op op) {
	op.elapsed = e->elapsed;
	ARRAY_PUSH(e->ops, op);
	ARRAY_PUSH(e->origins, (Origin){ .offset = e->offset });
	e->producer = 0;
	return &e->ops.items[e->ops.count - 1];
}

static void add_load(Emitter *e, uint16_t slot, const Operand *operand) {
	if (operand->place == PLACE_CONSTANT)
		emitter_add(e, (Op){ .code = DO_LOAD, .a = slot, .constant = operand->constant });
	else
		emitter_add(e, (Op){ .code = DO_COPY, .a = slot, .b = operand->slot });
}

void emitter_settle(Emitter *e, uint32_t level, uint32_t count) {
	for (uint32_t i = level; i < level + count; i++) {
		Operand *operand = &e->stack[i];
		if (operand->place == PLACE_TEMPORARY)
			continue;
		add_load(e, emitter_temporary(e, i), operand);
		operand->place = PLACE_TEMPORARY;
		operand->slot = emitter_temporary(e, i);
	}
}

void emitter_settle_all(Emitter *e) {
	emitter_settle(e, first_deferrable(e), e->depth - first_deferrable(e));
}

static void make_room(Emitter *e) {
	if (e->depth >= DEFERRED_LEVELS)
		emitter_settle(e, first_deferrable(e), 1);
}

static void push(Emitter *e, Operand operand) {
	make_room(e);
	e->stack[e->depth++] = operand;
	e->producer = 0;
}

void emitter_push_constant(Emitter *e, Value constant) {
	push(e, (Operand){ .place = PLACE_CONSTANT, .constant = constant });
}

void emitter_push_slot(Emitter *e, uint16_t slot) {
	push(e, (Operand){ .place = PLACE_SLOT, .slot = slot });
}

void emitter_peek(Emitter *e, uint32_t distance) {
	Operand operand = e->stack[e->depth - 1 - distance];
	if (operand.place == PLACE_TEMPORARY)
		operand.place = PLACE_SLOT;
	push(e, operand);
}

static void push_result(Emitter *e) {
	push(e, (Operand){ .place = PLACE_TEMPORARY, .slot = emitter_temporary(e, e->depth) });
	e->producer = e->ops.count - 1;
}

void emitter_add_producer(Emitter *e, Op op) {
	make_room(e);
	op.a = emitter_temporary(e, e->depth);
	emitter_add(e, op);
	push_result(e);
}

static void describe_stack(Emitter *e, Origin *origin) {
	origin->can_stop = true;
	origin->depth = (uint16_t)e->depth;
	origin->first_deferred = (uint32_t)e->code->deferred.count;
	for (uint32_t level = first_deferrable(e); level < e->depth; level++) {
		const Operand *operand = &e->stack[level];
		if (operand->place == PLACE_TEMPORARY)
			continue;
		ARRAY_PUSH(e->code->deferred, (Deferred){ (uint16_t)level, operand->place == PLACE_CONSTANT,
		                                          operand->slot, operand->constant });
		origin->deferred_count++;
	}
}

void emitter_add_stoppable(Emitter *e, Op op) {
	bool produces = !(op.flags & IS_COMMAND);
	if (produces) {
		make_room(e);
		op.a = emitter_temporary(e, e->depth);
	}
	emitter_add(e, op);
	describe_stack(e, &e->origins.items[e->origins.count - 1]);
	if (produces)
		push_result(e);
}

/* The trap at the entry stands in for that of the first instruction, which a loop can reach. */
void emitter_add_trap(Emitter *e, bool is_entry) {
	int32_t distance = (int32_t)sizeof(Op) * (is_entry ? 2 : 1);
	if (e->vm->probe)
		emitter_add(e, (Op){ .code = DO_TRAP, .operation = is_entry, .jump.distance = distance });
}

void emitter_store(Emitter *e, uint16_t slot) {
	for (uint32_t level = first_deferrable(e); level + 1 < e->depth; level++) {
		if (e->stack[level].place == PLACE_SLOT && e->stack[level].slot == slot)
			emitter_settle(e, level, 1);
	}
	const Operand *operand = &e->stack[--e->depth];
	if (operand->place != PLACE_TEMPORARY)
		add_load(e, slot, operand);
	else if (e->producer && e->ops.items[e->producer].a == operand->slot)
		e->ops.items[e->producer].a = slot;
	else
		emitter_add(e, (Op){ .code = DO_MOVE, .a = slot, .b = operand->slot });
	e->producer = 0;
}

void emitter_drop(Emitter *e, uint32_t depth) {
	while (e->depth > depth && e->stack[e->depth - 1].place != PLACE_TEMPORARY)
		e->depth--;
	if (e->depth == depth)
		return;
	emitter_add(e, (Op){ .code = DO_DROP,
	                     .a = emitter_temporary(e, depth),
	                     .c = (uint16_t)(e->depth - depth) });
	e->depth = depth;
}

void emitter_swap(Emitter *e, uint32_t level) {
	emitter_settle_all(e);
	emitter_add(e, (Op){ .code = DO_SWAP,
	                     .a = emitter_temporary(e, level),
	                     .b = emitter_temporary(e, level + 1) });
	Operand *pair = &e->stack[level], lower = pair[1], upper = pair[0];
	lower.slot = pair[0].slot;
	upper.slot = pair[1].slot;
	pair[0] = lower;
	pair[1] = upper;
}

static uint16_t use(Emitter *e, Op *op, uint32_t level, uint8_t consumes) {
	const Operand *operand = &e->stack[level];
	if (operand->place == PLACE_CONSTANT)
		emitter_settle(e, level, 1);
	if (operand->place == PLACE_TEMPORARY)
		op->flags |= consumes;
	return operand->slot;
}

void emitter_use_a(Emitter *e, Op *op, uint32_t level) {
	op->a = use(e, op, level, CONSUMES_A);
	op->flags |= READS_A;
}

void emitter_use_b(Emitter *e, Op *op, uint32_t level) {
	op->b = use(e, op, level, CONSUMES_B);
}

void emitter_use_c(Emitter *e, Op *op, uint32_t level) {
	op->c = use(e, op, level, CONSUMES_C);
	op->flags |= READS_C;
}

void emitter_use_c_or_constant(Emitter *e, Op *op, uint32_t level) {
	if (e->stack[level].place != PLACE_CONSTANT) {
		emitter_use_c(e, op, level);
		return;
	}
	op->code++;
	op->flags |= READS_CONSTANT;
	op->constant = e->stack[level].constant;
}

Op emitter_pop_one(Emitter *e, OpCode code, Opcode operation) {
	Op op = { .code = (uint8_t)code, .operation = (uint8_t)operation };
	emitter_use_b(e, &op, e->depth - 1);
	e->depth--;
	return op;
}

Op emitter_pop_two(Emitter *e, OpCode code, Opcode operation, bool swapped) {
	Op op = { .code = (uint8_t)code, .operation = (uint8_t)operation };
	uint32_t lower = e->depth - 2, upper = e->depth - 1;
	emitter_use_b(e, &op, swapped ? upper : lower);
	if (operation == OP_AND || operation == OP_OR)
		emitter_use_c(e, &op, upper);
	else
		emitter_use_c_or_constant(e, &op, swapped ? lower : upper);
	e->depth = lower;
	return op;
}

void emitter_use_row(Emitter *e, Op *op, uint32_t level) {
	emitter_settle(e, level, e->depth - level);
	op->b = emitter_temporary(e, level);
	op->c = (uint16_t)(e->depth - level);
	e->depth = level;
}

Site *emitter_site(Emitter *e, Site site) {
	if (site.style != STYLE_HELPER && site.style != STYLE_SET)
		site.shortcut = lingo_find_shortcut(atom_bytes(e->vm, site.name), site.argc);
	Site *copy = memory_copy(&site, 1, sizeof site);
	ARRAY_PUSH(e->code->sites, copy);
	return copy;
}

static Op helper_op(Emitter *e, Site site, uint32_t count) {
	site.passed = site.argc = count;
	return (Op){ .code = DO_HELPER, .c = (uint16_t)count, .site = emitter_site(e, site) };
}

void emitter_helper_within(Emitter *e, Site site, uint32_t level, uint32_t count) {
	emitter_settle(e, level, count);
	/* An operand above may be a peek at one that is about to be replaced. */
	for (uint32_t above = level + count; above < e->depth; above++) {
		if (e->stack[above].place == PLACE_SLOT &&
		    e->stack[above].slot >= emitter_temporary(e, level))
			emitter_settle(e, above, 1);
	}
	Op op = helper_op(e, site, count);
	op.a = op.b = emitter_temporary(e, level);
	emitter_add(e, op);
}

void emitter_helper(Emitter *e, Site site, uint32_t count, bool pushes) {
	Op op = helper_op(e, site, count);
	emitter_use_row(e, &op, e->depth - count);
	if (pushes) {
		emitter_add_producer(e, op);
	} else {
		op.flags = IS_COMMAND;
		emitter_add(e, op);
	}
}
