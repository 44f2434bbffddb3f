/* Keys as Director knows them. On both platforms it gives the Macintosh's key codes. */
#ifndef DIRECTOR_PLAYER_KEYBOARD_H
#define DIRECTOR_PLAYER_KEYBOARD_H

#include "common/input.h"

/* What `the key` gives for the keys that print nothing. */
typedef enum {
	CHARACTER_HOME = 1,
	CHARACTER_ENTER = 3,
	CHARACTER_END = 4,
	CHARACTER_HELP = 5,
	CHARACTER_BACKSPACE = 8,
	CHARACTER_TAB = 9,
	CHARACTER_PAGE_UP = 11,
	CHARACTER_PAGE_DOWN = 12,
	CHARACTER_RETURN = 13,
	CHARACTER_FUNCTION_KEY = 16,
	CHARACTER_ESCAPE = 27,
	CHARACTER_LEFT = 28,
	CHARACTER_RIGHT = 29,
	CHARACTER_UP = 30,
	CHARACTER_DOWN = 31,
	CHARACTER_DELETE = 127,
} ControlCharacter;

int32_t keyboard_code(Key key);
/* What the key types on an American keyboard with no modifier held, or 0. */
uint32_t keyboard_character(Key key);
/* What a key's event types: the host's character, or else the above. */
uint32_t keyboard_typed(const InputEvent *event);
bool keyboard_is_modifier(Key key);

#endif
