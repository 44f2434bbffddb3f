/* The work on whole files and folders that FileXtra and Buddy API share. Paths are as scripts spell
 * them. */
#ifndef DIRECTOR_XTRAS_FILES_FILE_JOBS_H
#define DIRECTOR_XTRAS_FILES_FILE_JOBS_H

#include "engines/director/player/system/drives.h"

typedef enum {
	JOB_FIND_DRIVE,
	JOB_FIND_CD,
	JOB_FIND_FILE,
	JOB_FIND_FOLDER,
	JOB_COPY_FILE,
	JOB_RENAME_FILE, /* It replaces nothing. */
	JOB_DELETE_FILE,
	JOB_MAKE_FOLDER,
	JOB_DELETE_FOLDER, /* An empty one. */
	/* These work on the files that match a pattern, and those for a tree on its folders too. */
	JOB_COPY_FILES,
	JOB_COPY_TREE,
	JOB_MOVE_TREE,
	JOB_DELETE_FILES,
	JOB_DELETE_TREE,
} FileJob;

typedef enum {
	JOB_DONE,
	JOB_NO_DRIVE,
	JOB_NO_CD,
	JOB_NO_FILE,
	JOB_NO_FOLDER,
	JOB_NAME_TAKEN,
	JOB_NOT_WRITTEN,
	JOB_NOT_DELETED,
	JOB_OUTCOME_COUNT
} JobOutcome;

/* What a job has no use for is VOID. So is the pattern for all files. */
typedef struct {
	Value source, target, pattern;
	bool keeps_existing; /* A copy replaces nothing. */
} JobOrder;

JobOutcome file_job(Player *player, FileJob job, JobOrder order);
/* -1 where there is no such file. */
int32_t file_job_size(const Player *player, Value spelling);

typedef enum { LIST_FILES, LIST_FOLDERS, LIST_BOTH } Listing;

/* A list of names, or VOID without such a folder. With LIST_BOTH a separator follows a folder's. */
Value file_job_list(const Player *player, Value spelling, Listing listing, Value pattern);
/* The names of both drives, with or without a separator after each. */
Value file_job_list_drives(const Player *player, bool as_folders);

#endif
