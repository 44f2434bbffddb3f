#include "engines/director/lingo/list.h"

List *list_new(Vm *vm, ValueType type, uint32_t capacity) {
	List *list =
	    container_allocate(vm, type, sizeof *list + row_embedded_size(capacity, sizeof(Value)));
	list->row = row_new(vm, capacity, sizeof(Value), list + 1);
	return list;
}

Value list_of(Vm *vm, ValueType type, const Value *items, uint32_t count) {
	List *list = list_new(vm, type, count);
	for (uint32_t i = 0; i < count; i++)
		list->items[i] = value_retain(items[i]);
	list->count = count;
	return value_of(list);
}

Value list_of_point(Vm *vm, Point point) {
	const Value items[] = { value_integer(point.x), value_integer(point.y) };
	return list_of(vm, VALUE_POINT, items, COUNT_OF(items));
}

Value list_of_rect(Vm *vm, Rect rect) {
	const Value items[] = { value_integer(rect.left), value_integer(rect.top),
		                    value_integer(rect.right), value_integer(rect.bottom) };
	return list_of(vm, VALUE_RECT, items, COUNT_OF(items));
}

void list_append(Vm *vm, List *list, Value item) {
	if (list->count == list->capacity)
		row_grow(vm, &list->row, sizeof item);
	list->items[list->count++] = item;
}

void list_insert(Vm *vm, List *list, uint32_t index, Value item) {
	row_open(vm, &list->row, sizeof item, index);
	list->items[index] = item;
}

void list_remove(Vm *vm, List *list, uint32_t index) {
	Value item = list->items[index];
	row_close(vm, &list->row, sizeof item, index);
	value_release(vm, item);
}

void list_clear(Vm *vm, List *list) {
	while (list->count)
		value_release(vm, list->items[--list->count]);
}
