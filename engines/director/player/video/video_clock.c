#include "engines/director/player/video/video_clock.h"

#include <math.h>

/* VIDEO_SECOND units to a second of nanoseconds, in lowest terms. */
enum { PERIOD_UNITS = 441, PERIOD_NS = 625 };

/* Up to here a time and any distance that is added to it fit 64 bits. */
#define CLOCK_LIMIT (INT64_C(1) << 61)

VideoTime video_time_from_ns(uint64_t time_ns) {
	uint64_t time = time_ns < CLOCK_LIMIT ? time_ns : CLOCK_LIMIT;
	return (VideoTime)(time / PERIOD_NS * PERIOD_UNITS +
	                   time % PERIOD_NS * PERIOD_UNITS / PERIOD_NS);
}

VideoTime video_time_from_units(int32_t units, int32_t scale) {
	VideoTime time = (int_max(units, 0) * VIDEO_SECOND + scale - 1) / scale;
	return time < VIDEO_TIME_LIMIT ? time : VIDEO_TIME_LIMIT;
}

int32_t video_time_to_units(VideoTime time, int32_t scale) {
	int64_t units = time / VIDEO_SECOND * scale + time % VIDEO_SECOND * scale / VIDEO_SECOND;
	return units < INT32_MAX ? (int32_t)units : INT32_MAX;
}

/* As if the clip had no ends. */
static VideoTime free_position(const VideoClock *clock, VideoTime now) {
	double distance = now > clock->since ? (double)(now - clock->since) * clock->speed : 0;
	return clock->position + (fabs(distance) < (double)CLOCK_LIMIT ? (VideoTime)distance
	                          : distance > 0                       ? CLOCK_LIMIT
	                                                               : -CLOCK_LIMIT);
}

static bool is_at_end(const VideoClock *clock, VideoTime position) {
	return clock->speed > 0 ? position >= clock->last
	                        : clock->speed < 0 && position <= clock->first;
}

bool video_clock_has_arrived(const VideoClock *clock, VideoTime now) {
	return is_at_end(clock, free_position(clock, now));
}

VideoTime video_clock_position(const VideoClock *clock, VideoTime now) {
	VideoTime position = free_position(clock, now), length = clock->last - clock->first;
	if (!is_at_end(clock, position))
		return position;
	if (!clock->loops || length <= 0)
		return clock->speed > 0 ? clock->last : clock->first;
	return clock->speed > 0 ? clock->first + (position - clock->last) % length
	                        : clock->last - (clock->first - position) % length;
}

void video_time_sync(Serializer *s, VideoTime *time) {
	sync_i64(s, time);
	sync_check(s, *time >= 0 && *time <= VIDEO_TIME_LIMIT, "a video's time");
}

void video_clock_sync(Serializer *s, VideoClock *clock) {
	video_time_sync(s, &clock->position);
	video_time_sync(s, &clock->first);
	video_time_sync(s, &clock->last);
	sync_i64(s, &clock->since);
	sync_double(s, &clock->speed);
	sync_bool(s, &clock->loops);
	sync_check(s, clock->since >= 0 && fabs(clock->speed) <= VIDEO_SPEED_LIMIT, "a video's clock");
}
