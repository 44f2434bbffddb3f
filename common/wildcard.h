/* File name patterns as DOS and Windows have them. fnmatch would take "[1]" for a choice of
 * characters, and what its "?" matches depends on the host's locale. */
#ifndef COMMON_WILDCARD_H
#define COMMON_WILDCARD_H

#include <stdbool.h>

/* Both are UTF-8. "*" is any run of characters and "?" is one; ASCII letters match in any case. */
bool wildcard_matches(const char *pattern, const char *name);

#endif
