#include "engines/director/xtras/files/file_jobs.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "common/wildcard.h"
#include "engines/director/bindings/binding.h"

static bool matches(Vm *vm, Value pattern, const char *name) {
	char *wanted = value_to_utf8(vm, pattern);
	bool matching = value_is_void(pattern) || !*wanted || strcmp(wanted, "*.*") == 0 ||
	                wildcard_matches(wanted, name);
	free(wanted);
	return matching;
}

static JobOutcome find_path(const Player *player, Value spelling, FileJob job) {
	DriveFile found = job == JOB_FIND_FILE ? drives_find_file(player, spelling, FIND_TO_READ)
	                                       : drives_find_folder(player, spelling);
	JobOutcome outcome = found.path ? JOB_DONE : job == JOB_FIND_FILE ? JOB_NO_FILE : JOB_NO_FOLDER;
	free(found.path);
	return outcome;
}

/* The hard disk has the game's files already, so installing them writes nothing. */
static JobOutcome copy_to(Player *player, const DriveFile *source, const char *target,
                          bool keeps_existing) {
	Error error;
	Blob *contents = drives_read(source);
	Blob *old = target ? locator_read(player->environment.locator, target, &error) : NULL;
	budget_charge_media(player->vm,
	                    FILE_SEARCH_NS + blob_bytes(contents).size / BYTES_COPIED_PER_NS);
	JobOutcome outcome = JOB_DONE;
	if (!contents)
		outcome = JOB_NO_FILE;
	else if (old && keeps_existing)
		outcome = JOB_NAME_TAKEN;
	else if (!(old && bytes_equal(blob_bytes(old), blob_bytes(contents))) &&
	         !(target && sandbox_write(player->sandbox, target, contents, &error)))
		outcome = JOB_NOT_WRITTEN;
	blob_release(old);
	blob_release(contents);
	return outcome;
}

static JobOutcome delete_found(Player *player, const DriveFile *file) {
	Error error;
	if (!file->path)
		return JOB_NO_FILE;
	return file->drive != DRIVE_CD && sandbox_delete(player->sandbox, file->path, &error)
	           ? JOB_DONE
	           : JOB_NOT_DELETED;
}

static JobOutcome work_on_file(Player *player, FileJob job, const JobOrder *order) {
	DriveFile source =
	    drives_find_file(player, order->source, job == JOB_COPY_FILE ? FIND_TO_READ : FIND_EXACTLY);
	JobOutcome outcome = JOB_DONE;
	if (job != JOB_DELETE_FILE) {
		char *target = drives_place(player, order->target);
		outcome = copy_to(player, &source, target, order->keeps_existing || job == JOB_RENAME_FILE);
		free(target);
	}
	if (job != JOB_COPY_FILE && outcome == JOB_DONE)
		outcome = delete_found(player, &source);
	free(source.path);
	return outcome;
}

static bool has_folder(const Player *player, const char *path) {
	bool is_folder;
	char *found = file_system_find(sandbox_files(player->sandbox), path, &is_folder);
	bool exists = found && is_folder;
	free(found);
	return exists;
}

static JobOutcome make_folder(Player *player, const char *path) {
	Error error;
	if (path && has_folder(player, path))
		return JOB_NAME_TAKEN;
	return path && sandbox_make_folder(player->sandbox, path, &error) ? JOB_DONE : JOB_NOT_WRITTEN;
}

static JobOutcome worse(JobOutcome so_far, JobOutcome next) {
	return so_far != JOB_DONE || next == JOB_NAME_TAKEN ? so_far : next;
}

static bool lies_within(const char *path, const char *folder) {
	size_t size = strlen(folder);
	return size == 0 || (text_is(bytes_slice(bytes_of_text(path), 0, size), folder) &&
	                     (path[size] == '/' || !path[size]));
}

/* Copies into `target`, or deletes where that is NULL. */
static JobOutcome walk(Player *player, const DriveFile *folder, const char *target, bool is_deep,
                       const JobOrder *order) {
	FileList entries = drives_list(player, folder);
	JobOutcome outcome = target ? worse(JOB_DONE, make_folder(player, target)) : JOB_DONE;
	for (size_t i = 0; i < entries.count && outcome == JOB_DONE; i++) {
		const FileEntry *entry = &entries.items[i];
		DriveFile inner = { folder->files, path_join(folder->path, entry->name), folder->drive };
		char *copy = target ? path_join(target, entry->name) : NULL;
		if (entry->is_folder && is_deep)
			outcome = walk(player, &inner, copy, true, order);
		else if (!entry->is_folder && matches(player->vm, order->pattern, entry->name))
			outcome = worse(outcome, copy ? copy_to(player, &inner, copy, order->keeps_existing)
			                              : delete_found(player, &inner));
		free(copy);
		free(inner.path);
	}
	file_list_free(&entries);
	Error error; /* One that still has files stays. */
	if (!target && is_deep)
		sandbox_delete_folder(player->sandbox, folder->path, &error);
	return outcome;
}

