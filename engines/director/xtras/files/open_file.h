/* What the FileIO XObject and the FileIO Xtra share. Every write goes through to the sandbox, as
 * many games never close their files. */
#ifndef DIRECTOR_XTRAS_FILES_OPEN_FILE_H
#define DIRECTOR_XTRAS_FILES_OPEN_FILE_H

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/drives.h"

/* The Macintosh's numbers, which the Windows versions kept. */
typedef enum {
	FILE_OK = 0,
	FILE_DISK_FULL = -34,
	FILE_IO_ERROR = -36,
	FILE_BAD_NAME = -37,
	FILE_NOT_OPEN = -38,
	FILE_NOT_FOUND = -43,
	FILE_DISK_LOCKED = -44,
	FILE_READ_ONLY = -121,
	FILE_EXISTS = -122,
	FILE_ALREADY_OPEN = -123,
} FileStatus;

typedef struct {
	HostObject object;
	char *path; /* NULL while no file is open. */
	Blob *contents;
	uint32_t position;
	bool writable, is_on_cd;
	int32_t status;
} OpenFile;

/* The receiver of a method of either class. */
static inline OpenFile *open_file_of(const Call *call) {
	return value_as_object(call->args[0]);
}

/* For a HostClass. */
void open_file_close(Vm *vm, HostObject *object);
void open_file_sync(Vm *vm, Serializer *s, HostObject *object);

/* Opens a file for reading. */
FileStatus open_file_find(const Player *player, OpenFile *file, Value spelling);
/* The status where drives_place has no path for a spelling. */
FileStatus open_file_refusal(const Player *player, Value spelling);
/* What a write to `path` would add to: the file there, or a saved one that the spelling finds
 * elsewhere, as those from before the machine had its system folders are. NULL for none. */
Blob *open_file_existing(const Player *player, Value spelling, const char *path);
FileStatus open_file_store(Player *player, const char *path, Blob *contents);
FileStatus open_file_write(Player *player, OpenFile *file, Bytes bytes);
/* Passes the bytes in `skipped`, then reads up to one of `ends`. */
Value open_file_read(Vm *vm, OpenFile *file, Bytes ends, Bytes skipped, bool takes_end);
/* The next byte, or none at the end. */
Bytes open_file_read_byte(OpenFile *file);
/* Sets the status and returns it. */
Step open_file_finish(Call *call, FileStatus status);

/* Methods, with their variants. */
enum { READ_FILE, READ_LINE, READ_WORD };
enum { NUMBER_LENGTH, NUMBER_POSITION, NUMBER_STATUS };
Step open_file_read_text(Vm *vm, Call *call);
Step open_file_get_number(Vm *vm, Call *call);
Step open_file_write_string(Vm *vm, Call *call);
Step open_file_set_position(Vm *vm, Call *call);
Step open_file_delete(Vm *vm, Call *call);
Step open_file_name(Vm *vm, Call *call);
Step open_file_describe_error(Vm *vm, Call *call);
Step open_file_get_finder_info(Vm *vm, Call *call);
Step open_file_set_finder_info(Vm *vm, Call *call);
Step open_file_unsupported(Vm *vm, Call *call);

#endif
