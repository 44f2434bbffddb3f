/* From a file's bytes to its tracks and their packets. */
#include <stdio.h>
#include <stdlib.h>

#include "backends/video/ffmpeg.h"

enum {
	INPUT_BUFFER_SIZE = 4096,
	PACKET_LIMIT = 1 << 21,
	PALETTE_LIMIT = 1 << 14,
	REUSE_LIMIT = 64, /* How many times over an edit list may play a file's bytes. */
	CHUNK_HEADER_SIZE = 8,
	USUAL_TIME_SCALE = 600,
	MPEG_PACK = 0x1ba,
	MPEG_SEQUENCE = 0x1b3, /* It starts a file of pictures alone. */
};

/* The data fork, followed by any header from the resource fork. */
typedef struct {
	Bytes data, header;
	size_t position;
} Input;

typedef struct {
	const Ffmpeg *av;
	OpenVideo *video;
	AVFormatContext *context;
	VideoTime origin;
	VideoTime next_times[VIDEO_TRACK_LIMIT];
	size_t bytes_copied;
} Scan;

static int read_input(void *opaque, uint8_t *out, int size) {
	Input *input = opaque;
	Bytes part = input->position < input->data.size
	                 ? bytes_slice(input->data, input->position, (size_t)size)
	                 : bytes_slice(input->header, input->position - input->data.size, (size_t)size);
	if (part.size == 0)
		return AVERROR_EOF;
	memcpy(out, part.data, part.size);
	input->position += part.size;
	return (int)part.size;
}

/* FFmpeg asks only for the size and for absolute positions. */
static int64_t seek_input(void *opaque, int64_t offset, int whence) {
	Input *input = opaque;
	if (whence == AVSEEK_SIZE)
		return (int64_t)(input->data.size + input->header.size);
	if (whence != SEEK_SET || offset < 0)
		return AVERROR(EINVAL);
	input->position = (size_t)offset;
	return offset;
}

static int refuse_other_file(AVFormatContext *context, AVIOContext **file, const char *url,
                             int flags, AVDictionary **options) {
	(void)context, (void)file, (void)url, (void)flags, (void)options;
	return AVERROR(EPERM);
}

static VideoFormat format_of(const Input *input) {
	Reader r = reader_big_endian(input->header.size ? input->header : input->data);
	uint32_t first = reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t));
	if (first == FOURCC('R', 'I', 'F', 'F'))
		return reader_u32(&r) == FOURCC('C', 'D', 'X', 'A') ? VIDEO_MPEG : VIDEO_AVI;
	return first == MPEG_PACK || first == MPEG_SEQUENCE ? VIDEO_MPEG : VIDEO_QUICKTIME;
}

static Bytes find_atom(Bytes atoms, uint32_t tag) {
	Reader r = reader_big_endian(atoms);
	while (reader_left(&r) >= CHUNK_HEADER_SIZE) {
		size_t size = reader_u32(&r);
		bool matches = reader_u32(&r) == tag;
		if (size < CHUNK_HEADER_SIZE)
			break;
		if (matches)
			return bytes_slice(atoms, r.pos, size - CHUNK_HEADER_SIZE);
		reader_skip(&r, size - CHUNK_HEADER_SIZE);
	}
	return (Bytes){ 0 };
}

static VideoTime bounded(int64_t time) {
	return time < -VIDEO_TIME_LIMIT  ? -VIDEO_TIME_LIMIT
	       : time > VIDEO_TIME_LIMIT ? VIDEO_TIME_LIMIT
	                                 : time;
}

/* FFmpeg keeps the movie's time scale to itself. A compressed header gets the usual one. */
static void read_movie_header(const Scan *scan, Bytes atoms) {
	enum { VERSION_FLAGS_AND_DATES = 12 };
	Bytes movie = find_atom(atoms, FOURCC('m', 'o', 'o', 'v'));
	Reader r = reader_big_endian(find_atom(movie, FOURCC('m', 'v', 'h', 'd')));
	bool is_short = reader_u8(&r) == 0;
	reader_seek(&r, VERSION_FLAGS_AND_DATES);
	int32_t scale = reader_i32(&r);
	uint32_t duration = reader_u32(&r);
	if (r.failed || !is_short || scale <= 0)
		return;
	scan->video->file.time_scale = scale;
	scan->video->file.duration = bounded(scan->av->av_rescale(duration, VIDEO_SECOND, scale));
}

