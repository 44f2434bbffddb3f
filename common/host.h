/* The services that an engine gets from whoever runs it. Nothing comes back through Audio,
 * Console or SaveFolder, so no device can steer a script. All text is UTF-8. */
#ifndef COMMON_HOST_H
#define COMMON_HOST_H

#include "common/file_system.h"

enum { AUDIO_RATE = 44100, AUDIO_CHANNELS = 2 };

typedef struct Audio Audio;
struct Audio {
	/* Takes the next stretch of sound, left and right interleaved. Silence is delivered too. */
	void (*write)(Audio *audio, const int16_t *samples, size_t frames);
};

typedef struct {
	const char *message, *movie, *script, *handler;
	uint32_t line;          /* 0 where it is not known. */
	const char *call_stack; /* One line a frame, innermost first; may be NULL. */
} ScriptFault;

/* The engine tells of every occurrence; counting and not repeating them is the host's job. */
typedef struct Console Console;
struct Console {
	/* What a script prints, as one line without its line end. It may hold any byte. */
	void (*print)(Console *console, Bytes line);
	void (*alert)(Console *console, const char *text);
	void (*warning)(Console *console, const char *text);
	void (*script_fault)(Console *console, const ScriptFault *fault);
	void (*unsupported)(Console *console, const char *kind, const char *name);
};

typedef struct SaveFolder SaveFolder;
struct SaveFolder {
	/* The game wrote this file, or deleted it where `contents` is NULL. A path that ends in '/' is
	 * a folder's. */
	void (*store)(SaveFolder *folder, const char *path, const Blob *contents);
	FileSystem *files; /* What earlier runs stored; may be NULL. */
};

typedef struct Fonts Fonts;   /* See common/fonts.h. */
typedef struct Codecs Codecs; /* See common/video.h. */

typedef struct Probe Probe; /* The engine's own: how its debugger watches a game. */

typedef struct {
	FileSystem *files;
	Console *console;
	Fonts *fonts;
	Audio *audio;      /* NULL where nobody listens, which spares the mixing. */
	SaveFolder *saves; /* NULL where nothing is to be kept. */
	Codecs *codecs;    /* NULL where there is to be no digital video. */
	Probe *probe;      /* NULL unless the game is being debugged. */
} Host;

#endif
