#include "engines/director/format/members/cue_points.h"

#include "engines/director/format/record_parts.h"

enum { ROW_SIZE = sizeof(uint32_t) + CUE_NAME_SIZE };

Bytes cue_points_in_chunk(Bytes chunk) {
	Reader r = reader_big_endian(chunk);
	size_t count = reader_u32(&r);
	return bytes_slice(chunk, r.pos,
	                   (count < CUE_POINT_LIMIT ? count : CUE_POINT_LIMIT) * ROW_SIZE);
}

size_t cue_point_count(Bytes rows) {
	size_t count = rows.size / ROW_SIZE;
	return count < CUE_POINT_LIMIT ? count : CUE_POINT_LIMIT;
}

CuePoint cue_point_at(Bytes rows, size_t index) {
	Reader r = reader_big_endian(bytes_slice(rows, index * ROW_SIZE, ROW_SIZE));
	CuePoint point = { .milliseconds = reader_u32(&r) };
	Bytes room = reader_bytes(&r, CUE_NAME_SIZE);
	/* Movies put a length first. A first byte that is too large for one begins the name. */
	if (room.size > 0 && room.data[0] < CUE_NAME_SIZE) {
		point.name = bytes_slice(room, 1, room.data[0]);
		return point;
	}
	size_t size = 0;
	while (size < room.size && room.data[size])
		size++;
	point.name = bytes_slice(room, 0, size);
	return point;
}

void cue_point_append(Buffer *rows, CuePoint point) {
	if (cue_point_count(buffer_bytes(rows)) == CUE_POINT_LIMIT)
		return;
	Bytes name = bytes_slice(point.name, 0, CUE_NAME_SIZE - 1);
	Writer w = record_writer(rows);
	writer_u32(&w, point.milliseconds);
	writer_u8(&w, (uint8_t)name.size);
	buffer_append(rows, name);
	buffer_extend(rows, CUE_NAME_SIZE - 1 - name.size);
}
