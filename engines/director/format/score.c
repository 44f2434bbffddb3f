/* A file has each frame as the runs of bytes that differ from the frame before. */
#include "engines/director/format/score.h"

#include <stdlib.h>

#include "engines/director/format/record_parts.h"
#include "engines/director/format/score_cells.h"

enum {
	HEADER_SIZE = 20,
	LAYOUT_D4 = 4,
	FRAME_SIZE = MAIN_CELLS_SIZE + SCORE_CHANNELS_D4 * SPRITE_CELL_SIZE,
	ENTRY_TABLE_AT = 8,
};

/* Channel 0 stands for the main channels. */
static Bytes cell_of(const uint8_t frame[FRAME_SIZE], int32_t channel) {
	if (channel == 0)
		return (Bytes){ frame, MAIN_CELLS_SIZE };
	return (Bytes){ frame + MAIN_CELLS_SIZE + (channel - 1) * SPRITE_CELL_SIZE, SPRITE_CELL_SIZE };
}

/* From Director 6 on the frames are the first of a table of entries; the rest describe sprites. */
static Bytes first_entry(Bytes score) {
	Reader r = reader_big_endian(score);
	reader_seek(&r, ENTRY_TABLE_AT);
	reader_seek(&r, reader_u32(&r));
	reader_skip(&r, sizeof(uint32_t));
	size_t offset_count = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t));
	size_t entries = r.pos + offset_count * sizeof(uint32_t);
	reader_seek(&r, entries + reader_u32(&r));
	return bytes_slice(score, r.pos, reader_left(&r));
}

/* The header's own count of frames is 0 in most files, so they are counted by walking them. */
static Reader frame_reader(Bytes score, Version version) {
	if (version >= 600)
		score = first_entry(score);
	Reader r = reader_big_endian(score);
	size_t end = reader_u32(&r), start = reader_u32(&r);
	if (end < start || start < HEADER_SIZE || end > r.size)
		r.failed = true;
	else
		r.size = end;
	reader_seek(&r, start);
	return r;
}

static Bytes next_frame(Reader *r, int32_t *count) {
	size_t size = reader_u16(r);
	if (size < sizeof(uint16_t) || ++*count > SCORE_FRAME_LIMIT)
		r->failed = true;
	return reader_bytes(r, size - sizeof(uint16_t));
}

static bool apply_changes(Bytes changes, uint8_t frame[FRAME_SIZE]) {
	Reader r = reader_big_endian(changes);
	while (reader_left(&r) > 0) {
		size_t size = reader_u16(&r), offset = reader_u16(&r);
		Bytes run = reader_bytes(&r, size);
		if (offset + size > FRAME_SIZE)
			return false;
		if (run.size > 0)
			memcpy(frame + offset, run.data, run.size);
	}
	return !r.failed;
}

static void record_changes(ScoreRecord *score, const uint8_t *before, const uint8_t *frame) {
	for (int32_t channel = 0; channel <= SCORE_CHANNELS_D4; channel++) {
		Bytes cell = cell_of(frame, channel);
		if (bytes_equal(cell, cell_of(before, channel)))
			continue;
		if (channel == 0) {
			MainChannels channels = main_cells_decode(cell);
			score_record_set_main(score, score->frame_count, &channels);
		} else {
			SpriteRecord sprite = sprite_cell_decode(cell);
			score_record_set_sprite(score, score->frame_count, channel, &sprite);
		}
	}
}

static bool score_damaged(Error *error, int32_t frames_read) {
	if (frames_read == 0)
		return error_set(error, "damaged: its score is cut short");
	return error_set(error, "damaged: its score breaks off at frame %d", frames_read);
}

