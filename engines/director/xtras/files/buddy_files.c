/* Buddy API's calls for files, folders and disks. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/files/buddy.h"
#include "engines/director/xtras/files/file_jobs.h"

/* To make what is there, or to delete what is not, counts as success. */
Step buddy_do_job(Vm *vm, Call *call) {
	(void)vm;
	FileJob job = (FileJob)call->variant;
	JobOrder order = { .source = call->args[0] };
	*(job == JOB_RENAME_FILE ? &order.target : &order.pattern) = call_argument(call, 1);
	JobOutcome outcome = file_job(call->host, job, order);
	return return_integer(call, outcome == JOB_DONE ||
	                                (job == JOB_MAKE_FOLDER && outcome == JOB_NAME_TAKEN) ||
	                                (job == JOB_DELETE_FILE && outcome == JOB_NO_FILE));
}

/* These alone give 0 for success. Files have no dates here, so "IfNewer" spares what is there. */
Step buddy_copy(Vm *vm, Call *call) {
	enum { BAD_SOURCE = 1, NOT_WRITTEN = 4, TARGET_EXISTS = 6 };
	bool is_one_file = call->variant == JOB_COPY_FILE;
	Value overwrite = call_argument(call, is_one_file ? 2 : 3);
	JobOrder order = { call->args[0], call->args[1], is_one_file ? VOID_VALUE : call->args[2],
		               value_is_word(vm, overwrite, "IfNotExist") ||
		                   value_is_word(vm, overwrite, "IfNewer") };
	static const int32_t numbers[JOB_OUTCOME_COUNT] = { [JOB_NO_FILE] = BAD_SOURCE,
		                                                [JOB_NO_FOLDER] = BAD_SOURCE,
		                                                [JOB_NAME_TAKEN] = TARGET_EXISTS,
		                                                [JOB_NOT_WRITTEN] = NOT_WRITTEN };
	return return_integer(call, numbers[file_job(call->host, (FileJob)call->variant, order)]);
}

Step buddy_list_folder(Vm *vm, Call *call) {
	Value names =
	    file_job_list(call->host, call->args[0], (Listing)call->variant, call_argument(call, 1));
	return call_return(call, value_is_void(names) ? list_of(vm, VALUE_LIST, NULL, 0) : names);
}

Step buddy_file_size(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, file_job_size(call->host, call->args[0]));
}

Step buddy_file_attributes(Vm *vm, Call *call) {
	bool is_on_cd = drives_of_path(call->host, call->args[0]) == DRIVE_CD;
	bool exists = file_job_size(call->host, call->args[0]) >= 0;
	return call_return(call, string_of(vm, !exists ? "" : is_on_cd ? "r" : "a"));
}

static void add_found_files(Player *player, const DriveFile *folder, Value pattern, List *found) {
	Vm *vm = player->vm;
	Value spelling = drives_spell(player, folder->drive, folder->path, true);
	Value names = file_job_list(player, spelling, LIST_FILES, pattern);
	for (uint32_t i = 0; value_is_list(names) && i < value_as_list(names)->count; i++)
		list_append(vm, found,
		            string_append(vm, string_new(vm, string_bytes(spelling)),
		                          string_bytes(value_as_list(names)->items[i])));
	value_release(vm, names);
	value_release(vm, spelling);
	FileList entries = drives_list(player, folder);
	for (size_t i = 0; i < entries.count; i++) {
		DriveFile inner = { folder->files, path_join(folder->path, entries.items[i].name),
			                folder->drive };
		if (entries.items[i].is_folder)
			add_found_files(player, &inner, pattern, found);
		free(inner.path);
	}
	file_list_free(&entries);
}

Step buddy_find_first_file(Vm *vm, Call *call) {
	Player *player = call->host;
	DriveFile folder = drives_find_folder(player, call->args[0]);
	List *found = list_new(vm, VALUE_LIST, 0);
	if (folder.path)
		add_found_files(player, &folder, call->args[1], found);
	free(folder.path);
	value_store(vm, &player->machine->values[MACHINE_FOUND_FILES], value_of(found));
	return buddy_find_next_file(vm, call);
}

