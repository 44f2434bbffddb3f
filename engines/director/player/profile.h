/* How the Director that is being imitated plays a score. Code tests these, never a version. */
#ifndef DIRECTOR_PLAYER_PROFILE_H
#define DIRECTOR_PLAYER_PROFILE_H

#include "engines/director/format/version.h"
#include "engines/director/gfx/canvas.h"

typedef struct {
	Coloring coloring;
	/* Virtual time for an `updateStage` that changes the picture. Games of the time animate in
	 * bare loops, and count on the machine to be slow. */
	uint64_t redraw_ns;
	bool rolls_over_emptied_channels; /* rollOver goes by where the channel's last sprite was. */
	bool centers_cursors;             /* A cursor's registration point is ignored. */
} PlayerProfile;

PlayerProfile player_profile(Version version, Platform platform);

#endif
