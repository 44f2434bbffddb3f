/* The machine's disks, as scripts that handle files see them. The hard disk is the sandbox, and the
 * CD is the disc in the drive, as it was pressed. Movies and media are found more freely, by
 * window_find_file.
 *
 * A "spelling" is any value that a script gave as a path, from the movie that is running. */
#ifndef DIRECTOR_PLAYER_SYSTEM_DRIVES_H
#define DIRECTOR_PLAYER_SYSTEM_DRIVES_H

#include "common/disc.h"
#include "engines/director/player/player.h"

typedef enum {
	DRIVE_HARD_DISK,
	DRIVE_CD,
	DRIVE_ABSENT, /* What a game saves there is kept and found again, but it has nothing else. */
} Drive;

typedef struct {
	FileSystem *files;
	char *path; /* NULL where there is no such file. The caller frees it. */
	Drive drive;
} DriveFile;

typedef enum {
	FIND_LOOSELY, /* As a movie would be found. */
	FIND_TO_READ, /* The game's own files loosely, and saved ones only in their own place. */
	FIND_EXACTLY, /* Only the file that a write to this spelling would replace. */
} Finding;

/* NULL where the host has none. */
const Disc *drives_disc(const Player *player);
Drive drives_of_path(const Player *player, Value spelling);
/* For a letter or a volume's name, with or without a path after it. */
Drive drives_named(const Player *player, Value name);
/* "C:" or a volume's name, and the label that Windows shows. Both are borrowed UTF-8. */
const char *drives_name(const Player *player, Drive drive);
const char *drives_label(const Player *player, Drive drive);
/* In kilobytes, and below 2 GB so that a count of bytes fits an integer. */
int32_t drives_size(Drive drive);
int32_t drives_free_space(Drive drive);
/* Where the game believes that it is. */
Drive drives_of_game(const Player *player);
/* A path as the platform would spell it in full. */
Value drives_spell(const Player *player, Drive drive, const char *path, bool is_folder);

DriveFile drives_find_file(const Player *player, Value spelling, Finding finding);
DriveFile drives_find_folder(const Player *player, Value spelling);
/* NULL where there is no such file, or it cannot be read. */
Blob *drives_read(const DriveFile *file);
/* Sorted. It leaves out what is not the game's to see. */
FileList drives_list(const Player *player, const DriveFile *folder);
/* The sandbox's path for a file about to be written, for the caller to free. NULL on the CD, and
 * where the spelling has no name. */
char *drives_place(const Player *player, Value spelling);
/* Screenshots and printed pages share the save folder with what the game wrote. */
bool drives_hide_file(const Player *player, const char *path);

#endif
