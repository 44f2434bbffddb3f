/* Which keys and buttons are down, and where the pointer is, after a series of events. */
#ifndef BASE_PLAY_RECORDING_HELD_INPUT_H
#define BASE_PLAY_RECORDING_HELD_INPUT_H

#include "common/input.h"
#include "common/serializer.h"

typedef struct {
	Point pointer;
	bool buttons[BUTTON_COUNT];
	bool keys[KEY_COUNT];
	uint32_t characters[KEY_COUNT]; /* What each held key typed. */
} HeldInput;

void held_input_apply(HeldInput *held, const InputEvent *event);
/* Gives one event that brings `held` nearer to `wanted`, or false where they agree. */
bool held_input_difference(const HeldInput *held, const HeldInput *wanted, InputEvent *event);
void held_input_sync(Serializer *s, HeldInput *held);

#endif
