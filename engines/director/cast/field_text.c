#include "engines/director/cast/field_text.h"

#include <stdio.h>
#include <stdlib.h>

/* Beyond this many runs, a text that is being built keeps its last style. */
enum { RUN_LIMIT = 1 << 16 };

void text_style_set_font(TextStyle *style, Encoding encoding, Bytes name) {
	char *text = encoding_to_utf8(encoding, bytes_slice(name, 0, FONT_NAME_SOURCE_SIZE));
	snprintf(style->font, sizeof style->font, "%s", text);
	free(text);
}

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
		text_style_set_font(&style, encoding, font.name);
		ARRAY_PUSH(text->runs, (TextRun){ stored->start, style });

		size_t end = i + 1 < record->runs.count ? stored[1].start : SIZE_MAX;
		if (encoding_is_multibyte(encoding)) /* Those are the same on both platforms. */
			continue;
		for (size_t at = stored->start; font.characters && at < end && at < text->bytes.size; at++)
			text->bytes.data[at] = font.characters[text->bytes.data[at]];
	}
}

FieldText field_text_copy(const FieldText *text) {
	FieldText copy = { 0 };
	buffer_append(&copy.bytes, buffer_bytes(&text->bytes));
	for (size_t i = 0; i < text->runs.count; i++)
		ARRAY_PUSH(copy.runs, text->runs.items[i]);
	for (size_t i = 0; i < text->links.count; i++) {
		ARRAY_PUSH(copy.links, text->links.items[i]);
		blob_retain(copy.links.items[i].data);
	}
	return copy;
}

size_t field_text_weight(const FieldText *text) {
	size_t weight = text->bytes.size + text->runs.count * sizeof(TextRun);
	for (size_t i = 0; i < text->links.count; i++)
		weight += sizeof(TextLink) + sizeof(Blob) + blob_bytes(text->links.items[i].data).size;
	return weight;
}

