#include "engines/director/lingo/heap.h"

#include <stdlib.h>

#include "engines/director/lingo/key_index.h"
#include "engines/director/lingo/vm.h"

enum { PAGE_SIZE = 8192, LEAST_COLLECTION_THRESHOLD = 2 << 20 };

/* AddressSanitizer can only watch blocks that come from malloc. */
#ifdef __SANITIZE_ADDRESS__
enum { POOLED_SIZE_LIMIT = 0 };
#else
enum { POOLED_SIZE_LIMIT = POOL_GRAIN * POOL_COUNT };
#endif

static bool is_pooled(size_t size) {
	return size != 0 && size <= POOLED_SIZE_LIMIT;
}

static void **pool_for(Heap *heap, size_t size) {
	return &heap->free_blocks[(size - 1) / POOL_GRAIN];
}

static void pool_push(void **pool, void *block) {
	memcpy(block, pool, sizeof *pool);
	*pool = block;
}

static __attribute__((noinline)) void pool_refill(Heap *heap, size_t size) {
	size_t block_size = (size + POOL_GRAIN - 1) / POOL_GRAIN * POOL_GRAIN;
	uint8_t *page = memory_resize(NULL, PAGE_SIZE, 1);
	ARRAY_PUSH(heap->pages, page);
	for (size_t i = PAGE_SIZE / block_size; i-- > 0;)
		pool_push(pool_for(heap, size), page + i * block_size);
}

static inline void *allocate(Vm *vm, size_t size) {
	vm->heap.size += size;
	if (!is_pooled(size))
		return memory_resize(NULL, size, 1);
	void **pool = pool_for(&vm->heap, size);
	if (!*pool)
		pool_refill(&vm->heap, size);
	void *block = *pool;
	/* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): a page holds at least one block. */
	memcpy(pool, block, sizeof *pool);
	return block;
}

void *heap_allocate(Vm *vm, size_t size) {
	return allocate(vm, size);
}

void heap_deallocate(Vm *vm, void *block, size_t size) {
	vm->heap.size -= size;
	if (is_pooled(size))
		pool_push(pool_for(&vm->heap, size), block);
	else if (block)
		free(block);
}

void *heap_reallocate(Vm *vm, void *block, size_t old_size, size_t size) {
	if (!is_pooled(old_size) && !is_pooled(size)) {
		vm->heap.size += size - old_size;
		return memory_resize(block, size, 1);
	}
	void *moved = heap_allocate(vm, size);
	if (old_size)
		memcpy(moved, block, old_size < size ? old_size : size);
	heap_deallocate(vm, block, old_size);
	return moved;
}

static void ring_init(Collectable *ring) {
	ring->previous = ring->next = ring;
}

static void ring_append(Collectable *ring, Collectable *container) {
	container->previous = ring->previous;
	container->next = ring;
	ring->previous->next = container;
	ring->previous = container;
}

static void ring_remove(Collectable *container) {
	container->previous->next = container->next;
	container->next->previous = container->previous;
}

void heap_init(Heap *heap) {
	ring_init(&heap->containers);
	heap->collection_threshold = LEAST_COLLECTION_THRESHOLD;
}

void *container_allocate(Vm *vm, ValueType type, size_t size) {
	Collectable *container = allocate(vm, size);
	container->object = (Object){ .holders = 1, .type = (uint8_t)type };
	ring_append(&vm->heap.containers, container);
	vm->heap.container_count++;
	if (vm->heap.size > vm->heap.collection_threshold)
		vm->stop_ns = 0; /* fiber_run collects, where no C code is holding a bare pointer. */
	return container;
}

void *container_new(Vm *vm, ValueType type, size_t size) {
	Collectable *container = container_allocate(vm, type, size);
	memset(container + 1, 0, size - sizeof *container);
	return container;
}

static inline void visit_instance(Instance *instance, Visitor visitor, void *context) {
	for (uint32_t i = 0; i < instance->count; i++)
		visitor(context, &instance->properties[i]);
	visitor(context, &instance->extras);
}

/* Inlined with its visitor, since freeing is as common as allocating. */
static inline __attribute__((always_inline)) void visit(Collectable *container, Visitor visitor,
                                                        void *context) {
	switch (container->object.type) {
	case VALUE_PROP_LIST: {
		PropList *list = (PropList *)container;
		for (uint32_t i = 0; i < list->count; i++) {
			visitor(context, &list->entries[i].key);
			visitor(context, &list->entries[i].value);
		}
		break;
	}
	case VALUE_INSTANCE: {
		Instance *instance = (Instance *)container;
		visit_instance(instance, visitor, context);
		Value script = instance->script ? value_of(instance->script) : VOID_VALUE;
		visitor(context, &script);
		instance->script = value_as_script(script);
		break;
	}
	case VALUE_SCRIPT: {
		Script *script = (Script *)container;
		visit_instance(&script->instance, visitor, context);
		visitor(context, &script->name);
		visitor(context, &script->member);
		visitor(context, &script->factories);
		break;
	}
	case VALUE_HOST_OBJECT: {
		HostObject *object = (HostObject *)container;
		if (object->class->visit)
			object->class->visit(object, visitor, context);
		break;
	}
	default: {
		List *list = (List *)container;
		for (Value *item = list->items, *end = item + list->count; item < end; item++)
			visitor(context, item);
	}
	}
}

