#include "engines/director/player/system/drives.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/lingo/operations.h"
#include "engines/director/player/system/machine.h"

enum { HARD_DISK_LETTER = 'c', CD_LETTER = 'd', KILOBYTES_PER_MEGABYTE = 1024 };

#define HARD_DISK_NAME "HD"

static bool is_mac(const Player *player) {
	return player->vm->profile.platform == PLATFORM_MAC;
}

static char *text_of(const Player *player, Value spelling) {
	Value string = lingo_to_string(player->vm, spelling);
	char *text = encoding_to_utf8(player->vm->profile.encoding, string_bytes(string));
	value_release(player->vm, string);
	return text;
}

const Disc *drives_disc(const Player *player) {
	return file_system_disc(player->host.files, sandbox_disc_in_drive(player->sandbox));
}

Drive drives_of_game(const Player *player) {
	return player->machine->runs_from_cd ? DRIVE_CD : DRIVE_HARD_DISK;
}

const char *drives_label(const Player *player, Drive drive) {
	if (drive != DRIVE_CD)
		return HARD_DISK_NAME;
	const Disc *disc = drives_disc(player);
	return disc && *disc->name && !text_same(disc->name, HARD_DISK_NAME) ? disc->name : "CD";
}

const char *drives_name(const Player *player, Drive drive) {
	if (is_mac(player))
		return drives_label(player, drive);
	return drive == DRIVE_CD ? "D:" : "C:";
}

int32_t drives_size(Drive drive) {
	static const int32_t megabytes[] = { [DRIVE_HARD_DISK] = 2000, [DRIVE_CD] = 650, 0 };
	return megabytes[drive] * KILOBYTES_PER_MEGABYTE;
}

int32_t drives_free_space(Drive drive) {
	return drive == DRIVE_HARD_DISK ? drives_size(drive) / 2 : 0;
}

static Drive drive_with_letter(char letter) {
	uint8_t lower = ascii_lower((uint8_t)letter);
	return lower == HARD_DISK_LETTER ? DRIVE_HARD_DISK
	       : lower == CD_LETTER      ? DRIVE_CD
	                                 : DRIVE_ABSENT;
}

/* Only a Macintosh disc tells the name that its game knows it by. With any other, every name that
 * is not the disc's has to lead to the game. */
static Drive drive_with_volume(const Player *player, const char *volume) {
	if (text_same(volume, drives_label(player, DRIVE_CD)))
		return DRIVE_CD;
	const Disc *disc = drives_disc(player);
	bool is_start_up = text_same(volume, HARD_DISK_NAME) || text_same(volume, "Macintosh HD");
	return disc && disc->is_mac && !is_start_up ? DRIVE_ABSENT : DRIVE_HARD_DISK;
}

static bool is_beside_movie(const Player *player, const char *name) {
	char *path = path_join(player_current_window(player->vm)->movie->folder, name);
	bool is_folder;
	char *found = file_system_find(sandbox_files(player->sandbox), path, &is_folder);
	bool exists = found && is_folder;
	free(found);
	free(path);
	return exists;
}

Drive drives_of_path(const Player *player, Value spelling) {
	char *text = text_of(player, spelling);
	LingoPath path = lingo_path_parse(text);
	Drive drive = drives_of_game(player);
	if (path.drive_letter)
		drive = drive_with_letter(path.drive_letter);
	else if (path.anchor == PATH_ON_VOLUME && path.names.count > 0 &&
	         !is_beside_movie(player, path.names.items[0]))
		drive = drive_with_volume(player, path.names.items[0]);
	lingo_path_free(&path);
	free(text);
	return drive;
}

Drive drives_named(const Player *player, Value name) {
	char *text = text_of(player, name);
	text[strcspn(text, ":\\/")] = '\0';
	Drive drive = !*text                        ? DRIVE_ABSENT
	              : !text[1] && !is_mac(player) ? drive_with_letter(*text)
	                                            : drive_with_volume(player, text);
	free(text);
	return drive;
}

Value drives_spell(const Player *player, Drive drive, const char *path, bool is_folder) {
	const char *name = drives_name(player, drive);
	char *spelling = memory_format("%s/%s%s", name, path, is_folder && *path ? "/" : "");
	for (char *slash = spelling + strlen(name); (slash = strchr(slash, '/'));)
		*slash = is_mac(player) ? ':' : '\\';
	Value string = string_from_utf8(player->vm, spelling);
	free(spelling);
	return string;
}

