/* A borrowed run of bytes. Any value may occur in it, and it has no terminator. */
#ifndef COMMON_BYTES_H
#define COMMON_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
	const uint8_t *data;
	size_t size;
} Bytes;

#define FOURCC(a, b, c, d)                                                                         \
	((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (uint32_t)(d))

static inline Bytes bytes_of_text(const char *text) {
	return (Bytes){ (const uint8_t *)text, strlen(text) };
}

/* As much of the range as exists. */
static inline Bytes bytes_slice(Bytes bytes, size_t start, size_t size) {
	if (start >= bytes.size)
		return (Bytes){ bytes.data, 0 };
	return (Bytes){ bytes.data + start, size < bytes.size - start ? size : bytes.size - start };
}

static inline bool bytes_equal(Bytes a, Bytes b) {
	return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline uint8_t ascii_lower(uint8_t byte) {
	return byte >= 'A' && byte <= 'Z' ? (uint8_t)(byte + ('a' - 'A')) : byte;
}

/* Only ASCII letters are folded, whatever the locale. */
static inline bool bytes_equal_ignoring_case(Bytes a, Bytes b) {
	if (a.size != b.size)
		return false;
	for (size_t i = 0; i < a.size; i++) {
		if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
			return false;
	}
	return true;
}

#endif
