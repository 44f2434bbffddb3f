/* Names a cast member. It is resolved at each use, so it may name one that does not exist. */
#ifndef DIRECTOR_FORMAT_MEMBER_REF_H
#define DIRECTOR_FORMAT_MEMBER_REF_H

#include <stdbool.h>
#include <stdint.h>

/* A movie's first cast, and before Director 5 its only one. */
enum { CAST_DEFAULT = 1 };

/* Both count from 1, and number 0 is no member. Where a palette is meant, a negative number is a
 * built-in one as Lingo numbers them (-1 the Mac's, -101 Windows'), and the cast is 0. */
typedef struct {
	int32_t cast, number;
} MemberRef;

static inline bool member_ref_equal(MemberRef a, MemberRef b) {
	return a.number == b.number && (a.number == 0 || a.cast == b.cast);
}

#endif