static DriveFile find_on_cd(const Player *player, Value spelling, Wanted wanted) {
	const Disc *disc = drives_disc(player);
	FileSystem *files = disc ? disc->files : player->host.files;
	const SearchFrom from = { .folder = player_current_window(player->vm)->movie->folder };
	char *text = text_of(player, spelling);
	char *path = locator_find_in(player->environment.locator, files, &from, text, wanted);
	free(text);
	return (DriveFile){ files, path, DRIVE_CD };
}

static char *find_in_sandbox(const Player *player, Value spelling, Wanted wanted) {
	Value string = lingo_to_string(player->vm, spelling);
	char *path = window_find_file(player_current_window(player->vm), string_bytes(string), wanted);
	value_release(player->vm, string);
	return path;
}

static char *find_in_place(const Player *player, Value spelling) {
	char *path = drives_place(player, spelling);
	bool is_folder = false;
	char *found = path ? file_system_find(sandbox_files(player->sandbox), path, &is_folder) : NULL;
	free(path);
	if (!is_folder)
		return found;
	free(found);
	return NULL;
}

DriveFile drives_find_file(const Player *player, Value spelling, Finding finding) {
	budget_charge_media(player->vm, FILE_SEARCH_NS);
	Drive drive = drives_of_path(player, spelling);
	if (drive == DRIVE_CD)
		return find_on_cd(player, spelling, WANTED_FILE);
	char *path = finding == FIND_LOOSELY ? NULL : find_in_place(player, spelling);
	bool is_elsewhere = !path && finding != FIND_EXACTLY;
	if (is_elsewhere)
		path = find_in_sandbox(player, spelling, WANTED_FILE);
	bool allowed =
	    path && (sandbox_is_saved(player->sandbox, path) ? !is_elsewhere || finding == FIND_LOOSELY
	                                                     : drive == DRIVE_HARD_DISK);
	if (!allowed)
		free(path);
	return (DriveFile){ sandbox_files(player->sandbox), allowed ? path : NULL, drive };
}

DriveFile drives_find_folder(const Player *player, Value spelling) {
	budget_charge_media(player->vm, FILE_SEARCH_NS);
	Drive drive = drives_of_path(player, spelling);
	if (drive == DRIVE_CD)
		return find_on_cd(player, spelling, WANTED_FOLDER);
	char *path = drive == DRIVE_ABSENT ? NULL : find_in_sandbox(player, spelling, WANTED_FOLDER);
	return (DriveFile){ sandbox_files(player->sandbox), path, drive };
}

Blob *drives_read(const DriveFile *file) {
	Error error;
	return file->path ? file->files->ops->read(file->files, file->path, &error) : NULL;
}

static bool has_path(FileSystem *files, const char *path) {
	bool is_folder;
	char *found = file_system_find(files, path, &is_folder);
	bool exists = found != NULL;
	free(found);
	return exists;
}

bool drives_hide_file(const Player *player, const char *path) {
	return strcmp(path_extension(path), "png") == 0 && !has_path(player->host.files, path);
}

/* The top of the hard disk is also the game's own folder, whose listing games count on. */
static bool is_hidden(const Player *player, const char *folder, const FileEntry *entry) {
	char *path = path_join(folder, entry->name);
	bool hidden = !entry->is_folder ? drives_hide_file(player, path)
	                                : !*folder && !player->machine->runs_from_cd &&
	                                      has_path(player->machine->system_files, path) &&
	                                      !has_path(player->host.files, path);
	free(path);
	return hidden;
}

FileList drives_list(const Player *player, const DriveFile *folder) {
	FileList entries = { 0 };
	if (folder->path)
		file_system_list(folder->files, folder->path, &entries);
	size_t kept = 0;
	for (size_t i = 0; i < entries.count; i++) {
		if (is_hidden(player, folder->path, &entries.items[i]))
			free(entries.items[i].name);
		else
			entries.items[kept++] = entries.items[i];
	}
	entries.count = kept;
	budget_charge_media(player->vm, kept * NS_PER_US);
	return entries;
}

char *drives_place(const Player *player, Value spelling) {
	if (drives_of_path(player, spelling) == DRIVE_CD)
		return NULL;
	Value string = lingo_to_string(player->vm, spelling);
	char *path = window_place_file(player_current_window(player->vm), string_bytes(string));
	value_release(player->vm, string);
	return path;
}
