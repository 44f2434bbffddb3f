#include "common/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"

static _Noreturn void out_of_memory(void) {
	fputs("matinee: out of memory\n", stderr);
	_Exit(EXIT_FAILURE);
}

void *memory_check(void *memory) {
	if (!memory)
		out_of_memory();
	return memory;
}

void *memory_new(size_t count, size_t size) {
	return memory_check(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *memory, size_t count, size_t size) {
	size_t total;
	if (__builtin_mul_overflow(count, size, &total))
		out_of_memory();
	return memory_check(realloc(memory, total ? total : 1));
}

void *memory_copy(const void *source, size_t count, size_t size) {
	void *copy = memory_resize(NULL, count, size);
	if (count && size)
		memcpy(copy, source, count * size);
	return copy;
}

char *memory_copy_text(const char *text) {
	return memory_copy(text, strlen(text) + 1, 1);
}

char *memory_format(const char *format, ...) {
	Buffer buffer = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&buffer, format, arguments);
	va_end(arguments);
	return buffer_take_text(&buffer);
}

void *memory_grow(void *memory, size_t *capacity, size_t needed, size_t size) {
	if (memory && needed <= *capacity)
		return memory;
	size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
	*capacity = needed > doubled ? needed : doubled;
	return memory_resize(memory, *capacity, size);
}
