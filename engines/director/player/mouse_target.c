/* What lies under the mouse, and which of that takes a click. */
#include "engines/director/player/editor.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/mouse.h"
#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"

Point mouse_position_in(const Window *window, Point on_stage) {
	Rect own = surface_bounds(&window->surface), shown = screen_picture_area(window);
	Point point = on_stage;
	if (window_is_linked(window)) {
		point = mouse_position_in(linked_movie_owner(window), on_stage);
		linked_movie_areas(window, &own, &shown);
	}
	Rect mapped = rect_map(rect_at(point.x, point.y, 0, 0), shown, own);
	return (Point){ mapped.left, mapped.top };
}

typedef enum {
	SPRITES_ALL,
	SPRITES_ACTIVE,    /* Those that `the clickOn` counts: any script will do. */
	SPRITES_CLICKABLE, /* Those that take a click. It falls through all others. */
} SpriteFilter;

static bool passes(const Window *window, int32_t number, SpriteFilter filter) {
	const SpriteRecord *sprite = &window->channels[number].sprite;
	Member *member = sprite_member(sprite, window->movie);
	if (filter == SPRITES_ALL || sprite->moveable || member_is(member, MEMBER_BUTTON) ||
	    editor_field(window, number) ||
	    (member_has_text_box(member) &&
	     (field_member_record(member)->box == FIELD_SCROLL || member->text.links.count > 0)))
		return true;
	const PlayerProfile *profile = &window->player->profile;
	if (!profile->has_hierarchy || (filter == SPRITES_ACTIVE && !profile->has_behaviors))
		return sprite->script.number != 0 || member_script(member) ||
		       (member && member->script_text.size > 0);
	static const Event mouse_events[] = { EVENT_MOUSE_DOWN,       EVENT_MOUSE_UP,
		                                  EVENT_RIGHT_MOUSE_DOWN, EVENT_RIGHT_MOUSE_UP,
		                                  EVENT_MOUSE_ENTER,      EVENT_MOUSE_LEAVE,
		                                  EVENT_MOUSE_WITHIN,     EVENT_MOUSE_UP_OUTSIDE };
	for (size_t i = 0; i < COUNT_OF(mouse_events); i++) {
		if (event_sprite_hears(window, number, mouse_events[i]))
			return true;
	}
	return false;
}

static int32_t sprite_at(const Window *window, Point point, SpriteFilter filter) {
	Stacking stacking;
	window_stack_sprites(window, &stacking);
	for (size_t i = stacking.count; i-- > 0;) {
		int32_t number = stacking.channels[i];
		if (sprite_contains(&window->channels[number], window->movie, point) &&
		    passes(window, number, filter))
			return number;
	}
	return 0;
}

/* A linked movie takes a click only where it has a sprite that does. */
static Window *taker_within(const Window *window, Point on_stage) {
	Point point = mouse_position_in(window, on_stage);
	Stacking stacking;
	window_stack_sprites(window, &stacking);
	for (size_t i = stacking.count; i-- > 0;) {
		int32_t number = stacking.channels[i];
		Window *linked = linked_movie_in(window, number);
		if (!linked || !window_runs_scripts(linked) || !linked->playhead.entered ||
		    !sprite_contains(&window->channels[number], window->movie, point))
			continue;
		Window *taker = taker_within(linked, on_stage);
		if (!taker && sprite_at(linked, mouse_position_in(linked, on_stage), SPRITES_CLICKABLE))
			taker = linked;
		if (!taker)
			continue;
		int32_t rival = sprite_at(window, point, SPRITES_CLICKABLE);
		bool is_covered = rival != 0 && channel_z(&window->channels[rival], rival) >
		                                    channel_z(&window->channels[number], number);
		return is_covered ? NULL : taker;
	}
	return NULL;
}

Window *mouse_window_at(const Player *player, Point on_stage) {
	Window *window = screen_window_at(player, on_stage);
	Window *linked =
	    rect_contains(screen_window_area(window), on_stage) ? taker_within(window, on_stage) : NULL;
	return linked ? linked : window;
}

int32_t mouse_sprite_at(const Window *window, Point point) {
	return sprite_at(window, point, SPRITES_ALL);
}

int32_t mouse_clickable_sprite_at(const Window *window, Point point) {
	return sprite_at(window, point, SPRITES_CLICKABLE);
}

int32_t mouse_active_sprite_at(const Window *window, Point point) {
	return sprite_at(window, point, SPRITES_ACTIVE);
}
