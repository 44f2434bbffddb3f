/* The picture of any sample: by going on from the last one, or afresh from a key frame. */
#include "backends/video/ffmpeg.h"

static void copy_indices(const AVFrame *source, VideoFrame *frame) {
	for (int32_t y = 0; y < source->height; y++)
		memcpy(surface_edit_row(&frame->pixels, y),
		       source->data[0] + (ptrdiff_t)y * source->linesize[0], (size_t)source->width);
	memcpy(&frame->palette, source->data[1], sizeof frame->palette);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		frame->palette.colors[i] = color_with_alpha(frame->palette.colors[i], UINT8_MAX);
}

static uint8_t widen(uint32_t five_bits) {
	return (uint8_t)((five_bits & 31) << 3 | (five_bits & 31) >> 2);
}

/* FFmpeg's own conversion would leave white a light grey. */
static void widen_colors(const AVFrame *source, Surface *pixels) {
	for (int32_t y = 0; y < source->height; y++) {
		const uint16_t *in =
		    (const uint16_t *)(source->data[0] + (ptrdiff_t)y * source->linesize[0]);
		Color *out = surface_edit_row(pixels, y);
		for (int32_t x = 0; x < source->width; x++) {
			uint16_t pixel = source->format == AV_PIX_FMT_RGB555 ? in[x] : __builtin_bswap16(in[x]);
			out[x] = color_rgb(widen(pixel >> 10), widen(pixel >> 5), widen(pixel));
		}
	}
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
	if (decoder->av->sws_scale(decoder->converter, source_planes, source->linesize, 0, height,
	                           planes, pitches) < 0)
		return false;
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
	else if (source->format == AV_PIX_FMT_RGB555LE || source->format == AV_PIX_FMT_RGB555BE)
		widen_colors(source, pixels);
	else if (!convert_colors(decoder))
		surface_free(pixels);
}

static bool codec_is(const TrackDecoder *decoder, int property) {
	const AVCodecDescriptor *codec =
	    decoder->av->avcodec_descriptor_get(decoder->stream->parameters->codec_id);
	return codec && codec->props & property;
}

/* The packet whose time the received picture has. Where times go by the order of storing, that is
 * the one that let it out, less the codec's delay. */
static uint64_t timing_packet(const TrackDecoder *decoder) {
	const AVFrame *frame = decoder->received;
	if (!decoder->stream->is_timed_as_stored)
		return (uint64_t)frame->pts;
	return frame->pkt_dts == AV_NOPTS_VALUE
	           ? decoder->stream->packets.count - 1
	           : (uint64_t)(frame->pkt_dts - decoder->context->has_b_frames);
}

static bool receive_picture(TrackDecoder *decoder) {
	if (!decoder_receive(decoder))
		return false;
	const PacketStream *stream = decoder->stream;
	uint64_t packet = timing_packet(decoder);
	if (packet < stream->packets.count && !stream->packets.items[packet].is_cut)
		decoder->latest_time = stream->packets.items[packet].time;
	decoder->av->av_frame_unref(decoder->latest);
	decoder->av->av_frame_move_ref(decoder->latest, decoder->received);
	return true;
}

/* A packet that changes nothing gives no picture, and the one before it stands. */
static void decode_through(TrackDecoder *decoder, size_t packet) {
	while (receive_picture(decoder) || (decoder->next_packet <= packet && decoder_feed(decoder))) {
	}
}

static Surface picture_over(TrackDecoder *decoder, size_t packet, uint8_t background) {
	decoder->background = background;
	decoder_restart(decoder, packet);
	decode_through(decoder, packet);
	convert(decoder);
	return surface_share(&decoder->frame.pixels);
}

/* Some files, FFmpeg's own RPZA among them, call every frame a key frame. A true one comes out the
 * same whatever it is drawn over. */
static bool is_true_key(TrackDecoder *decoder, size_t packet) {
	const PacketStream *stream = decoder->stream;
	if (!stream->packets.items[packet].is_key ||
	    (decoder->false_keys && decoder->false_keys[packet]))
		return false;
	if (codec_is(decoder, AV_CODEC_PROP_INTRA_ONLY))
		return true;
	TrackDecoder *trial = decoder_new(stream, decoder->track);
	Surface dark = picture_over(trial, packet, 0), light = picture_over(trial, packet, UINT8_MAX);
	bool is_true = dark.pixels && bytes_equal(blob_bytes(dark.pixels), blob_bytes(light.pixels));
	surface_free(&dark);
	surface_free(&light);
	decoder_free(trial);
	if (!decoder->false_keys)
		decoder->false_keys = memory_new(stream->packets.count, sizeof(bool));
	decoder->false_keys[packet] = !is_true;
	return is_true;
}

static void decode_in_order(TrackDecoder *decoder, size_t packet) {
	enum { SHORT_WAY = 4 }; /* So many packets cost less than starting afresh. */
	bool is_past = decoder->next_packet > packet + 1;
	size_t key = packet, lowest = is_past ? 0 : decoder->next_packet + SHORT_WAY;
	while (key > lowest && !is_true_key(decoder, key))
		key--;
	if (is_past || key > lowest)
		decoder_restart(decoder, key);
	decode_through(decoder, packet);
}

static size_t key_packet(const PacketStream *stream, size_t packet) {
	while (packet > 0 && !stream->packets.items[packet].is_key)
		packet--;
	return packet;
}

/* For codecs such as MPEG. A picture that is stored after a key frame but shown before it needs the
 * group before. */
static void decode_reordered(TrackDecoder *decoder, const VideoSample *sample) {
	const PacketStream *stream = decoder->stream;
	size_t key = key_packet(stream, sample->packet);
	if (key > 0 && (stream->is_timed_as_stored || stream->packets.items[key].time > sample->time))
		key = key_packet(stream, key - 1);
	if (decoder->latest_time > sample->time || key > decoder->next_packet)
		decoder_restart(decoder, key);
	while (decoder->latest_time < sample->time &&
	       (receive_picture(decoder) || decoder_feed(decoder))) {
	}
}

const VideoFrame *pictures_decode(TrackDecoder *decoder, size_t sample) {
	if (sample != decoder->sample) {
		const VideoSample *wanted = &decoder->track->samples.items[sample];
		if (codec_is(decoder, AV_CODEC_PROP_REORDER))
			decode_reordered(decoder, wanted);
		else
			decode_in_order(decoder, wanted->packet);
		convert(decoder);
		decoder->sample = sample;
	}
	return decoder->frame.pixels.pixels ? &decoder->frame : NULL;
}
