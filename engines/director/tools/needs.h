/* The Lingo names and Xtras that a game's code uses, and that neither it nor this engine has. */
#ifndef DIRECTOR_TOOLS_NEEDS_H
#define DIRECTOR_TOOLS_NEEDS_H

#include <jansson.h>

#include "engines/director/lingo/vm/verify.h"
#include "engines/director/tools/tour.h"

typedef enum {
	OWN_CALLABLE, /* Handlers, factories, and the globals and XObjects that are called like them. */
	OWN_PROPERTY, /* Those declared, and the symbols that property lists may have. */
	OWN_CALLED,
	OWN_KIND_COUNT
} OwnKind;

/* The JSON objects are sets, whose keys are in lower case. */
typedef struct {
	json_t *own[OWN_KIND_COUNT];
	json_t *wanted[OWN_KIND_COUNT]; /* Rows that count unless the game has the name in `own`. */
	json_t *missing;
	Tour *tour;
	const TourStop *stop;
} Needs;

Needs needs_new(void);
/* Frees them, and gives the rows, each with a "kind" and a "name". */
json_t *needs_finish(Needs *needs);
void needs_add(Needs *needs, const char *kind, const char *utf8_name);

/* The scripts that follow are this movie's. The movies that they go to are added to the tour. */
void needs_enter_movie(Needs *needs, Tour *tour, const TourStop *stop);
void needs_read_definitions(Needs *needs, const ScriptRecord *script);
void needs_read_code(Needs *needs, const ScriptRecord *script, const Verified *code);

#endif
