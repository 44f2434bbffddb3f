/* The setters that score recording adds to properties of the frame and of sprites. */
#ifndef DIRECTOR_BINDINGS_STAGE_RECORDING_H
#define DIRECTOR_BINDINGS_STAGE_RECORDING_H

#include "engines/director/bindings/binding.h"

/* What a script can ask about the playhead's frame. */
typedef enum {
	FRAME_NUMBER,
	FRAME_LAST,
	FRAME_PALETTE,
	FRAME_SCRIPT,
	FRAME_TEMPO,
	FRAME_PAUSED,
	FRAME_LAST_CHANNEL,
	FRAME_SOUND_1,
	FRAME_SOUND_2,
	FRAME_TRANSITION
} FrameProperty;

/* Its variant is a FrameProperty. */
Step recording_set_frame_property(Vm *vm, Call *call);
Step recording_set_frame_label(Vm *vm, Call *call);
Step recording_set_sprite_script(Vm *vm, Call *call);

#endif
