/* What `scummvm --dump-all-detection-entries` prints. */
#ifndef DIRECTOR_DETECTION_SCUMMVM_DUMP_H
#define DIRECTOR_DETECTION_SCUMMVM_DUMP_H

#include "engines/director/detection/entries.h"

typedef struct {
	size_t added, present;
	size_t passed_over; /* Those of other engines, and those with no MD5. */
} ImportCounts;

/* Appends the dump's Director games that `present` lacks, as entries. A failure names the file and
 * the line. */
bool scummvm_dump_import(const char *name, Bytes dump, const Entries *present, Buffer *out,
                         ImportCounts *counts, Error *error);

#endif
