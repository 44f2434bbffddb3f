/* A game under the debugger, for any front end. The front end opens a Play, attaches to its loop,
 * and then takes turns between debug_session_wait and debug_session_move. Breakpoints, frames,
 * variables and sources are `debugger`'s: see engines/director/debug/.
 *
 * Up to the furthest position reached, the game repeats its history as fast as it can, in silence,
 * and writes no file. From there on it is played. */
#ifndef BASE_DEBUG_DEBUG_SESSION_H
#define BASE_DEBUG_DEBUG_SESSION_H

#include "base/play/loop.h"
#include "engines/director/tools.h"

typedef struct DebugFrontEnd DebugFrontEnd;
struct DebugFrontEnd {
	DebugListener listener;
	/* Called often during a move. It may pause, change breakpoints and read sources. */
	void (*poll)(DebugFrontEnd *front);
	/* The user has clicked the stopped stage, and this is what is there. */
	void (*picked)(DebugFrontEnd *front, const char *text);
};

typedef enum { FORWARDS, BACKWARDS } Direction;

/* A front end's table gives a motion and its direction as one number: with this added, backwards.
 */
enum { MOTION_BACK = 1 << 8 };

typedef struct DebugSession DebugSession;

typedef struct {
	Console console;
	DebugSession *owner;
} DebugConsole;

/* It points into itself, so it must not move. */
struct DebugSession {
	LoopDriver driver;
	Debugger *debugger;
	bool shows_outlines; /* Round every sprite. A front end may set it. */

	DebugFrontEnd *front;
	Loop *loop;
	Session *session;
	DebugConsole console;
	uint64_t jumps;         /* The session's count when this history began. */
	DebugPosition furthest; /* Its last moment. */
	uint64_t end_us;        /* When the game ended, if it has. */
	bool is_at_end;
	bool is_moving, wants_pause;
	uint64_t attended_us; /* When the window was last seen to. */
	Rect picked;
};

/* The game is then stopped: at its start, or if it has been playing, at the end of a step. */
bool debug_session_attach(DebugSession *debug, Loop *loop, DebugFrontEnd *front, Error *error);
/* Leaves the game, as near as can be to where it stopped, to be played on. To end it, set the
 * loop's `closing` first. */
void debug_session_detach(DebugSession *debug);

/* Keeps the window alive until there is something to read from the file descriptor, or a signal
 * comes. Gives whether there is. */
bool debug_session_wait(DebugSession *debug, int descriptor);
/* The user has closed the window, the process was told to end, or the run has failed. */
bool debug_session_is_closed(const DebugSession *debug);

/* Returns when the game has stopped again. Then all handles are stale. `frame` is the stack frame
 * that MOTION_NEXT and MOTION_FINISH go by. */
const DebugStop *debug_session_move(DebugSession *debug, DebugMotion motion, Direction direction,
                                    size_t frame);
/* For `poll`. A move backwards is given up. */
void debug_session_pause(DebugSession *debug);
/* Goes to the start, and forgets the history unless that is being recorded. */
void debug_session_restart(DebugSession *debug);
/* Whether there is history ahead of it. */
bool debug_session_is_in_past(const DebugSession *debug);

/* Each of these changes the game, and so forgets any history ahead. */
bool debug_session_edit(DebugSession *debug, const DebugEdit *edit, Error *error);
/* `name` is a child of `handle`, and `value` an expression. */
bool debug_session_set_variable(DebugSession *debug, DebugHandle handle, const char *name,
                                const char *value, Error *error);
/* The line runs once the handlers that are running have ended, so it may wait, as `go` does. */
bool debug_session_queue(DebugSession *debug, const char *line, Error *error);

/* As a click on the stage does. */
void debug_session_pick(DebugSession *debug, Point point, Buffer *text);

#endif
