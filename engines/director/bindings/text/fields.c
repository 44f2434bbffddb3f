/* The text of fields, buttons and text members, the selection and the keyboard focus. */
#include "engines/director/bindings/text/text.h"
#include "engines/director/player/editor.h"

bool fields_get_text(Vm *vm, Value member, Value *text) {
	Member *field = value_to_field(vm, member);
	if (!field)
		return false;
	/* One string for every read, since it remembers where its chunks are. */
	if (!value_is_string(field->cache.string))
		field->cache.string = string_new(vm, field_member_text(field));
	*text = value_retain(field->cache.string);
	return true;
}

/* Only what differs is replaced, so that putting into a chunk keeps the styles around it. */
static void change_text(Member *field, Bytes text) {
	Bytes old = field_member_text(field);
	if (bytes_equal(old, text))
		return;
	size_t shorter = old.size < text.size ? old.size : text.size, head = 0, tail = 0;
	while (head < shorter && old.data[head] == text.data[head])
		head++;
	while (head + tail < shorter &&
	       old.data[old.size - 1 - tail] == text.data[text.size - 1 - tail])
		tail++;
	field_member_replace(field, (uint32_t)head, (uint32_t)(old.size - tail),
	                     bytes_slice(text, head, text.size - head - tail));
}

bool fields_set_text(Vm *vm, Value member, Value text, bool is_edit) {
	MemberRef ref;
	if (!value_to_member_ref(vm, member, &ref))
		return false;
	Member *slot = cast_set_slot(&current_movie(vm)->casts, ref);
	if (member_is(slot, MEMBER_EMPTY))
		field_member_create(slot);
	Member *field = value_to_field(vm, member);
	if (!field)
		return false;
	Value string = lingo_to_string(vm, text);
	charge_each(vm, string_bytes(string).size / BYTES_COPIED_PER_NS, 1);
	uint32_t size = (uint32_t)field_member_text(field).size;
	if (!is_edit && field->text.links.count > 0) {
		field_member_edit(field);
		field_text_set_link(&field->text, (TextRange){ 0, size }, (Bytes){ 0 });
	}
	if (is_edit || field->text.runs.count == 1)
		change_text(field, string_bytes(string));
	else /* All of a new text takes the style of the old one's first character. */
		field_member_replace(field, 0, size, string_bytes(string));
	value_release(vm, string);
	return true;
}

bool fields_hilite(Vm *vm, Value member, uint32_t start, uint32_t end) {
	const Member *field = value_to_field(vm, member);
	if (field)
		editor_select(player_current_window(vm), member_ref_of(field), start, end);
	return field != NULL;
}

/* Members without text, and empty slots, have an empty one. */
static Step get_text(Vm *vm, Call *call) {
	MemberRef ref = subject_ref(call);
	if (ref.number > 0 && !member_has_any_text(movie_member(current_movie(vm), ref)))
		return call_return(call, string_of(vm, ""));
	return step_of(fields_get_text(vm, call->args[0], &call->result));
}

static Step set_text(Vm *vm, Call *call) {
	return step_of(fields_set_text(vm, call->args[0], new_value(call), false));
}

static Step get_chunk_text(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	if (!field)
		return STEP_ERROR;
	TextRange range = text_range_of(call, field);
	return return_bytes(
	    vm, call, bytes_slice(field_member_text(field), range.start, range.end - range.start));
}

static Step set_chunk_text(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	if (!field)
		return STEP_ERROR;
	TextRange range = text_range_of(call, field);
	Value text = lingo_to_string(vm, new_value(call));
	field_member_replace(field, range.start, range.end, string_bytes(text));
	value_release(vm, text);
	return STEP_DONE;
}

static Step get_chunk_range(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	return field ? call_return(call, field_member_range_value(field, text_range_of(call, field)))
	             : STEP_ERROR;
}

enum { COLOR_FORE, COLOR_BACK };

/* Members with text have rows of their own. All others but shapes read as black on white and
 * ignore changes. */
static Step get_color(Vm *vm, Call *call) {
	const Member *member = value_to_member(vm, call->args[0]);
	bool back = call->variant == COLOR_BACK;
	if (member_is(member, MEMBER_SHAPE))
		return return_integer(call, back ? member->record.shape.back_color
		                                 : member->record.shape.fore_color);
	return member ? return_integer(call, back ? INDEX_WHITE : INDEX_BLACK) : STEP_ERROR;
}

static Step set_color(Vm *vm, Call *call) {
	int32_t number;
	Member *member =
	    lingo_to_integer(vm, new_value(call), &number) ? value_to_member(vm, call->args[0]) : NULL;
	if (member_is(member, MEMBER_SHAPE)) {
		member_edit(member);
		ShapeRecord *shape = &member->record.shape;
		*(call->variant == COLOR_BACK ? &shape->back_color : &shape->fore_color) = (uint8_t)number;
	}
	return step_of(member != NULL);
}

static Step get_focus(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	editor_keep_focus(window);
	return return_integer(call, window->focus.channel);
}

static Step set_focus(Vm *vm, Call *call) {
	int32_t channel;
	if (!lingo_to_integer(vm, new_value(call), &channel))
		return STEP_ERROR;
	editor_set_focus(player_current_window(vm), channel);
	return STEP_DONE;
}

enum { SELECTION_START, SELECTION_END, SELECTION_TEXT };

static Step get_selection(Vm *vm, Call *call) {
	uint32_t start, end;
	Member *field = editor_selection(player_current_window(vm), &start, &end);
	if (call->variant != SELECTION_TEXT)
		return return_integer(call, (int32_t)(call->variant == SELECTION_START ? start : end));
	return return_bytes(
	    vm, call, field ? bytes_slice(field_member_text(field), start, end - start) : (Bytes){ 0 });
}

static Step set_selection(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, new_value(call), &number))
		return STEP_ERROR;
	Window *window = player_current_window(vm);
	uint32_t start, end, offset = (uint32_t)int_clamp(number, 0, FIELD_TEXT_LIMIT);
	editor_keep_focus(window);
	editor_selection(window, &start, &end);
	window->focus.anchor = call->variant == SELECTION_START || offset < start ? offset : start;
	window->focus.caret = call->variant == SELECTION_END || offset > end ? offset : end;
	return STEP_DONE;
}

static const Property chunk_properties[] = {
	{ "range", 700, V_OPEN, get_chunk_range, NULL, 0 },
	{ "text", 700, V_OPEN, get_chunk_text, set_chunk_text, 0 },
};

static const Property member_properties[] = {
	{ "backColor", V_ANY, V_OPEN, get_color, set_color, COLOR_BACK },
	{ "foreColor", V_ANY, V_OPEN, get_color, set_color, COLOR_FORE },
	{ "text", V_ANY, V_OPEN, get_text, set_text, 0 },
};

static const Property global_properties[] = {
	{ "keyboardFocusSprite", 700, V_OPEN, get_focus, set_focus, 0 },
	{ "selStart", V_ANY, V_OPEN, get_selection, set_selection, SELECTION_START },
	{ "selEnd", V_ANY, V_OPEN, get_selection, set_selection, SELECTION_END },
	{ "selection", V_ANY, V_OPEN, get_selection, NULL, SELECTION_TEXT },
};

void bind_fields(Vm *vm) {
	ADD_PROPERTIES(vm, SCOPE_FIELD_CHUNK, chunk_properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, member_properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
	bind_hyperlinks(vm);
	bind_text_boxes(vm);
	bind_text_members(vm);
	bind_text_positions(vm);
	bind_text_styles(vm);
}
