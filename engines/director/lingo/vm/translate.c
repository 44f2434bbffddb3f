#include "engines/director/lingo/vm/translate.h"

#include <stdlib.h>

#include "engines/director/lingo/vm/reference.h"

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

static const Script *script_of(const Emitter *e) {
	return e->code->handler->script;
}

Atom translate_name(Emitter *e, uint32_t id) {
	return atom_intern(e->vm, script_record_name(script_of(e)->record, id));
}

static bool is_slot(VariableType type) {
	return type == VARIABLE_ARGUMENT || type == VARIABLE_LOCAL;
}

static uint16_t variable_slot_number(const Emitter *e, VariableType type, uint32_t index) {
	return (uint16_t)(type == VARIABLE_LOCAL ? e->code->argument_count + index : index);
}

Atom translate_variable_name(Emitter *e, VariableType type, uint32_t id) {
	return is_slot(type) ? e->code->variable_names[variable_slot_number(e, type, id)]
	                     : translate_name(e, id);
}

/* In nested code every variable but a declared global may be the outer handler's. */
static VariableType effective_type(const Emitter *e, VariableType type) {
	if (type == VARIABLE_GLOBAL || type == VARIABLE_FIELD)
		return type;
	if (e->code->nested)
		return VARIABLE_IMPLICIT;
	return type == VARIABLE_IMPLICIT ? VARIABLE_GLOBAL : type;
}

/* Gives the instruction that reads a global or a declared property; that which writes it follows.
 */
static bool find_getter(Emitter *e, VariableType type, Atom name, Op *op) {
	int32_t property = script_name(script_of(e), name)->property;
	if (type == VARIABLE_GLOBAL) {
		vm_declare_global(e->vm, name);
		*op = (Op){ .code = DO_GET_GLOBAL, .name = name };
		return true;
	}
	*op = (Op){ .code = DO_GET_OWN, .c = (uint16_t)property };
	return type == VARIABLE_PROPERTY && property >= 0;
}

void translate_get_variable(Emitter *e, VariableType type, uint32_t id) {
	Atom name = translate_variable_name(e, type, id);
	type = effective_type(e, type);
	Op op;
	if (is_slot(type))
		emitter_push_slot(e, variable_slot_number(e, type, id));
	else if (find_getter(e, type, name, &op))
		emitter_add_producer(e, op);
	else
		emitter_helper(e, helper_site(helper_get_variable, name, (int32_t)type), 0, true);
}

static void set_variable(Emitter *e, VariableType type, uint32_t id) {
	Atom name = translate_variable_name(e, type, id);
	type = effective_type(e, type);
	Op op;
	if (is_slot(type)) {
		emitter_store(e, variable_slot_number(e, type, id));
	} else if (find_getter(e, type, name, &op)) {
		op.code++;
		emitter_use_b(e, &op, e->depth - 1);
		e->depth--;
		emitter_add(e, op);
	} else {
		emitter_helper(e, helper_site(helper_set_variable, name, (int32_t)type), 1, false);
	}
}

static bool lists_name(const NameList *names, uint32_t id, uint32_t *index) {
	for (*index = 0; *index < names->count; ++*index) {
		if (names->items[*index] == id)
			return true;
	}
	return false;
}

/* Director 4 cannot tell `f(x)` from `object(mMethod)`, so it pushes the word itself. */
static void push_word(Emitter *e, uint32_t id) {
	const HandlerRecord *handler = e->code->handler->record;
	const ScriptRecord *script = script_of(e)->record;
	uint32_t index;
	if (lists_name(&handler->arguments, id, &index))
		translate_get_variable(e, VARIABLE_ARGUMENT, index);
	else if (lists_name(&handler->locals, id, &index))
		translate_get_variable(e, VARIABLE_LOCAL, index);
	else if (lists_name(&script->properties, id, &index))
		translate_get_variable(e, VARIABLE_PROPERTY, id);
	else if (lists_name(&handler->globals, id, &index) || lists_name(&script->globals, id, &index))
		translate_get_variable(e, VARIABLE_GLOBAL, id);
	else
		emitter_helper(e, helper_site(helper_get_word, translate_name(e, id), 0), 0, true);
	e->stack[e->depth - 1].word = translate_name(e, id);
}

static void push_symbol(Emitter *e, Atom name) {
	emitter_push_constant(e, value_symbol(name));
	e->stack[e->depth - 1].word = name;
}

static void push_literal(Emitter *e, const Literal *literal) {
	Value value = VOID_VALUE;
	if (literal->type == LITERAL_INTEGER) {
		value = value_integer(literal->integer);
	} else if (literal->type == LITERAL_FLOAT) {
		value = value_float(literal->real);
	} else if (literal->type == LITERAL_STRING) {
		value = string_new(e->vm, buffer_bytes(&literal->string));
		ARRAY_PUSH(e->code->strings, value);
	}
	emitter_push_constant(e, value);
}

static Op pop_one(Emitter *e, OpCode code, Opcode operation) {
	Op op = { .code = (uint8_t)code, .operation = (uint8_t)operation };
	emitter_use_b(e, &op, e->depth - 1);
	e->depth--;
	return op;
}

