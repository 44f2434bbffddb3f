#include "engines/director/cast/sound_member.h"

#include "common/text_match.h"
#include "engines/director/cast/cast.h"
#include "engines/director/format/members/sound.h"

enum { USUAL_PRELOAD_SECONDS = 5 };

static void take_samples(Clip *clip, const SoundRecord *record, Blob *holder) {
	Pcm sound = sound_to_pcm(record, holder);
	clip->sound = pcm_hold(&sound);
}

static void take_cue_points(Clip *clip, Bytes rows) {
	if (rows.size == 0)
		return;
	blob_release(clip->cue_points);
	clip->cue_points = blob_copy(rows);
}

bool clip_from_file(Blob *file, Clip *clip, Error *error) {
	*clip = (Clip){ 0 };
	SoundRecord record;
	if (!sound_file_decode(blob_bytes(file), &record, error))
		return false;
	take_samples(clip, &record, file);
	Buffer rows = { 0 };
	sound_file_cue_points(blob_bytes(file), record.rate, &rows);
	take_cue_points(clip, buffer_bytes(&rows));
	buffer_free(&rows);
	return true;
}

Clip clip_share(const Clip *clip) {
	return (Clip){ pcm_hold(&clip->sound), blob_retain(clip->cue_points) };
}

void clip_free(Clip *clip) {
	pcm_release(&clip->sound);
	blob_release(clip->cue_points);
	clip->cue_points = NULL;
}

void clip_sync(Serializer *s, Clip *clip) {
	pcm_sync(s, &clip->sound);
	sync_blob(s, &clip->cue_points);
}

typedef struct {
	Bytes bytes; /* Empty where the member has no such chunk. */
	ChunkEncoding encoding;
} Part;

static bool read_part(const Member *member, uint32_t tag, Part *part, Error *error) {
	Container *container = member->cast->container;
	ChunkId id = container_find_owned(container, member->record.chunk, tag);
	part->encoding = container_encoding(container, id);
	return member_read_chunk(member, tag, &part->bytes, error);
}

/* Movies from Director 6 on leave the chunks of the forms that they do not use empty. */
static bool read_samples(Member *member, Clip *clip, Error *error) {
	Part resource, header, samples, file;
	if (!read_part(member, FOURCC('s', 'n', 'd', ' '), &resource, error) ||
	    !read_part(member, FOURCC('s', 'n', 'd', 'H'), &header, error) ||
	    !read_part(member, FOURCC('s', 'n', 'd', 'S'), &samples, error) ||
	    !read_part(member, FOURCC('e', 'd', 'i', 'M'), &file, error))
		return false;
	const Part *part = resource.bytes.size ? &resource : samples.bytes.size ? &samples : &file;
	if (part->bytes.size == 0)
		return error_set(error, "its sound is missing");
	member->media = blob_copy(part->bytes);
	if (part == &file || (part == &samples && part->encoding != CHUNK_PLAIN))
		return clip_from_file(member->media, clip, error);
	Bytes media = blob_bytes(member->media);
	SoundRecord record;
	bool decoded = part == &samples ? sound_decode_split(header.bytes, media, &record, error)
	               : part->encoding == CHUNK_SHOCKWAVE_AUDIO
	                   ? sound_decode_shockwave(media, &record, error)
	                   : sound_decode(media, &record, error);
	if (decoded)
		take_samples(clip, &record, member->media);
	return decoded;
}

static bool read_file(Member *member, Clip *clip, Error *error) {
	return member_read_linked_file(member, error) && clip_from_file(member->media, clip, error);
}

static bool load_sound(Member *member, Error *error) {
	Clip *clip = member->data;
	clip_free(clip);
	if (!(member->record.info.linked ? read_file : read_samples)(member, clip, error))
		return false;
	if (member->revision != 0) /* A script has linked it to another file. */
		return true;
	Bytes cue_points;
	if (!member_read_chunk(member, FOURCC('c', 'u', 'p', 't'), &cue_points, error))
		return false;
	take_cue_points(clip, cue_points_in_chunk(cue_points));
	return true;
}

static void copy_sound(Member *member, Member *source) {
	*(Clip *)member->data = clip_share(source->data);
}

static void free_sound(Member *member) {
	clip_free(member->data);
}

static void sync_sound(Serializer *s, Member *member) {
	clip_sync(s, member->data);
}

const MemberKind sound_kind = { .name = "sound",
	                            .type = MEMBER_SOUND,
	                            .size = sizeof(Clip),
	                            .load = load_sound,
	                            .copy = copy_sound,
	                            .free = free_sound,
	                            .reloads = true,
	                            .sync = sync_sound };

/* The layout of the Xtra's settings is not known, but the address is plain text among them. */
static Bytes find_address(Bytes settings) {
	for (size_t start = 0, end = 0; end < settings.size; end++) {
		if (settings.data[end] < ' ') {
			start = end + 1;
		} else if (settings.data[end] == '.') {
			Bytes extension = bytes_slice(settings, end + 1, 3);
			if (text_is(extension, "swa") || text_is(extension, "mp3"))
				return bytes_slice(settings, start, end + 1 + extension.size - start);
		}
	}
	return (Bytes){ 0 };
}

static void create_stream(Member *member) {
	*(Stream *)member->data =
	    (Stream){ .volume = COURSE_FULL_VOLUME, .preload_seconds = USUAL_PRELOAD_SECONDS };
}

static bool load_stream(Member *member, Error *error) {
	(void)error;
	create_stream(member);
	if (member->file_name.size == 0)
		cast_import_text(member->cast, find_address(member->record.xtra_details),
		                 &member->file_name);
	return true;
}

static void copy_stream(Member *member, Member *source) {
	Stream *stream = member->data;
	*stream = *(const Stream *)source->data;
	stream->clip = (Clip){ 0 };
	stream->phase = STREAM_STOPPED;
}

static void free_stream(Member *member) {
	clip_free(&((Stream *)member->data)->clip);
}

static void sync_stream(Serializer *s, Member *member) {
	Stream *stream = member->data;
	clip_sync(s, &stream->clip);
	SYNC_ENUM(s, stream->phase, STREAM_PHASE_COUNT);
	sync_i32(s, &stream->channel);
	stream->volume = sync_ranged(s, stream->volume, 0, COURSE_FULL_VOLUME);
	sync_i32(s, &stream->preload_seconds);
	sync_u64(s, &stream->settled_ns);
}

const MemberKind stream_kind = { .name = "swa",
	                             .type = MEMBER_XTRA,
	                             .xtra_name = "swa",
	                             .size = sizeof(Stream),
	                             .load = load_stream,
	                             .create = create_stream,
	                             .copy = copy_stream,
	                             .free = free_stream,
	                             .sync = sync_stream };

Clip member_clip(Member *member) {
	const Stream *stream = member_data(member, &stream_kind);
	const Clip *held = stream ? &stream->clip : member_data(member, &sound_kind);
	if (!held)
		return (Clip){ 0 };
	Clip clip = *held;
	clip.sound.loops = member->record.info.sound_loops;
	return clip;
}

bool stream_open(Member *member) {
	member_edit(member);
	Stream *stream = member->data;
	if (stream->clip.sound.blob)
		return true;
	clip_free(&stream->clip);
	Error error;
	bool opened = read_file(member, &stream->clip, &error);
	blob_release(member->media);
	member->media = NULL;
	if (!opened) {
		stream->phase = STREAM_FAILED;
		member_warn(member, &error);
	}
	return opened;
}
