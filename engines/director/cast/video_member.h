/* Digital video members: the type of Director 3 on, and the QuickTime 3 Asset Xtra's kind. Both
 * only name a file, which the player opens. */
#ifndef DIRECTOR_CAST_VIDEO_MEMBER_H
#define DIRECTOR_CAST_VIDEO_MEMBER_H

#include "engines/director/cast/member_kind.h"

enum { FRAMING_AXES = 2, FRAMING_FULL_SCALE = 100, FRAMING_LIMIT = 10000 };

typedef enum { FRAMING_SCALE, FRAMING_TRANSLATION, FRAMING_PAIR_COUNT } FramingPair;

/* Where a cropped picture lies in its sprite: percentages, and pixels. */
typedef struct {
	double pairs[FRAMING_PAIR_COUNT][FRAMING_AXES];
} Framing;

typedef struct {
	PlaybackRecord playback;
	Framing framing;
	bool centered; /* Its registration point follows its size. */
	Point registration;
	MemberRef mask;
	bool inverts_mask;
} QuickTimeMember;

extern const MemberKind quicktime_kind;

static inline bool member_is_video(const Member *member) {
	return member_is(member, MEMBER_VIDEO) || (member && member->kind == &quicktime_kind);
}

/* NULL for any other member. Accepts NULL. */
PlaybackRecord *video_member_playback(Member *member);
Framing video_member_framing(Member *member);
void framing_sync(Serializer *s, Framing *framing);

#endif
