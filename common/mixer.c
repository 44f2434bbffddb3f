#include "common/mixer.h"

enum { BLOCK_FRAMES = 512, GAIN_BITS = 15, FULL_GAIN = 1 << GAIN_BITS };

/* About two years. Up to here a count of output frames times a sample rate fits 64 bits. */
static const uint64_t TIME_LIMIT_US = UINT64_C(1) << 46;

/* AUDIO_RATE frames a second, in lowest terms. */
enum { PERIOD_FRAMES = AUDIO_RATE / 100, PERIOD_US = 1000000 / 100 };

static uint64_t frames_in(uint64_t time_us) {
	return (time_us < TIME_LIMIT_US ? time_us : TIME_LIMIT_US) * PERIOD_FRAMES / PERIOD_US;
}

static uint64_t divide_up(uint64_t dividend, uint64_t divisor) {
	return (dividend + divisor - 1) / divisor;
}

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

static uint64_t end_frame(const MixerChannel *channel) {
	const Pcm *sound = &channel->sound;
	if (sound->loops)
		return MIXER_NEVER;
	return channel->start + divide_up((uint64_t)sound->frames * AUDIO_RATE, sound->rate);
}

static int32_t fade_gain(const Fade *fade, uint64_t frame) {
	int32_t last_gain = fade->kind == FADE_OUT ? 0 : FULL_GAIN;
	if (frame - fade->start >= fade->length)
		return last_gain;
	int64_t change = (last_gain - fade->first_gain) * (int64_t)(frame - fade->start);
	return fade->first_gain + (int32_t)(change / (int64_t)fade->length);
}

static inline int32_t sample_at(const Pcm *sound, uint64_t frame, size_t side) {
	size_t index = (size_t)frame * sound->channels + side;
	const uint8_t *at = sound->blob->data + index * (sound->bits / 8U);
	int32_t raw = sound->bits == 8    ? at[0] << 8
	              : sound->big_endian ? at[0] << 8 | at[1]
	                                  : at[1] << 8 | at[0];
	return (sound->is_signed ? raw ^ 0x8000 : raw) - 0x8000;
}

/* `fraction` counts parts of AUDIO_RATE on the way from one frame to the next. */
static inline int32_t sample_between(const Pcm *sound, uint64_t frame, uint64_t next, size_t side,
                                     uint32_t fraction) {
	int32_t here = sample_at(sound, frame, side);
	return here + (int32_t)((int64_t)(sample_at(sound, next, side) - here) * fraction / AUDIO_RATE);
}

static uint64_t wrap(const Pcm *sound, uint64_t frame) {
	if (!sound->loops)
		return frame < sound->frames ? frame : sound->frames - 1;
	if (frame < sound->loop_end)
		return frame;
	return sound->loop_start + (frame - sound->loop_start) % (sound->loop_end - sound->loop_start);
}

static void add_channel(const MixerChannel *channel, uint8_t level, uint64_t first, uint64_t end,
                        int32_t *sums) {
	const Pcm *sound = &channel->sound;
	int32_t volume = channel->volume * level * FULL_GAIN / (MIXER_FULL_VOLUME * MIXER_FULL_VOLUME);
	uint64_t place = (first - channel->start) * sound->rate;
	uint64_t frame = place / AUDIO_RATE;
	uint32_t fraction = (uint32_t)(place % AUDIO_RATE);
	for (uint64_t now = first; now < end; now++, sums += AUDIO_CHANNELS) {
		frame = wrap(sound, frame);
		uint64_t next = wrap(sound, frame + 1);
		int32_t gain = volume * fade_gain(&channel->fade, now) / FULL_GAIN;
		int32_t left = sample_between(sound, frame, next, 0, fraction);
		int32_t right =
		    sound->channels == 1 ? left : sample_between(sound, frame, next, 1, fraction);
		sums[0] += left * gain / FULL_GAIN;
		sums[1] += right * gain / FULL_GAIN;
		fraction += sound->rate;
		frame += fraction / AUDIO_RATE;
		fraction %= AUDIO_RATE;
	}
}

static void deliver_block(const Mixer *mixer, uint64_t first, size_t frames) {
	int32_t sums[BLOCK_FRAMES * AUDIO_CHANNELS];
	memset(sums, 0, frames * AUDIO_CHANNELS * sizeof *sums);
	for (size_t i = 0; i < MIXER_CHANNELS; i++) {
		const MixerChannel *channel = &mixer->channels[i];
		uint64_t end = channel->sound.blob ? end_frame(channel) : 0;
		if (end > first)
			add_channel(channel, mixer->level, first, end < first + frames ? end : first + frames,
			            sums);
	}
	int16_t samples[BLOCK_FRAMES * AUDIO_CHANNELS];
	for (size_t i = 0; i < frames * AUDIO_CHANNELS; i++)
		samples[i] = (int16_t)int_clamp(sums[i], INT16_MIN, INT16_MAX);
	mixer->audio->write(mixer->audio, samples, frames);
}

void mixer_init(Mixer *mixer, Audio *audio) {
	*mixer = (Mixer){ .audio = audio, .level = MIXER_FULL_VOLUME };
	for (size_t i = 0; i < MIXER_CHANNELS; i++)
		mixer->channels[i].volume = MIXER_FULL_VOLUME;
}

void mixer_free(Mixer *mixer) {
	for (size_t i = 0; i < MIXER_CHANNELS; i++)
		mixer_stop(mixer, i);
}

