#include "engines/director/player/video/videos.h"

#include <stdlib.h>

#include "engines/director/format/containers/container.h"
#include "engines/director/player/compositor.h"

#define VIDEOS_TAG FOURCC('V', 'I', 'D', 'S')

static void add_sound(MixerGuest *guest, uint64_t first, size_t frames, uint8_t level,
                      int32_t *sums) {
	const Videos *videos = (const Videos *)guest;
	for (size_t i = 0; i < videos->sprites.count; i++)
		video_sprite_add_sound(videos->sprites.items[i], first, frames, level, sums);
}

Videos *videos_new(Player *player) {
	Videos *videos = memory_new(1, sizeof *videos);
	videos->guest.add = add_sound;
	videos->time_scale = TICKS_PER_SECOND;
	mixer_add_guest(&player->sounds.mixer, &videos->guest);
	player->sounds.mixer.cache.codecs = player->host.codecs;
	return videos;
}

void videos_free(Videos *videos) {
	for (size_t i = 0; i < videos->sprites.count; i++)
		video_sprite_free(videos->sprites.items[i]);
	free(videos->sprites.items);
	reel_shelf_free(&videos->shelf);
	free(videos);
}

static void sync_reel(Serializer *s, Player *player, VideoSprite *video) {
	char *path = video->reel ? video->reel->path : NULL;
	sync_text(s, &path);
	if (!s->loading)
		return;
	/* Only a path that the game's files really have is followed. */
	char *found = path && !s->failed
	                  ? file_system_find(sandbox_files(player->sandbox), path, &(bool){ false })
	                  : NULL;
	video->reel = found ? reel_open(player, &player->videos->shelf, found) : NULL;
	free(found);
	free(path);
}

void videos_sync(Serializer *s, Player *player) {
	Videos *videos = player->videos;
	bool has_changed = videos->sprites.count > 0 || videos->time_scale != TICKS_PER_SECOND;
	if (s->loading ? !sync_has_section(s, VIDEOS_TAG) : !has_changed)
		return;
	Section section = sync_begin(s, VIDEOS_TAG, 1);
	videos->time_scale = sync_ranged(s, videos->time_scale, 0, INT32_MAX);
	size_t count = (size_t)sync_ranged(s, (int32_t)videos->sprites.count, 0, VIDEO_SPRITE_LIMIT);
	for (size_t i = 0; i < count; i++) {
		if (s->loading)
			ARRAY_PUSH(videos->sprites, memory_new(1, sizeof(VideoSprite)));
		video_sprite_sync(s, videos->sprites.items[i]);
		sync_reel(s, player, videos->sprites.items[i]);
	}
	sync_end(s, section);
}

/* Steps through the window's videos from `*index`, which starts at 0. NULL after the last. */
static VideoSprite *next_in(const Window *window, size_t *index) {
	const Videos *videos = window->player->videos;
	while (*index < videos->sprites.count) {
		VideoSprite *video = videos->sprites.items[(*index)++];
		if (video->window == window->context)
			return video;
	}
	return NULL;
}

VideoSprite *videos_find(const Window *window, int32_t channel) {
	size_t index = 0;
	VideoSprite *video = next_in(window, &index);
	while (video && video->channel != channel)
		video = next_in(window, &index);
	return video;
}

static void end_video(Player *player, VideoSprite *video) {
	sounds_mixer(player);
	Videos *videos = player->videos;
	size_t kept = 0;
	for (size_t i = 0; i < videos->sprites.count; i++) {
		if (videos->sprites.items[i] != video)
			videos->sprites.items[kept++] = videos->sprites.items[i];
	}
	videos->sprites.count = kept;
	video_sprite_free(video);
}

void videos_leave_movie(Window *window) {
	for (VideoSprite *video; (video = next_in(window, &(size_t){ 0 }));)
		end_video(window->player, video);
}

void videos_settle(Player *player, VideoSprite *video) {
	sounds_mixer(player);
	video_sprite_settle(video, videos_now(player));
}

static bool plays_member(const VideoSprite *video, Member *member) {
	return member_is_video(member) && member_ref_equal(video->member, member_ref_of(member)) &&
	       bytes_equal(buffer_bytes(&video->file_name), buffer_bytes(&member->file_name));
}

Reel *videos_member_reel(Window *window, Member *member) {
	size_t index = 0;
	for (const VideoSprite *video; (video = next_in(window, &index));) {
		if (plays_member(video, member))
			return reel_retain(video->reel);
	}
	return reel_of_member(window, &window->player->videos->shelf, member);
}

void videos_measure_member(Member *member, const Reel *reel) {
	Rect rect = rect_at(0, 0, reel_file(reel)->size.x, reel_file(reel)->size.y);
	if (!reel || rect_equal(rect, member->record.rect))
		return;
	member_edit(member);
	member->record.rect = rect;
}

void videos_report_lacks(const Player *player, const VideoFile *file) {
	for (const VideoTrack *track = file->tracks; track < file->tracks + file->track_count;
	     track++) {
		bool has_codec = track->kind == TRACK_PICTURES || track->kind == TRACK_SOUND;
		if (track->kind == TRACK_PANORAMA)
			player_unsupported(player, "video", "QuickTime VR");
		else if (track->enabled && has_codec && !track->decodable)
			player_unsupported(player, "video codec", tag_name(track->codec).text);
		else if (track->enabled && (track->kind == TRACK_MUSIC || track->kind == TRACK_TEXT))
			player_unsupported(player, "video",
			                   track->kind == TRACK_MUSIC ? "music track" : "showing a text track");
	}
}

