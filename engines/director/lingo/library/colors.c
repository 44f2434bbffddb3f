/* Colour objects: red, green and blue, or an index into the current palette. */
#include <stdio.h>
#include <stdlib.h>

#include "engines/director/lingo/library/internal.h"

enum { CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_COUNT };

static uint8_t channel_of(Color color, int channel) {
	return (uint8_t)(color >> 8 * (CHANNEL_BLUE - channel));
}

/* The Mac's: a cube of six levels from white down; ramps of red, green, blue and grey; black. */
static Color system_color(unsigned index) {
	enum { CUBE_SIZE = 215, RAMP_SIZE = 10, RAMP_COUNT = 4 };
	if (index < CUBE_SIZE) {
		return color_rgb((uint8_t)(0xFF - index / 36 * 0x33),
		                 (uint8_t)(0xFF - index / 6 % 6 * 0x33),
		                 (uint8_t)(0xFF - index % 6 * 0x33));
	}
	const Color tints[RAMP_COUNT + 1] = { 0x110000, 0x001100, 0x000011, 0x111111, 0 };
	unsigned step = (index - CUBE_SIZE) % RAMP_SIZE;
	return color_rgb(0, 0, 0) | tints[(index - CUBE_SIZE) / RAMP_SIZE] * (14 - step - step / 2);
}

static Color palette_color(Vm *vm, unsigned index) {
	if (vm->host_ops->palette)
		return vm->host_ops->palette(vm)->colors[index];
	return system_color(index);
}

static bool is_indexed(Value color) {
	return sequence_count(color) == 1;
}

static uint8_t stored_byte(Value color, uint32_t index) {
	return (uint8_t)value_as_integer(row_item(color, index));
}

Value lingo_rgb(Vm *vm, Color color) {
	Value channels[CHANNEL_COUNT];
	for (int i = 0; i < CHANNEL_COUNT; i++)
		channels[i] = value_integer(channel_of(color, i));
	return list_of(vm, VALUE_COLOR, channels, CHANNEL_COUNT);
}

Value lingo_palette_index(Vm *vm, uint8_t index) {
	Value item = value_integer(index);
	return list_of(vm, VALUE_COLOR, &item, 1);
}

Color lingo_color_rgb(Vm *vm, Value color) {
	if (is_indexed(color))
		return palette_color(vm, stored_byte(color, 0));
	return color_rgb(stored_byte(color, CHANNEL_RED), stored_byte(color, CHANNEL_GREEN),
	                 stored_byte(color, CHANNEL_BLUE));
}

uint8_t lingo_color_index(Vm *vm, Value color) {
	if (is_indexed(color))
		return stored_byte(color, 0);
	Color wanted = lingo_color_rgb(vm, color);
	uint8_t nearest = 0;
	int32_t least = INT32_MAX;
	for (unsigned index = 0; index < PALETTE_SIZE; index++) {
		Color candidate = palette_color(vm, index);
		int32_t distance = 0;
		for (int i = 0; i < CHANNEL_COUNT; i++) {
			int32_t difference = channel_of(candidate, i) - channel_of(wanted, i);
			distance += difference * difference;
		}
		if (distance < least) {
			least = distance;
			nearest = (uint8_t)index;
		}
	}
	return nearest;
}

/* One number for an index or three for channels, each cut to the range of a byte. */
static bool make_color(Vm *vm, const Value *numbers, uint32_t count, Value *color) {
	Value bytes[CHANNEL_COUNT];
	for (uint32_t i = 0; i < count; i++) {
		int32_t number;
		if (!argument_integer(vm, numbers[i], &number))
			return false;
		bytes[i] = value_integer(int_clamp(number, 0, UINT8_MAX));
	}
	*color = list_of(vm, VALUE_COLOR, bytes, count);
	return true;
}

static Value operand_part(Vm *vm, Value operand, bool indexed, int channel) {
	if (value_type(operand) != VALUE_COLOR)
		return operand_number(vm, operand);
	return value_integer(indexed ? lingo_color_index(vm, operand)
	                             : channel_of(lingo_color_rgb(vm, operand), channel));
}

bool color_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result) {
	bool indexed = is_indexed(value_type(a) == VALUE_COLOR ? a : b);
	int count = indexed ? 1 : CHANNEL_COUNT;
	Value parts[CHANNEL_COUNT];
	for (int i = 0; i < count; i++) {
		if (!lingo_arithmetic(vm, operation, operand_part(vm, a, indexed, i),
		                      operand_part(vm, b, indexed, i), &parts[i]))
			return false;
	}
	return make_color(vm, parts, (uint32_t)count, result);
}

