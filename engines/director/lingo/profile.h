/* How the Director that is being imitated runs Lingo. Code tests these flags, never a version. */
#ifndef DIRECTOR_LINGO_PROFILE_H
#define DIRECTOR_LINGO_PROFILE_H

#include "common/encoding.h"
#include "engines/director/format/version.h"

/* A call or a property costs this many plain instructions more, whatever it leads to. */
enum { CALL_WEIGHT = 3 };

typedef struct {
	Version version; /* Chooses the rows of builtins and properties. */
	Platform platform;
	Encoding encoding;
	uint32_t bytecode_ns; /* Virtual time for one of Director's instructions. */
	uint32_t poll_ns;     /* For one turn of a busy-wait; see vm_poll. */

	/* The library's. docs/lingo.md has the versions. */
	bool integer_adds_half;       /* `integer(-1.0)` is 0: it adds 0.5 and truncates. */
	bool integer_reads_fractions; /* `integer("2.5")` is 3, and not VOID. */
	bool empty_is_no_number;      /* To `integer` and `float`, as Junkbot's level parser needs. */
	bool floats_truncate;       /* Where an integer is needed, as in `char 5.5`. Else they round. */
	bool void_is_least;         /* VOID is less than any number, though it equals 0. */
	bool extremes_confuse_void; /* `max(VOID, 1)` is VOID and `min(VOID, 1)` is 1. */
	bool symbols_equal_strings; /* `#a = "a"` */
	bool lists_equal_scalars;   /* `[2, 2] = 2` */
	bool lists_equal_longer;    /* `[1, 2] = [1, 2, 3]` */
	bool lists_found_by_identity; /* `getPos([[1]], [1])` is 0. */
	bool keys_heed_case;          /* `getaProp(["a": 1], "A")` is VOID. */
	bool prints_cast_libs;        /* `(member 1 of castLib 1)`, and not `(cast 1)`. */
	bool prints_color;            /* `color( 1, 2, 3 )`, and not `rgb( 1, 2, 3 )`. */
} LingoProfile;

LingoProfile lingo_profile(Version version, Platform platform);

#endif