static VideoSprite *start_video(Window *window, int32_t number, Member *member) {
	Player *player = window->player;
	if (player->videos->sprites.count == VIDEO_SPRITE_LIMIT) {
		player_unsupported(player, "video", "too many at once");
		return NULL;
	}
	Reel *reel = videos_member_reel(window, member);
	if (rect_is_empty(member_extent(member)))
		videos_measure_member(member, reel);
	videos_report_lacks(player, reel_file(reel));
	VideoSprite *video = video_sprite_new(member, reel);
	video->window = window->context;
	video->channel = number;
	video->member_since = window->channels[number].member_since;
	ARRAY_PUSH(player->videos->sprites, video);
	return video;
}

static void take_settings(Player *player, VideoSprite *video, const PlaybackRecord *playback) {
	const PlaybackRecord *was = &video->playback;
	bool plays_alike = was->loops == playback->loops && was->sound == playback->sound &&
	                   was->rate == playback->rate && was->frame_rate == playback->frame_rate;
	if (!plays_alike)
		videos_settle(player, video);
	video->playback = *playback;
	if (!plays_alike)
		video_sprite_plan(video);
}

VideoSprite *videos_follow_channel(Window *window, int32_t number) {
	const Channel *channel = window_channel(window, number);
	Member *member = channel ? sprite_member(&channel->sprite, window->movie) : NULL;
	VideoSprite *video = videos_find(window, number);
	if (video && channel && plays_member(video, member) &&
	    video->member_since == channel->member_since) {
		take_settings(window->player, video, video_member_playback(member));
		return video;
	}
	if (video)
		end_video(window->player, video);
	return member_is_video(member) ? start_video(window, number, member) : NULL;
}

void videos_follow(Window *window) {
	const Videos *videos = window->player->videos;
	for (size_t i = videos->sprites.count; i-- > 0;) {
		if (videos->sprites.items[i]->window == window->context)
			videos_follow_channel(window, videos->sprites.items[i]->channel);
	}
}

void videos_present(Window *window, uint64_t time_ns) {
	size_t index = 0;
	for (VideoSprite *video; (video = next_in(window, &index));) {
		if (video->presented)
			continue;
		videos_settle(window->player, video);
		video->presented = true;
		video->begins = video->clock.since = video_time_from_ns(time_ns);
		video_sprite_plan(video);
	}
}

void videos_await(Window *window, TempoRecord tempo) {
	size_t index = 0;
	for (VideoSprite *video; (video = next_in(window, &index));)
		video->awaited = VIDEO_NOT_AWAITED;
	VideoSprite *video =
	    tempo.kind == TEMPO_WAIT_VIDEO ? videos_follow_channel(window, tempo.value) : NULL;
	if (!video)
		return;
	videos_settle(window->player, video);
	video_sprite_plan(video);
	if (tempo.cue == CUE_END || tempo.cue == CUE_NEXT || tempo.cue > video->cues_told)
		video->awaited = tempo.cue;
}

/* A video that stands still holds nothing, unless its controller can set it going. */
bool videos_hold_playhead(const Window *window) {
	size_t index = 0;
	for (const VideoSprite *video; (video = next_in(window, &index));) {
		bool can_start = video->playback.controller && video->playback.direct_to_stage &&
		                 video->clock.position < video->clock.last;
		if (video->awaited != VIDEO_NOT_AWAITED && (video->rate != 0 || can_start))
			return true;
	}
	return false;
}

uint64_t videos_tick_time(const Window *window) {
	uint64_t time = TIME_NEVER;
	size_t index = 0;
	for (const VideoSprite *video; (video = next_in(window, &index));) {
		if (video->stale || video->clock.speed != 0)
			time = time_min(time, video->next_tick);
	}
	return time;
}

static Step send_cue(Window *window, VideoSprite *video, int32_t cue) {
	if (video->awaited == CUE_NEXT || video->awaited == cue)
		video->awaited = VIDEO_NOT_AWAITED;
	return sounds_tell_of_cue(window, value_integer(video->channel), video->reel->cue_points, cue);
}

Step videos_tick(Window *window) {
	Player *player = window->player;
	const uint64_t tick = time_from_ticks(1), next = (player->vm->now_ns / tick + 1) * tick;
	VideoTime now = videos_now(player);
	videos_follow(window);
	videos_present(window, player->vm->now_ns);
	size_t index = 0;
	/* Due again at once, but behind what has waited longer, so cues cannot starve the score. */
	for (VideoSprite *video; (video = next_in(window, &index));)
		video->next_tick = player->vm->now_ns;
	index = 0;
	for (VideoSprite *video; (video = next_in(window, &index));) {
		if (video_clock_has_arrived(&video->clock, now)) {
			videos_settle(player, video);
			video->rate = video->clock.loops ? video->rate : 0;
			video_sprite_plan(video);
		}
		int32_t cue = player->profile.has_cue_points ? video_sprite_take_cue(video, now) : 0;
		if (cue != 0)
			return send_cue(window, video, cue);
	}
	index = 0;
	for (VideoSprite *video; (video = next_in(window, &index));) {
		video->stale = false;
		video->next_tick = next;
	}
	compositor_update_videos(window);
	return STEP_DONE;
}
