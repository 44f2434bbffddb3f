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

static bool can_step_back(const Chunks *chunks) {
	return chunks->type == CHUNK_WORD || has_plain_delimiter(chunks);
}

static uint32_t previous_chunk(const Chunks *chunks, uint32_t start) {
	const uint8_t *data = chunks->text.data;
	uint32_t at = start - 1;
	if (chunks->type == CHUNK_WORD) {
		while (is_blank(data[at]))
			at--;
		while (at > 0 && !is_blank(data[at - 1]))
			at--;
	} else {
		while (at > 0 && data[at - 1] != chunks->delimiter.data[0])
			at--;
	}
	return at;
}

/* Moves the memo to a chunk, counted from 1, or as near as the text allows. */
static void seek(const Chunks *chunks, uint32_t wanted) {
	uint32_t index = chunks->memo->index, offset = chunks->memo->offset;
	if (index == 0 || (wanted < index && (wanted < index / 2 || !can_step_back(chunks)))) {
		offset = chunk_from(chunks, 0);
		index = 1;
		if (offset == NO_CHUNK)
			return;
	}
	for (; index > wanted; index--)
		offset = previous_chunk(chunks, offset);
	for (; index < wanted; index++) {
		uint32_t next = next_chunk(chunks, offset);
		if (next == NO_CHUNK)
			break;
		offset = next;
	}
	chunks->memo->index = index;
	chunks->memo->offset = offset;
}

uint32_t chunks_count(const Chunks *chunks) {
	if (chunks->type == CHUNK_CHAR && !encoding_is_multibyte(chunks->encoding))
		return text_size(chunks);
	if (chunks->memo->count == 0) {
		ChunkMemo place = *chunks->memo;
		seek(chunks, UINT32_MAX);
		place.count = chunks->memo->index;
		*chunks->memo = place;
	}
	return chunks->memo->count;
}

static bool is_one_byte_each(const Chunks *chunks) {
	return chunks->type == CHUNK_CHAR &&
	       (!encoding_is_multibyte(chunks->encoding) || chunks->memo->count == text_size(chunks));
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
	seek(chunks, first);
	if (chunks->memo->index < first)
		return (ChunkSpan){ size, size, first - chunks->memo->index, reversed };
	uint32_t start = chunks->memo->offset;
	if (reversed)
		return (ChunkSpan){ start, start, 0, true };
	uint32_t final = start;
	for (uint32_t index = first; index < last; index++) {
		uint32_t next = next_chunk(chunks, final);
		if (next == NO_CHUNK)
			break;
		final = next;
	}
	return (ChunkSpan){ start, chunk_end(chunks, final), 0, false };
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
