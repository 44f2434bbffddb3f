/* The games at or under a path on disk, those in archives and disc images included. */
#ifndef BASE_LIBRARY_GAME_SEARCH_H
#define BASE_LIBRARY_GAME_SEARCH_H

#include "common/error.h"
#include "common/memory.h"

typedef struct Entries Entries; /* See base/library/known_games.h. */

typedef struct {
	/* What to play. It begins with the path that was searched. */
	char *path;
	/* NULL unless `path` is a folder or an archive that would start elsewhere: then it is the value
	 * for --start-file (Setup.start_file). */
	char *start_file;
	char *start; /* The movie or projector, from the game's own folder. */

	bool known; /* An entry names it. Otherwise the id and title come from its file or folder. */
	char *id, *title;
	char *variant, *language; /* Empty where they are not known. */
	char *platform;           /* "win" or "mac"; empty for a damaged movie. */
	unsigned version;         /* Director's, as 404 or 850; 0 for a damaged movie. */
} FoundGame;

typedef ARRAY(FoundGame) FoundGames;

typedef struct GameSearch GameSearch;
struct GameSearch {
	const Entries *entries; /* NULL goes by the files alone. */
	/* Without it a folder is one game, or else each of the starts that are equally likely. With it
	 * a folder of unrelated movies gives one game a movie, and a game's own subfolders give none.
	 */
	bool recursive;
	/* Both may be NULL. The first hears of each folder and archive before it is looked at, and the
	 * second of an archive that is passed over because it cannot be opened. */
	void (*entering)(GameSearch *search, const char *path);
	void (*skipping)(GameSearch *search, const Error *error);
};

/* Appends to `games` in order of path. Finding none is no failure; a path that cannot be opened is.
 */
bool game_search(GameSearch *search, const char *path, FoundGames *games, Error *error);
void found_games_free(FoundGames *games);
/* With its variant, for the caller to free. */
char *found_game_full_title(const FoundGame *game);

#endif
