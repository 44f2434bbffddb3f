/* What sounds.c, sound_channels.c and sound_members.c share. */
#ifndef DIRECTOR_BINDINGS_SOUNDS_H
#define DIRECTOR_BINDINGS_SOUNDS_H

#include "engines/director/bindings/binding.h"

typedef enum {
	CLIP_CHANNELS,
	CLIP_RATE,
	CLIP_BITS,
	CLIP_FRAMES,
	CLIP_DURATION,
	CLIP_CUE_NAMES,
	CLIP_CUE_TIMES,
} ClipFact;

void bind_sound_channels(Vm *vm);
void bind_sound_members(Vm *vm);

bool sound_channel_argument(Vm *vm, const Call *call, uint32_t index, int32_t *channel);
/* A file that cannot be played leaves the channel silent, and the script goes on. */
void sound_play_file(Player *player, int32_t channel, Value name);

Value clip_fact(Vm *vm, const Clip *clip, ClipFact fact);
/* The place in the channel's sound, or 0 if it is silent. */
double sound_current_time(Player *player, int32_t channel);
/* `isPastCuePoint`: for a number whether it has passed, and for a name how many have. */
int32_t sound_cues_past(Vm *vm, int32_t channel, Value cue);

#endif
