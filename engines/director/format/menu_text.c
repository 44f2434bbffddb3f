#include "engines/director/format/menu_text.h"

#include <stdlib.h>

#include "common/text_lines.h"
#include "common/text_match.h"
#include "engines/director/format/members/styled_text.h"

enum { V_BAR_SEPARATES = 500, FIRST_NON_ASCII = 0x80, NOT_SIGN = 0xac };

static Bytes take_character(Bytes *text, Encoding encoding) {
	Bytes first = bytes_slice(*text, 0, text->size ? encoding_character_size(encoding, *text) : 0);
	*text = bytes_slice(*text, first.size, SIZE_MAX);
	return first;
}

static uint8_t byte_of(Bytes character) {
	return character.size == 1 ? character.data[0] : 0;
}

/* One line, joined to the next where it ends with Lingo's continuation sign. */
static void take_line(Bytes *text, Encoding encoding, Buffer *line) {
	line->size = 0;
	size_t sign_at = SIZE_MAX;
	while (text->size > 0) {
		Bytes character = take_character(text, encoding);
		if (byte_of(character) != '\r' && byte_of(character) != '\n') {
			if (byte_of(character) != ' ')
				sign_at = encoding_decode(encoding, character) == NOT_SIGN ? line->size : SIZE_MAX;
			buffer_append(line, character);
			continue;
		}
		if (byte_of(character) == '\r' && text->size > 0 && text->data[0] == '\n')
			take_character(text, encoding);
		if (sign_at == SIZE_MAX)
			return;
		line->size = sign_at;
		buffer_append_byte(line, ' ');
		sign_at = SIZE_MAX;
	}
}

/* Up to Director 4 the separator is one byte on both platforms, which the Mac shows as "almost
 * equal" and Windows as A with a ring. Later it is the bar, and some games use the byte 0xBC. */
static size_t find_separator(Bytes line, MenuDialect dialect) {
	static const uint8_t old[] = { 0xc5, '|' }, later[] = { '|', 0xbc };
	const uint8_t *separators = dialect.version < V_BAR_SEPARATES ? old : later;
	for (size_t i = 0; i < COUNT_OF(old); i++) {
		for (Bytes rest = line; rest.size > 0;) {
			if (byte_of(take_character(&rest, dialect.encoding)) == separators[i])
				return line.size - rest.size - 1;
		}
	}
	return line.size;
}

static uint8_t face_of(uint8_t letter) {
	static const char letters[] = "BIUOS"; /* In the order of the FACE_ bits. */
	const char *found = letter ? strchr(letters, letter) : NULL;
	return (uint8_t)(found ? FACE_BOLD << (found - letters) : 0);
}

/* Returns whether the two characters are a mark, and not part of the name. */
static bool apply_mark(MenuItem *item, uint8_t mark, Bytes argument) {
	uint8_t byte = argument.size > 0 ? argument.data[0] : 0;
	if (mark == '/' && byte > ' ')
		item->key = ascii_lower(byte);
	else if (mark == '!' && byte >= FIRST_NON_ASCII)
		item->checked = true;
	else if (mark == '<' && face_of(byte))
		item->face |= face_of(byte);
	else
		return false;
	return true;
}

/* `item` is NULL for a menu's name, which has no marks. Windows takes an ampersand to underline the
 * next letter. */
static Buffer read_name(Bytes text, MenuDialect dialect, MenuItem *item) {
	Buffer name = { 0 }, trimmed = { 0 };
	while (text.size > 0) {
		Bytes character = take_character(&text, dialect.encoding), rest = text;
		Bytes next = take_character(&rest, dialect.encoding);
		if (item && byte_of(character) == '(') {
			item->enabled = false;
		} else if (item && apply_mark(item, byte_of(character), next)) {
			text = rest;
		} else if (dialect.platform == PLATFORM_WINDOWS && byte_of(character) == '&' &&
		           byte_of(next) > ' ') {
			buffer_append(&name, next);
			text = rest;
		} else {
			buffer_append(&name, character);
		}
	}
	buffer_append(&trimmed, text_trim_controls(buffer_bytes(&name)));
	buffer_free(&name);
	return trimmed;
}

static MenuItem read_item(Bytes line, MenuDialect dialect) {
	size_t separator = find_separator(line, dialect);
	MenuItem item = { .enabled = true };
	Buffer name = read_name(bytes_slice(line, 0, separator), dialect, &item);
	item.name = name;
	buffer_append(&item.script, text_trim_controls(bytes_slice(line, separator + 1, SIZE_MAX)));
	return item;
}

static bool take_prefix(Bytes *line, const char *prefix) {
	if (!text_starts_with(*line, prefix))
		return false;
	*line = text_trim_controls(bytes_slice(*line, strlen(prefix), SIZE_MAX));
	return true;
}

MenuList menu_text_parse(Bytes text, MenuDialect dialect) {
	MenuList menus = { 0 };
	Buffer joined = { 0 };
	while (text.size > 0) {
		take_line(&text, dialect.encoding, &joined);
		Bytes line = text_trim_controls(buffer_bytes(&joined)), rest = line;
		Menu *menu = menus.count > 0 ? &menus.items[menus.count - 1] : NULL;
		if (take_prefix(&rest, "menu") && take_prefix(&rest, ":")) {
			if (menus.count == MENU_LIMIT)
				break;
			ARRAY_PUSH(menus, (Menu){ .name = read_name(rest, dialect, NULL) });
		} else if (menu && menu->items.count < MENU_ITEM_LIMIT && line.size > 0 &&
		           !take_prefix(&line, "--")) {
			ARRAY_PUSH(menu->items, read_item(line, dialect));
		}
	}
	buffer_free(&joined);
	return menus;
}

void menu_list_free(MenuList *menus) {
	for (size_t i = 0; i < menus->count; i++) {
		Menu *menu = &menus->items[i];
		for (size_t j = 0; j < menu->items.count; j++) {
			buffer_free(&menu->items.items[j].name);
			buffer_free(&menu->items.items[j].script);
		}
		free(menu->items.items);
		buffer_free(&menu->name);
	}
	free(menus->items);
	*menus = (MenuList){ 0 };
}
