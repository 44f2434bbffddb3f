#include "common/course.h"

/* Years at any rate. Up to here a position can be counted in parts of a frame in 64 bits. */
static const uint64_t POSITION_LIMIT = UINT64_C(1) << 46;

Course course_of(const Pcm *sound) {
	return (Course){ .end = sound->frames,
		             .loop_start = sound->loop_start,
		             .loop_end = sound->loop_end,
		             .passes = sound->loops ? COURSE_ENDLESS : 1,
		             .rate = sound->rate,
		             .volume = COURSE_FULL_VOLUME };
}

static uint32_t lesser(uint32_t a, uint32_t b) {
	return a < b ? a : b;
}

static bool loop_is_reached(const Course *course) {
	return course->loop_start < course->loop_end && course->start < course->loop_end;
}

bool course_fit(Course *course, const Pcm *sound) {
	course->end = lesser(course->end, sound->frames);
	course->loop_end = lesser(course->loop_end, course->end);
	course->rate = course->rate ? lesser(course->rate, PCM_RATE_LIMIT) : 1;
	if (!loop_is_reached(course)) {
		course->loop_start = course->start;
		course->loop_end = course->end;
	}
	return course->start < course->end;
}

void course_sync(Serializer *s, Course *course, const Pcm *sound) {
	sync_u32(s, &course->start);
	sync_u32(s, &course->end);
	sync_u32(s, &course->loop_start);
	sync_u32(s, &course->loop_end);
	sync_u32(s, &course->passes);
	course->rate = (uint32_t)sync_ranged(s, (int32_t)course->rate, 1, PCM_RATE_LIMIT);
	sync_u8(s, &course->volume);
	sync_check(s,
	           loop_is_reached(course) && course->loop_end <= course->end &&
	               course->end <= sound->frames,
	           "the part of a sound that plays");
}

static uint64_t loop_length(const Course *course) {
	return course->loop_end - course->loop_start;
}

uint64_t course_end(const Course *course) {
	uint64_t end = course->end + (course->passes - 1) * loop_length(course);
	return course->passes == COURSE_ENDLESS || end > POSITION_LIMIT ? COURSE_NEVER : end;
}

uint64_t course_returns(const Course *course, uint64_t position) {
	if (position < course->loop_end)
		return 0;
	uint64_t returns = (position - course->loop_start) / loop_length(course);
	return course->passes == COURSE_ENDLESS || returns < course->passes ? returns
	                                                                    : course->passes - 1;
}

uint32_t course_frame(const Course *course, uint64_t position) {
	uint64_t frame = position - course_returns(course, position) * loop_length(course);
	return frame < course->end ? (uint32_t)frame : course->end - 1;
}

uint64_t course_find(const Course *course, uint32_t frame, uint64_t from) {
	uint64_t length = loop_length(course), position = frame;
	if (frame >= course->loop_end) {
		if (frame >= course->end || course_end(course) == COURSE_NEVER)
			return COURSE_NEVER;
		position += (course->passes - 1) * length;
	} else if (frame >= course->loop_start && position < from) {
		position += (from - position + length - 1) / length * length;
	}
	bool plays = position >= from && position < course_end(course) &&
	             course_frame(course, position) == frame;
	return plays ? position : COURSE_NEVER;
}
