/* The counterpart of Reader: binary records appended to a buffer. */
#ifndef COMMON_WRITER_H
#define COMMON_WRITER_H

#include "common/buffer.h"

typedef struct {
	Buffer *buffer;
	bool big_endian;
} Writer;

/* Overwrites bytes already written, for a size or offset that was not known at the time. */
static inline void writer_patch(const Writer *w, size_t pos, uint64_t value, size_t width) {
	for (size_t i = 0; i < width; i++)
		w->buffer->data[pos + (w->big_endian ? width - 1 - i : i)] = (uint8_t)(value >> 8 * i);
}

static inline void writer_unsigned(const Writer *w, uint64_t value, size_t width) {
	buffer_extend(w->buffer, width);
	writer_patch(w, w->buffer->size - width, value, width);
}

static inline void writer_u8(const Writer *w, uint8_t value) {
	writer_unsigned(w, value, 1);
}

static inline void writer_u16(const Writer *w, uint16_t value) {
	writer_unsigned(w, value, 2);
}

static inline void writer_u32(const Writer *w, uint32_t value) {
	writer_unsigned(w, value, 4);
}

static inline void writer_i16(const Writer *w, int16_t value) {
	writer_u16(w, (uint16_t)value);
}

static inline void writer_i32(const Writer *w, int32_t value) {
	writer_u32(w, (uint32_t)value);
}

#endif
