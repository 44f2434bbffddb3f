#include "engines/director/player/recording.h"

#include "engines/director/player/player.h"

enum { RECORDED_FRAME_LIMIT = 32000 };

/* Takes `removed` frames out at `frame` and puts `added` in. Each of those is 0 or 1. */
typedef struct {
	int32_t frame, removed, added;
} Splice;

/* Both kinds of track are an ARRAY of changes that start with their frame. `changes` are that for
 * an added frame and that for the first frame after those removed. Returns the items. */
static void *splice_track(void *items, size_t *count, size_t *capacity, size_t size, Splice splice,
                          const void *changes) {
	size_t first = score_changes_by(items, *count, size, splice.frame - 1);
	size_t end = score_changes_by(items, *count, size, splice.frame + splice.removed);
	size_t inserted = (size_t)splice.added + 1, later = *count - end;
	*count = first + inserted + later;
	uint8_t *track = memory_grow(items, capacity, *count, size);
	if (first + inserted != end)
		memmove(track + (first + inserted) * size, track + end * size, later * size);
	memcpy(track + first * size, (const uint8_t *)changes + (splice.added ? 0 : size),
	       inserted * size);
	for (size_t i = first + inserted; splice.added != splice.removed && i < *count; i++)
		*(int32_t *)(void *)(track + i * size) += splice.added - splice.removed;
	return track;
}

static void splice_main(ScoreRecord *score, Splice splice, const MainChannels *cells) {
	const MainChange changes[] = {
		{ splice.frame, *cells },
		{ splice.frame + splice.added, *score_record_main(score, splice.frame + splice.removed) },
	};
	score->main.items = splice_track(score->main.items, &score->main.count, &score->main.capacity,
	                                 sizeof *changes, splice, changes);
}

static void splice_sprites(ScoreRecord *score, Splice splice, int32_t number,
                           const SpriteRecord *sprite) {
	const SpriteRecord *after = score_record_sprite(score, splice.frame + splice.removed, number);
	const SpriteChange changes[] = { { splice.frame, *sprite },
		                             { splice.frame + splice.added, *after } };
	if (number > score->channel_count)
		score_record_set_sprite(score, splice.frame, number, &changes[1].sprite);
	SpriteTrack *track = &score->tracks[number - 1];
	track->items = splice_track(track->items, &track->count, &track->capacity, sizeof *changes,
	                            splice, changes);
}

static uint32_t add_span(ScoreRecord *score, int32_t frame, MemberRef script) {
	SpanRecord span = { .first_frame = frame, .last_frame = frame };
	if (script.number != 0)
		ARRAY_PUSH(span.behaviors, (BehaviorRecord){ .script = script });
	ARRAY_PUSH(score->spans, span);
	return (uint32_t)score->spans.count;
}

/* A sprite that a script made goes on in the span of the frame before, if its script is the same.
 */
static SpriteRecord recorded_sprite(Window *window, int32_t number) {
	ScoreRecord *score = &window->movie->score;
	int32_t frame = window->playhead.frame;
	SpriteRecord sprite = window->channels[number].sprite;
	if (sprite.type == SPRITE_TYPE_NONE)
		return (SpriteRecord){ 0 };
	sprite.stretch = sprite.stretch || window->channels[number].resized;
	if (!window->player->profile.has_behaviors ||
	    (sprite.span &&
	     member_ref_equal(sprite.script, score_record_sprite(score, frame, number)->script)))
		return sprite;
	const SpriteRecord *before = score_record_sprite(score, frame - 1, number);
	bool goes_on = before->span != 0 && before->span <= score->spans.count &&
	               member_ref_equal(before->script, sprite.script);
	sprite.span = goes_on ? before->span : add_span(score, frame, sprite.script);
	SpanRecord *span = &score->spans.items[sprite.span - 1];
	span->last_frame = int_max(span->last_frame, frame);
	return sprite;
}

static void note_change(Movie *movie, int32_t frame_count) {
	movie->score.frame_count = frame_count;
	movie->score_recorded = true;
	movie_list_carried_settings(movie);
}

static bool splice_frame(Window *window, Splice splice) {
	Movie *movie = window->movie;
	ScoreRecord *score = &movie->score;
	int32_t count =
	    int_max(movie_frame_count(movie), window->playhead.frame) + splice.added - splice.removed;
	if (count > RECORDED_FRAME_LIMIT)
		return false;
	MainChannels cells = *score_record_main(score, window->playhead.frame);
	splice_main(score, splice, &cells);
	for (int32_t number = 1; number <= window->channel_count; number++) {
		SpriteRecord sprite = splice.added ? recorded_sprite(window, number) : (SpriteRecord){ 0 };
		if (number <= score->channel_count || sprite.type != SPRITE_TYPE_NONE)
			splice_sprites(score, splice, number, &sprite);
	}
	for (size_t i = 0; i < movie->markers.count; i++) {
		if (movie->markers.items[i].frame >= splice.frame + splice.removed)
			movie->markers.items[i].frame += splice.added - splice.removed;
	}
	note_change(movie, count);
	return true;
}

