#include "engines/director/player/video/video_sprite.h"

#include <math.h>
#include <stdlib.h>

#include "common/mixer.h"
#include "common/pcm_samples.h"
#include "engines/director/format/members/cue_points.h"

enum { FASTEST_FRAME_RATE = 60 };

VideoSprite *video_sprite_new(Member *member, Reel *reel) {
	VideoSprite *video = memory_new(1, sizeof *video);
	video->member = member_ref_of(member);
	buffer_append(&video->file_name, buffer_bytes(&member->file_name));
	video->reel = reel;
	video->playback = *video_member_playback(member);
	video->stale = true;
	video->awaited = VIDEO_NOT_AWAITED;
	video->rate = !video->playback.paused_at_start;
	video->volume = VIDEO_FULL_VOLUME;
	video->framing = video_member_framing(member);
	const VideoFile *file = reel_file(reel);
	for (size_t i = 0; i < file->track_count; i++)
		video->enabled_tracks |= (uint32_t)file->tracks[i].enabled << i;
	video_sprite_plan(video);
	return video;
}

void video_sprite_free(VideoSprite *video) {
	for (size_t i = 0; i < VIDEO_TRACK_LIMIT; i++) {
		if (video->cache.decoders[i])
			video->reel->codecs->stop(video->cache.decoders[i]);
	}
	surface_free(&video->cache.dithered);
	reel_release(video->reel);
	buffer_free(&video->file_name);
	free(video);
}

static void range_sync(Serializer *s, VideoRange *range) {
	video_time_sync(s, &range->first);
	video_time_sync(s, &range->last);
}

void video_sprite_sync(Serializer *s, VideoSprite *video) {
	sync_u8(s, &video->window);
	video->channel = sync_ranged(s, video->channel, 1, CHANNEL_LIMIT);
	member_ref_sync(s, &video->member);
	sync_u64(s, &video->member_since);
	sync_buffer(s, &video->file_name);
	playback_record_sync(s, &video->playback);
	video_clock_sync(s, &video->clock);
	sync_bool(s, &video->presented);
	sync_i64(s, &video->begins);
	sync_bool(s, &video->stale);
	sync_u64(s, &video->next_tick);
	video->cues_told = sync_ranged(s, video->cues_told, 0, CUE_POINT_LIMIT);
	sync_bool(s, &video->went_round);
	video->awaited = sync_ranged(s, video->awaited, VIDEO_NOT_AWAITED, INT32_MAX);
	sync_double(s, &video->rate);
	sync_check(s, fabs(video->rate) <= VIDEO_SPEED_LIMIT, "a video's rate");
	range_sync(s, &video->segment);
	range_sync(s, &video->loop);
	video->volume = sync_ranged(s, video->volume, -VIDEO_VOLUME_LIMIT, VIDEO_VOLUME_LIMIT);
	sync_bool(s, &video->muted);
	sync_u32(s, &video->enabled_tracks);
	framing_sync(s, &video->framing);
	SYNC_ENUM(s, video->mouse_level, MOUSE_LEVEL_COUNT);
}

/* A clip that was set going at its very end keeps its rate for now, as its script may be about to
 * move it or its stop time. */
void video_sprite_settle(VideoSprite *video, VideoTime now) {
	VideoClock *clock = &video->clock;
	VideoTime position = video_clock_position(clock, now);
	if (video_clock_has_arrived(clock, now)) {
		video->went_round = video->went_round || (clock->loops && clock->speed > 0);
		if (!clock->loops && position != clock->position)
			video->rate = 0;
		if (video->awaited == CUE_END)
			video->awaited = VIDEO_NOT_AWAITED;
	}
	clock->position = position;
	if (now > clock->since)
		clock->since = now;
	video->stale = true;
}

/* How much faster than its own time the member's frame rate makes it go. */
static double member_speed(const VideoSprite *video) {
	const VideoTrack *pictures = reel_track(video->reel, TRACK_PICTURES);
	VideoRate mode = video->playback.rate;
	if (mode == VIDEO_RATE_SYNC || mode == VIDEO_RATE_NORMAL || !pictures ||
	    pictures->samples.count == 0 || pictures->end <= pictures->start)
		return 1;
	int32_t wanted = mode == VIDEO_RATE_FIXED ? video->playback.frame_rate : FASTEST_FRAME_RATE;
	return (double)(int_max(wanted, 1) * (pictures->end - pictures->start)) /
	       ((double)pictures->samples.count * (double)VIDEO_SECOND);
}

