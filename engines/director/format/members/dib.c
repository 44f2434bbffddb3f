/* A Windows bitmap's header and rows. Its colours are the member's palette backwards, with black
 * first. It is read as a BMP file whose every colour is a grey of Director's index. */
#include "engines/director/format/members/dib.h"

#include "common/bmp.h"
#include "common/reader.h"
#include "common/writer.h"

enum { FILE_HEADER_SIZE = 14, HEADER_SIZE = 40, COLOR_SIZE = 4, MOST_INDEXED_DEPTH = 8 };

/* Plain rows show by their size whether a table of colours comes before them. */
static size_t rows_offset(Bytes media, uint32_t *depth) {
	Reader r = reader_little_endian(media);
	reader_skip(&r, sizeof(uint32_t));
	uint64_t width = (uint16_t)reader_u32(&r), height = (uint16_t)reader_u32(&r);
	reader_skip(&r, sizeof(uint16_t));
	*depth = reader_u16(&r);
	bool plain = reader_u32(&r) == 0;
	size_t table = *depth <= MOST_INDEXED_DEPTH ? (size_t)COLOR_SIZE << *depth : 0;
	uint64_t rows = (width * *depth + 31) / 32 * 4 * height;
	return HEADER_SIZE + (plain && media.size >= HEADER_SIZE + table + rows ? table : 0);
}

static Buffer as_bmp_file(Bytes media, size_t rows_at, uint32_t depth) {
	Buffer file = { 0 };
	const Writer w = { .buffer = &file };
	buffer_append_text(&file, "BM");
	writer_unsigned(&w, 0, sizeof(uint64_t));
	writer_u32(&w, FILE_HEADER_SIZE + HEADER_SIZE + PALETTE_SIZE * COLOR_SIZE);
	buffer_append(&file, bytes_slice(media, 0, HEADER_SIZE));
	uint32_t black = depth > 1 && depth < MOST_INDEXED_DEPTH ? (1U << depth) - 1 : UINT8_MAX;
	for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
		uint8_t index = (uint8_t)(depth == 1 && i > 0 ? 0 : black - i);
		writer_u32(&w, color_rgb(index, index, index));
	}
	buffer_append(&file, bytes_slice(media, rows_at, SIZE_MAX));
	return file;
}

static Surface indices_of(const Surface *greys) {
	Surface indices = surface_new(greys->width, greys->height, PIXEL_INDEXED);
	for (int32_t y = 0; y < greys->height; y++) {
		const Color *from = surface_row(greys, y);
		uint8_t *to = surface_edit_row(&indices, y);
		for (int32_t x = 0; x < greys->width; x++)
			to[x] = color_red(from[x]);
	}
	return indices;
}

bool dib_decode(Bytes media, Surface *pixels, Error *error) {
	uint32_t depth;
	size_t rows_at = rows_offset(media, &depth);
	Buffer file = as_bmp_file(media, rows_at, depth);
	bool decoded = bmp_to_surface(buffer_bytes(&file), pixels, error);
	buffer_free(&file);
	if (decoded && depth <= MOST_INDEXED_DEPTH) {
		Surface greys = *pixels;
		*pixels = indices_of(&greys);
		surface_free(&greys);
	}
	return decoded;
}
