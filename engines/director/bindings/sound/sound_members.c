/* Sound members, and Shockwave Audio members with their sprites. */
#include <math.h>

#include "engines/director/bindings/sound/sounds.h"
#include "engines/director/player/sound/sound_streams.h"

static int32_t whole(double number) {
	return (int32_t)fmin(round(number), INT32_MAX);
}

static double duration_ms(const Clip *clip) {
	return pcm_milliseconds(&clip->sound, clip->sound.frames);
}

static Value cue_list(Vm *vm, const Clip *clip, bool of_names) {
	List *list = list_new(vm, VALUE_LIST, (uint32_t)clip_cue_count(clip));
	for (size_t i = 0; i < clip_cue_count(clip); i++) {
		CuePoint point = clip_cue(clip, i);
		list_append(vm, list,
		            of_names ? string_new(vm, point.name)
		                     : value_integer(whole(point.milliseconds)));
	}
	return value_of(list);
}

Value clip_fact(Vm *vm, const Clip *clip, ClipFact fact) {
	switch (fact) {
	case CLIP_CHANNELS:
		return value_integer(clip->sound.channels);
	case CLIP_RATE:
		return value_integer(whole(clip->sound.rate));
	case CLIP_BITS:
		return value_integer(clip->sound.bits);
	case CLIP_FRAMES:
		return value_integer(whole(clip->sound.frames));
	case CLIP_DURATION:
		return value_integer(whole(duration_ms(clip)));
	default:
		return cue_list(vm, clip, fact == CLIP_CUE_NAMES);
	}
}

static Step get_fact(Vm *vm, Call *call) {
	Clip clip = member_clip(subject_member(vm, call));
	return call_return(call, clip_fact(vm, &clip, (ClipFact)call->variant));
}

/* `the state of member`, as the dictionary numbers them. */
typedef enum {
	STATE_STOPPED,
	STATE_PRELOADED = 2,
	STATE_PLAYING,
	STATE_PAUSED,
	STATE_DONE,
	STATE_ERROR = 9
} State;

enum { ERROR_NETWORK = 2, PERCENT = 100 };

static State stream_state(Player *player, const Stream *stream, int32_t channel) {
	static const State states[STREAM_PHASE_COUNT] = { [STREAM_STOPPED] = STATE_STOPPED,
		                                              [STREAM_PRELOADED] = STATE_PRELOADED,
		                                              [STREAM_STARTED] = STATE_DONE,
		                                              [STREAM_FAILED] = STATE_ERROR };
	if (!channel || !sounds_busy(player, channel))
		return states[stream->phase];
	return sounds_mixer(player)->channels[channel - 1].paused ? STATE_PAUSED : STATE_PLAYING;
}

typedef enum {
	ASK_STATE,
	ASK_SECONDS,
	ASK_BIT_RATE,
	ASK_STREAMED,
	ASK_PLAYED,
	ASK_TIME,
	ASK_RECENT_CUE,
	ASK_PAST_CUE,
	ASK_ERROR,
	ASK_ERROR_TEXT
} Question;

static Step ask(Vm *vm, Call *call) {
	vm_poll(vm);
	Player *player = call->host;
	Member *member = subject_member(vm, call);
	const Stream *stream = member_data(member, &stream_kind);
	int32_t channel = stream_channel(player, member);
	State state = stream_state(player, stream, channel);
	double length = duration_ms(&stream->clip);
	double time = state == STATE_DONE ? length : channel ? sound_current_time(player, channel) : 0;
	double bits = (double)blob_bytes(stream->clip.sound.blob).size * 8;
	switch ((Question)call->variant) {
	case ASK_STATE:
		return return_integer(call, (int32_t)state);
	case ASK_SECONDS:
		return call_return(call, value_float(length / 1000));
	case ASK_BIT_RATE:
		return return_integer(call, length > 0 ? whole(bits / length) : 0);
	case ASK_STREAMED:
		return return_integer(call, length > 0 && state != STATE_STOPPED ? PERCENT : 0);
	case ASK_PLAYED:
		return return_integer(call, length > 0 ? whole(floor(time / length * PERCENT)) : 0);
	case ASK_TIME:
		return return_integer(call, whole(time));
	case ASK_RECENT_CUE:
		return return_integer(call,
		                      channel ? cue_most_recent(sounds_playback(player, channel)) : 0);
	case ASK_PAST_CUE:
		return return_integer(call, channel ? sound_cues_past(vm, channel, call->args[1]) : 0);
	case ASK_ERROR:
		return return_integer(call, state == STATE_ERROR ? ERROR_NETWORK : 0);
	default:
		return call_return(call, string_of(vm, state == STATE_ERROR ? "network" : "OK"));
	}
}

typedef enum { DO_PLAY, DO_STOP, DO_PAUSE, DO_PRELOAD } Command;

static Step command(Vm *vm, Call *call) {
	Player *player = call->host;
	Member *member = subject_member(vm, call);
	Stream *stream = member_data(member, &stream_kind);
	int32_t channel = stream_channel(player, member);
	vm_changed(vm);
	if (call->variant != DO_PRELOAD)
		stream_settle(player, member);
	if (call->variant == DO_PLAY)
		stream_play(player, member);
	else if (call->variant == DO_STOP)
		stream_stop(player, member);
	else if (call->variant == DO_PAUSE && channel)
		mixer_set_paused(sounds_mixer(player), (size_t)channel - 1, true);
	else if (call->variant == DO_PRELOAD && stream_open(member))
		stream->phase = channel && sounds_busy(player, channel) ? STREAM_STARTED : STREAM_PRELOADED;
	return STEP_DONE;
}

