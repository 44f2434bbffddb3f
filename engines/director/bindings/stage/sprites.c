/* Sprites. A channel that does not exist reads as an empty one and ignores changes, since scripts
 * ask about `sprite (the clickOn)` without looking for 0. */
#include "engines/director/bindings/binding.h"
#include "engines/director/bindings/images/image.h"
#include "engines/director/bindings/stage/recording.h"

typedef enum {
	SPRITE_BLEND,
	SPRITE_BOTTOM,
	SPRITE_CONSTRAINT,
	SPRITE_EDITABLE,
	SPRITE_HEIGHT,
	SPRITE_IMMEDIATE,
	SPRITE_INK,
	SPRITE_KIND,
	SPRITE_LEFT,
	SPRITE_LINE_SIZE,
	SPRITE_LOC_H,
	SPRITE_LOC_V,
	SPRITE_MOVEABLE,
	SPRITE_PATTERN,
	SPRITE_PUPPET,
	SPRITE_RIGHT,
	SPRITE_SCORE_COLOR,
	SPRITE_SCRIPT_NUMBER,
	SPRITE_STRETCH,
	SPRITE_TOP,
	SPRITE_TRAILS,
	SPRITE_VISIBLE,
	SPRITE_WIDTH,
} SpriteNumber;

enum { FULL_BLEND = 100 };

static const Channel *channel_to_read(Window *window, int32_t number) {
	static const Channel empty;
	const Channel *channel = window_channel(window, number);
	return channel ? channel : &empty;
}

static int32_t read_geometry(const Channel *channel, const Movie *movie, SpriteNumber which) {
	Rect bounds = channel_bounds(channel, movie);
	switch (which) {
	case SPRITE_LEFT:
		return bounds.left;
	case SPRITE_TOP:
		return bounds.top;
	case SPRITE_RIGHT:
		return bounds.right;
	case SPRITE_BOTTOM:
		return bounds.bottom;
	case SPRITE_WIDTH:
		return rect_width(channel_box(channel, movie));
	default:
		return rect_height(channel_box(channel, movie));
	}
}

static int32_t read_number(const Channel *channel, const Movie *movie, SpriteNumber which) {
	const SpriteRecord *sprite = &channel->sprite;
	switch (which) {
	case SPRITE_BLEND:
		return FULL_BLEND -
		       (sprite_paint(sprite).transparency * FULL_BLEND + UINT8_MAX / 2) / UINT8_MAX;
	case SPRITE_CONSTRAINT:
		return channel->constraint;
	case SPRITE_EDITABLE:
		return sprite->editable;
	case SPRITE_IMMEDIATE:
		return channel->immediate;
	case SPRITE_INK:
		return sprite->ink;
	case SPRITE_KIND:
		return (int32_t)sprite->type;
	case SPRITE_LINE_SIZE:
		return sprite->line_size;
	case SPRITE_LOC_H:
		return sprite->position.x;
	case SPRITE_LOC_V:
		return sprite->position.y;
	case SPRITE_MOVEABLE:
		return sprite->moveable;
	case SPRITE_PATTERN:
		return sprite->pattern;
	case SPRITE_PUPPET:
		return channel->puppet;
	case SPRITE_SCORE_COLOR:
		return sprite->score_color;
	case SPRITE_SCRIPT_NUMBER:
		return sprite->script.number;
	case SPRITE_STRETCH:
		return sprite->stretch;
	case SPRITE_TRAILS:
		return sprite->trails;
	case SPRITE_VISIBLE:
		return !channel->hidden;
	default:
		return read_geometry(channel, movie, which);
	}
}

static Step get_number(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	const Channel *channel = channel_to_read(window, value_as_integer(call->args[0]));
	return return_integer(call, read_number(channel, window->movie, (SpriteNumber)call->variant));
}

/* A puppet that is let go returns to the score at once. */
static void set_puppet(Window *window, int32_t number, bool puppet) {
	Channel *channel = &window->channels[number];
	bool let_go = channel->puppet && !puppet;
	channel->puppet = puppet;
	if (!let_go)
		return;
	const SpriteRecord *scored =
	    score_record_sprite(&window->movie->score, window->playhead.frame, number);
	channel->dragged = false;
	channel_follow_score(channel, window->movie, scored, scored, true);
}

