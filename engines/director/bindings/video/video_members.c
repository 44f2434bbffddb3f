/* Digital video members, and the player's own properties for video. Their plain flags are in
 * members.c. */

#include "engines/director/bindings/sound/sounds.h"
#include "engines/director/bindings/video/videos.h"

/* `the frameRate of member` */
enum { RATE_FASTEST = -2, RATE_NORMAL = -1, RATE_SYNC = 0 };

enum { WHOLLY_STREAMED = 100 };

/* The last that Director's own versions knew of. Games ask for at least some version. */
#define QUICKTIME_VERSION 7.6

typedef enum {
	FACT_DURATION,
	FACT_TIME_SCALE,
	FACT_TYPE,
	FACT_IS_VR,
	FACT_STREAMED,
	FACT_CUE_NAMES,
	FACT_CUE_TIMES
} Fact;

static Value fact_of(Vm *vm, const Call *call, const Reel *reel) {
	const VideoFile *file = reel_file(reel);
	switch ((Fact)call->variant) {
	case FACT_DURATION:
		return value_integer(video_time_to_units(file->duration, video_units(call, reel)));
	case FACT_TIME_SCALE:
		return value_integer(file->time_scale);
	case FACT_TYPE:
		return symbol_of(vm, file->format == VIDEO_AVI ? "videoForWindows" : "quickTime");
	case FACT_IS_VR:
		return value_boolean(reel_track(reel, TRACK_PANORAMA) != NULL);
	case FACT_STREAMED:
		return value_integer(WHOLLY_STREAMED);
	default:
		return clip_fact(vm, &(Clip){ .cue_points = reel ? reel->cue_points : NULL },
		                 call->variant == FACT_CUE_NAMES ? CLIP_CUE_NAMES : CLIP_CUE_TIMES);
	}
}

static Step get_fact(Vm *vm, Call *call) {
	Reel *reel = video_subject_reel(vm, call);
	Value fact = fact_of(vm, call, reel);
	reel_release(reel);
	return call_return(call, fact);
}

static Step get_frame_rate(Vm *vm, Call *call) {
	const PlaybackRecord *playback = video_member_playback(subject_member(vm, call));
	const int32_t numbers[] = { [VIDEO_RATE_SYNC] = RATE_SYNC,
		                        [VIDEO_RATE_NORMAL] = RATE_NORMAL,
		                        [VIDEO_RATE_FASTEST] = RATE_FASTEST,
		                        [VIDEO_RATE_FIXED] = playback->frame_rate };
	return return_integer(call, numbers[playback->rate]);
}

static Step set_frame_rate(Vm *vm, Call *call) {
	int32_t rate;
	if (!lingo_to_integer(vm, new_value(call), &rate))
		return STEP_ERROR;
	PlaybackRecord *playback = video_member_playback(subject_member_to_edit(vm, call));
	playback->rate = rate > RATE_SYNC      ? VIDEO_RATE_FIXED
	                 : rate == RATE_SYNC   ? VIDEO_RATE_SYNC
	                 : rate == RATE_NORMAL ? VIDEO_RATE_NORMAL
	                                       : VIDEO_RATE_FASTEST;
	playback->frame_rate = (uint8_t)int_clamp(rate, 0, UINT8_MAX);
	return STEP_DONE;
}

static Step get_file_name(Vm *vm, Call *call) {
	Member *member = subject_member(vm, call);
	member_load(member);
	return return_bytes(vm, call, buffer_bytes(&member->file_name));
}

static Step set_file_name(Vm *vm, Call *call) {
	Member *member = subject_member(vm, call);
	link_member(vm, member, new_value(call));
	Reel *reel = video_subject_reel(vm, call);
	videos_measure_member(member, reel);
	reel_release(reel);
	return STEP_DONE;
}

static QuickTimeMember *quicktime_of(Vm *vm, const Call *call) {
	return member_data(subject_member(vm, call), &quicktime_kind);
}

static Step get_pair(Vm *vm, Call *call) {
	return call_return(
	    call, framing_pair_value(vm, &quicktime_of(vm, call)->framing, (FramingPair)call->variant));
}

static Step set_pair(Vm *vm, Call *call) {
	QuickTimeMember *quicktime = subject_member_to_edit(vm, call)->data;
	return step_of(value_to_number_pair(vm, new_value(call), FRAMING_LIMIT,
	                                    quicktime->framing.pairs[call->variant]));
}

static Step get_mask(Vm *vm, Call *call) {
	MemberRef mask = quicktime_of(vm, call)->mask;
	return call_return(call, mask.number > 0 ? member_ref_value(mask) : value_integer(0));
}

static Step set_mask(Vm *vm, Call *call) {
	QuickTimeMember *quicktime = subject_member_to_edit(vm, call)->data;
	return step_of(value_to_member_ref(vm, new_value(call), &quicktime->mask));
}

