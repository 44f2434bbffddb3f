/* The insides of a Debugger, which the files of this folder share. */
#ifndef DIRECTOR_DEBUG_CORE_H
#define DIRECTOR_DEBUG_CORE_H

#include "common/text_match.h"
#include "engines/director/debug/expression.h"
#include "engines/director/debug/listing.h"
#include "engines/director/debug/quiet_host.h"
#include "engines/director/debug/watch.h"

/* What the engine's top level does for the debugger. */
typedef struct {
	Player *(*player)(Game *game);
	Game *(*copy)(Game *game, const Host *host, Error *error);
	void (*close)(Game *game);
} GameOps;

/* What a moment is. Those up to AT_BREAKPOINT are also kept for each instruction of a Routine. */
enum {
	AT_INSTRUCTION = 1 << 0,
	AT_LINE = 1 << 1,  /* The first instruction of one. */
	AT_WRITE = 1 << 2, /* It sets something, or calls. */
	AT_EXIT = 1 << 3,  /* What follows it is the player's doing, or another handler's. */
	AT_BREAKPOINT = 1 << 4,
	AT_ENTRY = 1 << 5,
	AT_FRAME = 1 << 6,
	AT_OTHER_FRAME = 1 << 7,
	AT_MOVIE = 1 << 8,
	AT_EVENT = 1 << 9,
	AT_FAULT = 1 << 10,
	AT_STEP = 1 << 11,
};

typedef struct {
	DebugPosition position;
	uint32_t marks;
	uint32_t offset;
	const Routine *routine; /* NULL but for an instruction that has a source. */
} Moment;

typedef enum { AIM_NONE, AIM_FORWARD, AIM_BACK, AIM_GOAL } Aim;

typedef struct {
	Breakpoint shown;
	Expression condition;
	Watch watch;
} BreakpointEntry;

typedef struct {
	DebugPosition position;
	size_t frame;
	const DebugSource *source;
	char *text;
} LoggedEdit;

/* What a DebugHandle names: a scope of a frame, or else a value. */
typedef struct {
	bool is_value;
	DebugScope scope;
	size_t frame;
	Held held;
	char *expression; /* Gives the value, or NULL. */
} Opening;

struct Debugger {
	Probe probe;
	const GameOps *ops;
	DebugListener *listener;
	Game *game;
	Player *player;

	Moment now, previous;
	Atom event;
	int32_t event_channel;
	uint32_t seen_visit;
	int32_t seen_frame;
	char *unsupported_kind, *unsupported_name; /* Since the last moment. */

	Aim aim;
	DebugMotion motion;
	size_t level; /* How many handlers deep the motion may end. */
	DebugPosition origin, goal, found_position;
	DebugStop stop, found;
	bool is_pausing, pause_is_overdue;
	uint32_t effort; /* Since the host last had a turn. */
	/* A trap is examined if it has one of these marks, or follows one, or is at this index. */
	uint32_t wanted, wanted_before;
	uint64_t wanted_index;

	ARRAY(Listing *) listings; /* By id less one. */
	Map listing_ids;
	Routine unlisted; /* Stands for all code that has no source. */

	ARRAY(BreakpointEntry *) breakpoints;
	uint32_t last_breakpoint_id;
	uint64_t breakpoint_changes;

	ARRAY(LoggedEdit) edits;
	size_t next_edit;

	QuietHost quiet;
	ARRAY(Opening) openings;
	ARRAY(Game *) copies; /* That hold values in `openings`. */
};

Debugger *core_new(const GameOps *ops, DebugListener *listener) __attribute__((returns_nonnull));
/* Works out anew which traps are examined. */
void core_plan(Debugger *d);
/* Takes the text. */
void core_set_stop(DebugStop *stop, StopReason reason, const Breakpoint *breakpoint, char *text);
/* The fiber that is in a task, or NULL. */
Fiber *core_fiber(const Debugger *d);
/* A copy of the game, on the quiet host, with no handler running. `cargo` is `the result` in it. */
Game *core_copy_game(Debugger *d, Value cargo, Error *error);
/* Text of the game's, as UTF-8. The first is for the caller to free. */
char *core_text(const Debugger *d, Bytes text);
void core_append_text(const Debugger *d, Bytes text, Buffer *out);
/* ATOM_NONE for a name that the game has never used. */
Atom core_find_atom(const Debugger *d, const char *name);

/* stack.c */
bool stack_view(const Debugger *d, size_t frame, FrameView *view);
/* The name of one of a handler's slots. */
Bytes stack_slot_name(const Handler *handler, size_t slot);
/* An argument, local or property, or NULL. */
Value *stack_variable(Vm *vm, const FrameView *view, Atom name);
bool stack_runs(const Debugger *d, const Handler *handler);

/* breakpoints.c */
/* Gives the routine's instructions their AT_BREAKPOINT. */
void breakpoints_mark(Debugger *d, Routine *routine);
void breakpoints_bind(Debugger *d, Listing *listing);
/* Looks through the loaded casts for any that are pending. */
void breakpoints_bind_pending(Debugger *d);
/* Whether it lies in the routine, and where. */
bool breakpoint_is_in(const Debugger *d, const Breakpoint *breakpoint, const Routine *routine,
                      uint32_t *offset);

/* hits.c: sets `stop` or `found` for the breakpoints that the present moment hits. */
void hits_check(Debugger *d);

/* variables.c */
void variables_forget(Debugger *d);
/* As `put` shows it, in about `size` bytes at most. */
void variables_describe(Held held, size_t size, Buffer *out);

/* edits.c: makes those of the present moment again. */
void edits_repeat(Debugger *d);
/* replacement.c */
bool replacement_make(Debugger *d, const DebugSource *source, const char *text, Error *error);

/* Whether a handler that has called the native operation of this name is frozen. */
static inline bool native_freezes(const char *name) {
	return strcmp(name, "go") == 0 || strcmp(name, "play") == 0;
}

#endif
