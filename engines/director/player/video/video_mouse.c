#include "engines/director/player/video/video_mouse.h"

#include "engines/director/gfx/controller.h"
#include "engines/director/player/video/video_draw.h"
#include "engines/director/player/video/videos.h"

static Rect bar_of(const Window *window, const VideoSprite *video) {
	return video_controller_bar(video,
	                            channel_box(&window->channels[video->channel], window->movie));
}

/* A clip without pictures steps through the packets of its first track. */
static void step(VideoSprite *video, bool forwards) {
	const VideoTrack *track = reel_track(video->reel, TRACK_PICTURES);
	if (!track)
		track = &reel_file(video->reel)->tracks[0];
	video_sprite_seek(video, (forwards ? video_track_next_time : video_track_previous_time)(
	                             track, video->clock.position, false));
	video->rate = 0;
}

static void use_part(Window *window, VideoSprite *video, ControllerPart part, Point point) {
	videos_settle(window->player, video);
	if (part == CONTROLLER_SOUND) {
		video->muted = !video->muted;
	} else if (part == CONTROLLER_PLAY) {
		video->rate = video->rate == 0;
		if (video->clock.position >= video->clock.last)
			video_sprite_seek(video, video->clock.first);
	} else if (part == CONTROLLER_SLIDER) {
		double progress = controller_progress_at(bar_of(window, video), point.x);
		video_sprite_seek(video, (VideoTime)(progress * (double)reel_file(video->reel)->duration));
		video->rate = 0;
	} else {
		step(video, part == CONTROLLER_STEP_ON);
	}
	video_sprite_plan(video);
}

bool video_mouse_press(Window *window, Point point, int32_t *slider) {
	*slider = 0;
	for (int32_t number = window->channel_count; number >= 1; number--) {
		const Channel *channel = &window->channels[number];
		VideoSprite *video = channel_is_shown(channel) ? videos_find(window, number) : NULL;
		if (!video || video->mouse_level == MOUSE_LEVEL_NONE)
			continue;
		if (rect_contains(bar_of(window, video), point)) {
			ControllerPart part = controller_part_at(bar_of(window, video), point);
			use_part(window, video, part, point);
			*slider = part == CONTROLLER_SLIDER ? number : 0;
			return true;
		}
		if (video->mouse_level == MOUSE_LEVEL_ALL &&
		    rect_contains(channel_bounds(channel, window->movie), point))
			return true;
	}
	return false;
}

void video_mouse_slide(Window *window, int32_t channel, Point point) {
	VideoSprite *video = videos_find(window, channel);
	if (video)
		use_part(window, video, CONTROLLER_SLIDER, point);
}