/* With `swapped`, the upper operand becomes b and the lower c. */
static Op pop_two(Emitter *e, OpCode code, Opcode operation, bool swapped) {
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

static void arithmetic(Emitter *e, OpCode code, Opcode operation) {
	bool commutes = operation == OP_ADD || operation == OP_MULTIPLY;
	bool swapped = commutes && e->stack[e->depth - 2].place == PLACE_CONSTANT;
	Op op = pop_two(e, code, operation, swapped);
	op.flags |= swapped ? IS_SWAPPED : 0;
	emitter_add_producer(e, op);
}

static void negate(Emitter *e) {
	Operand *operand = &e->stack[e->depth - 1];
	Value value = operand->place == PLACE_CONSTANT ? operand->constant : VOID_VALUE;
	if (value_is_integer(value))
		operand->constant = value_integer((int32_t)(0U - (uint32_t)value_as_integer(value)));
	else
		emitter_add_producer(e, pop_one(e, DO_NEGATE, OP_NEGATE));
}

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
	bool calls = (opcode >= OP_CALL_LOCAL && opcode <= OP_CALL_TOLD) || opcode == OP_CALL_THE ||
	             opcode == OP_CALL_METHOD;
	uint64_t cost =
	    (uint64_t)(action->instructions + (calls ? CALL_WEIGHT : 0)) * e->vm->profile.bytecode_ns;
	/* A jump holds the time that it skips in 32 bits, which a huge handler on a slow processor
	 * fills. */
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
	Op op = pop_two(e, branches ? condition->branch : condition->value, action->opcode, false);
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
		emitter_add_producer(e, pop_one(e, DO_NOT, OP_NOT));
		return 1;
	}
	Op op = pop_one(e, DO_UNLESS_NOT, OP_NOT);
	e->elapsed += cost_of(e, next);
	add_jump(t, op, next);
	return 2;
}

static bool is_constant_zero(const Operand *operand) {
	return operand->place == PLACE_CONSTANT && value_same(operand->constant, value_integer(0));
}

static void get_chunk(Emitter *e) {
	uint32_t first = e->depth - 1 - CHUNK_BOUND_COUNT, given = 0, bound = 0;
	for (uint32_t i = 0; i < CHUNK_BOUND_COUNT; i++) {
		if (!is_constant_zero(&e->stack[first + i])) {
			given++;
			bound = i;
		}
	}
	if (given != 1 || bound % 2 != 0) {
		emitter_helper(e, helper_site(helper_get_chunk, ATOM_NONE, 0), CHUNK_BOUND_COUNT + 1, true);
		return;
	}
	Op op = { .code = DO_CHUNK, .operation = (uint8_t)(CHUNK_CHAR + bound / 2) };
	emitter_use_c(e, &op, first + bound);
	emitter_use_b(e, &op, e->depth - 1);
	e->depth = first;
	emitter_add_producer(e, op);
}

void translate_reference(Emitter *e, const Action *action, uint32_t count) {
	VariableType type = action->variable ? action->variable : VARIABLE_FIELD;
	Atom name =
	    type == VARIABLE_FIELD ? ATOM_NONE : translate_variable_name(e, type, action->variable_id);
	emitter_helper(e, helper_site(reference_make, name, (int32_t)effective_type(e, type)), count,
	               true);
}

static void put(Emitter *e, const Action *action) {
	PutMode mode = bytecode_put_mode(action->operand);
	if (action->opcode == OP_PUT_CHUNK || action->variable == VARIABLE_FIELD) {
		translate_reference(e, action, action->pops - 1);
		emitter_helper(e, helper_site(reference_put, ATOM_NONE, (int32_t)mode), 2, false);
		return;
	}
	if (mode != PUT_INTO) {
		translate_get_variable(e, action->variable, action->variable_id);
		emitter_add_producer(e, pop_two(e, DO_JOIN, OP_JOIN, mode == PUT_AFTER));
	}
	set_variable(e, action->variable, action->variable_id);
}

static void change_chunk(Emitter *e, const Action *action, Function function) {
	translate_reference(e, action, action->pops);
	emitter_helper(e, helper_site(function, ATOM_NONE, 0), 1, false);
}

static void make_list(Emitter *e, OpCode code, uint32_t count) {
	Op op = { .code = (uint8_t)code };
	if (code == DO_MAKE_PROP_LIST && count % 2 != 0) {
		emitter_push_constant(e, VOID_VALUE);
		count++;
	}
	emitter_use_row(e, &op, e->depth - count);
	emitter_add_producer(e, op);
}

