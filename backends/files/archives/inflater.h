/* A deflated zip entry that can be read from any place. libzip can only start one again, which in a
 * disc image takes seconds, so this one notes zlib's state as it goes. */
#ifndef BACKENDS_FILES_ARCHIVES_INFLATER_H
#define BACKENDS_FILES_ARCHIVES_INFLATER_H

#include <zip.h>

#include "common/blob.h"
#include "common/error.h"

typedef struct Inflater Inflater;

/* It owns `deflated`, an entry that was opened without unpacking. */
Inflater *inflater_new(zip_file_t *deflated, const zip_stat_t *entry)
    __attribute__((returns_nonnull));
void inflater_free(Inflater *inflater);
/* Fills `out` from that place on. The checksum is tested when the end is reached. */
bool inflater_read(Inflater *inflater, size_t start, Blob *out, Error *error);

#endif
