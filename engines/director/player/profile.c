#include "engines/director/player/profile.h"

#include "engines/director/player/time.h"

PlayerProfile player_profile(Version version, Platform platform) {
	bool early_windows = platform == PLATFORM_WINDOWS && version < 500;
	return (PlayerProfile){ .coloring = early_windows ? COLORING_SELECT : COLORING_TINT,
		                    .redraw_ns = (version < 700 ? 8 : 1) * NS_PER_MS,
		                    .rolls_over_emptied_channels = version < 500,
		                    .centers_cursors = early_windows,
		                    .graded_masks = version >= 700,
		                    .has_shared_casts = version < 500,
		                    .has_hierarchy = version >= 400,
		                    .has_right_button = version >= 500,
		                    .has_window_events = version >= 500,
		                    .cuts_score_sounds = version >= 600,
		                    .frees_puppet_sounds = version >= 600,
		                    .has_cue_points = version >= 600,
		                    .has_behaviors = version >= 600,
		                    .resizing_stretches = version >= 600 };
}
