/* What the adapter's requests share. A request is one row and one function. */
#ifndef BASE_DAP_REQUESTS_H
#define BASE_DAP_REQUESTS_H

#include "base/dap/adapter.h"
#include "base/dap/wire.h"
#include "base/debug/terminal/commands.h"
#include "base/play/play.h"

enum { THREAD_ID = 1 };

/* Text that is written as to a file, and passed on from time to time. */
typedef struct {
	FILE *stream;
	char *text;
	size_t size;
} Spool;

/* A Lingo file that the editor has breakpoints in, or one beside such a file. */
typedef struct {
	char *path, *spelling; /* The second is the editor's, and may be a URI. */
	char *text;
	bool is_chosen; /* It is of the first kind. */
} SourceFile;

typedef struct {
	const SourceFile *file; /* That has its code, or NULL. */
	bool is_announced;
} SourceState;

typedef enum { WISH_LINE, WISH_HANDLER, WISH_DATA, WISH_INSTRUCTION, WISH_EXCEPTION } WishKind;

/* A breakpoint as the editor has it. It is older than the game, and outlasts a restart. */
typedef struct {
	uint32_t id;
	WishKind kind;
	json_t *given;
	json_t *target;       /* For a line; see sources_target. */
	ARRAY(uint32_t) made; /* The debugger's breakpoints for it. */
	char *refusal;
} Wish;

typedef struct {
	DebugMotion motion;
	Direction direction;
	bool is_wanted, is_entry;
} Move;

/* A game with all that it borrows. */
typedef struct {
	json_t *configuration;
	ARRAY(char *) words;
	PlaySettings settings;
	TextList operands;
	Play play;
	int is_debugged, stops_on_entry, stops_at_end; /* Jansson fills an int for a boolean. */
} Debuggee;

typedef struct {
	Shell shell; /* Its debugger is NULL unless a game is being debugged. */
	const AdapterChannel *channel;
	WireReader reader;
	json_int_t last_seq;
	json_t *postponed;  /* A request that waits for the game to stop. */
	json_t *sequels;    /* The events that follow the response being made; otherwise NULL. */
	Buffer *complaints; /* If set, it gets diagnostics in the editor's place. */
	bool is_initialized, is_configured, is_done;

	int first_line, first_column;
	bool uses_uris, takes_invalidation;

	Debuggee *debuggee; /* NULL before the launch and after the end. */
	Spool printed;
	Move move;
	bool is_running;
	uint32_t stop_count;
	char *movie; /* The stage's, when sources were last announced. */

	ARRAY(SourceFile *) files;
	ARRAY(SourceState) sources; /* By id less one. */
	ARRAY(Wish) wishes;
	uint32_t last_wish_id;
} Adapter;

typedef struct {
	Adapter *adapter;
	json_t *arguments; /* An object. */
	int variant;
	json_t *body;
	Error *error;
} Request;

typedef enum {
	NEEDS_NOTHING,
	NEEDS_DEBUGGER,
	NEEDS_STOP,
	CAUSES_STOP, /* It is answered once a running game has stopped for it. */
} Need;

typedef struct {
	const char *name;
	bool (*run)(Request *request);
	Need need;
	int variant;
} RequestType;

/* Each ends with a row that has no name. */
extern const RequestType launch_requests[], motion_requests[], source_requests[],
    breakpoint_requests[], variable_requests[], console_requests[], disassembly_requests[];

/* adapter.c */
/* As json_unpack, which lends its texts. Take integers with "I", since "i" drops their top half. */
bool unpack(json_t *object, Error *error, const char *format, ...);
/* The number of a source or a value. One that is out of range becomes one that nothing has. */
uint32_t reference_from_editor(json_int_t reference);
/* Takes the body, and gives true. */
bool reply(Request *request, json_t *body);
/* Takes the body, which may be NULL. During a request it is sent after the response. */
void send_event(Adapter *adapter, const char *name, json_t *body);
void send_output(Adapter *adapter, const char *category, const char *text);
/* Passes on what the game has printed, and answers one request if there is any. */
void adapter_attend(Adapter *adapter);
void spool_open(Spool *spool);
/* What was written since the last call, for the caller to free. */
char *spool_take(Spool *spool);
void spool_close(Spool *spool);

/* launch.c */
/* Ends the game, if there is one, and tells the editor. */
void debuggee_end(Adapter *adapter);

/* motion.c */
/* Makes the move that is wanted. */
void motion_run(Adapter *adapter);

/* sources.c */
static inline json_int_t line_for_editor(const Adapter *adapter, uint32_t line) {
	return (json_int_t)line - 1 + adapter->first_line;
}

/* 0 for one that no script has. */
static inline uint32_t line_from_editor(const Adapter *adapter, json_int_t line) {
	return line < 0 || line >= INT32_MAX ? 0 : (uint32_t)(line + 1 - adapter->first_line);
}

SourceState *sources_state(Adapter *adapter, const DebugSource *source);
json_t *sources_describe(Adapter *adapter, const DebugSource *source);
/* What the editor means by a Source, in terms that hold in any game; NULL after a failure. */
json_t *sources_target(Adapter *adapter, json_t *given, Error *error);
bool sources_is_target(Adapter *adapter, const json_t *target, const DebugSource *source);
/* Tells the editor of those that have been loaded, and of those that have gone. */
void sources_announce(Adapter *adapter);
/* Call this before the debugger goes. */
void sources_forget(Adapter *adapter);

/* source_files.c */
/* Reads it and those beside it, and finds their scripts. NULL where it is no text file. */
const SourceFile *source_files_open(Adapter *adapter, const char *spelling);
/* Finds the file for a script that is new. */
void source_files_link(Adapter *adapter, const DebugSource *source);
/* Reads them all again, for a game whose scripts have not been seen yet. */
void source_files_refresh(Adapter *adapter);
void source_files_free(Adapter *adapter);

/* breakpoints.c */
/* Announces a new debugger's sources, and gives it the editor's breakpoints. */
void wishes_make_all(Adapter *adapter);
void wishes_make_in(Adapter *adapter, const DebugSource *source);
/* NULL for one that was set in the console. */
Wish *wish_behind(Adapter *adapter, uint32_t breakpoint);
void wish_announce(Adapter *adapter, const Wish *wish);
void wishes_free(Adapter *adapter);

/* break_requests.c */
/* Makes the debugger's breakpoint for a wish. `source` is for a line. */
Breakpoint *wish_make(Adapter *adapter, const Wish *wish, const DebugSource *source, Error *error);
/* Whether its fields have the right types. */
bool wish_check(WishKind kind, json_t *given, Error *error);
/* Whether it makes sense, as far as that can be told without a game. */
bool wish_is_sound(const Wish *wish, Error *error);
bool describe_data_breakpoint(Request *request);
json_t *exception_filters(void);

/* variables.c */
/* 0 stands for no frame. */
bool read_frame_id(const Adapter *adapter, json_int_t id, size_t *frame, Error *error);
/* With its text under `value_key`. */
json_t *describe_value(const DebugVariable *variable, const char *value_key);
/* Has the editor look again at a game that has been changed. */
void announce_change(Adapter *adapter);

/* disassembly.c */
json_t *address_text(const DebugSource *source, int64_t address);
/* The source is NULL after a failure. The address may lie outside its code. */
const DebugSource *address_read(const Adapter *adapter, const char *text, json_int_t offset,
                                int64_t *address, Error *error);

#endif