static void note_resized(const Window *window, Channel *channel) {
	channel->sprite.stretch = channel->sprite.stretch || window->player->profile.resizing_stretches;
}

static void write_geometry(Window *window, Channel *channel, SpriteNumber which, int32_t value) {
	Point position = channel->sprite.position;
	if (which == SPRITE_LOC_H || which == SPRITE_LOC_V) {
		window_move_sprite(window, channel,
		                   which == SPRITE_LOC_H ? (Point){ value, position.y }
		                                         : (Point){ position.x, value });
		return;
	}
	Rect bounds = channel_bounds(channel, window->movie);
	int32_t *const edges[] = { [SPRITE_LEFT] = &bounds.left,
		                       [SPRITE_TOP] = &bounds.top,
		                       [SPRITE_RIGHT] = &bounds.right,
		                       [SPRITE_BOTTOM] = &bounds.bottom };
	note_resized(window, channel);
	if (which != SPRITE_WIDTH && which != SPRITE_HEIGHT) {
		*edges[which] = sprite_coordinate(value);
		channel_set_bounds(channel, window->movie, bounds);
		return;
	}
	bounds = channel_box(channel, window->movie);
	if (channel->resized || rect_is_empty(bounds))
		bounds = rect_at(0, 0, channel->sprite.width, channel->sprite.height);
	channel_set_size(channel, which == SPRITE_WIDTH ? value : rect_width(bounds),
	                 which == SPRITE_HEIGHT ? value : rect_height(bounds));
}

static void set_stretch(Channel *channel, const Movie *movie, bool stretch) {
	if (stretch && !channel->sprite.stretch && sprite_member(&channel->sprite, movie)) {
		Rect bounds = channel_box(channel, movie);
		channel_set_size(channel, rect_width(bounds), rect_height(bounds));
	}
	channel->sprite.stretch = stretch;
	channel->resized = false;
}

static void write_number(Window *window, int32_t number, SpriteNumber which, int32_t value) {
	Channel *channel = window_channel(window, number);
	if (!channel)
		return;
	SpriteRecord *sprite = &channel->sprite;
	switch (which) {
	case SPRITE_BLEND:
		value = FULL_BLEND - int_clamp(value, 0, FULL_BLEND);
		sprite->transparency = (uint8_t)((value * UINT8_MAX + FULL_BLEND / 2) / FULL_BLEND);
		sprite->blends = value != 0;
		break;
	case SPRITE_CONSTRAINT:
		channel->constraint = window_channel(window, value) ? value : 0;
		break;
	case SPRITE_EDITABLE:
		sprite->editable = value != 0;
		break;
	case SPRITE_IMMEDIATE:
		channel->immediate = value != 0;
		break;
	case SPRITE_INK:
		/* Scores leave any amount in a sprite that does not blend. */
		sprite->transparency = sprite_paint(sprite).transparency;
		sprite->ink = (uint8_t)value;
		break;
	case SPRITE_KIND:
		sprite->type = value >= 0 && value < SPRITE_TYPE_COUNT ? (SpriteType)value : sprite->type;
		break;
	case SPRITE_LINE_SIZE:
		sprite->line_size = (uint8_t)int_clamp(value, 0, UINT8_MAX);
		break;
	case SPRITE_MOVEABLE:
		sprite->moveable = value != 0;
		break;
	case SPRITE_PATTERN:
		sprite->pattern = (uint16_t)value;
		break;
	case SPRITE_PUPPET:
		set_puppet(window, number, value != 0);
		break;
	case SPRITE_SCORE_COLOR:
		sprite->score_color = (uint8_t)value;
		break;
	case SPRITE_STRETCH:
		set_stretch(channel, window->movie, value != 0);
		break;
	case SPRITE_TRAILS:
		sprite->trails = value != 0;
		break;
	case SPRITE_VISIBLE:
		channel->hidden = value == 0;
		break;
	default:
		write_geometry(window, channel, which, value);
		break;
	}
}

/* Also for commands such as `puppetSprite 3, TRUE`, which have the same two arguments. */
static Step set_number(Vm *vm, Call *call) {
	int32_t number, value;
	if (!integer_argument(vm, call, 0, 0, &number) || !integer_argument(vm, call, 1, true, &value))
		return STEP_ERROR;
	write_number(player_current_window(vm), number, (SpriteNumber)call->variant, value);
	return STEP_DONE;
}

