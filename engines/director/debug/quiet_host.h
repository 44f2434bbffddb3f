/* A host for running Lingo that nobody is to notice: it reads the game's files, and reaches none of
 * the services that write. */
#ifndef DIRECTOR_DEBUG_QUIET_HOST_H
#define DIRECTOR_DEBUG_QUIET_HOST_H

#include "common/host.h"

/* It points into itself, so it must not move. */
typedef struct {
	Console console;
	SaveFolder saves;
	Host host;
	Console *printer; /* Gets what scripts print, unless it is NULL. */
	Error fault;      /* The last script error. */
} QuietHost;

void quiet_host_init(QuietHost *quiet, const Host *host);

#endif
