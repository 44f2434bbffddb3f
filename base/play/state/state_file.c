#include "base/play/state/state_file.h"

#include "base/play/state/state_body.h"
#include "common/checksum.h"
#include "common/png.h"
#include "common/shrink.h"
#include "common/writer.h"

static const char MAGIC[] = "Matinee state\r\n\x1a";

enum { FORMAT = 1, THUMBNAIL_SIDE = 160 };

/* What lies between the format number and the body. */
typedef struct {
	uint64_t fingerprint;
	Bytes name, thumbnail;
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
}

Blob *state_file_write(const GameSource *source, Setup *setup, State *state, const GameView *view,
                       Error *error) {
	Buffer thumbnail = { 0 };
	Surface small = surface_shrink(view->stage, view->palette, THUMBNAIL_SIDE);
	png_from_surface(&small, NULL, &thumbnail, error); /* A stage of no size goes without. */
	surface_free(&small);
	Envelope envelope = { source->fingerprint, bytes_of_text(source->name),
		                  buffer_bytes(&thumbnail) };

	Snapshot file = { 0 };
	Writer writer = { &file.fields, .big_endian = true };
	Serializer s = serializer_saving(&file);
	buffer_append_text(&file.fields, MAGIC);
	writer_u32(&writer, FORMAT);
	sync_envelope(&s, &envelope, setup, state);
	buffer_free(&thumbnail);
	if (!state_body_save(&s, &state->snapshot, error)) {
		snapshot_free(&file);
		return NULL;
	}
	writer_u32(&writer, checksum_add(0, buffer_bytes(&file.fields)));
	return blob_from_buffer(&file.fields);
}

/* Gives the bytes of the sections. */
static bool check_frame(Bytes file, Bytes *sections, Error *error) {
	Reader reader = reader_big_endian(file);
	if (!bytes_equal(reader_bytes(&reader, strlen(MAGIC)), bytes_of_text(MAGIC)))
		return error_set(error, "not a Matinee state");
	uint32_t format = reader_u32(&reader);
	if (format > FORMAT)
		return error_set(error, "the state is from a newer Matinee (format %u; this one reads %d)",
		                 format, FORMAT);
	*sections = reader_bytes(&reader, reader_left(&reader) - sizeof(uint32_t));
	uint32_t checksum = checksum_add(0, bytes_slice(file, 0, reader.pos));
	if (reader_u32(&reader) != checksum || reader.failed)
		return error_set(error, "the state is damaged or cut short (its checksum is wrong)");
	return true;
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
	             state_body_load(&s, &state->snapshot, error);
	buffer_free(&name);
	Error unused;
	if (valid && thumbnail)
		png_to_surface(envelope.thumbnail, thumbnail, &unused);
	return valid;
}