Step buddy_find_next_file(Vm *vm, Call *call) {
	Value found = ((const Player *)call->host)->machine->values[MACHINE_FOUND_FILES];
	if (!value_is_list(found) || value_as_list(found)->count == 0)
		return call_return(call, string_of(vm, ""));
	call->result = value_retain(value_as_list(found)->items[0]);
	list_remove(vm, value_as_list(found), 0);
	return STEP_DONE;
}

Step buddy_temporary_name(Vm *vm, Call *call) {
	char *path =
	    memory_format("%s/~%04X.TMP", system_folder_path(vm->profile.platform, FOLDER_TEMPORARY),
	                  (unsigned)vm_next_object_id(vm));
	call->result = drives_spell(call->host, DRIVE_HARD_DISK, path, false);
	free(path);
	return STEP_DONE;
}

Step buddy_system_folder(Vm *vm, Call *call) {
	char *name = value_to_utf8(vm, call->args[0]);
	Platform platform = vm->profile.platform;
	bool is_mac_system = platform == PLATFORM_MAC && value_is_word(vm, call->args[0], "system");
	const char *path =
	    system_folder_path(platform, is_mac_system ? FOLDER_OS : system_folder_named(name));
	free(name);
	bool is_top = value_is_word(vm, call->args[0], "boot");
	return call_return(call, drives_spell(call->host, DRIVE_HARD_DISK, is_top ? "" : path, true));
}

Step buddy_disk_info(Vm *vm, Call *call) {
	static const char *const types[] = {
		[DRIVE_HARD_DISK] = "Hard", [DRIVE_CD] = "CD-ROM", [DRIVE_ABSENT] = "Invalid"
	};
	Drive drive = drives_named(call->host, call->args[0]);
	const char *label = drive == DRIVE_ABSENT ? "" : drives_label(call->host, drive);
	Value wanted = call->args[1];
	if (value_is_word(vm, wanted, "type"))
		return call_return(call, string_of(vm, types[drive]));
	if (value_is_word(vm, wanted, "name"))
		return call_return(call, string_from_utf8(vm, label));
	if (value_is_word(vm, wanted, "size"))
		return return_integer(call, drives_size(drive));
	if (value_is_word(vm, wanted, "free"))
		return return_integer(call, drives_free_space(drive));
	vm_unsupported(vm, "command", call->name);
	return return_integer(call, 0);
}

Step buddy_disk_list(Vm *vm, Call *call) {
	return call_return(call,
	                   file_job_list_drives(call->host, vm->profile.platform != PLATFORM_MAC));
}

static bool drive_has_file(Player *player, Drive drive, Value name) {
	Value text = lingo_to_string(player->vm, name);
	Value spelling =
	    string_append(player->vm, drives_spell(player, drive, "", true), string_bytes(text));
	bool exists = file_job_size(player, spelling) >= 0;
	value_release(player->vm, spelling);
	value_release(player->vm, text);
	return exists;
}

/* The hard disk has the game's files too, but it is the CD that a game looks for. */
Step buddy_find_drive(Vm *vm, Call *call) {
	char *start = value_to_utf8(vm, call->args[0]);
	uint8_t first_letter = ascii_lower((uint8_t)*start);
	free(start);
	const Drive order[] = { DRIVE_CD, DRIVE_HARD_DISK };
	for (size_t i = 0; i < COUNT_OF(order); i++) {
		const char *name = drives_name(call->host, order[i]);
		bool is_mac = vm->profile.platform == PLATFORM_MAC;
		if ((is_mac || ascii_lower((uint8_t)*name) >= first_letter) &&
		    drive_has_file(call->host, order[i], call->args[1]))
			return call_return(call, is_mac
			                             ? string_from_utf8(vm, name)
			                             : string_new(vm, bytes_slice(bytes_of_text(name), 0, 1)));
	}
	return call_return(call, string_of(vm, ""));
}
