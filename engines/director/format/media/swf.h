/* As much of a Flash movie as tells its size and how its frames go by. */
#ifndef DIRECTOR_FORMAT_MEDIA_SWF_H
#define DIRECTOR_FORMAT_MEDIA_SWF_H

#include "common/error.h"
#include "common/memory.h"
#include "common/surface.h"

enum { SWF_RATE_UNIT = 256 };

typedef struct {
	char *name;
	int32_t frame;
} SwfLabel;

typedef struct {
	Point size;
	uint32_t rate; /* Frames in SWF_RATE_UNIT seconds. */
	int32_t frame_count;
	bool stops_at_end; /* Its last frame's script begins with `stop`. */
	ARRAY(SwfLabel) labels;
} SwfSummary;

/* Takes a file, or a member's media. A failure leaves the summary zeroed. */
bool swf_summarise(Bytes media, SwfSummary *summary, Error *error);
void swf_summary_free(SwfSummary *summary);
/* From 1, or 0 where there is no such label. */
int32_t swf_find_label(const SwfSummary *summary, Bytes name);

#endif
