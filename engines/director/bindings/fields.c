/* The text of fields and buttons, its styles, and the selection. */
#include <stdio.h>
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/editor.h"

static Member *value_to_field(Vm *vm, Value value) {
	Member *member = value_to_member(vm, value);
	if (!member || member_has_text(member))
		return member;
	vm_fail(vm, "Not a text cast member");
	return NULL;
}

bool fields_get_text(Vm *vm, Value member, Value *text) {
	Member *field = value_to_field(vm, member);
	if (field)
		*text = string_new(vm, field_member_text(field));
	return field != NULL;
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
	uint32_t size = (uint32_t)field_member_text(field).size;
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
	MemberRef ref;
	value_to_member_ref(vm, call->args[0], &ref);
	if (ref.number > 0 && !member_has_text(movie_member(current_movie(vm), ref)))
		return call_return(call, string_of(vm, ""));
	return step_of(fields_get_text(vm, call->args[0], &call->result));
}

static Step set_text(Vm *vm, Call *call) {
	return step_of(fields_set_text(vm, call->args[0], new_value(call), false));
}

typedef enum { STYLE_COLOR, STYLE_FACE, STYLE_FONT, STYLE_HEIGHT, STYLE_SIZE } StylePart;

/* In the order of their bits. */
static const char *const face_names[] = { "bold",   "italic",   "underline", "outline",
	                                      "shadow", "condense", "extend" };

static Value face_text(Vm *vm, uint8_t face) {
	Buffer text = { 0 };
	for (size_t bit = 0; bit < COUNT_OF(face_names); bit++) {
		if (face >> bit & 1)
			buffer_printf(&text, "%s%s", text.size ? "," : "", face_names[bit]);
	}
	Value string = string_of(vm, text.size ? buffer_text(&text) : "plain");
	buffer_free(&text);
	return string;
}

static uint8_t face_named(char *text) {
	uint8_t face = 0;
	for (char *letter = text; *letter; letter++)
		*letter = (char)ascii_lower((uint8_t)*letter);
	for (size_t bit = 0; bit < COUNT_OF(face_names); bit++) {
		if (strstr(text, face_names[bit]))
			face |= (uint8_t)(1U << bit);
	}
	return face;
}

/* The rows serve a whole member too, which comes without a range. */
static uint32_t range_bound(const Call *call, uint32_t index, Member *field) {
	enum { ARGUMENTS_WITH_RANGE = 3 };
	int32_t size = (int32_t)field_member_text(field).size;
	if (call->argc < ARGUMENTS_WITH_RANGE)
		return index == 1 ? 0 : (uint32_t)size;
	return (uint32_t)int_clamp(value_as_integer(call->args[index]), 0, size);
}

static Step get_style(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	if (!field)
		return STEP_ERROR;
	uint32_t start = range_bound(call, 1, field);
	const TextStyle *style = field_text_style_at(&field->text, start);
	const TextLayout *layout = field_member_layout(field);
	switch ((StylePart)call->variant) {
	case STYLE_COLOR:
		return return_integer(call, color_number(call->host, style->color));
	case STYLE_FACE:
		return call_return(call, face_text(vm, style->face));
	case STYLE_FONT:
		return call_return(call, string_from_utf8(vm, style->font));
	case STYLE_HEIGHT:
		return return_integer(
		    call,
		    rect_height(text_layout_line(layout, text_layout_line_of_offset(layout, start)).box));
	default:
		return return_integer(call, style->size);
	}
}

static void restyle(TextStyle *style, StylePart part, int32_t number, char *text) {
	switch (part) {
	case STYLE_COLOR:
		style->color = paint_index((uint8_t)number);
		break;
	case STYLE_FACE:
		style->face = face_named(text);
		break;
	case STYLE_FONT:
		snprintf(style->font, sizeof style->font, "%s", text);
		break;
	case STYLE_HEIGHT:
		/* The baseline keeps its distance from the bottom of the line. */
		number = int_clamp(number, 0, INT16_MAX);
		style->ascent = style->line_height
		                    ? int_clamp(style->ascent + number - style->line_height, 0, number)
		                    : 0;
		style->line_height = number;
		break;
	default:
		style->size = int_clamp(number, 1, FONT_SIZE_LIMIT);
		style->line_height = style->ascent = 0;
		break;
	}
}

static Step set_style(Vm *vm, Call *call) {
	StylePart part = (StylePart)call->variant;
	int32_t number = 0;
	bool is_text = part == STYLE_FACE || part == STYLE_FONT;
	Member *field = is_text || lingo_to_integer(vm, new_value(call), &number)
	                    ? value_to_field(vm, call->args[0])
	                    : NULL;
	if (!field)
		return STEP_ERROR;
	member_edit(field);
	char *text = value_to_utf8(vm, new_value(call));
	uint32_t start = range_bound(call, 1, field), end = range_bound(call, 2, field);
	size_t first, last = field_text_isolate(&field->text, start, end > start ? end : start, &first);
	for (size_t i = first; i < last; i++)
		restyle(&field->text.runs.items[i].style, part, number, text);
	free(text);
	return STEP_DONE;
}

