#include "engines/director/bindings/colors.h"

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

bool value_to_color(Vm *vm, Value value, Color *color) {
	PaintColor paint;
	if (!value_to_paint(vm, value, &paint))
		return false;
	const Palette *palette = color_lookup_palette(((const Player *)vm->host)->screen.colors);
	*color = COLOR_BLACK | (paint.is_rgb ? paint.rgb : palette->colors[paint.index]);
	return true;
}

Value paint_value(Vm *vm, PaintColor color) {
	return color.is_rgb ? lingo_rgb(vm, color.rgb) : lingo_palette_index(vm, color.index);
}

int32_t color_number(const Player *player, PaintColor color) {
	return color.is_rgb ? color_lookup_nearest(player->screen.colors, color.rgb) : color.index;
}

static const struct {
	const char *name;
	BuiltinPalette number;
} palette_names[] = {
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
	/* As Director 4's menus had them. */
	{ "System - Mac", BUILTIN_PALETTE_SYSTEM_MAC },
	{ "System - Win", BUILTIN_PALETTE_SYSTEM_WINDOWS_4 },
};

/* 0 for none. */
static int32_t builtin_palette_named(Vm *vm, Value name) {
	for (size_t i = 0; i < COUNT_OF(palette_names); i++) {
		if (value_is_word(vm, name, palette_names[i].name))
			return palette_names[i].number;
	}
	return 0;
}

bool value_to_palette(Vm *vm, Value value, MemberRef *palette) {
	if (!value_to_member_ref(vm, value, palette))
		return false;
	if (!value_is_string(value) && !value_is_symbol(value)) {
		palette->cast = palette->number < 0 ? 0 : palette->cast;
		return true;
	}
	if (palette->number > 0)
		return true;
	*palette = (MemberRef){ 0, builtin_palette_named(vm, value) };
	if (value_is_word(vm, value, "System"))
		palette->number = vm->profile.platform == PLATFORM_MAC ? BUILTIN_PALETTE_SYSTEM_MAC
		                                                       : BUILTIN_PALETTE_SYSTEM_WINDOWS_4;
	return palette->number != 0 || vm_fail(vm, "Palette not found");
}

bool value_to_palette_ref(Vm *vm, Value value, MemberRef *palette) {
	int32_t builtin = value_is_symbol(value) ? builtin_palette_named(vm, value) : 0;
	bool is_default =
	    value_is_void(value) || (value_is_symbol(value) && value_is_word(vm, value, "default"));
	if (!builtin && !is_default)
		return value_to_palette(vm, value, palette);
	*palette = (MemberRef){ 0, builtin };
	return true;
}

Value palette_ref_value(Vm *vm, MemberRef palette) {
	if (palette.number > 0)
		return member_ref_value(palette);
	for (size_t i = 0; i < COUNT_OF(palette_names); i++) {
		if (palette_names[i].number == palette.number)
			return symbol_of(vm, palette_names[i].name);
	}
	return symbol_of(vm, "default");
}
