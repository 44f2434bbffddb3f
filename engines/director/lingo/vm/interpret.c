/* The interpreter's loop. It is one function, so that its few variables stay in registers and each
 * instruction can end in a jump of its own to the next. All that is not quick is elsewhere. */
#include "engines/director/lingo/vm/access.h"
#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"
#include "engines/director/lingo/vm/operators.h"
#include "engines/director/lingo/vm/reference.h"

ALWAYS_INLINE bool both_integers(Value b, Value c) {
	/* Floats are too common to be put out of the way with the rare cases. */
	return __builtin_expect_with_probability(value_is_integer(b) && value_is_integer(c), 1, 0.6);
}

ALWAYS_INLINE bool as_real(Value value, double *real) {
	/* As value_is_float, but it shares its subtraction with value_as_float. */
	if (LIKELY(value.bits - FLOAT_BIAS < (uint64_t)(TAG_FIRST_OBJECT - TAG_FIRST_FLOAT)
	                                         << TAG_SHIFT)) {
		*real = value_as_float(value);
		return true;
	}
	*real = value_as_integer(value);
	return value_is_integer(value);
}

ALWAYS_INLINE Value wrapped(uint32_t bits) {
	return value_integer((int32_t)bits);
}

ALWAYS_INLINE void store(Vm *vm, Value *slot, Value value) {
	Value old = *slot;
	*slot = value;
	if (UNLIKELY(value_is_object(old)))
		object_release(vm, value_as_object(old));
}

ALWAYS_INLINE void empty_row(Vm *vm, Value *slot, const Value *end) {
	for (; slot < end; slot++)
		slot_empty(vm, slot);
}

ALWAYS_INLINE const Op *jump_target(const Op *op) {
	return (const Op *)((const char *)op + op->jump.distance);
}

/* The handler that a first argument has of its own, trying its own script before its ancestors. */
ALWAYS_INLINE Handler *own_handler(Vm *vm, const Site *site, Value first, Instance **self) {
	Instance *instance = value_as_instance(first);
	if (!(site->receivers >> instance->container.object.type & 1))
		return NULL;
	*self = instance;
	Handler *handler = script_name(instance->script, site->name)->handler;
	if (LIKELY(handler))
		return handler;
	Instance *owner = NULL;
	handler = instance_find_handler(vm, instance, site->name, &owner);
	*self = owner;
	return handler;
}

/* The one part of an instruction that running it changes. */
ALWAYS_INLINE uint16_t *hint_of(const Op *op) {
	union {
		const Op *running;
		Op *owned;
	} same = { op };
	return &same.owned->hint;
}

ALWAYS_INLINE Value property_or_void(Vm *vm, Value target, const Op *op) {
	const Value *slot = access_property(vm, target, op->constant, hint_of(op));
	return slot ? *slot : VOID_VALUE;
}

ALWAYS_INLINE Value *item_of_property(Vm *vm, Value target, Value position, const Op *op) {
	return access_item(vm, property_or_void(vm, target, op), position, op->flags & READS_A,
	                   &(uint16_t){ 0 });
}

ALWAYS_INLINE Value try_shortcut(Vm *vm, const Frame *frame, const Op *op, Value b, Value c) {
	const Site *site = op->site;
	Instance *self;
	if (!site->shortcut || !site_is_builtin(vm, site, frame_context(frame), value_type(b)) ||
	    (value_is_instance(b) && own_handler(vm, site, b, &self)))
		return SHORTCUT_DECLINED;
	return site->shortcut(vm, b, c);
}

/* Most calls need no copying: the arguments are already where the callee's first slots will be. */
ALWAYS_INLINE bool fits_in_place(const Fiber *fiber, const Frame *caller, const Code *code,
                                 const Value *args, uint32_t argc) {
	return code && argc <= code->argument_count && caller + 1 < fiber->frames_end &&
	       code->slot_count <= fiber->stack_end - args;
}

ALWAYS_INLINE Frame *push_in_place(Frame *caller, Code *code, Instance *self, Value *args,
                                   uint32_t argc) {
	for (Value *local = args + argc, *end = args + code->variable_count; local < end; local++)
		*(volatile uint64_t *)&local->bits = 0; /* Or it becomes a call to memset. */
	self->container.object.holders++;
	Frame *frame = caller + 1;
	frame->args = frame->slots = args;
	frame->argc = argc;
	frame->code = code;
	frame->self = self;
	frame->contexts = frame_context(caller);
	return frame;
}

