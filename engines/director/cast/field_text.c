#include "engines/director/cast/field_text.h"

#include <stdio.h>
#include <stdlib.h>

void field_text_init(FieldText *text) {
	*text = (FieldText){ 0 };
	TextStyle plain = { .font = "Geneva",
		                .size = DEFAULT_FONT_SIZE,
		                .color = paint_rgb(COLOR_BLACK) };
	ARRAY_PUSH(text->runs, (TextRun){ .style = plain });
}

void field_text_from_record(FieldText *text, const StyledTextRecord *record, const FontMap *fonts,
                            Platform platform, Encoding encoding) {
	*text = (FieldText){ 0 };
	buffer_append(&text->bytes, bytes_slice(record->text, 0, FIELD_TEXT_LIMIT));
	for (size_t i = 0; i < record->runs.count; i++) {
		const StyleRecord *stored = &record->runs.items[i];
		if (i > 0 && stored->start >= text->bytes.size)
			break;
		MappedFont font = font_map_resolve(fonts, stored->font_id, stored->size, platform);
		TextStyle style = { .size = font.size,
			                .face = stored->face,
			                .color = paint_rgb(stored->color),
			                .line_height = stored->line_height,
			                .ascent = stored->ascent };
		char *name = encoding_to_utf8(encoding, font.name);
		snprintf(style.font, sizeof style.font, "%s", name);
		free(name);
		ARRAY_PUSH(text->runs, (TextRun){ stored->start, style });

		size_t end = i + 1 < record->runs.count ? stored[1].start : SIZE_MAX;
		for (size_t at = stored->start; font.characters && at < end && at < text->bytes.size; at++)
			text->bytes.data[at] = font.characters[text->bytes.data[at]];
	}
}

FieldText field_text_copy(const FieldText *text) {
	FieldText copy = { 0 };
	buffer_append(&copy.bytes, buffer_bytes(&text->bytes));
	for (size_t i = 0; i < text->runs.count; i++)
		ARRAY_PUSH(copy.runs, text->runs.items[i]);
	return copy;
}

void field_text_free(FieldText *text) {
	buffer_free(&text->bytes);
	free(text->runs.items);
	*text = (FieldText){ 0 };
}

void paint_color_sync(Serializer *s, PaintColor *color) {
	sync_bool(s, &color->is_rgb);
	sync_u8(s, &color->index);
	sync_u32(s, &color->rgb);
}

static void style_sync(Serializer *s, TextStyle *style) {
	Bytes font = sync_bytes(s, bytes_of_text(style->font));
	if (s->loading && font.size > 0 && sync_check(s, font.size < FONT_NAME_SIZE, "a font's name"))
		memcpy(style->font, font.data, font.size);
	style->size = sync_ranged(s, style->size, 0, UINT16_MAX);
	sync_u8(s, &style->face);
	paint_color_sync(s, &style->color);
	style->line_height = sync_ranged(s, style->line_height, INT16_MIN, INT16_MAX);
	style->ascent = sync_ranged(s, style->ascent, INT16_MIN, INT16_MAX);
}

void field_text_sync(Serializer *s, FieldText *text) {
	sync_buffer(s, &text->bytes);
	SYNC_ARRAY_SIZE(s, text->runs);
	sync_check(s, text->runs.count > 0 && text->bytes.size <= FIELD_TEXT_LIMIT, "a field's text");
	for (size_t i = 0; i < text->runs.count; i++) {
		TextRun *run = &text->runs.items[i];
		sync_u32(s, &run->start);
		sync_check(s, i ? run->start > run[-1].start && run->start < text->bytes.size : !run->start,
		           "a field's styles");
		style_sync(s, &run->style);
	}
}

static size_t run_at(const FieldText *text, uint32_t offset) {
	size_t index = text->runs.count - 1;
	while (text->runs.items[index].start > offset)
		index--;
	return index;
}

const TextStyle *field_text_style_at(const FieldText *text, uint32_t offset) {
	return &text->runs.items[run_at(text, offset)].style;
}

void field_text_replace(FieldText *text, uint32_t start, uint32_t end, Bytes insert) {
	Bytes old = buffer_bytes(&text->bytes);
	insert = bytes_slice(insert, 0, FIELD_TEXT_LIMIT - (old.size - (end - start)));
	Buffer joined = { 0 };
	buffer_append(&joined, bytes_slice(old, 0, start));
	buffer_append(&joined, insert);
	buffer_append(&joined, bytes_slice(old, end, SIZE_MAX));
	buffer_free(&text->bytes);
	text->bytes = joined;

	uint32_t new_end = start + (uint32_t)insert.size;
	size_t kept = run_at(text, start < end || start == 0 ? start : start - 1) + 1;
	for (size_t i = kept; i < text->runs.count; i++) {
		TextRun run = text->runs.items[i];
		run.start = run.start > end ? run.start - end + new_end : new_end;
		if (run.start >= joined.size)
			break;
		if (run.start == text->runs.items[kept - 1].start)
			kept--;
		text->runs.items[kept++] = run;
	}
	while (kept > 1 && text->runs.items[kept - 1].start >= joined.size)
		kept--;
	text->runs.count = kept;
}

/* The index of the run that now starts at `offset`, or the count at the end of the text. */
static size_t split_at(FieldText *text, uint32_t offset) {
	size_t index = run_at(text, offset);
	TextRun run = text->runs.items[index];
	if (run.start == offset)
		return index;
	if (offset >= text->bytes.size)
		return text->runs.count;
	ARRAY_PUSH(text->runs, run);
	TextRun *added = &text->runs.items[index + 1];
	memmove(added + 1, added, (text->runs.count - index - 2) * sizeof run);
	*added = (TextRun){ offset, run.style };
	return index + 1;
}

size_t field_text_isolate(FieldText *text, uint32_t start, uint32_t end, size_t *first) {
	*first = split_at(text, start);
	/* A field with no text still has the style that its next text will take. */
	return text->bytes.size == 0 ? text->runs.count : split_at(text, end);
}
