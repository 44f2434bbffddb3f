/* Sound. It is always decoded from its start, since ADPCM and MACE carry state between packets. */
#include <stdlib.h>

#include "backends/video/ffmpeg.h"
#include "common/adpcm.h"

enum { SLIP_LIMITS_A_SECOND = 50 }; /* A packet this near its time simply follows the one before. */

static int64_t frame_at(const Pcm *sound, VideoTime time) {
	return time * sound->rate / VIDEO_SECOND;
}

static void make_room(TrackDecoder *decoder, int64_t frames) {
	const AVCodecParameters *parameters = decoder->stream->parameters;
	Pcm *sound = &decoder->sound;
	*sound = (Pcm){ .frames = (uint32_t)(frames < PCM_COMPRESSED_FRAME_LIMIT
		                                     ? frames
		                                     : PCM_COMPRESSED_FRAME_LIMIT),
		            .rate = (uint32_t)parameters->sample_rate,
		            .bits = 16,
		            .channels = parameters->ch_layout.nb_channels > 1 ? 2 : 1,
		            .is_signed = true };
	sound->blob = blob_new((size_t)sound->frames * sound->channels * sizeof(int16_t));
	decoder->resampler = memory_check(decoder->av->swr_alloc());
}

/* Gives `latest` the received sound in the track's rate and channels, which a stream may leave. */
static bool convert_received(TrackDecoder *decoder) {
	const Ffmpeg *av = decoder->av;
	AVFrame *in = decoder->received, *out = decoder->latest;
	if (in->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
		av->av_channel_layout_default(&in->ch_layout, in->ch_layout.nb_channels);
	av->av_frame_unref(out);
	out->format = AV_SAMPLE_FMT_S16;
	out->sample_rate = (int)decoder->sound.rate;
	av->av_channel_layout_default(&out->ch_layout, decoder->sound.channels);
	if (av->swr_convert_frame(decoder->resampler, out, in) >= 0)
		return true;
	av->swr_close(decoder->resampler); /* It then takes its settings from the frames anew. */
	return av->swr_convert_frame(decoder->resampler, out, in) >= 0;
}

/* What is filled never changes, so that it does not matter how far decoding had come. */
static void store_received(TrackDecoder *decoder) {
	if (!convert_received(decoder))
		return;
	const Pcm *sound = &decoder->sound;
	const uint16_t *in = (const uint16_t *)decoder->latest->data[0];
	for (int i = 0; i < decoder->latest->nb_samples; i++, decoder->place++, in += sound->channels) {
		if (decoder->place < decoder->filled || decoder->place >= sound->frames)
			continue;
		uint8_t *out =
		    sound->blob->data + (size_t)decoder->place * sound->channels * sizeof(int16_t);
		for (size_t side = 0; side < sound->channels; side++) {
			*out++ = (uint8_t)in[side];
			*out++ = (uint8_t)(in[side] >> 8);
		}
	}
	if (decoder->place > decoder->filled)
		decoder->filled = decoder->place;
}

static void place_packet(TrackDecoder *decoder, const Packet *packet) {
	int64_t place = frame_at(&decoder->sound, packet->time);
	bool slipped = llabs(place - decoder->place) > decoder->sound.rate / SLIP_LIMITS_A_SECOND;
	if (packet == decoder->stream->packets.items || (slipped && decoder->stream->has_edits))
		decoder->place = place;
}

static void decode_frames(TrackDecoder *decoder, int64_t end) {
	const PacketStream *stream = decoder->stream;
	while (decoder->filled < end && decoder->filled < decoder->sound.frames) {
		size_t index = decoder->next_packet;
		if (!decoder_feed(decoder))
			return;
		const Packet *packet = index < stream->packets.count ? &stream->packets.items[index] : NULL;
		if (packet)
			place_packet(decoder, packet);
		while (decoder_receive(decoder)) {
			if (!packet || !packet->is_cut)
				store_received(decoder);
		}
	}
}

const Pcm *samples_decode(TrackDecoder *decoder, VideoTime end) {
	enum { ROUNDING_AND_NEXT_FRAME = 2 };
	if (!decoder->sound.blob)
		make_room(decoder,
		          decoder->track->end * decoder->stream->parameters->sample_rate / VIDEO_SECOND);
	decode_frames(decoder, frame_at(&decoder->sound, end) + ROUNDING_AND_NEXT_FRAME);
	return &decoder->sound;
}

static PacketStream stream_of_sound(const Ffmpeg *av, const Pcm *sound) {
	enum { MACE_BLOCKS_A_PACKET = 1024 };
	PacketStream stream = { .av = av, .parameters = memory_check(av->avcodec_parameters_alloc()) };
	AVCodecParameters *parameters = stream.parameters;
	size_t size = adpcm_block_size(sound->codec, sound->channels);
	parameters->codec_type = AVMEDIA_TYPE_AUDIO;
	parameters->sample_rate = (int)sound->rate;
	parameters->block_align = (int)size;
	av->av_channel_layout_default(&parameters->ch_layout, sound->channels);
	if (sound->codec.kind == CODEC_MS_ADPCM) {
		parameters->codec_id = AV_CODEC_ID_ADPCM_MS;
	} else {
		parameters->codec_id =
		    sound->codec.kind == CODEC_MACE_3 ? AV_CODEC_ID_MACE3 : AV_CODEC_ID_MACE6;
		size *= MACE_BLOCKS_A_PACKET;
	}
	Bytes bytes = blob_bytes(sound->blob);
	for (size_t start = 0; start < bytes.size; start += size)
		ARRAY_PUSH(stream.packets, (Packet){ .data = bytes_slice(bytes, start, size) });
	return stream;
}

Blob *samples_expand(Codecs *codecs, const Pcm *sound) {
	PacketStream stream = stream_of_sound((const Ffmpeg *)codecs, sound);
	TrackDecoder *decoder = decoder_new(&stream, NULL);
	make_room(decoder, sound->frames);
	decode_frames(decoder, sound->frames);
	Blob *samples = blob_retain(decoder->sound.blob);
	decoder_free(decoder);
	packet_stream_free(&stream);
	return samples;
}