/* `the result` takes only what no expression does, as T_LING03 of the Director tests shows. */
ALWAYS_INLINE bool drops_result(const Frame *caller) {
	return caller->code ? caller->op->flags & IS_COMMAND
	                    : caller->native->boundary != BOUNDARY_SILENT;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these are statements and operators. */
#define A slots[op->a]
#define B slots[op->b]
#define C slots[op->c]

#define DISPATCH() goto *labels[op->code]
#define NEXT() goto *labels[(++op)->code]
#define JUMP()                                                                                     \
	do {                                                                                           \
		clock -= (uint64_t)op->jump.skipped;                                                       \
		op = jump_target(op);                                                                      \
		DISPATCH();                                                                                \
	} while (0)
#define PRODUCE(value)                                                                             \
	do {                                                                                           \
		store(vm, &A, value);                                                                      \
		NEXT();                                                                                    \
	} while (0)
#define NEXT_IF(succeeded)                                                                         \
	do {                                                                                           \
		if (UNLIKELY(!(succeeded)))                                                                \
			goto failed;                                                                           \
		NEXT();                                                                                    \
	} while (0)

/* An instruction and its _K twin. The body sees the operands as `b` and `c`. */
#define TWINS(name, ...)                                                                           \
	do_##name : {                                                                                  \
		Value b = B, c = C;                                                                        \
		__VA_ARGS__                                                                                \
	}                                                                                              \
	do_##name##_K : {                                                                              \
		Value b = B, c = op->constant;                                                             \
		__VA_ARGS__                                                                                \
	}

#define ARITHMETIC(name, OPERATOR)                                                                 \
	TWINS(name, {                                                                                  \
		double x, y;                                                                               \
		if (both_integers(b, c))                                                                   \
			PRODUCE(wrapped((uint32_t)b.bits OPERATOR(uint32_t) c.bits));                          \
		if (LIKELY(as_real(b, &x) && as_real(c, &y)))                                              \
			PRODUCE(value_computed_float(x OPERATOR y));                                           \
		goto arithmetic;                                                                           \
	})

#define BITWISE(name, OPERATOR)                                                                    \
	TWINS(name, {                                                                                  \
		if (LIKELY(value_is_integer(b) && value_is_integer(c) &&                                   \
		           site_is_builtin(vm, op->site, frame_context(frame), VALUE_INTEGER)))            \
			PRODUCE(wrapped((uint32_t)b.bits OPERATOR(uint32_t) c.bits));                          \
		goto call_instead;                                                                         \
	})

/* `equal` is what = must give for the comparison to hold. */
#define EQUALITY(name, equal)                                                                      \
	TWINS(name, {                                                                                  \
		if (both_integers(b, c) || (value_is_symbol(b) && value_is_symbol(c))) {                   \
			if (value_same(b, c) == (equal))                                                       \
				NEXT();                                                                            \
			JUMP();                                                                                \
		}                                                                                          \
		answer = operator_equal_quickly(vm, b, c);                                                 \
		if (UNLIKELY(answer == ANSWER_UNKNOWN))                                                    \
			goto compare_and_branch;                                                               \
		operands_finish(vm, slots, op);                                                            \
		if ((answer == ANSWER_YES) == (equal))                                                     \
			NEXT();                                                                                \
		JUMP();                                                                                    \
	})

#define BRANCH(name, OPERATOR)                                                                     \
	TWINS(name, {                                                                                  \
		double x, y;                                                                               \
		if (both_integers(b, c)) {                                                                 \
			if (value_as_integer(b) OPERATOR value_as_integer(c))                                  \
				NEXT();                                                                            \
			JUMP();                                                                                \
		}                                                                                          \
		if (UNLIKELY(!as_real(b, &x) || !as_real(c, &y) || isunordered(x, y)))                     \
			goto compare_and_branch;                                                               \
		if (x OPERATOR y)                                                                          \
			NEXT();                                                                                \
		JUMP();                                                                                    \
	})

/* It jumps straight to the loop's body, just before which is the test. The LOOP comes next. */
#define STEP_UP(limit_of_test)                                                                     \
	do {                                                                                           \
		const Op *test = jump_target(op) - 1;                                                      \
		Value limit = limit_of_test, counter = A;                                                  \
		int64_t next = (int64_t)value_as_integer(counter) + value_as_integer(op->constant);        \
		if (UNLIKELY(!both_integers(counter, limit) || next > value_as_integer(limit) ||           \
		             clock + op[1].elapsed >= vm->stop_ns))                                        \
			goto do_ADD_K;                                                                         \
		A = wrapped((uint32_t)next);                                                               \
		JUMP();                                                                                    \
	} while (0)

