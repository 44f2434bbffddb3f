/* Signatures stand for how something looks, so that only what has changed is drawn again. Those of
 * sprites are in saved states, so the mixing must stay as it is. */
#ifndef DIRECTOR_PLAYER_SIGNATURE_H
#define DIRECTOR_PLAYER_SIGNATURE_H

#include "common/bytes.h"
#include "common/geometry.h"

static inline uint64_t signature_add(uint64_t signature, uint64_t value) {
	signature = (signature ^ value) * UINT64_C(0x9E3779B97F4A7C15);
	return signature ^ signature >> 29;
}

static inline uint64_t signature_add_rect(uint64_t signature, Rect rect) {
	signature = signature_add(signature, (uint64_t)(uint32_t)rect.left << 32 | (uint32_t)rect.top);
	return signature_add(signature, (uint64_t)(uint32_t)rect.right << 32 | (uint32_t)rect.bottom);
}

static inline uint64_t signature_add_bytes(uint64_t signature, Bytes bytes) {
	for (size_t i = 0; i < bytes.size; i++)
		signature = signature_add(signature, bytes.data[i]);
	return signature_add(signature, bytes.size);
}

#endif
