/* What a player does, stamped with the movie time at which it takes effect. */
#ifndef COMMON_INPUT_H
#define COMMON_INPUT_H

#include "common/geometry.h"
#include "common/memory.h"

/* A key's place on the keyboard, as its USB HID usage number (which SDL's scancodes share). */
typedef enum {
	KEY_NONE = 0,
	KEY_A = 4,  /* The letters follow in order. */
	KEY_1 = 30, /* 2 to 9 follow. */
	KEY_0 = 39,
	KEY_RETURN,
	KEY_ESCAPE,
	KEY_BACKSPACE,
	KEY_TAB,
	KEY_SPACE,
	KEY_MINUS,
	KEY_EQUALS,
	KEY_LEFT_BRACKET,
	KEY_RIGHT_BRACKET,
	KEY_BACKSLASH,
	KEY_SEMICOLON = 51,
	KEY_APOSTROPHE,
	KEY_GRAVE,
	KEY_COMMA,
	KEY_PERIOD,
	KEY_SLASH,
	KEY_CAPS_LOCK,
	KEY_F1, /* F2 to F12 follow. */
	KEY_PRINT_SCREEN = 70,
	KEY_SCROLL_LOCK,
	KEY_PAUSE,
	KEY_INSERT,
	KEY_HOME,
	KEY_PAGE_UP,
	KEY_DELETE,
	KEY_END,
	KEY_PAGE_DOWN,
	KEY_RIGHT,
	KEY_LEFT,
	KEY_DOWN,
	KEY_UP,
	KEY_NUM_LOCK,
	KEY_PAD_DIVIDE,
	KEY_PAD_MULTIPLY,
	KEY_PAD_MINUS,
	KEY_PAD_PLUS,
	KEY_PAD_ENTER,
	KEY_PAD_1, /* 2 to 9 follow. */
	KEY_PAD_0 = 98,
	KEY_PAD_PERIOD,
	KEY_PAD_EQUALS = 103,
	KEY_LEFT_CONTROL = 224,
	KEY_LEFT_SHIFT,
	KEY_LEFT_ALT,
	KEY_LEFT_GUI,
	KEY_RIGHT_CONTROL,
	KEY_RIGHT_SHIFT,
	KEY_RIGHT_ALT,
	KEY_RIGHT_GUI,
	KEY_COUNT
} Key;

typedef enum { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_COUNT } MouseButton;

typedef enum {
	INPUT_MOUSE_MOVE,
	INPUT_MOUSE_DOWN,
	INPUT_MOUSE_UP,
	INPUT_KEY_DOWN, /* Sent again, with no release between, as a held key repeats. */
	INPUT_KEY_UP,
	INPUT_COMMAND, /* A line in the engine's scripting language, run once the movie has started. */
	INPUT_DISC,    /* Another of the game's discs goes into the drive. */
	INPUT_KIND_COUNT
} InputKind;

typedef struct {
	uint64_t time_us;
	InputKind kind;
	Point position; /* Mouse events, in stage pixels. */
	MouseButton button;
	Key key;
	/* The printable Unicode character that a key press types, or 0. The engine knows what Return,
	 * the arrows and the like type. */
	uint32_t character;
	uint32_t disc; /* Counted from 0. */
	char *command; /* UTF-8, owned by whoever filled the queue. */
} InputEvent;

/* Events in order of time. The engine advances `next` over those that have come due, and never
 * lets a later one affect it, so a queue filled in advance plays like one filled as time passes. */
typedef struct {
	ARRAY(InputEvent) events;
	size_t next;
} InputQueue;

#endif
