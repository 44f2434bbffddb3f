/* What windows.c and window_frames.c share. */
#ifndef DIRECTOR_BINDINGS_WINDOWS_H
#define DIRECTOR_BINDINGS_WINDOWS_H

#include "engines/director/bindings/binding.h"

/* Calls vm_fail before giving NULL. */
Window *value_to_window(Vm *vm, Value value);
/* Where the settings of the window's frame are kept. It starts VOID. */
Value *window_frame_slot(Window *window);
void bind_window_frames(Vm *vm, uint32_t window_scope);

#endif
