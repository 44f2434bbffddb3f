/* All the files that a game sees: what it has written in this run, over what earlier runs left in
 * the save folder, over its own files. Paths are as FileSystem has them, in any case. */
#ifndef COMMON_SANDBOX_H
#define COMMON_SANDBOX_H

#include "common/host.h"
#include "common/path_list.h"
#include "common/serializer.h"

enum { SANDBOX_BYTE_LIMIT = 64 << 20, SANDBOX_FILE_LIMIT = 4096 };

typedef struct Sandbox Sandbox;

/* Both must outlive the sandbox; `saves` may be NULL. */
Sandbox *sandbox_new(FileSystem *game, SaveFolder *saves) __attribute__((returns_nonnull));
void sandbox_free(Sandbox *sandbox);

/* Puts an imagined system's files under all the others. They must outlive the sandbox's use. */
void sandbox_set_system(Sandbox *sandbox, FileSystem *system);

/* For reading and listing. It belongs to the sandbox. */
FileSystem *sandbox_files(Sandbox *sandbox);

/* Which of the game's discs is in the drive, counted from 0. It is searched before the others, and
 * is part of the state. A disc that the game lacks counts as the first. */
uint32_t sandbox_disc_in_drive(const Sandbox *sandbox);
void sandbox_insert_disc(Sandbox *sandbox, uint32_t index);

/* Holds `contents` as the whole file, in folders that appear as needed, and hands it to the save
 * folder. Fails on a path that no file can have and beyond the limits, naming only the cause. */
bool sandbox_write(Sandbox *sandbox, const char *path, Blob *contents, Error *error);
/* The same for the file that `*contents` holds, with `bytes` put at an offset within it. A run of
 * these changes one copy in place. */
bool sandbox_write_at(Sandbox *sandbox, const char *path, Blob **contents, size_t offset,
                      Bytes bytes, Error *error);
/* Fails where there is no such file. One of the game's own is hidden until the run ends. */
bool sandbox_delete(Sandbox *sandbox, const char *path, Error *error);

/* Both fail where a file has the name. The second needs a folder that is empty. */
bool sandbox_make_folder(Sandbox *sandbox, const char *path, Error *error);
bool sandbox_delete_folder(Sandbox *sandbox, const char *path, Error *error);

/* Whether the game wrote this file, in this run or an earlier one; and all such files, sorted. */
bool sandbox_is_saved(const Sandbox *sandbox, const char *path);
PathList sandbox_saved_files(Sandbox *sandbox);

/* While they are hidden, reading and listing find only the game's own files, deleted or not.
 * Nothing may be written meanwhile. Gives the setting that it replaces. */
bool sandbox_hide_saved(Sandbox *sandbox, bool hide);

/* Between these two the save folder hears nothing, and then once of each file that changed. Games
 * write files a line or a letter at a time, and each store waits for the disk. */
void sandbox_hold(Sandbox *sandbox);
void sandbox_flush(Sandbox *sandbox);

/* What the game has written. Load into a new sandbox; loading stores nothing. */
void sandbox_sync(Serializer *s, Sandbox *sandbox);

#endif
