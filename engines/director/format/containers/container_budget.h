/* Bounds what the Shockwave files that are open together decompress to. A file is charged for all
 * its chunks at once, so whether it opens never depends on what has been read. */
#ifndef DIRECTOR_FORMAT_CONTAINER_BUDGET_H
#define DIRECTOR_FORMAT_CONTAINER_BUDGET_H

#include "engines/director/format/containers/container.h"

typedef struct ContainerBudget ContainerBudget;

ContainerBudget *container_budget_new(void) __attribute__((returns_nonnull));
/* Containers may outlive this call. */
void container_budget_release(ContainerBudget *budget);

/* Charges a newly opened container for as long as it lives. Fails where there is no room. */
bool container_budget_charge(ContainerBudget *budget, Container *container, Error *error);
/* For container_release. */
void container_budget_refund(Container *container);

#endif
