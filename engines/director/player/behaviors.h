/* The life of sprites' and frames' behaviours, from beginSprite to endSprite. */
#ifndef DIRECTOR_PLAYER_BEHAVIORS_H
#define DIRECTOR_PLAYER_BEHAVIORS_H

#include "engines/director/player/window.h"

/* These two are native steps, and do nothing before Director 6. The first ends the spans that do
 * not reach `next_frame`; with 0, every behaviour there is. */
Step behaviors_end(Window *window, int32_t next_frame);
/* Starts the spans of the playhead's frame that have not been started. */
Step behaviors_begin(Window *window);
/* The score's record of the span that a channel is in, or NULL. Channel 0 is the frame's. */
const SpanRecord *behaviors_span(const Window *window, int32_t channel);
/* The text of a behaviour's stored parameters, as `value` can read it. */
Value behaviors_parameter_text(Window *window, const BehaviorRecord *behavior);
/* Sets `the scriptInstanceList`. Each behaviour gets this spriteNum, whether or not it declares
 * one and whatever it had. */
void behaviors_set_list(Window *window, int32_t number, Value list);
/* A script can also add to that list unseen. So before each event a behaviour without a spriteNum
 * gets one. One that has its own keeps it, as it may be in several sprites' lists. */
void behavior_adopt(Vm *vm, Value behavior, int32_t number);
void behaviors_register(Vm *vm);

#endif
