/* Which of a folder's files starts its game, going by the files alone. */
#ifndef DIRECTOR_DETECTION_CHOICE_H
#define DIRECTOR_DETECTION_CHOICE_H

#include "engines/director/detection/file_tree.h"

/* How far below a game's folder its start and its movies are looked for. */
enum { GAME_DEPTH_LIMIT = 5 };

/* The start, or those that are equally likely, or none; release with free(items). `name` is what
 * the user calls the folder. docs/library.md has the rules. */
Nodes choice_of_start(Node *folder, const char *name);

/* Single rules. Each gives NULL where it finds nothing. */
Node *choice_by_autorun(Node *folder);
Node *choice_by_name(const Nodes *files, const char *name);
/* The page that is the folder's index, or is named like it. */
Node *choice_of_main_page(const Nodes *pages, const char *name);

/* Whether a folder may hold a game's movies: it is not hidden, nor an archiver's own. */
bool choice_may_enter(const Node *node);

#endif
