/* The properties of animated colour cursor members. */
#include "engines/director/bindings/binding.h"
#include "engines/director/cast/cursor_member.h"

typedef enum { SETTING_AUTO_MASK, SETTING_SIDE, SETTING_INTERVAL } CursorSetting;

static CursorMember *subject(Vm *vm, const Call *call) {
	return member_data(subject_member(vm, call), &cursor_kind);
}

static CursorMember *subject_to_edit(Vm *vm, const Call *call) {
	return subject_member_to_edit(vm, call)->data;
}

static Step get_number(Vm *vm, Call *call) {
	const ColorCursorSettings *settings = &subject(vm, call)->settings;
	return return_integer(call, call->variant == SETTING_SIDE       ? settings->side
	                            : call->variant == SETTING_INTERVAL ? settings->interval_ms
	                                                                : settings->masks_white);
}

static Step set_number(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, new_value(call), &number))
		return STEP_ERROR;
	if (call->variant == SETTING_SIDE && number != CURSOR_SIDE && number != COLOR_CURSOR_SIDE)
		return vm_error(vm, "A cursor's size is 16 or 32");
	ColorCursorSettings *settings = &subject_to_edit(vm, call)->settings;
	if (call->variant == SETTING_SIDE)
		settings->side = number;
	else if (call->variant == SETTING_INTERVAL)
		settings->interval_ms = int_max(number, 1);
	else
		settings->masks_white = number != 0;
	return STEP_DONE;
}

static Step get_hot_spot(Vm *vm, Call *call) {
	return call_return(call, list_of_point(vm, subject(vm, call)->settings.hot_spot));
}

static Step set_hot_spot(Vm *vm, Call *call) {
	Point point;
	int32_t side = subject(vm, call)->settings.side;
	if (!lingo_to_point(vm, new_value(call), &point))
		return STEP_ERROR;
	if (!rect_contains(rect_at(0, 0, side, side), point))
		return vm_error(vm, "The hot spot is outside the cursor");
	subject_to_edit(vm, call)->settings.hot_spot = point;
	return STEP_DONE;
}

static Step get_frames(Vm *vm, Call *call) {
	const CursorMember *cursor = subject(vm, call);
	List *list = list_new(vm, VALUE_LIST, (uint32_t)cursor->frames.count);
	for (size_t i = 0; i < cursor->frames.count; i++)
		list_append(vm, list, member_ref_value(cursor->frames.items[i]));
	return call_return(call, value_of(list));
}

/* Members that are no bitmaps are left out. */
static Step set_frames(Vm *vm, Call *call) {
	if (!value_is_list(new_value(call)))
		return vm_error(vm, "List expected");
	const List *list = value_as_list(new_value(call));
	CursorMember *cursor = subject_to_edit(vm, call);
	cursor->frames.count = 0;
	for (uint32_t i = 0; i < list->count && cursor->frames.count < CURSOR_FRAME_LIMIT; i++) {
		MemberRef frame;
		if (!value_to_member_ref(vm, list->items[i], &frame))
			return STEP_ERROR;
		if (member_is(movie_member(current_movie(vm), frame), MEMBER_BITMAP))
			ARRAY_PUSH(cursor->frames, frame);
	}
	return STEP_DONE;
}

static const Property properties[] = {
	{ "autoMask", V_ANY, V_OPEN, get_number, set_number, SETTING_AUTO_MASK },
	{ "castMemberList", V_ANY, V_OPEN, get_frames, set_frames, 0 },
	{ "cursorSize", V_ANY, V_OPEN, get_number, set_number, SETTING_SIDE },
	{ "hotSpot", V_ANY, V_OPEN, get_hot_spot, set_hot_spot, 0 },
	{ "interval", V_ANY, V_OPEN, get_number, set_number, SETTING_INTERVAL },
};

void bind_cursor_members(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_kind(&cursor_kind), properties);
}
