/* One run of a game with all that its options ask for, apart from devices and the clock. A failure
 * along the way is printed when it happens, and makes session_finish return false. */
#ifndef BASE_PLAY_SESSION_H
#define BASE_PLAY_SESSION_H

#include "base/play/output/outputs.h"
#include "base/play/recording/recorder.h"
#include "base/play/recording/replay.h"
#include "base/play/state/saves.h"

#define AUTOMATIC_SLOT "auto"

typedef enum {
	STILL_PLAYING,
	ENDED_AT_LIMIT,
	ENDED_BY_GAME, /* It asked to quit. */
	ENDED_BY_USER,
	ENDED_AT_LAST_FRAME,
	ENDED_BY_FAILURE,
} Ending;

/* It points into itself, so it must not move. */
typedef struct {
	const PlaySettings *settings;
	GameSource source;
	RunLog log;
	Saves saves;
	Outputs outputs;
	struct Profiler *profiler; /* NULL without --profile. */
	Host host;
	Timeline timeline;

	Recording script;       /* From --input or --replay. */
	ARRAY(char *) commands; /* From --do. */
	size_t take, next_screenshot;
	Replay replay;
	Recorder *recorder;
	size_t fonts_recorded;

	Ending ending;
	bool failed;
	Error failure;      /* The last one. */
	bool is_experiment; /* Quitting it leaves the player's place alone, as a headless run does. */
	uint64_t jumps; /* Counts loads and rewinds, after which movie time starts from elsewhere. */
	bool showed_saves_failure, showed_recorder_failure;
} Session;

/* Opens the game and reads the input, writing nothing yet. Scripts print to `output`. Close the
 * session after a failure too. */
bool session_open(Session *session, const Engine *engine, const char *game_path,
                  const PlaySettings *settings, FILE *output, Error *error);
/* Opens the outputs. */
bool session_begin(Session *session, Error *error);
/* Writes what is due at the end. */
bool session_finish(Session *session);
void session_close(Session *session);

/* Plays up to a movie time. It returns sooner after a step, a jump or the end; true means that
 * there is more to play before that time. */
bool session_advance(Session *session, uint64_t until_us);
/* To the end of an earlier step, or as far as the history reaches. */
void session_rewind(Session *session, uint64_t step);
void session_fail(Session *session, const Error *error);
/* Has the game run a line of script as soon as it can. */
void session_add_command(Session *session, const char *line);
/* For whoever moves the timeline itself: while it repeats the past, and once it has left what
 * followed for good. */
void session_set_muted(Session *session, bool muted);
void session_note_jump(Session *session);

/* Messages name the file. */
bool session_save_state(Session *session, const char *path, Error *error);
bool session_load_state(Session *session, const char *path, Error *error);
/* The path of a state in the save folder, for the caller to free, and the writing of one. */
char *session_slot_path(const Session *session, const char *slot);
bool session_save_slot(Session *session, const char *slot, Error *error);

/* As the run report has it. */
const char *session_ending_name(Ending ending);
/* Whether it stops by itself, and so may have nobody at the window. */
bool session_has_limit(const Session *session);

#endif
