/* The settings of an animated colour cursor. */
#ifndef DIRECTOR_FORMAT_COLOR_CURSOR_H
#define DIRECTOR_FORMAT_COLOR_CURSOR_H

#include "common/bytes.h"
#include "common/error.h"
#include "common/geometry.h"

enum { MEMBER_GUID_SIZE = 16, CURSOR_FRAME_LIMIT = 256 };

typedef struct {
	int32_t side, interval_ms;
	bool masks_white;
	Point hot_spot;
} ColorCursorSettings;

/* `frames` is the GUIDs of its bitmap members, end to end, and is borrowed. */
bool color_cursor_decode(Bytes details, ColorCursorSettings *settings, Bytes *frames, Error *error);

#endif
