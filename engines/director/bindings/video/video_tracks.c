/* The tracks of a digital video, which count from 1. One that does not exist gives 0. */
#include "engines/director/bindings/video/videos.h"

typedef enum {
	ASK_TYPE,
	ASK_START,
	ASK_STOP,
	/* The rest are for sprites. */
	ASK_ENABLED,
	ASK_TEXT,
	ASK_NEXT_SAMPLE,
	ASK_NEXT_KEY,
	ASK_PREVIOUS_SAMPLE,
	ASK_PREVIOUS_KEY
} Question;

static Step get_count(Vm *vm, Call *call) {
	Reel *reel = video_subject_reel(vm, call);
	size_t count = reel_file(reel)->track_count;
	reel_release(reel);
	return return_integer(call, (int32_t)count);
}

static Value type_of(Vm *vm, const VideoTrack *track) {
	static const char *const names[] = {
		[TRACK_PICTURES] = "video", [TRACK_SOUND] = "sound",    [TRACK_TEXT] = "text",
		[TRACK_MUSIC] = "music",    [TRACK_PANORAMA] = "other", [TRACK_OTHER] = "other"
	};
	return symbol_of(vm, names[track->kind]);
}

static Value text_at(Vm *vm, const VideoTrack *track, VideoTime position) {
	size_t count = track->kind == TRACK_TEXT && position <= track->end
	                   ? video_track_samples_by(track, position)
	                   : 0;
	return count > 0 ? string_new(vm, video_sample_text(&track->samples.items[count - 1]))
	                 : string_of(vm, "");
}

/* Rounded up, so that going to a sample's time shows that sample. */
static Value sample_time(VideoTime time, int32_t units) {
	return value_integer(time > 0 ? int_min(video_time_to_units(time - 1, units), INT32_MAX - 1) + 1
	                              : 0);
}

static Value answer(Vm *vm, const Call *call, const Reel *reel, size_t index) {
	const VideoTrack *track = &reel_file(reel)->tracks[index];
	const VideoSprite *video = video_subject(vm, call);
	VideoTime position = video ? video_clock_position(&video->clock, videos_now(call->host)) : 0;
	int32_t units = video_units(call, reel);
	/* A sample that began within the unit before counts as being at the present. */
	VideoTime unit_before =
	    video_time_from_units(video_time_to_units(position, units) - 1, units) + 1;
	Question question = (Question)call->variant;
	switch (question) {
	case ASK_TYPE:
		return type_of(vm, track);
	case ASK_START:
		return sample_time(track->start, units);
	case ASK_STOP:
		return value_integer(video_time_to_units(track->end, units));
	case ASK_ENABLED:
		return value_boolean(video ? video_sprite_track_enabled(video, index) : track->enabled);
	case ASK_TEXT:
		return text_at(vm, track, position);
	case ASK_NEXT_SAMPLE:
	case ASK_NEXT_KEY:
		return sample_time(video_track_next_time(track, position, question == ASK_NEXT_KEY), units);
	default:
		return sample_time(
		    video_track_previous_time(track, unit_before, question == ASK_PREVIOUS_KEY), units);
	}
}

static bool has_track(const Reel *reel, int32_t number) {
	return number >= 1 && (size_t)number <= reel_file(reel)->track_count;
}

static Step ask(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	if (call->variant >= ASK_TEXT)
		vm_poll(vm);
	Reel *reel = video_subject_reel(vm, call);
	Value value = has_track(reel, number)     ? answer(vm, call, reel, (size_t)number - 1)
	              : call->variant == ASK_TEXT ? string_of(vm, "")
	                                          : value_integer(0);
	reel_release(reel);
	return call_return(call, value);
}

static Step set_enabled(Vm *vm, Call *call) {
	int32_t number;
	bool enabled = lingo_truth(call->args[2]);
	if (!lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	VideoSprite *video = video_subject(vm, call);
	if (!video || !has_track(video->reel, number))
		return STEP_DONE;
	uint32_t bit = UINT32_C(1) << (number - 1);
	videos_settle(call->host, video);
	video->enabled_tracks = enabled ? video->enabled_tracks | bit : video->enabled_tracks & ~bit;
	video_sprite_plan(video);
	vm_changed(vm);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "setTrackEnabled", 500, V_OPEN, 3, 3, set_enabled, 0 },
	{ "trackCount", 500, V_OPEN, 1, 1, get_count, 0 },
	{ "trackEnabled", 500, V_OPEN, 2, 2, ask, ASK_ENABLED },
	{ "trackNextKeyTime", 500, V_OPEN, 2, 2, ask, ASK_NEXT_KEY },
	{ "trackNextSampleTime", 500, V_OPEN, 2, 2, ask, ASK_NEXT_SAMPLE },
	{ "trackPreviousKeyTime", 500, V_OPEN, 2, 2, ask, ASK_PREVIOUS_KEY },
	{ "trackPreviousSampleTime", 500, V_OPEN, 2, 2, ask, ASK_PREVIOUS_SAMPLE },
	{ "trackStartTime", 500, V_OPEN, 2, 2, ask, ASK_START },
	{ "trackStopTime", 500, V_OPEN, 2, 2, ask, ASK_STOP },
	{ "trackText", 500, V_OPEN, 2, 2, ask, ASK_TEXT },
	{ "trackType", 500, V_OPEN, 2, 2, ask, ASK_TYPE },
};

static const Property properties[] = {
	{ "trackCount", 500, V_OPEN, get_count, NULL, 0 },
};

void bind_video_tracks(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_VIDEO), properties);
	ADD_PROPERTIES(vm, scope_of_kind(&quicktime_kind), properties);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&quicktime_kind), properties);
}
