#include "backends/files/archives/inflater.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "common/memory.h"

/* A mark takes about 40 KiB. */
enum { LEAST_SPACING = 2 << 20, MARK_LIMIT = 512, PIECE_SIZE = 64 << 10 };

/* zlib's state points back at its stream, so a mark must not move. */
typedef struct {
	z_stream stream;
	uLong checksum;
} Mark;

struct Inflater {
	zip_file_t *deflated;
	size_t size, spacing;
	uint32_t expected_checksum;
	Mark *now;           /* NULL after a failure. */
	ARRAY(Mark *) marks; /* One for each `spacing` that has been passed. */
	uint8_t input[PIECE_SIZE], skipped[PIECE_SIZE];
};

/* Of the start where there is no original. */
static Mark *mark_new(Mark *original) {
	Mark *mark = memory_new(1, sizeof *mark);
	int status = original ? inflateCopy(&mark->stream, &original->stream)
	                      : inflateInit2(&mark->stream, -MAX_WBITS);
	memory_check(status == Z_MEM_ERROR ? NULL : mark);
	mark->checksum = original ? original->checksum : 0;
	mark->stream.avail_in = 0;
	return mark;
}

static void mark_free(Mark *mark) {
	if (mark)
		inflateEnd(&mark->stream);
	free(mark);
}

Inflater *inflater_new(zip_file_t *deflated, const zip_stat_t *entry) {
	Inflater *inflater = memory_new(1, sizeof *inflater);
	inflater->deflated = deflated;
	inflater->size = entry->size;
	inflater->spacing = LEAST_SPACING + entry->size / MARK_LIMIT;
	inflater->expected_checksum = entry->crc;
	ARRAY_PUSH(inflater->marks, mark_new(NULL));
	return inflater;
}

void inflater_free(Inflater *inflater) {
	for (size_t i = 0; i < inflater->marks.count; i++)
		mark_free(inflater->marks.items[i]);
	free(inflater->marks.items);
	mark_free(inflater->now);
	zip_fclose(inflater->deflated);
	free(inflater);
}

static bool go_to_nearest(Inflater *inflater, size_t start) {
	size_t number = start / inflater->spacing, last = inflater->marks.count - 1;
	Mark *mark = inflater->marks.items[number < last ? number : last];
	const Mark *now = inflater->now;
	if (now && now->stream.total_out <= start && now->stream.total_out >= mark->stream.total_out)
		return true;
	mark_free(inflater->now);
	inflater->now = mark_new(mark);
	return zip_fseek(inflater->deflated, (zip_int64_t)mark->stream.total_in, SEEK_SET) == 0;
}

static bool inflate_piece(Inflater *inflater, uint8_t *out, size_t size) {
	Mark *now = inflater->now;
	z_stream *stream = &now->stream;
	stream->next_out = out;
	stream->avail_out = (uInt)size;
	for (int status = Z_OK; stream->avail_out > 0; status = inflate(stream, Z_NO_FLUSH)) {
		if (status != Z_OK)
			return false;
		if (stream->avail_in == 0) {
			zip_int64_t read = zip_fread(inflater->deflated, inflater->input, PIECE_SIZE);
			stream->next_in = inflater->input;
			stream->avail_in = read > 0 ? (uInt)read : 0;
		}
	}
	now->checksum = crc32(now->checksum, out, (uInt)size);
	if (stream->total_out >= inflater->marks.count * inflater->spacing)
		ARRAY_PUSH(inflater->marks, mark_new(now));
	return stream->total_out < inflater->size || now->checksum == inflater->expected_checksum;
}

bool inflater_read(Inflater *inflater, size_t start, Blob *out, Error *error) {
	bool read = go_to_nearest(inflater, start);
	while (read && inflater->now->stream.total_out < start) {
		size_t left = start - inflater->now->stream.total_out;
		read = inflate_piece(inflater, inflater->skipped, left < PIECE_SIZE ? left : PIECE_SIZE);
	}
	if (read && inflate_piece(inflater, out->data, out->size))
		return true;
	mark_free(inflater->now);
	inflater->now = NULL;
	return error_set(error, "the zip archive is damaged: its compressed data is wrong");
}
