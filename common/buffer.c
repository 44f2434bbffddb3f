#include "common/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

/* Returns the end of the contents, with room after it for `extra` bytes and a terminator. */
static uint8_t *reserve(Buffer *buffer, size_t extra) {
	buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->size + extra + 1, 1);
	return buffer->data + buffer->size;
}

void buffer_free(Buffer *buffer) {
	free(buffer->data);
	*buffer = (Buffer){ 0 };
}

uint8_t *buffer_extend(Buffer *buffer, size_t size) {
	uint8_t *added = memset(reserve(buffer, size), 0, size);
	buffer->size += size;
	return added;
}

void buffer_append(Buffer *buffer, Bytes bytes) {
	if (bytes.size == 0)
		return;
	memcpy(reserve(buffer, bytes.size), bytes.data, bytes.size);
	buffer->size += bytes.size;
}

void buffer_append_byte(Buffer *buffer, uint8_t byte) {
	*reserve(buffer, 1) = byte;
	buffer->size++;
}

void buffer_append_text(Buffer *buffer, const char *text) {
	buffer_append(buffer, bytes_of_text(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(buffer, format, arguments);
	va_end(arguments);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
	va_list measured;
	va_copy(measured, arguments);
	int length = vsnprintf(NULL, 0, format, measured);
	va_end(measured);
	if (length <= 0)
		return;
	vsnprintf((char *)reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
	buffer->size += (size_t)length;
}

const char *buffer_text(Buffer *buffer) {
	*reserve(buffer, 0) = 0;
	return (const char *)buffer->data;
}

char *buffer_take_text(Buffer *buffer) {
	*reserve(buffer, 0) = 0;
	char *text = (char *)buffer->data;
	*buffer = (Buffer){ 0 };
	return text;
}