static Step get_address(Vm *vm, Call *call) {
	Member *member = subject_member(vm, call);
	member_load(member);
	return return_bytes(vm, call, buffer_bytes(&member->file_name));
}

static Step set_address(Vm *vm, Call *call) {
	Member *member = subject_member(vm, call);
	stream_stop(call->host, member);
	clip_free(&((Stream *)member->data)->clip);
	link_member(vm, member, new_value(call));
	return STEP_DONE;
}

typedef enum { KNOB_VOLUME, KNOB_CHANNEL, KNOB_PRELOAD } Knob;

static int32_t *knob(Member *member, const Call *call) {
	Stream *stream = member_data(member, &stream_kind);
	int32_t *const knobs[] = { &stream->volume, &stream->channel, &stream->preload_seconds };
	return knobs[call->variant];
}

static Step get_knob(Vm *vm, Call *call) {
	return return_integer(call, *knob(subject_member(vm, call), call));
}

static Step set_knob(Vm *vm, Call *call) {
	int32_t value;
	if (!lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	Member *member = subject_member_to_edit(vm, call);
	if (call->variant == KNOB_VOLUME) {
		value = int_clamp(value, 0, COURSE_FULL_VOLUME);
		int32_t channel = stream_channel(call->host, member);
		if (channel)
			sounds_mixer(call->host)->channels[channel - 1].course.volume = (uint8_t)value;
	}
	*knob(member, call) = value;
	return STEP_DONE;
}

static const Property clip_properties[] = {
	{ "channelCount", 500, V_OPEN, get_fact, NULL, CLIP_CHANNELS },
	{ "numChannels", 500, V_OPEN, get_fact, NULL, CLIP_CHANNELS },
	{ "sampleRate", 500, V_OPEN, get_fact, NULL, CLIP_RATE },
	{ "sampleSize", 500, V_OPEN, get_fact, NULL, CLIP_BITS },
	{ "bitsPerSample", 500, V_OPEN, get_fact, NULL, CLIP_BITS },
	{ "sampleCount", 500, V_OPEN, get_fact, NULL, CLIP_FRAMES },
	{ "duration", 500, V_OPEN, get_fact, NULL, CLIP_DURATION },
	{ "cuePointNames", 600, V_OPEN, get_fact, NULL, CLIP_CUE_NAMES },
	{ "cuePointTimes", 600, V_OPEN, get_fact, NULL, CLIP_CUE_TIMES },
};

static const Property stream_properties[] = {
	{ "URL", 500, V_OPEN, get_address, set_address, 0 },
	{ "streamName", 500, V_OPEN, get_address, set_address, 0 },
	{ "state", 500, V_OPEN, ask, NULL, ASK_STATE },
	{ "duration", 500, V_OPEN, ask, NULL, ASK_SECONDS },
	{ "bitRate", 500, V_OPEN, ask, NULL, ASK_BIT_RATE },
	{ "percentStreamed", 500, V_OPEN, ask, NULL, ASK_STREAMED },
	{ "percentPlayed", 500, V_OPEN, ask, NULL, ASK_PLAYED },
	{ "soundChannel", 500, V_OPEN, get_knob, set_knob, KNOB_CHANNEL },
	{ "preLoadTime", 500, V_OPEN, get_knob, set_knob, KNOB_PRELOAD },
};

/* These and the methods are a sprite's as well as its member's. */
static const Property playback_properties[] = {
	{ "volume", 500, V_OPEN, get_knob, set_knob, KNOB_VOLUME },
	{ "currentTime", 600, V_OPEN, ask, NULL, ASK_TIME },
	{ "mostRecentCuePoint", 600, V_OPEN, ask, NULL, ASK_RECENT_CUE },
};

static const Builtin stream_methods[] = {
	{ "play", 500, V_OPEN, 1, 1, command, DO_PLAY },
	{ "stop", 500, V_OPEN, 1, 1, command, DO_STOP },
	{ "pause", 500, V_OPEN, 1, 1, command, DO_PAUSE },
	{ "preLoadBuffer", 500, V_OPEN, 1, 1, command, DO_PRELOAD },
	{ "getError", 500, V_OPEN, 1, 1, ask, ASK_ERROR },
	{ "getErrorString", 500, V_OPEN, 1, 1, ask, ASK_ERROR_TEXT },
	{ "isPastCuePoint", 600, V_OPEN, 2, 2, ask, ASK_PAST_CUE },
};

void bind_sound_members(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_kind(&sound_kind), clip_properties);
	ADD_PROPERTIES(vm, scope_of_kind(&stream_kind), clip_properties);
	ADD_PROPERTIES(vm, scope_of_kind(&stream_kind), stream_properties);
	ADD_PROPERTIES(vm, scope_of_kind(&stream_kind), playback_properties);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&stream_kind), playback_properties);
	ADD_BUILTINS(vm, scope_of_kind(&stream_kind), stream_methods);
	ADD_BUILTINS(vm, sprite_scope_of_kind(&stream_kind), stream_methods);
}
