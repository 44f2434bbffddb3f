#include "base/play/state/state_file.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/play/recording/input_script.h"
#include "common/checksum.h"
#include "common/png.h"
#include "common/shrink.h"
#include "common/writer.h"

static const char MAGIC[] = "Matinee state\r\n\x1a";

enum { FORMAT = 1, THUMBNAIL_SIDE = 160, BODY_LIMIT = 1 << 30, DEFLATE_BEST_RATIO = 1032 };

/* What lies between the format number and the checksum. */
typedef struct {
	uint64_t fingerprint;
	Bytes name, thumbnail, packed_body;
	uint32_t body_size;
} Envelope;

static void sync_envelope(Serializer *s, Envelope *envelope, Setup *setup, State *state) {
	Section section = sync_begin(s, FOURCC('G', 'A', 'M', 'E'), 1);
	sync_u64(s, &envelope->fingerprint);
	envelope->name = sync_bytes(s, envelope->name);
	sync_u64(s, &state->time_us);
	sync_u64(s, &state->steps);
	sync_u64(s, &state->input_from_us);
	sync_check(s,
	           state->time_us <= MOVIE_TIME_LIMIT_US && state->input_from_us <= state->time_us + 1,
	           "its time");
	sync_end(s, section);
	setup_sync(s, setup);
	held_input_sync(s, &state->held);
	section = sync_begin(s, FOURCC('T', 'H', 'M', 'B'), 1);
	envelope->thumbnail = sync_bytes(s, envelope->thumbnail);
	sync_end(s, section);
	section = sync_begin(s, FOURCC('B', 'O', 'D', 'Y'), 1);
	sync_u32(s, &envelope->body_size);
	envelope->packed_body = sync_bytes(s, envelope->packed_body);
	sync_check(s,
	           envelope->body_size <= BODY_LIMIT &&
	               envelope->body_size / DEFLATE_BEST_RATIO <= envelope->packed_body.size,
	           "its size");
	sync_end(s, section);
}

/* One more than the index of an earlier place that holds the same blob, or 0. */
static int32_t earlier_place(const Snapshot *snapshot, size_t index) {
	for (size_t i = 0; i < index; i++) {
		if (snapshot->blobs.items[i] == snapshot->blobs.items[index])
			return (int32_t)i + 1;
	}
	return 0;
}

static void sync_body(Serializer *s, Snapshot *snapshot) {
	sync_buffer(s, &snapshot->fields);
	SYNC_ARRAY_SIZE(s, snapshot->blobs);
	for (size_t i = 0; i < snapshot->blobs.count; i++) {
		Blob **blobs = snapshot->blobs.items;
		int32_t earlier =
		    sync_ranged(s, s->loading ? 0 : earlier_place(snapshot, i), 0, (int32_t)i);
		Bytes bytes = earlier ? (Bytes){ 0 } : sync_bytes(s, blob_bytes(blobs[i]));
		if (s->failed)
			return;
		if (s->loading)
			blobs[i] = earlier ? blob_retain(blobs[earlier - 1]) : blob_copy(bytes);
	}
}

static bool pack_body(Snapshot *snapshot, Buffer *packed, uint32_t *size, Error *error) {
	Snapshot body = { 0 };
	Serializer s = serializer_saving(&body);
	sync_body(&s, snapshot);
	uLongf packed_size = compressBound(body.fields.size);
	bool fits = body.fields.size <= BODY_LIMIT &&
	            compress2(buffer_extend(packed, packed_size), &packed_size, body.fields.data,
	                      body.fields.size, Z_BEST_SPEED) == Z_OK;
	packed->size = fits ? packed_size : 0;
	*size = (uint32_t)body.fields.size;
	snapshot_free(&body);
	return fits || error_set(error, "the state is too large to save");
}

bool state_file_write(const GameSource *source, Setup *setup, State *state, const GameView *view,
                      Buffer *out, Error *error) {
	Buffer thumbnail = { 0 }, packed = { 0 };
	Surface small = surface_shrink(view->stage, view->palette, THUMBNAIL_SIDE);
	png_from_surface(&small, NULL, &thumbnail, error); /* A stage of no size goes without. */
	surface_free(&small);
	Envelope envelope = { source->fingerprint, bytes_of_text(source->name),
		                  .thumbnail = buffer_bytes(&thumbnail) };
	bool fits = pack_body(&state->snapshot, &packed, &envelope.body_size, error);
	envelope.packed_body = buffer_bytes(&packed);

	Snapshot file = { 0 };
	Writer writer = { &file.fields, .big_endian = true };
	Serializer s = serializer_saving(&file);
	buffer_append_text(&file.fields, MAGIC);
	writer_u32(&writer, FORMAT);
	sync_envelope(&s, &envelope, setup, state);
	writer_u32(&writer, checksum_add(0, buffer_bytes(&file.fields)));
	buffer_append(out, buffer_bytes(&file.fields));
	snapshot_free(&file);
	buffer_free(&packed);
	buffer_free(&thumbnail);
	return fits;
}

/* Gives the bytes of the envelope. */
static bool check_frame(Bytes file, Bytes *envelope, Error *error) {
	Reader reader = reader_big_endian(file);
	if (!bytes_equal(reader_bytes(&reader, strlen(MAGIC)), bytes_of_text(MAGIC)))
		return error_set(error, "not a Matinee state");
	uint32_t format = reader_u32(&reader);
	if (format > FORMAT)
		return error_set(error, "the state is from a newer Matinee (format %u; this one reads %d)",
		                 format, FORMAT);
	*envelope = reader_bytes(&reader, reader_left(&reader) - sizeof(uint32_t));
	uint32_t checksum = checksum_add(0, bytes_slice(file, 0, reader.pos));
	if (reader_u32(&reader) != checksum || reader.failed)
		return error_set(error, "the state is damaged or cut short (its checksum is wrong)");
	return true;
}

static bool unpack_body(const Envelope *envelope, Snapshot *snapshot, Error *error) {
	Snapshot body = { 0 };
	uLongf size = envelope->body_size;
	int result = uncompress(buffer_extend(&body.fields, size), &size, envelope->packed_body.data,
	                        envelope->packed_body.size);
	Serializer s = serializer_loading(&body);
	if (sync_check(&s, result == Z_OK && size == envelope->body_size, "its compressed part"))
		sync_body(&s, snapshot);
	snapshot_free(&body);
	if (s.failed)
		snapshot_free(snapshot);
	return !s.failed || error_set(error, "%s", s.error.message);
}

bool state_file_read(const GameSource *source, Bytes file, Setup *setup, State *state,
                     Surface *thumbnail, Error *error) {
	*setup = (Setup){ 0 };
	*state = (State){ 0 };
	Bytes contents = { 0 };
	if (!check_frame(file, &contents, error))
		return false;
	const Snapshot no_blobs = { 0 };
	Serializer s = serializer_loading(&no_blobs);
	s.reader = reader_big_endian(contents);
	Envelope envelope = { 0 };
	sync_envelope(&s, &envelope, setup, state);
	if (s.failed)
		return error_set(error, "%s", s.error.message);
	Buffer name = { 0 };
	buffer_append(&name, envelope.name);
	bool valid = game_source_matches(source, envelope.fingerprint, buffer_text(&name), error) &&
	             unpack_body(&envelope, &state->snapshot, error);
	buffer_free(&name);
	Error unused;
	if (valid && thumbnail)
		png_to_surface(envelope.thumbnail, thumbnail, &unused);
	return valid;
}
