/* Media of exactly the picture's size is plain rows. Any other is packed by PackBits, and then each
 * row of a 16- or 32-bit picture has all its first bytes, then all its second, and so on. */
#include "engines/director/format/members/bitmap.h"

#include <stdlib.h>

#include "engines/director/format/media/packed_pixels.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/members/dib.h"
#include "engines/director/format/members/member_layout.h"
#include "engines/director/format/record_parts.h"

enum { CLUT_ENTRY_SIZE = 6 };

/* The distance in a row from one pixel to the next, and from one of its bytes to the next. */
typedef struct {
	size_t pixel, part;
} Strides;

static Strides strides_of(unsigned depth, size_t width, bool packed) {
	return packed ? (Strides){ 1, width } : (Strides){ depth / 8, 1 };
}

/* A set bit is black, which is the last index. */
static void decode_indices(const uint8_t *row, unsigned depth, size_t width, uint8_t *out) {
	pixel_row_unpack(row, depth, width, out);
	for (size_t x = 0; depth == 1 && x < width; x++)
		out[x] = (uint8_t)(out[x] * UINT8_MAX);
}

static void decode_colors(const uint8_t *row, unsigned depth, Strides strides, size_t width,
                          uint8_t least_alpha, Color *out) {
	for (size_t x = 0; x < width; x++, row += strides.pixel) {
		if (depth == 32) {
			out[x] = (Color)(row[0] | least_alpha) << 24 | (Color)row[strides.part] << 16 |
			         (Color)row[2 * strides.part] << 8 | row[3 * strides.part];
		} else {
			out[x] = pixel_color_of_bytes(row[0], row[strides.part]);
		}
	}
}

static Surface decode_rows(const MemberRecord *member, const uint8_t *rows, bool packed) {
	unsigned depth = member->bitmap.depth;
	Surface pixels = surface_new(rect_width(member->rect), rect_height(member->rect),
	                             depth > 8 ? PIXEL_COLOR : PIXEL_INDEXED);
	size_t width = (size_t)pixels.width;
	for (int32_t y = 0; y < pixels.height; y++, rows += member->bitmap.pitch) {
		void *out = surface_edit_row(&pixels, y);
		if (depth > 8)
			decode_colors(rows, depth, strides_of(depth, width, packed), width,
			              member->bitmap.has_alpha ? 0 : UINT8_MAX, out);
		else
			decode_indices(rows, depth, width, out);
	}
	return pixels;
}

bool bitmap_decode(const MemberRecord *member, Bytes media, Surface *pixels, Error *error) {
	*pixels = (Surface){ 0 };
	if (rect_is_empty(member->rect))
		return true;
	int32_t width = rect_width(member->rect), height = rect_height(member->rect);
	size_t depth = member->bitmap.depth, pitch = member->bitmap.pitch;
	if (depth == 0 || depth > 32 || (depth & (depth - 1)))
		return error_set(error, "its depth, %zu bits, is unknown", depth);
	if (!surface_size_allowed(width, height) || (size_t)width * depth > pitch * 8)
		return error_set(error, "its size, %d by %d in rows of %zu bytes, is impossible", width,
		                 height, pitch);
	size_t size = pitch * (size_t)height;
	if (media.size == size) {
		*pixels = decode_rows(member, media.data, false);
		return true;
	}
	/* Director itself sometimes leaves off the end of the last row. */
	size_t least = size - pitch + 1;
	uint8_t *rows = least / PACK_BITS_RUN_LIMIT <= media.size ? memory_new(size, 1) : NULL;
	bool whole = rows && pack_bits_decode(media, 1, rows, size) >= least;
	if (whole)
		*pixels = decode_rows(member, rows, !member->bitmap.packs_whole_pixels);
	free(rows);
	return whole || error_set(error, "its pixels are cut short");
}

/* Its rows are packed as those of an 8-bit picture. */
static bool add_alpha(Bytes media, Surface *pixels, Error *error) {
	MemberRecord plane = { .rect = surface_bounds(pixels),
		                   .bitmap = { .depth = 8,
		                               .pitch = (uint16_t)((pixels->width + 1) & ~1) } };
	Surface alpha;
	if (!bitmap_decode(&plane, media, &alpha, error))
		return error_prefix(error, "its alpha channel");
	for (int32_t y = 0; y < alpha.height; y++) {
		Color *row = surface_edit_row(pixels, y);
		for (int32_t x = 0; x < alpha.width; x++)
			row[x] = color_with_alpha(row[x], ((const uint8_t *)surface_row(&alpha, y))[x]);
	}
	surface_free(&alpha);
	return true;
}

