/* Chunk expressions on strings. */
#include "engines/director/lingo/library/chunk_span.h"
#include "engines/director/lingo/library/internal.h"

enum { LEAST_REMEMBERED_SIZE = 64, LEAST_KEPT_LINE_SIZE = 256, LONGEST_REMEMBERED_DELIMITER = 3 };

static Bytes delimiter_of(const Vm *vm, ChunkType type) {
	if (type == CHUNK_LINE)
		return bytes_of_text("\r");
	if (type != CHUNK_ITEM)
		return (Bytes){ 0 };
	/* An empty delimiter is the NUL that ends it in the original. */
	Bytes delimiter = string_bytes(vm->item_delimiter);
	return delimiter.size ? delimiter : (Bytes){ (const uint8_t *)"", 1 };
}

static Chunks chunks_of(Vm *vm, Bytes text, ChunkType type) {
	return (Chunks){ text, vm->profile.encoding, type, delimiter_of(vm, type), NULL, vm };
}

/* The lowest byte is the type, and the others are the item delimiter's. Its character's number
 * would not do: in damaged UTF-8, two delimiters of different sizes can have the same. */
static uint32_t memo_kind(const Chunks *chunks) {
	uint32_t delimiter = 0;
	for (size_t i = 0; chunks->type == CHUNK_ITEM && i < chunks->delimiter.size; i++)
		delimiter = delimiter << 8 | chunks->delimiter.data[i];
	return delimiter << 8 | chunks->type;
}

/* Short texts and chars of one byte need no memo. */
static inline Chunks chunks_of_string(Vm *vm, Value text, ChunkType type) {
	Chunks chunks = chunks_of(vm, string_bytes(text), type);
	if (chunks.text.size >= LEAST_REMEMBERED_SIZE &&
	    chunks.delimiter.size <= LONGEST_REMEMBERED_DELIMITER &&
	    (type != CHUNK_CHAR || encoding_is_multibyte(chunks.encoding)))
		chunks.memo = chunk_memo_for(vm, &value_as_string(text)->memos, memo_kind(&chunks));
	return chunks;
}

/* Scripts often take a text apart from the front and count what is left each time. */
static void hand_on_counts(Vm *vm, Value text, uint32_t start, Value rest) {
	for (const ChunkMemo *memo = value_as_string(text)->memos; memo; memo = memo->next) {
		Chunks chunks = chunks_of(vm, string_bytes(text), (ChunkType)(uint8_t)memo->kind);
		uint32_t before;
		if (memo->counted_size != chunks.text.size || memo->kind != memo_kind(&chunks) ||
		    !chunks_count_before(&chunks, start, &before))
			continue;
		ChunkMemo *heir = chunk_memo_for(vm, &value_as_string(rest)->memos, memo->kind);
		heir->count = memo->count - before;
		heir->counted_size = value_as_string(rest)->size;
	}
}

static inline Value slice(Vm *vm, Value text, uint32_t start, uint32_t end) {
	Value part = string_slice(vm, text, start, end);
	uint32_t size = end - start;
	if (start > 0 && end < value_as_string(text)->size) /* Cutting off one end copies little. */
		budget_charge_copy(vm, size);
	if (size >= LEAST_REMEMBERED_SIZE && end == value_as_string(text)->size && start > 0 &&
	    start < size / MILESTONE_SPACING)
		hand_on_counts(vm, text, start, part);
	return part;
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
		Bytes part = { string_bytes(text).data + span.start, span.end - span.start };
		Chunks chunks =
		    level == 0 ? chunks_of_string(vm, text, range->type) : chunks_of(vm, part, range->type);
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

/* A long line is kept, since its own chunks are likely to be wanted one after another. */
static Value get_line(Vm *vm, Value text, const Chunks *chunks, uint32_t index) {
	ChunkMemo *memo = chunks->memo;
	uint32_t size = (uint32_t)chunks->text.size;
	if (index == 1 && memo->counted_size == size && memo->count == 1)
		return value_retain(text);
	if (memo->line_index == index && memo->line_text_size == size)
		return value_retain(memo->line);
	ChunkSpan span = chunks_locate(chunks, (int32_t)index, 0);
	Bytes line = { chunks->text.data + span.start, span.end - span.start };
	if (line.size == size) {
		memo->count = 1;
		memo->counted_size = size;
		return value_retain(text);
	}
	if (line.size < LEAST_KEPT_LINE_SIZE)
		return string_new(vm, line);
	/* Not a slice, which would hold the text that holds it. */
	value_store(vm, &memo->line, string_new(vm, line));
	memo->line_index = index;
	memo->line_text_size = size;
	return value_retain(memo->line);
}

Value chunk_get_one(Vm *vm, Value text, ChunkRange range) {
	Chunks chunks = chunks_of_string(vm, text, range.type);
	if (chunks.memo && range.type == CHUNK_LINE && range.first > 0 && range.last == 0)
		return get_line(vm, text, &chunks, (uint32_t)range.first);
	ChunkSpan span = chunks_locate(&chunks, range.first, range.last);
	return slice(vm, text, span.start, span.end);
}

Value chunk_get(Vm *vm, Value text, const ChunkPath *path) {
	Value part = value_retain(text);
	for (uint32_t level = 0; level < path->count; level++)
		value_store(vm, &part, chunk_get_one(vm, part, path->ranges[level]));
	return part;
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
		return string_fail_too_long(vm);

	/* Filling a text item by item then takes no longer than appending. */
	bool appends = start == bytes.size;
	if (appends)
		budget_charge_append(vm, bytes.size, size - bytes.size);
	else if (size != bytes.size) /* Else chunk_overwrite, which is free, may have done it. */
		budget_charge_copy(vm, size);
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

static bool is_ascii(Bytes text) {
	uint8_t all = 0;
	for (size_t i = 0; i < text.size; i++)
		all |= text.data[i];
	return all < 0x80;
}

bool chunk_overwrite(Vm *vm, Value text, const ChunkPath *path, Value insert) {
	String *string = value_as_string(text);
	if (string->object.holders > 1)
		return false;
	ChunkSpan span = follow(vm, text, path, false, NULL);
	Bytes old = { string->text + span.start, span.end - span.start }, new = string_bytes(insert);
	if (old.size != new.size || old.size == 0)
		return false;
	/* ASCII in place of ASCII moves no character. The memo last used comes first. */
	bool keeps_chars =
	    string->memos && string->memos->kind == CHUNK_CHAR && is_ascii(old) && is_ascii(new);
	if (!string_overwrite(text, span.start, new))
		return false;
	ChunkMemo **outdated = keeps_chars ? &string->memos->next : &string->memos;
	chunk_memos_free(vm, *outdated);
	*outdated = NULL;
	return true;
}

Value chunk_delete(Vm *vm, Value text, const ChunkPath *path) {
	ChunkSpan span = follow(vm, text, path, true, NULL);
	Bytes bytes = string_bytes(text);
	if (span.start == 0)
		return slice(vm, text, span.end, (uint32_t)bytes.size);
	if (span.end == bytes.size)
		return slice(vm, text, 0, span.start);
	budget_charge_copy(vm, bytes.size);
	return finish_text(vm, begin_text(vm, bytes, span.start), bytes, span.end);
}