static VideoTime time_in(const Scan *scan, const AVStream *stream, int64_t time) {
	AVRational base = stream->time_base;
	return bounded(scan->av->av_rescale(time, VIDEO_SECOND * base.num, base.den));
}

static bool file_has_at(Bytes file, int64_t position, Bytes wanted) {
	return position >= 0 && bytes_equal(bytes_slice(file, (size_t)position, wanted.size), wanted);
}

/* QuickTime gives the position of the bytes, and AVI that of their chunk. */
static bool keep_bytes(Scan *scan, const AVPacket *source, Packet *packet) {
	Bytes file = blob_bytes(scan->video->data), bytes = { source->data, (size_t)source->size };
	for (int64_t skipped = 0; skipped <= CHUNK_HEADER_SIZE; skipped += CHUNK_HEADER_SIZE) {
		if (source->pos < INT32_MAX && file_has_at(file, source->pos + skipped, bytes)) {
			packet->data = bytes_slice(file, (size_t)(source->pos + skipped), bytes.size);
			return true;
		}
	}
	scan->bytes_copied += bytes.size;
	if (scan->bytes_copied > 2 * file.size)
		return false;
	packet->copy = memory_copy(bytes.data, bytes.size, 1);
	packet->data = (Bytes){ packet->copy, bytes.size };
	return true;
}

static void keep_palette(PacketStream *stream, const AVPacket *source) {
	size_t size;
	const uint8_t *colors = stream->av->av_packet_get_side_data(source, AV_PKT_DATA_PALETTE, &size);
	if (!colors || size != sizeof(Palette) || stream->palettes.count == PALETTE_LIMIT)
		return;
	Palette palette;
	memcpy(&palette, colors, sizeof palette);
	ARRAY_PUSH(stream->palettes, palette);
}

static bool keep_packet(Scan *scan, const AVPacket *source) {
	size_t index = (size_t)source->stream_index;
	if (index >= VIDEO_TRACK_LIMIT)
		return true;
	const AVStream *format = scan->context->streams[index];
	PacketStream *stream = &scan->video->streams[index];
	keep_palette(stream, source);
	int64_t stamp = source->pts != AV_NOPTS_VALUE ? source->pts : source->dts;
	Packet packet = { .time = stamp != AV_NOPTS_VALUE ? time_in(scan, format, stamp) - scan->origin
		                                              : scan->next_times[index],
		              .palette = (uint32_t)stream->palettes.count,
		              .is_key = source->flags & AV_PKT_FLAG_KEY,
		              .is_cut = source->flags & AV_PKT_FLAG_DISCARD };
	if (!keep_bytes(scan, source, &packet))
		return false;
	ARRAY_PUSH(stream->packets, packet);
	VideoTime end = bounded(packet.time + time_in(scan, format, source->duration));
	VideoTrack *track = &scan->video->file.tracks[index];
	scan->next_times[index] = end;
	if (!packet.is_cut && end > track->end)
		track->end = end;
	return true;
}

/* A file that is cut short plays as far as it goes. */
static void read_packets(Scan *scan) {
	const Ffmpeg *av = scan->av;
	for (size_t i = 0; i < scan->context->nb_streams; i++)
		scan->context->streams[i]->discard = AVDISCARD_NONE; /* Chapters start out discarded. */
	AVPacket *packet = memory_check(av->av_packet_alloc());
	uint64_t bytes_read = 0, byte_limit = (uint64_t)scan->video->data->size * REUSE_LIMIT;
	bool goes_on = true;
	for (size_t count = 0; goes_on && count < PACKET_LIMIT && bytes_read <= byte_limit; count++) {
		goes_on = av->av_read_frame(scan->context, packet) >= 0 && keep_packet(scan, packet);
		bytes_read += (uint64_t)packet->size;
		av->av_packet_unref(packet);
	}
	av->av_packet_free(&packet);
}

