#include "base/play/recording/held_input.h"

void held_input_apply(HeldInput *held, const InputEvent *event) {
	switch (event->kind) {
	case INPUT_MOUSE_DOWN:
	case INPUT_MOUSE_UP:
		held->buttons[event->button] = event->kind == INPUT_MOUSE_DOWN;
		held->pointer = event->position;
		break;
	case INPUT_MOUSE_MOVE:
		held->pointer = event->position;
		break;
	case INPUT_KEY_DOWN:
	case INPUT_KEY_UP:
		held->keys[event->key] = event->kind == INPUT_KEY_DOWN;
		held->characters[event->key] = event->character;
		break;
	default:
		break;
	}
}

bool held_input_difference(const HeldInput *held, const HeldInput *wanted, InputEvent *event) {
	*event = (InputEvent){ .kind = INPUT_MOUSE_MOVE, .position = wanted->pointer };
	if (held->pointer.x != wanted->pointer.x || held->pointer.y != wanted->pointer.y)
		return true;
	for (MouseButton button = 0; button < BUTTON_COUNT; button++) {
		if (held->buttons[button] != wanted->buttons[button]) {
			event->kind = wanted->buttons[button] ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP;
			event->button = button;
			return true;
		}
	}
	for (Key key = 0; key < KEY_COUNT; key++) {
		if (held->keys[key] != wanted->keys[key]) {
			*event = (InputEvent){ .kind = wanted->keys[key] ? INPUT_KEY_DOWN : INPUT_KEY_UP,
				                   .key = key,
				                   .character = wanted->characters[key] };
			return true;
		}
	}
	return false;
}

void held_input_sync(Serializer *s, HeldInput *held) {
	Section section = sync_begin(s, FOURCC('H', 'E', 'L', 'D'), 1);
	sync_point(s, &held->pointer);
	for (size_t i = 0; i < BUTTON_COUNT; i++)
		sync_bool(s, &held->buttons[i]);
	for (size_t i = 0; i < KEY_COUNT; i++)
		sync_bool(s, &held->keys[i]);
	sync_end(s, section);
}