void field_text_free(FieldText *text) {
	buffer_free(&text->bytes);
	free(text->runs.items);
	for (size_t i = 0; i < text->links.count; i++)
		blob_release(text->links.items[i].data);
	free(text->links.items);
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

static void measure_sync(Serializer *s, int16_t *measure) {
	*measure = (int16_t)sync_ranged(s, *measure, -MEASURE_LIMIT, MEASURE_LIMIT);
}

static void paragraph_sync(Serializer *s, ParagraphFormat *format) {
	format->justification =
	    (int16_t)sync_ranged(s, format->justification, JUSTIFY_LEFT, JUSTIFY_FULL);
	for (size_t i = 0; i < MEASURE_COUNT; i++)
		measure_sync(s, &format->measures[i]);
	format->tab_count = (int16_t)sync_ranged(s, format->tab_count, 0, TAB_LIMIT);
	for (TabStop *tab = format->tabs; tab < format->tabs + format->tab_count; tab++) {
		tab->type = (int16_t)sync_ranged(s, tab->type, TAB_LEFT, TAB_DECIMAL);
		measure_sync(s, &tab->position);
	}
}

void field_text_sync_rich(Serializer *s, FieldText *text) {
	field_text_sync(s, text);
	SYNC_ARRAY_SIZE(s, text->links);
	for (size_t i = 0; i < text->links.count; i++) {
		sync_blob(s, &text->links.items[i].data);
		SYNC_ENUM(s, text->links.items[i].state, LINK_STATE_COUNT);
	}
	for (size_t i = 0; i < text->runs.count; i++) {
		TextStyle *style = &text->runs.items[i].style;
		sync_u8(s, &style->effects);
		measure_sync(s, &style->spacing);
		style->link = (uint32_t)sync_ranged(s, (int32_t)style->link, 0, (int32_t)text->links.count);
		paragraph_sync(s, &style->paragraph);
	}
}

static bool styles_equal(const TextStyle *a, const TextStyle *b) {
	return strcmp(a->font, b->font) == 0 && a->size == b->size && a->face == b->face &&
	       a->color.is_rgb == b->color.is_rgb && a->color.index == b->color.index &&
	       a->color.rgb == b->color.rgb && a->line_height == b->line_height &&
	       a->ascent == b->ascent && a->effects == b->effects && a->spacing == b->spacing &&
	       a->link == b->link && memcmp(&a->paragraph, &b->paragraph, sizeof a->paragraph) == 0;
}

void field_text_append(FieldText *text, Bytes bytes, const TextStyle *style) {
	bytes = bytes_slice(bytes, 0, FIELD_TEXT_LIMIT - text->bytes.size);
	size_t count = text->bytes.size ? text->runs.count : 0;
	if (count == 0 || (bytes.size > 0 && count < RUN_LIMIT &&
	                   !styles_equal(style, &text->runs.items[count - 1].style))) {
		text->runs.count = count;
		ARRAY_PUSH(text->runs, (TextRun){ (uint32_t)text->bytes.size, *style });
	}
	buffer_append(&text->bytes, bytes);
}

static size_t run_at(const FieldText *text, uint32_t offset) {
	size_t low = 0, high = text->runs.count;
	while (high - low > 1) {
		size_t middle = low + (high - low) / 2;
		*(text->runs.items[middle].start <= offset ? &low : &high) = middle;
	}
	return low;
}

uint32_t field_text_run_end(const FieldText *text, size_t index) {
	return index + 1 < text->runs.count ? text->runs.items[index + 1].start
	                                    : (uint32_t)text->bytes.size;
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

void field_text_merge_runs(FieldText *text) {
	TextRun *runs = text->runs.items;
	size_t kept = 1;
	for (size_t i = 1; i < text->runs.count; i++) {
		if (!styles_equal(&runs[i].style, &runs[kept - 1].style))
			runs[kept++] = runs[i];
	}
	text->runs.count = kept;
}

TextRange field_text_paragraphs(const FieldText *text, TextRange range) {
	const uint8_t *bytes = text->bytes.data;
	while (range.start > 0 && bytes[range.start - 1] != '\r')
		range.start--;
	while (range.end < text->bytes.size &&
	       (range.end == range.start || bytes[range.end - 1] != '\r'))
		range.end++;
	return range;
}

uint32_t field_text_add_link(FieldText *text, Bytes data) {
	ARRAY_PUSH(text->links, (TextLink){ blob_copy(data), LINK_NORMAL });
	return (uint32_t)text->links.count;
}

/* So that a script which sets links over and over does not pile them up. */
static void drop_unused_links(FieldText *text) {
	if (!text->links.items)
		return;
	uint32_t *numbers = memory_new(text->links.count + 1, sizeof *numbers);
	for (size_t i = 0; i < text->runs.count; i++)
		numbers[text->runs.items[i].style.link] = 1;
	uint32_t kept = numbers[0] = 0;
	for (size_t i = 0; i < text->links.count; i++) {
		if (numbers[i + 1]) {
			text->links.items[kept] = text->links.items[i];
			numbers[i + 1] = ++kept;
		} else {
			blob_release(text->links.items[i].data);
		}
	}
	text->links.count = kept;
	for (size_t i = 0; i < text->runs.count; i++)
		text->runs.items[i].style.link = numbers[text->runs.items[i].style.link];
	free(numbers);
}

static void mark_link(FieldText *text, TextRange range, uint32_t link) {
	size_t first, last = field_text_isolate(text, range.start, range.end, &first);
	for (size_t i = first; i < last; i++)
		text->runs.items[i].style.link = link;
}

void field_text_set_link(FieldText *text, TextRange range, Bytes data) {
	if (range.start >= range.end)
		return;
	TextRange old;
	if (field_text_link_at(text, range.start, &old))
		mark_link(text, old, 0);
	if (field_text_link_at(text, range.end - 1, &old))
		mark_link(text, old, 0);
	mark_link(text, range, data.size ? field_text_add_link(text, data) : 0);
	drop_unused_links(text);
	field_text_merge_runs(text);
}

TextLink *field_text_link_at(const FieldText *text, uint32_t offset, TextRange *range) {
	const TextRun *runs = text->runs.items;
	size_t first = run_at(text, offset), last = first;
	uint32_t link = runs[first].style.link;
	if (link == 0 || offset >= text->bytes.size)
		return NULL;
	while (first > 0 && runs[first - 1].style.link == link)
		first--;
	while (last + 1 < text->runs.count && runs[last + 1].style.link == link)
		last++;
	*range = (TextRange){ runs[first].start, field_text_run_end(text, last) };
	return &text->links.items[link - 1];
}
