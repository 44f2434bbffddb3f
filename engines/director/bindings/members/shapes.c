/* The properties of shape members. */
#include "engines/director/bindings/binding.h"

static const char *const type_names[] = { [SHAPE_KIND_RECT] = "rect",
	                                      [SHAPE_KIND_ROUND_RECT] = "roundRect",
	                                      [SHAPE_KIND_OVAL] = "oval",
	                                      [SHAPE_KIND_LINE] = "line" };

/* Rows in a type's scope are reached only through a member of that type. */
static ShapeRecord *subject(Vm *vm, const Call *call, bool edits) {
	Member *member = value_to_member(vm, call->args[0]);
	if (edits)
		member_edit(member);
	return &member->record.shape;
}

static Step get_type(Vm *vm, Call *call) {
	int32_t kind = int_max((int32_t)subject(vm, call, false)->kind, SHAPE_KIND_RECT);
	return call_return(call, value_symbol(atom_of(vm, type_names[kind])));
}

static Step set_type(Vm *vm, Call *call) {
	for (ShapeRecordKind kind = SHAPE_KIND_RECT; kind <= SHAPE_KIND_LINE; kind++) {
		if (value_is_word(vm, new_value(call), type_names[kind])) {
			subject(vm, call, true)->kind = kind;
			return STEP_DONE;
		}
	}
	return vm_error(vm, "#rect, #roundRect, #oval or #line expected");
}

typedef enum { SHAPE_FILLED, SHAPE_LINE_DIRECTION, SHAPE_LINE_SIZE, SHAPE_PATTERN } ShapeNumber;

static Step get_number(Vm *vm, Call *call) {
	const ShapeRecord *shape = subject(vm, call, false);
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
	ShapeRecord *shape = subject(vm, call, true);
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
