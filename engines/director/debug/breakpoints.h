/* Breakpoints, watchpoints and catchpoints. They may be changed between any two runs. */
#ifndef DIRECTOR_DEBUG_BREAKPOINTS_H
#define DIRECTOR_DEBUG_BREAKPOINTS_H

#include "engines/director/debug/sources.h"

/* Each comment says what `name` and `number` are. Without a name, any will do. */
typedef enum {
	BREAK_LINE,        /* The line's number, in `source` or else in each script called `script`. */
	BREAK_HANDLER,     /* Its name, in `script` or in any. */
	BREAK_FRAME,       /* Its number or marker, in the movie `script` or any, when entered anew. */
	BREAK_MOVIE,       /* Its file's name, with or without the extension. */
	BREAK_EVENT,       /* Its name. Any is any but `idle`. */
	BREAK_ERROR,       /* Part of the message. The frames are still there. */
	BREAK_UNSUPPORTED, /* The feature's name. It stops just after the use. */
	/* A global, a property of an object or a sprite, or any expression without effects, as seen
	 * from stack frame `number`. Forwards it stops after a change, and backwards before it. */
	BREAK_WATCH,
} BreakKind;

/* Which hits count, from 1. A zeroed one is all of them. */
typedef struct {
	uint32_t first, last, stride;
} HitRange;

/* Any text may be NULL. */
typedef struct {
	BreakKind kind;
	const char *name;
	uint32_t number;
	const DebugSource *source;
	const char *script; /* As for debugger_find_source. It need not be loaded yet. */
	const char *condition;
	/* Logged in place of stopping, with the value of each {expression}; {{ stands for {. An empty
	 * one logs what happened. */
	const char *message;
	uint32_t ignore_count;
	bool is_temporary;
	uint32_t address; /* For BREAK_LINE: an instruction's, in place of a line's number. */
	HitRange range;
} BreakRequest;

struct Breakpoint {
	uint32_t id;
	BreakKind kind;
	char *name, *script, *condition, *message;
	uint32_t number, address;
	HitRange range;
	bool is_temporary;
	/* Where a line or handler was first found. Until then it is pending, and these are zero. */
	const DebugSource *source;
	uint32_t line;

	/* A front end may change these two. Going backwards neither counts nor ignores hits. */
	uint32_t hits;
	uint32_t ignore_count; /* Of the hits to come. */
	bool is_enabled;
};

/* The result is the debugger's, until it is removed. */
Breakpoint *debugger_add_breakpoint(Debugger *debugger, const BreakRequest *request, Error *error);
void debugger_remove_breakpoint(Debugger *debugger, Breakpoint *breakpoint);
/* Both give NULL where there is none. */
Breakpoint *debugger_breakpoint(const Debugger *debugger, uint32_t id);
Breakpoint *debugger_breakpoint_at(const Debugger *debugger, size_t index);
void debugger_enable_breakpoint(Debugger *debugger, Breakpoint *breakpoint, bool enabled);
/* NULL or "" removes it. */
bool debugger_set_condition(Debugger *debugger, Breakpoint *breakpoint, const char *condition,
                            Error *error);

static inline bool breakpoint_is_pending(const Breakpoint *breakpoint) {
	return breakpoint->kind <= BREAK_HANDLER && !breakpoint->source;
}

#endif
