/* Allocation that does not fail. Sizes that come from a file or a script are checked against a
 * limit first, so a refusal here means that the machine is out of memory, and the process ends. */
#ifndef COMMON_MEMORY_H
#define COMMON_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL, even for no bytes. Release with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *source, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
/* Passes on what a library allocated, and ends the process likewise where that is NULL. */
void *memory_check(void *memory) __attribute__((returns_nonnull));

/* Makes room for `needed` elements, doubling so that appending stays cheap. */
void *memory_grow(void *memory, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* A growable array: `ARRAY(Point) corners = { 0 };`, released with free(corners.items). */
#define ARRAY(Type)                                                                                \
	struct {                                                                                       \
		Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none. */                  \
		size_t count, capacity;                                                                    \
	}

/* The element must not refer to the array, which may move. */
#define ARRAY_PUSH(array, ...)                                                                     \
	((array).items =                                                                               \
	     memory_grow((array).items, &(array).capacity, (array).count + 1, sizeof *(array).items),  \
	 (array).items[(array).count++] = (__VA_ARGS__))

#endif
