/* The mouse and the keyboard. */
#include "engines/director/bindings/text/text.h"
#include "engines/director/cast/field_member.h"
#include "engines/director/player/keyboard.h"

#define DOUBLE_CLICK_TIME (500 * NS_PER_MS)

typedef enum {
	MOUSE_H,
	MOUSE_V,
	MOUSE_IS_DOWN,
	MOUSE_IS_UP,
	MOUSE_STILL_DOWN,
	MOUSE_DOUBLE_CLICK,
	MOUSE_CLICK_ON,
	MOUSE_RIGHT_IS_DOWN,
	MOUSE_RIGHT_IS_UP,
	MOUSE_LOCATION,
	MOUSE_MEMBER,
	MOUSE_MEMBER_NUMBER,
} MouseNumber;

/* False once the press that is being handled has been released, even if another has begun. */
static bool is_still_down(const Input *input) {
	for (size_t i = 0; i < input->waiting.count; i++) {
		if (input->waiting.items[i].kind == INPUT_MOUSE_UP)
			return false;
	}
	return input->mouse_down;
}

static Step get_mouse(Vm *vm, Call *call) {
	Player *player = call->host;
	const Input *input = input_poll(player);
	const Window *window = player_current_window(vm);
	Point mouse = mouse_position_in(window, input->mouse);
	switch ((MouseNumber)call->variant) {
	case MOUSE_H:
		return return_integer(call, mouse.x);
	case MOUSE_V:
		return return_integer(call, mouse.y);
	case MOUSE_IS_DOWN:
		return return_integer(call, input->mouse_down);
	case MOUSE_IS_UP:
		return return_integer(call, !input->mouse_down);
	case MOUSE_STILL_DOWN:
		return return_integer(call, is_still_down(input));
	case MOUSE_DOUBLE_CLICK:
		return return_integer(call,
		                      input->click_before != 0 &&
		                          input->last_click - input->click_before <= DOUBLE_CLICK_TIME);
	case MOUSE_CLICK_ON:
		return return_integer(call, player->press.click_on);
	case MOUSE_RIGHT_IS_DOWN:
		return return_integer(call, input->right_mouse_down);
	case MOUSE_RIGHT_IS_UP:
		return return_integer(call, !input->right_mouse_down);
	case MOUSE_LOCATION:
		return call_return(call, list_of_point(vm, mouse));
	default: {
		int32_t number = mouse_sprite_at(window, mouse);
		MemberRef member = window->channels[number].sprite.member;
		if (call->variant == MOUSE_MEMBER)
			return call_return(call, number ? member_ref_value(member) : VOID_VALUE);
		return return_integer(call, number ? member_ref_number(member) : -1);
	}
	}
}

static Step get_click_location(Vm *vm, Call *call) {
	Point on_stage = input_poll(call->host)->click_position;
	return call_return(call,
	                   list_of_point(vm, mouse_position_in(player_current_window(vm), on_stage)));
}

/* Which chunk of a field the mouse is over, or -1. */
static Step get_mouse_chunk(Vm *vm, Call *call) {
	const Window *window = player_current_window(vm);
	Point mouse = mouse_position_in(window, input_poll(call->host)->mouse);
	return return_integer(call, text_chunk_under(vm, mouse_sprite_at(window, mouse), mouse,
	                                             (ChunkType)call->variant));
}

static Step get_key(Vm *vm, Call *call) {
	Buffer text = { 0 };
	uint32_t character = input_poll(call->host)->character;
	if (character != 0)
		encoding_encode(vm->profile.encoding, character, &text);
	return return_buffer(vm, call, &text);
}

static Step get_key_code(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, keyboard_code(input_poll(call->host)->key));
}

/* Whether a key is held, by its code or its character; with neither, `the key` while it is. */
static Step key_pressed(Vm *vm, Call *call) {
	const Input *input = input_poll(call->host);
	if (call->argc == 0)
		return input->keys_down[input->key] ? get_key(vm, call)
		                                    : call_return(call, string_of(vm, ""));
	Bytes text = value_is_string(call->args[0]) ? string_bytes(call->args[0]) : (Bytes){ 0 };
	int32_t code = -1;
	if (!value_is_string(call->args[0]) && !lingo_to_integer(vm, call->args[0], &code))
		return STEP_ERROR;
	for (Key key = KEY_A; key < KEY_COUNT; key++) {
		if (input->keys_down[key] &&
		    (text.size ? keyboard_character(key) == ascii_lower(text.data[0])
		               : keyboard_code(key) == code))
			return return_integer(call, true);
	}
	return return_integer(call, false);
}