void recording_go(Window *window, int32_t frame) {
	frame = int_clamp(frame, 1, RECORDED_FRAME_LIMIT);
	window->playhead.frame = frame;
	for (int32_t number = 1; number <= window->channel_count; number++) {
		Channel *channel = &window->channels[number];
		const SpriteRecord *scored = score_record_sprite(&window->movie->score, frame, number);
		channel_follow_score(channel, window->movie, scored, scored, true);
	}
}

void recording_replace_score(Window *window, ScoreRecord *score) {
	Movie *movie = window->movie;
	score->last_channel = movie->score.last_channel;
	score_record_free(&movie->score);
	movie->score = *score;
	*score = (ScoreRecord){ 0 };
	movie->score_recorded = true;
	movie_list_carried_settings(movie);
	recording_go(window, int_min(window->playhead.frame, movie_frame_count(movie)));
}

bool recording_update_frame(Window *window) {
	int32_t frame = window->playhead.frame;
	bool at_end = frame >= window->movie->score.frame_count;
	if (!splice_frame(window, (Splice){ frame, 1, 1 }))
		return false;
	if (at_end) /* The new last frame starts as a copy of this one. */
		window->playhead.frame++;
	else
		recording_go(window, frame + 1);
	return true;
}

bool recording_insert_frame(Window *window) {
	int32_t frame = window->playhead.frame;
	if (!splice_frame(window, (Splice){ frame, 1, 1 }) ||
	    !splice_frame(window, (Splice){ frame + 1, 0, 1 }))
		return false;
	recording_go(window, frame + 1);
	return true;
}

void recording_delete_frame(Window *window) {
	recording_set_marker(window, (Bytes){ 0 });
	splice_frame(window, (Splice){ window->playhead.frame, 1, 0 });
	recording_go(window, window->playhead.frame);
}

bool recording_set_cells(Window *window, const MainChannels *cells) {
	ScoreRecord *score = &window->movie->score;
	int32_t frame = window->playhead.frame;
	MainChannels changed = *cells;
	if (frame > RECORDED_FRAME_LIMIT)
		return false;
	if (!member_ref_equal(changed.script, score_record_main(score, frame)->script))
		changed.script_span = changed.script.number ? add_span(score, frame, changed.script) : 0;
	splice_main(score, (Splice){ frame, 1, 1 }, &changed);
	note_change(window->movie, int_max(score->frame_count, frame));
	return true;
}

void recording_clear_frame(Window *window) {
	for (int32_t number = 1; number <= window->channel_count; number++)
		window->channels[number].sprite = (SpriteRecord){ 0 };
	recording_set_cells(window, &(MainChannels){ 0 });
}

void recording_set_marker(Window *window, Bytes name) {
	Movie *movie = window->movie;
	Marker marker = { .frame = window->playhead.frame };
	size_t index = 0;
	while (index < movie->markers.count && movie->markers.items[index].frame < marker.frame)
		index++;
	if (index < movie->markers.count && movie->markers.items[index].frame == marker.frame) {
		buffer_free(&movie->markers.items[index].name);
		memmove(&movie->markers.items[index], &movie->markers.items[index + 1],
		        (--movie->markers.count - index) * sizeof marker);
	}
	movie->score_recorded = true;
	if (name.size > 0) {
		buffer_append(&marker.name, name);
		ARRAY_PUSH(movie->markers, marker);
		memmove(&movie->markers.items[index + 1], &movie->markers.items[index],
		        (movie->markers.count - 1 - index) * sizeof marker);
		movie->markers.items[index] = marker;
	}
	movie_list_markers(movie);
}

static size_t span_weight(const SpanRecord *span) {
	size_t weight = sizeof *span + span->behaviors.count * sizeof(BehaviorRecord);
	for (size_t i = 0; i < span->behaviors.count; i++)
		weight += span->behaviors.items[i].parameters.size;
	return weight;
}

void recording_weigh(Movie *movie) {
	if (!movie->score_recorded)
		return;
	const ScoreRecord *score = &movie->score;
	size_t weight = score->main.count * sizeof(MainChange);
	for (int32_t i = 0; i < score->channel_count; i++)
		weight += score->tracks[i].count * sizeof(SpriteChange);
	for (size_t i = 0; i < score->spans.count; i++)
		weight += span_weight(&score->spans.items[i]);
	for (size_t i = 0; i < movie->markers.count; i++)
		weight += sizeof(Marker) + movie->markers.items[i].name.size;
	budget_weigh(movie->casts.environment->vm, &movie->score_weight, weight);
}
