/* AppleCD, Macromedia's XObject for CD audio. It follows their Ortho-Play protocol: a command
 * starts, mService tells whether it is still going, and mGetValue gives its result. Its frames are
 * sectors from the disc's lead-in. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/sound/cd_player.h"
#include "engines/director/xtras/xtras.h"

typedef struct {
	HostObject object;
	int32_t in_point, out_point, value;
	bool plays_segment;
} Controller;

typedef enum {
	COMMAND_PLAY,
	COMMAND_STILL,
	COMMAND_STOP,
	COMMAND_SEARCH,
	COMMAND_CUE,
	COMMAND_SEGMENT,
} Command;

static Controller *self(const Call *call) {
	return value_as_object(call->args[0]);
}

static bool frame_argument(Vm *vm, const Call *call, int32_t *frame) {
	bool read = integer_argument(vm, call, 1, 0, frame);
	*frame = read ? int_clamp(*frame, 0, CD_SECTOR_LIMIT) : 0;
	return read;
}

static Step command(Vm *vm, Call *call) {
	Controller *controller = self(call);
	CdPlayer *cd = cd_player_of(call->host);
	int32_t frame;
	if (!frame_argument(vm, call, &frame))
		return STEP_ERROR;
	controller->plays_segment = call->variant == COMMAND_SEGMENT;
	switch ((Command)call->variant) {
	case COMMAND_PLAY:
		cd_play(cd, cd_position(cd), cd_length(cd));
		break;
	case COMMAND_STILL:
	case COMMAND_STOP:
		cd_halt(cd, call->variant == COMMAND_STOP ? CD_STOPPED : CD_PAUSED, cd_position(cd));
		break;
	case COMMAND_SEARCH:
	case COMMAND_CUE:
		cd_halt(cd, CD_PAUSED,
		        (call->variant == COMMAND_CUE ? controller->in_point : frame) - CD_LEAD_IN);
		break;
	case COMMAND_SEGMENT:
		cd_play(cd, controller->in_point - CD_LEAD_IN, controller->out_point - CD_LEAD_IN);
		break;
	}
	return STEP_DONE;
}

static Step service(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, cd_player_of(call->host)->mode == CD_PLAYING &&
	                                self(call)->plays_segment);
}

static Step read_position(Vm *vm, Call *call) {
	(void)vm;
	self(call)->value = cd_position(cd_player_of(call->host)) + CD_LEAD_IN;
	self(call)->plays_segment = false;
	return STEP_DONE;
}

enum { POINT_IN, POINT_OUT, POINT_DURATION };

static Step set_point(Vm *vm, Call *call) {
	Controller *controller = self(call);
	int32_t frame;
	if (!frame_argument(vm, call, &frame))
		return STEP_ERROR;
	if (call->variant == POINT_DURATION)
		frame = int_min(controller->in_point + frame, CD_SECTOR_LIMIT);
	*(call->variant == POINT_IN ? &controller->in_point : &controller->out_point) = frame;
	return return_integer(call, 0);
}

enum { NUMBER_VALUE, NUMBER_TRACK, NUMBER_LAST_TRACK, NUMBER_FIRST_FRAME, NUMBER_LAST_FRAME };

static Step get_number(Vm *vm, Call *call) {
	const CdPlayer *cd = cd_player_of(call->host);
	int32_t number;
	if (!integer_argument(vm, call, 1, 0, &number))
		return STEP_ERROR;
	const DiscTrack *track = cd_track(cd, number);
	const int32_t numbers[] = { self(call)->value, cd_track_at(cd, cd_position(cd)),
		                        cd_track_count(cd), track ? (int32_t)track->start + CD_LEAD_IN : 0,
		                        track ? (int32_t)(track->start + track->length) + CD_LEAD_IN - 1
		                              : 0 };
	return return_integer(call, numbers[call->variant]);
}

static Step set_volume(Vm *vm, Call *call) {
	int32_t volumes[AUDIO_CHANNELS];
	if (!integer_arguments(vm, call, 1, AUDIO_CHANNELS, volumes))
		return STEP_ERROR;
	CdPlayer *cd = cd_player_of(call->host);
	for (size_t side = 0; side < AUDIO_CHANNELS; side++)
		cd->volumes[side] = (uint8_t)int_clamp(volumes[side], 0, MIXER_FULL_VOLUME);
	return return_integer(call, 0);
}

static Step get_volume(Vm *vm, Call *call) {
	(void)vm;
	bool is_left = lingo_truth(call->args[1]);
	return return_integer(call, cd_player_of(call->host)->volumes[is_left ? 0 : 1]);
}

static void controller_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	Controller *controller = (Controller *)object;
	controller->in_point = sync_ranged(s, controller->in_point, 0, CD_SECTOR_LIMIT);
	controller->out_point = sync_ranged(s, controller->out_point, 0, CD_SECTOR_LIMIT);
	sync_i32(s, &controller->value);
	sync_bool(s, &controller->plays_segment);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mGetMaxNodes", V_ANY, V_OPEN, 1, 1, give_variant, 1 },
	{ "mSelectNode", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mService", V_ANY, V_OPEN, 1, 1, service, 0 },
	{ "mIdle", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mGetValue", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_VALUE },
	{ "mReadPos", V_ANY, V_OPEN, 1, 1, read_position, 0 },
	{ "mSearchTo", V_ANY, V_OPEN, 2, 2, command, COMMAND_SEARCH },
	{ "mPlay", V_ANY, V_OPEN, 1, 1, command, COMMAND_PLAY },
	{ "mStill", V_ANY, V_OPEN, 1, 1, command, COMMAND_STILL },
	{ "mStop", V_ANY, V_OPEN, 1, 1, command, COMMAND_STOP },
	{ "mCancel", V_ANY, V_OPEN, 1, 1, command, COMMAND_STOP },
	{ "mEject", V_ANY, V_OPEN, 1, 1, command, COMMAND_STOP },
	{ "mPlayCue", V_ANY, V_OPEN, 1, 1, command, COMMAND_CUE },
	{ "mPlaySegment", V_ANY, V_OPEN, 1, 1, command, COMMAND_SEGMENT },
	{ "mGetFirstTrack", V_ANY, V_OPEN, 1, 1, give_variant, 1 },
	{ "mGetLastTrack", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_LAST_TRACK },
	{ "mGetTrack", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_TRACK },
	{ "mGetFirstFrame", V_ANY, V_OPEN, 2, 2, get_number, NUMBER_FIRST_FRAME },
	{ "mGetLastFrame", V_ANY, V_OPEN, 2, 2, get_number, NUMBER_LAST_FRAME },
	{ "mGetFrameResolution", V_ANY, V_OPEN, 1, 1, give_variant, CD_SECTORS_PER_SECOND },
	{ "mSetInPoint", V_ANY, V_OPEN, 2, 2, set_point, POINT_IN },
	{ "mSetOutPoint", V_ANY, V_OPEN, 2, 2, set_point, POINT_OUT },
	{ "mSetDuration", V_ANY, V_OPEN, 2, 2, set_point, POINT_DURATION },
	{ "mSetVolume", V_ANY, V_OPEN, 3, 3, set_volume, 0 },
	{ "mGetVolume", V_ANY, V_OPEN, 2, 2, get_volume, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("AppleCD", Controller, methods),
	                             .sync = controller_sync };

const XObject apple_cd_xobject = { .class = &class };
