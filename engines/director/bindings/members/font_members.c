/* The properties of font members. */
#include "engines/director/bindings/binding.h"
#include "engines/director/cast/font_member.h"

static const FontMember *subject(Vm *vm, const Call *call) {
	return member_data(subject_member(vm, call), &font_kind);
}

enum { NAME_IN_USE, NAME_ORIGINAL };

static Step get_name(Vm *vm, Call *call) {
	const FontMember *font = subject(vm, call);
	return return_bytes(
	    vm, call,
	    buffer_bytes(call->variant == NAME_ORIGINAL ? &font->original_name : &font->name));
}

static Step get_style(Vm *vm, Call *call) {
	const FontMember *font = subject(vm, call);
	List *list = list_new(vm, VALUE_LIST, 0);
	if (font->bold)
		list_append(vm, list, symbol_of(vm, "bold"));
	if (font->italic)
		list_append(vm, list, symbol_of(vm, "italic"));
	if (list->count == 0)
		list_append(vm, list, symbol_of(vm, "plain"));
	return call_return(call, value_of(list));
}

static Step get_sizes(Vm *vm, Call *call) {
	const PfrFont *source = &subject(vm, call)->source;
	List *list = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; i < source->strikes.count; i++)
		list_append(vm, list, value_integer(source->strikes.items[i].size));
	return call_return(call, value_of(list));
}

static Step get_characters(Vm *vm, Call *call) {
	const PfrCharacters *characters = &subject(vm, call)->source.characters;
	Buffer text = { 0 };
	for (size_t i = 0; i < characters->count; i++) {
		if (characters->items[i].code >= ' ')
			encoding_encode(vm->profile.encoding, characters->items[i].code, &text);
	}
	return return_buffer(vm, call, &text);
}

static Step set_name(Vm *vm, Call *call) {
	Member *member = subject_member_to_edit(vm, call);
	cast_set_drop_caches(member->cast->set);
	FontMember *font = member->data;
	return step_of(store_text(vm, new_value(call), NAME_SIZE_LIMIT, &font->name));
}

static const Property properties[] = {
	{ "bitmapSizes", V_ANY, V_OPEN, get_sizes, NULL, 0 },
	{ "characterSet", V_ANY, V_OPEN, get_characters, NULL, 0 },
	{ "font", V_ANY, V_OPEN, get_name, set_name, NAME_IN_USE },
	{ "fontStyle", V_ANY, V_OPEN, get_style, NULL, 0 },
	{ "originalFont", V_ANY, V_OPEN, get_name, NULL, NAME_ORIGINAL },
};

void bind_font_members(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_kind(&font_kind), properties);
}
