/* The pixels in a PICT. */
#include <stdlib.h>

#include "engines/director/format/media/packed_pixels.h"
#include "engines/director/format/media/pict.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/record_parts.h"

enum { IS_PIXEL_MAP = 0x8000, PITCH_BITS = 0x3fff, TABLE_IS_IN_ORDER = 0x8000 };
enum { SHORTEST_PACKED_PITCH = 8, LONGEST_BYTE_COUNTED_PITCH = 250 };

typedef enum { PACK_USUAL, PACK_NONE, PACK_NO_PADDING, PACK_WORDS, PACK_PLANES } Packing;

typedef struct {
	size_t pitch;
	Rect bounds;
	bool has_colors;
	Packing packing;
	uint16_t depth, planes;
} PixelMap;

static PixelMap read_map(Reader *r) {
	enum { SIZE_TO_TYPE = 14, AFTER_PLANES = 14 };
	uint16_t pitch = reader_u16(r);
	PixelMap map = { .pitch = pitch & PITCH_BITS, .has_colors = pitch & IS_PIXEL_MAP, .depth = 1 };
	map.bounds = record_read_rect(r);
	if (map.has_colors) {
		reader_skip(r, sizeof(uint16_t));
		uint16_t packing = reader_u16(r);
		reader_skip(r, SIZE_TO_TYPE);
		map.depth = reader_u16(r);
		map.planes = reader_u16(r);
		reader_skip(r, AFTER_PLANES);
		if (packing == PACK_NONE || (packing == PACK_NO_PADDING && map.depth == 32))
			map.packing = (Packing)packing;
		else if (map.depth > 8)
			map.packing = map.depth == 16 ? PACK_WORDS : PACK_PLANES;
	}
	if (map.pitch < SHORTEST_PACKED_PITCH)
		map.packing = PACK_NONE;
	return map;
}

static void read_colors(Reader *r, const PixelMap *map, PictImage *image) {
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		image->palette.colors[i] = color_rgb(0, 0, 0);
	image->depth = (uint8_t)map->depth;
	image->is_bitmap = !map->has_colors;
	if (!map->has_colors || map->depth > 8)
		return;
	reader_skip(r, sizeof(uint32_t));
	bool in_order = reader_u16(r) & TABLE_IS_IN_ORDER;
	int32_t last = reader_i16(r);
	for (int32_t i = 0; i <= last && !r->failed; i++) {
		uint16_t index = reader_u16(r);
		image->palette.colors[(uint8_t)(in_order ? i : index)] = record_read_color(r);
	}
}

static void decode_colors(const PixelMap *map, const uint8_t *row, size_t width, Color *out) {
	size_t part = map->packing == PACK_PLANES ? width : 1;
	size_t pixel = map->packing == PACK_PLANES ? 1 : map->packing == PACK_NO_PADDING ? 3 : 4;
	bool has_alpha = map->planes == 4 && map->packing != PACK_NO_PADDING;
	const uint8_t *red = has_alpha || map->packing == PACK_NONE ? row + part : row;
	for (size_t x = 0; x < width; x++, row += pixel, red += pixel)
		out[x] = color_with_alpha(color_rgb(red[0], red[part], red[2 * part]),
		                          has_alpha ? *row : UINT8_MAX);
}

static void decode_row(const PixelMap *map, const uint8_t *row, Surface *pixels, int32_t y) {
	size_t width = (size_t)pixels->width;
	void *out = surface_edit_row(pixels, y);
	if (map->depth <= 8)
		pixel_row_unpack(row, map->depth, width, out);
	else if (map->depth == 32)
		decode_colors(map, row, width, out);
	for (size_t x = 0; map->depth == 16 && x < width; x++)
		((Color *)out)[x] = pixel_color_of_bytes(row[2 * x], row[2 * x + 1]);
}

static bool read_pixels(Reader *r, const PixelMap *map, Surface *pixels, Error *error) {
	int32_t width = rect_width(map->bounds), height = rect_height(map->bounds);
	bool depth_exists = map->depth > 0 && map->depth <= 32 && !(map->depth & (map->depth - 1));
	if (!depth_exists || width < 0 || height < 0 || !surface_size_allowed(width, height) ||
	    (size_t)width * map->depth > map->pitch * 8)
		return error_set(error, "the PICT has pixels that are %d by %d at %u bits", width, height,
		                 map->depth);
	if (!reader_expect(r, (size_t)height * map->pitch / PACK_BITS_RUN_LIMIT, 1))
		return false;
	*pixels = surface_new(width, height, map->depth > 8 ? PIXEL_COLOR : PIXEL_INDEXED);
	uint8_t *row = memory_new(map->pitch, 1);
	for (int32_t y = 0; y < height && width > 0 && !r->failed; y++) {
		const uint8_t *bytes = row;
		if (map->packing == PACK_NONE || map->packing == PACK_NO_PADDING) {
			bytes =
			    reader_bytes(r, map->packing == PACK_NONE ? map->pitch : (size_t)width * 3).data;
		} else {
			size_t size = reader_unsigned(r, map->pitch > LONGEST_BYTE_COUNTED_PITCH ? 2 : 1);
			pack_bits_decode(reader_bytes(r, size), map->packing == PACK_WORDS ? 2 : 1, row,
			                 map->pitch);
		}
		if (bytes)
			decode_row(map, bytes, pixels, y);
	}
	free(row);
	return !r->failed;
}

