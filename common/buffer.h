/* Owned bytes that grow. A zeroed Buffer is empty and ready. */
#ifndef COMMON_BUFFER_H
#define COMMON_BUFFER_H

#include <stdarg.h>

#include "common/bytes.h"

typedef struct {
	uint8_t *data;
	size_t size, capacity;
} Buffer;

void buffer_free(Buffer *buffer);
/* Adds `size` zero bytes and returns the first of them. */
uint8_t *buffer_extend(Buffer *buffer, size_t size) __attribute__((returns_nonnull));
void buffer_append(Buffer *buffer, Bytes bytes);
void buffer_append_byte(Buffer *buffer, uint8_t byte);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* The contents with a terminator after them; valid until the buffer next changes. */
const char *buffer_text(Buffer *buffer) __attribute__((returns_nonnull));
/* The same, for the caller to free. The buffer is left empty. */
char *buffer_take_text(Buffer *buffer) __attribute__((returns_nonnull));

static inline Bytes buffer_bytes(const Buffer *buffer) {
	return (Bytes){ buffer->data, buffer->size };
}

#endif
