#include "common/mixer.h"

#include "common/pcm_samples.h"

enum { BLOCK_FRAMES = 512, GAIN_BITS = 15, FULL_GAIN = 1 << GAIN_BITS };

/* About two years. Up to here a count of output frames times a sample rate fits 64 bits. */
static const uint64_t TIME_LIMIT_US = UINT64_C(1) << 46;
static const uint64_t PROGRESS_LIMIT = UINT64_C(1) << 62;

static const Ramp NO_FADE = { .first = FULL_GAIN, .last = FULL_GAIN };

/* AUDIO_RATE frames a second, in lowest terms. */
enum { PERIOD_FRAMES = AUDIO_RATE / 100, PERIOD_US = 1000000 / 100 };

static uint64_t frames_in(uint64_t time_us) {
	return (time_us < TIME_LIMIT_US ? time_us : TIME_LIMIT_US) * PERIOD_FRAMES / PERIOD_US;
}

static uint64_t present(const Mixer *mixer) {
	return frames_in(mixer->time_us);
}

static uint64_t divide_up(uint64_t dividend, uint64_t divisor) {
	return (dividend + divisor - 1) / divisor;
}

static uint64_t time_run(const MixerChannel *channel, uint64_t now) {
	return channel->paused ? 0 : now - channel->since;
}

static uint64_t progress_at(const MixerChannel *channel, uint64_t now) {
	return channel->progress + time_run(channel, now) * channel->course.rate;
}

/* The output frame in which a position is reached. */
static uint64_t arrival(const MixerChannel *channel, uint64_t position) {
	if (position >= PROGRESS_LIMIT / AUDIO_RATE)
		return MIXER_NEVER;
	uint64_t goal = position * AUDIO_RATE;
	if (goal <= channel->progress)
		return channel->since;
	return channel->paused
	           ? MIXER_NEVER
	           : channel->since + divide_up(goal - channel->progress, channel->course.rate);
}

static uint64_t end_frame(const MixerChannel *channel) {
	return arrival(channel, course_end(&channel->course));
}

static bool has_ended(const Ramp *ramp, uint64_t now) {
	return now - ramp->start >= ramp->length;
}

static inline int32_t ramp_at(const Ramp *ramp, uint64_t now) {
	if (has_ended(ramp, now))
		return ramp->last;
	int64_t change = (ramp->last - ramp->first) * (int64_t)(now - ramp->start);
	return ramp->first + (int32_t)(change / (int64_t)ramp->length);
}

static int32_t gain_of_volume(int32_t volume, int32_t level) {
	return volume * level * FULL_GAIN / (MIXER_FULL_VOLUME * MIXER_FULL_VOLUME);
}

static int32_t channel_gain(const MixerChannel *channel, uint8_t level, uint64_t now) {
	int32_t gain = gain_of_volume(channel->volume, level) +
	               ramp_at(&channel->slide, now) * level / MIXER_FULL_VOLUME;
	return int_clamp(gain, 0, FULL_GAIN) * ramp_at(&channel->fade, now) / FULL_GAIN;
}

/* The frame so far on from `frame`, which is at `position`. */
static inline uint32_t frame_after(const Course *course, uint32_t frame, uint64_t position,
                                   uint32_t step) {
	return (uint64_t)frame + step < course->loop_end ? frame + step
	                                                 : course_frame(course, position + step);
}

/* The samples that the channel needs until `end`. */
static const Pcm *plain_sound(Mixer *mixer, const MixerChannel *channel, uint64_t end) {
	if (channel->sound.codec.kind == CODEC_PLAIN)
		return &channel->sound;
	uint64_t needed = progress_at(channel, end) / AUDIO_RATE + 2;
	return sound_decoder_reach(sound_cache_find(&mixer->cache, &channel->sound, MIXER_CHANNELS),
	                           needed < UINT32_MAX ? (uint32_t)needed : UINT32_MAX);
}

static int32_t side_gain(const MixerChannel *channel, int32_t pan_away) {
	return FULL_GAIN * (MIXER_FULL_PAN - int_max(pan_away, 0)) / MIXER_FULL_PAN *
	       channel->course.volume / COURSE_FULL_VOLUME;
}

typedef struct {
	int32_t left, right;
} Gains;

static Gains gains_at(const Mixer *mixer, const MixerChannel *channel, uint64_t now) {
	int32_t gain = channel_gain(channel, mixer->level, now);
	return (Gains){ gain * side_gain(channel, channel->pan) / FULL_GAIN,
		            gain * side_gain(channel, -channel->pan) / FULL_GAIN };
}

