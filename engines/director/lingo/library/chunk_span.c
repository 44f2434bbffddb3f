#include "engines/director/lingo/library/chunk_span.h"

static const uint32_t NO_CHUNK = UINT32_MAX;

/* The dictionary counts every invisible character as a space. */
static bool is_blank(uint8_t byte) {
	return byte <= ' ';
}

static uint32_t text_size(const Chunks *chunks) {
	return (uint32_t)chunks->text.size;
}

static uint32_t skip_character(const Chunks *chunks, uint32_t at) {
	if (chunks->text.data[at] < 0x80)
		return at + 1;
	Bytes rest = bytes_slice(chunks->text, at, SIZE_MAX);
	return at + (uint32_t)encoding_character_size(chunks->encoding, rest);
}

static uint32_t skip_blanks(const Chunks *chunks, uint32_t at) {
	while (at < text_size(chunks) && is_blank(chunks->text.data[at]))
		at++;
	return at;
}

/* Whether finding the delimiter's byte is enough. The second byte of a Japanese character can be
 * any from '@' on. */
static bool has_plain_delimiter(const Chunks *chunks) {
	return chunks->delimiter.size == 1 &&
	       (chunks->encoding != ENCODING_CP932 || chunks->delimiter.data[0] < '@');
}

static uint32_t find_delimiter(const Chunks *chunks, uint32_t at) {
	Bytes text = chunks->text;
	if (at < text.size && has_plain_delimiter(chunks)) {
		const uint8_t *found = memchr(text.data + at, chunks->delimiter.data[0], text.size - at);
		return found ? (uint32_t)(found - text.data) : text_size(chunks);
	}
	while (at < text.size &&
	       !bytes_equal(bytes_slice(text, at, chunks->delimiter.size), chunks->delimiter))
		at = skip_character(chunks, at);
	return at;
}

static inline uint32_t chunk_end(const Chunks *chunks, uint32_t at) {
	if (chunks->type == CHUNK_CHAR)
		return skip_character(chunks, at);
	if (chunks->type != CHUNK_WORD)
		return find_delimiter(chunks, at);
	while (at < text_size(chunks) && !is_blank(chunks->text.data[at]))
		at++;
	return at;
}

/* An empty text has no char or word, but one item and one line. */
static inline uint32_t chunk_from(const Chunks *chunks, uint32_t at) {
	if (chunks->type == CHUNK_WORD)
		at = skip_blanks(chunks, at);
	return at < text_size(chunks) || chunks->type >= CHUNK_ITEM ? at : NO_CHUNK;
}

static inline uint32_t next_chunk(const Chunks *chunks, uint32_t start) {
	uint32_t end = chunk_end(chunks, start);
	if (end == text_size(chunks))
		return NO_CHUNK;
	return chunk_from(chunks, end + (uint32_t)chunks->delimiter.size);
}

/* A chunk's number from 1, or 0 where the text has none, and where it starts. */
typedef struct {
	uint32_t index, offset;
} Place;

static inline Place first_place(const Chunks *chunks) {
	uint32_t offset = chunk_from(chunks, 0);
	return (Place){ offset != NO_CHUNK, offset };
}

/* The last place known that is not beyond the one wanted. */
static inline Place nearest_place(const Chunks *chunks, uint32_t wanted) {
	const ChunkMemo *memo = chunks->memo;
	if (!memo)
		return first_place(chunks);
	uint32_t passed = (wanted - 1) / MILESTONE_SPACING;
	if (passed > memo->milestone_count)
		passed = memo->milestone_count;
	if (memo->index <= wanted && memo->index > passed * MILESTONE_SPACING)
		return (Place){ memo->index, memo->offset };
	return passed ? (Place){ passed * MILESTONE_SPACING + 1, memo->milestones[passed - 1] }
	              : first_place(chunks);
}

