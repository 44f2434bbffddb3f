/* What the program knows of an engine. The host drives: it hands over input and a deadline in
 * movie time, and the engine returns. Results never depend on where the deadlines fall. */
#ifndef ENGINES_ENGINE_H
#define ENGINES_ENGINE_H

#include "common/cursor.h"
#include "common/host.h"
#include "common/input.h"
#include "common/serializer.h"

typedef struct Game Game;

typedef enum { GAME_PLATFORM_DETECT, GAME_PLATFORM_MAC, GAME_PLATFORM_WINDOWS } GamePlatform;

enum { FASTEST_TEMPO = 999, FULL_CPU_SPEED = 100 };

/* Brakes for games that ran as fast as their machine could. Zero is none. */
typedef struct {
	uint16_t max_tempo; /* Frames a second. */
	uint8_t cpu_speed;  /* A percentage. */
} GamePace;

/* What a game needs beyond the plain options. Each comment gives the form of the quirk's text. */
typedef enum {
	QUIRK_START = 1, /* The path of the file to open, in place of the one that find_start gives. */
	QUIRK_SEARCH_PATH, /* A folder to look for files in, as a script would spell it. */
	QUIRK_FILE,        /* The path of an invented file, then each of its lines after a line feed. */
	QUIRK_FONT,        /* NAME=SUBSTITUTE */
	QUIRK_HANDLERS,    /* [MOVIE:]SCRIPT or nothing, then each line of source after a line feed. */
	QUIRK_PROPERTY,    /* NAME=VALUE, which `the NAME` always gives. */
	QUIRK_SKIP,        /* The name of a command that is to do nothing. */
	QUIRK_KIND_END
} QuirkKind;

/* Zero or NULL leaves a choice to the engine. The engine keeps none of these pointers. */
typedef struct {
	const char *start;       /* The file to play, within Host.files; "" for its root folder. */
	const char *folder_name; /* What the user calls that root folder. */
	const char *start_movie;
	const char *start_frame; /* A number or a marker. */
	uint16_t version;
	GamePlatform platform;
	const char *language;
	uint8_t color_depth;  /* The stage's: 8 or 32. */
	bool loops;           /* Go round after the last frame, and do not end. */
	const char *base_url; /* Where on the web the movie believes that it is. */
	Bytes parameters;     /* A web page's, each NAME=VALUE and a terminator. */
	Bytes quirks;         /* Each is a QuirkKind in one byte, its text and a terminator. */
	GamePace pace;
	bool runs_from_cd; /* And not from a copy on the hard disk. */
	/* Up to this movie time someone is there to answer the game's dialogs. Later ones answer
	 * themselves. A restored game takes this from its options, and not from its state. */
	uint64_t dialogs_until_us;
	uint32_t revision; /* An earlier one to keep time as, for its recordings. Restoring heeds it. */
	uint32_t random_seed;
	int64_t start_date; /* The local wall clock at movie time 0, in seconds since 1970. */
} GameOptions;

typedef enum {
	RUN_DEADLINE, /* Movie time reached the deadline, or passed it by one indivisible piece of work.
	               */
	RUN_STEP,     /* A step ended. Run again to go on to the deadline. */
	RUN_QUIT,     /* The game asked to quit. */
	RUN_END,      /* The playhead ran off the last frame. */
	/* Host.probe has stopped the game, which cannot be saved until a run gives something else. */
	RUN_HELD,
} RunResult;

typedef enum {
	EVALUATED_NUMBER,
	EVALUATED_TEXT,    /* Any value but a number. */
	EVALUATION_FAILED, /* It has no value just now; the error says why. */
	EVALUATION_INVALID /* It is not an expression; the error says why. */
} Evaluation;

/* Pointers in these two are valid until the game is next run, restored or closed. */
typedef struct {
	uint64_t time_us, steps;
	uint64_t step_period_us; /* At the current tempo. */
	const char *movie;       /* The stage's file name. */
	int32_t frame;
	uint32_t disc; /* In the drive, counted from 0. */
} GameStatus;

typedef struct {
	const Surface *stage;
	const Palette *palette;
	Rect changed; /* Since the last view; all of the stage when its palette or size changed. */
	Cursor cursor;
	Rect caret; /* Where typing goes; empty where it goes nowhere. */
} GameView;

typedef struct {
	const char *name;
	/* Goes up with every change that makes the same input give another picture, sound or timing.
	 * Recordings promise their checksums within one revision. */
	uint32_t revision;
	/* The file that `open` would start from, whatever `start_movie` says, for the caller to free.
	 * It identifies the game. Fails as `open` does where there is none. */
	char *(*find_start)(FileSystem *files, const GameOptions *options, Error *error);
	/* The host's services must outlive the game. A failure's message names the file. */
	Game *(*open)(const Host *host, const GameOptions *options, Error *error);
	void (*close)(Game *game);
	/* On return every event stamped up to the game's time has been taken, and sound has been
	 * delivered up to it. New events must be stamped later than that. */
	RunResult (*run)(Game *game, InputQueue *input, uint64_t until_us);
	GameStatus (*status)(const Game *game);
	GameView (*view)(Game *game);
	/* Appends an expression's value as UTF-8: text as it is, without quotes, and anything else as
	 * the language prints it. It takes no movie time, its effects are discarded, and it reaches
	 * none of the host's services that write. */
	Evaluation (*evaluate)(Game *game, const char *expression, Buffer *value, Error *error);
	/* Both work between any two runs. Restoring makes a new game and runs no script. */
	void (*save)(Game *game, Snapshot *snapshot);
	Game *(*restore)(const Host *host, const GameOptions *options, const Snapshot *snapshot,
	                 Error *error);
} Engine;

extern const Engine director_engine;

#endif
