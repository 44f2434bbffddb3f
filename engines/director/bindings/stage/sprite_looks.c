/* Sprites' colours, and how they are flipped, turned and distorted. */
#include "engines/director/bindings/colors.h"

enum { HUNDREDTHS = 100 };

/* As in sprites.c, a channel that does not exist reads as an empty one and ignores changes. */
static Channel *subject(Vm *vm, const Call *call, Channel *none) {
	Channel *channel = window_channel(player_current_window(vm), value_as_integer(call->args[0]));
	if (!channel)
		*none = (Channel){ 0 };
	return channel ? channel : none;
}

enum { COLOR_FORE, COLOR_BACK };

static PaintColor color_of(Vm *vm, const Call *call) {
	Channel none;
	Paint paint = sprite_paint(&subject(vm, call, &none)->sprite);
	return call->variant == COLOR_FORE ? paint.fore : paint.back;
}

static Step get_color(Vm *vm, Call *call) {
	return call_return(call, paint_value(vm, color_of(vm, call)));
}

static Step get_color_number(Vm *vm, Call *call) {
	return return_integer(call, color_number(call->host, color_of(vm, call)));
}

static Step set_color(Vm *vm, Call *call) {
	Channel none;
	SpriteRecord *sprite = &subject(vm, call, &none)->sprite;
	PaintColor color;
	if (!value_to_paint(vm, new_value(call), &color))
		return STEP_ERROR;
	if (call->variant == COLOR_FORE) {
		sprite->fore_is_rgb = color.is_rgb;
		sprite->fore_rgb = color.rgb;
		sprite->fore_color = color.index;
	} else {
		sprite->back_is_rgb = color.is_rgb;
		sprite->back_rgb = color.rgb;
		sprite->back_color = color.index;
	}
	return STEP_DONE;
}

typedef enum { LOOK_BLEND_LEVEL, LOOK_FLIP_H, LOOK_FLIP_V, LOOK_ROTATION, LOOK_SKEW } Look;

static Step get_look(Vm *vm, Call *call) {
	Channel none;
	const SpriteRecord *sprite = &subject(vm, call, &none)->sprite;
	switch ((Look)call->variant) {
	case LOOK_BLEND_LEVEL:
		return return_integer(call, UINT8_MAX - sprite_paint(sprite).transparency);
	case LOOK_FLIP_H:
		return return_integer(call, sprite->flip_h);
	case LOOK_FLIP_V:
		return return_integer(call, sprite->flip_v);
	case LOOK_ROTATION:
		return call_return(call, value_float((double)sprite->rotation / HUNDREDTHS));
	default:
		return call_return(call, value_float((double)sprite->skew / HUNDREDTHS));
	}
}

static int32_t nearest_integer(double real) {
	return (int32_t)round(fmin(fmax(real, INT32_MIN), INT32_MAX));
}

static Step set_look(Vm *vm, Call *call) {
	Channel none, *channel = subject(vm, call, &none);
	SpriteRecord *sprite = &channel->sprite;
	double value;
	if (!lingo_to_float(vm, new_value(call), &value))
		return STEP_ERROR;
	switch ((Look)call->variant) {
	case LOOK_BLEND_LEVEL:
		sprite->transparency =
		    (uint8_t)(UINT8_MAX - int_clamp(nearest_integer(value), 0, UINT8_MAX));
		sprite->blends = sprite->transparency != 0;
		return STEP_DONE;
	case LOOK_FLIP_H:
		sprite->flip_h = value != 0;
		break;
	case LOOK_FLIP_V:
		sprite->flip_v = value != 0;
		break;
	case LOOK_ROTATION:
		sprite->rotation = nearest_integer(value * HUNDREDTHS);
		break;
	default:
		sprite->skew = nearest_integer(value * HUNDREDTHS);
	}
	channel->has_quad = false;
	return STEP_DONE;
}

static Step get_quad(Vm *vm, Call *call) {
	Channel none;
	Quad quad = channel_placement(subject(vm, call, &none), current_movie(vm)).quad;
	List *points = list_new(vm, VALUE_LIST, QUAD_CORNERS);
	for (size_t i = 0; i < QUAD_CORNERS; i++) {
		const Value place[] = { value_float(quad.corners[i].x), value_float(quad.corners[i].y) };
		list_append(vm, points, list_of(vm, VALUE_POINT, place, COUNT_OF(place)));
	}
	return call_return(call, value_of(points));
}

static Step set_quad(Vm *vm, Call *call) {
	Channel none;
	Quad quad;
	if (!value_to_quad(vm, new_value(call), &quad))
		return STEP_ERROR;
	channel_set_quad(subject(vm, call, &none), current_movie(vm), &quad);
	return STEP_DONE;
}

enum { MAP_TO_MEMBER, MAP_TO_STAGE };

/* VOID for a point that is not in the sprite. */
static Step map_point(Vm *vm, Call *call) {
	Channel none;
	const Channel *channel = subject(vm, call, &none);
	Point point;
	if (!lingo_to_point(vm, call->args[1], &point))
		return STEP_ERROR;
	Placement placement = channel_placement(channel, current_movie(vm));
	Member *member = sprite_member(&channel->sprite, current_movie(vm));
	Rect extent = member && !member_has_text(member) ? member_extent(member) : placement.box;
	QuadMap map = quad_map(&placement.quad);
	Vector middle = { point.x + 0.5, point.y + 0.5 }, found;
	if (call->variant == MAP_TO_MEMBER) {
		if (!quad_map_back(&map, middle, &found))
			return STEP_DONE;
		found = (Vector){ found.x * rect_width(extent), found.y * rect_height(extent) };
	} else {
		if (!rect_contains(rect_offset(extent, -extent.left, -extent.top), point))
			return STEP_DONE;
		found = quad_map_forward(
		    &map, (Vector){ middle.x / rect_width(extent), middle.y / rect_height(extent) });
	}
	return call_return(
	    call, list_of_point(vm, (Point){ (int32_t)floor(found.x), (int32_t)floor(found.y) }));
}

static const Builtin methods[] = {
	{ "mapMemberToStage", 700, V_OPEN, 2, 2, map_point, MAP_TO_STAGE },
	{ "mapStageToMember", 700, V_OPEN, 2, 2, map_point, MAP_TO_MEMBER },
};

static const Property properties[] = {
	{ "backColor", V_ANY, V_OPEN, get_color_number, set_color, COLOR_BACK },
	{ "bgColor", 700, V_OPEN, get_color, set_color, COLOR_BACK },
	{ "blendLevel", 700, V_OPEN, get_look, set_look, LOOK_BLEND_LEVEL },
	{ "color", 700, V_OPEN, get_color, set_color, COLOR_FORE },
	{ "flipH", 700, V_OPEN, get_look, set_look, LOOK_FLIP_H },
	{ "flipV", 700, V_OPEN, get_look, set_look, LOOK_FLIP_V },
	{ "foreColor", V_ANY, V_OPEN, get_color_number, set_color, COLOR_FORE },
	{ "quad", 700, V_OPEN, get_quad, set_quad, 0 },
	{ "rotation", 700, V_OPEN, get_look, set_look, LOOK_ROTATION },
	{ "skew", 700, V_OPEN, get_look, set_look, LOOK_SKEW },
};

void bind_sprite_looks(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_SPRITE, methods);
	ADD_PROPERTIES(vm, VALUE_SPRITE, properties);
}
