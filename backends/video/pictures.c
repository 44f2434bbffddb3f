/* The picture of any sample: by going on from the last one, or afresh from a key frame. */
#include "backends/video/ffmpeg.h"

/* Whether the codec stores pictures out of their order, as MPEG does. */
static bool reorders(const TrackDecoder *decoder) {
	const AVCodecDescriptor *codec =
	    decoder->av->avcodec_descriptor_get(decoder->stream->parameters->codec_id);
	return codec && codec->props & AV_CODEC_PROP_REORDER;
}

static size_t key_packet(const PacketStream *stream, size_t packet) {
	while (packet > 0 && !stream->packets.items[packet].is_key)
		packet--;
	return packet;
}

/* A picture that is stored after a key frame but shown before it needs the group before. */
static size_t first_needed_packet(const PacketStream *stream, const VideoSample *sample) {
	size_t key = key_packet(stream, sample->packet);
	return key > 0 && stream->packets.items[key].time > sample->time ? key_packet(stream, key - 1)
	                                                                 : key;
}

static void keep_received(TrackDecoder *decoder) {
	const PacketStream *stream = decoder->stream;
	uint64_t packet = (uint64_t)decoder->received->pts;
	if (packet < stream->packets.count && !stream->packets.items[packet].is_cut)
		decoder->latest_time = stream->packets.items[packet].time;
	decoder->av->av_frame_unref(decoder->latest);
	decoder->av->av_frame_move_ref(decoder->latest, decoder->received);
}

/* A packet that changes nothing gives no picture, and the one before it stands. */
static void decode_up_to(TrackDecoder *decoder, const VideoSample *sample) {
	bool in_order = !reorders(decoder);
	size_t first = first_needed_packet(decoder->stream, sample);
	bool is_past = in_order ? decoder->next_packet > sample->packet + (size_t)1
	                        : decoder->latest_time > sample->time;
	if (is_past || first > decoder->next_packet)
		decoder_restart(decoder, first);
	while (in_order || decoder->latest_time < sample->time) {
		if (decoder_receive(decoder))
			keep_received(decoder);
		else if ((in_order && decoder->next_packet > sample->packet) || !decoder_feed(decoder))
			break;
	}
}

static void copy_indices(const AVFrame *source, VideoFrame *frame) {
	for (int32_t y = 0; y < source->height; y++)
		memcpy(surface_edit_row(&frame->pixels, y),
		       source->data[0] + (ptrdiff_t)y * source->linesize[0], (size_t)source->width);
	memcpy(&frame->palette, source->data[1], sizeof frame->palette);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		frame->palette.colors[i] = color_with_alpha(frame->palette.colors[i], UINT8_MAX);
}

static bool convert_colors(TrackDecoder *decoder) {
	enum { FLAGS = SWS_POINT | SWS_BITEXACT | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT };
	const AVFrame *source = decoder->latest;
	int width = source->width, height = source->height;
	decoder->converter =
	    decoder->av->sws_getCachedContext(decoder->converter, width, height, source->format, width,
	                                      height, AV_PIX_FMT_RGB32, FLAGS, NULL, NULL, NULL);
	if (!decoder->converter)
		return false;
	Color *colors = surface_edit_row(&decoder->frame.pixels, 0);
	uint8_t *const planes[AV_NUM_DATA_POINTERS] = { (uint8_t *)colors };
	const int pitches[AV_NUM_DATA_POINTERS] = { (int)surface_pitch(&decoder->frame.pixels) };
	const uint8_t *source_planes[AV_NUM_DATA_POINTERS];
	memcpy(source_planes, source->data, sizeof source_planes);
	decoder->av->sws_scale(decoder->converter, source_planes, source->linesize, 0, height, planes,
	                       pitches);
	for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
		colors[i] = color_with_alpha(colors[i], UINT8_MAX);
	return true;
}

/* The converter's vector code may write a little beyond the last row. */
static Surface padded_surface(int32_t width, int32_t height, PixelFormat format) {
	Surface surface = { width, height, format, NULL };
	size_t size = surface_pitch(&surface) * (size_t)height;
	surface.pixels = blob_new(size + AV_INPUT_BUFFER_PADDING_SIZE);
	surface.pixels->size = size;
	return surface;
}

static void convert(TrackDecoder *decoder) {
	const AVFrame *source = decoder->latest;
	Surface *pixels = &decoder->frame.pixels;
	surface_free(pixels);
	if (!source->data[0] || !surface_size_allowed(source->width, source->height))
		return;
	bool is_indexed = source->format == AV_PIX_FMT_PAL8;
	*pixels =
	    padded_surface(source->width, source->height, is_indexed ? PIXEL_INDEXED : PIXEL_COLOR);
	if (is_indexed)
		copy_indices(source, &decoder->frame);
	else if (!convert_colors(decoder))
		surface_free(pixels);
}

const VideoFrame *pictures_decode(TrackDecoder *decoder, size_t sample) {
	if (sample != decoder->sample) {
		decode_up_to(decoder, &decoder->track->samples.items[sample]);
		convert(decoder);
		decoder->sample = sample;
	}
	return decoder->frame.pixels.pixels ? &decoder->frame : NULL;
}
