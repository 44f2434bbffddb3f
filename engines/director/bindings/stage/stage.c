/* The stage's colour, place, depth, palette and pointer, and `zoomBox`. */
#include "engines/director/bindings/images/image.h"
#include "engines/director/gfx/cursors.h"
#include "engines/director/player/resource_cursors.h"
#include "engines/director/player/zoom_box.h"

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

static Step zooming_step(Vm *vm, Call *call) {
	return call->phase++ == 0 ? scheduler_block(call->host, player_current_window(vm)->zoom_box.end)
	                          : STEP_DONE;
}

static const Native zooming = { "zoomBox", 0, 2, BOUNDARY_NONE, zooming_step };

/* A sprite that this frame lacks is looked for in the next. */
static Rect zoom_bounds(Window *window, int32_t number) {
	const Channel *channel = window_channel(window, number);
	if (!channel)
		return (Rect){ 0 };
	if (channel->sprite.type != SPRITE_TYPE_NONE)
		return channel_bounds(channel, window->movie);
	const SpriteRecord *next =
	    score_record_sprite(&window->movie->score, window->playhead.frame + 1, number);
	return sprite_placement(next, window->movie, false).box;
}

/* `zoomBox startSprite, endSprite [, ticksAStep]` */
static Step zoom_box(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t first, last, ticks;
	if (!integer_argument(vm, call, 0, 0, &first) || !integer_argument(vm, call, 1, 0, &last) ||
	    !integer_argument(vm, call, 2, 1, &ticks))
		return STEP_ERROR;
	Rect from = zoom_bounds(window, first), to = zoom_bounds(window, last);
	if (rect_is_empty(from) || rect_is_empty(to))
		return STEP_DONE;
	uint64_t length = time_from_ticks(int_clamp(ticks, 1, TICKS_PER_SECOND) * ZOOM_BOX_STEPS);
	window->zoom_box = (ZoomBox){ from, to, vm->now_ns, vm->now_ns + length };
	return vm_start(vm, &zooming, NULL, 0);
}

static Step get_palette_mapping(Vm *vm, Call *call) {
	return return_integer(call, current_movie(vm)->info.remap_palettes);
}

static Step set_palette_mapping(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	bool remaps = lingo_truth(new_value(call));
	if (!window->movie->borrows_casts && remaps != window->movie->info.remap_palettes) {
		window->movie->info.remap_palettes = remaps;
		window->background_drawn = false;
	}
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
	depth = depth == 24 ? 32 : depth;
	/* As with a monitor that lacks a depth, any other leaves it as it is. */
	if (!screen_has_depth(depth))
		return STEP_DONE;
	Player *player = call->host;
	if (depth != player->screen.depth)
		image_charge_copy(vm, &player_stage(player)->surface);
	screen_set_depth(player, (uint8_t)depth);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "cursor", V_ANY, V_OPEN, 1, 1, cursor, 0 },
	{ "puppetPalette", V_ANY, V_OPEN, 1, 3, puppet_palette, 0 },
	{ "zoomBox", V_ANY, V_OPEN, 2, 3, zoom_box, 0 },
};

static const Property properties[] = {
	{ "colorDepth", V_ANY, V_OPEN, get_color_depth, set_color_depth, 0 },
	{ "paletteMapping", 500, V_OPEN, get_palette_mapping, set_palette_mapping, 0 },
	{ "stageColor", V_ANY, V_OPEN, get_stage_color, set_stage_color, 0 },
	{ "stageLeft", V_ANY, V_OPEN, get_edge, NULL, EDGE_LEFT },
	{ "stageTop", V_ANY, V_OPEN, get_edge, NULL, EDGE_TOP },
	{ "stageRight", V_ANY, V_OPEN, get_edge, NULL, EDGE_RIGHT },
	{ "stageBottom", V_ANY, V_OPEN, get_edge, NULL, EDGE_BOTTOM },
};

void bind_stage(Vm *vm) {
	vm_add_native(vm, &zooming);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
