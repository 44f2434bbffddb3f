#include "engines/director/format/media/packed_pixels.h"

enum { RUN_FLAG = 0x80, SHORTEST_RUN = 3 };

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

static size_t run_length(const uint8_t *bytes, size_t size) {
	size_t length = 1;
	while (length < size && length < PACK_BITS_RUN_LIMIT && bytes[length] == bytes[0])
		length++;
	return length;
}

void pack_bits_encode(Bytes plain, Buffer *out) {
	const uint8_t *row = plain.data;
	const size_t size = plain.size;
	for (size_t pos = 0, count; pos < size; pos += count) {
		count = run_length(row + pos, size - pos);
		if (count >= SHORTEST_RUN) {
			buffer_append_byte(out, (uint8_t)(257 - count));
			buffer_append_byte(out, row[pos]);
			continue;
		}
		while (pos + count < size && count < PACK_BITS_RUN_LIMIT &&
		       run_length(row + pos + count, size - pos - count) < SHORTEST_RUN)
			count++;
		buffer_append_byte(out, (uint8_t)(count - 1));
		buffer_append(out, (Bytes){ row + pos, count });
	}
}

void pixel_row_unpack(const uint8_t *row, unsigned depth, size_t width, uint8_t *indices) {
	if (depth == 8) {
		memcpy(indices, row, width);
		return;
	}
	unsigned mask = (1U << depth) - 1;
	for (size_t x = 0, bit = 0; x < width; x++, bit += depth)
		indices[x] = (uint8_t)((unsigned)row[bit / 8] >> (8 - depth - bit % 8) & mask);
}