typedef enum {
	SPRITE_CURSOR,
	SPRITE_LOC,
	SPRITE_CAST,
	SPRITE_MEMBER,
	SPRITE_MEMBER_IN_CAST,
	SPRITE_MEMBER_NUMBER,
	SPRITE_RECT
} SpriteValue;

static Value cursor_value(Vm *vm, CursorChoice cursor) {
	const Value members[] = { value_integer(member_ref_number(cursor.picture)),
		                      value_integer(member_ref_number(cursor.mask)) };
	return cursor.picture.number ? list_of(vm, VALUE_LIST, members, cursor.mask.number ? 2 : 1)
	                             : value_integer(cursor.number);
}

static Step get_value(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	const Channel *channel = channel_to_read(window, value_as_integer(call->args[0]));
	MemberRef member = channel->sprite.member.number ? channel->sprite.member : (MemberRef){ 0 };
	switch ((SpriteValue)call->variant) {
	case SPRITE_CURSOR:
		return call_return(call, cursor_value(vm, channel->cursor));
	case SPRITE_LOC:
		return call_return(call, list_of_point(vm, channel->sprite.position));
	case SPRITE_CAST:
		return return_integer(call, member.cast);
	case SPRITE_MEMBER:
		return call_return(call, member_ref_value(member));
	case SPRITE_MEMBER_IN_CAST:
		return return_integer(call, member.number);
	case SPRITE_MEMBER_NUMBER:
		return return_integer(call, member_ref_number(member));
	default:
		return call_return(call, list_of_rect(vm, channel_bounds(channel, window->movie)));
	}
}

static bool set_member(Vm *vm, Channel *channel, SpriteValue which, Value value) {
	MemberRef member = { int_max(channel->sprite.member.cast, CAST_DEFAULT),
		                 channel->sprite.member.number };
	bool read = which == SPRITE_CAST ? lingo_to_integer(vm, value, &member.cast)
	            : which == SPRITE_MEMBER_IN_CAST && value_is_number(value)
	                ? value_to_member_ref_in(vm, value, value_integer(member.cast), &member)
	                : value_to_member_ref(vm, value, &member);
	member.number = int_max(member.number, 0);
	if (read)
		channel_set_member(channel, current_movie(vm), member);
	return read;
}

static Step set_value(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Channel *channel = window_channel(window, value_as_integer(call->args[0]));
	Value value = new_value(call);
	Point point;
	Rect rect;
	if (!channel)
		return STEP_DONE;
	switch ((SpriteValue)call->variant) {
	case SPRITE_CURSOR:
		return step_of(value_to_cursor(vm, value, &channel->cursor));
	case SPRITE_LOC:
		if (!lingo_to_point(vm, value, &point))
			return STEP_ERROR;
		window_move_sprite(window, channel, point);
		return STEP_DONE;
	case SPRITE_RECT:
		if (!lingo_to_rect(vm, value, &rect))
			return STEP_ERROR;
		channel_set_bounds(channel, window->movie, rect);
		note_resized(window, channel);
		return STEP_DONE;
	default:
		return step_of(set_member(vm, channel, (SpriteValue)call->variant, value));
	}
}

static Step sprite_box(Vm *vm, Call *call) {
	int32_t numbers[5];
	for (uint32_t i = 0; i < COUNT_OF(numbers); i++) {
		if (!lingo_to_integer(vm, call->args[i], &numbers[i]))
			return STEP_ERROR;
		numbers[i] = sprite_coordinate(numbers[i]);
	}
	Window *window = player_current_window(vm);
	Channel *channel = window_channel(window, numbers[0]);
	Rect box = { int_min(numbers[1], numbers[3]), int_min(numbers[2], numbers[4]),
		         int_max(numbers[1], numbers[3]), int_max(numbers[2], numbers[4]) };
	if (channel) {
		channel_set_bounds(channel, window->movie, box);
		channel->sprite.stretch = true;
	}
	return STEP_DONE;
}

/* `channel(n).makeScriptedSprite(member, point)`. Without the point it stands in the middle. */
static Step make_scripted(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Channel *channel = window_channel(window, value_as_integer(call->args[0]));
	if (!channel)
		return STEP_DONE;
	channel->puppet = true;
	if (call->argc == 1)
		return STEP_DONE;
	Rect stage = surface_bounds(&window->surface);
	Point place = { rect_width(stage) / 2, rect_height(stage) / 2 };
	if ((call->argc > 2 && !lingo_to_point(vm, call->args[2], &place)) ||
	    !set_member(vm, channel, SPRITE_MEMBER, call->args[1]))
		return STEP_ERROR;
	window_move_sprite(window, channel, place);
	return STEP_DONE;
}

