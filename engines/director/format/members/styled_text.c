#include "engines/director/format/members/styled_text.h"

#include "engines/director/format/record_parts.h"

enum { HEADER_SIZE = 12, RUN_SIZE = 20, DEFAULT_FONT = 1, DEFAULT_SIZE = 12 };

static StyleRecord read_run(Reader *r) {
	StyleRecord run = { .start = reader_u32(r) };
	run.line_height = reader_i16(r);
	run.ascent = reader_i16(r);
	run.font_id = reader_u16(r);
	run.face = reader_u8(r);
	reader_skip(r, 1);
	run.size = reader_u16(r);
	run.color = record_read_color(r);
	if (run.size == 0) /* QuickDraw's way to ask for the system's size. */
		run.size = DEFAULT_SIZE;
	return run;
}

static void add_run(StyledTextRecord *text, StyleRecord run) {
	if (text->runs.count == 0) {
		run.start = 0;
		ARRAY_PUSH(text->runs, run);
		return;
	}
	StyleRecord *last = &text->runs.items[text->runs.count - 1];
	if (run.start == last->start)
		*last = run;
	else if (run.start > last->start && run.start < text->text.size)
		ARRAY_PUSH(text->runs, run);
}

bool styled_text_decode(Bytes media, StyledTextRecord *text, Error *error) {
	*text = (StyledTextRecord){ 0 };
	Reader r = reader_big_endian(media);
	size_t start = reader_u32(&r), size = reader_u32(&r), styles_size = reader_u32(&r);
	reader_seek(&r, start);
	Bytes characters = reader_bytes(&r, size);
	size_t count = styles_size > 0 ? reader_u16(&r) : 0;
	if (!reader_expect(&r, count, RUN_SIZE))
		return error_set(error, "its text is cut short");
	text->text = characters;
	for (size_t i = 0; i < count; i++)
		add_run(text, read_run(&r));
	if (count == 0)
		add_run(text, (StyleRecord){ .font_id = DEFAULT_FONT,
		                             .size = DEFAULT_SIZE,
		                             .color = color_rgb(0, 0, 0) });
	return true;
}

void styled_text_encode(const StyledTextRecord *text, Buffer *out) {
	Writer w = record_writer(out);
	size_t count = text->runs.count < UINT16_MAX ? text->runs.count : UINT16_MAX;
	writer_u32(&w, HEADER_SIZE);
	writer_u32(&w, (uint32_t)text->text.size);
	writer_u32(&w, (uint32_t)(sizeof(uint16_t) + count * RUN_SIZE));
	buffer_append(out, text->text);
	writer_u16(&w, (uint16_t)count);
	for (size_t i = 0; i < count; i++) {
		const StyleRecord *run = &text->runs.items[i];
		writer_u32(&w, run->start);
		writer_i16(&w, run->line_height);
		writer_i16(&w, run->ascent);
		writer_u16(&w, run->font_id);
		writer_u8(&w, run->face);
		writer_u8(&w, 0);
		writer_u16(&w, run->size);
		record_write_color(&w, run->color);
	}
}
