#include "engines/director/player/video/video_draw.h"

#include "engines/director/gfx/controller.h"
#include "engines/director/gfx/image_ops.h"

typedef struct {
	bool exists;
	size_t track, sample;
} ShownSample;

static VideoTime now_in(const SpriteView *view) {
	return video_time_from_ns(movie_now(view->movie));
}

/* The last track that has a picture at this time. Beyond all of them, the nearest picture stays. */
static ShownSample shown_sample(const SpriteView *view) {
	const VideoSprite *video = view->video;
	VideoTime position = video_clock_position(&video->clock, now_in(view));
	/* Where it stops, the next part of the clip has not begun. */
	if (position == video->clock.last)
		position--;
	ShownSample shown = { 0 };
	for (size_t i = 0; video->playback.video && i < reel_file(video->reel)->track_count; i++) {
		const VideoTrack *track = video_sprite_live_track(video, i, TRACK_PICTURES);
		if (!track || (shown.exists && (position < track->start || position >= track->end)))
			continue;
		size_t count = video_track_samples_by(track, position);
		shown = (ShownSample){ true, i, count > 0 ? count - 1 : 0 };
	}
	return shown;
}

Rect video_controller_bar(const VideoSprite *video, Rect box) {
	return video->playback.controller && video->playback.direct_to_stage && video->reel
	           ? rect_at(box.left, box.bottom, rect_width(box), CONTROLLER_HEIGHT)
	           : (Rect){ 0 };
}

static Controller controller_of(const SpriteView *view) {
	const VideoSprite *video = view->video;
	VideoTime duration = reel_file(video->reel)->duration;
	VideoTime position = video_clock_position(&video->clock, now_in(view));
	return (Controller){ .bar = video_controller_bar(video, view->place.box),
		                 .playing = video_sprite_rate(video, now_in(view)) != 0,
		                 .muted = video->muted,
		                 .progress =
		                     position < duration ? (double)position / (double)duration : 1 };
}

/* Over the sprite, or if it is cropped, at its own size and as its framing says. */
static Rect picture_area(const SpriteView *view) {
	const VideoSprite *video = view->video;
	Rect box = view->place.box;
	if (!video->playback.crop)
		return box;
	Point own = reel_file(video->reel)->size;
	const double *scale = video->framing.pairs[FRAMING_SCALE];
	const double *shift = video->framing.pairs[FRAMING_TRANSLATION];
	Point size = { (int32_t)(own.x * scale[0] / FRAMING_FULL_SCALE),
		           (int32_t)(own.y * scale[1] / FRAMING_FULL_SCALE) };
	Point around = video->playback.center ? (Point){ rect_width(box), rect_height(box) } : own;
	return rect_at(box.left + (around.x - size.x) / 2 + (int32_t)shift[0],
	               box.top + (around.y - size.y) / 2 + (int32_t)shift[1], size.x, size.y);
}

static uint64_t sample_signature(ShownSample shown) {
	return shown.exists ? 1 + shown.sample * VIDEO_TRACK_LIMIT + shown.track : 0;
}

uint64_t video_moment(const SpriteView *view) {
	Controller controller = controller_of(view);
	Rect area = picture_area(view);
	const int32_t parts[] = { area.left, area.top, area.right, area.bottom };
	uint64_t moment = sample_signature(shown_sample(view));
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		moment = signature_add(moment, (uint32_t)parts[i]);
	if (rect_is_empty(controller.bar))
		return moment;
	return signature_add(moment, (uint64_t)(uint32_t)controller_thumb_left(&controller) << 2 |
	                                 (uint64_t)controller.playing << 1 | controller.muted);
}

Rect video_reach(const SpriteView *view) {
	return rect_union(placement_bounds(&view->place),
	                  video_controller_bar(view->video, view->place.box));
}

/* On an 8-bit stage QuickTime dithered true colour, and gave indexed pictures the nearest. */
static bool find_picture(const SpriteView *view, const Canvas *canvas, Picture *picture) {
	VideoSprite *video = view->video;
	ShownSample shown = shown_sample(view);
	const VideoFrame *frame =
	    shown.exists
	        ? video->reel->codecs->frame(video_sprite_decoder(video, shown.track), shown.sample)
	        : NULL;
	if (!frame)
		return false;
	bool is_indexed = frame->pixels.format == PIXEL_INDEXED;
	*picture =
	    (Picture){ .pixels = &frame->pixels, .palette = is_indexed ? &frame->palette : NULL };
	if (is_indexed || canvas->surface->format == PIXEL_COLOR)
		return true;
	uint64_t key = signature_add(view->palette_signature, sample_signature(shown));
	if (!video->cache.dithered.pixels || video->cache.dithered_key != key) {
		surface_free(&video->cache.dithered);
		video->cache.dithered = image_dither(&frame->pixels, canvas->colors, DITHER_BY_TABLE);
		video->cache.dithered_key = key;
	}
	picture->pixels = &video->cache.dithered;
	return true;
}

/* The mask's registration point goes on the picture's top left corner. Empty for none. */
static Surface mask_of(const SpriteView *view, Point *origin) {
	const QuickTimeMember *quicktime =
	    member_data(sprite_member(view->sprite, view->movie), &quicktime_kind);
	Member *member = quicktime ? movie_member(view->movie, quicktime->mask) : NULL;
	const Surface *pixels = member_pixels(member);
	if (!member || !pixels || pixels->format != PIXEL_INDEXED)
		return (Surface){ 0 };
	Point registration = member->record.bitmap.registration;
	*origin = (Point){ -registration.x, -registration.y };
	Surface mask = surface_share(pixels);
	for (int32_t y = 0; quicktime->inverts_mask && y < mask.height; y++) {
		uint8_t *row = surface_edit_row(&mask, y);
		for (int32_t x = 0; x < mask.width; x++)
			row[x] = row[x] == INDEX_WHITE ? INDEX_BLACK : INDEX_WHITE;
	}
	return mask;
}

/* Direct to stage, a video knows no inks. */
static void draw_picture(const SpriteView *view, const Canvas *canvas) {
	Picture picture;
	if (!find_picture(view, canvas, &picture))
		return;
	bool is_direct = view->video->playback.direct_to_stage;
	Paint paint = is_direct ? (Paint){ .ink = INK_COPY } : sprite_paint(view->sprite);
	paint.fore = paint_index(INDEX_BLACK);
	if (paint.ink != INK_BACKGROUND_TRANSPARENT)
		paint.back = paint_index(INDEX_WHITE);
	Surface mask = is_direct ? mask_of(view, &picture.coverage_origin) : (Surface){ 0 };
	picture.coverage = mask.pixels ? &mask : NULL;
	Canvas clipped = *canvas;
	clipped.clip = rect_intersect(canvas->clip, placement_bounds(&view->place));
	if (view->place.warped)
		ink_draw_quad(&clipped, &picture, &view->place.quad, &paint);
	else
		ink_draw(&clipped, &picture, picture_area(view), &paint);
	surface_free(&mask);
}

void video_draw(const SpriteView *view, const Canvas *canvas) {
	draw_picture(view, canvas);
	Controller controller = controller_of(view);
	if (!rect_is_empty(controller.bar))
		controller_draw(canvas, &controller);
}
