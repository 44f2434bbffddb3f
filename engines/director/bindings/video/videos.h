/* What video_members.c, video_sprites.c and video_tracks.c share. */
#ifndef DIRECTOR_BINDINGS_VIDEOS_H
#define DIRECTOR_BINDINGS_VIDEOS_H

#include "engines/director/bindings/binding.h"
#include "engines/director/player/video/videos.h"

void bind_video_sprites(Vm *vm);
void bind_video_tracks(Vm *vm);

/* The video of the sprite or channel number in args[0], or NULL. */
VideoSprite *video_subject(Vm *vm, const Call *call);
/* The file of the sprite or member in args[0], for the caller to release, or NULL. */
Reel *video_subject_reel(Vm *vm, const Call *call);
/* How many of Lingo's units a second of this clip has. Accepts NULL. */
int32_t video_units(const Call *call, const Reel *reel);

/* `the scale` and `the translation`, as lists of two numbers. */
Value framing_pair_value(Vm *vm, const Framing *framing, FramingPair pair);
/* Fails unless the value is a list or a point that starts with two numbers. */
bool value_to_number_pair(Vm *vm, Value value, double limit, double *numbers);

#endif
