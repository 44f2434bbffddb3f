#include "engines/director/bindings/binding.h"

#include <stdlib.h>

#include "engines/director/player/system/drives.h"

#include "common/text_match.h"
#include "engines/director/gfx/builtin_palette.h"

bool integer_argument(Vm *vm, const Call *call, uint32_t index, int32_t fallback,
                      int32_t *integer) {
	*integer = fallback;
	return index >= call->argc || lingo_to_integer(vm, call->args[index], integer);
}

bool value_is_word(Vm *vm, Value value, const char *word) {
	if (!value_is_symbol(value) && !value_is_string(value))
		return false;
	Bytes text =
	    value_is_symbol(value) ? atom_bytes(vm, value_as_symbol(value)) : string_bytes(value);
	return text_is(text, word);
}

Value string_from_path(Vm *vm, const char *path, bool is_folder) {
	const Player *player = vm->host;
	const Site *site = locator_site(player->environment.locator);
	if (!site->base_url)
		return drives_spell(player, drives_of_game(player), path, is_folder);
	char *spelling = site_url(site, path, is_folder);
	Value string = string_from_utf8(vm, spelling);
	free(spelling);
	return string;
}

char *value_to_utf8(Vm *vm, Value value) {
	Value string = lingo_to_string(vm, value);
	char *text = encoding_to_utf8(vm->profile.encoding, string_bytes(string));
	value_release(vm, string);
	return text;
}

int32_t color_number(const Player *player, PaintColor color) {
	return color.is_rgb ? color_lookup_nearest(player->screen.colors, color.rgb) : color.index;
}

Value member_ref_value(MemberRef ref) {
	return value_member((uint16_t)ref.cast, ref.number);
}

int32_t member_ref_number(MemberRef ref) {
	return ref.cast > CAST_DEFAULT ? value_member_number(member_ref_value(ref)) : ref.number;
}

Step get_itself(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(call->args[0]));
}

bool list_holds(Value list, Value item) {
	const List *items = value_as_list(list);
	for (uint32_t i = 0; i < items->count; i++) {
		if (value_same(items->items[i], item))
			return true;
	}
	return false;
}

static void find_by_name(Vm *vm, Value designator, Cast *cast, MemberRef *ref) {
	Value name = lingo_to_string(vm, designator);
	const Member *member =
	    cast ? cast_member_named(cast, string_bytes(name))
	         : cast_set_member_named(&current_movie(vm)->casts, string_bytes(name));
	value_release(vm, name);
	if (member)
		*ref = member_ref_of(member);
}

bool value_to_member_ref_in(Vm *vm, Value designator, Value cast, MemberRef *ref) {
	if (value_type(designator) == VALUE_MEMBER) {
		*ref = (MemberRef){ int_max(value_member_cast(designator), CAST_DEFAULT),
			                value_as_integer(designator) };
		return true;
	}
	bool any = value_is_void(cast) || value_same(cast, value_integer(0));
	Cast *chosen = any ? NULL : value_to_cast(vm, cast);
	*ref = (MemberRef){ chosen ? chosen->table.number : CAST_DEFAULT, -1 };
	if (!any && !chosen)
		return vm_fail(vm, "Cast not found");
	if (value_is_string(designator) || value_is_symbol(designator)) {
		find_by_name(vm, designator, chosen, ref);
		return true;
	}
	if (!lingo_to_integer(vm, designator, &ref->number))
		return false;
	if (ref->number > UINT16_MAX)
		*ref = (MemberRef){ ref->number >> CAST_NUMBER_SHIFT, ref->number & UINT16_MAX };
	return true;
}

bool value_to_member_ref(Vm *vm, Value designator, MemberRef *ref) {
	return value_to_member_ref_in(vm, designator, VOID_VALUE, ref);
}

Member *value_to_member(Vm *vm, Value designator) {
	MemberRef ref;
	if (!value_to_member_ref(vm, designator, &ref))
		return NULL;
	Member *member = movie_member(current_movie(vm), ref);
	if (!member)
		vm_fail(vm, "Cast member not found");
	return member;
}

bool value_to_cursor(Vm *vm, Value value, CursorChoice *cursor) {
	*cursor = (CursorChoice){ 0 };
	if (value_type(value) == VALUE_MEMBER)
		return value_to_member_ref(vm, value, &cursor->picture);
	if (!value_is_list(value))
		return lingo_to_integer(vm, value, &cursor->number);
	const List *list = value_as_list(value);
	return (list->count < 1 || value_to_member_ref(vm, list->items[0], &cursor->picture)) &&
	       (list->count < 2 || value_to_member_ref(vm, list->items[1], &cursor->mask));
}

bool value_to_palette(Vm *vm, Value value, MemberRef *palette) {
	static const struct {
		const char *name;
		BuiltinPalette number;
	} names[] = {
		{ "System - Mac", BUILTIN_PALETTE_SYSTEM_MAC },
		{ "System - Win", BUILTIN_PALETTE_SYSTEM_WINDOWS_4 },
		{ "Rainbow", BUILTIN_PALETTE_RAINBOW },
		{ "Grayscale", BUILTIN_PALETTE_GRAYSCALE },
		{ "Pastels", BUILTIN_PALETTE_PASTELS },
		{ "Vivid", BUILTIN_PALETTE_VIVID },
		{ "NTSC", BUILTIN_PALETTE_NTSC },
		{ "Metallic", BUILTIN_PALETTE_METALLIC },
		{ "VGA", BUILTIN_PALETTE_VGA },
		{ "systemMac", BUILTIN_PALETTE_SYSTEM_MAC },
		{ "systemWin", BUILTIN_PALETTE_SYSTEM_WINDOWS },
		{ "systemWinDir4", BUILTIN_PALETTE_SYSTEM_WINDOWS_4 },
		{ "web216", BUILTIN_PALETTE_WEB_216 },
	};
	if (!value_to_member_ref(vm, value, palette))
		return false;
	if (!value_is_string(value) && !value_is_symbol(value)) {
		palette->cast = palette->number < 0 ? 0 : palette->cast;
		return true;
	}
	if (palette->number > 0)
		return true;
	*palette = (MemberRef){ 0 };
	if (value_is_word(vm, value, "System"))
		palette->number = vm->profile.platform == PLATFORM_MAC ? BUILTIN_PALETTE_SYSTEM_MAC
		                                                       : BUILTIN_PALETTE_SYSTEM_WINDOWS_4;
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (value_is_word(vm, value, names[i].name))
			palette->number = names[i].number;
	}
	return palette->number != 0 || vm_fail(vm, "Palette not found");
}
