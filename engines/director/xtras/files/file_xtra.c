/* Kent Kersten's FileXtra. Up to version 2 it has global handlers that give an error's number;
 * versions 3 and 4 have instances whose methods give TRUE or FALSE and keep the number. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/system_dialog.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/files/file_jobs.h"
#include "engines/director/xtras/xtras.h"

static const struct {
	int32_t number;
	const char *text;
} errors[JOB_OUTCOME_COUNT] = {
	[JOB_DONE] = { 0, "Successful completion" },
	[JOB_NO_DRIVE] = { -51, "Specified volume does not exist" },
	[JOB_NO_CD] = { -61, "Specified volume is not a CD-ROM" },
	[JOB_NO_FILE] = { -7, "File not found" },
	[JOB_NO_FOLDER] = { -15, "Folder not found" },
	[JOB_NAME_TAKEN] = { -6, "The name is in use" },
	[JOB_NOT_WRITTEN] = { -11, "File write failure" },
	[JOB_NOT_DELETED] = { -5, "File deletion failure" },
};

typedef struct {
	HostObject object;
	JobOutcome outcome;
} FileXtra;

static const HostClass instances;

/* NULL for a global handler. */
static FileXtra *self(const Call *call) {
	return value_as_host_object(call_argument(call, 0), &instances);
}

static Value argument(const Call *call, uint32_t index) {
	return call_argument(call, index + (self(call) != NULL));
}

static Step finish(Call *call, JobOutcome outcome) {
	if (!self(call))
		return return_integer(call, errors[outcome].number);
	self(call)->outcome = outcome;
	return return_integer(call, outcome == JOB_DONE);
}

static Step do_job(Vm *vm, Call *call) {
	(void)vm;
	JobOrder order = { .source = argument(call, 0), .target = argument(call, 1) };
	return finish(call, file_job(call->host, (FileJob)call->variant, order));
}

/* The last argument says whether the variant's job is for the whole tree. */
static Step do_folder_job(Vm *vm, Call *call) {
	bool is_deep = lingo_truth(call->args[call->argc - 1]);
	if (is_deep)
		call->variant = call->variant == JOB_COPY_FILES ? JOB_COPY_TREE : JOB_DELETE_TREE;
	return do_job(vm, call);
}

static Step list_folder(Vm *vm, Call *call) {
	Value names = file_job_list(call->host, argument(call, 0), LIST_BOTH, VOID_VALUE);
	if (!self(call))
		return call_return(call, names);
	self(call)->outcome = value_is_void(names) ? JOB_NO_FOLDER : JOB_DONE;
	return call_return(call, value_is_void(names) ? list_of(vm, VALUE_LIST, NULL, 0) : names);
}

static Step list_drives(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, file_job_list_drives(call->host, self(call) != NULL));
}

enum { SPACE_FREE, SPACE_TOTAL };

static Step get_space(Vm *vm, Call *call) {
	(void)vm;
	Drive drive = drives_named(call->host, argument(call, 0));
	if (drive == DRIVE_ABSENT)
		return finish(call, JOB_NO_DRIVE);
	int32_t bytes =
	    (call->variant == SPACE_FREE ? drives_free_space(drive) : drives_size(drive)) * 1024;
	return call_return(call, self(call) ? value_float(bytes) : value_integer(bytes));
}

static Step get_size(Vm *vm, Call *call) {
	(void)vm;
	int32_t size = file_job_size(call->host, argument(call, 0));
	self(call)->outcome = size < 0 ? JOB_NO_FILE : JOB_DONE;
	return call_return(call, value_float(int_max(size, 0)));
}

static Step is_writable(Vm *vm, Call *call) {
	return drives_of_path(call->host, argument(call, 0)) == DRIVE_CD ? return_integer(call, false)
	                                                                 : do_job(vm, call);
}

static Step get_special_folder(Vm *vm, Call *call) {
	char *name = value_to_utf8(vm, argument(call, 0));
	const char *path = system_folder_path(vm->profile.platform, system_folder_named(name));
	free(name);
	return call_return(call, drives_spell(call->host, DRIVE_HARD_DISK, path, true));
}

static Step choose_file(Vm *vm, Call *call) {
	return system_dialog_choose_file(vm, (SystemDialogKind)call->variant, argument(call, 2),
	                                 argument(call, 1));
}

static Step get_error_number(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, errors[self(call)->outcome].number);
}

static Step get_error_text(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, errors[self(call)->outcome].text));
}

static Step get_version(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, "FileXtra 4.0.2"));
}

static void file_xtra_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	SYNC_ENUM(s, ((FileXtra *)object)->outcome, JOB_OUTCOME_COUNT);
}

