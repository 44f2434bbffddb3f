/* A sound's cue points, kept as the rows of a 'cupt' chunk wherever they came from. */
#ifndef DIRECTOR_FORMAT_CUE_POINTS_H
#define DIRECTOR_FORMAT_CUE_POINTS_H

#include "common/buffer.h"

enum { CUE_NAME_SIZE = 32, CUE_POINT_LIMIT = 1024 };

typedef struct {
	uint32_t milliseconds;
	Bytes name; /* Borrowed from the rows. */
} CuePoint;

/* The rows after a count. */
Bytes cue_points_in_chunk(Bytes chunk);
size_t cue_point_count(Bytes rows);
CuePoint cue_point_at(Bytes rows, size_t index);
/* Names are cut to fit, and points beyond CUE_POINT_LIMIT dropped. */
void cue_point_append(Buffer *rows, CuePoint point);

#endif
