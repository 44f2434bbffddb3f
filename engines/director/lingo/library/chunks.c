/* Chunk expressions on strings. */
#include "engines/director/lingo/library/chunk_span.h"
#include "engines/director/lingo/library/internal.h"

static Bytes delimiter_of(const Vm *vm, ChunkType type) {
	if (type == CHUNK_LINE)
		return bytes_of_text("\r");
	if (type != CHUNK_ITEM)
		return (Bytes){ 0 };
	/* An empty delimiter is the NUL that ends it in the original. */
	Bytes delimiter = string_bytes(vm->item_delimiter);
	return delimiter.size ? delimiter : (Bytes){ (const uint8_t *)"", 1 };
}

static Chunks chunks_of(const Vm *vm, Bytes text, ChunkType type, ChunkMemo *memo) {
	return (Chunks){ text, vm->profile.encoding, type, delimiter_of(vm, type), memo };
}

/* A string remembers its place for one type of chunk at a time. Plain chars need no memory. */
static Chunks chunks_of_string(const Vm *vm, Value text, ChunkType type) {
	ChunkMemo *memo = &value_as_string(text)->memo;
	Chunks chunks = chunks_of(vm, string_bytes(text), type, memo);
	if (type == CHUNK_CHAR && !encoding_is_multibyte(chunks.encoding))
		return chunks;
	uint32_t key = type;
	if (type == CHUNK_ITEM)
		key |= character_code(chunks.encoding, chunks.delimiter) << 8;
	if (memo->key != key)
		*memo = (ChunkMemo){ .key = key };
	return chunks;
}

/* What `put` must add to reach a chunk that is not there: nothing, for a word. */
typedef struct {
	Bytes filler;
	uint32_t count;
} Padding;

static Padding padding_for(const Chunks *chunks, uint32_t missing) {
	if (chunks->type == CHUNK_CHAR && missing)
		return (Padding){ bytes_of_text(" "), missing - 1 };
	return (Padding){ chunks->delimiter, chunks->delimiter.size ? missing : 0 };
}

/* `padding`, if given, gets one entry for each range of the path. */
static ChunkSpan follow(Vm *vm, Value text, const ChunkPath *path, bool deleting,
                        Padding *padding) {
	ChunkSpan span = { .end = value_as_string(text)->size };
	for (uint32_t level = 0; level < path->count; level++) {
		const ChunkRange *range = &path->ranges[level];
		ChunkMemo memo = { 0 };
		Bytes part = { string_bytes(text).data + span.start, span.end - span.start };
		Chunks chunks = level == 0 ? chunks_of_string(vm, text, range->type)
		                           : chunks_of(vm, part, range->type, &memo);
		ChunkSpan inner = chunks_locate(&chunks, range->first, range->last);
		if (deleting && level == path->count - 1)
			inner = chunks_widen_for_deletion(&chunks, inner);
		if (padding)
			padding[level] = padding_for(&chunks, inner.missing);
		span.end = span.start + inner.end;
		span.start += inner.start;
	}
	return span;
}

Value chunk_get(Vm *vm, Value text, const ChunkPath *path) {
	ChunkSpan span = follow(vm, text, path, false, NULL);
	Bytes bytes = string_bytes(text);
	if (span.end - span.start == bytes.size)
		return value_retain(text);
	return string_new(vm, (Bytes){ bytes.data + span.start, span.end - span.start });
}

int32_t chunk_count(Vm *vm, Value text, ChunkType type) {
	Chunks chunks = chunks_of_string(vm, text, type);
	return (int32_t)chunks_count(&chunks);
}

void chunk_locate(Vm *vm, Value text, const ChunkPath *path, uint32_t *start, uint32_t *end) {
	ChunkSpan span = follow(vm, text, path, false, NULL);
	*start = span.start;
	*end = span.end;
}

static Buffer *begin_text(Vm *vm, Bytes text, uint32_t size) {
	Buffer *out = &library_of(vm)->text;
	out->size = 0;
	buffer_append(out, bytes_slice(text, 0, size));
	return out;
}

static Value finish_text(Vm *vm, Buffer *out, Bytes text, uint32_t rest) {
	buffer_append(out, bytes_slice(text, rest, SIZE_MAX));
	return string_new(vm, buffer_bytes(out));
}

bool chunk_put(Vm *vm, Value text, const ChunkPath *path, PutMode mode, Value insert,
               Value *result) {
	Padding padding[CHUNK_DEPTH_LIMIT];
	ChunkSpan span = follow(vm, text, path, false, padding);
	uint32_t start = mode == PUT_AFTER ? span.end : span.start;
	uint32_t end = mode == PUT_BEFORE ? span.start : span.end;
	Bytes bytes = string_bytes(text);
	uint64_t size = bytes.size - (end - start) + string_bytes(insert).size;
	for (uint32_t level = 0; level < path->count; level++)
		size += (uint64_t)padding[level].count * padding[level].filler.size;
	if (size > STRING_SIZE_LIMIT)
		return vm_fail(vm, "String is too long");

	/* Filling a text item by item then takes no longer than appending. */
	bool appends = start == bytes.size;
	Buffer *out = begin_text(vm, bytes, appends ? 0 : start);
	for (uint32_t level = 0; level < path->count; level++) {
		for (uint32_t i = 0; i < padding[level].count; i++)
			buffer_append(out, padding[level].filler);
	}
	buffer_append(out, string_bytes(insert));
	*result = appends ? string_append(vm, value_retain(text), buffer_bytes(out))
	                  : finish_text(vm, out, bytes, end);
	return true;
}

Value chunk_delete(Vm *vm, Value text, const ChunkPath *path) {
	ChunkSpan span = follow(vm, text, path, true, NULL);
	Bytes bytes = string_bytes(text);
	if (span.start == 0)
		return string_new(vm, bytes_slice(bytes, span.end, SIZE_MAX));
	return finish_text(vm, begin_text(vm, bytes, span.start), bytes, span.end);
}
