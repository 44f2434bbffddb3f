/* The box round a member's text: its size, frame, background and scrolling. */
#include "engines/director/bindings/text/text.h"

typedef enum {
	BOX_AUTO_TAB,
	BOX_BORDER,
	BOX_EDITABLE,
	BOX_HEIGHT,
	BOX_LINE_COUNT,
	BOX_MARGIN,
	BOX_PAGE_HEIGHT,
	BOX_SCROLL_TOP,
	BOX_SHADOW,
	BOX_TEXT_SHADOW,
	BOX_WIDTH,
	BOX_WORD_WRAP,
} BoxNumber;

/* Each gives NULL for a number of another sort. */
static bool *flag_of(FieldRecord *field, BoxNumber which) {
	return which == BOX_AUTO_TAB    ? &field->auto_tab
	       : which == BOX_EDITABLE  ? &field->editable
	       : which == BOX_WORD_WRAP ? &field->word_wrap
	                                : NULL;
}

static uint8_t *thickness_of(FieldRecord *field, BoxNumber which) {
	return which == BOX_BORDER        ? &field->border
	       : which == BOX_MARGIN      ? &field->margin
	       : which == BOX_SHADOW      ? &field->box_shadow
	       : which == BOX_TEXT_SHADOW ? &field->text_shadow
	                                  : NULL;
}

static int32_t number_of(Member *member, BoxNumber which) {
	FieldRecord *field = field_member_record(member);
	const bool *flag = flag_of(field, which);
	const uint8_t *thickness = thickness_of(field, which);
	if (flag || thickness)
		return flag ? *flag : *thickness;
	switch (which) {
	case BOX_HEIGHT:
		return field_member_size(member).y;
	case BOX_LINE_COUNT:
		return (int32_t)text_layout_line_count(field_member_layout(member));
	case BOX_PAGE_HEIGHT:
		return field_member_box(member).height;
	case BOX_SCROLL_TOP:
		return field_member_box(member).scroll_top;
	default:
		return field_member_size(member).x;
	}
}

/* Scripts compare it with pageHeight to scroll, so from Director 5 on it is that of all the text,
 * also where the box shows less. */
static Step get_height(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	FieldBox box = field_member_box(member);
	int32_t hidden =
	    member_has_text_box(member) ? field_scroll_limit(&box, field_member_layout(member)) : 0;
	return return_integer(call, number_of(member, BOX_HEIGHT) + hidden);
}

static Step get_number(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	return member ? return_integer(call, number_of(member, (BoxNumber)call->variant)) : STEP_ERROR;
}

static Step set_number(Vm *vm, Call *call) {
	int32_t number;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, new_value(call), &number))
		return STEP_ERROR;
	BoxNumber which = (BoxNumber)call->variant;
	if (which == BOX_SCROLL_TOP) {
		field_member_scroll_to(member, number);
	} else if (which == BOX_WIDTH || which == BOX_HEIGHT) {
		Point size = field_member_size(member);
		*(which == BOX_WIDTH ? &size.x : &size.y) = number;
		field_member_resize(member, size);
	} else {
		member_edit(member);
		bool *flag = flag_of(field_member_record(member), which);
		uint8_t *thickness = thickness_of(field_member_record(member), which);
		if (flag)
			*flag = number != 0;
		if (thickness)
			*thickness = (uint8_t)int_clamp(number, 0, UINT8_MAX);
	}
	return STEP_DONE;
}

static Step get_rect(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	Point size = field_member_size(member);
	return call_return(call, list_of_rect(vm, rect_at(0, 0, size.x, size.y)));
}

static Step set_rect(Vm *vm, Call *call) {
	Rect rect;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_rect(vm, new_value(call), &rect))
		return STEP_ERROR;
	field_member_resize(member, (Point){ rect_width(rect), rect_height(rect) });
	return STEP_DONE;
}

enum { CHOICE_BOX, CHOICE_BUTTON, CHOICE_COUNT = FIELD_BOX_COUNT };

