/* What each event is called and who gets it, for events.c. */
#ifndef DIRECTOR_PLAYER_EVENT_ROUTES_H
#define DIRECTOR_PLAYER_EVENT_ROUTES_H

#include "engines/director/player/events.h"
#include "engines/director/player/profile.h"

/* The phases of a delivery. */
typedef enum {
	TIER_PRIMARY,
	TIER_TIMERS,
	TIER_SPRITE,
	TIER_MEMBER,
	TIER_FRAME_STATEMENTS,
	TIER_FRAME,
	TIER_MOVIE,
	TIER_END,
	TIER_COUNT
} Tier;

/* A bit for each tier that gets it. */
uint32_t event_route(const PlayerProfile *profile, Event event);
/* Every sprite's behaviours get it, and none of them keeps it from the frame. */
bool event_is_for_all_sprites(Event event);
bool event_ends_at_sprite(Event event);
/* Whether it goes on after this tier's handler without a `pass`. */
bool event_passes_unasked(Event event, Tier tier);

/* A script's message, and no event of the player's own. */
static inline bool event_is_message(Event event) {
	return event >= EVENT_FOR_SPRITE;
}

#endif
