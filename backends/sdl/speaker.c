/* Sound is made on the host's clock and played on the device's, and the two drift apart. The queue
 * between them is held near its target by dropping or doubling a single frame now and then. */
#include "backends/sdl/sdl.h"

enum {
	DEVICE_FRAMES = 1024, /* A thread wakes for each, which is half the cost of a still frame. */
	TARGET_FRAMES = AUDIO_RATE * 70 / 1000,
	SLACK_FRAMES = AUDIO_RATE * 15 / 1000,
	MOST_FRAMES = AUDIO_RATE * 300 / 1000,
	NUDGE_PERIOD = 500, /* Absorbs a drift of 0.2%, which nobody hears as pitch. */
	SMOOTHING = 32,
	FRAME_SIZE = AUDIO_CHANNELS * sizeof(int16_t),
};

static void queue_silence(const SdlSpeaker *speaker) {
	void *silence = memory_new(TARGET_FRAMES, FRAME_SIZE);
	SDL_QueueAudio(speaker->device, silence, TARGET_FRAMES * FRAME_SIZE);
	free(silence);
}

/* How many times the next frame is played. */
static int next_repeats(SdlSpeaker *speaker) {
	if (++speaker->since_nudge < NUDGE_PERIOD)
		return 1;
	speaker->since_nudge = 0;
	int32_t excess = speaker->mean_queued - TARGET_FRAMES;
	return excess > SLACK_FRAMES ? 0 : excess < -SLACK_FRAMES ? 2 : 1;
}

static void write_sound(Audio *audio, const int16_t *samples, size_t frames) {
	SdlSpeaker *speaker = (SdlSpeaker *)audio;
	if (!speaker->device)
		return;
	int32_t queued = (int32_t)(SDL_GetQueuedAudioSize(speaker->device) / FRAME_SIZE);
	if (queued > MOST_FRAMES)
		return;
	/* After a pause or a stall, one gap is better than the crackle of a queue that stays short. */
	if (queued == 0) {
		queue_silence(speaker);
		queued = speaker->mean_queued = TARGET_FRAMES;
	}
	speaker->mean_queued += (queued - speaker->mean_queued) / SMOOTHING;
	/* Loudness is heard as roughly the square root of amplitude. */
	int32_t gain = (int32_t)(speaker->speaker.volume * speaker->speaker.volume);
	int16_t *out = memory_new(frames + frames / NUDGE_PERIOD + 1, FRAME_SIZE), *at = out;
	for (size_t i = 0; i < frames; i++, samples += AUDIO_CHANNELS) {
		for (int repeats = next_repeats(speaker); repeats > 0; repeats--) {
			*at++ = (int16_t)(samples[0] * gain / (100 * 100));
			*at++ = (int16_t)(samples[1] * gain / (100 * 100));
		}
	}
	SDL_QueueAudio(speaker->device, out, (uint32_t)((size_t)(at - out) * sizeof *out));
	free(out);
}

/* No change of format is allowed, so SDL converts to whatever the device wants. */
static void open_device(SdlSpeaker *speaker) {
	const SDL_AudioSpec format = { .freq = AUDIO_RATE,
		                           .format = AUDIO_S16SYS,
		                           .channels = AUDIO_CHANNELS,
		                           .samples = DEVICE_FRAMES };
	speaker->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
	if (speaker->device)
		SDL_PauseAudioDevice(speaker->device, 0);
}

bool sdl_speaker_open(SdlSpeaker *speaker) {
	*speaker = (SdlSpeaker){ .speaker.audio.write = write_sound };
	if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
		open_device(speaker);
	/* The devices that are there already are no news. */
	SDL_FlushEvent(SDL_AUDIODEVICEADDED);
	return speaker->device != 0;
}

void sdl_speaker_notice(SdlSpeaker *speaker, const SDL_AudioDeviceEvent *event) {
	if (event->iscapture)
		return;
	if (event->type == SDL_AUDIODEVICEREMOVED && event->which == speaker->device) {
		SDL_CloseAudioDevice(speaker->device);
		speaker->device = 0;
	}
	if (!speaker->device)
		open_device(speaker);
}