static Step remove_scripted(Vm *vm, Call *call) {
	write_number(player_current_window(vm), value_as_integer(call->args[0]), SPRITE_PUPPET, false);
	return STEP_DONE;
}

enum { AXIS_H, AXIS_V };

static Step constrain(Vm *vm, Call *call) {
	int32_t number, value;
	if (!lingo_to_integer(vm, call->args[0], &number) ||
	    !lingo_to_integer(vm, call->args[1], &value))
		return STEP_ERROR;
	Window *window = player_current_window(vm);
	Rect area = window_roll_area(window, channel_to_read(window, number));
	return return_integer(call, call->variant == AXIS_H ? int_clamp(value, area.left, area.right)
	                                                    : int_clamp(value, area.top, area.bottom));
}

static Step roll_over(Vm *vm, Call *call) {
	if (call->argc == 0) {
		const Window *window = player_current_window(vm);
		return return_integer(
		    call,
		    mouse_sprite_at(window, mouse_position_in(window, input_poll(call->host)->mouse)));
	}
	int32_t number;
	if (!lingo_to_integer(vm, call->args[0], &number))
		return STEP_ERROR;
	Window *window = player_current_window(vm);
	Point mouse = mouse_position_in(window, input_poll(call->host)->mouse);
	return return_integer(
	    call, rect_contains(window_roll_area(window, channel_to_read(window, number)), mouse));
}

/* Outlines count only when both sprites have matte ink. */
bool sprites_compare(Vm *vm, Value a, Value b, bool within, bool *answer) {
	int32_t first, second;
	if (!lingo_to_integer(vm, a, &first) || !lingo_to_integer(vm, b, &second))
		return false;
	Window *window = player_current_window(vm);
	Silhouette one = channel_silhouette(channel_to_read(window, first), window->movie);
	Silhouette other = channel_silhouette(channel_to_read(window, second), window->movie);
	if (!one.matte || !other.matte) {
		one = (Silhouette){ .area = one.area };
		other = (Silhouette){ .area = other.area };
	}
	*answer = within ? silhouette_within(one, other) : silhouette_intersects(one, other);
	/* The other answers can be had from the first pixel that is looked at. */
	if (one.matte && *answer == within)
		image_charge_pass(vm, rect_intersect(one.area, other.area), PASS_SCAN);
	return true;
}

static Step compare(Vm *vm, Call *call) {
	bool answer;
	return sprites_compare(vm, call->args[0], call->args[1], call->variant, &answer)
	           ? return_integer(call, answer)
	           : STEP_ERROR;
}

/* The script of a sprite in Director 2 and 3 has these as commands. */
static Step give_trait(Vm *vm, Call *call) {
	Channel *channel = window_channel(player_current_window(vm), event_current_channel(vm));
	if (channel && call->variant == SPRITE_MOVEABLE)
		channel->sprite.moveable = true;
	else if (channel)
		channel->sprite.editable = true;
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "intersects", 700, V_OPEN, 2, 2, compare, false },
	{ "makeScriptedSprite", 1000, V_OPEN, 1, 3, make_scripted, 0 },
	{ "removeScriptedSprite", 1000, V_OPEN, 1, 1, remove_scripted, 0 },
	{ "within", 700, V_OPEN, 2, 2, compare, true },
};

static const Builtin builtins[] = {
	{ "puppetSprite", V_ANY, V_OPEN, 1, 2, set_number, SPRITE_PUPPET },
	{ "immediateSprite", V_ANY, V_OPEN, 1, 2, set_number, SPRITE_IMMEDIATE },
	{ "moveableSprite", V_ANY, V_OPEN, 0, 0, give_trait, SPRITE_MOVEABLE },
	{ "editableText", V_ANY, V_OPEN, 0, 0, give_trait, SPRITE_EDITABLE },
	{ "spriteBox", V_ANY, V_OPEN, 5, 5, sprite_box, 0 },
	{ "constrainH", V_ANY, V_OPEN, 2, 2, constrain, AXIS_H },
	{ "constrainV", V_ANY, V_OPEN, 2, 2, constrain, AXIS_V },
	{ "rollOver", V_ANY, V_OPEN, 0, 1, roll_over, 0 },
};

