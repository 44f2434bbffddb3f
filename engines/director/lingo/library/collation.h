/* Which characters Lingo takes to be equal, and how it orders them. The two are separate: "a" is
 * both equal to "A" and, on the Mac, greater than it. */
#ifndef DIRECTOR_LINGO_LIBRARY_COLLATION_H
#define DIRECTOR_LINGO_LIBRARY_COLLATION_H

#include "common/encoding.h"
#include "engines/director/format/version.h"

enum { BYTE_VALUES = 256 };

typedef struct {
	Encoding encoding;
	uint8_t fold[BYTE_VALUES];       /* The same for equal characters. */
	uint8_t family[BYTE_VALUES];     /* The place of a letter, shared by its cases and accents. */
	uint8_t rank[BYTE_VALUES];       /* Decides between texts whose families all agree. */
	uint8_t next_equal[BYTE_VALUES]; /* Bytes that fold alike form a ring. */
} Collation;

void collation_init(Collation *collation, Version version, Encoding encoding);

bool collation_equal(const Collation *collation, Bytes a, Bytes b);
bool collation_starts(const Collation *collation, Bytes text, Bytes start);
/* Negative, zero or positive as `a` comes before, with or after `b`. */
int collation_compare(const Collation *collation, Bytes a, Bytes b);
/* Finds the offset in bytes of the first run of characters that equals `wanted`. */
bool collation_find(const Collation *collation, Bytes text, Bytes wanted, size_t *offset);

#endif