/* "#RRGGBB", with or without the #. The colour ends at the first other character. */
static Color parse_hex(Bytes text) {
	enum { DIGIT_COUNT = 6, HEXADECIMAL = 16 };
	char digits[DIGIT_COUNT + 1] = "000000";
	size_t start = text.size && text.data[0] == '#';
	for (size_t i = 0; i < DIGIT_COUNT && start + i < text.size; i++) {
		uint8_t digit = ascii_lower(text.data[start + i]);
		if (!digit || !strchr("0123456789abcdef", digit))
			break;
		digits[i] = (char)digit;
	}
	return (Color)strtoul(digits, NULL, HEXADECIMAL);
}

static bool is_symbol_named(Vm *vm, Value value, const char *name) {
	return value_same(value, value_symbol(atom_of(vm, name)));
}

/* `rgb`, `paletteIndex` and `color`, which may name the kind first. */
static Step builtin_color(Vm *vm, Call *call) {
	uint32_t skipped = value_is_symbol(call->args[0]) && call->argc > 1;
	const Value *args = call->args + skipped;
	if (call->argc - skipped >= CHANNEL_COUNT)
		return step_of(make_color(vm, args, CHANNEL_COUNT, &call->result));
	if (value_is_string(args[0]))
		return call_return(call, lingo_rgb(vm, parse_hex(string_bytes(args[0]))));
	if (value_type(args[0]) == VALUE_COLOR)
		return call_return(call, lingo_rgb(vm, lingo_color_rgb(vm, args[0])));
	return step_of(make_color(vm, args, 1, &call->result));
}

static Step hex_string(Vm *vm, Call *call) {
	char text[sizeof "#RRGGBB"];
	snprintf(text, sizeof text, "#%06X", lingo_color_rgb(vm, call->args[0]) & 0xFFFFFF);
	return call_return(call, string_of(vm, text));
}

/* Takes `replacement`. The object changes in place, for all who hold it. */
static Step become(Vm *vm, Value color, Value replacement) {
	list_clear(vm, value_as_list(color));
	for (uint32_t i = 0; i < sequence_count(replacement); i++)
		list_append(vm, value_as_list(color), sequence_item(replacement, i));
	value_release(vm, replacement);
	return STEP_DONE;
}

static Step get_channel(Vm *vm, Call *call) {
	return call_return(call, operand_part(vm, call->args[0], false, call->variant));
}

static Step set_channel(Vm *vm, Call *call) {
	Value parts[CHANNEL_COUNT], changed;
	for (int i = 0; i < CHANNEL_COUNT; i++)
		parts[i] = i == call->variant ? call->args[1] : operand_part(vm, call->args[0], false, i);
	return make_color(vm, parts, CHANNEL_COUNT, &changed) ? become(vm, call->args[0], changed)
	                                                      : STEP_ERROR;
}

static Step get_index(Vm *vm, Call *call) {
	return call_return(call, value_integer(lingo_color_index(vm, call->args[0])));
}

static Step set_index(Vm *vm, Call *call) {
	Value changed;
	return make_color(vm, &call->args[1], 1, &changed) ? become(vm, call->args[0], changed)
	                                                   : STEP_ERROR;
}

static Step get_color_type(Vm *vm, Call *call) {
	return call_return(
	    call, value_symbol(atom_of(vm, is_indexed(call->args[0]) ? "paletteIndex" : "rgb")));
}

static Step set_color_type(Vm *vm, Call *call) {
	Value color = call->args[0];
	if (is_symbol_named(vm, call->args[1], "rgb"))
		return become(vm, color, lingo_rgb(vm, lingo_color_rgb(vm, color)));
	if (is_symbol_named(vm, call->args[1], "paletteIndex"))
		return become(vm, color, lingo_palette_index(vm, lingo_color_index(vm, color)));
	return error_expected(vm, "#rgb or #paletteIndex", call->args[1]);
}

static const Builtin BUILTINS[] = {
	{ "color", V_DOTS, V_OPEN, 1, 4, builtin_color, 0 },
	{ "paletteIndex", V_DOTS, V_OPEN, 1, 1, builtin_color, 0 },
	{ "rgb", V_DOTS, V_OPEN, 1, 3, builtin_color, 0 },
};

static const Builtin METHODS[] = {
	{ "hexString", V_DOTS, V_OPEN, 1, 1, hex_string, 0 },
};

static const Property PROPERTIES[] = {
	{ "red", V_DOTS, V_OPEN, get_channel, set_channel, CHANNEL_RED },
	{ "green", V_DOTS, V_OPEN, get_channel, set_channel, CHANNEL_GREEN },
	{ "blue", V_DOTS, V_OPEN, get_channel, set_channel, CHANNEL_BLUE },
	{ "paletteIndex", V_DOTS, V_OPEN, get_index, set_index, 0 },
	{ "colorType", V_DOTS, V_OPEN, get_color_type, set_color_type, 0 },
	{ "hexString", V_DOTS, V_OPEN, hex_string, NULL, 0 },
};

void colors_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_BUILTINS(vm, VALUE_COLOR, METHODS);
	ADD_PROPERTIES(vm, VALUE_COLOR, PROPERTIES);
}
