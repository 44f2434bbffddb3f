/* Memory for Lingo's objects: pools of small blocks, a visitor, and a collector of cycles. */
#ifndef DIRECTOR_LINGO_HEAP_H
#define DIRECTOR_LINGO_HEAP_H

#include "common/memory.h"
#include "engines/director/lingo/value.h"

/* The start of every object that can hold values, which is all but strings. */
typedef struct Collectable Collectable;
struct Collectable {
	Object object;
	Collectable *previous, *next;
};

enum { POOL_GRAIN = 16, POOL_COUNT = 32 };

typedef struct {
	void *free_blocks[POOL_COUNT]; /* By size in grains; each block starts with the next. */
	ARRAY(void *) pages;
	Collectable containers; /* The head of a ring of all live containers. */
	size_t container_count;
	/* In bytes, with what host objects weigh. Cycles are collected once it passes the threshold. */
	size_t size, collection_threshold;
	Collectable *dying; /* Awaiting their turn in object_destroy. */
	bool destroying;
} Heap;

void heap_init(Heap *heap);
/* Collects the last cycles first. A value that is still held is a leak. */
void heap_free(Vm *vm);

/* Not zeroed. A block goes back with the size that it was asked for; NULL has size 0. */
void *heap_allocate(Vm *vm, size_t size) __attribute__((returns_nonnull));
void heap_deallocate(Vm *vm, void *block, size_t size);
void *heap_reallocate(Vm *vm, void *block, size_t old_size, size_t size);
/* With one holder. The caller fills in the rest. */
void *container_allocate(Vm *vm, ValueType type, size_t size) __attribute__((returns_nonnull));
/* The same, zeroed. */
void *container_new(Vm *vm, ValueType type, size_t size) __attribute__((returns_nonnull));

/* Is shown each slot through which a container holds a value. */
typedef void (*Visitor)(void *context, Value *slot);

/* Frees the containers that only cycles keep alive. It needs no roots: whatever has a holder from
 * outside the heap stays. Running fibers do this themselves as the heap grows. */
void heap_collect(Vm *vm);
/* The bytes that the pools have taken, whether in use or not. */
size_t heap_pooled_size(const Heap *heap);

#endif
