/* Functions of numbers. */
#include "engines/director/lingo/library/internal.h"
#include "engines/director/lingo/library/number_text.h"

static Step absolute(Vm *vm, Call *call) {
	Value number = VOID_VALUE;
	if (!argument_number(vm, call->args[0], &number))
		return STEP_ERROR;
	if (value_is_float(number))
		return call_return(call, value_float(fabs(value_as_float(number))));
	uint32_t bits = (uint32_t)value_as_integer(number);
	return call_return(call,
	                   value_integer((int32_t)(value_as_integer(number) < 0 ? 0 - bits : bits)));
}

static inline bool argument_float(Vm *vm, Value value, double *real) {
	if (!value_is_number(value))
		return lingo_to_float(vm, value, real);
	*real = value_as_number(value);
	return true;
}

typedef enum { REAL_ATAN, REAL_COS, REAL_EXP, REAL_LOG, REAL_SIN, REAL_TAN } RealFunction;

static double (*const REAL_FUNCTIONS[])(double) = {
	[REAL_ATAN] = atan, [REAL_COS] = cos, [REAL_EXP] = exp,
	[REAL_LOG] = log,   [REAL_SIN] = sin, [REAL_TAN] = tan,
};

static Step real_function(Vm *vm, Call *call) {
	double x;
	if (!argument_float(vm, call->args[0], &x))
		return STEP_ERROR;
	return call_return(call, value_float(REAL_FUNCTIONS[call->variant](x)));
}

static Step apply_to_pair(Vm *vm, Call *call, double (*function)(double, double)) {
	double x, y;
	if (!argument_float(vm, call->args[0], &x) || !argument_float(vm, call->args[1], &y))
		return STEP_ERROR;
	return call_return(call, value_float(function(x, y)));
}

/* `atan(y, x)` is undocumented, but widely used. */
static Step arctangent(Vm *vm, Call *call) {
	return call->argc == 2 ? apply_to_pair(vm, call, atan2) : real_function(vm, call);
}

static Step power(Vm *vm, Call *call) {
	return apply_to_pair(vm, call, pow);
}

/* The root of an integer is rounded to an integer. */
static Step square_root(Vm *vm, Call *call) {
	double x;
	if (!argument_float(vm, call->args[0], &x))
		return STEP_ERROR;
	if (value_is_integer(call->args[0]) && x >= 0)
		return call_return(call, value_integer((int32_t)(sqrt(x) + 0.5)));
	return call_return(call, value_float(sqrt(x)));
}

static Step get_pi(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_float(M_PI));
}

static Step get_max_integer(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_integer(INT32_MAX));
}

Value integer_nearest(const Vm *vm, double real) {
	return value_integer(
	    integer_of_whole_float(vm->profile.integer_adds_half ? real + 0.5 : round(real)));
}

/* A space may end the number, so "2 apples" is 2 but "2apples" is VOID. */
static Value integer_of_text(const Vm *vm, Bytes text) {
	NumberPrefix number = number_text_prefix(text);
	if (text.size == 0 && vm->profile.empty_is_no_number)
		return VOID_VALUE;
	if (number.size < text.size && (number.size == 0 || text.data[number.size] > ' '))
		return VOID_VALUE;
	if (number.whole || text.size == 0)
		return value_integer(integer_of_whole_float(number.value));
	return vm->profile.integer_reads_fractions ? integer_nearest(vm, number.value) : VOID_VALUE;
}

static Step to_integer(Vm *vm, Call *call) {
	Value value = call->args[0];
	if (value_is_float(value))
		return call_return(call, integer_nearest(vm, value_as_float(value)));
	if (value_is_string(value))
		return call_return(call, integer_of_text(vm, string_bytes(value)));
	if (value_is_object(value) || value_is_symbol(value))
		return STEP_DONE;
	return call_return(
	    call, value_integer(value_type(value) == VALUE_VOID ? 0 : value_as_integer(value)));
}

/* What is no number comes back as it was. */
static Step to_float(Vm *vm, Call *call) {
	Value value = call->args[0];
	double real;
	if (value_is_integer(value) || value_type(value) == VALUE_VOID)
		return call_return(call, value_float(value_as_number(operand_number(vm, value))));
	if (value_is_string(value) &&
	    (string_bytes(value).size > 0 || !vm->profile.empty_is_no_number) &&
	    number_text_parse(string_bytes(value), &real))
		return call_return(call, value_float(real));
	return call_return(call, value_retain(value));
}

typedef enum { BITS_AND, BITS_OR, BITS_XOR, BITS_NOT } BitOperation;

