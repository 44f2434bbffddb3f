/* Feeding one track's packets to its codec. */
#include <stdlib.h>

#include "backends/video/ffmpeg.h"

TrackDecoder *decoder_new(const PacketStream *stream, const VideoTrack *track) {
	const Ffmpeg *av = stream->av;
	TrackDecoder *decoder = memory_new(1, sizeof *decoder);
	*decoder = (TrackDecoder){ .av = av,
		                       .stream = stream,
		                       .track = track,
		                       .packet = memory_check(av->av_packet_alloc()),
		                       .received = memory_check(av->av_frame_alloc()),
		                       .latest = memory_check(av->av_frame_alloc()),
		                       .sample = SIZE_MAX };
	decoder_restart(decoder, 0);
	return decoder;
}

void decoder_free(TrackDecoder *decoder) {
	const Ffmpeg *av = decoder->av;
	av->avcodec_free_context(&decoder->context);
	av->av_packet_free(&decoder->packet);
	av->av_frame_free(&decoder->received);
	av->av_frame_free(&decoder->latest);
	av->sws_freeContext(decoder->converter);
	av->swr_free(&decoder->resampler);
	surface_free(&decoder->frame.pixels);
	pcm_release(&decoder->sound);
	free(decoder->false_keys);
	free(decoder);
}

static int get_buffer(AVCodecContext *context, AVFrame *frame, int flags) {
	const TrackDecoder *decoder = context->opaque;
	int status = decoder->av->avcodec_default_get_buffer2(context, frame, flags);
	if (status >= 0)
		memset(frame->buf[0]->data, decoder->background, frame->buf[0]->size);
	return status;
}

/* A new context, because flushing leaves many codecs their code books and last picture. */
void decoder_restart(TrackDecoder *decoder, size_t packet) {
	const Ffmpeg *av = decoder->av;
	const AVCodecParameters *parameters = decoder->stream->parameters;
	av->avcodec_free_context(&decoder->context);
	av->av_frame_unref(decoder->latest);
	decoder->latest_time = INT64_MIN;
	decoder->next_packet = packet;
	decoder->palette = 0;
	const AVCodec *codec = av->avcodec_find_decoder(parameters->codec_id);
	AVCodecContext *context = decoder->context = memory_check(av->avcodec_alloc_context3(codec));
	bool prepared = av->avcodec_parameters_to_context(context, parameters) >= 0;
	context->opaque = decoder;
	context->get_buffer2 = get_buffer;
	context->thread_count = 1;
	context->flags |= AV_CODEC_FLAG_BITEXACT;
	context->idct_algo = FF_IDCT_SIMPLE;
	context->max_pixels = (int64_t)VIDEO_SIDE_LIMIT * VIDEO_SIDE_LIMIT;
	if (!prepared || av->avcodec_open2(context, codec, NULL) < 0)
		av->avcodec_free_context(&decoder->context);
}

static void attach_palette(TrackDecoder *decoder, uint32_t palette) {
	if (palette == decoder->palette)
		return;
	decoder->palette = palette;
	uint8_t *colors =
	    decoder->av->av_packet_new_side_data(decoder->packet, AV_PKT_DATA_PALETTE, sizeof(Palette));
	if (colors)
		memcpy(colors, &decoder->stream->palettes.items[palette - 1], sizeof(Palette));
}

/* A damaged packet is passed over. */
bool decoder_feed(TrackDecoder *decoder) {
	const Ffmpeg *av = decoder->av;
	size_t count = decoder->stream->packets.count;
	if (!decoder->context || decoder->next_packet > count)
		return false;
	size_t index = decoder->next_packet++;
	if (index == count)
		return av->avcodec_send_packet(decoder->context, NULL) >= 0;
	const Packet *source = &decoder->stream->packets.items[index];
	AVPacket *packet = decoder->packet;
	if (source->data.size == 0 || av->av_new_packet(packet, (int)source->data.size) < 0)
		return true;
	memcpy(packet->data, source->data.data, source->data.size);
	packet->pts = packet->dts = (int64_t)index;
	packet->flags = source->is_key ? AV_PKT_FLAG_KEY : 0;
	attach_palette(decoder, source->palette);
	av->avcodec_send_packet(decoder->context, packet);
	av->av_packet_unref(packet);
	return true;
}

bool decoder_receive(TrackDecoder *decoder) {
	return decoder->context &&
	       decoder->av->avcodec_receive_frame(decoder->context, decoder->received) >= 0;
}
