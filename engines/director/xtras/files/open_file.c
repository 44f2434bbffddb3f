#include "engines/director/xtras/files/open_file.h"

#include <stdlib.h>

#include "common/writer.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/xtras.h"

/* Only a file that can be written has contents of its own. */
static void weigh(Vm *vm, OpenFile *file) {
	host_object_weigh(vm, &file->object, file->writable ? blob_bytes(file->contents).size : 0);
}

void open_file_close(Vm *vm, HostObject *object) {
	host_object_weigh(vm, object, 0);
	OpenFile *file = (OpenFile *)object;
	free(file->path);
	blob_release(file->contents);
	file->path = NULL;
	file->contents = NULL;
	file->position = 0;
	file->is_on_cd = false;
}

void open_file_sync(Vm *vm, Serializer *s, HostObject *object) {
	OpenFile *file = (OpenFile *)object;
	sync_text(s, &file->path);
	sync_blob(s, &file->contents);
	sync_u32(s, &file->position);
	sync_check(s, !file->path || (file->contents && file->position <= file->contents->size),
	           "an open file");
	/* Older states have a flag here, which reads as one of the first two. */
	enum { READ_ONLY, WRITABLE, ON_CD };
	uint8_t access = file->is_on_cd ? ON_CD : file->writable;
	sync_u8(s, &access);
	sync_check(s, access <= ON_CD, "an open file");
	file->writable = access == WRITABLE;
	file->is_on_cd = access == ON_CD;
	sync_i32(s, &file->status);
	if (s->loading)
		weigh(vm, file);
}

FileStatus open_file_find(const Player *player, OpenFile *file, Value spelling) {
	DriveFile found = drives_find_file(player, spelling, FIND_LOOSELY);
	file->contents = drives_read(&found);
	if (!file->contents) {
		FileStatus status = found.path ? FILE_IO_ERROR : FILE_NOT_FOUND;
		free(found.path);
		return status;
	}
	file->path = found.path;
	file->writable = false;
	file->is_on_cd = found.drive == DRIVE_CD;
	return FILE_OK;
}

FileStatus open_file_refusal(const Player *player, Value spelling) {
	return drives_of_path(player, spelling) == DRIVE_CD ? FILE_DISK_LOCKED : FILE_BAD_NAME;
}

Blob *open_file_existing(const Player *player, Value spelling, const char *path) {
	Error error;
	Blob *contents = locator_read(player->environment.locator, path, &error);
	if (contents || !system_folder_holds(player->vm->profile.platform, path))
		return contents;
	DriveFile older = drives_find_file(player, spelling, FIND_LOOSELY);
	if (older.path && sandbox_is_saved(player->sandbox, older.path) &&
	    lingo_name_match(path_name(path), path_name(older.path), WANTED_FILE) == NAME_MATCH_EXACT)
		contents = drives_read(&older);
	free(older.path);
	return contents;
}

static FileStatus refuse(Player *player, const char *path, Error *error) {
	error_prefix(error, "%s", path);
	player->host.console->warning(player->host.console, error->message);
	return FILE_DISK_FULL;
}

FileStatus open_file_store(Player *player, const char *path, Blob *contents) {
	Error error;
	budget_charge_work(player->vm, blob_bytes(contents).size);
	return sandbox_write(player->sandbox, path, contents, &error) ? FILE_OK
	                                                              : refuse(player, path, &error);
}

FileStatus open_file_write(Player *player, OpenFile *file, Bytes bytes) {
	if (!file->path || !file->writable)
		return file->path ? FILE_READ_ONLY : FILE_NOT_OPEN;
	Error error;
	if (!sandbox_write_at(player->sandbox, file->path, &file->contents, file->position, bytes,
	                      &error))
		return refuse(player, file->path, &error);
	file->position += (uint32_t)bytes.size;
	weigh(player->vm, file);
	budget_charge_work(player->vm, bytes.size);
	return FILE_OK;
}

static Bytes unread(const OpenFile *file) {
	return bytes_slice(blob_bytes(file->contents), file->position, STRING_SIZE_LIMIT);
}

/* How many bytes at the start of `text` are, or are not, among `set`. */
static size_t span(Bytes text, Bytes set, bool among) {
	if (set.size == 0)
		return among ? 0 : text.size;
	bool is_in_set[UINT8_MAX + 1] = { false };
	for (size_t i = 0; i < set.size; i++)
		is_in_set[set.data[i]] = true;
	size_t count = 0;
	while (count < text.size && is_in_set[text.data[count]] == among)
		count++;
	return count;
}

Value open_file_read(Vm *vm, OpenFile *file, Bytes ends, Bytes skipped, bool takes_end) {
	size_t passed = span(unread(file), skipped, true);
	file->position += (uint32_t)passed;
	charge_each(vm, passed + skipped.size + ends.size, 1);
	Bytes token = bytes_slice(unread(file), 0, span(unread(file), ends, false) + takes_end);
	file->position += (uint32_t)token.size;
	budget_charge_work(vm, token.size);
	return string_new(vm, token);
}

