/* From characters and lines to pixels and back, and scrolling. Lines are those that wrapping
 * makes, and positions are from the top left corner of all the text, however it is scrolled. */
#include "engines/director/bindings/text/text.h"

static Step char_pos_to_loc(Vm *vm, Call *call) {
	int32_t number;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	const TextLayout *layout = field_member_layout(member);
	uint32_t offset = text_character_offset(vm, member, number);
	TextLine line = text_layout_line(layout, text_layout_line_of_offset(layout, offset));
	Point point = { text_layout_character_box(layout, offset).left,
		            member_is_rich(member) ? line.baseline : line.box.bottom };
	return call_return(call, list_of_point(vm, point));
}

static Step loc_to_char_pos(Vm *vm, Call *call) {
	Point point;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_point(vm, call->args[1], &point))
		return STEP_ERROR;
	size_t offset = text_layout_character_at(field_member_layout(member), point);
	return return_integer(call, text_chunk_at(vm, member, (uint32_t)offset, CHUNK_CHAR));
}

enum { LINE_AT, LINE_HEIGHT, LINE_TOP };

static Step ask_about_line(Vm *vm, Call *call) {
	int32_t number;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	const TextLayout *layout = field_member_layout(member);
	if (call->variant == LINE_AT)
		return return_integer(call, (int32_t)text_layout_line_at(layout, number) + 1);
	Rect box = text_layout_line(layout, (size_t)int_max(number, 1) - 1).box;
	return return_integer(call, call->variant == LINE_TOP ? box.top : rect_height(box));
}

enum { BY_LINE, BY_PAGE };

static Step scroll_by(Vm *vm, Call *call) {
	int32_t amount;
	Member *member = value_to_field(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, call->args[1], &amount))
		return STEP_ERROR;
	amount = int_clamp(amount, INT16_MIN, INT16_MAX);
	FieldBox box = field_member_box(member);
	const TextLayout *layout = field_member_layout(member);
	int32_t line = int_max((int32_t)text_layout_line_at(layout, box.scroll_top) + amount, 0);
	field_member_scroll_to(member, call->variant == BY_PAGE
	                                   ? box.scroll_top + amount * box.height
	                                   : text_layout_line(layout, (size_t)line).box.top);
	return STEP_DONE;
}

static Step point_to_chunk(Vm *vm, Call *call) {
	int32_t channel;
	Point point;
	if (!lingo_to_integer(vm, call->args[0], &channel) ||
	    !lingo_to_point(vm, call->args[1], &point))
		return STEP_ERROR;
	return return_integer(call, text_chunk_under(vm, channel, point, (ChunkType)call->variant));
}

static const Builtin member_functions[] = {
	{ "charPosToLoc", 500, V_OPEN, 2, 2, char_pos_to_loc, 0 },
	{ "lineHeight", 500, V_OPEN, 2, 2, ask_about_line, LINE_HEIGHT },
	{ "linePosToLocV", 500, V_OPEN, 2, 2, ask_about_line, LINE_TOP },
	{ "locToCharPos", 500, V_OPEN, 2, 2, loc_to_char_pos, 0 },
	{ "locVToLinePos", 500, V_OPEN, 2, 2, ask_about_line, LINE_AT },
	{ "scrollByLine", 500, V_OPEN, 2, 2, scroll_by, BY_LINE },
	{ "scrollByPage", 500, V_OPEN, 2, 2, scroll_by, BY_PAGE },
};

static const Builtin sprite_functions[] = {
	{ "pointToChar", 700, V_OPEN, 2, 2, point_to_chunk, CHUNK_CHAR },
	{ "pointToItem", 700, V_OPEN, 2, 2, point_to_chunk, CHUNK_ITEM },
	{ "pointToLine", 700, V_OPEN, 2, 2, point_to_chunk, CHUNK_LINE },
	{ "pointToParagraph", 700, V_OPEN, 2, 2, point_to_chunk, CHUNK_LINE },
	{ "pointToWord", 700, V_OPEN, 2, 2, point_to_chunk, CHUNK_WORD },
};

void bind_text_positions(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, member_functions);
	ADD_BUILTINS(vm, VALUE_MEMBER, member_functions);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, sprite_functions);
	ADD_BUILTINS(vm, VALUE_SPRITE, sprite_functions);
}
