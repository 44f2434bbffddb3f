/* The menus from `installMenu`. There is no screen above the stage to hold their bar, so it comes
 * down over the stage while the pointer is at the top edge. The movie plays on underneath.
 *
 * Input changes them at its own time, so call input_take_due before anything else uses them. */
#ifndef DIRECTOR_PLAYER_MENUS_H
#define DIRECTOR_PLAYER_MENUS_H

#include "common/input.h"
#include "engines/director/format/menu_text.h"
#include "engines/director/player/screen.h"

struct Menus {
	MenuList list;
	bool shown;
	bool has_button; /* The press was theirs, and so its release will be. */
	/* From 1, or 0 for none. */
	int32_t open, pointed;
};

Menus *menus_new(void) __attribute__((returns_nonnull));
void menus_free(Menus *menus);
void menus_sync(Serializer *s, Menus *menus);
/* Takes the list. */
void menus_install(Menus *menus, MenuList list);

/* Returns whether the menus keep the event from the movie. `chosen` is set to an item or NULL. */
bool menus_take_input(Player *player, const InputEvent *event, const MenuItem **chosen);

/* The rest is in menu_layout.c. Menus and items count from 1, and 0 is none. */
enum { MENU_BAR_HEIGHT = 20 };

int32_t menus_title_at(const Player *player, Point point);
/* In the open menu. */
int32_t menus_item_at(const Player *player, Point point);
/* Both are for when the bar is shown. The signature differs whenever what is drawn could. */
void menus_draw(const Player *player, const Canvas *canvas);
uint64_t menus_signature(const Menus *menus);

static inline bool menu_item_can_be_chosen(const MenuItem *item) {
	return item->enabled && !menu_item_is_divider(item);
}

#endif
