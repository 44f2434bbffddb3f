/* The settings of a member of the QuickTime 3 Asset Xtra. */
#ifndef DIRECTOR_FORMAT_QUICKTIME_ASSET_H
#define DIRECTOR_FORMAT_QUICKTIME_ASSET_H

#include "engines/director/format/members/member.h"

typedef struct {
	PlaybackRecord playback;
	Point size;      /* Zero where the clip's file must tell. */
	Bytes file_name; /* Borrowed. Only Director 6.5 keeps it here. */
	bool has_unknown_flags;
} QuickTimeRecord;

/* What is missing gets the value of a new member. */
QuickTimeRecord quicktime_asset_decode(Bytes details);

#endif
