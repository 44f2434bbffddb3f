/* A Console that tells nobody. */
#ifndef COMMON_SILENT_CONSOLE_H
#define COMMON_SILENT_CONSOLE_H

#include "common/host.h"

/* The caller replaces the functions for what it wants to hear of. */
Console silent_console(void);

#endif
