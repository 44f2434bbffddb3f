/* FileIO, the XObject that games save with. Every write goes through to the sandbox at once, as
 * many games never close their files. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/xtras.h"

/* The Macintosh's numbers, which the Windows version kept. */
typedef enum {
	FILE_OK = 0,
	FILE_DISK_FULL = -34,
	FILE_IO_ERROR = -36,
	FILE_BAD_NAME = -37,
	FILE_NOT_OPEN = -38,
	FILE_NOT_FOUND = -43,
} FileStatus;

/* What "?read" and "?write" choose, in place of a dialog. */
static const char CHOSEN_FILE[] = "Saved game";

typedef struct {
	HostObject object;
	char *path; /* NULL in the XObject itself and once the file is closed. */
	Blob *contents;
	uint32_t position;
	bool writable;
	int32_t status;
} OpenFile;

static OpenFile *self(const Call *call) {
	return value_as_host_object(call->args[0], &file_io_class);
}

static FileStatus store(Player *player, const OpenFile *file) {
	Error error;
	if (sandbox_write(player->sandbox, file->path, file->contents, &error))
		return FILE_OK;
	error_prefix(&error, "%s", file->path);
	player->host.console->warning(player->host.console, error.message);
	return FILE_DISK_FULL;
}

static FileStatus open_file(Window *window, OpenFile *file, const char *mode, Bytes spelling) {
	Player *player = window->player;
	if (*mode == '?') {
		player_unsupported(player, "dialog", "choose a file");
		spelling = bytes_of_text(CHOSEN_FILE);
		mode++;
	}
	char use = (char)ascii_lower((uint8_t)*mode);
	file->writable = use == 'w' || use == 'a';
	file->path = file->writable ? window_place_file(window, spelling)
	                            : window_find_file(window, spelling, WANTED_FILE);
	if (!file->path)
		return file->writable ? FILE_BAD_NAME : FILE_NOT_FOUND;
	Error error;
	file->contents =
	    use == 'w' ? NULL : locator_read(player->environment.locator, file->path, &error);
	if (!file->writable)
		return file->contents ? FILE_OK : FILE_IO_ERROR;
	if (!file->contents)
		file->contents = blob_new(0);
	file->position = (uint32_t)file->contents->size;
	return FILE_OK;
}

/* Gives the instance, or else the error's number. */
static Step new_instance(Vm *vm, Call *call) {
	char *mode = value_to_utf8(vm, call->args[1]);
	Value name = lingo_to_string(vm, call_argument(call, 2));
	OpenFile *file = host_object_new(vm, &file_io_class);
	FileStatus status = open_file(player_current_window(vm), file, mode, string_bytes(name));
	value_release(vm, name);
	free(mode);
	if (status == FILE_OK)
		return call_return(call, value_of(file));
	value_release(vm, value_of(file));
	return return_integer(call, status);
}

static void close_file(Vm *vm, HostObject *object) {
	(void)vm;
	OpenFile *file = (OpenFile *)object;
	free(file->path);
	blob_release(file->contents);
	file->path = NULL;
	file->contents = NULL;
}

static Step finish(Call *call, FileStatus status) {
	self(call)->status = status;
	return return_integer(call, status);
}

static Step dispose(Vm *vm, Call *call) {
	OpenFile *file = self(call);
	/* A file that was opened and never written to still has to appear. */
	bool untouched = file->path && file->writable && blob_bytes(file->contents).size == 0;
	FileStatus status = untouched ? store(call->host, file) : FILE_OK;
	close_file(vm, &file->object);
	return finish(call, status);
}

static Step delete_file(Vm *vm, Call *call) {
	const Player *player = call->host;
	OpenFile *file = self(call);
	Error error;
	bool deleted = file->path && sandbox_delete(player->sandbox, file->path, &error);
	close_file(vm, &file->object);
	return finish(call, deleted ? FILE_OK : FILE_NOT_FOUND);
}

static FileStatus write_bytes(Player *player, OpenFile *file, Bytes bytes) {
	if (!file->path || !file->writable)
		return FILE_NOT_OPEN;
	Bytes old = blob_bytes(file->contents);
	if (old.size + bytes.size > SANDBOX_BYTE_LIMIT)
		return FILE_DISK_FULL;
	Buffer contents = { 0 };
	buffer_append(&contents, bytes_slice(old, 0, file->position));
	buffer_append(&contents, bytes);
	file->position = (uint32_t)contents.size;
	buffer_append(&contents, bytes_slice(old, file->position, SIZE_MAX));
	blob_release(file->contents);
	file->contents = blob_from_buffer(&contents);
	return store(player, file);
}

static Step write_string(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	FileStatus status = write_bytes(call->host, self(call), string_bytes(text));
	value_release(vm, text);
	return finish(call, status);
}

static Step write_character(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	uint8_t byte = (uint8_t)number;
	return finish(call, write_bytes(call->host, self(call), (Bytes){ &byte, 1 }));
}

static Bytes unread(const OpenFile *file) {
	return bytes_slice(blob_bytes(file->contents), file->position, STRING_SIZE_LIMIT);
}

static Step read_character(Vm *vm, Call *call) {
	(void)vm;
	OpenFile *file = self(call);
	Bytes rest = unread(file);
	file->position += rest.size > 0;
	return return_integer(call, rest.size > 0 ? rest.data[0] : -1);
}

/* How many bytes at the start of `text` are, or are not, among `set`. */
static size_t span(Bytes text, Bytes set, bool among) {
	size_t count = 0;
	while (count < text.size &&
	       (set.size > 0 && memchr(set.data, text.data[count], set.size)) == among)
		count++;
	return count;
}

