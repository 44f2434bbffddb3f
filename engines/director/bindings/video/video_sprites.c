/* Steering a digital video sprite. */
#include <math.h>

#include "engines/director/bindings/video/videos.h"

enum { MILLISECONDS = 1000 };

VideoSprite *video_subject(Vm *vm, const Call *call) {
	Value sprite = call->args[0];
	return value_type(sprite) == VALUE_SPRITE || value_is_integer(sprite)
	           ? videos_follow_channel(player_current_window(vm), value_as_integer(sprite))
	           : NULL;
}

Reel *video_subject_reel(Vm *vm, const Call *call) {
	if (value_type(call->args[0]) != VALUE_MEMBER) {
		const VideoSprite *video = video_subject(vm, call);
		return video ? reel_retain(video->reel) : NULL;
	}
	Member *member = movie_member(current_movie(vm), subject_ref(call));
	return member_is_video(member) ? videos_member_reel(player_current_window(vm), member) : NULL;
}

int32_t video_units(const Call *call, const Reel *reel) {
	const Player *player = call->host;
	return player->videos->time_scale ? player->videos->time_scale : reel_file(reel)->time_scale;
}

Value framing_pair_value(Vm *vm, const Framing *framing, FramingPair pair) {
	Value items[FRAMING_AXES];
	for (size_t axis = 0; axis < FRAMING_AXES; axis++) {
		double number = framing->pairs[pair][axis];
		items[axis] = pair == FRAMING_SCALE ? value_float(number) : value_integer((int32_t)number);
	}
	return list_of(vm, VALUE_LIST, items, FRAMING_AXES);
}

/* Not a number gives the limit. */
static double limited(double number, double limit) {
	return fmax(fmin(number, limit), -limit);
}

bool value_to_number_pair(Vm *vm, Value value, double limit, double *numbers) {
	if (!value_is_list(value) || value_as_list(value)->count < FRAMING_AXES)
		return vm_fail(vm, "List of two numbers expected");
	for (size_t i = 0; i < FRAMING_AXES; i++) {
		double number;
		if (!lingo_to_float(vm, value_as_list(value)->items[i], &number))
			return false;
		numbers[i] = limited(number, limit);
	}
	return true;
}

typedef enum {
	KNOB_RATE,
	KNOB_TIME,
	KNOB_MILLISECONDS,
	KNOB_START,
	KNOB_STOP,
	KNOB_VOLUME,
	KNOB_RECENT_CUE
} Knob;

static VideoTime position_now(const Call *call, const VideoSprite *video) {
	return video_clock_position(&video->clock, videos_now(call->host));
}

static Value read_knob(const Call *call, const VideoSprite *video) {
	int32_t units = video_units(call, video->reel);
	VideoTime stop = video->segment.last ? video->segment.last : reel_file(video->reel)->duration;
	switch ((Knob)call->variant) {
	case KNOB_RATE:
		return value_float(video_sprite_rate(video, videos_now(call->host)));
	case KNOB_TIME:
		return value_integer(video_time_to_units(position_now(call, video), units));
	case KNOB_MILLISECONDS:
		return value_integer(video_time_to_units(position_now(call, video), MILLISECONDS));
	case KNOB_START:
		return value_integer(video_time_to_units(video->segment.first, units));
	case KNOB_STOP:
		return value_integer(video_time_to_units(stop, units));
	case KNOB_VOLUME:
		return value_integer(video->volume);
	default:
		return value_integer(reel_cues_by(video->reel, position_now(call, video)));
	}
}

/* A script that watches a video which has not been on the stage would wait for ever. */
static VideoSprite *watched_subject(Vm *vm, const Call *call) {
	vm_poll(vm);
	VideoSprite *video = video_subject(vm, call);
	if (video && !video->presented)
		videos_present(player_current_window(vm), vm->now_ns);
	return video;
}

static Step get_knob(Vm *vm, Call *call) {
	const VideoSprite *video = watched_subject(vm, call);
	return call_return(call, video ? read_knob(call, video) : value_integer(0));
}

static void write_knob(const Call *call, VideoSprite *video, double number) {
	int32_t whole = (int32_t)limited(round(number), INT32_MAX);
	VideoTime time = video_time_from_units(
	    whole, call->variant == KNOB_MILLISECONDS ? MILLISECONDS : video_units(call, video->reel));
	switch ((Knob)call->variant) {
	case KNOB_RATE:
		video->rate = limited(number, VIDEO_SPEED_LIMIT);
		break;
	case KNOB_START:
		video->segment.first = time;
		video_sprite_seek(video, time);
		break;
	case KNOB_STOP:
		video->segment.last = time;
		break;
	case KNOB_VOLUME:
		video->volume = int_clamp(whole, -VIDEO_VOLUME_LIMIT, VIDEO_VOLUME_LIMIT);
		break;
	default:
		video_sprite_seek(video, time);
		break;
	}
}

static Step set_knob(Vm *vm, Call *call) {
	double number;
	if (!lingo_to_float(vm, new_value(call), &number))
		return STEP_ERROR;
	VideoSprite *video = video_subject(vm, call);
	if (!video)
		return STEP_DONE;
	videos_settle(call->host, video);
	write_knob(call, video, number);
	video_sprite_plan(video);
	return STEP_DONE;
}

