/* Colours, quads, palettes and options, between Lingo and gfx/. */
#include "engines/director/bindings/images/image.h"
#include "engines/director/gfx/builtin_palette.h"

bool value_to_paint(Vm *vm, Value value, PaintColor *color) {
	int32_t index;
	if (value_type(value) == VALUE_COLOR) {
		*color = value_as_list(value)->count == 1 ? paint_index(lingo_color_index(vm, value))
		                                          : paint_rgb(lingo_color_rgb(vm, value));
		return true;
	}
	if (!lingo_to_integer(vm, value, &index))
		return false;
	*color = paint_index((uint8_t)index);
	return true;
}

Value paint_value(Vm *vm, PaintColor color) {
	return color.is_rgb ? lingo_rgb(vm, color.rgb) : lingo_palette_index(vm, color.index);
}

bool value_to_quad(Vm *vm, Value value, Quad *quad) {
	if (!value_is_list(value) || value_as_list(value)->count != QUAD_CORNERS)
		return vm_fail(vm, "List of four points expected");
	for (size_t i = 0; i < QUAD_CORNERS; i++) {
		Value point = value_as_list(value)->items[i];
		if ((value_type(point) != VALUE_POINT && !value_is_list(point)) ||
		    value_as_list(point)->count != 2)
			return vm_fail(vm, "Point expected");
		double x, y;
		if (!lingo_to_float(vm, value_as_list(point)->items[0], &x) ||
		    !lingo_to_float(vm, value_as_list(point)->items[1], &y))
			return false;
		quad->corners[i] = vector_on_stage(x, y);
	}
	return true;
}

static const struct {
	const char *name;
	BuiltinPalette number;
} palette_symbols[] = {
	{ "systemMac", BUILTIN_PALETTE_SYSTEM_MAC },
	{ "systemWin", BUILTIN_PALETTE_SYSTEM_WINDOWS },
	{ "systemWinDir4", BUILTIN_PALETTE_SYSTEM_WINDOWS_4 },
	{ "rainbow", BUILTIN_PALETTE_RAINBOW },
	{ "grayscale", BUILTIN_PALETTE_GRAYSCALE },
	{ "pastels", BUILTIN_PALETTE_PASTELS },
	{ "vivid", BUILTIN_PALETTE_VIVID },
	{ "ntsc", BUILTIN_PALETTE_NTSC },
	{ "metallic", BUILTIN_PALETTE_METALLIC },
	{ "web216", BUILTIN_PALETTE_WEB_216 },
	{ "vga", BUILTIN_PALETTE_VGA },
};

bool value_to_palette_ref(Vm *vm, Value value, MemberRef *palette) {
	for (size_t i = 0; value_is_symbol(value) && i < COUNT_OF(palette_symbols); i++) {
		if (value_is_word(vm, value, palette_symbols[i].name)) {
			*palette = (MemberRef){ 0, palette_symbols[i].number };
			return true;
		}
	}
	if (value_is_void(value) || (value_is_symbol(value) && value_is_word(vm, value, "default"))) {
		*palette = (MemberRef){ 0 };
		return true;
	}
	return value_to_palette(vm, value, palette);
}

Value palette_ref_value(Vm *vm, MemberRef palette) {
	if (palette.number > 0)
		return member_ref_value(palette);
	for (size_t i = 0; i < COUNT_OF(palette_symbols); i++) {
		if (palette_symbols[i].number == palette.number)
			return value_symbol(atom_of(vm, palette_symbols[i].name));
	}
	return value_symbol(atom_of(vm, "default"));
}

Value option_named(Vm *vm, Value options, const char *name) {
	if (!value_is_prop_list(options))
		return VOID_VALUE;
	const PropEntry *entry =
	    prop_list_find(vm, value_as_prop_list(options), value_symbol(atom_of(vm, name)));
	return entry ? entry->value : VOID_VALUE;
}