static Value read_token(Vm *vm, OpenFile *file, Bytes ends, Bytes skipped, bool takes_end) {
	file->position += (uint32_t)span(unread(file), skipped, true);
	Bytes token = bytes_slice(unread(file), 0, span(unread(file), ends, false) + takes_end);
	file->position += (uint32_t)token.size;
	return string_new(vm, token);
}

enum { READ_FILE, READ_LINE, READ_WORD };

static Step read_text(Vm *vm, Call *call) {
	Bytes blanks = bytes_of_text(" \t\r\n"), none = { 0 };
	Bytes ends = call->variant == READ_WORD   ? blanks
	             : call->variant == READ_LINE ? bytes_of_text("\r")
	                                          : none;
	Bytes skipped = call->variant == READ_WORD   ? blanks
	                : call->variant == READ_LINE ? bytes_of_text("\n") /* Left of a DOS line end. */
	                                             : none;
	return call_return(call, read_token(vm, self(call), ends, skipped, call->variant == READ_LINE));
}

/* With nothing to skip, the character that ends the token is part of it. */
static Step read_custom_token(Vm *vm, Call *call) {
	Value ends = lingo_to_string(vm, call->args[1]), skipped = lingo_to_string(vm, call->args[2]);
	call->result = read_token(vm, self(call), string_bytes(ends), string_bytes(skipped),
	                          string_bytes(skipped).size == 0);
	value_release(vm, ends);
	value_release(vm, skipped);
	return STEP_DONE;
}

static int32_t length(const OpenFile *file) {
	size_t size = blob_bytes(file->contents).size;
	return size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

enum { NUMBER_LENGTH, NUMBER_POSITION, NUMBER_STATUS };

static Step get_number(Vm *vm, Call *call) {
	(void)vm;
	const OpenFile *file = self(call);
	const int32_t numbers[] = { length(file), (int32_t)file->position, file->status };
	return return_integer(call, numbers[call->variant]);
}

static Step set_position(Vm *vm, Call *call) {
	int32_t position;
	if (!lingo_to_integer(vm, call->args[1], &position))
		return STEP_ERROR;
	self(call)->position = (uint32_t)int_clamp(position, 0, length(self(call)));
	return finish(call, FILE_OK);
}

static Step file_name(Vm *vm, Call *call) {
	const char *path = self(call)->path;
	return call_return(call, path ? string_from_path(vm, path, false) : string_of(vm, ""));
}

static Step describe_error(Vm *vm, Call *call) {
	int32_t status;
	if (!lingo_to_integer(vm, call->args[1], &status))
		return STEP_ERROR;
	const char *text = status == FILE_OK          ? "OK"
	                   : status == FILE_DISK_FULL ? "Volume full"
	                   : status == FILE_BAD_NAME  ? "Bad file name"
	                   : status == FILE_NOT_OPEN  ? "File not open"
	                   : status == FILE_NOT_FOUND ? "File not found"
	                                              : "I/O Error";
	return call_return(call, string_of(vm, text));
}

/* Files have no type or creator here, so there is nothing to set. */
static Step set_finder_info(Vm *vm, Call *call) {
	(void)vm;
	return finish(call, FILE_OK);
}

static Step unsupported_method(Vm *vm, Call *call) {
	vm_unsupported(vm, "FileIO", call->name);
	return return_integer(call, 0);
}

static void file_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	OpenFile *file = (OpenFile *)object;
	sync_text(s, &file->path);
	sync_blob(s, &file->contents);
	sync_check(s, !file->path || file->contents, "an open file");
	sync_u32(s, &file->position);
	sync_bool(s, &file->writable);
	sync_i32(s, &file->status);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 2, 3, new_instance, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, dispose, 0 },
	{ "mDelete", V_ANY, V_OPEN, 1, 1, delete_file, 0 },
	{ "mError", V_ANY, V_OPEN, 2, 2, describe_error, 0 },
	{ "mFileName", V_ANY, V_OPEN, 1, 1, file_name, 0 },
	{ "mGetLength", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_LENGTH },
	{ "mGetPosition", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_POSITION },
	{ "mReadChar", V_ANY, V_OPEN, 1, 1, read_character, 0 },
	{ "mReadFile", V_ANY, V_OPEN, 1, 1, read_text, READ_FILE },
	{ "mReadLine", V_ANY, V_OPEN, 1, 1, read_text, READ_LINE },
	{ "mReadToken", V_ANY, V_OPEN, 3, 3, read_custom_token, 0 },
	{ "mReadWord", V_ANY, V_OPEN, 1, 1, read_text, READ_WORD },
	{ "mSetFinderInfo", V_ANY, V_OPEN, 1, 3, set_finder_info, 0 },
	{ "mSetPosition", V_ANY, V_OPEN, 2, 2, set_position, 0 },
	{ "mStatus", V_ANY, V_OPEN, 1, 1, get_number, NUMBER_STATUS },
	{ "mWriteChar", V_ANY, V_OPEN, 2, 2, write_character, 0 },
	{ "mWriteString", V_ANY, V_OPEN, 2, 2, write_string, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, unsupported_method, 0 },
};

const HostClass file_io_class = { .name = "FileIO",
	                              .size = sizeof(OpenFile),
	                              .methods = methods,
	                              .method_count = COUNT_OF(methods),
	                              .free = close_file,
	                              .sync = file_sync };
