#include "engines/director/format/score/score.h"

#include <stdlib.h>

void span_record_free(SpanRecord *span) {
	for (size_t i = 0; i < span->behaviors.count; i++)
		buffer_free(&span->behaviors.items[i].parameters);
	free(span->behaviors.items);
	buffer_free(&span->name);
}

void score_record_free(ScoreRecord *score) {
	for (int32_t i = 0; i < score->channel_count; i++)
		free(score->tracks[i].items);
	free(score->tracks);
	free(score->main.items);
	for (size_t i = 0; i < score->spans.count; i++)
		span_record_free(&score->spans.items[i]);
	free(score->spans.items);
	*score = (ScoreRecord){ 0 };
}

size_t score_changes_by(const void *changes, size_t count, size_t size, int32_t frame) {
	size_t passed = 0;
	while (passed < count) {
		size_t middle = passed + (count - passed) / 2;
		if (*(const int32_t *)((const char *)changes + middle * size) <= frame)
			passed = middle + 1;
		else
			count = middle;
	}
	return passed;
}

const MainChannels *score_record_main(const ScoreRecord *score, int32_t frame) {
	static const MainChannels empty = { 0 };
	size_t passed =
	    score_changes_by(score->main.items, score->main.count, sizeof(MainChange), frame);
	return passed && frame <= score->frame_count ? &score->main.items[passed - 1].channels : &empty;
}

const SpriteRecord *score_record_sprite(const ScoreRecord *score, int32_t frame, int32_t channel) {
	static const SpriteRecord empty = { 0 };
	if (channel < 1 || channel > score->channel_count || frame > score->frame_count)
		return &empty;
	const SpriteTrack *track = &score->tracks[channel - 1];
	size_t passed = score_changes_by(track->items, track->count, sizeof(SpriteChange), frame);
	return passed ? &track->items[passed - 1].sprite : &empty;
}

void score_record_set_main(ScoreRecord *score, int32_t frame, const MainChannels *channels) {
	ARRAY_PUSH(score->main, (MainChange){ frame, *channels });
	score->frame_count = int_max(score->frame_count, frame);
}

void score_record_set_sprite(ScoreRecord *score, int32_t frame, int32_t channel,
                             const SpriteRecord *sprite) {
	if (channel > score->channel_count)
		score->tracks = memory_resize(score->tracks, (size_t)channel, sizeof *score->tracks);
	while (score->channel_count < channel)
		score->tracks[score->channel_count++] = (SpriteTrack){ 0 };
	ARRAY_PUSH(score->tracks[channel - 1], (SpriteChange){ frame, *sprite });
	score->frame_count = int_max(score->frame_count, frame);
}
