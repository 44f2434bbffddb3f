#include <stdlib.h>

#include "engines/director/format/record_parts.h"
#include "engines/director/format/score/score_cells.h"

/* The file's size bounds neither well: spans may share entries, and a change of a cell may take
 * three bytes there, before Shockwave compresses it. */
enum { SPAN_MEMORY_LIMIT = 1 << 26, CHANGE_LIMIT = 1 << 22 };

typedef struct {
	size_t count;
	ItemList list;
} EntryTable;

typedef struct {
	ScoreLayout layout;
	EntryTable entries;
	Reader frames;
	int32_t last_channel;
	ScoreRecord *score;
	uint32_t *span_of_entry;
	size_t span_memory, change_count;
	uint8_t *frame, *before;
	ARRAY(int32_t) touched; /* The channels that this frame's runs reach. */
} ScoreReader;

static EntryTable read_entry_table(Bytes media) {
	Reader r = reader_big_endian(media);
	reader_seek(&r, ENTRY_TABLE_AT - sizeof(uint32_t));
	reader_seek(&r, reader_u32(&r));
	EntryTable table = { .count = reader_u32(&r) };
	size_t offset_count = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t));
	if (!reader_expect(&r, offset_count, sizeof(uint32_t)) || table.count >= offset_count)
		return (EntryTable){ 0 };
	Bytes offsets = reader_bytes(&r, offset_count * sizeof(uint32_t));
	table.list.offsets = bytes_slice(offsets, 0, (table.count + 1) * sizeof(uint32_t));
	table.list.items = reader_bytes(&r, reader_left(&r));
	return table;
}

/* Empty where there is no such entry. */
static Bytes entry_at(const EntryTable *table, size_t index) {
	return item_list_get(&table->list, index);
}

/* The header's own count of frames is 0 in most files, so they are counted by walking them. Its
 * count of channels in use is noise before Director 7. */
static ScoreReader open_score(Bytes media, Version version, const CastTable *owner) {
	ScoreReader s = { .layout = score_layout(version, owner) };
	if (version >= 600) {
		s.entries = read_entry_table(media);
		media = entry_at(&s.entries, 0);
	}
	Reader r = reader_big_endian(media);
	size_t end = reader_u32(&r), start = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t) + sizeof(uint16_t));
	size_t cell_size = reader_u16(&r);
	reader_skip(&r, sizeof(uint16_t));
	int32_t in_use = reader_u16(&r);
	if (version >= 700 && cell_size != s.layout.cell_size)
		s.layout = score_layout(600, owner);
	s.last_channel = s.layout.channel_count;
	if (s.layout.version >= 700 && in_use > 0)
		s.last_channel = int_min(in_use, s.last_channel);
	if (end < start || start < FRAMES_HEADER_SIZE || end > r.size)
		r.failed = true;
	else
		r.size = end;
	reader_seek(&r, start);
	s.frames = r;
	return s;
}

static Bytes next_frame(Reader *r, int32_t *count) {
	size_t size = reader_u16(r);
	if (size < sizeof(uint16_t) || ++*count > SCORE_FRAME_LIMIT)
		r->failed = true;
	return reader_bytes(r, size - sizeof(uint16_t));
}

static bool is_too_large(const ScoreReader *s) {
	return s->span_memory > SPAN_MEMORY_LIMIT || s->change_count > CHANGE_LIMIT;
}

static bool afford(ScoreReader *s, size_t size) {
	s->span_memory += size;
	return !is_too_large(s);
}

/* An entry's text ends at its first zero. */
static Buffer entry_text(ScoreReader *s, size_t index) {
	Bytes text = entry_at(&s->entries, index);
	Buffer copy = { 0 };
	if (text.size > 0 && afford(s, text.size))
		buffer_append(&copy, bytes_slice(text, 0, strnlen((const char *)text.data, text.size)));
	return copy;
}

static SpanRecord read_span(ScoreReader *s, size_t entry) {
	Reader r = reader_big_endian(entry_at(&s->entries, entry + ENTRY_SPAN_FRAMES));
	SpanRecord span = { .name = entry_text(s, entry + ENTRY_SPAN_NAME) };
	span.first_frame = int_clamp(reader_i32(&r), 1, SCORE_FRAME_LIMIT);
	span.last_frame = int_clamp(reader_i32(&r), span.first_frame, SCORE_FRAME_LIMIT);
	r = reader_big_endian(entry_at(&s->entries, entry + ENTRY_SPAN_BEHAVIORS));
	while (reader_left(&r) >= BEHAVIOR_SIZE && afford(s, sizeof(BehaviorRecord))) {
		BehaviorRecord behavior = { .script = cell_read_member(&r, &s->layout) };
		size_t parameters = reader_u32(&r);
		if (behavior.script.number <= 0)
			continue;
		if (parameters)
			behavior.parameters = entry_text(s, parameters);
		ARRAY_PUSH(span.behaviors, behavior);
	}
	return span;
}

