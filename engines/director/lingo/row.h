/* The storage of a list or a property list: items side by side, with room at both ends, so that
 * a queue is as quick as a stack. */
#ifndef DIRECTOR_LINGO_ROW_H
#define DIRECTOR_LINGO_ROW_H

#include "engines/director/lingo/heap.h"

/* A list overlays its Row with the same fields under its own type of item. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a name. */
#define ROW_FIELDS(Item, items)                                                                    \
	struct {                                                                                       \
		Item *items;                                                                               \
		uint32_t count;                                                                            \
		uint32_t capacity;     /* From the first item on. */                                       \
		uint32_t gap;          /* The room before the first item. */                               \
		uint8_t embedded_size; /* The bytes of room that came in the list's own block. */          \
		bool is_embedded;      /* The items are still there. */                                    \
		bool sorted;                                                                               \
	}
/* NOLINTEND(bugprone-macro-parentheses) */

typedef ROW_FIELDS(uint8_t, bytes) Row;

enum { ROW_FIRST_CAPACITY = 4, ROW_EMBEDDED_LIMIT = 128 };

/* How many bytes a new list's block should have after the list itself. */
static inline size_t row_embedded_size(uint32_t capacity, size_t item_size) {
	size_t size = (capacity ? capacity : ROW_FIRST_CAPACITY) * item_size;
	return size <= ROW_EMBEDDED_LIMIT ? size : 0;
}

/* `after` is where those bytes are. The items are never NULL. */
static inline Row row_new(Vm *vm, uint32_t capacity, size_t item_size, void *after) {
	size_t size = row_embedded_size(capacity, item_size);
	if (size == 0)
		return (Row){ .bytes = heap_allocate(vm, capacity * item_size), .capacity = capacity };
	return (Row){ .bytes = after,
		          .capacity = (uint32_t)(size / item_size),
		          .embedded_size = (uint8_t)size,
		          .is_embedded = true };
}

static inline void row_free(Vm *vm, const Row *row, size_t item_size) {
	if (!row->is_embedded)
		heap_deallocate(vm, row->bytes - row->gap * item_size,
		                (row->gap + row->capacity) * item_size);
}

/* Makes room for at least one more item at the end. */
void row_grow(Vm *vm, Row *row, size_t item_size);
/* Adds an item, which the caller must fill in. Both move whichever side is the shorter. */
void row_open(Vm *vm, Row *row, size_t item_size, uint32_t index);
void row_close(Vm *vm, Row *row, size_t item_size, uint32_t index);

#endif
