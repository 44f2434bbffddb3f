#include "engines/director/player/event_routes.h"

enum {
	TO_PRIMARY = 1 << TIER_PRIMARY,
	TO_TIMERS = 1 << TIER_TIMERS,
	TO_SPRITE = 1 << TIER_SPRITE | 1 << TIER_MEMBER,
	TO_STATEMENTS = 1 << TIER_FRAME_STATEMENTS,
	TO_MOVIE = 1 << TIER_MOVIE,
	TO_SCORE = 1 << TIER_FRAME | TO_MOVIE,
	TO_ALL_SPRITES = 1 << TIER_SPRITE | 1 << TIER_COUNT, /* The second is no tier, but a mark. */
};

static const struct {
	const char *name;
	uint32_t route;
} events[EVENT_COUNT] = {
	[EVENT_MOUSE_DOWN] = { "mouseDown", TO_PRIMARY | TO_SPRITE | TO_SCORE },
	[EVENT_MOUSE_UP] = { "mouseUp", TO_PRIMARY | TO_SPRITE | TO_SCORE },
	[EVENT_KEY_DOWN] = { "keyDown", TO_PRIMARY | TO_SPRITE | TO_SCORE },
	[EVENT_KEY_UP] = { "keyUp", TO_PRIMARY | TO_SPRITE | TO_SCORE },
	[EVENT_TIMEOUT] = { "timeout", TO_PRIMARY | TO_SCORE },
	[EVENT_IDLE] = { "idle", TO_SCORE },
	[EVENT_ENTER_FRAME] = { "enterFrame", TO_ALL_SPRITES | TO_STATEMENTS | TO_SCORE },
	[EVENT_EXIT_FRAME] = { "exitFrame", TO_TIMERS | TO_ALL_SPRITES | TO_SCORE },
	[EVENT_STEP_MOVIE] = { "stepMovie", TO_MOVIE },
	[EVENT_START_MOVIE] = { "startMovie", TO_TIMERS | TO_MOVIE },
	[EVENT_STOP_MOVIE] = { "stopMovie", TO_TIMERS | TO_MOVIE },
	[EVENT_PREPARE_MOVIE] = { "prepareMovie", TO_TIMERS | TO_MOVIE },
	[EVENT_PREPARE_FRAME] = { "prepareFrame", TO_TIMERS | TO_ALL_SPRITES | TO_SCORE },
	[EVENT_RIGHT_MOUSE_DOWN] = { "rightMouseDown", TO_SPRITE | TO_SCORE },
	[EVENT_RIGHT_MOUSE_UP] = { "rightMouseUp", TO_SPRITE | TO_SCORE },
	[EVENT_MOUSE_ENTER] = { "mouseEnter", TO_SPRITE },
	[EVENT_MOUSE_LEAVE] = { "mouseLeave", TO_SPRITE },
	[EVENT_MOUSE_WITHIN] = { "mouseWithin", TO_SPRITE },
	[EVENT_MOUSE_UP_OUTSIDE] = { "mouseUpOutside", TO_SPRITE },
	[EVENT_BEGIN_SPRITE] = { "beginSprite", 1 << TIER_SPRITE },
	[EVENT_END_SPRITE] = { "endSprite", 1 << TIER_SPRITE },
	[EVENT_FOR_SPRITE] = { "", TO_SPRITE | TO_SCORE },
	[EVENT_FOR_ALL_SPRITES] = { "", 1 << TIER_SPRITE | TO_SCORE },
	[EVENT_FOR_ALL] = { "", TO_ALL_SPRITES | TO_SCORE },
	[EVENT_FOR_BEHAVIORS] = { "", 1 << TIER_SPRITE },
	[EVENT_FOR_MOVIE] = { "", TO_MOVIE },
};

const char *event_name(Event event) {
	return events[event].name;
}

Version event_since(Event event) {
	if (event == EVENT_RIGHT_MOUSE_DOWN || event == EVENT_RIGHT_MOUSE_UP)
		return 500;
	if (event == EVENT_KEY_UP || event == EVENT_ENTER_FRAME || event == EVENT_EXIT_FRAME)
		return 400;
	return event >= EVENT_PREPARE_MOVIE ? 600 : VERSION_OLDEST;
}

uint32_t event_route(const PlayerProfile *profile, Event event) {
	uint32_t route = events[event].route;
	if (profile->has_hierarchy)
		return route;
	if (event == EVENT_EXIT_FRAME)
		return 1 << TIER_FRAME;
	if (event == EVENT_ENTER_FRAME)
		return 0;
	if (event == EVENT_MOUSE_DOWN || event == EVENT_MOUSE_UP)
		return TO_PRIMARY | TO_SPRITE;
	return route & (route & TO_PRIMARY ? TO_PRIMARY : TO_MOVIE);
}

bool event_is_for_all_sprites(Event event) {
	return (events[event].route & TO_ALL_SPRITES) == TO_ALL_SPRITES;
}

bool event_ends_at_sprite(Event event) {
	return events[event].route == 1 << TIER_SPRITE;
}

bool event_passes_unasked(Event event, Tier tier) {
	return tier == TIER_PRIMARY || tier == TIER_TIMERS || tier == TIER_FRAME_STATEMENTS ||
	       (tier == TIER_SPRITE && event_is_for_all_sprites(event));
}
