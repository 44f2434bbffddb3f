#include "common/pcm.h"

#include "common/sound_decoder.h"

static size_t frame_size(const Pcm *sound) {
	return (size_t)sound->bits / 8 * sound->channels;
}

static bool format_is_valid(const Pcm *sound) {
	return (sound->bits == 8 || sound->bits == 16) &&
	       (sound->channels == 1 || sound->channels == 2) && sound->rate > 0 &&
	       sound->rate <= PCM_RATE_LIMIT;
}

static bool loop_is_valid(const Pcm *sound) {
	return sound->loop_start < sound->loop_end && sound->loop_end <= sound->frames;
}

static size_t room_in_frames(const Pcm *sound) {
	size_t size = bytes_slice(blob_bytes(sound->blob), sound->offset, SIZE_MAX).size;
	return sound->codec.kind == CODEC_PLAIN ? size / frame_size(sound)
	                                        : codec_capacity(sound->codec, sound->channels, size);
}

Pcm pcm_hold(const Pcm *sound) {
	size_t room = format_is_valid(sound) ? room_in_frames(sound) : 0;
	Pcm held = *sound;
	held.frames = room < held.frames ? (uint32_t)room : held.frames;
	if (held.frames == 0)
		return (Pcm){ 0 };
	size_t size = held.codec.kind == CODEC_PLAIN ? held.frames * frame_size(&held)
	                                             : held.blob->size - held.offset;
	held.blob =
	    size == held.blob->size ? blob_retain(held.blob) : blob_slice(held.blob, held.offset, size);
	held.offset = 0;
	if (!loop_is_valid(&held)) {
		held.loop_start = 0;
		held.loop_end = held.frames;
	}
	return held;
}

void pcm_release(Pcm *sound) {
	blob_release(sound->blob);
	*sound = (Pcm){ 0 };
}

void pcm_sync(Serializer *s, Pcm *sound) {
	sync_blob(s, &sound->blob);
	if (!sound->blob)
		return;
	sync_u32(s, &sound->frames);
	sync_u32(s, &sound->rate);
	sync_u8(s, &sound->bits);
	sync_u8(s, &sound->channels);
	sync_bool(s, &sound->is_signed);
	sync_bool(s, &sound->big_endian);
	sync_bool(s, &sound->loops);
	sync_u32(s, &sound->loop_start);
	sync_u32(s, &sound->loop_end);
	SYNC_ENUM(s, sound->codec.kind, CODEC_COUNT);
	sync_u16(s, &sound->codec.block_size);
	sync_u16(s, &sound->codec.delay);
	sync_check(
	    s, format_is_valid(sound) && loop_is_valid(sound) && sound->frames <= room_in_frames(sound),
	    "a sound");
}

uint32_t pcm_frame_at(const Pcm *sound, double milliseconds) {
	double frame = milliseconds * sound->rate / 1000 + 0.5;
	return frame >= sound->frames ? sound->frames : frame > 0 ? (uint32_t)frame : 0;
}