static const Property properties[] = {
	{ "blend", V_ANY, V_OPEN, get_number, set_number, SPRITE_BLEND },
	{ "bottom", V_ANY, 700, get_number, NULL, SPRITE_BOTTOM },
	{ "bottom", 700, V_OPEN, get_number, set_number, SPRITE_BOTTOM },
	{ "castNum", V_ANY, V_OPEN, get_value, set_value, SPRITE_MEMBER_NUMBER },
	{ "castLibNum", 500, V_OPEN, get_value, set_value, SPRITE_CAST },
	{ "member", 500, V_OPEN, get_value, set_value, SPRITE_MEMBER },
	{ "memberNum", 500, V_OPEN, get_value, set_value, SPRITE_MEMBER_IN_CAST },
	{ "editable", 500, V_OPEN, get_number, set_number, SPRITE_EDITABLE },
	{ "constraint", V_ANY, V_OPEN, get_number, set_number, SPRITE_CONSTRAINT },
	{ "cursor", V_ANY, V_OPEN, get_value, set_value, SPRITE_CURSOR },
	{ "editableText", V_ANY, V_OPEN, get_number, set_number, SPRITE_EDITABLE },
	{ "height", V_ANY, V_OPEN, get_number, set_number, SPRITE_HEIGHT },
	{ "immediate", V_ANY, V_OPEN, get_number, set_number, SPRITE_IMMEDIATE },
	{ "ink", V_ANY, V_OPEN, get_number, set_number, SPRITE_INK },
	{ "left", V_ANY, 700, get_number, NULL, SPRITE_LEFT },
	{ "left", 700, V_OPEN, get_number, set_number, SPRITE_LEFT },
	{ "lineSize", V_ANY, V_OPEN, get_number, set_number, SPRITE_LINE_SIZE },
	{ "loc", V_ANY, V_OPEN, get_value, set_value, SPRITE_LOC },
	{ "locH", V_ANY, V_OPEN, get_number, set_number, SPRITE_LOC_H },
	{ "locV", V_ANY, V_OPEN, get_number, set_number, SPRITE_LOC_V },
	{ "moveableSprite", V_ANY, V_OPEN, get_number, set_number, SPRITE_MOVEABLE },
	{ "pattern", V_ANY, V_OPEN, get_number, set_number, SPRITE_PATTERN },
	{ "puppet", V_ANY, V_OPEN, get_number, set_number, SPRITE_PUPPET },
	{ "rect", V_ANY, V_OPEN, get_value, set_value, SPRITE_RECT },
	{ "right", V_ANY, 700, get_number, NULL, SPRITE_RIGHT },
	{ "right", 700, V_OPEN, get_number, set_number, SPRITE_RIGHT },
	{ "scoreColor", V_ANY, V_OPEN, get_number, set_number, SPRITE_SCORE_COLOR },
	{ "scriptNum", V_ANY, V_OPEN, get_number, recording_set_sprite_script, SPRITE_SCRIPT_NUMBER },
	{ "scripted", 1000, V_OPEN, get_number, NULL, SPRITE_PUPPET },
	{ "sprite", 1000, V_OPEN, get_itself, NULL, 0 },
	{ "stretch", V_ANY, V_OPEN, get_number, set_number, SPRITE_STRETCH },
	{ "top", V_ANY, 700, get_number, NULL, SPRITE_TOP },
	{ "top", 700, V_OPEN, get_number, set_number, SPRITE_TOP },
	{ "trails", V_ANY, V_OPEN, get_number, set_number, SPRITE_TRAILS },
	{ "tweened", 600, V_OPEN, call_does_nothing, call_does_nothing, 0 },
	{ "type", V_ANY, V_OPEN, get_number, set_number, SPRITE_KIND },
	{ "visibility", V_ANY, V_OPEN, get_number, set_number, SPRITE_VISIBLE },
	{ "visible", V_ANY, V_OPEN, get_number, set_number, SPRITE_VISIBLE },
	{ "width", V_ANY, V_OPEN, get_number, set_number, SPRITE_WIDTH },
};

void bind_sprites(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_BUILTINS(vm, VALUE_SPRITE, methods);
	ADD_PROPERTIES(vm, VALUE_SPRITE, properties);
}
