/* Transitions, palette fades and colour cycling. The stage and the palette change at once as far as
 * Lingo can tell; what shows on the way there is worked out from the time when the host looks. */
#ifndef DIRECTOR_PLAYER_EFFECTS_H
#define DIRECTOR_PLAYER_EFFECTS_H

#include "common/serializer.h"
#include "engines/director/format/score/score.h"
#include "engines/director/gfx/transition.h"

typedef struct {
	Surface before; /* Empty when nothing is under way. */
	Transition transition;
	uint64_t start, end; /* Until the start, the picture from before stays. */
} PictureEffect;

enum { PALETTE_SPEED_AT_ONCE = 30 };

typedef enum { PALETTE_STILL, PALETTE_FADING, PALETTE_CYCLING, PALETTE_MOTION_COUNT } PaletteMotion;

typedef struct {
	Palette shown; /* Once the motion is over. */
	PaletteMotion motion;
	uint64_t start, end;
	Palette before;
	PaletteRecord cell;
	uint32_t frames_done; /* Of an effect that is spread over frames. */
} PaletteEffect;

void picture_effect_sync(Serializer *s, PictureEffect *effect);
/* From 0 to TRANSITION_COMPLETE. */
int32_t picture_effect_progress(const PictureEffect *effect, uint64_t now);
/* What shows of `picture`, for the caller to free. */
Surface picture_effect_apply(const PictureEffect *effect, const Surface *picture, uint64_t now);

typedef struct {
	uint64_t before_frame, after_frame; /* How long the old picture stays, and then the new. */
} PaletteTimes;

void palette_cell_sync(Serializer *s, PaletteRecord *cell);
void palette_effect_sync(Serializer *s, PaletteEffect *effect);
/* Shows a palette at once. */
void palette_effect_cut(PaletteEffect *effect, const Palette *palette);
/* Starts what a cell of the palette channel asks for, or takes it one frame on. */
PaletteTimes palette_effect_play(PaletteEffect *effect, const PaletteRecord *cell,
                                 const Palette *palette, uint64_t now);
Palette palette_effect_apply(const PaletteEffect *effect, uint64_t now);

#endif
