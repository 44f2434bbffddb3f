/* What the rows for windows need from window_frames.c. */
#ifndef DIRECTOR_BINDINGS_WINDOW_FRAMES_H
#define DIRECTOR_BINDINGS_WINDOW_FRAMES_H

#include "engines/director/bindings/binding.h"

typedef enum { FRAME_OPTIONS_TITLE_BAR, FRAME_OPTIONS_APPEARANCE, FRAME_OPTIONS_ALL } FrameOptions;

/* The row's variant is a FrameOptions. */
Step window_frame_get_options(Vm *vm, Call *call);

#endif
