/* Bounded reading of binary records. The first overrun sticks and later reads give zero, so a
 * parser checks `failed` once a record, and before it allocates or loops on a count. */
#ifndef COMMON_READER_H
#define COMMON_READER_H

#include "common/bytes.h"

typedef struct {
	const uint8_t *data;
	size_t size, pos;
	bool big_endian, failed;
} Reader;

static inline Reader reader_big_endian(Bytes bytes) {
	return (Reader){ .data = bytes.data, .size = bytes.size, .big_endian = true };
}

static inline Reader reader_little_endian(Bytes bytes) {
	return (Reader){ .data = bytes.data, .size = bytes.size };
}

static inline size_t reader_left(const Reader *r) {
	return r->failed ? 0 : r->size - r->pos; /* pos <= size always, so this cannot wrap. */
}

/* Whether `count` records of `size` bytes remain. If not, the reader fails. */
static inline bool reader_expect(Reader *r, size_t count, size_t size) {
	if (size && count > reader_left(r) / size)
		r->failed = true;
	return !r->failed;
}

static inline void reader_seek(Reader *r, size_t pos) {
	if (pos > r->size)
		r->failed = true;
	else
		r->pos = pos;
}

static inline Bytes reader_bytes(Reader *r, size_t size) {
	if (!reader_expect(r, size, 1) || size == 0)
		return (Bytes){ 0 };
	r->pos += size;
	return (Bytes){ r->data + r->pos - size, size };
}

static inline void reader_skip(Reader *r, size_t size) {
	reader_bytes(r, size);
}

static inline uint64_t reader_unsigned(Reader *r, size_t width) {
	Bytes bytes = reader_bytes(r, width);
	uint64_t value = 0;
	for (size_t i = 0; i < bytes.size; i++)
		value = value << 8 | bytes.data[r->big_endian ? i : bytes.size - 1 - i];
	return value;
}

static inline uint8_t reader_u8(Reader *r) {
	return (uint8_t)reader_unsigned(r, 1);
}

static inline uint16_t reader_u16(Reader *r) {
	return (uint16_t)reader_unsigned(r, 2);
}

static inline uint32_t reader_u32(Reader *r) {
	return (uint32_t)reader_unsigned(r, 4);
}

static inline int8_t reader_i8(Reader *r) {
	return (int8_t)reader_u8(r);
}

static inline int16_t reader_i16(Reader *r) {
	return (int16_t)reader_u16(r);
}

static inline int32_t reader_i32(Reader *r) {
	return (int32_t)reader_u32(r);
}

/* A length byte, then that many bytes. */
static inline Bytes reader_pascal(Reader *r) {
	return reader_bytes(r, reader_u8(r));
}

#endif
