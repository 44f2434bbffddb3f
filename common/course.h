/* The way that playback takes through a sound. A frame is a place in the sound; a position is the
 * same with the loop unrolled, so that it only grows as the sound plays. */
#ifndef COMMON_COURSE_H
#define COMMON_COURSE_H

#include "common/pcm.h"

enum { COURSE_ENDLESS = 0, COURSE_FULL_VOLUME = 255 };

#define COURSE_NEVER UINT64_MAX

/* In frames, with the ends excluded. */
typedef struct {
	uint32_t start, end, loop_start, loop_end;
	uint32_t passes; /* Through the loop, or COURSE_ENDLESS. */
	uint32_t rate;
	uint8_t volume;
} Course;

/* All of the sound, with its own loop. */
Course course_of(const Pcm *sound);
/* Brings any numbers within the sound. A loop that cannot be reached gives way to all that is
 * played. False where nothing is left to play. */
bool course_fit(Course *course, const Pcm *sound);
void course_sync(Serializer *s, Course *course, const Pcm *sound);

/* The rest needs a fitted course. */

/* The position after the last, or COURSE_NEVER. */
uint64_t course_end(const Course *course);
/* How often the loop has gone back by then. */
uint64_t course_returns(const Course *course, uint64_t position);
/* Beyond the end it stays at the last frame. */
uint32_t course_frame(const Course *course, uint64_t position);
/* The first position from `from` on that plays this frame, or COURSE_NEVER. */
uint64_t course_find(const Course *course, uint32_t frame, uint64_t from);

#endif