static VideoTrackKind kind_of(const AVCodecParameters *parameters) {
	if (parameters->codec_tag == MKTAG('p', 'a', 'n', 'o') ||
	    parameters->codec_tag == MKTAG('q', 't', 'v', 'r'))
		return TRACK_PANORAMA;
	if (parameters->codec_tag == MKTAG('m', 'u', 's', 'i'))
		return TRACK_MUSIC;
	if (parameters->codec_id == AV_CODEC_ID_MOV_TEXT ||
	    parameters->codec_tag == MKTAG('t', 'e', 'x', 't'))
		return TRACK_TEXT;
	if (parameters->codec_type == AVMEDIA_TYPE_VIDEO)
		return TRACK_PICTURES;
	return parameters->codec_type == AVMEDIA_TYPE_AUDIO ? TRACK_SOUND : TRACK_OTHER;
}

static bool is_playable(VideoTrackKind kind, const AVCodecParameters *parameters) {
	if (kind == TRACK_SOUND)
		return parameters->sample_rate > 0 && parameters->sample_rate <= PCM_RATE_LIMIT &&
		       parameters->ch_layout.nb_channels > 0;
	return kind == TRACK_PICTURES && parameters->width > 0 && parameters->height > 0 &&
	       int_max(parameters->width, parameters->height) <= VIDEO_SIDE_LIMIT;
}

static int compare_samples(const void *left, const void *right) {
	const VideoSample *a = left, *b = right;
	if (a->time != b->time)
		return a->time < b->time ? -1 : 1;
	return a->packet < b->packet ? -1 : a->packet > b->packet;
}

static void list_samples(VideoTrack *track, const PacketStream *stream) {
	for (uint32_t i = 0; i < stream->packets.count; i++) {
		const Packet *packet = &stream->packets.items[i];
		if (!packet->is_cut)
			ARRAY_PUSH(track->samples,
			           (VideoSample){ packet->time, packet->data, packet->is_key, i });
	}
	if (track->samples.count == 0)
		return;
	qsort(track->samples.items, track->samples.count, sizeof(VideoSample), compare_samples);
	track->start = track->samples.items[0].time > 0 ? track->samples.items[0].time : 0;
}

static void describe_track(const Scan *scan, size_t index) {
	const Ffmpeg *av = scan->av;
	const AVStream *format = scan->context->streams[index];
	const AVCodecParameters *parameters = format->codecpar;
	VideoFile *file = &scan->video->file;
	PacketStream *stream = &scan->video->streams[index];
	stream->parameters = memory_check(av->avcodec_parameters_alloc());
	bool copied = av->avcodec_parameters_copy(stream->parameters, parameters) >= 0;
	stream->is_timed_as_stored = file->format == VIDEO_AVI;
	stream->has_edits = file->format == VIDEO_QUICKTIME;

	VideoTrack *track = &file->tracks[index];
	list_samples(track, stream);
	track->kind = kind_of(parameters);
	track->codec = __builtin_bswap32(parameters->codec_tag);
	track->enabled =
	    file->format != VIDEO_QUICKTIME || format->disposition & AV_DISPOSITION_DEFAULT;
	bool playable = copied && is_playable(track->kind, parameters);
	track->decodable =
	    playable && track->samples.count > 0 && av->avcodec_find_decoder(parameters->codec_id);
	if (!playable || track->kind != TRACK_PICTURES)
		return;
	file->size = (Point){ int_max(file->size.x, parameters->width),
		                  int_max(file->size.y, parameters->height) };
	/* An AVI file repeats a picture with empty chunks, which give no packets. */
	if (file->format == VIDEO_AVI && time_in(scan, format, format->duration) > track->end)
		track->end = time_in(scan, format, format->duration);
}

static void describe_tracks(const Scan *scan) {
	VideoFile *file = &scan->video->file;
	size_t count = scan->context->nb_streams;
	file->track_count = count < VIDEO_TRACK_LIMIT ? count : VIDEO_TRACK_LIMIT;
	bool knows_duration = file->duration > 0;
	for (size_t i = 0; i < file->track_count; i++) {
		describe_track(scan, i);
		VideoTrack *track = &file->tracks[i];
		if (track->end > file->duration && knows_duration)
			track->end = file->duration;
		else if (track->end > file->duration)
			file->duration = track->end;
	}
}

