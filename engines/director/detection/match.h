/* Which entries a tree's files match. Only a file with the name of an entry's is ever read. */
#ifndef DIRECTOR_DETECTION_MATCH_H
#define DIRECTOR_DETECTION_MATCH_H

#include "engines/director/detection/file_tree.h"

/* Sets the file's `entry` and `entry_folder`, and adds it to that folder's `known`. The entry with
 * most files wins, and then the newest. `entries` may be NULL. */
void match_file(const Entries *entries, Node *file);
/* The same for the folder's files, and those up to `depth` folders below it. */
void match_folder(const Entries *entries, Node *folder, int depth);

#endif
