/* The styles of characters and the formats of paragraphs, for a whole member or a chunk of it. A
 * getter answers for the first character. */
#include "common/text_match.h"

#include "engines/director/bindings/text/text.h"

typedef enum {
	STYLE_COLOR,
	STYLE_COLOR_NUMBER,
	STYLE_FACE,
	STYLE_FONT,
	STYLE_HEIGHT,
	STYLE_SIZE,
	STYLE_SPACING
} StylePart;

/* In the order of their bits: those of a face, then those of the effects. */
enum { EFFECTS_SHIFT = 7 };
static const char *const style_names[] = { "bold",        "italic",    "underline", "outline",
	                                       "shadow",      "condense",  "extend",    "strikeout",
	                                       "superscript", "subscript", "allCaps" };

static Value face_text(Vm *vm, uint8_t face) {
	Buffer text = { 0 };
	for (size_t bit = 0; bit < EFFECTS_SHIFT; bit++) {
		if (face >> bit & 1)
			buffer_printf(&text, "%s%s", text.size ? "," : "", style_names[bit]);
	}
	Value string = string_of(vm, text.size ? buffer_text(&text) : "plain");
	buffer_free(&text);
	return string;
}

static Value face_list(Vm *vm, const TextStyle *style) {
	List *list = list_new(vm, VALUE_LIST, 1);
	unsigned bits = style->face | (unsigned)style->effects << EFFECTS_SHIFT;
	for (size_t bit = 0; bit < COUNT_OF(style_names); bit++) {
		if (bits >> bit & 1)
			list_append(vm, list, symbol_of(vm, style_names[bit]));
	}
	if (list->count == 0)
		list_append(vm, list, symbol_of(vm, "plain"));
	return value_of(list);
}

/* The names may come in a string or in a printed list. */
static int32_t style_bits_named(Bytes text) {
	int32_t bits = 0;
	for (size_t bit = 0; bit < COUNT_OF(style_names); bit++)
		bits |= text_holds(text, style_names[bit]) << bit;
	return bits;
}

static Step get_style(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	if (!field)
		return STEP_ERROR;
	uint32_t start = text_range_of(call, field).start;
	const TextStyle *style = field_text_style_at(&field->text, start);
	switch ((StylePart)call->variant) {
	case STYLE_COLOR:
		return call_return(call, paint_value(vm, style->color));
	case STYLE_COLOR_NUMBER:
		return return_integer(call, color_number(call->host, style->color));
	case STYLE_FACE:
		return call_return(call, member_is_rich(field) ? face_list(vm, style)
		                                               : face_text(vm, style->face));
	case STYLE_FONT:
		return call_return(call, string_from_utf8(vm, style->font));
	case STYLE_HEIGHT: {
		const TextLayout *layout = field_member_layout(field);
		return return_integer(
		    call,
		    rect_height(text_layout_line(layout, text_layout_line_of_offset(layout, start)).box));
	}
	case STYLE_SPACING:
		return return_integer(call, style->spacing);
	default:
		return return_integer(call, style->size);
	}
}

typedef struct {
	StylePart part;
	bool is_rich;
	int32_t number;
	TextStyle model; /* Has the new font or colour. */
} StyleChange;

static bool read_change(Vm *vm, Value value, StyleChange *change) {
	if (change->part == STYLE_FACE || change->part == STYLE_FONT) {
		Value text = lingo_to_string(vm, value);
		Bytes words = bytes_slice(string_bytes(text), 0, NAME_SIZE_LIMIT);
		change->number = style_bits_named(words);
		text_style_set_font(&change->model, vm->profile.encoding, words);
		value_release(vm, text);
		return true;
	}
	if (change->part != STYLE_COLOR && change->part != STYLE_COLOR_NUMBER)
		return lingo_to_integer(vm, value, &change->number);
	change->model.color.is_rgb = true;
	return change->is_rich ? value_to_color(vm, value, &change->model.color.rgb)
	                       : value_to_paint(vm, value, &change->model.color);
}

/* The baseline keeps its distance from the bottom of the line. */
static void set_line_height(TextStyle *style, int32_t height) {
	style->ascent =
	    style->line_height ? int_clamp(style->ascent + height - style->line_height, 0, height) : 0;
	style->line_height = height;
}

