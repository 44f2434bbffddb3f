#include "common/bmp.h"

#include "common/picture_limit.h"
#include "common/reader.h"

enum { AT_PIXELS_OFFSET = 10, AT_HEADER = 14, AT_MASKS = 54, OS2_HEADER_SIZE = 12 };
enum { PLAIN, RUNS_8, RUNS_4, MASKED };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
	int32_t width, height;
	bool top_down;
	uint32_t depth, compression;
	uint32_t masks[RGB_SIZE];
	Palette palette;
	Bytes pixels;
} Bmp;

static bool read_header(Bytes file, Bmp *bmp) {
	Reader r = reader_little_endian(file);
	bool signed_as_bmp = reader_u16(&r) == ('M' << 8 | 'B');
	reader_seek(&r, AT_PIXELS_OFFSET);
	bmp->pixels = bytes_slice(file, reader_u32(&r), file.size);
	size_t header_size = reader_u32(&r);
	bool is_os2 = header_size == OS2_HEADER_SIZE;
	bmp->width = is_os2 ? reader_u16(&r) : reader_i32(&r);
	int32_t height = is_os2 ? reader_u16(&r) : int_max(reader_i32(&r), -INT32_MAX);
	bmp->top_down = height < 0;
	bmp->height = bmp->top_down ? -height : height;
	reader_skip(&r, sizeof(uint16_t));
	bmp->depth = reader_u16(&r);
	bmp->compression = is_os2 ? PLAIN : reader_u32(&r);
	uint32_t bits = bmp->depth == 16 ? 5 : 8;
	if (bmp->compression == MASKED)
		reader_seek(&r, AT_MASKS);
	for (uint32_t i = 0; i < RGB_SIZE; i++)
		bmp->masks[i] =
		    bmp->compression == MASKED ? reader_u32(&r) : ((1U << bits) - 1) << bits * (2 - i);
	Reader entries = reader_little_endian(bytes_slice(file, AT_HEADER + header_size, file.size));
	for (size_t i = 0; i < PALETTE_SIZE; i++) {
		uint8_t blue = reader_u8(&entries), green = reader_u8(&entries);
		bmp->palette.colors[i] = color_rgb(reader_u8(&entries), green, blue);
		reader_skip(&entries, !is_os2);
	}
	return signed_as_bmp && !r.failed;
}

static uint8_t channel(uint32_t pixel, uint32_t mask) {
	return (uint8_t)(mask ? ((uint64_t)(pixel & mask) * UINT8_MAX + mask / 2) / mask : 0);
}

static Color color_in_row(const Bmp *bmp, const uint8_t *row, size_t x) {
	size_t depth = bmp->depth, bit = x * depth;
	if (depth <= 8)
		return bmp->palette
		    .colors[(unsigned)row[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1)];
	uint32_t pixel = 0;
	for (size_t i = 0; i < depth / 8; i++)
		pixel |= (uint32_t)row[bit / 8 + i] << 8 * i;
	return color_rgb(channel(pixel, bmp->masks[0]), channel(pixel, bmp->masks[1]),
	                 channel(pixel, bmp->masks[2]));
}

static void put(const Bmp *bmp, Surface *surface, Point at, Color color) {
	if (rect_contains(surface_bounds(surface), at))
		((Color *)surface_edit_row(surface, bmp->top_down ? at.y : bmp->height - 1 - at.y))[at.x] =
		    color;
}

static void read_runs(const Bmp *bmp, Surface *surface) {
	Reader r = reader_little_endian(bmp->pixels);
	for (Point at = { 0, 0 }; !r.failed && at.y < bmp->height && at.x <= COORDINATE_LIMIT;) {
		uint8_t count = reader_u8(&r), code = reader_u8(&r);
		if (count > 0) {
			for (size_t i = 0; i < count; i++, at.x++)
				put(bmp, surface, at, color_in_row(bmp, &code, i % (8 / bmp->depth)));
		} else if (code == END_OF_ROW || code == END_OF_PICTURE) {
			at = (Point){ 0, code == END_OF_ROW ? at.y + 1 : bmp->height };
		} else if (code == JUMP) {
			at.x += reader_u8(&r);
			at.y += reader_u8(&r);
		} else {
			Bytes row = reader_bytes(&r, ((size_t)code * bmp->depth + 15) / 16 * 2);
			for (size_t i = 0; i < code && row.data; i++, at.x++)
				put(bmp, surface, at, color_in_row(bmp, row.data, i));
		}
	}
}

static bool is_known(const Bmp *bmp) {
	uint32_t depth = bmp->depth;
	if (bmp->compression == RUNS_8 || bmp->compression == RUNS_4)
		return depth == (bmp->compression == RUNS_8 ? 8 : 4);
	return bmp->compression <= MASKED &&
	       (depth == 1 || depth == 4 || (depth % 8 == 0 && depth && depth <= 32));
}

bool bmp_to_surface(Bytes file, Surface *surface, Error *error) {
	*surface = (Surface){ 0 };
	Bmp bmp;
	if (!read_header(file, &bmp) || !is_known(&bmp))
		return error_set(error, "not a BMP picture of a known kind");
	if (!picture_size_allowed(bmp.width, bmp.height, file.size))
		return error_set(error, "the picture is too large (%d by %d)", bmp.width, bmp.height);
	bool in_runs = bmp.compression == RUNS_8 || bmp.compression == RUNS_4;
	size_t pitch = ((size_t)bmp.width * bmp.depth + 31) / 32 * 4;
	if (!in_runs && pitch * (size_t)bmp.height > bmp.pixels.size)
		return error_set(error, "the picture is cut short");
	*surface = surface_new(bmp.width, bmp.height, PIXEL_COLOR);
	for (Point at = { 0, 0 }; at.y < bmp.height; at.y++) {
		for (at.x = 0; at.x < bmp.width; at.x++)
			put(&bmp, surface, at,
			    in_runs ? bmp.palette.colors[0]
			            : color_in_row(&bmp, bmp.pixels.data + (size_t)at.y * pitch, (size_t)at.x));
	}
	if (in_runs)
		read_runs(&bmp, surface);
	return true;
}
