/* Linear lists, and the values that are short rows of numbers (see ValueType). Indices count from
 * 0 and must be in range. What sorting means is the library's business: it keeps `sorted` true. */
#ifndef DIRECTOR_LINGO_LIST_H
#define DIRECTOR_LINGO_LIST_H

#include "common/geometry.h"
#include "engines/director/lingo/row.h"

/* Whoever lets a script grow a list or a property list checks this first. */
enum { LIST_COUNT_LIMIT = 1 << 24 };

typedef struct {
	Collectable container;
	union {
		Row row;
		ROW_FIELDS(Value, items); /* May be read, reordered, and changed with value_store. */
	};
} List;

/* Empty, with room for `capacity` items. */
List *list_new(Vm *vm, ValueType type, uint32_t capacity) __attribute__((returns_nonnull));
/* Holds each of the items once more. */
Value list_of(Vm *vm, ValueType type, const Value *items, uint32_t count);
Value list_of_point(Vm *vm, Point point);
Value list_of_rect(Vm *vm, Rect rect);

/* Both take the item. */
void list_append(Vm *vm, List *list, Value item);
void list_insert(Vm *vm, List *list, uint32_t index, Value item);
void list_remove(Vm *vm, List *list, uint32_t index);
void list_clear(Vm *vm, List *list);

/* A linear list, and not a point or a rect. */
static inline bool value_is_list(Value value) {
	return value_tag(value) == TAG_LIST;
}

static inline List *value_as_list(Value value) {
	return value_as_object(value);
}

#endif
