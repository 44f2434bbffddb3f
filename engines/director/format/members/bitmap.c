/* Media of exactly the picture's size is plain rows. Any other is packed by PackBits, and then each
 * row of a 16- or 32-bit picture has all its first bytes, then all its second, and so on. */
#include "engines/director/format/members/bitmap.h"

#include <stdlib.h>

#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/members/dib.h"
#include "engines/director/format/members/member_layout.h"
#include "engines/director/format/record_parts.h"

enum { RUN_FLAG = 0x80, RUN_LIMIT = 128, SHORTEST_RUN = 3, CLUT_ENTRY_SIZE = 6 };

/* The distance in a row from one pixel to the next, and from one of its bytes to the next. */
typedef struct {
	size_t pixel, part;
} Strides;

static Strides strides_of(unsigned depth, size_t width, bool packed) {
	return packed ? (Strides){ 1, width } : (Strides){ depth / 8, 1 };
}

size_t pack_bits_decode(Bytes packed, size_t unit, uint8_t *out, size_t size) {
	size_t filled = 0;
	for (size_t pos = 0; pos + unit < packed.size && filled < size;) {
		uint8_t code = packed.data[pos++];
		size_t count = (code & RUN_FLAG ? 257U - code : code + 1U) * unit;
		if (count > size - filled)
			count = size - filled;
		if (!(code & RUN_FLAG)) {
			count = bytes_slice(packed, pos, count).size;
			memcpy(out + filled, packed.data + pos, count);
		} else if (unit == 1) {
			memset(out + filled, packed.data[pos], count);
		} else {
			for (size_t i = 0; i < count; i++)
				out[filled + i] = packed.data[pos + i % unit];
		}
		pos += code & RUN_FLAG ? unit : count;
		filled += count;
	}
	return filled;
}

static void decode_indices(const uint8_t *row, unsigned depth, size_t width, uint8_t *out) {
	if (depth == 8) {
		memcpy(out, row, width);
		return;
	}
	unsigned mask = (1U << depth) - 1, scale = depth == 1 ? UINT8_MAX : 1;
	for (size_t x = 0, bit = 0; x < width; x++, bit += depth)
		out[x] = (uint8_t)(((unsigned)row[bit / 8] >> (8 - depth - bit % 8) & mask) * scale);
}

static uint8_t widen(unsigned five_bits) {
	five_bits &= 0x1f;
	return (uint8_t)(five_bits << 3 | five_bits >> 2);
}

Color bitmap_color_of_bytes(uint8_t high, uint8_t low) {
	unsigned word = (unsigned)high << 8 | low;
	return color_rgb(widen(word >> 10), widen(word >> 5), widen(word));
}

static void decode_colors(const uint8_t *row, unsigned depth, Strides strides, size_t width,
                          uint8_t least_alpha, Color *out) {
	for (size_t x = 0; x < width; x++, row += strides.pixel) {
		if (depth == 32) {
			out[x] = (Color)(row[0] | least_alpha) << 24 | (Color)row[strides.part] << 16 |
			         (Color)row[2 * strides.part] << 8 | row[3 * strides.part];
		} else {
			out[x] = bitmap_color_of_bytes(row[0], row[strides.part]);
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
	uint8_t *rows = least / RUN_LIMIT <= media.size ? memory_new(size, 1) : NULL;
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

/* Empty where the member has no such chunk. */
static bool read_part(Container *container, const MemberRecord *member, uint32_t tag, Bytes *part,
                      Error *error) {
	ChunkId id = container_find_owned(container, member->chunk, tag);
	*part = (Bytes){ 0 };
	return id == CHUNK_NONE || container_read(container, id, tag, part, error);
}

/* Beside pixels, 'ediM' is only the file that they were imported from. */
bool bitmap_read(Container *container, const MemberRecord *member, Surface *pixels, Error *error) {
	Bytes media, alpha;
	*pixels = (Surface){ 0 };
	if (read_part(container, member, FOURCC('D', 'I', 'B', ' '), &media, error) && media.size > 0)
		return dib_decode(media, pixels, error);
	if (!read_part(container, member, member_media_tag(MEMBER_BITMAP), &media, error) ||
	    (media.size == 0 &&
	     !read_part(container, member, FOURCC('e', 'd', 'i', 'M'), &media, error)))
		return false;
	if (!picture_file_recognise(media) || !picture_file_decode(media, pixels, error))
		return bitmap_decode(member, media, pixels, error);
	return read_part(container, member, FOURCC('A', 'L', 'F', 'A'), &alpha, error) &&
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

static size_t run_length(const uint8_t *bytes, size_t size) {
	size_t length = 1;
	while (length < size && length < RUN_LIMIT && bytes[length] == bytes[0])
		length++;
	return length;
}

static void pack(const uint8_t *row, size_t size, Buffer *out) {
	for (size_t pos = 0, count; pos < size; pos += count) {
		count = run_length(row + pos, size - pos);
		if (count >= SHORTEST_RUN) {
			buffer_append_byte(out, (uint8_t)(257 - count));
			buffer_append_byte(out, row[pos]);
			continue;
		}
		while (pos + count < size && count < RUN_LIMIT &&
		       run_length(row + pos + count, size - pos - count) < SHORTEST_RUN)
			count++;
		buffer_append_byte(out, (uint8_t)(count - 1));
		buffer_append(out, (Bytes){ row + pos, count });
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
		pack(row, pitch, out);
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
