/* Points and rects. Their coordinates may be floats. */
#include "engines/director/lingo/library/internal.h"

enum { POINT_H, POINT_V, POINT_SIZE };
enum { RECT_LEFT, RECT_TOP, RECT_RIGHT, RECT_BOTTOM, RECT_SIZE };

static bool read_numbers(Vm *vm, const Value *values, uint32_t count, Value *numbers) {
	for (uint32_t i = 0; i < count; i++) {
		numbers[i] = values[i];
		if (!value_is_number(values[i]) && !argument_number(vm, values[i], &numbers[i]))
			return false;
	}
	return true;
}

/* Reads a point or a rect, as `size` says. */
static bool read_shape(Vm *vm, Value shape, uint32_t size, Value *numbers) {
	if (value_is_sequence(shape) && !value_is_prop_list(shape) && sequence_count(shape) == size)
		return read_numbers(vm, value_as_list(shape)->items, size, numbers);
	fail_expected(vm, size == POINT_SIZE ? "Point" : "Rect", shape);
	return false;
}

static bool read_pixels(Vm *vm, Value shape, uint32_t size, int32_t *pixels) {
	Value numbers[RECT_SIZE];
	if (!read_shape(vm, shape, size, numbers))
		return false;
	for (uint32_t i = 0; i < size; i++) {
		argument_integer(vm, numbers[i], &pixels[i]); /* A number cannot fail. */
		pixels[i] = int_clamp(pixels[i], -COORDINATE_LIMIT, COORDINATE_LIMIT);
	}
	return true;
}

bool lingo_to_point(Vm *vm, Value value, Point *point) {
	int32_t pixels[POINT_SIZE];
	if (!read_pixels(vm, value, POINT_SIZE, pixels))
		return false;
	*point = (Point){ pixels[POINT_H], pixels[POINT_V] };
	return true;
}

bool lingo_to_rect(Vm *vm, Value value, Rect *rect) {
	int32_t pixels[RECT_SIZE];
	if (!read_pixels(vm, value, RECT_SIZE, pixels))
		return false;
	*rect = (Rect){ pixels[RECT_LEFT], pixels[RECT_TOP], pixels[RECT_RIGHT], pixels[RECT_BOTTOM] };
	return true;
}

static Step return_shape(Vm *vm, Call *call, const Value *numbers, uint32_t size) {
	return call_return(call,
	                   list_of(vm, size == POINT_SIZE ? VALUE_POINT : VALUE_RECT, numbers, size));
}

static Step make_point(Vm *vm, Call *call) {
	Value point[POINT_SIZE];
	return read_numbers(vm, call->args, POINT_SIZE, point)
	           ? return_shape(vm, call, point, POINT_SIZE)
	           : STEP_ERROR;
}

/* From four sides or two corners. */
static Step make_rect(Vm *vm, Call *call) {
	Value rect[RECT_SIZE];
	bool read = call->argc == RECT_SIZE
	                ? read_numbers(vm, call->args, RECT_SIZE, rect)
	                : read_shape(vm, call->args[0], POINT_SIZE, rect) &&
	                      read_shape(vm, call->args[1], POINT_SIZE, rect + RECT_RIGHT);
	return read ? return_shape(vm, call, rect, RECT_SIZE) : STEP_ERROR;
}

static bool is_less(Value a, Value b) {
	return value_as_number(a) < value_as_number(b);
}

static Step inside(Vm *vm, Call *call) {
	Value point[POINT_SIZE], rect[RECT_SIZE];
	if (!read_shape(vm, call->args[0], POINT_SIZE, point) ||
	    !read_shape(vm, call->args[1], RECT_SIZE, rect))
		return STEP_ERROR;
	bool within = true;
	for (int axis = POINT_H; axis <= POINT_V; axis++)
		within &=
		    !is_less(point[axis], rect[axis]) && is_less(point[axis], rect[RECT_RIGHT + axis]);
	return call_return(call, value_boolean(within));
}

typedef enum { COMBINE_UNION, COMBINE_INTERSECT } Combination;

static Step combine(Vm *vm, Call *call) {
	Value a[RECT_SIZE], b[RECT_SIZE];
	if (!read_shape(vm, call->args[0], RECT_SIZE, a) ||
	    !read_shape(vm, call->args[1], RECT_SIZE, b))
		return STEP_ERROR;
	bool intersecting = call->variant == COMBINE_INTERSECT;
	for (int side = 0; side < RECT_SIZE; side++) {
		bool wants_greater = (side < RECT_RIGHT) == intersecting;
		if (wants_greater ? is_less(a[side], b[side]) : is_less(b[side], a[side]))
			a[side] = b[side];
	}
	if (intersecting &&
	    !(is_less(a[RECT_LEFT], a[RECT_RIGHT]) && is_less(a[RECT_TOP], a[RECT_BOTTOM])))
		return call_return(call, list_of_rect(vm, (Rect){ 0 }));
	return return_shape(vm, call, a, RECT_SIZE);
}

