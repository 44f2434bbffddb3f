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
	bool graded_masks;                /* Mask ink takes the shades of its mask as opacity. */
	bool has_shared_casts;
	bool has_right_button;
	bool has_window_events; /* openWindow and the like. */
	/* A message goes down to the frame's script and the movie's. Before, each event had one place:
	 * the mouse a sprite, and a frame only the bare statements of its script. */
	bool has_hierarchy;
	/* Sprites and frame scripts live in spans and have instances. With that come the events of
	 * Director 6, and a script's changes to a sprite last to the end of its span. */
	bool has_behaviors;
	bool resizing_stretches;  /* Setting a sprite's size sets its `stretch`. */
	bool cuts_score_sounds;   /* A sound stops where its cells end, and does not play out. */
	bool frees_puppet_sounds; /* A channel goes back to the score when its puppet sound is over. */
	bool has_cue_points;
} PlayerProfile;

PlayerProfile player_profile(Version version, Platform platform);

#endif
