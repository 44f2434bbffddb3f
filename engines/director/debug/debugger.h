/* The debugger's core, for any front end. It watches one game at a time, and outlasts it: going
 * back makes a new game. base/debug/debug_session.h drives it; front ends use the other headers
 * here. All text is UTF-8, and may hold control characters.
 *
 * A run is a row of moments: each instruction, event, frame, script error and end of a step. The
 * game stops only at a moment, and running it again from a state passes the same ones. */
#ifndef DIRECTOR_DEBUG_DEBUGGER_H
#define DIRECTOR_DEBUG_DEBUGGER_H

#include "engines/engine.h"

typedef struct Debugger Debugger;
typedef struct Breakpoint Breakpoint;
typedef struct DebugSource DebugSource;

/* A moment: so many after the end of a step. A state is at index 0. */
typedef struct {
	uint64_t step, index;
} DebugPosition;

#define DEBUG_NEVER ((DebugPosition){ UINT64_MAX, UINT64_MAX })

static inline bool debug_is_before(DebugPosition a, DebugPosition b) {
	return a.step < b.step || (a.step == b.step && a.index < b.index);
}

/* Each ends sooner at a breakpoint, and each has its mirror image backwards. */
typedef enum {
	MOTION_CONTINUE,
	MOTION_STEP,        /* To the next line, in any handler. */
	MOTION_NEXT,        /* The same, but over calls. */
	MOTION_FINISH,      /* Out of the handler. */
	MOTION_INSTRUCTION, /* Of Director's bytecode. */
	MOTION_FRAME,       /* Until the stage's playhead enters a frame. */
	MOTION_MOVIE,       /* Until a movie starts. */
} DebugMotion;

typedef enum {
	STOP_NONE, /* The game was held only so that the host gets a turn. */
	STOP_GOAL, /* See debugger_set_goal. Front ends see neither of these two. */
	STOP_MOTION,
	STOP_BREAKPOINT, /* Of any kind. */
	STOP_PAUSE,
	STOP_START, /* The history reaches no further back. */
	STOP_END,   /* The game is over. It can still be looked at, and run backwards. */
} StopReason;

typedef struct {
	StopReason reason;
	uint32_t breakpoint; /* Its id, or 0. A temporary one is gone by now. */
	uint32_t kind;       /* Its BreakKind. */
	char *text;          /* What happened, in lines with their ends; or NULL. */
} DebugStop;

typedef struct DebugListener DebugListener;
struct DebugListener {
	/* A breakpoint's log message, without a line end. */
	void (*log)(DebugListener *listener, const char *text);
	/* The script that a breakpoint was waiting for has been loaded. */
	void (*bound)(DebugListener *listener, const Breakpoint *breakpoint);
	/* A script has been seen for the first time, and has not run. This may give it a text and
	 * breakpoints. It may be NULL. */
	void (*seen)(DebugListener *listener, const DebugSource *source);
};

/* The listener must outlive it. */
Debugger *debugger_new(DebugListener *listener) __attribute__((returns_nonnull));
/* Only once every game that has its probe is closed. */
void debugger_free(Debugger *debugger);

/* For Host.probe. */
Probe *debugger_probe(Debugger *debugger);
/* Call this for each game made with the probe, before it runs, and then debugger_reach_step. */
void debugger_attach(Debugger *debugger, Game *game);
/* Call this after every RUN_STEP as well. Gives whether the game stops there. */
bool debugger_reach_step(Debugger *debugger);

DebugPosition debugger_position(const Debugger *debugger);
/* Why the game last gave RUN_HELD, or stopped at a step. Valid until it next runs. */
const DebugStop *debugger_stop(const Debugger *debugger);
/* For a stop that the driver decides on. */
void debugger_set_stop(Debugger *debugger, StopReason reason, const char *text);

/* Each of the next four says what the runs that follow are for. `frame` is a stack frame. */
void debugger_aim(Debugger *debugger, DebugMotion motion, size_t frame);
/* Nothing stops the game, but the last moment before this one at which the motion would end is
 * noted. `is_past` where the game has run on a little from its last moment, as at its end. */
void debugger_aim_back(Debugger *debugger, DebugMotion motion, size_t frame, bool is_past);
/* Nothing stops the game but its goal. */
void debugger_aim_at_goal(Debugger *debugger);
/* The game runs as if there were no debugger, and its position is lost. */
void debugger_stand_aside(Debugger *debugger);

/* Unless something else stops it there, the game stops with STOP_GOAL at this position. */
void debugger_set_goal(Debugger *debugger, DebugPosition goal);
/* Makes a forward motion end at the next line, or soon if no script runs. */
void debugger_pause(Debugger *debugger);
/* What was noted since debugger_aim_back; DEBUG_NEVER for nothing. */
DebugPosition debugger_found(const Debugger *debugger);
/* Makes that the stop, once the game has been brought there. */
void debugger_arrive(Debugger *debugger);

/* The host passes on what its console hears. */
void debugger_note_unsupported(Debugger *debugger, const char *kind, const char *name);
/* Call this when the game has jumped to a state that is not of this history. */
void debugger_forget_edits(Debugger *debugger);
/* The same for those ahead, when the history takes another course from here. */
void debugger_forget_later_edits(Debugger *debugger);

#endif