static const char *const alignment_names[FIELD_ALIGNMENT_COUNT] = {
	[FIELD_LEFT] = "left", [FIELD_CENTER] = "center", [FIELD_RIGHT] = "right"
};

static Step get_alignment(Vm *vm, Call *call) {
	const Member *field = value_to_field(vm, call->args[0]);
	return field ? call_return(call, string_of(vm, alignment_names[field->record.field.alignment]))
	             : STEP_ERROR;
}

static Step set_alignment(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	for (FieldAlignment alignment = 0; field && alignment < FIELD_ALIGNMENT_COUNT; alignment++) {
		if (value_is_word(vm, new_value(call), alignment_names[alignment])) {
			member_edit(field);
			field->record.field.alignment = alignment;
		}
	}
	return step_of(field != NULL);
}

enum { COLOR_FORE, COLOR_BACK };

/* Shapes have these two as well; other members read as black on white and ignore changes. */
static Step get_color(Vm *vm, Call *call) {
	Member *member = value_to_member(vm, call->args[0]);
	bool back = call->variant == COLOR_BACK;
	if (member_has_text(member)) {
		member_load(member);
		return return_integer(
		    call, color_number(call->host, back ? paint_rgb(member->record.field.background)
		                                        : member->text.runs.items[0].style.color));
	}
	if (member_is(member, MEMBER_SHAPE))
		return return_integer(call, back ? member->record.shape.back_color
		                                 : member->record.shape.fore_color);
	return member ? return_integer(call, back ? INDEX_WHITE : INDEX_BLACK) : STEP_ERROR;
}

static Step set_color(Vm *vm, Call *call) {
	const Player *player = call->host;
	int32_t number;
	Member *member =
	    lingo_to_integer(vm, new_value(call), &number) ? value_to_member(vm, call->args[0]) : NULL;
	if (!member)
		return STEP_ERROR;
	member_edit(member);
	uint8_t index = (uint8_t)number;
	bool back = call->variant == COLOR_BACK;
	if (member_is(member, MEMBER_SHAPE))
		*(back ? &member->record.shape.back_color : &member->record.shape.fore_color) = index;
	else if (member_has_text(member) && back)
		member->record.field.background =
		    color_lookup_palette(player->screen.colors)->colors[index];
	for (size_t i = 0; !back && i < member->text.runs.count; i++)
		member->text.runs.items[i].style.color = paint_index(index);
	return STEP_DONE;
}

enum { SELECTION_START, SELECTION_END, SELECTION_TEXT };

static Step get_selection(Vm *vm, Call *call) {
	uint32_t start, end;
	Member *field = editor_selection(player_current_window(vm), &start, &end);
	if (call->variant != SELECTION_TEXT)
		return return_integer(call, (int32_t)(call->variant == SELECTION_START ? start : end));
	return call_return(
	    call, string_new(vm, field ? bytes_slice(field_member_text(field), start, end - start)
	                               : (Bytes){ 0 }));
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

static const Property style_properties[] = {
	{ "foreColor", V_ANY, V_OPEN, get_style, set_style, STYLE_COLOR },
	{ "textAlign", V_ANY, V_OPEN, get_alignment, set_alignment, 0 },
	{ "textFont", V_ANY, V_OPEN, get_style, set_style, STYLE_FONT },
	{ "textHeight", V_ANY, V_OPEN, get_style, set_style, STYLE_HEIGHT },
	{ "textSize", V_ANY, V_OPEN, get_style, set_style, STYLE_SIZE },
	{ "textStyle", V_ANY, V_OPEN, get_style, set_style, STYLE_FACE },
};

static const Property member_properties[] = {
	{ "backColor", V_ANY, V_OPEN, get_color, set_color, COLOR_BACK },
	{ "foreColor", V_ANY, V_OPEN, get_color, set_color, COLOR_FORE },
	{ "text", V_ANY, V_OPEN, get_text, set_text, 0 },
};

static const Property global_properties[] = {
	{ "selStart", V_ANY, V_OPEN, get_selection, set_selection, SELECTION_START },
	{ "selEnd", V_ANY, V_OPEN, get_selection, set_selection, SELECTION_END },
	{ "selection", V_ANY, V_OPEN, get_selection, NULL, SELECTION_TEXT },
};

void bind_fields(Vm *vm) {
	ADD_PROPERTIES(vm, SCOPE_FIELD_CHUNK, style_properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, style_properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, member_properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
