/* The FileIO Xtra. Unlike the XObject, one instance opens any number of files in turn. */
#include <stdlib.h>

#include "engines/director/player/system/system_dialog.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/files/open_file.h"
#include "engines/director/xtras/xtras.h"

enum { MODE_READ_WRITE, MODE_READ, MODE_WRITE };

static FileStatus open_named(const Player *player, OpenFile *file, Value name, int32_t mode) {
	if (file->path)
		return FILE_ALREADY_OPEN;
	FileStatus status = open_file_find(player, file, name);
	if (status == FILE_OK && file->is_on_cd && mode == MODE_WRITE) {
		open_file_close(player->vm, &file->object);
		return FILE_DISK_LOCKED;
	}
	file->writable = status == FILE_OK && mode != MODE_READ && !file->is_on_cd;
	/* As on Windows; games test for any status but 0. */
	return status == FILE_NOT_FOUND ? FILE_BAD_NAME : status;
}

static Step open_file(Vm *vm, Call *call) {
	int32_t mode;
	if (!integer_argument(vm, call, 2, MODE_READ_WRITE, &mode))
		return STEP_ERROR;
	OpenFile *file = open_file_of(call);
	file->status = open_named(call->host, file, call->args[1], mode);
	return STEP_DONE;
}

static FileStatus create_named(Player *player, Value name) {
	char *path = drives_place(player, name);
	if (!path)
		return open_file_refusal(player, name);
	Blob *file = open_file_existing(player, name, path);
	bool exists = file != NULL;
	file = exists ? file : blob_new(0);
	FileStatus status = exists ? FILE_EXISTS : open_file_store(player, path, file);
	blob_release(file);
	free(path);
	return status;
}

static Step create_file(Vm *vm, Call *call) {
	(void)vm;
	open_file_of(call)->status = create_named(call->host, call->args[1]);
	return STEP_DONE;
}

static Step close_file(Vm *vm, Call *call) {
	OpenFile *file = open_file_of(call);
	file->status = file->path ? FILE_OK : FILE_NOT_OPEN;
	open_file_close(vm, &file->object);
	return STEP_DONE;
}

/* Reading with no file open gives VOID, which is how many games learn that there was none. */
static bool can_read(const Call *call) {
	OpenFile *file = open_file_of(call);
	file->status = file->path ? FILE_OK : FILE_NOT_OPEN;
	return file->path != NULL;
}

static Step read_text(Vm *vm, Call *call) {
	return can_read(call) ? open_file_read_text(vm, call) : STEP_DONE;
}

static Step read_character(Vm *vm, Call *call) {
	if (can_read(call))
		call->result = string_new(vm, open_file_read_byte(open_file_of(call)));
	return STEP_DONE;
}

static Step read_token(Vm *vm, Call *call) {
	Value skipped = lingo_to_string(vm, call->args[1]), ends = lingo_to_string(vm, call->args[2]);
	if (can_read(call))
		call->result = open_file_read(vm, open_file_of(call), string_bytes(ends),
		                              string_bytes(skipped), false);
	value_release(vm, ends);
	value_release(vm, skipped);
	return STEP_DONE;
}

static Step write_character(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	FileStatus status =
	    open_file_write(call->host, open_file_of(call), bytes_slice(string_bytes(text), 0, 1));
	value_release(vm, text);
	return open_file_finish(call, status);
}

static Step write_return(Vm *vm, Call *call) {
	Bytes line_end = bytes_of_text(vm->profile.platform == PLATFORM_MAC ? "\r" : "\r\n");
	return open_file_finish(call, open_file_write(call->host, open_file_of(call), line_end));
}

static Step display_dialog(Vm *vm, Call *call) {
	return system_dialog_choose_file(vm, (SystemDialogKind)call->variant, call_argument(call, 1),
	                                 call_argument(call, 2));
}

static Step get_version(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, "FileIO 1.5.0"));
}

static Step get_system_folder(Vm *vm, Call *call) {
	Platform platform = vm->profile.platform;
	return call_return(call, drives_spell(call->host, DRIVE_HARD_DISK,
	                                      system_folder_path(platform, FOLDER_OS),
	                                      platform == PLATFORM_MAC));
}

static const Builtin methods[] = {
	{ "closeFile", 500, V_OPEN, 1, 1, close_file, 0 },
	{ "createFile", 500, V_OPEN, 2, 2, create_file, 0 },
	{ "delete", 500, V_OPEN, 1, 1, open_file_delete, 0 },
	{ "deleteFile", 1000, V_OPEN, 1, 1, open_file_delete, 0 },
	{ "displayOpen", 500, V_OPEN, 1, 1, display_dialog, SYSTEM_DIALOG_OPEN },
	{ "displaySave", 500, V_OPEN, 1, 3, display_dialog, SYSTEM_DIALOG_SAVE },
	{ "error", 500, V_OPEN, 2, 2, open_file_describe_error, 0 },
	{ "fileName", 500, V_OPEN, 1, 1, open_file_name, 0 },
	{ "getFinderInfo", 500, V_OPEN, 1, 1, open_file_get_finder_info, 0 },
	{ "getLength", 500, V_OPEN, 1, 1, open_file_get_number, NUMBER_LENGTH },
	{ "getPosition", 500, V_OPEN, 1, 1, open_file_get_number, NUMBER_POSITION },
	{ "openFile", 500, V_OPEN, 2, 3, open_file, 0 },
	{ "readChar", 500, V_OPEN, 1, 1, read_character, 0 },
	{ "readFile", 500, V_OPEN, 1, 1, read_text, READ_FILE },
	{ "readLine", 500, V_OPEN, 1, 1, read_text, READ_LINE },
	{ "readToken", 500, V_OPEN, 3, 3, read_token, 0 },
	{ "readWord", 500, V_OPEN, 1, 1, read_text, READ_WORD },
	{ "setFilterMask", 500, V_OPEN, 1, 1, call_does_nothing, 0 },
	{ "setFinderInfo", 500, V_OPEN, 1, 1, open_file_set_finder_info, 0 },
	{ "setNewLineConversion", 500, V_OPEN, 1, 1, open_file_unsupported, 0 },
	{ "setPosition", 500, V_OPEN, 2, 2, open_file_set_position, 0 },
	{ "status", 500, V_OPEN, 1, 1, open_file_get_number, NUMBER_STATUS },
	{ "version", 500, V_OPEN, 1, 1, get_version, 0 },
	{ "writeChar", 500, V_OPEN, 2, 2, write_character, 0 },
	{ "writeReturn", 500, V_OPEN, 1, 1, write_return, 0 },
	{ "writeString", 500, V_OPEN, 2, 2, open_file_write_string, 0 },
	{ NULL, 500, V_OPEN, 1, ARGS_ANY, open_file_unsupported, 0 },
};

static const Builtin globals[] = {
	{ "getOSDirectory", 500, V_OPEN, 0, 0, get_system_folder, 0 },
};

static const HostClass instances = { XTRA_CLASS("FileIO Xtra", OpenFile, methods),
	                                 .free = open_file_close, .sync = open_file_sync };

const Xtra file_io_xtra = { "FileIO", 500, &instances, globals, COUNT_OF(globals) };
