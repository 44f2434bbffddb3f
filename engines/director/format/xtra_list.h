/* The Xtras that a movie asks a projector or Shockwave to bring along ('XTRl'). Director puts some
 * there by default, so a movie need not use them all. */
#ifndef DIRECTOR_FORMAT_XTRA_LIST_H
#define DIRECTOR_FORMAT_XTRA_LIST_H

#include "common/memory.h"
#include "engines/director/format/containers/container.h"

/* The names of their files, borrowed from the container. */
typedef ARRAY(Bytes) XtraList;

/* Release with free(items), after a failure too. */
bool xtra_list_read(Container *container, XtraList *xtras, Error *error);

#endif
