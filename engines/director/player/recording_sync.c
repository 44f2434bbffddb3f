/* A score that Lingo has recorded into, in a saved state. */
#include <stdlib.h>

#include "engines/director/player/recording.h"

static int32_t frame_sync(Serializer *s, int32_t frame, int32_t earliest) {
	return sync_ranged(s, frame, earliest, SCORE_FRAME_LIMIT + 1);
}

static void main_sync(Serializer *s, ScoreRecord *score) {
	SYNC_ARRAY_SIZE(s, score->main);
	for (size_t i = 0; i < score->main.count; i++) {
		MainChange *change = &score->main.items[i];
		MainChannels *cells = &change->channels;
		change->frame = frame_sync(s, change->frame, i ? change[-1].frame : 0);
		member_ref_sync(s, &cells->script);
		sync_u32(s, &cells->script_span);
		SYNC_ENUM(s, cells->tempo.kind, TEMPO_WAIT_VIDEO + 1);
		cells->tempo.value = sync_ranged(s, cells->tempo.value, 0, UINT16_MAX);
		sync_i32(s, &cells->tempo.cue);
		transition_sync(s, &cells->transition);
		member_ref_sync(s, &cells->transition_member);
		palette_cell_sync(s, &cells->palette);
		for (size_t j = 0; j < SCORE_SOUND_CHANNELS; j++)
			member_ref_sync(s, &cells->sounds[j]);
	}
}

static void tracks_sync(Serializer *s, ScoreRecord *score) {
	score->channel_count = sync_ranged(s, score->channel_count, 0, SCORE_CHANNEL_LIMIT);
	if (s->loading)
		score->tracks = memory_new((size_t)score->channel_count, sizeof *score->tracks);
	for (int32_t number = 0; number < score->channel_count; number++) {
		SYNC_ARRAY_SIZE(s, score->tracks[number]);
		for (size_t i = 0; i < score->tracks[number].count; i++) {
			SpriteChange *change = &score->tracks[number].items[i];
			change->frame = frame_sync(s, change->frame, i ? change[-1].frame : 0);
			sprite_sync(s, &change->sprite);
		}
	}
}

static void spans_sync(Serializer *s, ScoreRecord *score) {
	SYNC_ARRAY_SIZE(s, score->spans);
	for (size_t i = 0; i < score->spans.count; i++) {
		SpanRecord *span = &score->spans.items[i];
		sync_i32(s, &span->first_frame);
		sync_i32(s, &span->last_frame);
		sync_buffer(s, &span->name);
		SYNC_ARRAY_SIZE(s, span->behaviors);
		for (size_t j = 0; j < span->behaviors.count; j++) {
			member_ref_sync(s, &span->behaviors.items[j].script);
			sync_buffer(s, &span->behaviors.items[j].parameters);
		}
	}
}

void recording_sync(Serializer *s, Movie *movie) {
	sync_bool(s, &movie->score_recorded);
	if (!movie->score_recorded)
		return;
	ScoreRecord *score = &movie->score;
	int32_t last_channel = score->last_channel;
	if (s->loading) {
		score_record_free(score);
		for (size_t i = 0; i < movie->markers.count; i++)
			buffer_free(&movie->markers.items[i].name);
	}
	score->last_channel = last_channel;
	score->frame_count = sync_ranged(s, score->frame_count, 0, SCORE_FRAME_LIMIT);
	main_sync(s, score);
	tracks_sync(s, score);
	spans_sync(s, score);
	SYNC_ARRAY_SIZE(s, movie->markers);
	for (size_t i = 0; i < movie->markers.count; i++) {
		movie->markers.items[i].frame = frame_sync(s, movie->markers.items[i].frame, 0);
		sync_buffer(s, &movie->markers.items[i].name);
	}
	if (s->loading) {
		movie_list_carried_settings(movie);
		movie_list_markers(movie);
	}
}
