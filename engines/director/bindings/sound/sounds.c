/* The sound commands of the early versions, and the settings for all channels. */
#include "engines/director/bindings/sound/sounds.h"

#include <stdlib.h>

#include "engines/director/player/playhead.h"

bool sound_channel_argument(Vm *vm, const Call *call, uint32_t index, int32_t *channel) {
	return integer_argument(vm, call, index, 1, channel) &&
	       ((*channel >= 1 && *channel <= SOUND_CHANNEL_COUNT) ||
	        vm_fail(vm, "There is no sound channel %d", *channel));
}

/* `puppetSound [channel,] member`, where 0 hands the channel back to the score. */
static Step puppet_sound(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t channel = 1;
	MemberRef ref;
	if ((call->argc > 1 && !sound_channel_argument(vm, call, 0, &channel)) ||
	    !value_to_member_ref(vm, new_value(call), &ref))
		return STEP_ERROR;
	if (ref.number == 0 && sounds_channel(window->player, channel)->source == SOUND_FROM_SCORE)
		return STEP_DONE;
	Track track = track_of_member(movie_member(window->movie, ref));
	sounds_clear_queue(window->player, channel);
	sounds_play(window->player, channel, &track,
	            ref.number == 0 ? SOUND_FROM_SCORE : SOUND_FROM_PUPPET);
	if (channel <= SCORE_SOUND_CHANNELS)
		window->playhead.scored_sounds[channel - 1] = (MemberRef){ 0 };
	vm_changed(vm);
	return STEP_DONE;
}

void sound_play_file(Player *player, int32_t channel, Value name) {
	char *path = value_to_file(player->vm, name);
	Error error;
	Blob *file = path ? locator_read(player->environment.locator, path, &error) : NULL;
	Track track = { 0 };
	bool playable = file && clip_from_file(file, &track.clip, &error);
	track.course = course_of(&track.clip.sound);
	sounds_play(player, channel, &track, SOUND_FROM_FILE);
	clip_free(&track.clip);
	if (!path) {
		path = value_to_utf8(player->vm, name);
		error_set(&error, "%s: there is no such sound file", path);
	} else if (file && !playable) {
		error_prefix(&error, "%s", path);
	}
	if (!playable)
		player->host.console->warning(player->host.console, error.message);
	blob_release(file);
	free(path);
}

/* `sound fadeIn 1, 60` and its kin, with the verb as a symbol; and `sound(1)`. */
static Step sound(Vm *vm, Call *call) {
	enum { DEFAULT_FADE_FRAMES = 15 };
	Window *window = player_current_window(vm);
	Value verb = call->args[0];
	int32_t channel, ticks;
	if (!sound_channel_argument(vm, call, call->argc > 1, &channel))
		return STEP_ERROR;
	if (call->argc == 1)
		return call_return(call, value_immediate(VALUE_SOUND_CHANNEL, channel));
	vm_changed(vm);
	Mixer *mixer = sounds_mixer(window->player);
	bool fades_in = value_is_word(vm, verb, "fadeIn");
	if (value_is_word(vm, verb, "playFile")) {
		sound_play_file(window->player, channel, call_argument(call, 2));
	} else if (value_is_word(vm, verb, "stop") || value_is_word(vm, verb, "close")) {
		sounds_stop(window->player, channel);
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
	                                sounds_busy(call->host, channel));
}

static Step beep(Vm *vm, Call *call) {
	int32_t times;
	if (!integer_argument(vm, call, 0, 1, &times))
		return STEP_ERROR;
	sounds_beep(call->host, times);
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

/* The first is the one in use until a script chooses. NULL beyond the last. */
static const char *device_name(const Vm *vm, size_t index) {
	static const char *const windows[] = { "DirectSound", "MacroMix", "QT3Mix" };
	if (vm->profile.platform == PLATFORM_MAC)
		return index == 0 ? "MacSoundManager" : NULL;
	return index < COUNT_OF(windows) ? windows[index] : NULL;
}

static uint8_t *choice(const Call *call) {
	return &((Player *)call->host)->sounds.choices[call->variant];
}

static Step get_devices(Vm *vm, Call *call) {
	List *list = list_new(vm, VALUE_LIST, 0);
	for (const char *name; (name = device_name(vm, list->count));)
		list_append(vm, list, string_of(vm, name));
	return call_return(call, value_of(list));
}

static Step get_device(Vm *vm, Call *call) {
	const char *name = device_name(vm, *choice(call));
	return call_return(call, string_of(vm, name ? name : ""));
}

/* A name that is not in the list changes nothing. */
static Step set_device(Vm *vm, Call *call) {
	const char *name;
	for (uint8_t i = 0; (name = device_name(vm, i)); i++) {
		if (value_is_word(vm, new_value(call), name))
			*choice(call) = i;
	}
	return STEP_DONE;
}

static Step get_switch(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, *choice(call));
}

static Step set_switch(Vm *vm, Call *call) {
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	*choice(call) = value != 0;
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "puppetSound", V_ANY, V_OPEN, 1, 2, puppet_sound, 0 },
	{ "sound", V_ANY, 600, 2, 3, sound, 0 },
	{ "sound", 600, V_OPEN, 1, 3, sound, 0 },
	{ "soundBusy", V_ANY, V_OPEN, 0, 1, sound_busy, 0 },
	{ "beep", V_ANY, V_OPEN, 0, 1, beep, 0 },
};

static const Property global_properties[] = {
	{ "soundLevel", V_ANY, V_OPEN, get_overall, set_overall, OVERALL_LEVEL },
	{ "soundEnabled", V_ANY, V_OPEN, get_overall, set_overall, OVERALL_ENABLED },
	{ "soundDevice", 700, V_OPEN, get_device, set_device, SOUND_DEVICE },
	{ "soundDeviceList", 700, V_OPEN, get_devices, NULL, 0 },
	{ "soundKeepDevice", 600, V_OPEN, get_switch, set_switch, SOUND_KEEP_DEVICE },
	{ "soundMixMedia", 700, V_OPEN, get_switch, set_switch, SOUND_MIX_MEDIA },
};

void bind_sounds(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
	bind_sound_channels(vm);
	bind_sound_members(vm);
}
