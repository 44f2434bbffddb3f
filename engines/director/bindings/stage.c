/* The stage's colour, place, depth, palette and pointer. */
#include "engines/director/bindings/binding.h"
#include "engines/director/gfx/cursors.h"
#include "engines/director/player/resource_cursors.h"

static Step cursor(Vm *vm, Call *call) {
	Player *player = call->host;
	CursorChoice *choice = &player->screen.cursor;
	Cursor found;
	if (!value_to_cursor(vm, call->args[0], choice))
		return STEP_ERROR;
	if (!cursor_from_number(choice->number, &found) &&
	    !resource_cursor_find(player_current_window(vm), choice->number, &found))
		player_unsupported(player, "cursor", "from a resource");
	return STEP_DONE;
}

/* `puppetPalette palette [, speed]`, where 0 hands the palette back to the score. */
static Step puppet_palette(Vm *vm, Call *call) {
	enum { IMMEDIATE_SPEED = 2 * PALETTE_SPEED_AT_ONCE };
	Screen *screen = &((Player *)call->host)->screen;
	PaletteRecord cell = { 0 };
	Palette colors;
	int32_t speed;
	if (!value_to_palette(vm, call->args[0], &cell.member) ||
	    !integer_argument(vm, call, 1, IMMEDIATE_SPEED, &speed))
		return STEP_ERROR;
	if (cell.member.number != 0 &&
	    !cast_set_palette(&current_movie(vm)->casts, cell.member, 8, &colors))
		return vm_error(vm, "Palette not found");
	cell.speed = (uint8_t)((int_clamp(speed, 1, IMMEDIATE_SPEED) + 1) / 2);
	screen->puppet_palette = cell.member.number != 0;
	bool fades = cell.speed < PALETTE_SPEED_AT_ONCE;
	screen->puppet_fade = fades ? cell : (PaletteRecord){ 0 };
	if (!fades)
		screen_play_palette(screen, current_movie(vm), &cell, vm->now_ns);
	return STEP_DONE;
}

static Step get_stage_color(Vm *vm, Call *call) {
	PaintColor color = player_current_window(vm)->stage_color;
	return return_integer(call, color_number(call->host, color));
}

static Step set_stage_color(Vm *vm, Call *call) {
	int32_t color;
	if (!lingo_to_integer(vm, new_value(call), &color))
		return STEP_ERROR;
	player_current_window(vm)->stage_color = paint_index((uint8_t)color);
	return STEP_DONE;
}

enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM };

static Step get_edge(Vm *vm, Call *call) {
	(void)vm;
	Rect rect = player_stage(call->host)->rect;
	const int32_t edges[] = { rect.left, rect.top, rect.right, rect.bottom };
	return return_integer(call, edges[call->variant]);
}

static Step get_color_depth(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, ((const Player *)call->host)->screen.depth);
}

static Step set_color_depth(Vm *vm, Call *call) {
	int32_t depth;
	if (!lingo_to_integer(vm, new_value(call), &depth))
		return STEP_ERROR;
	if (depth == 8 || depth == 16 || depth == 32)
		screen_set_depth(call->host, (uint8_t)depth);
	else
		player_unsupported(call->host, "colorDepth", "below 8");
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "cursor", V_ANY, V_OPEN, 1, 1, cursor, 0 },
	{ "puppetPalette", V_ANY, V_OPEN, 1, 3, puppet_palette, 0 },
};

static const Property properties[] = {
	{ "colorDepth", V_ANY, V_OPEN, get_color_depth, set_color_depth, 0 },
	{ "stageColor", V_ANY, V_OPEN, get_stage_color, set_stage_color, 0 },
	{ "stageLeft", V_ANY, V_OPEN, get_edge, NULL, EDGE_LEFT },
	{ "stageTop", V_ANY, V_OPEN, get_edge, NULL, EDGE_TOP },
	{ "stageRight", V_ANY, V_OPEN, get_edge, NULL, EDGE_RIGHT },
	{ "stageBottom", V_ANY, V_OPEN, get_edge, NULL, EDGE_BOTTOM },
};

void bind_stage(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
