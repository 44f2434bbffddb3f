/* The KeyPoll Xtra, which tells which keys are held. Unlike Lingo it uses each
 * system's own codes. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/keyboard.h"
#include "engines/director/xtras/devices/pointer_and_keys.h"
#include "engines/director/xtras/xtras.h"

/* Windows' virtual keys, as runs that are in the same order here and there. */
static const struct {
	Key first;
	uint8_t count, code;
} virtual_keys[] = {
	{ KEY_A, 26, 'A' },
	{ KEY_1, 9, '1' },
	{ KEY_0, 1, '0' },
	{ KEY_F1, 12, 112 },
	{ KEY_PAD_1, 9, 97 },
	{ KEY_PAD_0, 1, 96 },
	{ KEY_BACKSPACE, 2, 8 },
	{ KEY_RETURN, 1, 13 },
	{ KEY_PAD_ENTER, 1, 13 },
	{ KEY_LEFT_SHIFT, 1, 16 },
	{ KEY_RIGHT_SHIFT, 1, 16 },
	{ KEY_LEFT_CONTROL, 1, 17 },
	{ KEY_RIGHT_CONTROL, 1, 17 },
	{ KEY_LEFT_ALT, 1, 18 },
	{ KEY_RIGHT_ALT, 1, 18 },
	{ KEY_PAUSE, 1, 19 },
	{ KEY_CAPS_LOCK, 1, 20 },
	{ KEY_ESCAPE, 1, 27 },
	{ KEY_SPACE, 1, 32 },
	{ KEY_PAGE_UP, 1, 33 },
	{ KEY_PAGE_DOWN, 1, 34 },
	{ KEY_END, 1, 35 },
	{ KEY_HOME, 1, 36 },
	{ KEY_LEFT, 1, 37 },
	{ KEY_UP, 1, 38 },
	{ KEY_RIGHT, 1, 39 },
	{ KEY_DOWN, 1, 40 },
	{ KEY_INSERT, 1, 45 },
	{ KEY_DELETE, 1, 46 },
	{ KEY_PAD_MULTIPLY, 1, 106 },
	{ KEY_PAD_PLUS, 1, 107 },
	{ KEY_PAD_MINUS, 1, 109 },
	{ KEY_PAD_PERIOD, 1, 110 },
	{ KEY_PAD_DIVIDE, 1, 111 },
	{ KEY_SEMICOLON, 1, 186 },
	{ KEY_EQUALS, 1, 187 },
	{ KEY_COMMA, 1, 188 },
	{ KEY_MINUS, 1, 189 },
	{ KEY_PERIOD, 2, 190 },
	{ KEY_GRAVE, 1, 192 },
	{ KEY_LEFT_BRACKET, 1, 219 },
	{ KEY_BACKSLASH, 1, 220 },
	{ KEY_RIGHT_BRACKET, 1, 221 },
	{ KEY_APOSTROPHE, 1, 222 },
};

enum { NO_CODE = -1 };

static int32_t system_code(const Vm *vm, Key key) {
	if (vm->profile.platform == PLATFORM_MAC)
		return keyboard_code(key);
	for (size_t i = 0; i < COUNT_OF(virtual_keys); i++) {
		if (key >= virtual_keys[i].first && key < virtual_keys[i].first + virtual_keys[i].count)
			return virtual_keys[i].code + (int32_t)(key - virtual_keys[i].first);
	}
	return NO_CODE;
}

Step key_is_down(Vm *vm, Call *call) {
	const Input *input = input_poll(call->host);
	int32_t code;
	if (!lingo_to_integer(vm, call->args[call->argc - 1], &code))
		return STEP_ERROR;
	for (Key key = KEY_A; key < KEY_COUNT && code != NO_CODE; key++) {
		if (input->keys_down[key] && system_code(vm, key) == code)
			return return_integer(call, true);
	}
	return return_integer(call, false);
}

static Step list_keys_down(Vm *vm, Call *call) {
	const Input *input = input_poll(call->host);
	List *codes = list_new(vm, VALUE_LIST, 0);
	for (Key key = KEY_A; key < KEY_COUNT; key++) {
		if (input->keys_down[key] && system_code(vm, key) != NO_CODE)
			list_append(vm, codes, value_integer(system_code(vm, key)));
	}
	return call_return(call, value_of(codes));
}

static const Builtin globals[] = {
	{ "bgOneKey", V_XTRAS, V_OPEN, 1, 1, key_is_down, 0 },
	{ "bgAllKeys", V_XTRAS, V_OPEN, 0, 0, list_keys_down, 0 },
};

const Xtra key_poll_xtra = { "KeyPoll", V_XTRAS, NULL, globals, COUNT_OF(globals) };
