/* The text that `installMenu` takes: a line "menu: NAME", then one for each item, with the marks of
 * the Mac's Menu Manager after its name and a line of Lingo after a separator. */
#ifndef DIRECTOR_FORMAT_MENU_TEXT_H
#define DIRECTOR_FORMAT_MENU_TEXT_H

#include "common/encoding.h"
#include "common/memory.h"
#include "engines/director/format/version.h"

enum { MENU_LIMIT = 32, MENU_ITEM_LIMIT = 128 };

typedef struct {
	Buffer name, script;
	uint8_t key;  /* The key equivalent in lower case, or 0. */
	uint8_t face; /* FACE_ bits. */
	bool enabled, checked;
} MenuItem;

typedef struct {
	Buffer name;
	ARRAY(MenuItem) items;
} Menu;

typedef ARRAY(Menu) MenuList;

typedef struct {
	Version version;
	Platform platform;
	Encoding encoding;
} MenuDialect;

/* Any text will do. Menus and items beyond the limits are left out. */
MenuList menu_text_parse(Bytes text, MenuDialect dialect);
void menu_list_free(MenuList *menus);

static inline bool menu_item_is_divider(const MenuItem *item) {
	return item->name.size > 0 && item->name.data[0] == '-';
}

#endif