static const Builtin globals[] = {
	{ "DriveExists", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_FIND_DRIVE },
	{ "DriveIsCDROM", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_FIND_CD },
	{ "DriveFreeSpace", V_XTRAS, V_OPEN, 1, 1, get_space, SPACE_FREE },
	{ "DrivesToList", V_XTRAS, V_OPEN, 0, 0, list_drives, 0 },
	{ "FileOpenDialog", V_XTRAS, V_OPEN, 0, 3, choose_file, SYSTEM_DIALOG_OPEN },
	{ "FileSaveAsDialog", V_XTRAS, V_OPEN, 0, 3, choose_file, SYSTEM_DIALOG_SAVE },
	{ "FileExists", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_FIND_FILE },
	{ "RenameFile", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_RENAME_FILE },
	{ "DeleteFile", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_DELETE_FILE },
	{ "CopyFile", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_COPY_FILE },
	{ "GetFileModDate", V_XTRAS, V_OPEN, 1, 1, call_missing_function, 0 },
	{ "DirectoryExists", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_FIND_FOLDER },
	{ "CreateDirectory", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_MAKE_FOLDER },
	{ "DeleteDirectory", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_DELETE_FOLDER },
	{ "XDeleteDirectory", V_XTRAS, V_OPEN, 1, 1, do_job, JOB_DELETE_TREE },
	{ "CopyDirectory", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_COPY_FILES },
	{ "XCopyDirectory", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_COPY_TREE },
	{ "DirectoryToList", V_XTRAS, V_OPEN, 1, 1, list_folder, 0 },
};

static const Builtin methods[] = {
	{ "fx_GetVersion", V_XTRAS, V_OPEN, 1, 1, get_version, 0 },
	{ "fx_ErrorNumber", V_XTRAS, V_OPEN, 1, 1, get_error_number, 0 },
	{ "fx_ErrorString", V_XTRAS, V_OPEN, 1, 1, get_error_text, 0 },
	{ "fx_FileOpenDialog", V_XTRAS, V_OPEN, 1, 4, choose_file, SYSTEM_DIALOG_OPEN },
	{ "fx_FileSaveAsDialog", V_XTRAS, V_OPEN, 1, 4, choose_file, SYSTEM_DIALOG_SAVE },
	{ "fx_FileExists", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_FIND_FILE },
	{ "fx_FileIsLink", V_XTRAS, V_OPEN, 1, 1, give_variant, false },
	{ "fx_FileRename", V_XTRAS, V_OPEN, 3, 3, do_job, JOB_RENAME_FILE },
	{ "fx_FileMove", V_XTRAS, V_OPEN, 3, 3, do_job, JOB_RENAME_FILE },
	{ "fx_FileDelete", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_DELETE_FILE },
	{ "fx_FileRecycle", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_DELETE_FILE },
	{ "fx_FileCopy", V_XTRAS, V_OPEN, 3, 3, do_job, JOB_COPY_FILE },
	{ "fx_FileGetSize", V_XTRAS, V_OPEN, 2, 2, get_size, 0 },
	{ "fx_FileGetWriteState", V_XTRAS, V_OPEN, 2, 2, is_writable, JOB_FIND_FILE },
	{ "fx_FileSetWriteState", V_XTRAS, V_OPEN, 2, 2, is_writable, JOB_FIND_FILE },
	{ "fx_FolderGetSpecialPath", V_XTRAS, V_OPEN, 2, 2, get_special_folder, 0 },
	{ "fx_FolderExists", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_FIND_FOLDER },
	{ "fx_FolderCreate", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_MAKE_FOLDER },
	{ "fx_FolderRename", V_XTRAS, V_OPEN, 3, 3, do_job, JOB_MOVE_TREE },
	{ "fx_FolderMove", V_XTRAS, V_OPEN, 3, 3, do_job, JOB_MOVE_TREE },
	{ "fx_FolderDelete", V_XTRAS, V_OPEN, 3, 3, do_folder_job, JOB_DELETE_FOLDER },
	{ "fx_FolderRecycle", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_DELETE_TREE },
	{ "fx_FolderCopy", V_XTRAS, V_OPEN, 4, 4, do_folder_job, JOB_COPY_FILES },
	{ "fx_FolderGetWriteState", V_XTRAS, V_OPEN, 2, 2, is_writable, JOB_FIND_FOLDER },
	{ "fx_FolderSetWriteState", V_XTRAS, V_OPEN, 2, 2, is_writable, JOB_FIND_FOLDER },
	{ "fx_FolderToList", V_XTRAS, V_OPEN, 2, 2, list_folder, 0 },
	{ "fx_VolumeExists", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_FIND_DRIVE },
	{ "fx_VolumeIsCDROM", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_FIND_CD },
	{ "fx_VolumeIsRemovable", V_XTRAS, V_OPEN, 2, 2, do_job, JOB_FIND_CD },
	{ "fx_VolumeGetFreeBytes", V_XTRAS, V_OPEN, 2, 2, get_space, SPACE_FREE },
	{ "fx_VolumeGetTotalBytes", V_XTRAS, V_OPEN, 2, 2, get_space, SPACE_TOTAL },
	{ "fx_VolumesToList", V_XTRAS, V_OPEN, 1, 1, list_drives, 0 },
	{ NULL, V_XTRAS, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass instances = { XTRA_CLASS("FileXtra", FileXtra, methods),
	                                 .sync = file_xtra_sync };

const Xtra file_xtra = { "FileXtra", V_XTRAS, NULL, globals, COUNT_OF(globals) };
const Xtra file_xtra_3 = { .name = "FileXtra3", .since = V_XTRAS, .instances = &instances };
const Xtra file_xtra_4 = { .name = "FileXtra4", .since = V_XTRAS, .instances = &instances };
