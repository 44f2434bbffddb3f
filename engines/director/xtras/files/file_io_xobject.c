/* FileIO, the XObject that games save with. Each instance is one open file. */
#include <stdlib.h>

#include "engines/director/player/system/system_dialog.h"
#include "engines/director/xtras/files/open_file.h"
#include "engines/director/xtras/xtras.h"

static const HostClass file_io_class;

typedef enum { USE_READ, USE_WRITE, USE_APPEND } Use;

/* A mode is "read", "write" or "append", after a question mark if the user is to choose a file. */
static Use read_mode(Vm *vm, Value mode, bool *asks) {
	char *text = value_to_utf8(vm, mode);
	*asks = *text == '?';
	uint8_t initial = ascii_lower((uint8_t)text[*asks]);
	free(text);
	return initial == 'w' ? USE_WRITE : initial == 'a' ? USE_APPEND : USE_READ;
}

static FileStatus open_to_write(const Player *player, OpenFile *file, Use use, Value name) {
	file->writable = true;
	file->path = drives_place(player, name);
	if (!file->path)
		return open_file_refusal(player, name);
	file->contents = use == USE_APPEND ? open_file_existing(player, name, file->path) : NULL;
	if (!file->contents)
		file->contents = blob_new(0);
	file->position = (uint32_t)file->contents->size;
	return FILE_OK;
}

/* Gives the instance, or else the error's number. */
static Step open_instance(Vm *vm, Call *call, Use use, Value name) {
	OpenFile *file = host_object_new(vm, &file_io_class);
	FileStatus status = use == USE_READ ? open_file_find(call->host, file, name)
	                                    : open_to_write(call->host, file, use, name);
	if (status == FILE_OK)
		return call_return(call, value_of(file));
	value_release(vm, value_of(file));
	return return_integer(call, status);
}

/* It has mNew's arguments. The name is the one to offer, or the type of file to open. */
static Step choose_step(Vm *vm, Call *call) {
	bool asks;
	Use use = read_mode(vm, call_argument(call, 1), &asks);
	if (call->outcome == OUTCOME_NONE)
		return system_dialog_choose_file(vm,
		                                 use == USE_READ ? SYSTEM_DIALOG_OPEN : SYSTEM_DIALOG_SAVE,
		                                 VOID_VALUE, call_argument(call, 2));
	if (!value_is_string(call->returned) || string_bytes(call->returned).size == 0)
		return return_integer(call, FILE_NOT_FOUND);
	return open_instance(vm, call, use, call->returned);
}

static const Native choose = { "FileIO dialog", 0, 1, BOUNDARY_NONE, choose_step };

static Step new_instance(Vm *vm, Call *call) {
	bool asks;
	Use use = read_mode(vm, call->args[1], &asks);
	return asks ? vm_start(vm, &choose, call->args, call->argc)
	            : open_instance(vm, call, use, call_argument(call, 2));
}

static Step dispose(Vm *vm, Call *call) {
	OpenFile *file = open_file_of(call);
	/* A file that was opened and never written to still has to appear. */
	bool untouched = file->path && file->writable && blob_bytes(file->contents).size == 0;
	FileStatus status =
	    untouched ? open_file_store(call->host, file->path, file->contents) : FILE_OK;
	open_file_close(vm, &file->object);
	return open_file_finish(call, status);
}

static Step write_character(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	uint8_t byte = (uint8_t)number;
	return open_file_finish(call,
	                        open_file_write(call->host, open_file_of(call), (Bytes){ &byte, 1 }));
}

static Step read_character(Vm *vm, Call *call) {
	(void)vm;
	Bytes byte = open_file_read_byte(open_file_of(call));
	return return_integer(call, byte.size > 0 ? byte.data[0] : -1);
}

/* With nothing to skip, the character that ends the token is part of it. */
static Step read_custom_token(Vm *vm, Call *call) {
	Value ends = lingo_to_string(vm, call->args[1]), skipped = lingo_to_string(vm, call->args[2]);
	call->result = open_file_read(vm, open_file_of(call), string_bytes(ends), string_bytes(skipped),
	                              string_bytes(skipped).size == 0);
	value_release(vm, ends);
	value_release(vm, skipped);
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 2, 3, new_instance, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, dispose, 0 },
	{ "mDelete", V_ANY, V_OPEN, 1, 1, open_file_delete, 0 },
	{ "mError", V_ANY, V_OPEN, 2, 2, open_file_describe_error, 0 },
	{ "mFileName", V_ANY, V_OPEN, 1, 1, open_file_name, 0 },
	{ "mGetFinderInfo", V_ANY, V_OPEN, 1, 1, open_file_get_finder_info, 0 },
	{ "mNativeFileName", V_ANY, V_OPEN, 1, 1, open_file_name, 0 },
	{ "mGetLength", V_ANY, V_OPEN, 1, 1, open_file_get_number, NUMBER_LENGTH },
	{ "mGetPosition", V_ANY, V_OPEN, 1, 1, open_file_get_number, NUMBER_POSITION },
	{ "mReadChar", V_ANY, V_OPEN, 1, 1, read_character, 0 },
	{ "mReadFile", V_ANY, V_OPEN, 1, 1, open_file_read_text, READ_FILE },
	{ "mReadLine", V_ANY, V_OPEN, 1, 1, open_file_read_text, READ_LINE },
	{ "mReadToken", V_ANY, V_OPEN, 3, 3, read_custom_token, 0 },
	{ "mReadWord", V_ANY, V_OPEN, 1, 1, open_file_read_text, READ_WORD },
	{ "mSetFinderInfo", V_ANY, V_OPEN, 1, 3, open_file_set_finder_info, 0 },
	{ "mSetPosition", V_ANY, V_OPEN, 2, 2, open_file_set_position, 0 },
	{ "mStatus", V_ANY, V_OPEN, 1, 1, open_file_get_number, NUMBER_STATUS },
	{ "mWriteChar", V_ANY, V_OPEN, 2, 2, write_character, 0 },
	{ "mWriteString", V_ANY, V_OPEN, 2, 2, open_file_write_string, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, open_file_unsupported, 0 },
};

static const HostClass file_io_class = { XOBJECT_CLASS("FileIO", OpenFile, methods),
	                                     .free = open_file_close, .sync = open_file_sync };

const XObject file_io_xobject = {
	.class = &file_io_class, .libraries = "shFileIO|File", .operation = &choose, .is_standard = true
};