bool pict_read_bits(Reader *r, PictOperation *operation, Error *error) {
	PictImage *image = &operation->image;
	if (operation->code >= PICT_DIRECT_BITS)
		reader_skip(r, sizeof(uint32_t)); /* Where it was in memory. */
	PixelMap map = read_map(r);
	if (operation->code < PICT_PACKED_BITS)
		map.packing = PACK_NONE;
	read_colors(r, &map, image);
	image->source = rect_offset(record_read_rect(r), -map.bounds.left, -map.bounds.top);
	image->target = record_read_rect(r);
	image->mode = reader_u16(r);
	image->mask = operation->code % 2 ? pict_read_sized(r) : (Bytes){ 0 };
	return read_pixels(r, &map, &image->pixels, error);
}

bool pict_read_pixel_pattern(Reader *r, PictOperation *operation, Error *error) {
	enum { PATTERN_OF_PIXELS = 1, PATTERN_OF_ONE_COLOR };
	PictImage *image = &operation->image;
	uint16_t type = reader_u16(r);
	operation->operands = reader_bytes(r, PICT_PATTERN_SIDE);
	if (type == PATTERN_OF_ONE_COLOR) {
		image->pixels = surface_new(1, 1, PIXEL_COLOR);
		image->is_bitmap = false;
		*(Color *)surface_edit_row(&image->pixels, 0) = record_read_color(r);
	}
	if (type != PATTERN_OF_PIXELS)
		return true;
	PixelMap map = read_map(r);
	read_colors(r, &map, image);
	return read_pixels(r, &map, &image->pixels, error);
}

/* A coordinate under a matrix's 16.16 scale and shift. */
static int32_t transform(int32_t value, int32_t scale, int32_t shift) {
	enum { ONE = 1 << 16 };
	return (int32_t)(((int64_t)value * scale + shift) / ONE % INT16_MAX);
}

bool pict_read_quicktime(PictOperation *operation, Error *error) {
	enum { MATRIX_AT = 6, MATRIX_SIZE = 9, ACROSS = 0, DOWN = 4, SHIFT_ACROSS = 6, SHIFT_DOWN };
	PictImage *image = &operation->image;
	Reader r = reader_big_endian(operation->operands);
	reader_seek(&r, MATRIX_AT);
	int32_t matrix[MATRIX_SIZE];
	for (size_t i = 0; i < MATRIX_SIZE; i++)
		matrix[i] = reader_i32(&r);
	size_t matte_size = reader_u32(&r);
	record_read_rect(&r);
	image->mode = reader_u16(&r);
	Rect source = image->source = record_read_rect(&r);
	reader_skip(&r, sizeof(uint32_t)); /* Accuracy. */
	size_t mask_size = reader_u32(&r);
	reader_skip(&r, matte_size);
	image->mask = bytes_slice(reader_bytes(&r, mask_size), sizeof(uint16_t), SIZE_MAX);
	size_t description = r.pos, description_size = reader_u32(&r);
	uint32_t codec = reader_u32(&r);
	reader_seek(&r, description + description_size);
	if (r.failed)
		return error_set(error, "the PICT's QuickTime picture is cut short");
	image->target = (Rect){ transform(source.left, matrix[ACROSS], matrix[SHIFT_ACROSS]),
		                    transform(source.top, matrix[DOWN], matrix[SHIFT_DOWN]),
		                    transform(source.right, matrix[ACROSS], matrix[SHIFT_ACROSS]),
		                    transform(source.bottom, matrix[DOWN], matrix[SHIFT_DOWN]) };
	image->depth = 32;
	image->is_bitmap = false;
	Bytes data = reader_bytes(&r, reader_left(&r));
	if (picture_file_recognise(data))
		return picture_file_decode(data, &image->pixels, error);
	return error_set(error, "the PICT's QuickTime codec, \"%s\", is not supported",
	                 tag_name(codec).text);
}
