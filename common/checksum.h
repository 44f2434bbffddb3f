/* CRC-32, as zlib and PNG have it. Each function continues `crc`, which starts at 0. */
#ifndef COMMON_CHECKSUM_H
#define COMMON_CHECKSUM_H

#include "common/surface.h"

uint32_t checksum_add(uint32_t crc, Bytes bytes);
/* Over red, green and blue bytes, row by row from the top. */
uint32_t checksum_add_picture(uint32_t crc, const Surface *surface, const Palette *palette);

#endif
