/* The properties of transition members. */
#include "engines/director/bindings/binding.h"

typedef enum { PART_TYPE, PART_DURATION, PART_CHUNK_SIZE, PART_CHANGE_AREA } Part;

enum { LARGEST_CHUNK = 128 };

static Step get_part(Vm *vm, Call *call) {
	const TransitionRecord *record = &subject_member(vm, call)->record.transition;
	const int32_t parts[] = { [PART_TYPE] = record->type,
		                      [PART_DURATION] = record->duration_ms,
		                      [PART_CHUNK_SIZE] = record->chunk_size,
		                      [PART_CHANGE_AREA] = record->changing_area_only };
	return return_integer(call, parts[call->variant]);
}

static Step set_part(Vm *vm, Call *call) {
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	TransitionRecord *record = &subject_member_to_edit(vm, call)->record.transition;
	if (call->variant == PART_TYPE)
		record->type = (uint8_t)int_clamp(value, 0, UINT8_MAX);
	else if (call->variant == PART_DURATION)
		record->duration_ms = (uint16_t)int_clamp(value, 0, UINT16_MAX);
	else if (call->variant == PART_CHUNK_SIZE)
		record->chunk_size = (uint8_t)int_clamp(value, 1, LARGEST_CHUNK);
	else
		record->changing_area_only = value != 0;
	return STEP_DONE;
}

static const Property properties[] = {
	{ "changeArea", 500, V_OPEN, get_part, set_part, PART_CHANGE_AREA },
	{ "chunkSize", 500, V_OPEN, get_part, set_part, PART_CHUNK_SIZE },
	{ "duration", 500, V_OPEN, get_part, set_part, PART_DURATION },
	{ "transitionType", 500, V_OPEN, get_part, set_part, PART_TYPE },
};

void bind_transitions(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_TRANSITION), properties);
}
