/* A count, a frame and an offset for each marker and once more for the end, then the text. A
 * marker's name is the first line of its text. */
#include <stdlib.h>

#include "engines/director/format/record_parts.h"
#include "engines/director/format/score/score.h"

enum { ROW_SIZE = 4 };

static LabelRecord split_label(int32_t frame, Bytes text) {
	size_t size = 0;
	while (size < text.size && text.data[size] != '\r')
		size++;
	return (LabelRecord){ frame, bytes_slice(text, 0, size),
		                  bytes_slice(text, size + 1, SIZE_MAX) };
}

/* Markers on one frame keep the order of their text. */
static int compare_labels(const void *left, const void *right) {
	const LabelRecord *a = left, *b = right;
	if (a->frame != b->frame)
		return a->frame - b->frame;
	return (a->name.data > b->name.data) - (a->name.data < b->name.data);
}

bool labels_read(Container *container, LabelList *labels, Error *error) {
	*labels = (LabelList){ 0 };
	Bytes bytes;
	if (!container_read_optional(container, FOURCC('V', 'W', 'L', 'B'), &bytes, error))
		return false;
	Reader r = reader_big_endian(bytes);
	size_t count = reader_u16(&r);
	if (count == 0)
		return true;
	Reader rows = reader_big_endian(reader_bytes(&r, (count + 1) * ROW_SIZE));
	Bytes text = reader_bytes(&r, reader_left(&r));
	if (r.failed)
		return error_set(error, "its markers are cut short");
	size_t allowance = SHARING_LIMIT * text.size; /* Texts overlap where an offset falls. */
	for (size_t i = 0; i < count; i++) {
		reader_seek(&rows, i * ROW_SIZE);
		int32_t frame = reader_u16(&rows);
		size_t start = reader_u16(&rows);
		reader_skip(&rows, sizeof(uint16_t));
		size_t end = reader_u16(&rows);
		Bytes own = bytes_slice(bytes_slice(text, start, end - start), 0, allowance);
		allowance -= own.size;
		ARRAY_PUSH(*labels, split_label(frame, own));
	}
	qsort(labels->items, labels->count, sizeof *labels->items, compare_labels);
	return true;
}

bool labels_encode(const LabelList *labels, Buffer *out, Error *error) {
	Writer w = record_writer(out);
	Buffer text = { 0 };
	writer_u16(&w, (uint16_t)labels->count);
	for (size_t i = 0; i < labels->count; i++) {
		const LabelRecord *label = &labels->items[i];
		writer_u16(&w, (uint16_t)label->frame);
		writer_u16(&w, (uint16_t)text.size);
		buffer_append(&text, label->name);
		if (label->comment.size > 0)
			buffer_append_byte(&text, '\r');
		buffer_append(&text, label->comment);
	}
	writer_u16(&w, 0);
	writer_u16(&w, (uint16_t)text.size);
	buffer_append(out, buffer_bytes(&text));
	bool fits = text.size <= INT16_MAX;
	buffer_free(&text);
	return fits || error_set(error, "the markers' names exceed %d bytes in all", INT16_MAX);
}