static const char *demuxer_name(VideoFormat format, Bytes data) {
	Reader r = reader_big_endian(data);
	if (format == VIDEO_MPEG)
		return reader_u32(&r) == MPEG_SEQUENCE ? "mpegvideo" : "mpeg";
	return format == VIDEO_AVI ? "avi" : "mov";
}

static bool scan_input(Scan *scan, const Input *input, AVIOContext *io) {
	const Ffmpeg *av = scan->av;
	VideoFormat format = scan->video->file.format;
	const AVInputFormat *demuxer = av->av_find_input_format(demuxer_name(format, input->data));
	if (!demuxer)
		return false;
	/* A data fork without a header need not be made of atoms, so reading starts beyond it. */
	if (input->header.size > 0)
		av->avio_seek(io, (int64_t)input->data.size, SEEK_SET);
	scan->context = memory_check(av->avformat_alloc_context());
	scan->context->pb = io;
	scan->context->io_open = refuse_other_file;
	scan->context->flags |= AVFMT_FLAG_BITEXACT | (format == VIDEO_MPEG ? AVFMT_FLAG_GENPTS : 0);
	if (av->avformat_open_input(&scan->context, "", demuxer, NULL) < 0)
		return false;
	if (format == VIDEO_QUICKTIME)
		read_movie_header(scan, input->header.size ? input->header : input->data);
	/* MPEG has no header, and its clock starts anywhere. */
	if (format == VIDEO_MPEG && av->avformat_find_stream_info(scan->context, NULL) >= 0 &&
	    scan->context->start_time != AV_NOPTS_VALUE)
		scan->origin =
		    bounded(av->av_rescale(scan->context->start_time, VIDEO_SECOND, AV_TIME_BASE));
	read_packets(scan);
	describe_tracks(scan);
	av->avformat_close_input(&scan->context);
	return true;
}

static bool has_samples(const VideoFile *file) {
	for (size_t i = 0; i < file->track_count; i++) {
		if (file->tracks[i].samples.count > 0)
			return true;
	}
	return false;
}

VideoFile *demuxer_open(Codecs *codecs, Blob *data, Bytes header, Error *error) {
	const Ffmpeg *av = (const Ffmpeg *)codecs;
	Input input = { { data->data, data->size }, header, 0 };
	OpenVideo *video = memory_new(1, sizeof *video);
	video->file.format = format_of(&input);
	video->file.time_scale = USUAL_TIME_SCALE;
	video->data = blob_retain(data);
	for (size_t i = 0; i < VIDEO_TRACK_LIMIT; i++)
		video->streams[i].av = av;
	uint8_t *buffer = memory_check(av->av_malloc(INPUT_BUFFER_SIZE));
	AVIOContext *io = memory_check(
	    av->avio_alloc_context(buffer, INPUT_BUFFER_SIZE, 0, &input, read_input, NULL, seek_input));
	bool known = scan_input(&(Scan){ .av = av, .video = video }, &input, io);
	av->av_free(io->buffer); /* FFmpeg may have replaced it. */
	av->avio_context_free(&io);
	if (has_samples(&video->file))
		return &video->file;
	error_set(error, known ? "it has no media of its own"
	                       : "not a QuickTime, AVI or MPEG file, or one that has lost its header");
	demuxer_close(&video->file);
	return NULL;
}

void packet_stream_free(PacketStream *stream) {
	for (size_t i = 0; i < stream->packets.count; i++)
		free(stream->packets.items[i].copy);
	free(stream->packets.items);
	free(stream->palettes.items);
	stream->av->avcodec_parameters_free(&stream->parameters);
}

void demuxer_close(VideoFile *file) {
	OpenVideo *video = (OpenVideo *)file;
	for (size_t i = 0; i < VIDEO_TRACK_LIMIT; i++) {
		free(file->tracks[i].samples.items);
		packet_stream_free(&video->streams[i]);
	}
	blob_release(video->data);
	free(video);
}
