/* What text members have and fields lack: smoothing, markup, an image and a selection of their
 * own. */
#include "engines/director/bindings/images/image.h"
#include "engines/director/bindings/text/text.h"
#include "engines/director/cast/text_markup.h"
#include "engines/director/player/editor.h"

typedef enum {
	TEXT_ANTI_ALIAS,
	TEXT_HYPERTEXT_STYLES,
	TEXT_KERNING,
	TEXT_ANTI_ALIAS_THRESHOLD,
	TEXT_KERNING_THRESHOLD,
} TextSetting;

static bool *flag_of(TextSettings *settings, TextSetting which) {
	return which == TEXT_ANTI_ALIAS ? &settings->anti_alias
	       : which == TEXT_KERNING  ? &settings->kerning
	                                : &settings->hypertext_styles;
}

static int32_t *threshold_of(TextSettings *settings, TextSetting which) {
	return which == TEXT_KERNING_THRESHOLD ? &settings->kerning_threshold
	                                       : &settings->anti_alias_threshold;
}

static Step get_setting(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	TextSetting which = (TextSetting)call->variant;
	TextSettings *settings = text_member_settings(member);
	return return_integer(call, which < TEXT_ANTI_ALIAS_THRESHOLD ? *flag_of(settings, which)
	                                                              : *threshold_of(settings, which));
}

static Step set_setting(Vm *vm, Call *call) {
	int32_t number;
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member || !lingo_to_integer(vm, new_value(call), &number))
		return STEP_ERROR;
	TextSetting which = (TextSetting)call->variant;
	member_edit(member);
	if (which < TEXT_ANTI_ALIAS_THRESHOLD)
		*flag_of(text_member_settings(member), which) = number != 0;
	else
		*threshold_of(text_member_settings(member), which) = number;
	return STEP_DONE;
}

enum { MARKUP_HTML, MARKUP_RTF };

static Step get_markup(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	Buffer markup = { 0 };
	if (call->variant == MARKUP_HTML)
		text_to_html(&member->text, field_member_record(member)->background, vm->profile.encoding,
		             STRING_SIZE_LIMIT, &markup);
	else
		text_to_rtf(&member->text, vm->profile.encoding, STRING_SIZE_LIMIT, &markup);
	charge_each(vm, markup.size, TEXT_WORK);
	return return_buffer(vm, call, &markup);
}

static Step set_markup(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	Value markup = lingo_to_string(vm, new_value(call));
	Bytes source = bytes_slice(string_bytes(markup), 0, FIELD_TEXT_LIMIT);
	charge_each(vm, source.size, TEXT_WORK);
	field_member_edit(member);
	field_text_free(&member->text);
	member->text =
	    call->variant == MARKUP_HTML
	        ? text_from_html(source, vm->profile.encoding, &field_member_record(member)->background)
	        : text_from_rtf(source, vm->profile.encoding);
	value_release(vm, markup);
	return STEP_DONE;
}

static Step get_image(Vm *vm, Call *call) {
	enum { DEPTH = 32 };
	const Player *player = call->host;
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	const Surface *pixels = text_member_image(member, player->screen.colors);
	image_charge(vm, surface_bounds(pixels));
	Surface own = pixels->pixels ? surface_share(pixels) : surface_new(1, 1, PIXEL_COLOR);
	return call_return(call, image_value(vm, own, DEPTH, (MemberRef){ 0 }, true));
}

static Step get_missing_fonts(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	List *list = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; i < member->text.runs.count; i++) {
		const TextStyle *style = &member->text.runs.items[i].style;
		if (!text_member_lacks_font(member, style))
			continue;
		Value name = string_from_utf8(vm, style->font);
		uint32_t at = 0;
		while (at < list->count && !bytes_equal(string_bytes(list->items[at]), string_bytes(name)))
			at++;
		if (at == list->count)
			list_append(vm, list, value_retain(name));
		value_release(vm, name);
	}
	return call_return(call, value_of(list));
}

enum { SELECTION_RANGE, SELECTION_TEXT };

static Step get_selection(Vm *vm, Call *call) {
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member)
		return STEP_ERROR;
	TextRange range;
	if (editor_selection(player_current_window(vm), &range.start, &range.end) != member)
		range = (TextRange){ 0 };
	int32_t before = text_chunk_at(vm, member, range.start, CHUNK_CHAR) - 1;
	int32_t last = text_chunk_at(vm, member, range.end, CHUNK_CHAR) - 1;
	if (call->variant == SELECTION_TEXT)
		return call_return(call, last > before
		                             ? reference_to_characters(vm, call->args[0], before + 1, last)
		                             : string_of(vm, ""));
	List *list = list_new(vm, VALUE_LIST, 2);
	list_append(vm, list, value_integer(before));
	list_append(vm, list, value_integer(last));
	return call_return(call, value_of(list));
}

/* Its two numbers are gaps between characters, as `the selStart` and `the selEnd` are. */
static Step set_selection(Vm *vm, Call *call) {
	Point gaps;
	Member *member = value_to_rich_text(vm, call->args[0]);
	if (!member || !lingo_to_point(vm, new_value(call), &gaps))
		return STEP_ERROR;
	editor_select(player_current_window(vm), member_ref_of(member),
	              text_character_offset(vm, member, gaps.x + 1),
	              text_character_offset(vm, member, gaps.y + 1));
	return STEP_DONE;
}

static const Property properties[] = {
	{ "antiAlias", 700, V_OPEN, get_setting, set_setting, TEXT_ANTI_ALIAS },
	{ "antiAliasThreshold", 700, V_OPEN, get_setting, set_setting, TEXT_ANTI_ALIAS_THRESHOLD },
	{ "html", 700, V_OPEN, get_markup, set_markup, MARKUP_HTML },
	{ "image", 800, V_OPEN, get_image, NULL, 0 },
	{ "kerning", 700, V_OPEN, get_setting, set_setting, TEXT_KERNING },
	{ "kerningThreshold", 700, V_OPEN, get_setting, set_setting, TEXT_KERNING_THRESHOLD },
	{ "missingFonts", 700, V_OPEN, get_missing_fonts, NULL, 0 },
	/* A member serves wherever a reference to all its text would. */
	{ "ref", 700, V_OPEN, get_itself, NULL, 0 },
	{ "rtf", 700, V_OPEN, get_markup, set_markup, MARKUP_RTF },
	{ "selectedText", 700, V_OPEN, get_selection, NULL, SELECTION_TEXT },
	{ "selection", 700, V_OPEN, get_selection, set_selection, SELECTION_RANGE },
	{ "useHypertextStyles", 700, V_OPEN, get_setting, set_setting, TEXT_HYPERTEXT_STYLES },
};

void bind_text_members(Vm *vm) {
	ADD_TEXT_PROPERTIES(vm, FOR_RICH, properties);
}
