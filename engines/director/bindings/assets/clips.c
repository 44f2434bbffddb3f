/* Playing Flash and animated GIF sprites, and the neutral answers of the stand-ins. */
#include "engines/director/bindings/assets/assets.h"

enum { STATE_LOADED = 4, WHOLLY_STREAMED = 100 };

/* Of the sprite or member that is the subject. */
static const FlashMember *flash_of(Vm *vm, const Call *call) {
	return member_data(subject_member(vm, call), &flash_kind);
}

static bool waits_at_start(const Channel *channel, const FlashMember *flash) {
	return !channel->steered && asset_integer(&flash->settings, ASSET_PAUSED_AT_START);
}

static int32_t frame_now(Vm *vm, const Call *call) {
	const Channel *channel = subject_channel(vm, call);
	const FlashMember *flash = flash_of(vm, call);
	vm_poll(vm);
	return waits_at_start(channel, flash)
	           ? 1
	           : flash_frame(flash, channel_member_age(channel, vm->now_ns), channel->loop_step);
}

static bool is_playing(Vm *vm, const Call *call) {
	const Channel *channel = subject_channel(vm, call);
	const FlashMember *flash = flash_of(vm, call);
	bool has_more = frame_now(vm, call) < flash->movie.frame_count || flash_loops(flash);
	return has_more && !channel->paused && !waits_at_start(channel, flash);
}

static Step steer(Vm *vm, const Call *call, int32_t frame, bool playing) {
	const FlashMember *flash = flash_of(vm, call);
	frame = int_clamp(frame, 1, int_max(flash->movie.frame_count, 1));
	channel_steer_member(subject_channel(vm, call), vm->now_ns, flash_frame_start(flash, frame),
	                     (uint32_t)frame - 1, !playing);
	return STEP_DONE;
}

static Step get_frame(Vm *vm, Call *call) {
	return return_integer(call, frame_now(vm, call));
}

static Step get_playing(Vm *vm, Call *call) {
	return return_integer(call, is_playing(vm, call));
}

static int32_t label_frame(Vm *vm, const Call *call) {
	Value label = lingo_to_string(vm, call->args[1]);
	int32_t frame = swf_find_label(&flash_of(vm, call)->movie, string_bytes(label));
	value_release(vm, label);
	return frame;
}

static Step find_label(Vm *vm, Call *call) {
	return return_integer(call, label_frame(vm, call));
}

static Step go_to_frame(Vm *vm, Call *call) {
	int32_t frame;
	if (value_is_string(call->args[1]))
		frame = label_frame(vm, call);
	else if (!lingo_to_integer(vm, call->args[1], &frame))
		return STEP_ERROR;
	const Channel *channel = subject_channel(vm, call);
	bool stopped = channel->paused || waits_at_start(channel, flash_of(vm, call));
	return frame == 0 ? STEP_DONE : steer(vm, call, frame, !stopped);
}

/* One that has run to its end starts again. */
static Step play_flash(Vm *vm, Call *call) {
	if (is_playing(vm, call))
		return STEP_DONE;
	int32_t frame = frame_now(vm, call);
	return steer(vm, call, frame == flash_of(vm, call)->movie.frame_count ? 1 : frame, true);
}

static Step stop_flash(Vm *vm, Call *call) {
	return steer(vm, call, frame_now(vm, call), false);
}

static Step rewind_flash(Vm *vm, Call *call) {
	return steer(vm, call, 1, false);
}

static Step get_frame_count(Vm *vm, Call *call) {
	return return_integer(call, flash_of(vm, call)->movie.frame_count);
}

static Step get_frame_rate(Vm *vm, Call *call) {
	return return_integer(call, (int32_t)(flash_of(vm, call)->movie.rate / SWF_RATE_UNIT));
}

static Step get_byte_count(Vm *vm, Call *call) {
	return return_integer(call, (int32_t)blob_bytes(subject_member(vm, call)->media).size);
}

static Step pause_gif(Vm *vm, Call *call) {
	Channel *channel = subject_channel(vm, call);
	channel_steer_member(channel, vm->now_ns, channel_member_age(channel, vm->now_ns),
	                     channel->loop_step, call->variant);
	return STEP_DONE;
}

static Step rewind_gif(Vm *vm, Call *call) {
	Channel *channel = subject_channel(vm, call);
	channel_steer_member(channel, vm->now_ns, 0, 0, channel->paused);
	return STEP_DONE;
}

static const Builtin flash_methods[] = {
	{ "findLabel", V_ANY, V_OPEN, 2, 2, find_label, 0 },
	{ "frameReady", V_ANY, V_OPEN, 1, 2, give_variant, true },
	{ "goToFrame", V_ANY, V_OPEN, 2, 2, go_to_frame, 0 },
	{ "hold", V_ANY, V_OPEN, 1, 1, stop_flash, 0 },
	{ "play", V_ANY, V_OPEN, 1, 1, play_flash, 0 },
	{ "rewind", V_ANY, V_OPEN, 1, 1, rewind_flash, 0 },
	{ "stop", V_ANY, V_OPEN, 1, 1, stop_flash, 0 },
};

static const Builtin missing_methods[] = {
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, call_missing_function, 0 },
};

static const Builtin gif_methods[] = {
	{ "pause", V_ANY, V_OPEN, 1, 1, pause_gif, true },
	{ "resume", V_ANY, V_OPEN, 1, 1, pause_gif, false },
	{ "rewind", V_ANY, V_OPEN, 1, 1, rewind_gif, 0 },
};

static const Property flash_sprite_properties[] = {
	{ "frame", V_ANY, V_OPEN, get_frame, go_to_frame, 0 },
	{ "playing", V_ANY, V_OPEN, get_playing, NULL, 0 },
};

static const Property flash_properties[] = {
	{ "bytesStreamed", V_ANY, V_OPEN, get_byte_count, NULL, 0 },
	{ "frameCount", V_ANY, V_OPEN, get_frame_count, NULL, 0 },
	{ "frameRate", V_ANY, V_OPEN, get_frame_rate, NULL, 0 },
	{ "streamSize", V_ANY, V_OPEN, get_byte_count, NULL, 0 },
};

/* Games wait for these before they go on. */
static const Property loading_properties[] = {
	{ "percentStreamed", V_ANY, V_OPEN, give_variant, NULL, WHOLLY_STREAMED },
	{ "state", V_ANY, V_OPEN, give_variant, NULL, STATE_LOADED },
};

void bind_clips(Vm *vm) {
	ADD_BUILTINS(vm, sprite_scope_of_kind(&flash_kind), flash_methods);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&flash_kind), flash_sprite_properties);
	ADD_PROPERTIES(vm, sprite_scope_of_kind(&flash_kind), flash_properties);
	ADD_PROPERTIES(vm, scope_of_kind(&flash_kind), flash_properties);
	ADD_BUILTINS(vm, sprite_scope_of_kind(&gif_kind), gif_methods);
	static const MemberKind *const stand_ins[] = { &flash_kind, &shockwave_3d_kind };
	for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
		ADD_BUILTINS(vm, sprite_scope_of_kind(stand_ins[i]), missing_methods);
		ADD_PROPERTIES(vm, scope_of_kind(stand_ins[i]), loading_properties);
	}
}
