/* Sound channels. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/playhead.h"

static bool channel_argument(Vm *vm, const Call *call, uint32_t index, int32_t *channel) {
	return integer_argument(vm, call, index, 1, channel) &&
	       ((*channel >= 1 && *channel <= SOUND_CHANNEL_COUNT) ||
	        vm_fail(vm, "There is no sound channel %d", *channel));
}

/* `puppetSound [channel,] member`, where 0 hands the channel back to the score. */
static Step puppet_sound(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t channel = 1;
	MemberRef ref;
	if ((call->argc > 1 && !channel_argument(vm, call, 0, &channel)) ||
	    !value_to_member_ref(vm, new_value(call), &ref))
		return STEP_ERROR;
	if (ref.number == 0 && window->player->sounds.sources[channel] == SOUND_FROM_SCORE)
		return STEP_DONE;
	Pcm sound;
	bool found = member_sound(movie_member(window->movie, ref), &sound);
	sounds_play(window->player, channel, found ? &sound : NULL,
	            ref.number == 0 ? SOUND_FROM_SCORE : SOUND_FROM_PUPPET);
	if (channel <= SCORE_SOUND_CHANNELS)
		window->playhead.scored_sounds[channel - 1] = (MemberRef){ 0 };
	vm_changed(vm);
	return STEP_DONE;
}

/* A file that cannot be played leaves the channel silent, and the script goes on. */
static void play_file(Window *window, int32_t channel, Value name) {
	Player *player = window->player;
	Value spelling = lingo_to_string(player->vm, name);
	char *path = window_find_file(window, string_bytes(spelling), WANTED_FILE);
	Error error;
	Blob *file = path ? locator_read(player->environment.locator, path, &error) : NULL;
	Pcm sound;
	bool playable = file && sound_from_media(file, true, &sound, &error);
	sounds_play(player, channel, playable ? &sound : NULL, SOUND_FROM_FILE);
	if (!path) {
		path = value_to_utf8(player->vm, spelling);
		error_set(&error, "%s: there is no such sound file", path);
	} else if (file && !playable) {
		error_prefix(&error, "%s", path);
	}
	if (!playable)
		player->host.console->warning(player->host.console, error.message);
	blob_release(file);
	free(path);
	value_release(player->vm, spelling);
}

/* `sound fadeIn 1, 60` and its kin, with the verb as a symbol. */
static Step sound(Vm *vm, Call *call) {
	enum { DEFAULT_FADE_FRAMES = 15 };
	Window *window = player_current_window(vm);
	Value verb = call->args[0];
	int32_t channel, ticks;
	if (!channel_argument(vm, call, 1, &channel))
		return STEP_ERROR;
	vm_changed(vm);
	Mixer *mixer = sounds_mixer(window->player);
	bool fades_in = value_is_word(vm, verb, "fadeIn");
	if (value_is_word(vm, verb, "playFile")) {
		play_file(window, channel, call_argument(call, 2));
	} else if (value_is_word(vm, verb, "stop") || value_is_word(vm, verb, "close")) {
		mixer_stop(mixer, (size_t)channel - 1);
	} else if (fades_in || value_is_word(vm, verb, "fadeOut")) {
		int32_t usual = DEFAULT_FADE_FRAMES * TICKS_PER_SECOND / playhead_rate(&window->playhead);
		if (!integer_argument(vm, call, 2, usual, &ticks))
			return STEP_ERROR;
		(fades_in ? mixer_fade_in : mixer_fade_out)(mixer, (size_t)channel - 1,
		                                            time_from_ticks(ticks) / NS_PER_US);
	} else {
		return vm_error(vm, "Unknown sound command");
	}
	return STEP_DONE;
}

static Step sound_busy(Vm *vm, Call *call) {
	int32_t channel;
	if (!integer_argument(vm, call, 0, 1, &channel))
		return STEP_ERROR;
	vm_poll(vm);
	return return_integer(call, channel >= 1 && channel <= SOUND_CHANNEL_COUNT &&
	                                mixer_busy(sounds_mixer(call->host), (size_t)channel - 1));
}

static Step beep(Vm *vm, Call *call) {
	int32_t times;
	if (!integer_argument(vm, call, 0, 1, &times))
		return STEP_ERROR;
	sounds_beep(call->host, times);
	return STEP_DONE;
}

static Step get_volume(Vm *vm, Call *call) {
	int32_t channel;
	if (!channel_argument(vm, call, 0, &channel))
		return STEP_ERROR;
	return return_integer(call, sounds_mixer(call->host)->channels[channel - 1].volume);
}

static Step set_volume(Vm *vm, Call *call) {
	int32_t channel, volume;
	if (!channel_argument(vm, call, 0, &channel) || !lingo_to_integer(vm, new_value(call), &volume))
		return STEP_ERROR;
	sounds_mixer(call->host)->channels[channel - 1].volume =
	    (uint8_t)int_clamp(volume, 0, MIXER_FULL_VOLUME);
	return STEP_DONE;
}

enum { OVERALL_LEVEL, OVERALL_ENABLED };

static Step get_overall(Vm *vm, Call *call) {
	(void)vm;
	const Sounds *sounds = &((const Player *)call->host)->sounds;
	return return_integer(call, call->variant == OVERALL_LEVEL ? sounds->level : sounds->enabled);
}

static Step set_overall(Vm *vm, Call *call) {
	Player *player = call->host;
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	bool is_level = call->variant == OVERALL_LEVEL;
	sounds_set_level(player, is_level ? value : player->sounds.level,
	                 is_level ? player->sounds.enabled : value != 0);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "puppetSound", V_ANY, V_OPEN, 1, 2, puppet_sound, 0 },
	{ "sound", V_ANY, V_OPEN, 2, 3, sound, 0 },
	{ "soundBusy", V_ANY, V_OPEN, 0, 1, sound_busy, 0 },
	{ "beep", V_ANY, V_OPEN, 0, 1, beep, 0 },
};

static const Property channel_properties[] = {
	{ "volume", V_ANY, V_OPEN, get_volume, set_volume, 0 },
};

static const Property global_properties[] = {
	{ "soundLevel", V_ANY, V_OPEN, get_overall, set_overall, OVERALL_LEVEL },
	{ "soundEnabled", V_ANY, V_OPEN, get_overall, set_overall, OVERALL_ENABLED },
};

void bind_sounds(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, VALUE_SOUND_CHANNEL, channel_properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