static Step flush_input_events(Vm *vm, Call *call) {
	(void)vm;
	input_flush(call->host);
	return STEP_DONE;
}

/* The variant is the left key of the pair. */
static Step get_modifier(Vm *vm, Call *call) {
	(void)vm;
	const Input *input = input_poll(call->host);
	Key left = (Key)call->variant;
	return return_integer(call, left == KEY_LEFT_GUI ? input_command_down(input)
	                                                 : input_modifier_down(input, left));
}

enum { SINCE_CLICK = 1, SINCE_KEY = 2, SINCE_ROLL = 4 };

static Step get_ticks_since(Vm *vm, Call *call) {
	const Input *input = input_poll(call->host);
	uint64_t last = time_max(call->variant & SINCE_CLICK ? input->last_click : 0,
	                         time_max(call->variant & SINCE_KEY ? input->last_key : 0,
	                                  call->variant & SINCE_ROLL ? input->last_roll : 0));
	return return_integer(call, time_to_ticks(vm->now_ns - last));
}

static const Builtin builtins[] = {
	{ "keyPressed", 500, V_OPEN, 0, 1, key_pressed, 0 },
	{ "flushInputEvents", 800, V_OPEN, 0, 0, flush_input_events, 0 },
};

static const Property properties[] = {
	{ "clickLoc", V_ANY, V_OPEN, get_click_location, NULL, 0 },
	{ "clickOn", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_CLICK_ON },
	{ "commandDown", V_ANY, V_OPEN, get_modifier, NULL, KEY_LEFT_GUI },
	{ "controlDown", V_ANY, V_OPEN, get_modifier, NULL, KEY_LEFT_CONTROL },
	{ "doubleClick", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_DOUBLE_CLICK },
	{ "key", V_ANY, V_OPEN, get_key, NULL, 0 },
	{ "keyCode", V_ANY, V_OPEN, get_key_code, NULL, 0 },
	{ "lastClick", V_ANY, V_OPEN, get_ticks_since, NULL, SINCE_CLICK },
	{ "lastEvent", V_ANY, V_OPEN, get_ticks_since, NULL, SINCE_CLICK | SINCE_KEY | SINCE_ROLL },
	{ "lastKey", V_ANY, V_OPEN, get_ticks_since, NULL, SINCE_KEY },
	{ "lastRoll", V_ANY, V_OPEN, get_ticks_since, NULL, SINCE_ROLL },
	{ "mouseCast", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_MEMBER_NUMBER },
	{ "mouseLoc", 700, V_OPEN, get_mouse, NULL, MOUSE_LOCATION },
	{ "mouseMember", 600, V_OPEN, get_mouse, NULL, MOUSE_MEMBER },
	{ "rightMouseDown", 500, V_OPEN, get_mouse, NULL, MOUSE_RIGHT_IS_DOWN },
	{ "rightMouseUp", 500, V_OPEN, get_mouse, NULL, MOUSE_RIGHT_IS_UP },
	{ "keyPressed", 500, V_OPEN, key_pressed, NULL, 0 },
	{ "mouseChar", V_ANY, V_OPEN, get_mouse_chunk, NULL, CHUNK_CHAR },
	{ "mouseDown", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_IS_DOWN },
	{ "mouseH", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_H },
	{ "mouseItem", V_ANY, V_OPEN, get_mouse_chunk, NULL, CHUNK_ITEM },
	{ "mouseLine", V_ANY, V_OPEN, get_mouse_chunk, NULL, CHUNK_LINE },
	{ "mouseUp", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_IS_UP },
	{ "mouseV", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_V },
	{ "mouseWord", V_ANY, V_OPEN, get_mouse_chunk, NULL, CHUNK_WORD },
	{ "optionDown", V_ANY, V_OPEN, get_modifier, NULL, KEY_LEFT_ALT },
	{ "shiftDown", V_ANY, V_OPEN, get_modifier, NULL, KEY_LEFT_SHIFT },
	{ "stillDown", V_ANY, V_OPEN, get_mouse, NULL, MOUSE_STILL_DOWN },
};

void bind_input(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
