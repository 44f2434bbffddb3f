/* Score recording, and the properties of the frame that it lets a script set. */
#include "engines/director/bindings/stage/recording.h"

#include "engines/director/bindings/colors.h"
#include "engines/director/player/recording.h"

/* Virtual time for an edit: for each channel, each frame, and each cell that has to move. */
enum { CHANNEL_NS = 32, FRAME_NS = 8, CELL_NS = 2 };

/* The window whose score is about to be edited. */
static Window *recording_window(Vm *vm) {
	Window *window = player_current_window(vm);
	if (!window->playhead.recording) {
		vm_fail(vm, "Not in a score recording session");
		return NULL;
	}
	budget_charge_media(vm, (uint64_t)window->channel_count * CHANNEL_NS +
	                            (uint64_t)window->movie->score.frame_count * FRAME_NS);
	return window;
}

static Step fitted(Vm *vm, bool fits) {
	return fits ? STEP_DONE : vm_error(vm, "The score is too long");
}

static Step set_recording(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	bool ends = window->playhead.recording && !call->variant;
	window->playhead.recording = call->variant;
	if (ends)
		recording_go(window, int_min(window->playhead.frame, movie_frame_count(window->movie)));
	return STEP_DONE;
}

enum { EDIT_UPDATE, EDIT_INSERT, EDIT_DELETE, EDIT_CLEAR };

static Step edit_frame(Vm *vm, Call *call) {
	Window *window = recording_window(vm);
	if (!window)
		return STEP_ERROR;
	if (call->variant == EDIT_UPDATE)
		return fitted(vm, recording_update_frame(window));
	if (call->variant == EDIT_CLEAR) {
		recording_clear_frame(window);
		return STEP_DONE;
	}
	const ScoreRecord *score = &window->movie->score;
	size_t later_frames = (size_t)int_max(score->frame_count - window->playhead.frame, 0);
	charge_each(vm, later_frames * (size_t)score->channel_count, CELL_NS);
	if (call->variant == EDIT_INSERT)
		return fitted(vm, recording_insert_frame(window));
	recording_delete_frame(window);
	return STEP_DONE;
}

Step recording_set_frame_property(Vm *vm, Call *call) {
	Window *window = recording_window(vm);
	if (!window)
		return STEP_ERROR;
	MainChannels cells = *score_record_main(&window->movie->score, window->playhead.frame);
	MemberRef *const members[] = { [FRAME_PALETTE] = &cells.palette.member,
		                           [FRAME_SCRIPT] = &cells.script,
		                           [FRAME_SOUND_1] = &cells.sounds[0],
		                           [FRAME_SOUND_2] = &cells.sounds[1],
		                           [FRAME_TRANSITION] = &cells.transition_member };
	bool read;
	if (call->variant == FRAME_TEMPO) {
		read = lingo_to_integer(vm, new_value(call), &cells.tempo.value);
		cells.tempo.value = int_clamp(cells.tempo.value, 0, UINT16_MAX);
		cells.tempo.kind = cells.tempo.value ? TEMPO_RATE : TEMPO_NONE;
	} else {
		read = (call->variant == FRAME_PALETTE ? value_to_palette : value_to_member_ref)(
		    vm, new_value(call), members[call->variant]);
	}
	return read ? fitted(vm, recording_set_cells(window, &cells)) : STEP_ERROR;
}

Step recording_set_frame_label(Vm *vm, Call *call) {
	Window *window = recording_window(vm);
	if (!window)
		return STEP_ERROR;
	Value name = lingo_to_string(vm, new_value(call));
	recording_set_marker(window, bytes_slice(string_bytes(name), 0, NAME_SIZE_LIMIT));
	value_release(vm, name);
	return STEP_DONE;
}

Step recording_set_sprite_script(Vm *vm, Call *call) {
	Channel *channel = window_channel(player_current_window(vm), value_as_integer(call->args[0]));
	return step_of(!channel || value_to_member_ref(vm, new_value(call), &channel->sprite.script));
}

static const Builtin builtins[] = {
	{ "beginRecording", 500, V_OPEN, 0, 0, set_recording, true },
	{ "endRecording", 500, V_OPEN, 0, 0, set_recording, false },
	{ "updateFrame", 500, V_OPEN, 0, 0, edit_frame, EDIT_UPDATE },
	{ "insertFrame", 500, V_OPEN, 0, 0, edit_frame, EDIT_INSERT },
	{ "duplicateFrame", 500, V_OPEN, 0, 0, edit_frame, EDIT_INSERT },
	{ "deleteFrame", 500, V_OPEN, 0, 0, edit_frame, EDIT_DELETE },
	{ "clearFrame", 500, V_OPEN, 0, 0, edit_frame, EDIT_CLEAR },
};

void bind_recording(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}
