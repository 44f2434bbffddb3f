#include "engines/director/format/media/swf.h"

#include <stdlib.h>
#include <zlib.h>

#include "common/reader.h"
#include "common/text_match.h"

enum { MEMBER_PREFIX_SIZE = 12, HEADER_SIZE = 8, BODY_LIMIT = 1 << 26, TWIPS = 20 };
enum { LABEL_LIMIT = 1 << 14, LABEL_SIZE_LIMIT = 255 };
enum { TAG_END = 0, TAG_SHOW_FRAME = 1, TAG_DO_ACTION = 12, TAG_FRAME_LABEL = 43 };
enum { TAG_SIZE_BITS = 6, TAG_IS_LONG = 63, ACTION_STOP = 7, RECT_WIDTH_BITS = 5 };

static int64_t signed_bits(Bytes bytes, size_t start, size_t count) {
	int64_t value = 0;
	for (size_t i = start; i < start + count && i / 8 < bytes.size; i++) {
		int64_t bit = bytes.data[i / 8] >> (7 - i % 8) & 1;
		value = i == start ? -bit : value * 2 + bit;
	}
	return value;
}

/* How many bits a side takes, then left, right, top and bottom. */
static Point read_size(Reader *r) {
	Bytes bytes = { r->data, r->size };
	size_t bits = reader_u8(r) >> (8 - RECT_WIDTH_BITS);
	reader_seek(r, (RECT_WIDTH_BITS + 4 * bits + 7) / 8);
	int64_t sides[4];
	for (size_t i = 0; i < COUNT_OF(sides); i++)
		sides[i] = signed_bits(bytes, RECT_WIDTH_BITS + i * bits, bits);
	return (Point){ (int32_t)((sides[1] - sides[0]) / TWIPS),
		            (int32_t)((sides[3] - sides[2]) / TWIPS) };
}

static void add_label(SwfSummary *summary, Bytes name, int32_t frame) {
	name = bytes_slice(name, 0, LABEL_SIZE_LIMIT);
	if (summary->labels.count < LABEL_LIMIT)
		ARRAY_PUSH(summary->labels,
		           (SwfLabel){ memory_format("%.*s", (int)name.size, name.data), frame });
}

/* A movie that is cut short plays as far as it goes, so that is no failure. */
static void read_tags(Reader *r, SwfSummary *summary) {
	for (int32_t frame = 1; frame <= summary->frame_count;) {
		uint32_t head = reader_u16(r), tag = head >> TAG_SIZE_BITS, size = head & TAG_IS_LONG;
		Bytes contents = reader_bytes(r, size == TAG_IS_LONG ? reader_u32(r) : size);
		if (tag == TAG_END)
			return;
		frame += tag == TAG_SHOW_FRAME;
		if (contents.size == 0)
			continue;
		if (tag == TAG_FRAME_LABEL)
			add_label(summary, contents, frame);
		if (tag == TAG_DO_ACTION && frame == summary->frame_count)
			summary->stops_at_end |= contents.data[0] == ACTION_STOP;
	}
}

static bool read_body(Bytes body, SwfSummary *summary) {
	Reader r = reader_little_endian(body);
	SwfSummary read = { .size = read_size(&r) };
	read.rate = reader_u16(&r);
	read.frame_count = reader_u16(&r);
	if (r.failed)
		return false;
	read_tags(&r, &read);
	*summary = read;
	return true;
}

bool swf_summarise(Bytes media, SwfSummary *summary, Error *error) {
	*summary = (SwfSummary){ 0 };
	if (!bytes_start_with(bytes_slice(media, 1, SIZE_MAX), "WS"))
		media = bytes_slice(media, MEMBER_PREFIX_SIZE, SIZE_MAX);
	Bytes body = bytes_slice(media, HEADER_SIZE, BODY_LIMIT);
	uint8_t *inflated = NULL;
	if (bytes_start_with(media, "CWS")) {
		Reader r = reader_little_endian(media);
		reader_skip(&r, 4);
		uLongf size = reader_u32(&r);
		size = size < BODY_LIMIT ? size : BODY_LIMIT;
		inflated = memory_new(size, 1);
		uncompress(inflated, &size, body.data, body.size); /* It says how far it came. */
		body = (Bytes){ inflated, size };
	} else if (!bytes_start_with(media, "FWS")) {
		return error_set(error, "it is not a Flash movie");
	}
	bool whole = read_body(body, summary);
	free(inflated);
	return whole || error_set(error, "the Flash movie is damaged");
}

void swf_summary_free(SwfSummary *summary) {
	for (size_t i = 0; i < summary->labels.count; i++)
		free(summary->labels.items[i].name);
	free(summary->labels.items);
	*summary = (SwfSummary){ 0 };
}

int32_t swf_find_label(const SwfSummary *summary, Bytes name) {
	for (size_t i = 0; i < summary->labels.count; i++) {
		if (text_is(name, summary->labels.items[i].name))
			return summary->labels.items[i].frame;
	}
	return 0;
}