/* Goes on to a chunk, or as near as the text allows. */
static inline Place advance(const Chunks *chunks, Place place, uint32_t wanted) {
	ChunkMemo *memo = chunks->memo;
	for (; place.index > 0 && place.index < wanted; place.index++) {
		uint32_t next = next_chunk(chunks, place.offset);
		if (next == NO_CHUNK)
			break;
		place.offset = next;
		if (memo && place.index == (memo->milestone_count + 1) * MILESTONE_SPACING)
			chunk_memo_add_milestone(chunks->vm, memo, next);
	}
	return place;
}

static bool is_counted(const Chunks *chunks) {
	return chunks->memo && chunks->memo->counted_size == text_size(chunks);
}

static bool is_one_byte_each(const Chunks *chunks) {
	return chunks->type == CHUNK_CHAR &&
	       (!encoding_is_multibyte(chunks->encoding) ||
	        (is_counted(chunks) && chunks->memo->count == text_size(chunks)));
}

uint32_t chunks_count(const Chunks *chunks) {
	if (is_counted(chunks))
		return chunks->memo->count;
	if (is_one_byte_each(chunks))
		return text_size(chunks);
	uint32_t count = advance(chunks, nearest_place(chunks, UINT32_MAX), UINT32_MAX).index;
	if (chunks->memo) {
		chunks->memo->count = count;
		chunks->memo->counted_size = text_size(chunks);
	}
	return count;
}

bool chunks_count_before(const Chunks *chunks, uint32_t offset, uint32_t *count) {
	uint32_t at = chunk_from(chunks, 0);
	for (*count = 0; at < offset; ++*count)
		at = next_chunk(chunks, at);
	return at == offset;
}

/* Where chunk `last` ends, or the last that there is, going on from `first`. */
static uint32_t range_end(const Chunks *chunks, Place first, uint32_t last) {
	if (last > first.index) {
		if (chunks->type != CHUNK_WORD && is_counted(chunks) && last >= chunks->memo->count)
			return text_size(chunks);
		first = advance(chunks, chunks->memo ? nearest_place(chunks, last) : first, last);
	}
	return chunk_end(chunks, first.offset);
}

static ChunkSpan locate_range(const Chunks *chunks, uint32_t first, uint32_t last) {
	uint32_t size = text_size(chunks);
	bool reversed = last < first;
	if (is_one_byte_each(chunks)) {
		if (first > size)
			return (ChunkSpan){ size, size, first - size, reversed };
		return (ChunkSpan){ first - 1,
			                reversed      ? first - 1
			                : last < size ? last
			                              : size,
			                0, reversed };
	}
	Place place = advance(chunks, nearest_place(chunks, first), first);
	if (chunks->memo) {
		chunks->memo->index = place.index;
		chunks->memo->offset = place.offset;
	}
	if (place.index < first)
		return (ChunkSpan){ size, size, first - place.index, reversed };
	return (ChunkSpan){ place.offset, reversed ? place.offset : range_end(chunks, place, last), 0,
		                reversed };
}

ChunkSpan chunks_locate(const Chunks *chunks, int32_t first, int32_t last) {
	if (first == CHUNK_LAST) {
		uint32_t count = chunks_count(chunks);
		return count ? locate_range(chunks, count, count) : locate_range(chunks, 1, 1);
	}
	if (first <= 0) /* `char 0 of` is all of the text in the original. */
		return (ChunkSpan){ 0, text_size(chunks), 0, false };
	return locate_range(chunks, (uint32_t)first, (uint32_t)(last ? last : first));
}

ChunkSpan chunks_widen_for_deletion(const Chunks *chunks, ChunkSpan span) {
	if (span.missing || span.reversed)
		return span;
	if (chunks->type == CHUNK_WORD)
		span.end = skip_blanks(chunks, span.end);
	else if (span.end < text_size(chunks))
		span.end += (uint32_t)chunks->delimiter.size;
	else if (span.start > 0)
		span.start -= (uint32_t)chunks->delimiter.size;
	return span;
}