static void restyle(TextStyle *style, const StyleChange *change) {
	TextStyle old = *style;
	switch (change->part) {
	case STYLE_COLOR:
	case STYLE_COLOR_NUMBER:
		style->color = change->model.color;
		break;
	case STYLE_FACE:
		style->face = (uint8_t)(change->number & ((1 << EFFECTS_SHIFT) - 1));
		style->effects = change->is_rich ? (uint8_t)(change->number >> EFFECTS_SHIFT) : 0;
		break;
	case STYLE_FONT:
		memcpy(style->font, change->model.font, sizeof style->font);
		break;
	case STYLE_HEIGHT:
		set_line_height(style, int_clamp(change->number, 0, INT16_MAX));
		break;
	case STYLE_SPACING:
		style->spacing = change->is_rich ? measure_of(change->number) : 0;
		break;
	default:
		style->size = int_clamp(change->number, 1, FONT_SIZE_LIMIT);
		break;
	}
	/* What the author's machine measured then no longer holds. */
	if (change->is_rich ? style->size != old.size || style->effects != old.effects ||
	                          strcmp(style->font, old.font) != 0
	                    : change->part == STYLE_SIZE)
		style->line_height = style->ascent = 0;
}

/* The runs from `*first` up to the returned one cover the paragraphs that the call is about. */
static size_t edit_paragraphs(const Call *call, Member *member, size_t *first) {
	field_member_edit(member);
	TextRange range = field_text_paragraphs(&member->text, text_range_of(call, member));
	return field_text_isolate(&member->text, range.start, range.end, first);
}

static const ParagraphFormat *first_paragraph(const Call *call, Member *member) {
	TextRange range = text_range_of(call, member);
	range.end = range.start;
	return &field_text_style_at(&member->text, field_text_paragraphs(&member->text, range).start)
	            ->paragraph;
}

static Step get_measure(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	return member ? return_integer(call, first_paragraph(call, member)->measures[call->variant])
	              : STEP_ERROR;
}

static Step set_measure(Vm *vm, Call *call) {
	int32_t pixels;
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, new_value(call), &pixels))
		return STEP_ERROR;
	size_t first, last = edit_paragraphs(call, member, &first);
	for (size_t i = first; i < last; i++)
		member->text.runs.items[i].style.paragraph.measures[call->variant] = measure_of(pixels);
	field_text_merge_runs(&member->text);
	return STEP_DONE;
}

static Step set_style(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	StyleChange change = { .part = (StylePart)call->variant, .is_rich = member_is_rich(field) };
	if (change.is_rich && change.part == STYLE_HEIGHT) {
		call->variant = MEASURE_LINE_SPACE;
		return set_measure(vm, call);
	}
	if (!field || !read_change(vm, new_value(call), &change))
		return STEP_ERROR;
	field_member_edit(field);
	TextRange range = text_range_of(call, field);
	size_t first, last = field_text_isolate(&field->text, range.start, range.end, &first);
	for (size_t i = first; i < last; i++)
		restyle(&field->text.runs.items[i].style, &change);
	field_text_merge_runs(&field->text);
	return STEP_DONE;
}

/* A field has the first three, in the same order. */
static const char *const alignment_names[JUSTIFICATION_COUNT] = { "left", "center", "right",
	                                                              "full" };

static Step get_alignment(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	if (member_is_rich(field))
		return call_return(
		    call, symbol_of(vm, alignment_names[first_paragraph(call, field)->justification]));
	return field ? call_return(call, string_of(vm, alignment_names[field->record.field.alignment]))
	             : STEP_ERROR;
}

static Step set_alignment(Vm *vm, Call *call) {
	Member *field = value_to_field(vm, call->args[0]);
	int32_t way = value_is_word(vm, new_value(call), "justify")
	                  ? JUSTIFY_FULL
	                  : value_choice(vm, new_value(call), alignment_names, JUSTIFICATION_COUNT);
	if (member_is_rich(field) && way >= 0) {
		size_t first, last = edit_paragraphs(call, field, &first);
		for (size_t i = first; i < last; i++)
			field->text.runs.items[i].style.paragraph.justification = (int16_t)way;
		field_text_merge_runs(&field->text);
	} else if (field && way >= 0 && way < FIELD_ALIGNMENT_COUNT) {
		member_edit(field);
		field->record.field.alignment = (FieldAlignment)way;
	}
	return step_of(field != NULL);
}

static const char *const tab_names[] = {
	[TAB_LEFT] = "left", [TAB_CENTER] = "center", [TAB_RIGHT] = "right", [TAB_DECIMAL] = "decimal"
};

static Step get_tab_count(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	return member ? return_integer(call, first_paragraph(call, member)->tab_count) : STEP_ERROR;
}

