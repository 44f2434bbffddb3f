/* Where in its clip a video is at any movie time. Both are counted in VideoTime. */
#ifndef DIRECTOR_PLAYER_VIDEO_VIDEO_CLOCK_H
#define DIRECTOR_PLAYER_VIDEO_VIDEO_CLOCK_H

#include "common/video.h"

enum { VIDEO_SPEED_LIMIT = 1 << 10 };

typedef struct {
	VideoTime position, since; /* It stays at this position until that time. */
	double speed;
	VideoTime first, last; /* Where it stops or, if it loops, goes round. */
	bool loops;
} VideoClock;

VideoTime video_time_from_ns(uint64_t time_ns);
/* Between a position and units of which a second has `scale`. The first rounds up and the second
 * down, so that a number comes back as it was given. */
VideoTime video_time_from_units(int32_t units, int32_t scale);
int32_t video_time_to_units(VideoTime time, int32_t scale);

VideoTime video_clock_position(const VideoClock *clock, VideoTime now);
/* Whether it has come to the end that it runs towards. A loop has then gone round. */
bool video_clock_has_arrived(const VideoClock *clock, VideoTime now);
void video_clock_sync(Serializer *s, VideoClock *clock);
void video_time_sync(Serializer *s, VideoTime *time);

#endif
