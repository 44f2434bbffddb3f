/* `installMenu`, and the properties of menus and their items. */
#include "engines/director/player/menus.h"

#include "engines/director/bindings/binding.h"
#include "engines/director/cast/text_member.h"

static Menus *menus_of(const Call *call) {
	Player *player = call->host;
	input_take_due(player);
	return player->screen.menus;
}

/* With no member, or one that has no text, it takes the menus away. */
static Step install_menu(Vm *vm, Call *call) {
	MemberRef ref = { 0 };
	if (call->argc > 0 && !value_is_void(call->args[0]) &&
	    !value_to_member_ref(vm, call->args[0], &ref))
		return STEP_ERROR;
	Member *member = movie_member(current_movie(vm), ref);
	Bytes text = member_has_any_text(member) ? field_member_text(member) : (Bytes){ 0 };
	charge_each(vm, text.size, ITEM_WORK);
	MenuDialect dialect = { vm->profile.version, vm->profile.platform, vm->profile.encoding };
	menus_install(menus_of(call), menu_text_parse(text, dialect));
	return STEP_DONE;
}

/* Whether a designator, which is a name or a number, means what has this name and index. */
static bool designates(Vm *vm, Value designator, const Buffer *name, size_t index) {
	int32_t number;
	if (value_is_string(designator))
		return library_text_equal(vm, string_bytes(designator), buffer_bytes(name));
	return value_is_number(designator) && lingo_to_integer(vm, designator, &number) &&
	       number == (int32_t)index + 1;
}

/* Both give NULL for one that is not there. That is no error, so that a game which sets its
 * items before it installs them goes on. */
static Menu *find_menu(Vm *vm, const Call *call) {
	MenuList *list = &menus_of(call)->list;
	for (size_t i = 0; i < list->count; i++) {
		if (designates(vm, call->args[0], &list->items[i].name, i))
			return &list->items[i];
	}
	return NULL;
}

static MenuItem *find_item(Vm *vm, const Call *call) {
	Menu *menu = find_menu(vm, call);
	for (size_t i = 0; menu && i < menu->items.count; i++) {
		if (designates(vm, call->args[1], &menu->items.items[i].name, i))
			return &menu->items.items[i];
	}
	return NULL;
}

static Step get_menu_count(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, (int32_t)menus_of(call)->list.count);
}

static Step get_item_count(Vm *vm, Call *call) {
	const Menu *menu = find_menu(vm, call);
	return return_integer(call, menu ? (int32_t)menu->items.count : 0);
}

static Step get_menu_name(Vm *vm, Call *call) {
	const Menu *menu = find_menu(vm, call);
	return return_bytes(vm, call, menu ? buffer_bytes(&menu->name) : (Bytes){ 0 });
}

enum { ITEM_NAME, ITEM_SCRIPT };
enum { ITEM_SCRIPT_LIMIT = 4096 };

static Step use_text(Vm *vm, Call *call) {
	MenuItem *item = find_item(vm, call);
	Buffer *text = !item ? NULL : call->variant == ITEM_NAME ? &item->name : &item->script;
	if (call->argc < 3)
		return return_bytes(vm, call, text ? buffer_bytes(text) : (Bytes){ 0 });
	size_t limit = call->variant == ITEM_NAME ? NAME_SIZE_LIMIT : ITEM_SCRIPT_LIMIT;
	return step_of(!text || store_text(vm, new_value(call), limit, text));
}

enum { ITEM_CHECKED, ITEM_ENABLED };

static Step use_flag(Vm *vm, Call *call) {
	MenuItem *item = find_item(vm, call);
	bool absent = false;
	bool *flag = !item ? &absent : call->variant == ITEM_CHECKED ? &item->checked : &item->enabled;
	if (call->argc < 3)
		return return_integer(call, *flag);
	*flag = lingo_truth(new_value(call));
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "installMenu", V_ANY, V_OPEN, 0, 1, install_menu, 0 },
};

static const Property global_properties[] = {
	{ "number of menus", V_ANY, V_OPEN, get_menu_count, NULL, 0 },
};

static const Property menu_properties[] = {
	{ "name", V_ANY, V_OPEN, get_menu_name, NULL, 0 },
	{ "number of menuItems", V_ANY, V_OPEN, get_item_count, NULL, 0 },
};

static const Property item_properties[] = {
	{ "checkMark", V_ANY, V_OPEN, use_flag, use_flag, ITEM_CHECKED },
	{ "enabled", V_ANY, V_OPEN, use_flag, use_flag, ITEM_ENABLED },
	{ "name", V_ANY, V_OPEN, use_text, use_text, ITEM_NAME },
	{ "script", V_ANY, V_OPEN, use_text, use_text, ITEM_SCRIPT },
};

void bind_menus(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
	ADD_PROPERTIES(vm, SCOPE_MENU, menu_properties);
	ADD_PROPERTIES(vm, SCOPE_MENU_ITEM, item_properties);
}