static inline void release_slot(void *vm, Value *slot) {
	if (value_is_object(*slot))
		object_release(vm, value_as_object(value_take(slot)));
}

/* Frees what a container owns besides its values, and gives its own size. */
static size_t free_parts(Vm *vm, Collectable *container) {
	switch (container->object.type) {
	case VALUE_PROP_LIST: {
		PropList *list = (PropList *)container;
		row_free(vm, &list->row, sizeof *list->entries);
		if (list->index)
			key_index_drop(vm, list);
		return sizeof *list + list->embedded_size;
	}
	case VALUE_INSTANCE:
		return sizeof(Instance) + ((Instance *)container)->count * sizeof(Value);
	case VALUE_SCRIPT:
		script_free_code(vm, (Script *)container);
		return sizeof(Script);
	case VALUE_HOST_OBJECT: {
		HostObject *object = (HostObject *)container;
		if (object->class->free)
			object->class->free(vm, object);
		host_object_weigh(vm, object, 0);
		return object->class->size;
	}
	default: {
		List *list = (List *)container;
		row_free(vm, &list->row, sizeof *list->items);
		return sizeof *list + list->embedded_size;
	}
	}
}

static void destroy_string(Vm *vm, String *string) {
	String *owner = string->owner;
	vm->budget.text_size -= sizeof *string + string->size;
	if (string->memos)
		chunk_memos_free(vm, string->memos);
	if (owner != string && --owner->object.holders == 0)
		destroy_string(vm, owner); /* An owner has no other. */
	heap_deallocate(vm, string, sizeof *string + string->capacity);
}

static __attribute__((noinline)) void destroy_container(Vm *vm, Collectable *container) {
	Heap *heap = &vm->heap;
	ring_remove(container);
	heap->container_count--;
	container->next = heap->dying;
	heap->dying = container;
	if (heap->destroying)
		return;
	heap->destroying = true;
	while ((container = heap->dying)) {
		heap->dying = container->next;
		visit(container, release_slot, vm);
		heap_deallocate(vm, container, free_parts(vm, container));
	}
	heap->destroying = false;
}

void object_destroy(Vm *vm, Object *object) {
	if (object->type == VALUE_STRING)
		destroy_string(vm, (String *)object);
	else
		destroy_container(vm, (Collectable *)object);
}

static Collectable *as_container(Value value) {
	return value_is_object(value) && !value_is_string(value) ? value_as_object(value) : NULL;
}

static void uncount_slot(void *context, Value *slot) {
	(void)context;
	Collectable *container = as_container(*slot);
	if (container)
		container->object.holders--;
}

/* A container that this counts first was taken for garbage, and moves to the end of `ring`. */
static void recount_slot(void *ring, Value *slot) {
	Collectable *container = as_container(*slot);
	if (container && container->object.holders++ == 0 && ring) {
		ring_remove(container);
		ring_append(ring, container);
	}
}

static void visit_ring(Collectable *ring, Visitor visitor, void *context) {
	for (Collectable *container = ring->next; container != ring; container = container->next)
		visit(container, visitor, context);
}

/* Each is held meanwhile, so that none goes while another still points to it. */
static void destroy_ring(Vm *vm, Collectable *ring) {
	for (Collectable *container = ring->next; container != ring; container = container->next)
		container->object.holders++;
	visit_ring(ring, release_slot, vm);
	while (ring->next != ring)
		destroy_container(vm, ring->next);
}

/* Trial deletion: with the heap's own holds taken away, what is still held is held from outside,
 * and so is all that it reaches. */
void heap_collect(Vm *vm) {
	Collectable *live = &vm->heap.containers, garbage;
	ring_init(&garbage);
	visit_ring(live, uncount_slot, NULL);
	for (Collectable *container = live->next, *next; container != live; container = next) {
		next = container->next;
		if (container->object.holders == 0) {
			ring_remove(container);
			ring_append(&garbage, container);
		}
	}
	visit_ring(live, recount_slot, live);
	visit_ring(&garbage, recount_slot, NULL);
	destroy_ring(vm, &garbage);
	vm->heap.collection_threshold = vm->heap.size * 2 + LEAST_COLLECTION_THRESHOLD;
}

size_t heap_pooled_size(const Heap *heap) {
	return heap->pages.count * PAGE_SIZE;
}

void heap_free(Vm *vm) {
	heap_collect(vm);
	for (size_t i = 0; i < vm->heap.pages.count; i++)
		free(vm->heap.pages.items[i]);
	free(vm->heap.pages.items);
}