static Step get_tabs(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	const ParagraphFormat *format = first_paragraph(call, member);
	List *list = list_new(vm, VALUE_LIST, (uint32_t)format->tab_count);
	for (const TabStop *tab = format->tabs; tab < format->tabs + format->tab_count; tab++) {
		const NamedValue entry[] = { { "type", symbol_of(vm, tab_names[tab->type]) },
			                         { "position", value_integer(tab->position) } };
		list_append(vm, list, prop_list_of(vm, entry, COUNT_OF(entry)));
	}
	return call_return(call, value_of(list));
}

static bool read_tab(Vm *vm, Value entry, ParagraphFormat *format) {
	if (value_type(entry) != VALUE_PROP_LIST)
		return vm_fail(vm, "Property list expected");
	int32_t type =
	    value_choice(vm, option_named(vm, entry, "type"), tab_names, COUNT_OF(tab_names));
	int32_t position;
	if (!lingo_to_integer(vm, option_named(vm, entry, "position"), &position))
		return false;
	paragraph_add_tab(format, type < 0 ? TAB_LEFT : type, position);
	return true;
}

static Step set_tabs(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	if (value_type(new_value(call)) != VALUE_LIST)
		return vm_error(vm, "List expected");
	const List *list = value_as_list(new_value(call));
	ParagraphFormat model = { 0 };
	for (uint32_t i = 0; i < list->count; i++) {
		if (!read_tab(vm, list->items[i], &model))
			return STEP_ERROR;
	}
	size_t first, last = edit_paragraphs(call, member, &first);
	for (size_t i = first; i < last; i++) {
		ParagraphFormat *format = &member->text.runs.items[i].style.paragraph;
		format->tab_count = model.tab_count;
		memcpy(format->tabs, model.tabs, sizeof model.tabs);
	}
	field_text_merge_runs(&member->text);
	return STEP_DONE;
}

/* Members without text have these too, as errors. */
static const Property old_properties[] = {
	{ "textAlign", V_ANY, V_OPEN, get_alignment, set_alignment, 0 },
	{ "textFont", V_ANY, V_OPEN, get_style, set_style, STYLE_FONT },
	{ "textHeight", V_ANY, V_OPEN, get_style, set_style, STYLE_HEIGHT },
	{ "textSize", V_ANY, V_OPEN, get_style, set_style, STYLE_SIZE },
	{ "textStyle", V_ANY, V_OPEN, get_style, set_style, STYLE_FACE },
};

static const Property style_properties[] = {
	{ "alignment", 500, V_OPEN, get_alignment, set_alignment, 0 },
	{ "color", 700, V_OPEN, get_style, set_style, STYLE_COLOR },
	{ "font", 500, V_OPEN, get_style, set_style, STYLE_FONT },
	{ "fontSize", 500, V_OPEN, get_style, set_style, STYLE_SIZE },
	{ "fontStyle", 500, V_OPEN, get_style, set_style, STYLE_FACE },
	{ "foreColor", V_ANY, V_OPEN, get_style, set_style, STYLE_COLOR_NUMBER },
	{ "lineHeight", 500, V_OPEN, get_style, set_style, STYLE_HEIGHT },
};

static const Property rich_properties[] = {
	{ "bottomSpacing", 700, V_OPEN, get_measure, set_measure, MEASURE_BOTTOM_SPACING },
	{ "charSpacing", 700, V_OPEN, get_style, set_style, STYLE_SPACING },
	{ "firstIndent", 700, V_OPEN, get_measure, set_measure, MEASURE_FIRST_INDENT },
	{ "fixedLineSpace", 700, V_OPEN, get_measure, set_measure, MEASURE_LINE_SPACE },
	{ "leftIndent", 700, V_OPEN, get_measure, set_measure, MEASURE_LEFT_INDENT },
	{ "rightIndent", 700, V_OPEN, get_measure, set_measure, MEASURE_RIGHT_INDENT },
	{ "tabCount", 700, V_OPEN, get_tab_count, NULL, 0 },
	{ "tabs", 700, V_OPEN, get_tabs, set_tabs, 0 },
	{ "topSpacing", 700, V_OPEN, get_measure, set_measure, MEASURE_TOP_SPACING },
};

/* Games that make fields and text members with one handler give both of them this. */
static const Property field_properties[] = {
	{ "fixedLineSpace", 700, V_OPEN, get_style, set_style, STYLE_HEIGHT },
};

void bind_text_styles(Vm *vm) {
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, old_properties);
	ADD_TEXT_PROPERTIES(vm, FOR_CHUNKS, old_properties);
	ADD_TEXT_PROPERTIES(vm, FOR_ALL, style_properties);
	ADD_TEXT_PROPERTIES(vm, FOR_RICH | FOR_CHUNKS, rich_properties);
	ADD_TEXT_PROPERTIES(vm, FOR_FIELDS, field_properties);
}
