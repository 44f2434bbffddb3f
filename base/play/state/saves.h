/* A game's save folder on disk, which is made when it is first written to. Its subfolder .matinee
 * holds states and replaced files, and is hidden from the game. */
#ifndef BASE_PLAY_STATE_SAVES_H
#define BASE_PLAY_STATE_SAVES_H

#include "base/play/state/frozen_folder.h"
#include "common/host.h"

#define SAVES_OWN_FOLDER ".matinee"
/* Nothing can lie under a device, so a game finds no saves there. */
#define NO_SAVE_FOLDER "/dev/null/saves"

enum { SAVE_FOLDER_LIMIT = 256 << 20 };

typedef struct {
	SaveFolder folder;
	Console *console;
	char *path, *own_path;
	FileSystem *disk;
	FrozenFolder seen;
	bool replays;
	bool muted;    /* Set while the game repeats what it has done before. */
	bool failed;   /* Something could not be stored, and the console was told. */
	Error failure; /* The last. */
	uint64_t size; /* As it counts towards the limit; 0 until it is measured. */
	bool went_back;
	ARRAY(char *) stored_since; /* Paths stored since then. */
} Saves;

void saves_init(Saves *saves, const char *path, Console *console);
void saves_free(Saves *saves);

/* The game was rewound or a state was loaded, so the files on disk may be from a later time. Each
 * is copied aside before the game first replaces or deletes it. */
void saves_went_back(Saves *saves);
/* Shows the game these files, which are borrowed, in place of the folder's, and stores nothing. */
void saves_replay(Saves *saves, FileSystem *recorded);

#endif