Bytes open_file_read_byte(OpenFile *file) {
	Bytes byte = bytes_slice(unread(file), 0, 1);
	file->position += (uint32_t)byte.size;
	return byte;
}

Step open_file_finish(Call *call, FileStatus status) {
	open_file_of(call)->status = status;
	return return_integer(call, status);
}

Step open_file_read_text(Vm *vm, Call *call) {
	Bytes blanks = bytes_of_text(" \t\r\n"), none = { 0 };
	Bytes ends = call->variant == READ_WORD   ? blanks
	             : call->variant == READ_LINE ? bytes_of_text("\r")
	                                          : none;
	Bytes skipped = call->variant == READ_WORD   ? blanks
	                : call->variant == READ_LINE ? bytes_of_text("\n") /* Left of a DOS line end. */
	                                             : none;
	return call_return(
	    call, open_file_read(vm, open_file_of(call), ends, skipped, call->variant == READ_LINE));
}

static int32_t length(const OpenFile *file) {
	size_t size = blob_bytes(file->contents).size;
	return size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

Step open_file_get_number(Vm *vm, Call *call) {
	(void)vm;
	const OpenFile *file = open_file_of(call);
	const int32_t numbers[] = { length(file), (int32_t)file->position, file->status };
	return return_integer(call, numbers[call->variant]);
}

Step open_file_write_string(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	FileStatus status = open_file_write(call->host, open_file_of(call), string_bytes(text));
	value_release(vm, text);
	return open_file_finish(call, status);
}

Step open_file_set_position(Vm *vm, Call *call) {
	OpenFile *file = open_file_of(call);
	int32_t position;
	if (!lingo_to_integer(vm, call->args[1], &position))
		return STEP_ERROR;
	file->position = (uint32_t)int_clamp(position, 0, length(file));
	return open_file_finish(call, FILE_OK);
}

Step open_file_delete(Vm *vm, Call *call) {
	const Player *player = call->host;
	OpenFile *file = open_file_of(call);
	Error error;
	if (file->is_on_cd)
		return open_file_finish(call, FILE_DISK_LOCKED);
	bool deleted = file->path && sandbox_delete(player->sandbox, file->path, &error);
	open_file_close(vm, &file->object);
	return open_file_finish(call, deleted ? FILE_OK : FILE_NOT_FOUND);
}

Step open_file_name(Vm *vm, Call *call) {
	const OpenFile *file = open_file_of(call);
	Drive drive = file->is_on_cd ? DRIVE_CD : DRIVE_HARD_DISK;
	return call_return(call, file->path ? drives_spell(call->host, drive, file->path, false)
	                                    : string_of(vm, ""));
}

Step open_file_describe_error(Vm *vm, Call *call) {
	static const struct {
		FileStatus status;
		const char *text;
	} texts[] = {
		{ FILE_OK, "OK" },
		{ FILE_DISK_FULL, "Volume full" },
		{ FILE_IO_ERROR, "I/O Error" },
		{ FILE_BAD_NAME, "Bad file name" },
		{ FILE_NOT_OPEN, "File not open" },
		{ FILE_NOT_FOUND, "File not found" },
		{ FILE_DISK_LOCKED, "Disk is write protected" },
		{ FILE_READ_ONLY, "File is opened read-only" },
		{ FILE_EXISTS, "File already exists" },
		{ FILE_ALREADY_OPEN, "Instance has an open file" },
	};
	int32_t status;
	if (!lingo_to_integer(vm, call->args[1], &status))
		return STEP_ERROR;
	for (size_t i = 0; i < COUNT_OF(texts); i++) {
		if (texts[i].status == status)
			return call_return(call, string_of(vm, texts[i].text));
	}
	return call_return(call, string_of(vm, "Unknown error"));
}

Step open_file_get_finder_info(Vm *vm, Call *call) {
	const Player *player = call->host;
	const char *path = open_file_of(call)->path;
	FileDetails info = { 0 };
	if (!path || !file_system_info(sandbox_files(player->sandbox), path, &info) || info.type == 0)
		return call_return(call, string_of(vm, "TEXT ttxt"));
	Buffer text = { 0 };
	Writer writer = { &text, true };
	writer_unsigned(&writer, info.type, sizeof info.type);
	buffer_append_byte(&text, ' ');
	writer_unsigned(&writer, info.creator, sizeof info.creator);
	return return_buffer(vm, call, &text);
}

/* Saved files have no type or creator here, so there is nothing to set. */
Step open_file_set_finder_info(Vm *vm, Call *call) {
	(void)vm;
	return open_file_finish(call, FILE_OK);
}

Step open_file_unsupported(Vm *vm, Call *call) {
	vm_unsupported(vm, "FileIO", call->name);
	return return_integer(call, 0);
}
