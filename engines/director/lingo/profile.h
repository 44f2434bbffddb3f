/* How the Director that is being imitated runs Lingo. Code tests these flags, never a version. */
#ifndef DIRECTOR_LINGO_PROFILE_H
#define DIRECTOR_LINGO_PROFILE_H

#include "common/encoding.h"
#include "engines/director/format/version.h"

typedef struct {
	Version version; /* Chooses the rows of builtins and properties. */
	Platform platform;
	Encoding encoding;
	uint32_t bytecode_ns; /* Virtual time for one of Director's instructions. */
	uint32_t poll_ns;     /* For one turn of a busy-wait; see vm_poll. */
} LingoProfile;

LingoProfile lingo_profile(Version version, Platform platform);

#endif
