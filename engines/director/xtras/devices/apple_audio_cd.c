/* AppleAudioCD, the older XObject for CD audio, from the library "CD-ROM XObj". Its times are
 * minutes, seconds and frames from the disc's lead-in. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/sound/cd_player.h"
#include "engines/director/xtras/xtras.h"

enum { TIME_PARTS = 3 };

static int32_t position_of(const int32_t *time) {
	return cd_sectors(time[0], time[1], time[2]) - CD_LEAD_IN;
}

/* The variant counts from the current track, unless an argument names one. */
static Step play_track(Vm *vm, Call *call) {
	CdPlayer *cd = cd_player_of(call->host);
	int32_t number;
	if (!integer_argument(vm, call, 1, cd_track_at(cd, cd_position(cd)) + call->variant, &number))
		return STEP_ERROR;
	const DiscTrack *track = cd_track(cd, number);
	cd_play(cd, track ? (int32_t)track->start : cd_length(cd), cd_length(cd));
	return STEP_DONE;
}

static Step play_between(Vm *vm, Call *call) {
	CdPlayer *cd = cd_player_of(call->host);
	int32_t times[2 * TIME_PARTS];
	if (!integer_arguments(vm, call, 1, COUNT_OF(times), times))
		return STEP_ERROR;
	bool has_end = call->argc > 1 + TIME_PARTS;
	cd_play(cd, position_of(times), has_end ? position_of(times + TIME_PARTS) : cd_length(cd));
	return STEP_DONE;
}

enum { END_OF_TRACK, END_AT_TIME, END_OF_DISC };

static Step set_end(Vm *vm, Call *call) {
	CdPlayer *cd = cd_player_of(call->host);
	int32_t time[TIME_PARTS];
	if (!integer_arguments(vm, call, 1, TIME_PARTS, time))
		return STEP_ERROR;
	const DiscTrack *track = call->variant == END_OF_TRACK ? cd_track(cd, time[0]) : NULL;
	int32_t end = track                          ? (int32_t)(track->start + track->length)
	              : call->variant == END_AT_TIME ? position_of(time)
	                                             : cd_length(cd);
	cd->end = int_clamp(end, cd_position(cd), CD_SECTOR_LIMIT);
	return STEP_DONE;
}

/* The variant is the mode that it asks for. A second pause goes on again. */
static Step change_mode(Vm *vm, Call *call) {
	(void)vm;
	CdPlayer *cd = cd_player_of(call->host);
	if (call->variant != CD_STOPPED && cd->mode == CD_PAUSED)
		cd_play(cd, cd->start, cd->end);
	else if (call->variant == CD_STOPPED || (call->variant == CD_PAUSED && cd->mode == CD_PLAYING))
		cd_halt(cd, (CdMode)call->variant, cd_position(cd));
	return STEP_DONE;
}

static Step get_status(Vm *vm, Call *call) {
	static const char *const texts[CD_MODE_COUNT] = {
		[CD_STOPPED] = "Not currently playing",
		[CD_PLAYING] = "Audio play in progress",
		[CD_PAUSED] = "Audio pause in operation",
		[CD_FINISHED] = "Audio play operation completed",
	};
	return call_return(call, string_of(vm, texts[cd_player_of(call->host)->mode]));
}

enum { PLACE_CURRENT, PLACE_LAST };

static Step get_track(Vm *vm, Call *call) {
	(void)vm;
	const CdPlayer *cd = cd_player_of(call->host);
	return return_integer(call, call->variant == PLACE_LAST ? cd_track_count(cd)
	                                                        : cd_track_at(cd, cd_position(cd)));
}

static Step get_time(Vm *vm, Call *call) {
	const CdPlayer *cd = cd_player_of(call->host);
	Buffer text = { 0 };
	cd_write_time((call->variant == PLACE_LAST ? cd_length(cd) : cd_position(cd)) + CD_LEAD_IN,
	              &text);
	return return_buffer(vm, call, &text);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mPlay", V_ANY, V_OPEN, 1, 1, play_track, 0 },
	{ "mPlayTrack", V_ANY, V_OPEN, 2, 2, play_track, 0 },
	{ "mStepFwd", V_ANY, V_OPEN, 1, 1, play_track, 1 },
	{ "mStepBwd", V_ANY, V_OPEN, 1, 1, play_track, -1 },
	{ "mPlayAbsTime", V_ANY, V_OPEN, 4, 4, play_between, 0 },
	{ "mPlaySegment", V_ANY, V_OPEN, 7, 7, play_between, 0 },
	{ "mPause", V_ANY, V_OPEN, 1, 1, change_mode, CD_PAUSED },
	{ "mContinue", V_ANY, V_OPEN, 1, 1, change_mode, CD_PLAYING },
	{ "mStop", V_ANY, V_OPEN, 1, 1, change_mode, CD_STOPPED },
	{ "mEject", V_ANY, V_OPEN, 1, 1, change_mode, CD_STOPPED },
	{ "mStopTrack", V_ANY, V_OPEN, 2, 2, set_end, END_OF_TRACK },
	{ "mStopAbsTime", V_ANY, V_OPEN, 4, 4, set_end, END_AT_TIME },
	{ "mRemoveStop", V_ANY, V_OPEN, 1, 1, set_end, END_OF_DISC },
	{ "mStatus", V_ANY, V_OPEN, 1, 1, get_status, 0 },
	{ "mCurrentTrack", V_ANY, V_OPEN, 1, 1, get_track, PLACE_CURRENT },
	{ "mFirstTrack", V_ANY, V_OPEN, 1, 1, give_variant, 1 },
	{ "mLastTrack", V_ANY, V_OPEN, 1, 1, get_track, PLACE_LAST },
	{ "mCurrentTime", V_ANY, V_OPEN, 1, 1, get_time, PLACE_CURRENT },
	{ "mTotalTime", V_ANY, V_OPEN, 1, 1, get_time, PLACE_LAST },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("AppleAudioCD", HostObject, methods) };

const XObject apple_audio_cd_xobject = { .class = &class, .libraries = "CD-ROM" };