bool score_record_decode(Bytes media, Version version, ScoreRecord *score, Error *error) {
	*score = (ScoreRecord){ 0 };
	if (media.size == 0)
		return true;
	if (version >= 500)
		return error_set(error, "the score of Director %d is not supported yet", version / 100);
	uint8_t before[FRAME_SIZE], frame[FRAME_SIZE] = { 0 };
	Reader r = frame_reader(media, version);
	while (reader_left(&r) > 0) {
		memcpy(before, frame, FRAME_SIZE);
		if (!apply_changes(next_frame(&r, &score->frame_count), frame))
			r.failed = true;
		record_changes(score, before, frame);
	}
	if (!r.failed)
		return true;
	score_damaged(error, score->frame_count);
	score_record_free(score);
	return false;
}

bool score_record_read(Container *container, Version version, ScoreRecord *score, Error *error) {
	*score = (ScoreRecord){ 0 };
	Bytes bytes;
	return container_read_optional(container, FOURCC('V', 'W', 'S', 'C'), &bytes, error) &&
	       score_record_decode(bytes, version, score, error);
}

bool score_count_frames(Container *container, Version version, int32_t *count, Error *error) {
	*count = 0;
	Bytes bytes;
	if (!container_read_optional(container, FOURCC('V', 'W', 'S', 'C'), &bytes, error))
		return false;
	Reader r = frame_reader(bytes, version);
	while (reader_left(&r) > 0)
		next_frame(&r, count);
	return bytes.size == 0 || !r.failed || score_damaged(error, *count);
}

void score_record_free(ScoreRecord *score) {
	for (int32_t i = 0; i < score->channel_count; i++)
		free(score->tracks[i].items);
	free(score->tracks);
	free(score->main.items);
	*score = (ScoreRecord){ 0 };
}

/* How many of the changes, each of which begins with its frame, have happened by `frame`. */
static size_t changes_by(const void *changes, size_t count, size_t size, int32_t frame) {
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
	size_t passed = changes_by(score->main.items, score->main.count, sizeof(MainChange), frame);
	return passed && frame <= score->frame_count ? &score->main.items[passed - 1].channels : &empty;
}

const SpriteRecord *score_record_sprite(const ScoreRecord *score, int32_t frame, int32_t channel) {
	static const SpriteRecord empty = { 0 };
	if (channel < 1 || channel > score->channel_count || frame > score->frame_count)
		return &empty;
	const SpriteTrack *track = &score->tracks[channel - 1];
	size_t passed = changes_by(track->items, track->count, sizeof(SpriteChange), frame);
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

static void write_frame(const Writer *w, const ScoreRecord *score, int32_t number,
                        uint8_t before[FRAME_SIZE]) {
	Buffer frame = { 0 };
	main_cells_encode(score_record_main(score, number), &frame);
	for (int32_t channel = 1; channel <= SCORE_CHANNELS_D4; channel++)
		sprite_cell_encode(score_record_sprite(score, number, channel), &frame);
	size_t start = w->buffer->size;
	writer_u16(w, 0);
	for (int32_t channel = 0; channel <= SCORE_CHANNELS_D4; channel++) {
		Bytes cell = cell_of(frame.data, channel);
		if (bytes_equal(cell, cell_of(before, channel)))
			continue;
		writer_u16(w, (uint16_t)cell.size);
		writer_u16(w, (uint16_t)(cell.data - frame.data));
		buffer_append(w->buffer, cell);
	}
	writer_patch(w, start, w->buffer->size - start, sizeof(uint16_t));
	memcpy(before, frame.data, FRAME_SIZE);
	buffer_free(&frame);
}

void score_record_encode(const ScoreRecord *score, Buffer *out) {
	Writer w = record_writer(out);
	size_t start = out->size;
	writer_u32(&w, 0);
	writer_u32(&w, HEADER_SIZE);
	writer_u32(&w, (uint32_t)score->frame_count);
	writer_u16(&w, LAYOUT_D4);
	writer_u16(&w, SPRITE_CELL_SIZE);
	writer_u16(&w, FRAME_SIZE / SPRITE_CELL_SIZE);
	writer_u16(&w, 0);
	uint8_t before[FRAME_SIZE] = { 0 };
	for (int32_t frame = 1; frame <= score->frame_count; frame++)
		write_frame(&w, score, frame, before);
	writer_patch(&w, start, out->size - start, sizeof(uint32_t));
}