static void add_channel(Mixer *mixer, const MixerChannel *channel, uint64_t first, uint64_t end,
                        int32_t *restrict sums) {
	const Pcm sound = *plain_sound(mixer, channel, end);
	const Course *course = &channel->course;
	bool is_steady = has_ended(&channel->slide, first) && has_ended(&channel->fade, first);
	Gains gains = gains_at(mixer, channel, first);
	uint32_t step = course->rate / AUDIO_RATE, rest = course->rate % AUDIO_RATE;
	uint64_t progress = progress_at(channel, first), position = progress / AUDIO_RATE;
	uint32_t frame = course_frame(course, position), fraction = (uint32_t)(progress % AUDIO_RATE);
	for (uint64_t now = first; now < end; now++, sums += AUDIO_CHANNELS) {
		if (!is_steady)
			gains = gains_at(mixer, channel, now);
		uint32_t next = frame_after(course, frame, position, 1);
		int32_t left = pcm_sample_between(&sound, frame, next, 0, fraction);
		int32_t right =
		    sound.channels == 1 ? left : pcm_sample_between(&sound, frame, next, 1, fraction);
		sums[0] += left * gains.left / FULL_GAIN;
		sums[1] += right * gains.right / FULL_GAIN;
		bool carries = (fraction += rest) >= AUDIO_RATE;
		fraction -= carries ? AUDIO_RATE : 0;
		frame = frame_after(course, frame, position, step + carries);
		position += step + carries;
	}
}

static void deliver_block(Mixer *mixer, uint64_t first, size_t frames) {
	int32_t sums[BLOCK_FRAMES * AUDIO_CHANNELS];
	memset(sums, 0, frames * AUDIO_CHANNELS * sizeof *sums);
	for (size_t i = 0; i < MIXER_CHANNELS; i++) {
		const MixerChannel *channel = &mixer->channels[i];
		uint64_t end = channel->sound.blob && !channel->paused ? end_frame(channel) : 0;
		if (end > first)
			add_channel(mixer, channel, first, end < first + frames ? end : first + frames, sums);
	}
	for (MixerGuest *guest = mixer->guest; guest; guest = guest->next)
		guest->add(guest, first, frames, mixer->level, sums);
	int16_t samples[BLOCK_FRAMES * AUDIO_CHANNELS];
	for (size_t i = 0; i < frames * AUDIO_CHANNELS; i++)
		samples[i] = (int16_t)int_clamp(sums[i], INT16_MIN, INT16_MAX);
	mixer->audio->write(mixer->audio, samples, frames);
}

void mixer_init(Mixer *mixer, Audio *audio) {
	*mixer = (Mixer){ .audio = audio, .level = MIXER_FULL_VOLUME };
	for (size_t i = 0; i < MIXER_CHANNELS; i++)
		mixer->channels[i] = (MixerChannel){ .volume = MIXER_FULL_VOLUME, .fade = NO_FADE };
}

void mixer_add_guest(Mixer *mixer, MixerGuest *guest) {
	guest->next = mixer->guest;
	mixer->guest = guest;
}

void mixer_free(Mixer *mixer) {
	for (size_t i = 0; i < MIXER_CHANNELS; i++)
		mixer_stop(mixer, i);
	sound_cache_free(&mixer->cache);
}