static const char *const choice_names[][CHOICE_COUNT] = {
	[CHOICE_BOX] = { "adjust", "scroll", "fixed", "limit" },
	[CHOICE_BUTTON] = { NULL, "pushButton", "checkBox", "radioButton" },
};

static Step get_choice(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	const FieldRecord *field = field_member_record(member);
	int32_t chosen = call->variant == CHOICE_BOX
	                     ? (int32_t)field->box
	                     : int_clamp((int32_t)field->button, BUTTON_KIND_PUSH, BUTTON_KIND_RADIO);
	return call_return(call, symbol_of(vm, choice_names[call->variant][chosen]));
}

static Step set_choice(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	int32_t chosen = value_choice(vm, new_value(call), choice_names[call->variant], CHOICE_COUNT);
	if (!member || chosen < 0)
		return step_of(member != NULL);
	int32_t height = field_member_box(member).height;
	member_edit(member);
	FieldRecord *field = field_member_record(member);
	if (call->variant == CHOICE_BUTTON) {
		field->button = (ButtonKind)chosen;
	} else {
		field->box = (FieldBoxType)chosen;
		field->box_height = (int16_t)height; /* A box that stops adjusting keeps its size. */
	}
	return STEP_DONE;
}

enum { AS_COLOR, AS_NUMBER };

static Step get_background(Vm *vm, Call *call) {
	Member *member = value_to_field(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	Color color = field_member_record(member)->background;
	return call->variant == AS_NUMBER
	           ? return_integer(call, color_number(call->host, paint_rgb(color)))
	           : call_return(call, lingo_rgb(vm, color));
}

static Step set_background(Vm *vm, Call *call) {
	Color color;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !value_to_color(vm, new_value(call), &color))
		return STEP_ERROR;
	member_edit(member);
	field_member_record(member)->background = color;
	return STEP_DONE;
}

static const Property properties[] = {
	{ "autoTab", 500, V_OPEN, get_number, set_number, BOX_AUTO_TAB },
	{ "backColor", V_ANY, V_OPEN, get_background, set_background, AS_NUMBER },
	{ "bgColor", 700, V_OPEN, get_background, set_background, AS_COLOR },
	{ "boxType", 500, V_OPEN, get_choice, set_choice, CHOICE_BOX },
	{ "editable", 500, V_OPEN, get_number, set_number, BOX_EDITABLE },
	{ "height", 500, V_OPEN, get_height, set_number, BOX_HEIGHT },
	{ "lineCount", 500, V_OPEN, get_number, NULL, BOX_LINE_COUNT },
	{ "pageHeight", 500, V_OPEN, get_number, NULL, BOX_PAGE_HEIGHT },
	{ "rect", V_ANY, V_OPEN, get_rect, set_rect, 0 },
	{ "scrollTop", 500, V_OPEN, get_number, set_number, BOX_SCROLL_TOP },
	{ "width", 500, V_OPEN, get_number, set_number, BOX_WIDTH },
	{ "wordWrap", 500, V_OPEN, get_number, set_number, BOX_WORD_WRAP },
};

static const Property field_properties[] = {
	{ "border", 500, V_OPEN, get_number, set_number, BOX_BORDER },
	{ "boxDropShadow", 500, V_OPEN, get_number, set_number, BOX_SHADOW },
	{ "dropShadow", 500, V_OPEN, get_number, set_number, BOX_TEXT_SHADOW },
	{ "margin", 500, V_OPEN, get_number, set_number, BOX_MARGIN },
};

static const Property button_properties[] = {
	{ "buttonType", 500, V_OPEN, get_choice, set_choice, CHOICE_BUTTON },
};

void bind_text_boxes(Vm *vm) {
	ADD_TEXT_PROPERTIES(vm, FOR_FIELDS | FOR_RICH, properties);
	ADD_TEXT_PROPERTIES(vm, FOR_FIELDS, field_properties);
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_BUTTON), button_properties);
}
