#include "base/play/recording/key_names.h"

enum { FUNCTION_KEYS = 12, KEY_F13 = 104 };

/* What KEY_A to KEY_SLASH type; \1 stands for nothing. */
static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz1234567890\1\1\1\1 -=[]\\\1;'`,./";
static const char SHIFTED[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\1\1\1\1 _+{}|\1:\"~<>?";
/* KEY_PAD_DIVIDE to KEY_PAD_EQUALS. */
static const char KEYPAD[] = "/*-+\1"
                             "1234567890.\1\1\1=";

/* A key's first row is SDL's name, and later ones are what people also call it. */
static const struct {
	const char *name;
	Key key;
} named_keys[] = {
	{ "Return", KEY_RETURN },
	{ "Escape", KEY_ESCAPE },
	{ "Backspace", KEY_BACKSPACE },
	{ "Tab", KEY_TAB },
	{ "Space", KEY_SPACE },
	{ "CapsLock", KEY_CAPS_LOCK },
	{ "PrintScreen", KEY_PRINT_SCREEN },
	{ "ScrollLock", KEY_SCROLL_LOCK },
	{ "Pause", KEY_PAUSE },
	{ "Insert", KEY_INSERT },
	{ "Home", KEY_HOME },
	{ "PageUp", KEY_PAGE_UP },
	{ "Delete", KEY_DELETE },
	{ "End", KEY_END },
	{ "PageDown", KEY_PAGE_DOWN },
	{ "Right", KEY_RIGHT },
	{ "Left", KEY_LEFT },
	{ "Down", KEY_DOWN },
	{ "Up", KEY_UP },
	{ "Numlock", KEY_NUM_LOCK },
	{ "Keypad Enter", KEY_PAD_ENTER },
	{ "Left Ctrl", KEY_LEFT_CONTROL },
	{ "Left Shift", KEY_LEFT_SHIFT },
	{ "Left Alt", KEY_LEFT_ALT },
	{ "Left GUI", KEY_LEFT_GUI },
	{ "Right Ctrl", KEY_RIGHT_CONTROL },
	{ "Right Shift", KEY_RIGHT_SHIFT },
	{ "Right Alt", KEY_RIGHT_ALT },
	{ "Right GUI", KEY_RIGHT_GUI },
	{ "Enter", KEY_RETURN },
	{ "Esc", KEY_ESCAPE },
	{ "Ctrl", KEY_LEFT_CONTROL },
	{ "Control", KEY_LEFT_CONTROL },
	{ "Shift", KEY_LEFT_SHIFT },
	{ "Alt", KEY_LEFT_ALT },
	{ "Option", KEY_LEFT_ALT },
	{ "Command", KEY_LEFT_GUI },
};

uint32_t key_character(Key key, bool shifted) {
	char character = 0;
	if (key >= KEY_A && key <= KEY_SLASH)
		character = (shifted ? SHIFTED : PLAIN)[key - KEY_A];
	else if (key >= KEY_PAD_DIVIDE && key <= KEY_PAD_EQUALS)
		character = KEYPAD[key - KEY_PAD_DIVIDE];
	return character >= ' ' ? (uint32_t)character : 0;
}

Key key_for_character(uint32_t character) {
	for (Key key = KEY_A; character && key <= KEY_SLASH; key++) {
		if (key_character(key, false) == character || key_character(key, true) == character)
			return key;
	}
	return KEY_NONE;
}

void key_append_name(Key key, Buffer *out) {
	for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
		if (named_keys[i].key == key) {
			buffer_append_text(out, named_keys[i].name);
			return;
		}
	}
	int character = (int)key_character(key, key < KEY_1), number = (int)key;
	if (character)
		buffer_printf(out, "%s%c", key > KEY_SLASH ? "Keypad " : "", character);
	else if (number >= KEY_F1 && number < KEY_F1 + FUNCTION_KEYS)
		buffer_printf(out, "F%d", number - KEY_F1 + 1);
	else if (number >= KEY_F13 && number < KEY_F13 + FUNCTION_KEYS)
		buffer_printf(out, "F%d", number - KEY_F13 + FUNCTION_KEYS + 1);
	else
		buffer_printf(out, "Key%d", number);
}

static bool names_match(const char *a, const char *b) {
	for (;; a++, b++) {
		a += strspn(a, " _");
		b += strspn(b, " _");
		if (!*a || ascii_lower((uint8_t)*a) != ascii_lower((uint8_t)*b))
			return !*a && !*b;
	}
}

bool key_from_name(const char *name, Key *key) {
	for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
		*key = named_keys[i].key;
		if (names_match(name, named_keys[i].name))
			return true;
	}
	Buffer candidate = { 0 };
	for (*key = KEY_NONE; *key < KEY_COUNT; ++*key) {
		candidate.size = 0;
		key_append_name(*key, &candidate);
		if (names_match(name, buffer_text(&candidate)))
			break;
	}
	buffer_free(&candidate);
	return *key < KEY_COUNT;
}
