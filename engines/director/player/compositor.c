#include "engines/director/player/compositor.h"

#include <stdlib.h>

#include "engines/director/player/editor.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"
#include "engines/director/player/video/videos.h"

/* With more separate areas than this, painting the box round them all is quicker. */
enum { AREA_LIMIT = 48 };

typedef struct {
	ARRAY(Rect) areas;
	bool exact; /* With trails about, not a pixel more may be painted, as that would wipe them. */
} Region;

/* A sprite that shows, in its turn from back to front. */
typedef struct {
	SpriteView view;
	Rect reach;
	bool is_movie; /* It draws nothing: the layers of its movie's sprites follow. */
	bool stamps;   /* It has trails and has changed. */
} Layer;

typedef ARRAY(Layer) Layers;

static int64_t area_of(Rect rect) {
	return (int64_t)rect_width(rect) * rect_height(rect);
}

static bool rect_covers(Rect outer, Rect inner) {
	return rect_equal(rect_union(outer, inner), outer);
}

/* Two areas become one where that paints no more than both would. */
static void region_add(Region *region, Rect area) {
	if (rect_is_empty(area))
		return;
	bool crowded = !region->exact && region->areas.count == AREA_LIMIT;
	for (size_t i = region->areas.count; i-- > 0;) {
		Rect other = region->areas.items[i], both = rect_union(area, other);
		if (region->exact ? rect_covers(area, other) || rect_covers(other, area)
		                  : crowded || area_of(both) <= area_of(area) + area_of(other)) {
			area = both;
			region->areas.items[i] = region->areas.items[--region->areas.count];
		}
	}
	ARRAY_PUSH(region->areas, area);
}

static SpriteView view_of(Window *window, int32_t number) {
	const Player *player = window->player;
	const Channel *channel = &window->channels[number];
	Member *member = sprite_member(&channel->sprite, window->movie);
	/* First, as starting a video may give its member a size. */
	VideoSprite *video = member_is_video(member) ? videos_follow_channel(window, number) : NULL;
	SpriteView view = { .video = video,
		                .movie = window->movie,
		                .sprite = &channel->sprite,
		                .place = channel_placement(channel, window->movie),
		                .graded_masks = player->profile.graded_masks,
		                .loop_step = channel->loop_step,
		                .age_ns = channel_member_age(channel, player->vm->now_ns),
		                .palette_signature = player->screen.palette_signature };
	bool pressed = mouse_is_pressing(window, number);
	if (member_is(member, MEMBER_BUTTON)) {
		view.field.pressed = pressed;
		view.field.check_mark =
		    (CheckMark)int_clamp(player->settings[SETTING_CHECK_BOX_TYPE], 0, CHECK_MARK_FILLED);
	} else if (member_is(member, MEMBER_BITMAP)) {
		view.inverted = pressed && mouse_hilites(channel, member) && !channel->sprite.moveable &&
		                !channel->puppet;
	} else if (member) {
		editor_describe(window, number, &view.field);
	}
	return view;
}

/* Notes what the channel now shows, and returns whether that is a change. */
static bool note_drawn(Window *window, Channel *channel, Drawn now, Region *erased) {
	Drawn was = channel->drawn;
	channel->drawn = now;
	if (now.signature == was.signature && rect_equal(now.bounds, was.bounds))
		return false;
	Rect whole = surface_bounds(&window->surface);
	erased->exact = window->has_trails = window->has_trails || now.trails || was.trails;
	if (!was.trails)
		region_add(erased, rect_intersect(was.bounds, whole));
	if (!now.trails)
		region_add(erased, rect_intersect(now.bounds, whole));
	return true;
}

/* A video that is direct to stage goes over every other sprite. */
static void raise_direct_videos(Layers *layers) {
	for (size_t i = layers->count, end = layers->count; i-- > 0;) {
		Layer layer = layers->items[i];
		if (!layer.view.video || !layer.view.video->playback.direct_to_stage)
			continue;
		memmove(layers->items + i, layers->items + i + 1, (--end - i) * sizeof layer);
		layers->items[end] = layer;
	}
}

/* Adds the sprites of a linked movie, cut to `clip`, and gives a signature of them all. */
static uint64_t add_linked_layers(Window *window, const Canvas *canvas, Rect clip, Layers *layers) {
	Stacking stacking;
	window_stack_sprites(window, &stacking);
	uint64_t signature = 0;
	for (size_t i = 0; i < stacking.count; i++) {
		Window *inner = linked_movie_in(window, stacking.channels[i]);
		Layer layer = { .view = view_of(window, stacking.channels[i]), .is_movie = inner != NULL };
		for (const Window *at = window; window_is_linked(at); at = linked_movie_owner(at)) {
			Rect own, in_owner;
			linked_movie_areas(at, &own, &in_owner);
			placement_map(&layer.view.place, own, in_owner);
		}
		layer.reach = rect_intersect(sprite_reach(&layer.view, canvas), clip);
		ARRAY_PUSH(*layers, layer);
		signature = signature_add_rect(signature, layer.view.place.box);
		signature =
		    signature_add(signature, inner ? add_linked_layers(inner, canvas, layer.reach, layers)
		                                   : sprite_signature(&layer.view));
	}
	return signature;
}

