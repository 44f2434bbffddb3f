#include "engines/director/format/containers/container_budget.h"

#include <stdlib.h>

#include "engines/director/format/containers/container_map.h"

/* Twice one file's limit, as a movie stays open until the next one has opened. */
enum { BUDGET = 1 << 30 };

struct ContainerBudget {
	size_t holders;
	uint64_t left;
};

ContainerBudget *container_budget_new(void) {
	ContainerBudget *budget = memory_new(1, sizeof *budget);
	*budget = (ContainerBudget){ .holders = 1, .left = BUDGET };
	return budget;
}

void container_budget_release(ContainerBudget *budget) {
	if (--budget->holders == 0)
		free(budget);
}

bool container_budget_charge(ContainerBudget *budget, Container *container, Error *error) {
	if (!container->afterburner)
		return true;
	uint64_t charge = afterburner_memory(container);
	if (charge > budget->left)
		return error_set(
		    error, "too large: it and the other open files would decompress to more than %d MiB",
		    BUDGET >> 20);
	budget->left -= charge;
	budget->holders++;
	container->budget = budget;
	container->charge = charge;
	return true;
}

void container_budget_refund(Container *container) {
	if (!container->budget)
		return;
	container->budget->left += container->charge;
	container_budget_release(container->budget);
}
