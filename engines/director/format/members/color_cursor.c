#include "engines/director/format/members/color_cursor.h"

#include "common/cursor.h"
#include "common/reader.h"

enum { SIDE_AT = 16 };

bool color_cursor_decode(Bytes details, ColorCursorSettings *settings, Bytes *frames,
                         Error *error) {
	Reader r = reader_big_endian(details);
	reader_seek(&r, SIDE_AT);
	int32_t side = reader_i32(&r) == CURSOR_SIDE ? CURSOR_SIDE : COLOR_CURSOR_SIDE;
	ColorCursorSettings read = { .side = side, .interval_ms = int_max(reader_i32(&r), 1) };
	read.masks_white = reader_u32(&r) != 0;
	read.hot_spot.x = int_clamp(reader_i32(&r), 0, side - 1);
	read.hot_spot.y = int_clamp(reader_i32(&r), 0, side - 1);
	uint32_t count = reader_u32(&r);
	*frames = reader_bytes(&r, (size_t)count * MEMBER_GUID_SIZE);
	if (r.failed || count > CURSOR_FRAME_LIMIT)
		return error_set(error, "the cursor is damaged");
	*settings = read;
	return true;
}