/* With `videos_only`, what scripts have done to the sprites waits for the next full update. */
static Layers find_changes(Window *window, bool videos_only, Region *erased) {
	for (int32_t number = 1; number <= window->channel_count && !videos_only; number++) {
		if (!channel_is_shown(&window->channels[number]))
			note_drawn(window, &window->channels[number], (Drawn){ 0 }, erased);
	}
	Stacking stacking;
	window_stack_sprites(window, &stacking);
	Canvas canvas = screen_canvas(window);
	Layers layers = { .items = memory_resize(NULL, stacking.count, sizeof(Layer)),
		              .capacity = stacking.count };
	for (size_t i = 0; i < stacking.count; i++) {
		Channel *channel = &window->channels[stacking.channels[i]];
		Layer layer = { .view = view_of(window, stacking.channels[i]) };
		layer.reach = sprite_reach(&layer.view, &canvas);
		Drawn now = { 0 };
		if (!rect_is_empty(layer.reach))
			now =
			    (Drawn){ layer.reach,
				         signature_add(sprite_signature(&layer.view), (uint32_t)channel->z_offset),
				         channel->sprite.trails };
		Window *linked = linked_movie_in(window, stacking.channels[i]);
		size_t index = layers.count;
		layer.is_movie = linked != NULL;
		ARRAY_PUSH(layers, layer);
		if (linked)
			now.signature = signature_add(now.signature,
			                              add_linked_layers(linked, &canvas, layer.reach, &layers));
		if (!videos_only || (layer.view.video && rect_equal(now.bounds, channel->drawn.bounds)))
			layers.items[index].stamps = note_drawn(window, channel, now, erased) && now.trails &&
			                             rect_overlaps(layer.reach, canvas.clip);
	}
	if (window->player->videos->sprites.count > 0)
		raise_direct_videos(&layers);
	return layers;
}

static void paint(Window *window, const Layers *layers, size_t first, Rect area) {
	Canvas canvas = screen_canvas(window);
	canvas.clip = rect_intersect(canvas.clip, area);
	for (size_t i = first; i < layers->count; i++) {
		const Layer *layer = &layers->items[i];
		if (layer->is_movie || !rect_overlaps(canvas.clip, layer->reach))
			continue;
		Canvas part = canvas;
		part.clip = rect_intersect(canvas.clip, layer->reach);
		sprite_draw(&layer->view, &part);
	}
	window->changed = rect_union(window->changed, canvas.clip);
}

/* The number, from 1, of the top layer that hides all that is under it in this area, or 0. */
static size_t top_cover(const Layers *layers, Rect area) {
	size_t number = layers->count;
	while (number > 0 && !(rect_covers(layers->items[number - 1].reach, area) &&
	                       sprite_is_opaque(&layers->items[number - 1].view)))
		number--;
	return number;
}

static void repaint(Window *window, const Canvas *canvas, const Layers *layers, Rect area) {
	size_t cover = top_cover(layers, area);
	if (cover == 0)
		canvas_fill(canvas, area, window->stage_color);
	/* Loading can correct a member's size and report what it lacks, hidden or not. */
	for (size_t i = 0; i + 1 < cover; i++) {
		const Layer *layer = &layers->items[i];
		Member *member = rect_overlaps(layer->reach, area)
		                     ? sprite_member(layer->view.sprite, layer->view.movie)
		                     : NULL;
		if (member)
			member_load(member);
	}
	paint(window, layers, cover > 0 ? cover - 1 : 0, area);
}

static bool background_changed(Window *window, const Canvas *canvas) {
	uint32_t background = canvas_pixel(canvas, window->stage_color);
	bool changed = !window->background_drawn || window->drawn_background != background;
	if (changed)
		window->has_trails = false;
	window->background_drawn = true;
	window->drawn_background = background;
	return changed;
}

static bool update(Window *window, bool videos_only) {
	if (window_is_linked(window))
		return update(linked_movie_owner(window), false);
	if (window->player->settings[SETTING_UPDATE_LOCK])
		return false;
	editor_keep_focus(window);
	videos_follow(window);
	Canvas canvas = screen_canvas(window);
	Region erased = { 0 };
	if (!videos_only && background_changed(window, &canvas))
		region_add(&erased, canvas.clip);
	Layers layers = find_changes(window, videos_only, &erased);

	/* A sprite with trails goes over whatever the stage shows. The erased areas come last, so that
	 * nothing in them is drawn twice. */
	bool drew = erased.areas.count > 0;
	for (size_t i = 0; i < layers.count; i++) {
		if (layers.items[i].stamps)
			paint(window, &layers, i, layers.items[i].reach);
		drew = drew || layers.items[i].stamps;
	}
	for (size_t i = 0; i < erased.areas.count; i++)
		repaint(window, &canvas, &layers, erased.areas.items[i]);
	free(layers.items);
	free(erased.areas.items);
	return drew;
}

bool compositor_update(Window *window) {
	return update(window, false);
}

void compositor_update_videos(Window *window) {
	update(window, true);
}
