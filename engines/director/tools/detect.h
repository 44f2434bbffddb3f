/* The engine's side of "matinee detect" and of the library. */
#ifndef DIRECTOR_TOOLS_DETECT_H
#define DIRECTOR_TOOLS_DETECT_H

#include "engines/director/detection/scummvm_dump.h"
#include "engines/director/detection/survey.h"

typedef struct {
	unsigned version;                /* 0 where the movie cannot be read. */
	const char *platform, *language; /* "win" or "mac", and "ja"; or empty. */
} DetectedTraits;

/* What the game's own files say, whatever its entry does. */
DetectedTraits detect_traits(const Finding *game);
/* Those for a new entry, for the caller to free. */
bool detect_fingerprints(const Finding *game, Fingerprints *prints, Error *error);
/* Whether the Lingo of a quirk is whole handlers. A failure gives its line, counted from 1. */
bool detect_check_lingo(const char *source, uint32_t *line, Error *error);

#endif
