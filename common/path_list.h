/* Paths that the list owns. A zeroed one is empty. */
#ifndef COMMON_PATH_LIST_H
#define COMMON_PATH_LIST_H

#include <stdlib.h>

#include "common/memory.h"

typedef ARRAY(char *) PathList;

/* Leaves the list empty. */
static inline PathList path_list_take(PathList *list) {
	PathList taken = *list;
	*list = (PathList){ 0 };
	return taken;
}

static inline void path_list_free(PathList *list) {
	for (size_t i = 0; i < list->count; i++)
		free(list->items[i]);
	free(path_list_take(list).items);
}

#endif
