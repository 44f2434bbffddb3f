#include "engines/director/lingo/budget.h"

#include "engines/director/lingo/operations.h"
#include "engines/director/lingo/packed.h"

enum {
	AUDIT_PERIOD_NS = 4000000,
	CONTAINER_WEIGHT = 96,
	/* No value counts for more than this many times the memory that it takes. */
	WEIGHT_TO_SIZE = 2,
};

void budget_sync(Vm *vm, Serializer *s) {
	Budget *budget = &vm->budget;
	sync_u64(s, &budget->audit_ns);
	sync_check(s, budget->audit_ns <= vm->now_ns + AUDIT_PERIOD_NS, "when memory is next counted");
	sync_bool(s, &budget->was_over);
	sync_bool(s, &budget->is_exhausted);
	for (size_t i = 0; i < GROWING_TEXT_COUNT; i++)
		sync_u32(s, &budget->growing[i]);
}

void budget_go_back(Budget *budget, const Budget *earlier) {
	Budget present = *budget;
	*budget = *earlier;
	budget->text_size = present.text_size;
	budget->outside_size = present.outside_size;
}

void budget_weigh(Vm *vm, size_t *weight, size_t new_weight) {
	vm->budget.outside_size += new_weight - *weight;
	vm->heap.size += new_weight - *weight;
	*weight = new_weight;
}

static size_t weight_of_parts(const Collectable *container) {
	switch (container->object.type) {
	case VALUE_PROP_LIST:
		return ((const PropList *)container)->count * sizeof(PropEntry);
	case VALUE_INSTANCE:
	case VALUE_SCRIPT:
		return ((const Instance *)container)->count * sizeof(Value);
	case VALUE_HOST_OBJECT:
		return ((const HostObject *)container)->class->size;
	default:
		return ((const List *)container)->count * sizeof(Value);
	}
}

static bool weighs_too_much(const Vm *vm) {
	const Budget *budget = &vm->budget;
	if (vm->heap.size * WEIGHT_TO_SIZE + budget->text_size <= budget->limit)
		return false;
	size_t weight = budget->text_size + budget->outside_size;
	const Collectable *ring = &vm->heap.containers;
	for (const Collectable *container = ring->next; container != ring; container = container->next)
		weight += CONTAINER_WEIGHT + weight_of_parts(container);
	return weight > budget->limit;
}

/* Garbage, caches and strings that only snapshots still hold come and go with the host's doings. */
static bool holds_too_much(Vm *vm) {
	if (vm->host_ops->weigh)
		vm->host_ops->weigh(vm);
	if (!weighs_too_much(vm))
		return false;
	packed_forget(vm, true);
	library_forget(vm);
	heap_collect(vm);
	return weighs_too_much(vm);
}

bool budget_fail(Vm *vm) {
	return vm_fail(vm, "Out of memory: scripts may hold %zu MiB", vm->budget.limit >> 20);
}

bool budget_audit(Vm *vm) {
	Budget *budget = &vm->budget;
	/* Pools keep their pages, so filling one after another takes memory that nothing holds. */
	bool is_over = holds_too_much(vm) || heap_pooled_size(&vm->heap) > 2 * (size_t)HOLDING_LIMIT;
	budget->is_exhausted = is_over && budget->was_over;
	budget->was_over = is_over;
	budget->audit_ns = is_over ? vm->now_ns : vm->now_ns + AUDIT_PERIOD_NS;
	return !is_over || budget_fail(vm);
}

void budget_charge(Vm *vm, uint64_t ns) {
	if (!vm->fiber || ns == 0 || !budget_has_revision(&vm->budget, REVISION_VALUES))
		return;
	vm->budget.debt_ns += ns;
	vm->stop_ns = 0;
}

void budget_charge_media(Vm *vm, uint64_t ns) {
	if (budget_has_revision(&vm->budget, REVISION_MEDIA))
		budget_charge(vm, ns);
}

/* A text that is being built up need not be copied each time, and any other must be. The first is
 * known by having the size that one lately grew to. */
void budget_charge_long_append(Vm *vm, size_t size, size_t added) {
	uint32_t *growing = vm->budget.growing;
	size_t place = GROWING_TEXT_COUNT - 1;
	while (place > 0 && growing[place] != size)
		place--;
	budget_charge_copy(vm, growing[place] == size ? added : size + added);
	for (; place + 1 < GROWING_TEXT_COUNT; place++)
		growing[place] = growing[place + 1];
	growing[place] = (uint32_t)(size + added);
}