#define READ_IF_THERE(place)                                                                       \
	do {                                                                                           \
		const Value *found = place;                                                                \
		if (LIKELY(found)) {                                                                       \
			Value item = value_retain(*found);                                                     \
			operands_finish(vm, slots, op);                                                        \
			PRODUCE(item);                                                                         \
		}                                                                                          \
	} while (0)

#define WRITE_FROM(source, consumes, place)                                                        \
	do {                                                                                           \
		Value *found = place;                                                                      \
		if (UNLIKELY(!found))                                                                      \
			goto call_instead;                                                                     \
		store(vm, found, operand_take(&source, (op->flags & consumes) != 0));                      \
		operands_finish(vm, slots, op);                                                            \
		vm_changed(vm);                                                                            \
		NEXT();                                                                                    \
	} while (0)
#define WRITE_TO(place) WRITE_FROM(A, CONSUMES_A, place)

/* Around anything that may look at the frame or the clock. */
#define SAVE() (frame->op = op, vm->now_ns = clock + op->elapsed)
#define RESTORE() (clock = vm->now_ns - op->elapsed)
/* NOLINTEND(bugprone-macro-parentheses) */

Step interpret(Vm *vm, Fiber *fiber) {
	static const void *const labels[] = {
#define X(name) &&do_##name,
#define X2(name) &&do_##name, &&do_##name##_K,
		INTERNAL_OPS(X, X2)
#undef X
#undef X2
	};
	Frame *frame = fiber->top;
	const Op *op = frame->op;
	Value *slots = frame->slots;
	uint64_t clock = vm->now_ns - op->elapsed; /* The time is always clock + op->elapsed. */
	Call call = { .host = vm->host };
	Step step;
	Answer answer;
	Value result, first;
	Handler *handler;
	Instance *self;

	if (fiber->outcome == OUTCOME_NONE)
		JUMP();
	fiber->outcome = OUTCOME_NONE;
	result = value_take(&fiber->returned);
	if (op->flags & IS_COMMAND && !value_is_void(result))
		value_store(vm, &vm->result, value_retain(result));
	goto deliver;

do_LOAD:
	PRODUCE(value_retain(op->constant));
do_COPY:
	PRODUCE(value_retain(B));
do_MOVE:
	PRODUCE(value_take(&B));
do_DROP:
	empty_row(vm, &A, &A + op->c);
	NEXT();
do_SWAP:
	result = A;
	A = B;
	B = result;
	NEXT();
do_GET_GLOBAL:
	PRODUCE(value_retain(vm->atoms.entries.items[op->name].global));
do_SET_GLOBAL:
	store(vm, &vm->atoms.entries.items[op->name].global, operand_take(&B, op->flags & CONSUMES_B));
	vm_changed(vm);
	NEXT();
do_GET_OWN:
	PRODUCE(value_retain(frame->self->properties[op->c]));
do_SET_OWN:
	store(vm, &frame->self->properties[op->c], operand_take(&B, op->flags & CONSUMES_B));
	vm_changed(vm);
	NEXT();

	ARITHMETIC(ADD, +)
	ARITHMETIC(SUBTRACT, -)
	ARITHMETIC(MULTIPLY, *)
	TWINS(DIVIDE, {
		double x, y;
		if (both_integers(b, c)) {
			if (LIKELY(value_as_integer(c) > 0))
				PRODUCE(value_integer(value_as_integer(b) / value_as_integer(c)));
		} else if (as_real(b, &x) && as_real(c, &y) && y != 0) {
			PRODUCE(value_computed_float(x / y));
		}
		goto arithmetic;
	})
	TWINS(MOD, {
		if (both_integers(b, c) && LIKELY(value_as_integer(c) > 0))
			PRODUCE(value_integer(value_as_integer(b) % value_as_integer(c)));
		goto arithmetic;
	})
arithmetic:
	NEXT_IF(operator_arithmetic(vm, slots, op));
do_NEGATE:
	if (value_is_integer(B))
		PRODUCE(wrapped(0U - (uint32_t)B.bits));
	if (value_is_float(B))
		PRODUCE(value_float(-value_as_float(B)));
	NEXT_IF(operator_negate(vm, slots, op));

	TWINS(COMPARE, {
		int32_t i = value_as_integer(b), j = value_as_integer(c);
		double x, y;
		if (both_integers(b, c))
			PRODUCE(value_boolean(op->orders >> ((i >= j) + (i > j)) & 1));
		if (as_real(b, &x) && as_real(c, &y) && !isunordered(x, y))
			PRODUCE(value_boolean(op->orders >> ((x >= y) + (x > y)) & 1));
		if (op->operation != OP_EQUAL && op->operation != OP_NOT_EQUAL)
			goto compare;
		answer = operator_equal_quickly(vm, b, c);
		if (answer == ANSWER_UNKNOWN)
			goto compare;
		operands_finish(vm, slots, op);
		PRODUCE(value_boolean((answer == ANSWER_YES) == (op->operation == OP_EQUAL)));
	})
compare:
	answer = operator_compare(vm, slots, op);
answered:
	if (answer == ANSWER_FAILED)
		goto failed;
	PRODUCE(value_boolean(answer == ANSWER_YES));
do_AND:
	if (both_integers(B, C))
		PRODUCE(value_boolean((int)(value_as_integer(B) != 0) & (value_as_integer(C) != 0)));
	goto logic;
do_OR:
	if (both_integers(B, C))
		PRODUCE(value_boolean((value_as_integer(B) | value_as_integer(C)) != 0));
	goto logic;
do_NOT:
	if (value_is_integer(B))
		PRODUCE(value_boolean(value_as_integer(B) == 0));
logic:
	answer = operator_logic(vm, slots, op);
	goto answered;

do_JOIN:
do_JOIN_K:
	NEXT_IF(operator_join(vm, slots, op));
do_CHUNK:
	if (op->operation == CHUNK_CHAR)
		READ_IF_THERE(access_char(vm, B, C));
	NEXT_IF(operator_chunk(vm, slots, op));
do_MAKE_LIST:
	operator_make_list(vm, slots, op);
	NEXT();
do_MAKE_PROP_LIST:
	operator_make_prop_list(vm, slots, op);
	NEXT();

do_TRAP:
	SAVE();
	if (fiber_trap(vm, fiber))
		return STEP_WAIT;
	JUMP();

do_ENTER:
do_LOOP:
	if (UNLIKELY(clock + op->elapsed >= vm->stop_ns)) {
		SAVE();
		return STEP_WAIT;
	}
do_JUMP:
	JUMP();
do_STEP_UP:
	STEP_UP(slots[test->c]);
do_STEP_UP_K:
	STEP_UP(test->constant);
do_STEP_THROUGH:
	STEP_UP(access_count(slots[test[-1].b]));
do_STEP:
	if (UNLIKELY(!value_is_integer(A) || clock + op[1].elapsed >= vm->stop_ns))
		goto do_ADD_K;
	A = wrapped((uint32_t)A.bits + (uint32_t)op->constant.bits);
	JUMP();

	BRANCH(UNLESS_LESS, <)
	BRANCH(UNLESS_LESS_EQUAL, <=)
	BRANCH(UNLESS_GREATER, >)
	BRANCH(UNLESS_GREATER_EQUAL, >=)
	EQUALITY(UNLESS_EQUAL, true)
	EQUALITY(UNLESS_NOT_EQUAL, false)
compare_and_branch:
	answer = operator_compare(vm, slots, op);
	goto branch;
do_UNLESS_AND:
	if (UNLIKELY(!both_integers(B, C)))
		goto logic_and_branch;
	if (value_as_integer(B) && value_as_integer(C))
		NEXT();
	JUMP();
do_UNLESS_OR:
	if (UNLIKELY(!both_integers(B, C)))
		goto logic_and_branch;
	if (value_as_integer(B) | value_as_integer(C))
		NEXT();
	JUMP();
logic_and_branch:
	answer = operator_logic(vm, slots, op);
	goto branch;
do_UNLESS_NOT:
	if (UNLIKELY(!value_is_integer(B)))
		goto logic_and_branch;
	if (!value_as_integer(B))
		NEXT();
	JUMP();
do_UNLESS:
	if (LIKELY(value_is_integer(B))) {
		if (value_as_integer(B))
			NEXT();
		JUMP();
	}
	if (value_is_void(B))
		JUMP();
	answer = operator_logic(vm, slots, op);
branch:
	if (answer == ANSWER_NO)
		JUMP();
	NEXT_IF(answer == ANSWER_YES);

	BITWISE(BIT_AND, &)
	BITWISE(BIT_OR, |)
	BITWISE(BIT_XOR, ^)
	TWINS(GET_AT, {
		READ_IF_THERE(access_item(vm, b, c, false, hint_of(op)));
		if (value_is_prop_list(b) && (value_is_symbol(c) || value_is_string(c)))
			goto missing_key;
		goto shortcut;
	})
	TWINS(GET_KEY, {
		READ_IF_THERE(access_key(vm, b, c, hint_of(op)));
		if (value_is_prop_list(b) && op->operation)
			goto missing_key;
		goto shortcut;
	})
missing_key:
	operands_finish(vm, slots, op);
	PRODUCE(VOID_VALUE);
	TWINS(SET_AT, WRITE_TO(access_item(vm, b, c, true, hint_of(op)));)
	TWINS(SET_KEY, WRITE_TO(access_key(vm, b, c, hint_of(op)));)
do_REFER_TO:
	result = reference_to_property(vm, B, op->constant);
	if (!value_is_void(result)) {
		operands_replace(vm, slots, op, result);
		NEXT();
	}
do_GET_OF:
	READ_IF_THERE(access_property(vm, B, op->constant, hint_of(op)));
	READ_IF_THERE(access_side(B, op->operation));
do_SHORTCUT:
do_SHORTCUT_K:
shortcut:
	result = try_shortcut(vm, frame, op, B, op->flags & READS_C ? C : op->constant);
	if (UNLIKELY(value_same(result, SHORTCUT_DECLINED)))
		goto call_instead;
	operands_finish(vm, slots, op);
	PRODUCE(result);
do_SET_OF:
	if (UNLIKELY(access_side(B, op->operation) && value_is_number(A)))
		WRITE_TO(access_side(B, op->operation));
	WRITE_TO(access_property(vm, B, op->constant, hint_of(op)));
do_GET_INDEXED:
	if (op->operation && value_is_string(B))
		goto do_CHUNK;
	READ_IF_THERE(item_of_property(vm, B, C, op));
	goto call_instead;
do_SET_INDEXED:
	WRITE_TO(item_of_property(vm, B, C, op));
do_COUNT_OF:
	result = op->operation && value_is_string(B) ? value_integer(chunk_count(vm, B, op->operation))
	                                             : access_count(property_or_void(vm, B, op));
	goto counted;
do_COUNT:
	result = access_count(B);
counted:
	if (value_is_void(result))
		goto call_instead;
	operands_finish(vm, slots, op);
	PRODUCE(result);
do_APPEND:
	WRITE_FROM(C, CONSUMES_C, access_new_item(B));
call_instead:
	SAVE();
	step = operator_call(vm, slots, op);
	if (step != STEP_DONE)
		return step;
	RESTORE();
	NEXT();

do_CALL_LOCAL:
	if (LIKELY(!value_is_object(B))) {
		handler = op->site->local;
		self = frame->self;
		goto enter;
	}
do_CALL:
	first = op->c ? B : VOID_VALUE;
	if (value_is_instance(first) && (handler = own_handler(vm, op->site, first, &self)))
		goto enter;
	if (UNLIKELY(!site_is_linked(vm, op->site, frame_context(frame), first)))
		site_link(vm, op->site, first);
	if ((handler = op->site->handler)) {
		self = op->site->local ? frame->self : &handler->script->instance;
		goto enter;
	}
do_HELPER:
	SAVE();
	step = site_call_function(vm, op->site, &call, &B, op->flags & IS_COMMAND);
	empty_row(vm, &B, &B + op->c);
	if (UNLIKELY(step != STEP_DONE))
		return step;
	RESTORE();
	result = call.result;
deliver:
	if (!(op->flags & IS_COMMAND))
		PRODUCE(result);
	value_release(vm, result);
	NEXT();

enter:
	if (UNLIKELY(!fits_in_place(fiber, frame, handler->code, &B, op->c))) {
		SAVE();
		step = vm_call_handler(vm, handler, self, &B, op->c);
		empty_row(vm, &B, &B + op->c);
		return step;
	}
	frame->op = op;
	slots = &B;
	fiber->top = frame = push_in_place(frame, handler->code, self, slots, op->c);
	clock += op->elapsed;
	op = frame->code->ops;
	if (UNLIKELY(clock >= vm->stop_ns))
		DISPATCH();
	NEXT();

do_RETURN_VOID:
	result = VOID_VALUE;
	goto leave;
do_RETURN:
	result = value_take(&B);
	if (!value_is_void(result) && drops_result(frame - 1))
		store(vm, &vm->result, value_retain(result));
leave:
	empty_row(vm, frame->args, slots + op->c);
	clock += op->elapsed;
	object_release(vm, &frame->self->container.object); /* The code may go with it. */
	fiber->top = --frame;
	if (UNLIKELY(!frame->code)) {
		vm->now_ns = clock;
		fiber_deliver(vm, fiber, OUTCOME_RETURNED, result);
		return STEP_DONE;
	}
	op = frame->op;
	slots = frame->slots;
	clock -= op->elapsed;
	if (!(op->flags & IS_COMMAND))
		PRODUCE(result);
	value_release(vm, result);
	NEXT();

failed:
	SAVE();
	return STEP_ERROR;
}