static Step get_loop_bounds(Vm *vm, Call *call) {
	const VideoSprite *video = video_subject(vm, call);
	if (!video)
		return STEP_DONE;
	int32_t units = video_units(call, video->reel);
	const Value bounds[] = { value_integer(video_time_to_units(video->loop.first, units)),
		                     value_integer(video_time_to_units(video->loop.last, units)) };
	return call_return(call, list_of(vm, VALUE_LIST, bounds, COUNT_OF(bounds)));
}

static Step set_loop_bounds(Vm *vm, Call *call) {
	double bounds[FRAMING_AXES] = { 0 };
	if (!value_to_number_pair(vm, new_value(call), INT32_MAX, bounds))
		return STEP_ERROR;
	VideoSprite *video = video_subject(vm, call);
	if (!video)
		return STEP_DONE;
	int32_t units = video_units(call, video->reel);
	videos_settle(call->host, video);
	video->loop = (VideoRange){ video_time_from_units((int32_t)bounds[0], units),
		                        video_time_from_units((int32_t)bounds[1], units) };
	video_sprite_plan(video);
	return STEP_DONE;
}

static Step get_pair(Vm *vm, Call *call) {
	const VideoSprite *video = video_subject(vm, call);
	return call_return(call,
	                   video ? framing_pair_value(vm, &video->framing, (FramingPair)call->variant)
	                         : VOID_VALUE);
}

static Step set_pair(Vm *vm, Call *call) {
	VideoSprite *video = video_subject(vm, call);
	return step_of(!video || value_to_number_pair(vm, new_value(call), FRAMING_LIMIT,
	                                              video->framing.pairs[call->variant]));
}

static const char *const mouse_levels[MOUSE_LEVEL_COUNT] = { "controller", "all", "none",
	                                                         "shared" };

static Step get_mouse_level(Vm *vm, Call *call) {
	const VideoSprite *video = video_subject(vm, call);
	MouseLevel level = video ? video->mouse_level : MOUSE_LEVEL_CONTROLLER;
	return call_return(call, symbol_of(vm, mouse_levels[level]));
}

static Step set_mouse_level(Vm *vm, Call *call) {
	VideoSprite *video = video_subject(vm, call);
	int32_t level = value_choice(vm, new_value(call), mouse_levels, MOUSE_LEVEL_COUNT);
	if (video && level >= 0)
		video->mouse_level = (MouseLevel)level;
	return STEP_DONE;
}

/* For a number whether it has passed, and for a name how many have. */
static Step is_past_cue(Vm *vm, Call *call) {
	const VideoSprite *video = watched_subject(vm, call);
	int32_t passed = video ? reel_cues_by(video->reel, position_now(call, video)) : 0, count = 0;
	Value cue = call->args[1];
	for (int32_t i = 0; i < passed; i++) {
		Bytes name = cue_point_at(blob_bytes(video->reel->cue_points), (size_t)i).name;
		count += value_is_string(cue) ? library_text_equal(vm, name, string_bytes(cue))
		                              : value_is_integer(cue) && value_as_integer(cue) == i + 1;
	}
	return return_integer(call, count);
}

/* Scripts poll and set these whatever the channel holds. */
static const Property channel_properties[] = {
	{ "movieRate", V_ANY, V_OPEN, get_knob, set_knob, KNOB_RATE },
	{ "movieTime", V_ANY, V_OPEN, get_knob, set_knob, KNOB_TIME },
	{ "startTime", V_ANY, V_OPEN, get_knob, set_knob, KNOB_START },
	{ "stopTime", V_ANY, V_OPEN, get_knob, set_knob, KNOB_STOP },
	{ "volume", V_ANY, V_OPEN, get_knob, set_knob, KNOB_VOLUME },
	{ "mostRecentCuePoint", 600, V_OPEN, get_knob, NULL, KNOB_RECENT_CUE },
	{ "playRate", 1000, V_OPEN, get_knob, set_knob, KNOB_RATE },
};

static const Property properties[] = {
	{ "currentTime", 600, 1000, get_knob, set_knob, KNOB_MILLISECONDS },
	{ "currentTime", 1000, V_OPEN, get_knob, set_knob, KNOB_TIME },
	{ "loopBounds", 600, V_OPEN, get_loop_bounds, set_loop_bounds, 0 },
	{ "mouseLevel", 600, V_OPEN, get_mouse_level, set_mouse_level, 0 },
	{ "scale", 600, V_OPEN, get_pair, set_pair, FRAMING_SCALE },
	{ "translation", 600, V_OPEN, get_pair, set_pair, FRAMING_TRANSLATION },
};

static const Builtin methods[] = {
	{ "isPastCuePoint", 600, V_OPEN, 2, 2, is_past_cue, 0 },
};

void bind_video_sprites(Vm *vm) {
	ADD_PROPERTIES(vm, sprite_scope_of_kind(NULL), channel_properties);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&quicktime_kind), channel_properties);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&quicktime_kind), properties);
	ADD_BUILTINS(vm, sprite_scope_of_kind(&quicktime_kind), methods);
}
