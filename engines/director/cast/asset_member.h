/* Flash movies, vector shapes and animated GIFs, and what they have in common. */
#ifndef DIRECTOR_CAST_ASSET_MEMBER_H
#define DIRECTOR_CAST_ASSET_MEMBER_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/format/media/gif.h"
#include "engines/director/format/media/swf.h"
#include "engines/director/format/members/asset.h"

/* The data of each kind begins with its settings. */

/* A stand-in: it has the movie's size and goes through its frames, but shows nothing. */
typedef struct {
	AssetSettings settings;
	SwfSummary movie;
} FlashMember;

typedef struct {
	AssetSettings settings;
	GifFrames frames;
} GifMember;

enum { VECTOR_PICTURE_COUNT = 4 };

typedef struct {
	AssetSettings settings;
	Vertices vertices;
	Point corner; /* The top left of its rect, in the coordinates of its vertices. */
	/* A cache, for sprites of different sizes and inks. */
	struct {
		Surface pixels;
		bool background;
	} pictures[VECTOR_PICTURE_COUNT];
	size_t next_picture;
} VectorMember;

extern const MemberKind flash_kind, gif_kind, vector_kind;
/* Another stand-in, which is no asset: a 3D world that only has a size. */
extern const MemberKind shockwave_3d_kind;

/* NULL for a member of any other kind. Accepts NULL. */
AssetSettings *asset_settings(Member *member);
/* Ties a Flash or GIF member to another file, which is read at once. A failure is reported. */
void asset_link(Member *member, Bytes file_name);

/* The frame, from 1, that a Flash sprite is in after playing for so long, and how long it takes to
 * come to a frame. */
int32_t flash_frame(const FlashMember *flash, uint64_t age_ns, uint32_t steps);
uint64_t flash_frame_start(const FlashMember *flash, int32_t frame);
bool flash_loops(const FlashMember *flash);

/* Call this after changing a vector shape's vertices or settings. */
void vector_member_reshape(Member *member);
/* It stays the member's, until a few others have been asked for. */
const Surface *vector_member_picture(Member *member, Point size, bool background);

/* The rest is for the kinds' tables. */
void asset_create(Member *member);
void asset_sync(Serializer *s, Member *member);
Rect asset_extent(Member *member);
bool flash_read_media(Member *member, Error *error);
bool gif_read_media(Member *member, Error *error);

/* Whether what lies behind a sprite shows through its background. */
static inline bool asset_is_see_through(const AssetSettings *settings, Ink ink) {
	return (ink == INK_BACKGROUND_TRANSPARENT || ink == INK_MATTE) &&
	       !asset_integer(settings, ASSET_DIRECT_TO_STAGE);
}

#endif
