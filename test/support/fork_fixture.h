/* Macintosh resource forks made in memory. */
#ifndef TEST_SUPPORT_FORK_FIXTURE_H
#define TEST_SUPPORT_FORK_FIXTURE_H

#include "common/resource_fork.h"

/* Each run of resources of one type gets a row among the types. */
Blob *fixture_resource_fork(const Resource *resources, size_t count);

#endif
