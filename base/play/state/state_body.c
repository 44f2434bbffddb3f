#include "base/play/state/state_body.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { BODY_TAG = FOURCC('B', 'O', 'D', 'Y'), BODY_LIMIT = 1 << 30, DEFLATE_BEST_RATIO = 1032 };
/* The room that is kept for what follows the stream, so that adding it moves nothing. */
enum { TAIL_ROOM = 64, LEAST_GROWTH = 1 << 16 };

typedef struct {
	z_stream stream;
	Buffer *out;
	Snapshot numbers; /* Those that are due before the next bytes. */
	const char *failure;
} Packer;

/* A game is worth more than its state, so here a lack of memory does not end the process. */
static bool make_room(Buffer *out) {
	if (out->capacity - out->size > TAIL_ROOM)
		return true;
	size_t capacity = out->capacity + out->capacity / 8 + LEAST_GROWTH;
	uint8_t *data = realloc(out->data, capacity);
	if (data)
		*out = (Buffer){ data, out->size, capacity };
	return data != NULL;
}

static void deflate_all(Packer *packer, Bytes bytes, int flush) {
	z_stream *stream = &packer->stream;
	Buffer *out = packer->out;
	if (!packer->failure && bytes.size > BODY_LIMIT - stream->total_in)
		packer->failure = "the state is too large to save";
	stream->next_in = bytes.data;
	stream->avail_in = (uInt)bytes.size;
	for (bool is_full = true; is_full && !packer->failure; is_full = stream->avail_out == 0) {
		if (!make_room(out)) {
			packer->failure = "there is not enough memory to save the state";
			return;
		}
		stream->next_out = out->data + out->size;
		stream->avail_out = (uInt)(out->capacity - out->size - TAIL_ROOM);
		deflate(stream, flush);
		out->size = (size_t)(stream->next_out - out->data);
	}
}

/* As sync_bytes would write them. */
static void pack_bytes(Packer *packer, Serializer *numbers, Bytes bytes) {
	sync_count(numbers, bytes.size);
	deflate_all(packer, buffer_bytes(&packer->numbers.fields), Z_NO_FLUSH);
	packer->numbers.fields.size = 0;
	deflate_all(packer, bytes, Z_NO_FLUSH);
}

/* By the blob, and then by the place. */
static int compare_places(const void *left, const void *right) {
	Blob *const *a = *(Blob *const *const *)left, *const *b = *(Blob *const *const *)right;
	if (*a != *b)
		return (uintptr_t)*a < (uintptr_t)*b ? -1 : 1;
	return (a > b) - (a < b);
}

/* For each blob, one more than the index of the first place that holds it too, or 0. */
static int32_t *find_repeats(const Snapshot *snapshot) {
	Blob *const *blobs = snapshot->blobs.items;
	size_t count = snapshot->blobs.count;
	Blob *const **places = memory_new(count, sizeof *places);
	for (size_t i = 0; i < count; i++)
		places[i] = &blobs[i];
	qsort(places, count, sizeof *places, compare_places);
	int32_t *repeats = memory_new(count, sizeof *repeats);
	for (size_t i = 1, first = 0; i < count; i++) {
		if (*places[i] == *places[first])
			repeats[places[i] - blobs] = (int32_t)(places[first] - blobs) + 1;
		else
			first = i;
	}
	free(places);
	return repeats;
}

static void pack_snapshot(Packer *packer, const Snapshot *snapshot) {
	Serializer numbers = serializer_saving(&packer->numbers);
	int32_t *repeats = find_repeats(snapshot);
	pack_bytes(packer, &numbers, buffer_bytes(&snapshot->fields));
	sync_count(&numbers, snapshot->blobs.count);
	for (size_t i = 0; i < snapshot->blobs.count; i++) {
		sync_i32(&numbers, &repeats[i]);
		if (!repeats[i])
			pack_bytes(packer, &numbers, blob_bytes(snapshot->blobs.items[i]));
	}
	deflate_all(packer, buffer_bytes(&packer->numbers.fields), Z_FINISH);
	free(repeats);
	snapshot_free(&packer->numbers);
}

/* The stream's two sizes stand before it, but are known only after it. */
static void insert_sizes(Serializer *s, size_t start, uint32_t unpacked_size) {
	Buffer *out = &s->target->fields;
	size_t packed_size = out->size - start;
	sync_u32(s, &unpacked_size);
	sync_count(s, packed_size);
	uint8_t sizes[TAIL_ROOM], *stream = out->data + start;
	size_t width = out->size - start - packed_size;
	memcpy(sizes, stream + packed_size, width);
	memmove(stream + width, stream, packed_size);
	memcpy(stream, sizes, width);
}

bool state_body_save(Serializer *s, const Snapshot *snapshot, Error *error) {
	Section section = sync_begin(s, BODY_TAG, 1);
	Packer packer = { .out = &s->target->fields };
	size_t start = packer.out->size;
	int result = deflateInit(&packer.stream, Z_BEST_SPEED);
	if (result != Z_OK)
		return error_set(error, "%s", zError(result));
	pack_snapshot(&packer, snapshot);
	uint32_t unpacked_size = (uint32_t)packer.stream.total_in;
	deflateEnd(&packer.stream);
	if (packer.failure)
		return error_set(error, "%s", packer.failure);
	insert_sizes(s, start, unpacked_size);
	sync_end(s, section);
	return true;
}

static void load_snapshot(Serializer *s, Snapshot *snapshot) {
	sync_buffer(s, &snapshot->fields);
	size_t count = sync_count(s, 0);
	for (size_t i = 0; i < count && !s->failed; i++) {
		int32_t repeat = sync_ranged(s, 0, 0, (int32_t)i);
		Blob *blob = repeat ? blob_retain(snapshot->blobs.items[repeat - 1])
		                    : blob_copy(sync_bytes(s, (Bytes){ 0 }));
		ARRAY_PUSH(snapshot->blobs, blob);
	}
}

static bool unpack(Bytes packed, uint32_t unpacked_size, Snapshot *snapshot, Error *error) {
	Snapshot body = { 0 };
	uLongf size = unpacked_size;
	int result = uncompress(buffer_extend(&body.fields, size), &size, packed.data, packed.size);
	Serializer s = serializer_loading(&body);
	if (sync_check(&s, result == Z_OK && size == unpacked_size, "its compressed part"))
		load_snapshot(&s, snapshot);
	snapshot_free(&body);
	if (s.failed)
		snapshot_free(snapshot);
	return !s.failed || error_set(error, "%s", s.error.message);
}

bool state_body_load(Serializer *s, Snapshot *snapshot, Error *error) {
	Section section = sync_begin(s, BODY_TAG, 1);
	uint32_t size = 0;
	sync_u32(s, &size);
	Bytes packed = sync_bytes(s, (Bytes){ 0 });
	sync_check(s, size <= BODY_LIMIT && size / DEFLATE_BEST_RATIO <= packed.size, "its size");
	sync_end(s, section);
	return s->failed ? error_set(error, "%s", s->error.message)
	                 : unpack(packed, size, snapshot, error);
}