enum { FLAG_CENTERED, FLAG_INVERTS_MASK };

static bool *flag_in(QuickTimeMember *quicktime, const Call *call) {
	return call->variant == FLAG_CENTERED ? &quicktime->centered : &quicktime->inverts_mask;
}

static Step get_flag(Vm *vm, Call *call) {
	return return_integer(call, *flag_in(quicktime_of(vm, call), call));
}

static Step set_flag(Vm *vm, Call *call) {
	*flag_in(subject_member_to_edit(vm, call)->data, call) = lingo_truth(new_value(call));
	return STEP_DONE;
}

static Step get_registration(Vm *vm, Call *call) {
	return use_row(vm, call, vm_find_property(vm, SCOPE_ANY_MEMBER, call->name), false);
}

static Step set_registration(Vm *vm, Call *call) {
	Point point;
	if (!lingo_to_point(vm, new_value(call), &point))
		return STEP_ERROR;
	QuickTimeMember *quicktime = subject_member_to_edit(vm, call)->data;
	quicktime->registration = (Point){ sprite_coordinate(point.x), sprite_coordinate(point.y) };
	quicktime->centered = false;
	return STEP_DONE;
}

static Step get_time_scale(Vm *vm, Call *call) {
	(void)vm;
	const Player *player = call->host;
	return return_integer(call, player->videos->time_scale);
}

static Step set_time_scale(Vm *vm, Call *call) {
	const Player *player = call->host;
	int32_t scale;
	if (!lingo_to_integer(vm, new_value(call), &scale))
		return STEP_ERROR;
	player->videos->time_scale = int_max(scale, 0);
	return STEP_DONE;
}

static Step get_version(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_float(QUICKTIME_VERSION));
}

/* A sprite has these too. */
static const Property facts[] = {
	{ "cuePointNames", 600, V_OPEN, get_fact, NULL, FACT_CUE_NAMES },
	{ "cuePointTimes", 600, V_OPEN, get_fact, NULL, FACT_CUE_TIMES },
	{ "digitalVideoType", 500, V_OPEN, get_fact, NULL, FACT_TYPE },
	{ "duration", V_ANY, V_OPEN, get_fact, NULL, FACT_DURATION },
	{ "isVRMovie", 600, V_OPEN, get_fact, NULL, FACT_IS_VR },
	{ "percentStreamed", 700, V_OPEN, get_fact, NULL, FACT_STREAMED },
	{ "timeScale", 500, V_OPEN, get_fact, NULL, FACT_TIME_SCALE },
};

static const Property properties[] = {
	{ "fileName", V_ANY, V_OPEN, get_file_name, set_file_name, 0 },
	{ "frameRate", V_ANY, V_OPEN, get_frame_rate, set_frame_rate, 0 },
};

static const Property quicktime_properties[] = {
	{ "centerRegPoint", V_ANY, V_OPEN, get_flag, set_flag, FLAG_CENTERED },
	{ "invertMask", V_ANY, V_OPEN, get_flag, set_flag, FLAG_INVERTS_MASK },
	{ "mask", V_ANY, V_OPEN, get_mask, set_mask, 0 },
	{ "regPoint", V_ANY, V_OPEN, get_registration, set_registration, 0 },
	{ "scale", V_ANY, V_OPEN, get_pair, set_pair, FRAMING_SCALE },
	{ "streaming", V_ANY, V_OPEN, call_does_nothing, call_does_nothing, 0 },
	{ "translation", V_ANY, V_OPEN, get_pair, set_pair, FRAMING_TRANSLATION },
};

static const Property player_properties[] = {
	{ "digitalVideoTimeScale", 500, V_OPEN, get_time_scale, set_time_scale, 0 },
};

static const Builtin builtins[] = {
	{ "quickTimeVersion", 600, V_OPEN, 0, 0, get_version, 0 },
	{ "qtRegisterAccessKey", 600, V_OPEN, 0, ARGS_ANY, call_does_nothing, 0 },
	{ "qtUnRegisterAccessKey", 600, V_OPEN, 0, ARGS_ANY, call_does_nothing, 0 },
};

void bind_videos(Vm *vm) {
	const uint32_t scopes[] = { scope_of_type(MEMBER_VIDEO), scope_of_kind(&quicktime_kind) };
	for (size_t i = 0; i < COUNT_OF(scopes); i++) {
		ADD_PROPERTIES(vm, scopes[i], facts);
		ADD_PROPERTIES(vm, scopes[i], properties);
	}
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&quicktime_kind), facts);
	ADD_PROPERTIES(vm, scope_of_kind(&quicktime_kind), quicktime_properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, player_properties);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	bind_video_sprites(vm);
	bind_video_tracks(vm);
}
