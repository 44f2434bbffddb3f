/* Sound. It is always decoded from its start, since ADPCM and MACE carry state between packets. */
#include <math.h>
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
}

static int32_t sample_in(const void *plane, enum AVSampleFormat format, size_t index) {
	switch (format) {
	case AV_SAMPLE_FMT_U8:
		return (((const uint8_t *)plane)[index] + INT8_MIN) * 256;
	case AV_SAMPLE_FMT_S16:
		return ((const int16_t *)plane)[index];
	case AV_SAMPLE_FMT_S32:
		return ((const int32_t *)plane)[index] / 65536;
	case AV_SAMPLE_FMT_FLT:
		return (int32_t)(fminf(fmaxf(((const float *)plane)[index], -1), 1) * INT16_MAX);
	default:
		return 0;
	}
}

/* What is filled never changes, so that it does not matter how far decoding had come. */
static void store_received(TrackDecoder *decoder) {
	const AVFrame *frame = decoder->received;
	const Pcm *sound = &decoder->sound;
	enum AVSampleFormat format = decoder->av->av_get_packed_sample_fmt(frame->format);
	bool is_planar = format != frame->format;
	size_t channels = (size_t)frame->ch_layout.nb_channels;
	for (size_t i = 0; i < (size_t)frame->nb_samples; i++, decoder->place++) {
		if (decoder->place < decoder->filled || decoder->place >= sound->frames)
			continue;
		uint8_t *out =
		    sound->blob->data + (size_t)decoder->place * sound->channels * sizeof(int16_t);
		for (size_t side = 0; side < sound->channels; side++) {
			size_t source = side < channels ? side : 0;
			uint32_t sample =
			    (uint32_t)(is_planar ? sample_in(frame->data[source], format, i)
			                         : sample_in(frame->data[0], format, i * channels + source));
			*out++ = (uint8_t)sample;
			*out++ = (uint8_t)(sample >> 8);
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
	PacketStream stream = { .av = av, .parameters = av->avcodec_parameters_alloc() };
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
