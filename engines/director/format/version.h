/* Director's versions and platforms. */
#ifndef DIRECTOR_FORMAT_VERSION_H
#define DIRECTOR_FORMAT_VERSION_H

#include <stdbool.h>
#include <stdint.h>

/* As people write it, times 100: 404 is 4.0.4 and 850 is 8.5. */
typedef uint16_t Version;

enum { VERSION_OLDEST = 200, VERSION_NEWEST = 1200, V_OPEN = UINT16_MAX };

typedef enum { PLATFORM_MAC, PLATFORM_WINDOWS, PLATFORM_COUNT } Platform;

/* A range includes its first version and excludes its last; V_OPEN leaves it open. */
static inline bool version_within(Version version, Version since, Version until) {
	return version >= since && version < until;
}

#endif
