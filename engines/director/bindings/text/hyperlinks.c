/* The links in text members. A chunk answers for the link over its first character. */
#include "engines/director/bindings/text/text.h"
#include "engines/director/player/editor.h"

static const char *const state_names[LINK_STATE_COUNT] = { "normal", "active", "visited" };

enum { LINK_DATA, LINK_RANGE, LINK_STATE };

static Step get_link(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	TextRange range = { 0 };
	const TextLink *link =
	    field_text_link_at(&member->text, text_range_of(call, member).start, &range);
	if (call->variant == LINK_DATA)
		return return_bytes(vm, call, blob_bytes(link ? link->data : NULL));
	if (call->variant == LINK_RANGE)
		return call_return(call, field_member_range_value(member, range));
	return call_return(call, symbol_of(vm, state_names[link ? link->state : LINK_NORMAL]));
}

static Step set_link(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	field_member_edit(member);
	Value data = lingo_to_string(vm, new_value(call));
	field_text_set_link(&member->text, text_range_of(call, member),
	                    bytes_slice(string_bytes(data), 0, SPELLING_SIZE_LIMIT));
	value_release(vm, data);
	return STEP_DONE;
}

static Step set_state(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	TextRange range;
	TextLink *link = field_text_link_at(&member->text, text_range_of(call, member).start, &range);
	int32_t state = value_choice(vm, new_value(call), state_names, LINK_STATE_COUNT);
	if (link && state >= 0) {
		member_edit(member);
		link->state = (LinkState)state;
	}
	return STEP_DONE;
}

static Step get_links(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	const FieldText *text = &member->text;
	TextRange within = text_range_of(call, member), range = { 0 };
	List *list = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; i < text->runs.count; i++) {
		uint32_t start = text->runs.items[i].start;
		if (start >= range.end && field_text_link_at(text, start, &range) &&
		    range.start < within.end && range.end > within.start)
			list_append(vm, list, field_member_range_value(member, range));
	}
	return call_return(call, value_of(list));
}

static Step point_in_hyperlink(Vm *vm, Call *call) {
	int32_t channel;
	Point point;
	if (!lingo_to_integer(vm, call->args[0], &channel) ||
	    !lingo_to_point(vm, call->args[1], &point))
		return STEP_ERROR;
	return return_integer(call, editor_hit(player_current_window(vm), channel, point).link != NULL);
}

static const Property properties[] = {
	{ "hyperlink", 700, V_OPEN, get_link, set_link, LINK_DATA },
	{ "hyperlinkRange", 700, V_OPEN, get_link, NULL, LINK_RANGE },
	{ "hyperlinks", 700, V_OPEN, get_links, NULL, 0 },
	{ "hyperlinkState", 700, V_OPEN, get_link, set_state, LINK_STATE },
};

static const Builtin functions[] = {
	{ "pointInHyperlink", 700, V_OPEN, 2, 2, point_in_hyperlink, 0 },
};

void bind_hyperlinks(Vm *vm) {
	ADD_TEXT_PROPERTIES(vm, FOR_RICH | FOR_CHUNKS, properties);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, functions);
	ADD_BUILTINS(vm, VALUE_SPRITE, functions);
}
