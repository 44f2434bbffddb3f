#include "engines/director/player/sound/sound_cues.h"

#include <stdlib.h>

void cue_watch_free(CueWatch *watch) {
	for (size_t i = 0; i < watch->news.count; i++)
		blob_release(watch->news.items[i].cue_points);
	free(watch->news.items);
}

void cue_watch_sync(Serializer *s, CueWatch *watch) {
	sync_u64(s, &watch->position);
	sync_i32(s, &watch->awaited);
	SYNC_ARRAY_SIZE(s, watch->news);
	for (size_t i = 0; i < watch->news.count; i++) {
		PassedCue *passed = &watch->news.items[i];
		sync_u64(s, &passed->time_us);
		sync_blob(s, &passed->cue_points);
		passed->cue = sync_ranged(s, passed->cue, 1, CUE_POINT_LIMIT);
	}
}

static int32_t cue_count(Playback playback) {
	return (int32_t)clip_cue_count(playback.clip);
}

static const Course *course_in(Playback playback) {
	return &playback.mixer->channels[playback.channel].course;
}

/* A point at the very end goes with the last frame. */
static uint32_t cue_frame(const Clip *clip, int32_t cue) {
	uint32_t frame = pcm_frame_at(&clip->sound, clip_cue(clip, (size_t)cue - 1).milliseconds);
	return frame > 0 && frame == clip->sound.frames ? frame - 1 : frame;
}

static uint64_t next_position(const CueWatch *watch, Playback playback, int32_t wanted) {
	uint64_t next = COURSE_NEVER;
	int32_t first = wanted == CUE_NEXT ? 1 : wanted;
	int32_t last = wanted == CUE_NEXT ? cue_count(playback) : int_min(wanted, cue_count(playback));
	for (int32_t cue = int_max(first, 1); cue <= last; cue++) {
		uint64_t position =
		    course_find(course_in(playback), cue_frame(playback.clip, cue), watch->position);
		next = position < next ? position : next;
	}
	return next;
}

static void note_cues_at(CueWatch *watch, Playback playback, uint64_t position) {
	uint32_t frame = course_frame(course_in(playback), position);
	for (int32_t cue = 1; cue <= cue_count(playback) && watch->news.count < CUE_NEWS_LIMIT; cue++) {
		if (cue_frame(playback.clip, cue) != frame)
			continue;
		PassedCue passed = { mixer_time_at(playback.mixer, playback.channel, position),
			                 blob_retain(playback.clip->cue_points), cue };
		ARRAY_PUSH(watch->news, passed);
	}
}

void cue_watch_update(CueWatch *watch, Playback playback) {
	if (!playback.clip->cue_points)
		return;
	uint64_t now = mixer_position(playback.mixer, playback.channel);
	if (watch->position > now)
		return;
	if (next_position(watch, playback, watch->awaited) <= now)
		watch->awaited = CUE_MET;
	while (watch->news.count < CUE_NEWS_LIMIT) {
		uint64_t position = next_position(watch, playback, CUE_NEXT);
		if (position > now)
			break;
		note_cues_at(watch, playback, position);
		watch->position = position + 1;
	}
	watch->position = now + 1;
}

uint64_t cue_watch_time(const CueWatch *watch, Playback playback, int32_t cue) {
	if (!mixer_busy(playback.mixer, playback.channel))
		return MIXER_NEVER;
	return mixer_time_at(playback.mixer, playback.channel, next_position(watch, playback, cue));
}

void cue_watch_told(CueWatch *watch) {
	PassedCue *news = watch->news.items;
	blob_release(news->cue_points);
	memmove(news, news + 1, --watch->news.count * sizeof *news);
}

bool cue_is_past(Playback playback, int32_t cue) {
	if (cue < 1 || cue > cue_count(playback))
		return false;
	return !mixer_busy(playback.mixer, playback.channel) ||
	       cue_frame(playback.clip, cue) <=
	           course_frame(course_in(playback), mixer_position(playback.mixer, playback.channel));
}

int32_t cue_most_recent(Playback playback) {
	int32_t recent = 0;
	for (int32_t cue = 1; cue <= cue_count(playback); cue++) {
		if (cue_is_past(playback, cue) &&
		    (!recent || cue_frame(playback.clip, cue) >= cue_frame(playback.clip, recent)))
			recent = cue;
	}
	return recent;
}
