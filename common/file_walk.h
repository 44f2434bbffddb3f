/* Going through all that lies under a folder. */
#ifndef COMMON_FILE_WALK_H
#define COMMON_FILE_WALK_H

#include "common/file_system.h"
#include "common/path_list.h"

typedef enum {
	WALK_AS_LISTED,    /* What a folder holds comes right after it. */
	WALK_NEAREST_FIRST /* One level after the other. */
} WalkOrder;

typedef enum { WALK_ON, WALK_PAST_FOLDER, WALK_END } WalkStep;

typedef struct {
	const char *path;
	bool is_folder;
	size_t depth; /* 0 in the folder where the walk started. */
} WalkEntry;

/* Any limit is the visitor's to keep. */
typedef WalkStep WalkVisitor(void *context, WalkEntry entry);

/* Visits files and folders, each folder's in the order of file_system_list. False where the visitor
 * ended the walk. */
bool file_walk_visit(FileSystem *files, const char *folder, WalkOrder order, WalkVisitor *visit,
                     void *context);
/* Appends the path of every file, as listed. */
void file_walk(FileSystem *files, const char *folder, PathList *paths);

#endif
