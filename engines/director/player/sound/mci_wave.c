/* MCI's device "waveaudio", on the mixer's last channels. Its times are milliseconds. */
#include <stdlib.h>

#include "engines/director/cast/sound_member.h"
#include "engines/director/player/sound/mci_command.h"

static size_t channel_of(size_t index) {
	return MIXER_CHANNELS - MCI_WAVE_COUNT + index;
}

static void close_wave(Player *player, size_t index) {
	MciWave *wave = &player->machine->mci.waves[index];
	mixer_stop(sounds_mixer(player), channel_of(index));
	free(wave->name);
	pcm_release(&wave->sound);
	*wave = (MciWave){ 0 };
}

/* Scripts often leave their devices open, so a silent one gives way. */
static size_t choose_device(Player *player, const char *name) {
	const MciWave *waves = player->machine->mci.waves;
	size_t chosen = 0;
	for (size_t i = MCI_WAVE_COUNT; i-- > 0;) {
		if (mci_same(waves[i].name, name))
			return i;
		if (!waves[i].name ||
		    (waves[chosen].name && !mixer_busy(sounds_mixer(player), channel_of(i))))
			chosen = i;
	}
	return chosen;
}

size_t mci_open_wave(Player *player, const char *spelling, const char *name) {
	Value string = string_from_utf8(player->vm, spelling);
	char *path =
	    window_find_file(player_current_window(player->vm), string_bytes(string), WANTED_FILE);
	Error error;
	error_set(&error, "%s: there is no such sound file", spelling);
	Blob *file = path ? locator_read(player->environment.locator, path, &error) : NULL;
	Clip clip = { 0 };
	bool playable =
	    file && (clip_from_file(file, &clip, &error) || error_prefix(&error, "%s", path));
	size_t index = playable && clip.sound.blob ? choose_device(player, name) : MCI_WAVE_COUNT;
	if (index < MCI_WAVE_COUNT) {
		close_wave(player, index);
		clip.sound.loops = false;
		player->machine->mci.waves[index] =
		    (MciWave){ memory_copy_text(name), pcm_hold(&clip.sound), 0 };
	} else if (!playable) {
		player->host.console->warning(player->host.console, error.message);
	}
	clip_free(&clip);
	blob_release(file);
	free(path);
	value_release(player->vm, string);
	return index;
}

static uint32_t read_frame(const MciCommand *command, const MciWave *wave, const char *word,
                           uint32_t fallback) {
	const char *text = mci_after(command, word);
	if (!text)
		return fallback;
	return mci_same(text, "end") ? wave->sound.frames
	                             : pcm_frame_at(&wave->sound, (double)strtol(text, NULL, 10));
}

static bool give_status(const MciCommand *command, const MciWave *wave, const char *mode,
                        uint32_t frame) {
	if (mci_after(command, "mode"))
		buffer_append_text(command->answer, mode);
	else if (mci_after(command, "length") || mci_after(command, "position"))
		buffer_printf(command->answer, "%.0f",
		              pcm_milliseconds(&wave->sound,
		                               mci_after(command, "length") ? wave->sound.frames : frame));
	else if (mci_after(command, "ready"))
		buffer_append_text(command->answer, "true");
	return command->answer->size > 0;
}

static void play(MciCommand *command, MciWave *wave, size_t channel, uint32_t frame) {
	Mixer *mixer = sounds_mixer(command->player);
	Course course = course_of(&wave->sound);
	/* A file that is played by its name was opened afresh each time. */
	bool starts_over = frame == wave->sound.frames && *path_extension(wave->name);
	course.start = read_frame(command, wave, "from", starts_over ? 0 : frame);
	course.end = wave->frame = read_frame(command, wave, "to", wave->sound.frames);
	mixer_stop(mixer, channel);
	if (course.start < course.end && mixer_play_course(mixer, channel, &wave->sound, course))
		command->end_time = time_from_us(mixer_end_time(mixer, channel));
}

bool mci_command_wave(MciCommand *command, size_t index) {
	vm_poll(command->player->vm);
	MciWave *wave = &command->player->machine->mci.waves[index];
	Mixer *mixer = sounds_mixer(command->player);
	size_t channel = channel_of(index);
	bool busy = mixer_busy(mixer, channel);
	uint64_t position = busy ? mixer_position(mixer, channel) : wave->frame;
	uint32_t frame = position < wave->sound.frames ? (uint32_t)position : wave->sound.frames;
	const char *verb = command->verb;
	if (mci_same(verb, "status"))
		return give_status(command, wave,
		                   !busy                             ? "stopped"
		                   : mixer->channels[channel].paused ? "paused"
		                                                     : "playing",
		                   frame);
	if (mci_same(verb, "play")) {
		play(command, wave, channel, frame);
	} else if (mci_same(verb, "stop") || mci_same(verb, "seek")) {
		mixer_stop(mixer, channel);
		wave->frame = read_frame(command, wave, "to", frame);
	} else if (mci_same(verb, "pause") || mci_same(verb, "resume")) {
		mixer_set_paused(mixer, channel, mci_same(verb, "pause"));
	} else if (mci_same(verb, "close")) {
		close_wave(command->player, index);
	} else {
		return mci_after(command, "milliseconds") || mci_after(command, "ms");
	}
	return true;
}
