/* What the core library offers its host, besides operations.h.
 *
 * The library has every builtin that needs only the Vm; docs/lingo.md lists them. A host replaces
 * one by adding a row of the same name, as it must for an `alert` that waits. `quit`, `beep`,
 * `the date` and `the time` are the host's. A host object's `ilk` is its class's name, unless the
 * class has a property "ilk". */
#ifndef DIRECTOR_LINGO_LIBRARY_LIBRARY_H
#define DIRECTOR_LINGO_LIBRARY_LIBRARY_H

#include "engines/director/lingo/library/calendar.h"
#include "engines/director/lingo/operations.h"

/* In sixtieths of a second. Reading them here does not count as a poll. */
int32_t library_ticks(const Vm *vm);
/* Sets `the timer`, as `startTimer` does to 0. */
void library_set_timer(Vm *vm, int32_t ticks);

/* Compiles a string and runs it as `do` does. Use it as `return library_do(...)`. */
Step library_do(Vm *vm, Value source);
/* Sets every global but `version` to VOID. */
void library_clear_globals(Vm *vm);

/* As = sees text in the profile's encoding. */
bool library_text_equal(Vm *vm, Bytes a, Bytes b);

/* These take a point or a rect, or a linear list as long, and fail as those in operations.h do.
 * Coordinates are kept within COORDINATE_LIMIT. */
bool lingo_to_point(Vm *vm, Value value, Point *point);
bool lingo_to_rect(Vm *vm, Value value, Rect *rect);

Value lingo_rgb(Vm *vm, Color color);
Value lingo_palette_index(Vm *vm, uint8_t index);
/* Both take a VALUE_COLOR of either kind, and convert through LingoHost.palette. */
Color lingo_color_rgb(Vm *vm, Value color);
uint8_t lingo_color_index(Vm *vm, Value color);

Value lingo_date(Vm *vm, CalendarDate date, int32_t seconds);

#endif
