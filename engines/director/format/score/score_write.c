#include <stdlib.h>

#include "engines/director/format/record_parts.h"
#include "engines/director/format/score/score_cells.h"

enum { SPAN_CHANNEL_AT = 16, SPAN_SIZE = 44, SPRITE_CHANNEL_BIAS = 5 };

typedef struct {
	const ScoreRecord *score;
	ScoreLayout layout;
	Writer w;
	ARRAY(size_t) entry_ends;
	int32_t *span_channels; /* As the file numbers them, from the script channel's 0. */
} ScoreWriter;

static uint32_t span_entry(ScoreWriter *s, uint32_t span, int32_t channel) {
	if (span == 0 || span > s->score->spans.count)
		return 0;
	s->span_channels[span - 1] = channel ? channel + SPRITE_CHANNEL_BIAS : 0;
	return span * ENTRIES_PER_SPAN;
}

static void encode_cell(ScoreWriter *s, int32_t frame, int32_t channel, Buffer *cell) {
	if (channel == 0) {
		MainChannels channels = *score_record_main(s->score, frame);
		channels.script_span = span_entry(s, channels.script_span, channel);
		main_cells_encode(&channels, &s->layout, cell);
	} else {
		SpriteRecord sprite = *score_record_sprite(s->score, frame, channel);
		sprite.span = span_entry(s, sprite.span, channel);
		sprite_cell_encode(&sprite, &s->layout, cell);
	}
}

static void write_frame(ScoreWriter *s, int32_t frame, uint8_t *before) {
	const Writer *w = &s->w;
	size_t start = w->buffer->size;
	writer_u16(w, 0);
	Buffer cell = { 0 };
	int32_t last = int_min(s->score->channel_count, s->layout.channel_count);
	for (int32_t channel = 0; channel <= last; channel++) {
		encode_cell(s, frame, channel, &cell);
		if (bytes_equal(buffer_bytes(&cell), cell_of(&s->layout, before, channel)))
			continue;
		size_t offset = cell_offset(&s->layout, channel);
		writer_u16(w, (uint16_t)cell.size);
		writer_u16(w, (uint16_t)offset);
		buffer_append(w->buffer, buffer_bytes(&cell));
		memcpy(before + offset, cell.data, cell.size);
	}
	buffer_free(&cell);
	writer_patch(w, start, w->buffer->size - start, sizeof(uint16_t));
}

static void write_frames(ScoreWriter *s) {
	const Writer *w = &s->w;
	writer_u32(w, 0);
	writer_u32(w, FRAMES_HEADER_SIZE);
	writer_u32(w, (uint32_t)s->score->frame_count);
	writer_u16(w, s->layout.code);
	writer_u16(w, (uint16_t)s->layout.cell_size);
	writer_u16(w, (uint16_t)(frame_size(&s->layout) / s->layout.cell_size));
	writer_u16(w, (uint16_t)(s->layout.version >= 700 ? s->score->last_channel : 0));
	uint8_t *before = memory_new(frame_size(&s->layout), 1);
	for (int32_t frame = 1; frame <= s->score->frame_count; frame++)
		write_frame(s, frame, before);
	free(before);
	writer_patch(w, 0, w->buffer->size, sizeof(uint32_t));
}

static void end_entry(ScoreWriter *s) {
	ARRAY_PUSH(s->entry_ends, s->w.buffer->size);
}

static void write_text_entry(ScoreWriter *s, const Buffer *text) {
	buffer_append(s->w.buffer, buffer_bytes(text));
	if (text->size > 0)
		writer_u8(&s->w, 0);
	end_entry(s);
}

static void write_span(ScoreWriter *s, size_t index, uint32_t *next_parameters) {
	const SpanRecord *span = &s->score->spans.items[index];
	const Writer *w = &s->w;
	size_t start = w->buffer->size;
	writer_i32(w, span->first_frame);
	writer_i32(w, span->last_frame);
	cell_pad(w->buffer, start + SPAN_CHANNEL_AT);
	writer_i32(w, s->span_channels[index]);
	cell_pad(w->buffer, start + SPAN_SIZE);
	end_entry(s);
	for (size_t i = 0; i < span->behaviors.count; i++) {
		const BehaviorRecord *behavior = &span->behaviors.items[i];
		cell_write_member(w, &s->layout, behavior->script);
		writer_u32(w, behavior->parameters.size > 0 ? (*next_parameters)++ : 0);
	}
	end_entry(s);
	write_text_entry(s, &span->name);
}

/* After the frames come a list of the spans and an empty entry, the spans, and the parameters. */
static void write_spans(ScoreWriter *s) {
	uint32_t count = (uint32_t)s->score->spans.count;
	end_entry(s);
	writer_u32(&s->w, count);
	for (uint32_t span = 1; span <= count; span++)
		writer_u32(&s->w, span * ENTRIES_PER_SPAN);
	end_entry(s);
	end_entry(s);
	uint32_t next_parameters = (count + 1) * ENTRIES_PER_SPAN;
	for (size_t i = 0; i < count; i++)
		write_span(s, i, &next_parameters);
	for (size_t i = 0; i < count; i++) {
		const SpanRecord *span = &s->score->spans.items[i];
		for (size_t j = 0; j < span->behaviors.count; j++) {
			if (span->behaviors.items[j].parameters.size > 0)
				write_text_entry(s, &span->behaviors.items[j].parameters);
		}
	}
}

static void write_entry_table(const ScoreWriter *s, Buffer *out) {
	Writer w = record_writer(out);
	size_t start = out->size, contents_size = s->w.buffer->size;
	writer_u32(&w, 0);
	writer_i32(&w, ENTRY_TABLE_MARK);
	writer_u32(&w, ENTRY_TABLE_AT);
	writer_u32(&w, (uint32_t)s->entry_ends.count);
	writer_u32(&w, (uint32_t)s->entry_ends.count + 1);
	writer_u32(&w, (uint32_t)contents_size);
	writer_u32(&w, 0);
	for (size_t i = 0; i < s->entry_ends.count; i++)
		writer_u32(&w, (uint32_t)s->entry_ends.items[i]);
	writer_patch(&w, start, out->size - start + contents_size, sizeof(uint32_t));
}

void score_record_encode(const ScoreRecord *score, Version version, const CastTable *owner,
                         Buffer *out) {
	Buffer contents = { 0 };
	ScoreWriter s = { .score = score,
		              .layout = score_layout(version, owner),
		              .w = record_writer(&contents),
		              .span_channels = memory_new(score->spans.count, sizeof(int32_t)) };
	write_frames(&s);
	if (version >= 600) {
		write_spans(&s);
		write_entry_table(&s, out);
	}
	buffer_append(out, buffer_bytes(&contents));
	free(s.span_channels);
	free(s.entry_ends.items);
	buffer_free(&contents);
}