/* `offset` and `inflate`. The variant is what is done to the left and the top. */
static Step move_sides(Vm *vm, Call *call) {
	Value rect[RECT_SIZE], change[POINT_SIZE];
	if (!read_shape(vm, call->args[0], RECT_SIZE, rect) ||
	    !read_numbers(vm, call->args + 1, POINT_SIZE, change))
		return STEP_ERROR;
	for (int side = 0; side < RECT_SIZE; side++) {
		Opcode operation = side < RECT_RIGHT ? (Opcode)call->variant : OP_ADD;
		lingo_arithmetic(vm, operation, rect[side], change[side % POINT_SIZE], &rect[side]);
	}
	return return_shape(vm, call, rect, RECT_SIZE);
}

static double extent(const Value *rect, uint32_t axis) {
	return value_as_number(rect[RECT_RIGHT + axis]) - value_as_number(rect[axis]);
}

static Step map(Vm *vm, Call *call) {
	uint32_t size = value_type(call->args[0]) == VALUE_POINT ? POINT_SIZE : RECT_SIZE;
	Value shape[RECT_SIZE], from[RECT_SIZE], to[RECT_SIZE];
	if (!read_shape(vm, call->args[0], size, shape) ||
	    !read_shape(vm, call->args[1], RECT_SIZE, from) ||
	    !read_shape(vm, call->args[2], RECT_SIZE, to))
		return STEP_ERROR;
	for (uint32_t i = 0; i < size; i++) {
		uint32_t axis = i % POINT_SIZE;
		if (extent(from, axis) == 0)
			return vm_error(vm, "Cannot divide by zero");
		double along = value_as_number(shape[i]) - value_as_number(from[axis]);
		double scaled = along * extent(to, axis) / extent(from, axis);
		double origin = value_as_number(to[axis]);
		shape[i] = value_is_float(shape[i])
		               ? value_float(origin + scaled)
		               : value_integer(integer_of_whole_float(origin + trunc(scaled)));
	}
	return return_shape(vm, call, shape, size);
}

/* For each property, the variant is the index of a coordinate or an axis. */
static Step get_coordinate(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(row_item(call->args[0], (uint32_t)call->variant)));
}

static Step store_coordinate(Vm *vm, Value shape, uint32_t index, Value number) {
	value_store(vm, sequence_slot(shape, index), number);
	return STEP_DONE;
}

static Step set_coordinate(Vm *vm, Call *call) {
	Value number;
	if (!read_numbers(vm, call->args + 1, 1, &number))
		return STEP_ERROR;
	return store_coordinate(vm, call->args[0], (uint32_t)call->variant, number);
}

static Step get_extent(Vm *vm, Call *call) {
	Value rect = call->args[0];
	uint32_t axis = (uint32_t)call->variant;
	return step_of(lingo_arithmetic(vm, OP_SUBTRACT, row_item(rect, RECT_RIGHT + axis),
	                                row_item(rect, axis), &call->result));
}

static Step set_extent(Vm *vm, Call *call) {
	uint32_t axis = (uint32_t)call->variant;
	Value far_side;
	if (!lingo_arithmetic(vm, OP_ADD, row_item(call->args[0], axis), call->args[1], &far_side))
		return STEP_ERROR;
	return store_coordinate(vm, call->args[0], RECT_RIGHT + axis, far_side);
}

static const Builtin BUILTINS[] = {
	{ "point", V_LISTS, V_OPEN, 2, 2, make_point, 0 },
	{ "rect", V_LISTS, V_OPEN, 2, 4, make_rect, 0 },
	{ "inflate", V_LISTS, V_OPEN, 3, 3, move_sides, OP_SUBTRACT },
	{ "inside", V_LISTS, V_OPEN, 2, 2, inside, 0 },
	{ "intersect", V_LISTS, V_OPEN, 2, 2, combine, COMBINE_INTERSECT },
	{ "map", V_LISTS, V_OPEN, 3, 3, map, 0 },
	{ "union", V_LISTS, V_OPEN, 2, 2, combine, COMBINE_UNION },
};

static const Builtin RECT_METHODS[] = {
	{ "offset", V_LISTS, V_OPEN, 3, 3, move_sides, OP_ADD },
};

static const Property POINT_PROPERTIES[] = {
	{ "locH", V_LISTS, V_OPEN, get_coordinate, set_coordinate, POINT_H },
	{ "locV", V_LISTS, V_OPEN, get_coordinate, set_coordinate, POINT_V },
};

static const Property RECT_PROPERTIES[] = {
	{ "left", V_LISTS, V_OPEN, get_coordinate, set_coordinate, RECT_LEFT },
	{ "top", V_LISTS, V_OPEN, get_coordinate, set_coordinate, RECT_TOP },
	{ "right", V_LISTS, V_OPEN, get_coordinate, set_coordinate, RECT_RIGHT },
	{ "bottom", V_LISTS, V_OPEN, get_coordinate, set_coordinate, RECT_BOTTOM },
	{ "width", V_LISTS, V_OPEN, get_extent, set_extent, POINT_H },
	{ "height", V_LISTS, V_OPEN, get_extent, set_extent, POINT_V },
};

void geometry_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_BUILTINS(vm, VALUE_RECT, RECT_METHODS);
	ADD_PROPERTIES(vm, VALUE_POINT, POINT_PROPERTIES);
	ADD_PROPERTIES(vm, VALUE_RECT, RECT_PROPERTIES);
}