/* One that is beyond its stop time or its loop runs on to the clip's own end. */
static VideoRange range_in_force(const VideoSprite *video) {
	VideoTime duration = reel_file(video->reel)->duration, position = video->clock.position;
	VideoRange range = video->segment;
	if (video->playback.loops && video->loop.first < video->loop.last &&
	    video->loop.last <= duration)
		range = video->loop;
	if (range.last == 0 || range.last > duration || range.last < position)
		range.last = duration;
	if (range.first > range.last || (video->rate < 0 && range.first > position))
		range.first = 0;
	return range;
}

void video_sprite_plan(VideoSprite *video) {
	VideoClock *clock = &video->clock;
	VideoRange range = range_in_force(video);
	double speed = video->presented ? video->rate * member_speed(video) : 0;
	clock->speed = fmax(fmin(speed, VIDEO_SPEED_LIMIT), -VIDEO_SPEED_LIMIT);
	clock->first = range.first;
	clock->last = range.last;
	clock->loops = video->playback.loops && range.first < range.last;
}

void video_sprite_seek(VideoSprite *video, VideoTime position) {
	VideoTime duration = reel_file(video->reel)->duration;
	video->clock.position = position < duration ? position : duration;
	video->cues_told = reel_cues_by(video->reel, video->clock.position - 1);
	video->went_round = false;
}

double video_sprite_rate(const VideoSprite *video, VideoTime now) {
	return !video->clock.loops && video_clock_has_arrived(&video->clock, now) ? 0 : video->rate;
}

int32_t video_sprite_take_cue(VideoSprite *video, VideoTime now) {
	const VideoClock *clock = &video->clock;
	if (video->went_round) {
		if (video->cues_told < reel_cues_by(video->reel, clock->last - 1))
			return ++video->cues_told;
		video->cues_told = reel_cues_by(video->reel, clock->first - 1);
		video->went_round = false;
	}
	VideoTime position = video_clock_position(clock, now);
	if (clock->speed < 0)
		video->cues_told = reel_cues_by(video->reel, position);
	/* One at the place where it stands is passed when it moves. */
	return video->cues_told < reel_cues_by(video->reel, position - 1) ? ++video->cues_told : 0;
}

const VideoTrack *video_sprite_live_track(const VideoSprite *video, size_t track,
                                          VideoTrackKind kind) {
	const VideoTrack *found = &reel_file(video->reel)->tracks[track];
	return found->decodable && found->kind == kind && video_sprite_track_enabled(video, track)
	           ? found
	           : NULL;
}

TrackDecoder *video_sprite_decoder(VideoSprite *video, size_t track) {
	if (!video->cache.decoders[track])
		video->cache.decoders[track] = video->reel->codecs->start(video->reel->file, track);
	return video->cache.decoders[track];
}

enum { OUTPUT_FRAME = VIDEO_SECOND / AUDIO_RATE };

static void add_track(VideoSprite *video, size_t track, uint64_t first, size_t frames, int32_t gain,
                      int32_t *sums) {
	const VideoClock *clock = &video->clock;
	TrackDecoder *decoder = video_sprite_decoder(video, track);
	const Pcm *sound = NULL;
	VideoTime decoded = 0;
	for (size_t i = 0; i < frames; i++, sums += AUDIO_CHANNELS) {
		VideoTime now = (VideoTime)(first + i) * OUTPUT_FRAME;
		if (now + OUTPUT_FRAME <= video->begins ||
		    (!clock->loops && video_clock_has_arrived(clock, now)))
			continue;
		VideoTime position = video_clock_position(clock, now);
		if (!sound || position > decoded) {
			decoded = position + (VideoTime)frames * OUTPUT_FRAME;
			sound = video->reel->codecs->sound(decoder, decoded);
		}
		int64_t parts = position * sound->rate / OUTPUT_FRAME;
		if (parts / AUDIO_RATE >= sound->frames)
			continue;
		uint32_t frame = (uint32_t)(parts / AUDIO_RATE), fraction = (uint32_t)(parts % AUDIO_RATE);
		uint32_t next = frame + 1 < sound->frames ? frame + 1 : frame;
		for (size_t side = 0; side < AUDIO_CHANNELS; side++)
			sums[side] += pcm_sample_between(sound, frame, next, side % sound->channels, fraction) *
			              gain / VIDEO_FULL_VOLUME;
	}
}

/* Playing every frame is silent. */
void video_sprite_add_sound(VideoSprite *video, uint64_t first, size_t frames, uint8_t level,
                            int32_t *sums) {
	int32_t gain = video->volume * level / MIXER_FULL_VOLUME;
	if (gain <= 0 || video->muted || video->clock.speed == 0 || !video->playback.sound ||
	    video->playback.rate != VIDEO_RATE_SYNC)
		return;
	for (size_t track = 0; track < reel_file(video->reel)->track_count; track++) {
		if (video_sprite_live_track(video, track, TRACK_SOUND))
			add_track(video, track, first, frames, gain, sums);
	}
}
