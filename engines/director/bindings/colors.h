/* Colours and palettes, between Lingo and gfx/. Those that give a bool call vm_fail before giving
 * false. */
#ifndef DIRECTOR_BINDINGS_COLORS_H
#define DIRECTOR_BINDINGS_COLORS_H

#include "engines/director/bindings/binding.h"

/* A colour object, or a number for a palette index. */
bool value_to_paint(Vm *vm, Value value, PaintColor *color);
/* The same as an opaque colour, with a number taken in the current palette. */
bool value_to_color(Vm *vm, Value value, Color *color);
Value paint_value(Vm *vm, PaintColor color);
/* Its index in the current palette. */
int32_t color_number(const Player *player, PaintColor color);

/* A palette member, or a built-in palette's number or name. */
bool value_to_palette(Vm *vm, Value value, MemberRef *palette);
/* `paletteRef`, for which a built-in palette's symbol comes before a member of that name. */
bool value_to_palette_ref(Vm *vm, Value value, MemberRef *palette);
Value palette_ref_value(Vm *vm, MemberRef palette);

#endif
