#include "engines/director/player/keyboard.h"

typedef struct {
	uint8_t code, character;
} KeyMeaning;

static const uint8_t letter_codes[] = { 0,  11, 8,  2,  14, 3, 5,  4,  34, 38, 40, 37, 46,
	                                    45, 31, 35, 12, 15, 1, 17, 32, 9,  13, 7,  16, 6 };
static const uint8_t digit_codes[] = { 18, 19, 20, 21, 23, 22, 26, 28, 25 };
static const uint8_t pad_digit_codes[] = { 83, 84, 85, 86, 87, 88, 89, 91, 92 };
static const uint8_t function_codes[] = { 122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111 };

static const KeyMeaning other_keys[KEY_COUNT] = {
	[KEY_0] = { 29, '0' },
	[KEY_RETURN] = { 36, CHARACTER_RETURN },
	[KEY_ESCAPE] = { 53, CHARACTER_ESCAPE },
	[KEY_BACKSPACE] = { 51, CHARACTER_BACKSPACE },
	[KEY_TAB] = { 48, CHARACTER_TAB },
	[KEY_SPACE] = { 49, ' ' },
	[KEY_MINUS] = { 27, '-' },
	[KEY_EQUALS] = { 24, '=' },
	[KEY_LEFT_BRACKET] = { 33, '[' },
	[KEY_RIGHT_BRACKET] = { 30, ']' },
	[KEY_BACKSLASH] = { 42, '\\' },
	[KEY_SEMICOLON] = { 41, ';' },
	[KEY_APOSTROPHE] = { 39, '\'' },
	[KEY_GRAVE] = { 50, '`' },
	[KEY_COMMA] = { 43, ',' },
	[KEY_PERIOD] = { 47, '.' },
	[KEY_SLASH] = { 44, '/' },
	[KEY_PRINT_SCREEN] = { 105, CHARACTER_FUNCTION_KEY },
	[KEY_SCROLL_LOCK] = { 107, CHARACTER_FUNCTION_KEY },
	[KEY_PAUSE] = { 113, CHARACTER_FUNCTION_KEY },
	[KEY_INSERT] = { 114, CHARACTER_HELP },
	[KEY_HOME] = { 115, CHARACTER_HOME },
	[KEY_PAGE_UP] = { 116, CHARACTER_PAGE_UP },
	[KEY_DELETE] = { 117, CHARACTER_DELETE },
	[KEY_END] = { 119, CHARACTER_END },
	[KEY_PAGE_DOWN] = { 121, CHARACTER_PAGE_DOWN },
	[KEY_RIGHT] = { 124, CHARACTER_RIGHT },
	[KEY_LEFT] = { 123, CHARACTER_LEFT },
	[KEY_DOWN] = { 125, CHARACTER_DOWN },
	[KEY_UP] = { 126, CHARACTER_UP },
	[KEY_NUM_LOCK] = { 71, CHARACTER_ESCAPE },
	[KEY_PAD_DIVIDE] = { 75, '/' },
	[KEY_PAD_MULTIPLY] = { 67, '*' },
	[KEY_PAD_MINUS] = { 78, '-' },
	[KEY_PAD_PLUS] = { 69, '+' },
	[KEY_PAD_ENTER] = { 76, CHARACTER_ENTER },
	[KEY_PAD_0] = { 82, '0' },
	[KEY_PAD_PERIOD] = { 65, '.' },
	[KEY_PAD_EQUALS] = { 81, '=' },
	[KEY_CAPS_LOCK] = { 57, 0 },
	[KEY_LEFT_GUI] = { 55, 0 },
	[KEY_LEFT_SHIFT] = { 56, 0 },
	[KEY_LEFT_ALT] = { 58, 0 },
	[KEY_LEFT_CONTROL] = { 59, 0 },
	[KEY_RIGHT_GUI] = { 55, 0 },
	[KEY_RIGHT_SHIFT] = { 56, 0 },
	[KEY_RIGHT_ALT] = { 58, 0 },
	[KEY_RIGHT_CONTROL] = { 59, 0 },
};

static KeyMeaning meaning_of(Key key) {
	if (key >= KEY_A && key < KEY_A + COUNT_OF(letter_codes))
		return (KeyMeaning){ letter_codes[key - KEY_A], (uint8_t)('a' + key - KEY_A) };
	if (key >= KEY_1 && key < KEY_1 + COUNT_OF(digit_codes))
		return (KeyMeaning){ digit_codes[key - KEY_1], (uint8_t)('1' + key - KEY_1) };
	if (key >= KEY_PAD_1 && key < KEY_PAD_1 + COUNT_OF(pad_digit_codes))
		return (KeyMeaning){ pad_digit_codes[key - KEY_PAD_1], (uint8_t)('1' + key - KEY_PAD_1) };
	if (key >= KEY_F1 && key < KEY_F1 + COUNT_OF(function_codes))
		return (KeyMeaning){ function_codes[key - KEY_F1], CHARACTER_FUNCTION_KEY };
	return other_keys[key];
}

int32_t keyboard_code(Key key) {
	return meaning_of(key).code;
}

uint32_t keyboard_character(Key key) {
	return meaning_of(key).character;
}

uint32_t keyboard_typed(const InputEvent *event) {
	return event->character ? event->character : keyboard_character(event->key);
}

bool keyboard_is_modifier(Key key) {
	return key >= KEY_LEFT_CONTROL || key == KEY_CAPS_LOCK;
}
