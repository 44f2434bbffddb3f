#include "engines/director/player/menus.h"

#include <stdlib.h>

#include "engines/director/player/keyboard.h"
#include "engines/director/player/player.h"

/* Thin, so that a game's own buttons along the top stay in reach. */
enum { EDGE_HEIGHT = 4 };

Menus *menus_new(void) {
	return memory_new(1, sizeof(Menus));
}

void menus_free(Menus *menus) {
	menu_list_free(&menus->list);
	free(menus);
}

static void item_sync(Serializer *s, MenuItem *item) {
	sync_buffer(s, &item->name);
	sync_buffer(s, &item->script);
	sync_u8(s, &item->key);
	sync_u8(s, &item->face);
	sync_bool(s, &item->enabled);
	sync_bool(s, &item->checked);
}

void menus_sync(Serializer *s, Menus *menus) {
	SYNC_ARRAY_SIZE(s, menus->list);
	sync_check(s, menus->list.count <= MENU_LIMIT, "the number of menus");
	for (size_t i = 0; i < menus->list.count; i++) {
		Menu *menu = &menus->list.items[i];
		sync_buffer(s, &menu->name);
		SYNC_ARRAY_SIZE(s, menu->items);
		sync_check(s, menu->items.count <= MENU_ITEM_LIMIT, "the number of menu items");
		for (size_t j = 0; j < menu->items.count; j++)
			item_sync(s, &menu->items.items[j]);
	}
	sync_bool(s, &menus->shown);
	sync_bool(s, &menus->has_button);
	menus->open = sync_ranged(s, menus->open, 0, (int32_t)menus->list.count);
	menus->pointed = sync_ranged(s, menus->pointed, 0, MENU_ITEM_LIMIT);
}

/* Some movies install the same menus in every frame, so one that is open stays so. */
void menus_install(Menus *menus, MenuList list) {
	menu_list_free(&menus->list);
	menus->list = list;
	menus->shown = menus->shown && list.count > 0;
	if ((size_t)menus->open > list.count)
		menus->open = menus->pointed = 0;
}

static const MenuItem *item_for_key(const Menus *menus, const InputEvent *event) {
	uint32_t character = keyboard_typed(event);
	for (size_t i = 0; character > ' ' && character <= UINT8_MAX && i < menus->list.count; i++) {
		const Menu *menu = &menus->list.items[i];
		for (size_t j = 0; j < menu->items.count; j++) {
			const MenuItem *item = &menu->items.items[j];
			if (item->key == ascii_lower((uint8_t)character) && menu_item_can_be_chosen(item))
				return item;
		}
	}
	return NULL;
}

static bool take_key(Player *player, const InputEvent *event, const MenuItem **chosen) {
	Menus *menus = player->screen.menus;
	if (input_command_down(&player->input))
		*chosen = item_for_key(menus, event);
	bool taken = *chosen || (menus->open != 0 && event->key == KEY_ESCAPE);
	if (taken)
		menus->open = menus->pointed = 0;
	return taken;
}

static const MenuItem *pointed_item(const Menus *menus) {
	const Menu *menu = menus->open ? &menus->list.items[menus->open - 1] : NULL;
	const MenuItem *item = menu && menus->pointed ? &menu->items.items[menus->pointed - 1] : NULL;
	return item && menu_item_can_be_chosen(item) ? item : NULL;
}

/* Both ways work: dragging from the title to an item, and clicking on each in turn. */
static bool take_mouse(Player *player, const InputEvent *event, const MenuItem **chosen) {
	Menus *menus = player->screen.menus;
	Point point = event->position;
	bool is_near = point.y < (menus->shown ? MENU_BAR_HEIGHT : EDGE_HEIGHT) &&
	               menus->list.count > 0 && !player->input.mouse_down;
	int32_t title = is_near || menus->open ? menus_title_at(player, point) : 0;
	if (menus->open != 0 && title != 0)
		menus->open = title;
	menus->pointed = menus_item_at(player, point);
	bool taken = false, is_left = event->button != BUTTON_RIGHT;
	if (event->kind == INPUT_MOUSE_DOWN && is_left) {
		taken = menus->has_button = menus->open != 0 || (is_near && (menus->shown || title != 0));
		if (menus->pointed == 0)
			menus->open = menus->open != 0 ? 0 : title;
	} else if (event->kind == INPUT_MOUSE_UP && is_left && menus->has_button) {
		taken = true;
		menus->has_button = false;
		*chosen = pointed_item(menus);
		if (title == 0)
			menus->open = menus->pointed = 0;
	}
	menus->shown = is_near || menus->open != 0;
	return taken;
}

bool menus_take_input(Player *player, const InputEvent *event, const MenuItem **chosen) {
	*chosen = NULL;
	switch (event->kind) {
	case INPUT_KEY_DOWN:
		return event->key < KEY_COUNT && take_key(player, event, chosen);
	case INPUT_MOUSE_MOVE:
	case INPUT_MOUSE_DOWN:
	case INPUT_MOUSE_UP:
		return take_mouse(player, event, chosen);
	default:
		return false;
	}
}