void translate_swap(Emitter *e, uint32_t level) {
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

static void leave(Emitter *e) {
	/* mNew gives the new object unless it returns something else. */
	bool gives_receiver = e->code->handler->name == ATOM_M_NEW && script_is_factory(script_of(e)) &&
	                      e->code->argument_count > 0;
	emitter_add(e, (Op){ .code = gives_receiver ? DO_RETURN : DO_RETURN_VOID,
	                     .c = emitter_temporary(e, e->depth) });
}

static void run_helper(Emitter *e, const Action *action, Function function, int32_t variant) {
	emitter_helper(e, helper_site(function, ATOM_NONE, variant), action->pops, action->pushes);
}

static void translate_plain(Emitter *e, const Action *action) {
	Opcode opcode = action->opcode;
	uint32_t operand = (uint32_t)action->operand;
	switch (opcode) {
	case OP_RETURN:
	case OP_RETURN_METHOD:
		leave(e);
		break;
	case OP_PUSH_ZERO:
	case OP_PUSH_INT:
	case OP_PUSH_INT16:
	case OP_PUSH_INT32:
		emitter_push_constant(e, value_integer(action->operand));
		break;
	case OP_PUSH_FLOAT:
		emitter_push_constant(e, value_float(bytecode_float(action->operand)));
		break;
	case OP_PUSH_LITERAL:
		push_literal(e, &script_of(e)->record->literals.items[operand]);
		break;
	case OP_PUSH_SYMBOL:
		push_symbol(e, translate_name(e, operand));
		break;
	case OP_PUSH_NAME:
		push_word(e, operand);
		break;
	case OP_PUSH_REFERENCE:
		translate_reference(e, action, action->pops);
		break;
	case OP_PEEK:
		emitter_peek(e, operand);
		break;
	case OP_POP:
		emitter_drop(e, e->depth - operand);
		break;
	case OP_SWAP:
		translate_swap(e, e->depth - 2);
		break;
	case OP_ADD:
		arithmetic(e, DO_ADD, opcode);
		break;
	case OP_SUBTRACT:
		arithmetic(e, DO_SUBTRACT, opcode);
		break;
	case OP_MULTIPLY:
		arithmetic(e, DO_MULTIPLY, opcode);
		break;
	case OP_DIVIDE:
		arithmetic(e, DO_DIVIDE, opcode);
		break;
	case OP_MOD:
		arithmetic(e, DO_MOD, opcode);
		break;
	case OP_NEGATE:
		negate(e);
		break;
	case OP_JOIN:
	case OP_JOIN_SPACED:
		emitter_add_producer(e, pop_two(e, DO_JOIN, opcode, false));
		break;
	case OP_CONTAINS:
	case OP_STARTS:
		run_helper(e, action, helper_search, (int32_t)opcode);
		break;
	case OP_GET_CHUNK:
		get_chunk(e);
		break;
	case OP_PUT:
	case OP_PUT_CHUNK:
		put(e, action);
		break;
	case OP_DELETE_CHUNK:
		change_chunk(e, action, reference_delete);
		break;
	case OP_HILITE_CHUNK:
		change_chunk(e, action, reference_hilite);
		break;
	case OP_INTERSECTS:
	case OP_WITHIN:
		run_helper(e, action, helper_compare_sprites, opcode == OP_WITHIN);
		break;
	case OP_GET_FIELD:
		run_helper(e, action, helper_get_field, 0);
		break;
	case OP_TELL:
		run_helper(e, action, helper_tell, 0);
		break;
	case OP_END_TELL:
		run_helper(e, action, helper_end_tell, 0);
		break;
	case OP_MAKE_LIST:
		make_list(e, DO_MAKE_LIST, action->pops);
		break;
	case OP_MAKE_PROPERTY_LIST:
		make_list(e, DO_MAKE_PROP_LIST, action->pops);
		break;
	case OP_GET_ENTITY:
	case OP_SET_ENTITY:
		translate_entity(e, action);
		break;
	case OP_GET_THE:
	case OP_SET_THE:
	case OP_CALL_THE:
	case OP_GET_TOP_LEVEL:
	case OP_GET_OF:
	case OP_GET_CHAINED:
	case OP_SET_OF:
		translate_property(e, action);
		break;
	default:
		translate_call(e, action);
	}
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
		set_variable(e, VARIABLE_IMPLICIT + (opcode - OP_SET_IMPLICIT), operand);
	} else if (opcode == OP_JUMP_IF_FALSE) {
		add_jump(t, pop_one(e, DO_UNLESS, opcode), action);
	} else if (opcode == OP_JUMP || opcode == OP_LOOP) {
		emitter_drop(e, t->actions[operand].depth);
		add_jump(t, (Op){ .code = opcode == OP_LOOP ? DO_LOOP : DO_JUMP }, action);
	} else {
		translate_plain(e, action);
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

static void name_variables(Emitter *e) {
	const HandlerRecord *record = e->code->handler->record;
	Atom *names = e->code->variable_names = memory_new(e->code->variable_count, sizeof *names);
	for (size_t i = 0; i < record->arguments.count; i++) {
		NameId id = record->arguments.items[i];
		*names++ = i == 0 && id == NAME_NONE ? ATOM_ME : translate_name(e, id);
	}
	for (size_t i = 0; i < record->locals.count; i++)
		*names++ = translate_name(e, record->locals.items[i]);
	for (size_t i = 0; i < record->globals.count; i++) {
		if (record->globals.items[i] != NAME_NONE)
			vm_declare_global(e->vm, translate_name(e, record->globals.items[i]));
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
	name_variables(e);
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