/* Spans are numbered as cells first name them: the table also keeps ones that were deleted. */
static uint32_t span_number(ScoreReader *s, uint32_t entry) {
	if (entry == 0 || entry >= s->entries.count)
		return 0;
	if (!s->span_of_entry[entry]) {
		ARRAY_PUSH(s->score->spans, read_span(s, entry));
		s->span_of_entry[entry] = (uint32_t)s->score->spans.count;
	}
	return s->span_of_entry[entry];
}

static int32_t channel_at(const ScoreLayout *layout, size_t offset) {
	if (offset < layout->main_size)
		return 0;
	return (int32_t)((offset - layout->main_size) / layout->cell_size) + 1;
}

static bool apply_runs(ScoreReader *s, Bytes runs) {
	Reader r = reader_big_endian(runs);
	s->touched.count = 0;
	while (reader_left(&r) > 0) {
		size_t size = reader_u16(&r), offset = reader_u16(&r);
		Bytes run = reader_bytes(&r, size);
		if (offset + size > frame_size(&s->layout))
			return false;
		if (run.size == 0)
			continue;
		memcpy(s->frame + offset, run.data, run.size);
		int32_t last = channel_at(&s->layout, offset + size - 1);
		for (int32_t channel = channel_at(&s->layout, offset); channel <= last; channel++)
			ARRAY_PUSH(s->touched, channel);
	}
	return !r.failed;
}

static void record_change(ScoreReader *s, int32_t channel) {
	Bytes cell = cell_of(&s->layout, s->frame, channel);
	if (bytes_equal(cell, cell_of(&s->layout, s->before, channel)))
		return;
	memcpy(s->before + cell_offset(&s->layout, channel), cell.data, cell.size);
	s->change_count++;
	if (channel == 0) {
		MainChannels channels = main_cells_decode(cell, &s->layout);
		channels.script_span = span_number(s, channels.script_span);
		score_record_set_main(s->score, s->score->frame_count, &channels);
	} else {
		SpriteRecord sprite = sprite_cell_decode(cell, &s->layout);
		sprite.span = span_number(s, sprite.span);
		score_record_set_sprite(s->score, s->score->frame_count, channel, &sprite);
	}
}

static void read_frames(ScoreReader *s) {
	s->span_of_entry = memory_new(s->entries.count, sizeof *s->span_of_entry);
	s->frame = memory_new(frame_size(&s->layout), 1);
	s->before = memory_new(frame_size(&s->layout), 1);
	while (reader_left(&s->frames) > 0 && !is_too_large(s)) {
		if (!apply_runs(s, next_frame(&s->frames, &s->score->frame_count)))
			s->frames.failed = true;
		for (size_t i = 0; i < s->touched.count; i++)
			record_change(s, s->touched.items[i]);
	}
	free(s->touched.items);
	free(s->before);
	free(s->frame);
	free(s->span_of_entry);
}

static bool score_damaged(Error *error, int32_t frames_read) {
	if (frames_read == 0)
		return error_set(error, "damaged: its score is cut short");
	return error_set(error, "damaged: its score breaks off at frame %d", frames_read);
}

bool score_record_decode(Bytes media, Version version, const CastTable *owner, ScoreRecord *score,
                         Error *error) {
	*score = (ScoreRecord){ 0 };
	if (media.size == 0)
		return true;
	ScoreReader s = open_score(media, version, owner);
	s.score = score;
	score->last_channel = s.last_channel;
	read_frames(&s);
	if (!s.frames.failed && !is_too_large(&s))
		return true;
	if (is_too_large(&s))
		error_set(error, "too large: its score has too many changes or behaviours by frame %d",
		          score->frame_count);
	else
		score_damaged(error, score->frame_count);
	score_record_free(score);
	return false;
}

bool score_record_read(Container *container, Version version, ScoreRecord *score, Error *error) {
	*score = (ScoreRecord){ 0 };
	Bytes bytes;
	return container_read_optional(container, FOURCC('V', 'W', 'S', 'C'), &bytes, error) &&
	       score_record_decode(bytes, version, NULL, score, error);
}

bool score_count_frames(Container *container, Version version, int32_t *count, Error *error) {
	*count = 0;
	Bytes bytes;
	if (!container_read_optional(container, FOURCC('V', 'W', 'S', 'C'), &bytes, error))
		return false;
	Reader r = open_score(bytes, version, NULL).frames;
	while (reader_left(&r) > 0)
		next_frame(&r, count);
	return bytes.size == 0 || !r.failed || score_damaged(error, *count);
}
