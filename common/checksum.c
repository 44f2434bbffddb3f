#include "common/checksum.h"

#include <stdlib.h>
#include <zlib.h>

#include "common/memory.h"

uint32_t checksum_add(uint32_t crc, Bytes bytes) {
	return bytes.size > 0 ? (uint32_t)crc32_z(crc, bytes.data, bytes.size) : crc;
}

uint32_t checksum_add_picture(uint32_t crc, const Surface *surface, const Palette *palette) {
	size_t size = (size_t)surface->width * RGB_SIZE;
	uint8_t *row = memory_new(size, 1);
	for (int32_t y = 0; size > 0 && y < surface->height; y++) {
		surface_row_to_rgb(surface, palette, y, row);
		crc = checksum_add(crc, (Bytes){ row, size });
	}
	free(row);
	return crc;
}
