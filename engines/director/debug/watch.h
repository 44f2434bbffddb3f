/* A watched value. It is named in a way that holds in every game of a history: a global by its
 * name, and an object by its id. */
#ifndef DIRECTOR_DEBUG_WATCH_H
#define DIRECTOR_DEBUG_WATCH_H

#include "engines/director/debug/expression.h"

typedef enum { WATCH_NOTHING, WATCH_GLOBAL, WATCH_PROPERTY, WATCH_EXPRESSION } WatchKind;

typedef struct {
	WatchKind kind;
	char *name;
	uint32_t object_id;
	Expression expression;

	/* The rest is for one game. */
	Atom atom;
	bool has_sought;
	Value object; /* Held; VOID before it is made. */
	bool is_started;
	uint64_t fingerprint;
	Buffer shown;
} Watch;

bool watch_init(Debugger *d, Watch *watch, const char *text, size_t frame, Error *error);
/* Call this before the game goes. The next check only takes note of the value. */
void watch_forget(Debugger *d, Watch *watch);
void watch_free(Debugger *d, Watch *watch);
/* Whether the value has changed since the last check. If so, it appends how. With no `text` it only
 * takes note of the value. */
bool watch_check(Debugger *d, Watch *watch, Buffer *text);
/* Takes note of the present value of all that are watched. */
void watches_start(Debugger *d);

#endif