void mixer_advance(Mixer *mixer, uint64_t time_us) {
	if (time_us <= mixer->time_us)
		return;
	uint64_t first = frames_in(mixer->time_us), end = frames_in(time_us);
	mixer->time_us = time_us;
	if (first == end)
		return;
	for (; mixer->audio && first < end; first += BLOCK_FRAMES)
		deliver_block(mixer, first, end - first < BLOCK_FRAMES ? end - first : BLOCK_FRAMES);
	for (size_t i = 0; i < MIXER_CHANNELS; i++) {
		if (mixer_busy(mixer, i) && end_frame(&mixer->channels[i]) <= end)
			mixer_stop(mixer, i);
	}
}

bool mixer_play(Mixer *mixer, size_t channel, const Pcm *sound) {
	Pcm held = *sound;
	Bytes samples =
	    bytes_slice(blob_bytes(held.blob), held.offset, held.frames * frame_size(&held));
	held.frames = format_is_valid(&held) ? (uint32_t)(samples.size / frame_size(&held)) : 0;
	/* Only the samples are held, so that a saved state does not take in the file around them. */
	held.blob = held.frames > 0 ? blob_slice(held.blob, held.offset, samples.size) : NULL;
	held.offset = 0;
	if (!loop_is_valid(&held)) {
		held.loop_start = 0;
		held.loop_end = held.frames;
	}
	mixer_stop(mixer, channel);
	if (!held.blob)
		return false;
	MixerChannel *target = &mixer->channels[channel];
	target->sound = held;
	target->start = frames_in(mixer->time_us);
	if (target->fade.kind == FADE_OUT)
		target->fade = (Fade){ 0 };
	return true;
}

void mixer_end_loop(Mixer *mixer, size_t channel) {
	MixerChannel *playing = &mixer->channels[channel];
	Pcm *sound = &playing->sound;
	if (!sound->blob || !sound->loops)
		return;
	uint64_t frame = (frames_in(mixer->time_us) - playing->start) * sound->rate / AUDIO_RATE;
	playing->start += (frame - wrap(sound, frame)) * AUDIO_RATE / sound->rate;
	sound->loops = false;
}

void mixer_stop(Mixer *mixer, size_t channel) {
	blob_release(mixer->channels[channel].sound.blob);
	mixer->channels[channel].sound = (Pcm){ 0 };
}

void mixer_fade_in(Mixer *mixer, size_t channel, uint64_t duration_us) {
	mixer->channels[channel].fade =
	    (Fade){ FADE_IN, 0, frames_in(mixer->time_us), frames_in(duration_us) };
}

void mixer_fade_out(Mixer *mixer, size_t channel, uint64_t duration_us) {
	Fade *fade = &mixer->channels[channel].fade;
	uint64_t now = frames_in(mixer->time_us);
	*fade = (Fade){ FADE_OUT, fade_gain(fade, now), now, frames_in(duration_us) };
}

bool mixer_busy(const Mixer *mixer, size_t channel) {
	return mixer->channels[channel].sound.blob != NULL;
}

uint64_t mixer_end_time(const Mixer *mixer, size_t channel) {
	if (!mixer_busy(mixer, channel))
		return mixer->time_us;
	uint64_t end = end_frame(&mixer->channels[channel]);
	return end == MIXER_NEVER ? MIXER_NEVER : divide_up(end * PERIOD_US, PERIOD_FRAMES);
}

static void sync_sound(Serializer *s, MixerChannel *channel, uint64_t now) {
	Pcm *sound = &channel->sound;
	sync_blob(s, &sound->blob);
	if (!sound->blob)
		return;
	sync_u64(s, &channel->start);
	sync_u32(s, &sound->frames);
	sync_u32(s, &sound->rate);
	sync_u8(s, &sound->bits);
	sync_u8(s, &sound->channels);
	sync_bool(s, &sound->is_signed);
	sync_bool(s, &sound->big_endian);
	sync_bool(s, &sound->loops);
	sync_u32(s, &sound->loop_start);
	sync_u32(s, &sound->loop_end);
	sync_check(s,
	           format_is_valid(sound) && loop_is_valid(sound) && channel->start <= now &&
	               sound->frames * frame_size(sound) <= sound->blob->size,
	           "a sound");
}

static void sync_fade(Serializer *s, Fade *fade, uint64_t now) {
	SYNC_ENUM(s, fade->kind, FADE_KIND_COUNT);
	fade->first_gain = sync_ranged(s, fade->first_gain, 0, FULL_GAIN);
	sync_u64(s, &fade->start);
	sync_u64(s, &fade->length);
	sync_check(s, fade->start <= now && fade->length <= TIME_LIMIT_US, "a sound's fade");
}

void mixer_sync(Serializer *s, Mixer *mixer) {
	Section section = sync_begin(s, FOURCC('M', 'I', 'X', 'R'), 1);
	sync_u64(s, &mixer->time_us);
	sync_u8(s, &mixer->level);
	for (size_t i = 0; i < MIXER_CHANNELS; i++) {
		sync_sound(s, &mixer->channels[i], frames_in(mixer->time_us));
		sync_fade(s, &mixer->channels[i].fade, frames_in(mixer->time_us));
		sync_u8(s, &mixer->channels[i].volume);
	}
	sync_end(s, section);
}