static Step bits(Vm *vm, Call *call) {
	int32_t a, b;
	if (!argument_integer(vm, call->args[0], &a) ||
	    !argument_integer(vm, call_argument(call, 1), &b))
		return STEP_ERROR;
	const int32_t results[] = {
		[BITS_AND] = a & b, [BITS_OR] = a | b, [BITS_XOR] = a ^ b, [BITS_NOT] = ~a
	};
	return call_return(call, value_integer(results[call->variant]));
}

static uint32_t stir(uint32_t x) {
	return (x << 13 ^ x) - (uint32_t)((int32_t)x >> 21);
}

/* Director's own generator, so a seed gives the original's numbers: a 32-bit shift register whose
 * state goes through an integer noise function. A state of 0 would stay so, and counts as 1. */
static uint32_t next_random(Vm *vm) {
	const uint32_t taps = 0xA3000000;
	uint32_t state = vm->random_state ? vm->random_state : 1;
	vm->random_state = state >> 1 ^ (state & 1 ? taps : 0);
	uint32_t x = stir(vm->random_state * 71);
	uint32_t noise = (x * (x * x * 15731 + 789221) + 1376312589) & INT32_MAX;
	return stir(noise + x) & INT32_MAX;
}

/* `random(n)`, or the undocumented `random(lowest, highest)`. An empty range sets no limit. */
static Step random_integer(Vm *vm, Call *call) {
	int32_t lowest = 1, highest;
	if (!argument_integer(vm, call->args[call->argc - 1], &highest) ||
	    (call->argc == 2 && !argument_integer(vm, call->args[0], &lowest)))
		return STEP_ERROR;
	uint32_t range = (uint32_t)highest - (uint32_t)lowest + 1;
	if (highest < lowest || range == 0)
		range = INT32_MAX;
	return call_return(call, value_integer((int32_t)(next_random(vm) % range + (uint32_t)lowest)));
}

static Step get_random_seed(Vm *vm, Call *call) {
	return call_return(call, value_integer((int32_t)vm->random_state));
}

static Step set_random_seed(Vm *vm, Call *call) {
	int32_t seed;
	if (!argument_integer(vm, call->args[0], &seed))
		return STEP_ERROR;
	vm->random_state = (uint32_t)seed;
	return STEP_DONE;
}

static Step get_float_precision(Vm *vm, Call *call) {
	return call_return(call, value_integer(vm->float_precision));
}

static Step set_float_precision(Vm *vm, Call *call) {
	int32_t precision;
	if (!argument_integer(vm, call->args[0], &precision))
		return STEP_ERROR;
	vm->float_precision = int_clamp(precision, -FLOAT_PRECISION_LIMIT, FLOAT_PRECISION_LIMIT);
	return STEP_DONE;
}

static const Builtin BUILTINS[] = {
	{ "abs", V_ANY, V_OPEN, 1, 1, absolute, 0 },
	{ "atan", V_ANY, V_OPEN, 1, 2, arctangent, REAL_ATAN },
	{ "cos", V_ANY, V_OPEN, 1, 1, real_function, REAL_COS },
	{ "exp", V_ANY, V_OPEN, 1, 1, real_function, REAL_EXP },
	{ "log", V_ANY, V_OPEN, 1, 1, real_function, REAL_LOG },
	{ "sin", V_ANY, V_OPEN, 1, 1, real_function, REAL_SIN },
	{ "tan", V_ANY, V_OPEN, 1, 1, real_function, REAL_TAN },
	{ "sqrt", V_ANY, V_OPEN, 1, 1, square_root, 0 },
	{ "integer", V_ANY, V_OPEN, 1, 1, to_integer, 0 },
	{ "float", V_ANY, V_OPEN, 1, 1, to_float, 0 },
	{ "bitNot", V_DOTS, V_OPEN, 1, 1, bits, BITS_NOT },
	{ "bitAnd", V_DOTS, V_OPEN, 2, 2, bits, BITS_AND },
	{ "bitOr", V_DOTS, V_OPEN, 2, 2, bits, BITS_OR },
	{ "bitXor", V_DOTS, V_OPEN, 2, 2, bits, BITS_XOR },
	{ "pi", V_ANY, V_OPEN, 0, 0, get_pi, 0 },
	{ "power", V_ANY, V_OPEN, 2, 2, power, 0 },
	{ "random", V_ANY, V_DOTS, 1, 1, random_integer, 0 },
	{ "random", V_DOTS, V_OPEN, 1, 2, random_integer, 0 },
};

static const Property PROPERTIES[] = {
	{ "floatPrecision", V_ANY, V_OPEN, get_float_precision, set_float_precision, 0 },
	{ "maxInteger", V_ANY, V_OPEN, get_max_integer, NULL, 0 },
	{ "randomSeed", V_ANY, V_OPEN, get_random_seed, set_random_seed, 0 },
};

void maths_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, PROPERTIES);
}