/* A folder that is only found by a loose search is not the one that the script means to delete. The
 * movie's own is refused too, as many spellings that lead nowhere end up there. */
static JobOutcome delete_in_folder(Player *player, FileJob job, const JobOrder *order) {
	DriveFile folder = { sandbox_files(player->sandbox), drives_place(player, order->source),
		                 DRIVE_HARD_DISK };
	Error error;
	JobOutcome outcome = JOB_NOT_DELETED;
	if (!folder.path || !has_folder(player, folder.path))
		outcome = JOB_NO_FOLDER;
	else if (job == JOB_DELETE_FOLDER)
		outcome = sandbox_delete_folder(player->sandbox, folder.path, &error) ? JOB_DONE : outcome;
	else if (!lies_within(current_movie(player->vm)->folder, folder.path))
		outcome = walk(player, &folder, NULL, job != JOB_DELETE_FILES, order);
	free(folder.path);
	return outcome;
}

static JobOutcome copy_folder(Player *player, FileJob job, const JobOrder *order) {
	DriveFile source = drives_find_folder(player, order->source);
	DriveFile target = drives_find_folder(player, order->target);
	/* The top of a disk has no name to be placed by. */
	if (!target.path || *target.path || target.drive == DRIVE_CD) {
		free(target.path);
		target.path = drives_place(player, order->target);
	}
	bool is_deep = job != JOB_COPY_FILES;
	JobOutcome outcome = source.path ? JOB_NOT_WRITTEN : JOB_NO_FOLDER;
	if (source.path && target.path &&
	    !(is_deep && source.drive != DRIVE_CD && lies_within(target.path, source.path)))
		outcome = walk(player, &source, target.path, is_deep, order);
	free(target.path);
	free(source.path);
	return job == JOB_MOVE_TREE && outcome == JOB_DONE
	           ? delete_in_folder(player, JOB_DELETE_TREE, order)
	           : outcome;
}

static JobOutcome find_drive(const Player *player, Value name, FileJob job) {
	Drive drive = drives_named(player, name);
	if (drive == DRIVE_ABSENT)
		return JOB_NO_DRIVE;
	return job == JOB_FIND_CD && drive != DRIVE_CD ? JOB_NO_CD : JOB_DONE;
}

JobOutcome file_job(Player *player, FileJob job, JobOrder order) {
	switch (job) {
	case JOB_FIND_DRIVE:
	case JOB_FIND_CD:
		return find_drive(player, order.source, job);
	case JOB_FIND_FILE:
	case JOB_FIND_FOLDER:
		return find_path(player, order.source, job);
	case JOB_COPY_FILE:
	case JOB_RENAME_FILE:
	case JOB_DELETE_FILE:
		return work_on_file(player, job, &order);
	case JOB_MAKE_FOLDER: {
		char *path = drives_place(player, order.source);
		JobOutcome outcome = make_folder(player, path);
		free(path);
		return outcome;
	}
	case JOB_COPY_FILES:
	case JOB_COPY_TREE:
	case JOB_MOVE_TREE:
		return copy_folder(player, job, &order);
	default:
		return delete_in_folder(player, job, &order);
	}
}

int32_t file_job_size(const Player *player, Value spelling) {
	DriveFile file = drives_find_file(player, spelling, FIND_TO_READ);
	FileDetails info = { 0 };
	bool exists = file.path && file_system_info(file.files, file.path, &info);
	size_t size = info.sizes[FORK_DATA] + info.sizes[FORK_RESOURCES];
	free(file.path);
	return !exists ? -1 : size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

Value file_job_list(const Player *player, Value spelling, Listing listing, Value pattern) {
	Vm *vm = player->vm;
	DriveFile folder = drives_find_folder(player, spelling);
	if (!folder.path)
		return VOID_VALUE;
	FileList entries = drives_list(player, &folder);
	List *names = list_new(vm, VALUE_LIST, 0);
	Bytes separator = bytes_of_text(vm->profile.platform == PLATFORM_MAC ? ":" : "\\");
	for (size_t i = 0; i < entries.count; i++) {
		const FileEntry *entry = &entries.items[i];
		if (listing == (entry->is_folder ? LIST_FILES : LIST_FOLDERS) ||
		    !matches(vm, pattern, entry->name))
			continue;
		Value name = string_from_utf8(vm, entry->name);
		bool is_marked = entry->is_folder && listing == LIST_BOTH;
		list_append(vm, names, is_marked ? string_append(vm, name, separator) : name);
	}
	file_list_free(&entries);
	free(folder.path);
	return value_of(names);
}

Value file_job_list_drives(const Player *player, bool as_folders) {
	List *names = list_new(player->vm, VALUE_LIST, 0);
	for (Drive drive = DRIVE_HARD_DISK; drive <= DRIVE_CD; drive++)
		list_append(player->vm, names,
		            as_folders ? drives_spell(player, drive, "", true)
		                       : string_from_utf8(player->vm, drives_name(player, drive)));
	return value_of(names);
}
