/* The properties of shape members. */
#include "engines/director/bindings/binding.h"

static const char *const type_names[] = { [SHAPE_KIND_RECT] = "rect",
	                                      [SHAPE_KIND_ROUND_RECT] = "roundRect",
	                                      [SHAPE_KIND_OVAL] = "oval",
	                                      [SHAPE_KIND_LINE] = "line" };

static Step get_type(Vm *vm, Call *call) {
	int32_t kind = int_max((int32_t)subject_member(vm, call)->record.shape.kind, SHAPE_KIND_RECT);
	return call_return(call, symbol_of(vm, type_names[kind]));
}

static Step set_type(Vm *vm, Call *call) {
	int32_t kind = value_choice(vm, new_value(call), type_names, COUNT_OF(type_names));
	if (kind < 0)
		return vm_error(vm, "#rect, #roundRect, #oval or #line expected");
	subject_member_to_edit(vm, call)->record.shape.kind = (ShapeRecordKind)kind;
	return STEP_DONE;
}

typedef enum { SHAPE_FILLED, SHAPE_LINE_DIRECTION, SHAPE_LINE_SIZE, SHAPE_PATTERN } ShapeNumber;

static Step get_number(Vm *vm, Call *call) {
	const ShapeRecord *shape = &subject_member(vm, call)->record.shape;
	const int32_t numbers[] = { [SHAPE_FILLED] = shape->filled,
		                        [SHAPE_LINE_DIRECTION] = shape->line_rises,
		                        [SHAPE_LINE_SIZE] = shape->line_size,
		                        [SHAPE_PATTERN] = shape->pattern };
	return return_integer(call, numbers[call->variant]);
}

static Step set_number(Vm *vm, Call *call) {
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	ShapeRecord *shape = &subject_member_to_edit(vm, call)->record.shape;
	if (call->variant == SHAPE_FILLED)
		shape->filled = value != 0;
	else if (call->variant == SHAPE_LINE_DIRECTION)
		shape->line_rises = value != 0;
	else if (call->variant == SHAPE_LINE_SIZE)
		shape->line_size = (uint8_t)int_clamp(value, 0, UINT8_MAX);
	else
		shape->pattern = (uint16_t)value;
	return STEP_DONE;
}

static const Property properties[] = {
	{ "filled", 500, V_OPEN, get_number, set_number, SHAPE_FILLED },
	{ "lineDirection", 500, V_OPEN, get_number, set_number, SHAPE_LINE_DIRECTION },
	{ "lineSize", 500, V_OPEN, get_number, set_number, SHAPE_LINE_SIZE },
	{ "pattern", 500, V_OPEN, get_number, set_number, SHAPE_PATTERN },
	{ "shapeType", 500, V_OPEN, get_type, set_type, 0 },
};

void bind_shapes(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_SHAPE), properties);
}
