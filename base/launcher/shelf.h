/* The games that the launcher offers: the sample, and then the library's by title. */
#ifndef BASE_LAUNCHER_SHELF_H
#define BASE_LAUNCHER_SHELF_H

#include <sys/stat.h>
#include <wchar.h>

#include "base/launcher/scout.h"

enum { SCOUT_COUNT = 2 };

typedef enum { PREVIEW_WANTED, PREVIEW_AWAITED, PREVIEW_KNOWN } PreviewState;

typedef struct {
	Choice choice;
	char *title;
	wchar_t *folded_title; /* In lower case. */
	PreviewState preview;
	GameFacts facts;
	Surface picture; /* May be empty. */
	Surface fitted;  /* The picture at the size that it was last drawn. */
} ShelfGame;

/* It starts zeroed, but for the path. */
typedef struct {
	const char *config_path; /* NULL for the user's usual library. */
	struct stat file_status; /* As it was when the games were read. */
	ARRAY(ShelfGame) games;
	size_t library_count; /* Of them, those in the library. */
	Buffer filter;
	ARRAY(ShelfGame *) shown; /* Those whose titles hold each of the filter's words. */
	Scout scouts[SCOUT_COUNT];
	ShelfGame *scouted[SCOUT_COUNT];
} Shelf;

/* Reads the games anew, keeping the pictures of those that stay. A faulty library gives none. */
bool shelf_load(Shelf *shelf, Error *error);
/* Whether the library's file has changed since. */
bool shelf_is_stale(const Shelf *shelf);
void shelf_free(Shelf *shelf);

/* After a change to the filter. */
void shelf_apply_filter(Shelf *shelf);
/* Its place among those shown, or -1. */
int32_t shelf_place_of(const Shelf *shelf, const Choice *game);

/* Takes the reports of scouts, and sends others for the games shown from `first` until `end`. Gives
 * whether there is news. */
bool shelf_scout(Shelf *shelf, int32_t first, int32_t end);
bool shelf_has_scouts_out(const Shelf *shelf);
void shelf_recall_scouts(Shelf *shelf);

#endif