void mixer_advance(Mixer *mixer, uint64_t time_us) {
	if (time_us <= mixer->time_us)
		return;
	uint64_t first = present(mixer), end = frames_in(time_us);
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

static bool begin(MixerChannel *channel, const Pcm *sound, Course course, uint64_t now) {
	Pcm held = pcm_hold(sound);
	pcm_release(&channel->sound);
	if (!course_fit(&course, &held)) {
		pcm_release(&held);
		return false;
	}
	channel->sound = held;
	channel->course = course;
	channel->since = now;
	channel->progress = (uint64_t)course.start * AUDIO_RATE;
	channel->played = 0;
	channel->paused = false;
	return true;
}

bool mixer_play_course(Mixer *mixer, size_t channel, const Pcm *sound, Course course) {
	MixerChannel *target = &mixer->channels[channel];
	if (!begin(target, sound, course, present(mixer)))
		return false;
	if (target->fade.last == 0)
		target->fade = NO_FADE;
	return true;
}

bool mixer_play(Mixer *mixer, size_t channel, const Pcm *sound) {
	return mixer_play_course(mixer, channel, sound, course_of(sound));
}

bool mixer_follow(Mixer *mixer, size_t channel, const Pcm *sound, Course course) {
	MixerChannel *target = &mixer->channels[channel];
	uint64_t now = present(mixer), last_rate = target->course.rate;
	uint64_t overrun = progress_at(target, now) - course_end(&target->course) * AUDIO_RATE;
	if (!begin(target, sound, course, now))
		return false;
	uint64_t progress = target->progress + overrun * target->course.rate / last_rate;
	if (progress / AUDIO_RATE < target->course.end)
		target->progress = progress;
	return true;
}

void mixer_stop(Mixer *mixer, size_t channel) {
	pcm_release(&mixer->channels[channel].sound);
}

/* Makes the present the time that the channel counts from. NULL for a silent one. */
static MixerChannel *settle(Mixer *mixer, size_t channel) {
	if (!mixer_busy(mixer, channel))
		return NULL;
	MixerChannel *playing = &mixer->channels[channel];
	uint64_t now = present(mixer);
	playing->progress = progress_at(playing, now);
	playing->played += time_run(playing, now);
	playing->since = now;
	return playing;
}

void mixer_set_paused(Mixer *mixer, size_t channel, bool paused) {
	MixerChannel *playing = settle(mixer, channel);
	if (playing)
		playing->paused = paused;
}

void mixer_seek(Mixer *mixer, size_t channel, uint64_t position) {
	MixerChannel *playing = settle(mixer, channel);
	if (!playing)
		return;
	uint64_t last = course_end(&playing->course) - 1;
	playing->progress = (position < last ? position : last) * AUDIO_RATE;
}

void mixer_end_loop(Mixer *mixer, size_t channel) {
	if (!mixer_busy(mixer, channel))
		return;
	Course *course = &mixer->channels[channel].course;
	uint64_t returns = course_returns(course, mixer_position(mixer, channel));
	if (returns < UINT32_MAX)
		course->passes = (uint32_t)returns + 1;
}

static Ramp ramp_from_now(const Mixer *mixer, int32_t first, int32_t last, uint64_t duration_us) {
	return (Ramp){ first, last, present(mixer), frames_in(duration_us) };
}

void mixer_fade_in(Mixer *mixer, size_t channel, uint64_t duration_us) {
	mixer->channels[channel].fade = ramp_from_now(mixer, 0, FULL_GAIN, duration_us);
}

void mixer_fade_out(Mixer *mixer, size_t channel, uint64_t duration_us) {
	Ramp *fade = &mixer->channels[channel].fade;
	*fade = ramp_from_now(mixer, ramp_at(fade, present(mixer)), 0, duration_us);
}

void mixer_fade_to(Mixer *mixer, size_t channel, uint8_t volume, uint64_t duration_us) {
	MixerChannel *target = &mixer->channels[channel];
	int32_t excess = channel_gain(target, MIXER_FULL_VOLUME, present(mixer)) -
	                 gain_of_volume(volume, MIXER_FULL_VOLUME);
	target->slide = ramp_from_now(mixer, excess, 0, duration_us);
	target->fade = NO_FADE;
	target->volume = volume;
}

uint8_t mixer_heard_volume(const Mixer *mixer, size_t channel) {
	int32_t gain = channel_gain(&mixer->channels[channel], MIXER_FULL_VOLUME, present(mixer));
	return (uint8_t)((gain * MIXER_FULL_VOLUME + FULL_GAIN / 2) / FULL_GAIN);
}

bool mixer_busy(const Mixer *mixer, size_t channel) {
	return mixer->channels[channel].sound.blob != NULL;
}

uint64_t mixer_position(const Mixer *mixer, size_t channel) {
	return progress_at(&mixer->channels[channel], present(mixer)) / AUDIO_RATE;
}

uint64_t mixer_time_at(const Mixer *mixer, size_t channel, uint64_t position) {
	uint64_t frame = arrival(&mixer->channels[channel], position);
	return frame > frames_in(TIME_LIMIT_US) ? MIXER_NEVER
	                                        : divide_up(frame * PERIOD_US, PERIOD_FRAMES);
}

uint64_t mixer_end_time(const Mixer *mixer, size_t channel) {
	if (!mixer_busy(mixer, channel))
		return mixer->time_us;
	return mixer_time_at(mixer, channel, course_end(&mixer->channels[channel].course));
}

double mixer_played_milliseconds(const Mixer *mixer, size_t channel) {
	const MixerChannel *playing = &mixer->channels[channel];
	return (double)(playing->played + time_run(playing, present(mixer))) * 1000 / AUDIO_RATE;
}

static void sync_sound(Serializer *s, MixerChannel *channel, uint64_t now) {
	pcm_sync(s, &channel->sound);
	if (!channel->sound.blob)
		return;
	course_sync(s, &channel->course, &channel->sound);
	sync_u64(s, &channel->since);
	sync_u64(s, &channel->progress);
	sync_u64(s, &channel->played);
	sync_bool(s, &channel->paused);
	sync_check(s,
	           !s->failed && channel->since <= now && channel->progress <= PROGRESS_LIMIT &&
	               end_frame(channel) > now,
	           "a sound's position");
}

static void sync_ramp(Serializer *s, Ramp *ramp, int32_t lowest, uint64_t now) {
	ramp->first = sync_ranged(s, ramp->first, lowest, FULL_GAIN);
	ramp->last = sync_ranged(s, ramp->last, lowest, FULL_GAIN);
	sync_u64(s, &ramp->start);
	sync_u64(s, &ramp->length);
	sync_check(s, ramp->start <= now && ramp->length <= TIME_LIMIT_US, "a sound's fade");
}

void mixer_sync(Serializer *s, Mixer *mixer) {
	Section section = sync_begin(s, FOURCC('M', 'I', 'X', 'R'), 1);
	sync_u64(s, &mixer->time_us);
	sync_u8(s, &mixer->level);
	for (size_t i = 0; i < MIXER_CHANNELS; i++) {
		MixerChannel *channel = &mixer->channels[i];
		sync_sound(s, channel, present(mixer));
		sync_ramp(s, &channel->fade, 0, present(mixer));
		sync_ramp(s, &channel->slide, -FULL_GAIN, present(mixer));
		sync_u8(s, &channel->volume);
		channel->pan = sync_ranged(s, channel->pan, -MIXER_FULL_PAN, MIXER_FULL_PAN);
	}
	sync_end(s, section);
}
