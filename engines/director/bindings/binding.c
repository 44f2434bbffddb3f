#include "engines/director/bindings/binding.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/player/system/drives.h"

Member *subject_member(Vm *vm, const Call *call) {
	const Movie *movie = current_movie(vm);
	return value_type(call->args[0]) == VALUE_SPRITE
	           ? sprite_member(&subject_channel(vm, call)->sprite, movie)
	           : movie_member(movie, subject_ref(call));
}

Member *subject_member_to_edit(Vm *vm, const Call *call) {
	Member *member = subject_member(vm, call);
	member_edit(member);
	return member;
}

/* A script can copy a long text many times between two audits. */
static bool may_copy(Vm *vm, Bytes text) {
	if (text.size <= FREE_WORK)
		return true;
	budget_charge_media(vm, (text.size - FREE_WORK) / BYTES_COPIED_PER_NS);
	return vm_has_room(vm);
}

Step return_bytes(Vm *vm, Call *call, Bytes text) {
	text = bytes_slice(text, 0, STRING_SIZE_LIMIT);
	return may_copy(vm, text) ? call_return(call, string_new(vm, text)) : STEP_ERROR;
}

Step return_buffer(Vm *vm, Call *call, Buffer *text) {
	Step step = return_bytes(vm, call, buffer_bytes(text));
	buffer_free(text);
	return step;
}

bool store_text(Vm *vm, Value value, size_t limit, Buffer *text) {
	Value string = lingo_to_string(vm, value);
	Bytes kept = bytes_slice(string_bytes(string), 0, limit);
	bool fits = may_copy(vm, kept);
	if (fits) {
		buffer_free(text);
		buffer_append(text, kept);
	}
	value_release(vm, string);
	return fits;
}

Step give_variant(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, call->variant);
}

Step give_empty_text(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, ""));
}

Step get_itself(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(call->args[0]));
}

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

int32_t value_choice(Vm *vm, Value value, const char *const *names, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (names[i] && value_is_word(vm, value, names[i]))
			return (int32_t)i;
	}
	return -1;
}

Value option_named(Vm *vm, Value options, const char *name) {
	if (!value_is_prop_list(options))
		return VOID_VALUE;
	const PropEntry *entry = prop_list_find(vm, value_as_prop_list(options), symbol_of(vm, name));
	return entry ? entry->value : VOID_VALUE;
}

Value date_of_seconds(Vm *vm, uint64_t seconds) {
	enum { SECONDS_PER_DAY = 24 * 60 * 60 };
	return lingo_date(vm, calendar_date((int32_t)(seconds / SECONDS_PER_DAY)),
	                  (int32_t)(seconds % SECONDS_PER_DAY));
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

char *value_to_file(Vm *vm, Value spelling) {
	budget_charge_media(vm, FILE_SEARCH_NS);
	Value string = lingo_to_string(vm, spelling);
	char *path = window_find_file(player_current_window(vm), string_bytes(string), WANTED_FILE);
	value_release(vm, string);
	return path;
}

char *value_to_movie_file(Vm *vm, Value spelling, const char *noun) {
	Value string = lingo_to_string(vm, spelling);
	Bytes name = string_bytes(string);
	char *path = window_find_file(player_current_window(vm), name, WANTED_MOVIE);
	if (!path)
		vm_fail(vm, "%s not found: \"%.*s\"", noun, (int)name.size, (const char *)name.data);
	value_release(vm, string);
	return path;
}

void link_member(Vm *vm, Member *member, Value spelling) {
	budget_charge_media(vm, FILE_SEARCH_NS);
	Value string = lingo_to_string(vm, spelling);
	member_link(member, bytes_slice(string_bytes(string), 0, SPELLING_SIZE_LIMIT));
	value_release(vm, string);
}

Value member_ref_value(MemberRef ref) {
	return value_member((uint16_t)ref.cast, ref.number);
}

int32_t member_ref_number(MemberRef ref) {
	return ref.cast > CAST_DEFAULT ? value_member_number(member_ref_value(ref)) : ref.number;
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
		*ref = member_value_ref(designator);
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

bool value_to_quad(Vm *vm, Value value, Quad *quad) {
	if (!value_is_list(value) || value_as_list(value)->count != QUAD_CORNERS)
		return vm_fail(vm, "List of four points expected");
	for (size_t i = 0; i < QUAD_CORNERS; i++) {
		Value point = value_as_list(value)->items[i];
		if ((value_type(point) != VALUE_POINT && !value_is_list(point)) ||
		    value_as_list(point)->count != 2)
			return vm_fail(vm, "Point expected");
		double x, y;
		if (!lingo_to_float(vm, value_as_list(point)->items[0], &x) ||
		    !lingo_to_float(vm, value_as_list(point)->items[1], &y))
			return false;
		quad->corners[i] = vector_on_stage(x, y);
	}
	return true;
}
