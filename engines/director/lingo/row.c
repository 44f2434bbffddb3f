#include "engines/director/lingo/row.h"

#include "engines/director/lingo/budget.h"

/* Moving fewer items than this costs less than making room before them. */
enum { LEAST_COUNT_FOR_GAP = 64 };

static void relocate(Vm *vm, Row *row, size_t item_size, uint32_t gap, uint32_t capacity) {
	size_t size = (gap + capacity) * item_size;
	if (!row->is_embedded && row->gap == 0 && gap == 0) {
		row->bytes = heap_reallocate(vm, row->bytes, row->capacity * item_size, size);
	} else {
		uint8_t *bytes = (uint8_t *)heap_allocate(vm, size) + gap * item_size;
		memcpy(bytes, row->bytes, row->count * item_size);
		row_free(vm, row, item_size);
		row->bytes = bytes;
	}
	row->gap = gap;
	row->capacity = capacity;
	row->is_embedded = false;
}

/* A gap is kept only as far as the list could soon use it, so a queue does not creep. */
void row_grow(Vm *vm, Row *row, size_t item_size) {
	uint32_t gap = row->gap < row->count / 2 ? row->gap : row->count / 2;
	relocate(vm, row, item_size, gap,
	         row->count < ROW_FIRST_CAPACITY ? 2 * ROW_FIRST_CAPACITY : row->count * 2);
}

static void charge_for_moving(Vm *vm, size_t item_size, uint32_t before, uint32_t after) {
	budget_charge_copy(vm, (before < after ? before : after) * item_size);
}

void row_open(Vm *vm, Row *row, size_t item_size, uint32_t index) {
	uint32_t following = row->count - index;
	charge_for_moving(vm, item_size, index, following);
	if (index < following && row->gap == 0 && row->count >= LEAST_COUNT_FOR_GAP)
		relocate(vm, row, item_size, row->count / 2, row->count + row->count / 2);
	if (index < following && row->gap > 0) {
		row->bytes -= item_size;
		row->gap--;
		row->capacity++;
		memmove(row->bytes, row->bytes + item_size, index * item_size);
	} else {
		if (row->count == row->capacity)
			row_grow(vm, row, item_size);
		uint8_t *place = row->bytes + index * item_size;
		memmove(place + item_size, place, following * item_size);
	}
	row->count++;
}

void row_close(Vm *vm, Row *row, size_t item_size, uint32_t index) {
	uint32_t following = --row->count - index;
	charge_for_moving(vm, item_size, index, following);
	if (index < following) {
		if (index > 0)
			memmove(row->bytes + item_size, row->bytes, index * item_size);
		row->bytes += item_size;
		row->gap++;
		row->capacity--;
	} else if (following > 0) {
		uint8_t *place = row->bytes + index * item_size;
		memmove(place, place + item_size, following * item_size);
	}
}
