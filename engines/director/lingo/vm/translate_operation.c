#include "engines/director/lingo/vm/reference.h"
#include "engines/director/lingo/vm/translate.h"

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

static void arithmetic(Emitter *e, OpCode code, Opcode operation) {
	bool commutes = operation == OP_ADD || operation == OP_MULTIPLY;
	bool swapped = commutes && e->stack[e->depth - 2].place == PLACE_CONSTANT;
	Op op = emitter_pop_two(e, code, operation, swapped);
	op.flags |= swapped ? IS_SWAPPED : 0;
	emitter_add_producer(e, op);
}

static void negate(Emitter *e) {
	Operand *operand = &e->stack[e->depth - 1];
	Value value = operand->place == PLACE_CONSTANT ? operand->constant : VOID_VALUE;
	if (value_is_integer(value))
		operand->constant = value_integer((int32_t)(0U - (uint32_t)value_as_integer(value)));
	else
		emitter_add_producer(e, emitter_pop_one(e, DO_NEGATE, OP_NEGATE));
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

static void put(Emitter *e, const Action *action) {
	PutMode mode = bytecode_put_mode(action->operand);
	if (action->opcode == OP_PUT_CHUNK || action->variable == VARIABLE_FIELD) {
		translate_reference(e, action, action->pops - 1);
		emitter_helper(e, helper_site(reference_put, ATOM_NONE, (int32_t)mode), 2, false);
		return;
	}
	if (mode != PUT_INTO) {
		translate_get_variable(e, action->variable, action->variable_id);
		emitter_add_producer(e, emitter_pop_two(e, DO_JOIN, OP_JOIN, mode == PUT_AFTER));
	}
	translate_set_variable(e, action->variable, action->variable_id);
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

static void leave(Emitter *e) {
	/* mNew gives the new object unless it returns something else. */
	bool gives_receiver = e->code->handler->name == ATOM_M_NEW &&
	                      script_is_factory(emitter_script(e)) && e->code->argument_count > 0;
	emitter_add(e, (Op){ .code = gives_receiver ? DO_RETURN : DO_RETURN_VOID,
	                     .c = emitter_temporary(e, e->depth) });
}

static void run_helper(Emitter *e, const Action *action, Function function, int32_t variant) {
	emitter_helper(e, helper_site(function, ATOM_NONE, variant), action->pops, action->pushes);
}

void translate_operation(Emitter *e, const Action *action) {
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
		push_literal(e, &emitter_script(e)->record->literals.items[operand]);
		break;
	case OP_PUSH_SYMBOL:
		push_symbol(e, translate_name(e, operand));
		break;
	case OP_PUSH_NAME:
		translate_push_word(e, operand);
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
		emitter_swap(e, e->depth - 2);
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
		emitter_add_producer(e, emitter_pop_two(e, DO_JOIN, opcode, false));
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