/* Beside pixels, 'ediM' is only the file that they were imported from. */
bool bitmap_read(Container *container, const MemberRecord *member, Surface *pixels, Error *error) {
	Bytes media, alpha;
	*pixels = (Surface){ 0 };
	if (container_read_owned(container, member->chunk, FOURCC('D', 'I', 'B', ' '), &media, error) &&
	    media.size > 0)
		return dib_decode(media, pixels, error);
	if (!container_read_owned(container, member->chunk, member_media_tag(MEMBER_BITMAP), &media,
	                          error) ||
	    (media.size == 0 && !container_read_owned(container, member->chunk,
	                                              FOURCC('e', 'd', 'i', 'M'), &media, error)))
		return false;
	if (!picture_file_recognise(media) || !picture_file_decode(media, pixels, error))
		return bitmap_decode(member, media, pixels, error);
	return container_read_owned(container, member->chunk, FOURCC('A', 'L', 'F', 'A'), &alpha,
	                            error) &&
	       (alpha.size == 0 || add_alpha(alpha, pixels, error));
}

static void encode_indices(const uint8_t *indices, unsigned depth, size_t width, uint8_t *row) {
	unsigned mask = (1U << depth) - 1;
	for (size_t x = 0, bit = 0; x < width; x++, bit += depth)
		row[bit / 8] |= (uint8_t)((indices[x] & mask) << (8 - depth - bit % 8));
}

static void encode_colors(const Color *colors, unsigned depth, size_t width, uint8_t *row) {
	for (size_t x = 0; x < width; x++) {
		Color c = colors[x];
		uint32_t value = depth == 32 ? c : (c >> 9 & 0x7c00) | (c >> 6 & 0x3e0) | (c >> 3 & 0x1f);
		for (size_t part = 0; part < depth / 8; part++)
			row[x + part * width] = (uint8_t)(value >> (depth - 8 - 8 * part));
	}
}

bool bitmap_encode(MemberRecord *member, const Surface *pixels, Buffer *out, Error *error) {
	unsigned depth = member->bitmap.depth;
	size_t width = (size_t)pixels->width, pitch = (width * depth + 15) / 16 * 2, start = out->size;
	if (pitch > PITCH_MASK)
		return error_set(error, "%zu pixels is too wide for a bitmap of %u bits", width, depth);
	member->rect = rect_at(member->rect.left, member->rect.top, pixels->width, pixels->height);
	member->bitmap.pitch = (uint16_t)pitch;
	uint8_t *row = memory_new(pitch, 1);
	for (int32_t y = 0; y < pixels->height; y++) {
		memset(row, 0, pitch);
		if (depth > 8)
			encode_colors(surface_row(pixels, y), depth, width, row);
		else
			encode_indices(surface_row(pixels, y), depth, width, row);
		pack_bits_encode((Bytes){ row, pitch }, out);
	}
	free(row);
	/* Packed data of exactly the plain size would be taken for plain rows. */
	if (out->size > start && out->size - start == pitch * (size_t)pixels->height)
		buffer_extend(out, 2);
	return true;
}

size_t clut_decode(Bytes media, Palette *palette) {
	Reader r = reader_big_endian(media);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		palette->colors[i] = record_read_color(&r);
	size_t count = media.size / CLUT_ENTRY_SIZE;
	return count < PALETTE_SIZE ? count : PALETTE_SIZE;
}

void clut_encode(const Palette *palette, size_t count, Buffer *out) {
	Writer w = record_writer(out);
	for (size_t i = 0; i < count; i++)
		record_write_color(&w, palette->colors[i]);
}

bool tiles_read(Container *container, Version version, TileRecord tiles[MOVIE_TILE_COUNT],
                Error *error) {
	Bytes bytes;
	bool found = container_read_optional(container, FOURCC('V', 'W', 'T', 'L'), &bytes, error);
	Reader r = reader_big_endian(bytes);
	for (size_t i = 0; i < MOVIE_TILE_COUNT; i++) {
		reader_skip(&r, sizeof(uint32_t));
		tiles[i].member = record_read_member(&r, version, NULL);
		tiles[i].area = record_read_rect(&r);
		if (r.failed || tiles[i].member.number < 0)
			tiles[i] = (TileRecord){ 0 };
	}
	return found;
}

void tiles_encode(const TileRecord tiles[MOVIE_TILE_COUNT], Version version, Buffer *out) {
	Writer w = record_writer(out);
	for (size_t i = 0; i < MOVIE_TILE_COUNT; i++) {
		writer_u32(&w, 0);
		record_write_member(&w, version, NULL, tiles[i].member);
		record_write_rect(&w, tiles[i].area);
	}
}
