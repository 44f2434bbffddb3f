#include "engines/director/player/compositor.h"

#include "engines/director/player/editor.h"
#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"

/* Each channel can leave one area and enter another. */
typedef struct {
	Rect areas[2 * CHANNEL_COUNT + 1];
	size_t count;
} Region;

static int64_t area_of(Rect rect) {
	return (int64_t)rect_width(rect) * rect_height(rect);
}

static bool rect_covers(Rect outer, Rect inner) {
	return rect_equal(rect_union(outer, inner), outer);
}

/* Two areas become one where that paints no more than both would. With trails about, it must not
 * paint a pixel more, as that would wipe them. */
static void region_add(Region *region, Rect area, bool exact) {
	if (rect_is_empty(area))
		return;
	for (size_t i = region->count; i-- > 0;) {
		Rect other = region->areas[i], both = rect_union(area, other);
		if (exact ? rect_covers(area, other) || rect_covers(other, area)
		          : area_of(both) <= area_of(area) + area_of(other)) {
			area = both;
			region->areas[i] = region->areas[--region->count];
		}
	}
	region->areas[region->count++] = area;
}

static SpriteView view_of(Window *window, int32_t number) {
	const Player *player = window->player;
	const Channel *channel = &window->channels[number];
	SpriteView view = { .movie = window->movie,
		                .sprite = &channel->sprite,
		                .loop_step = channel->loop_step,
		                .age_ns = player->vm->now_ns - channel->member_since,
		                .palette_signature = player->screen.palette_signature };
	if (channel->hidden || channel->sprite.type == SPRITE_TYPE_NONE)
		return view;
	view.bounds = channel_bounds(channel, window->movie);
	bool pressed = mouse_is_pressing(window, number);
	Member *member = sprite_member(&channel->sprite, window->movie);
	if (member_is(member, MEMBER_BUTTON)) {
		view.field.pressed = pressed;
		view.field.check_mark =
		    (CheckMark)int_clamp(player->settings[SETTING_CHECK_BOX_TYPE], 0, CHECK_MARK_FILLED);
	} else if (member_is(member, MEMBER_FIELD)) {
		editor_describe(window, number, &view.field);
	} else if (member_is(member, MEMBER_BITMAP)) {
		view.inverted = pressed && member->record.info.auto_hilite && !channel->sprite.moveable &&
		                !channel->puppet;
	}
	return view;
}

static void paint(Window *window, const SpriteView *views, Rect area, int32_t first_channel) {
	Canvas canvas = screen_canvas(window);
	canvas.clip = rect_intersect(canvas.clip, area);
	if (first_channel == 0)
		canvas_fill(&canvas, area, paint_index(window->stage_color));
	for (int32_t number = int_max(first_channel, 1); number <= CHANNEL_COUNT; number++)
		sprite_draw(&views[number], &canvas);
	window->changed = rect_union(window->changed, canvas.clip);
}

static bool background_changed(Window *window) {
	Canvas canvas = screen_canvas(window);
	uint32_t background = canvas_pixel(&canvas, paint_index(window->stage_color));
	bool changed = !window->background_drawn || window->drawn_background != background;
	if (changed)
		window->has_trails = false;
	window->background_drawn = true;
	window->drawn_background = background;
	return changed;
}

bool compositor_update(Window *window) {
	editor_keep_focus(window);
	Rect whole = surface_bounds(&window->surface);
	bool repaints_all = background_changed(window);
	Region erased = { .count = 0 };
	region_add(&erased, repaints_all ? whole : (Rect){ 0 }, false);

	SpriteView views[CHANNEL_COUNT + 1];
	bool stamps[CHANNEL_COUNT + 1] = { false };
	for (int32_t number = 1; number <= CHANNEL_COUNT; number++) {
		const SpriteView *view = &views[number];
		views[number] = view_of(window, number);
		Drawn *was = &window->channels[number].drawn;
		Drawn now = { .bounds = view->bounds };
		if (!rect_is_empty(view->bounds))
			now = (Drawn){ view->bounds, sprite_signature(view), view->sprite->trails };
		if (now.signature != was->signature || !rect_equal(now.bounds, was->bounds)) {
			window->has_trails = window->has_trails || now.trails || was->trails;
			if (!was->trails)
				region_add(&erased, rect_intersect(was->bounds, whole), window->has_trails);
			if (!now.trails)
				region_add(&erased, rect_intersect(now.bounds, whole), window->has_trails);
			stamps[number] = now.trails && !repaints_all;
		}
		*was = now;
	}

	/* A sprite with trails goes over whatever the stage shows. The erased areas come last, so that
	 * nothing in them is drawn twice. */
	bool drew = erased.count > 0;
	for (int32_t number = 1; number <= CHANNEL_COUNT; number++) {
		if (stamps[number])
			paint(window, views, views[number].bounds, number);
		drew = drew || stamps[number];
	}
	for (size_t i = 0; i < erased.count; i++)
		paint(window, views, erased.areas[i], 0);
	return drew;
}
