#include "base/play/game_source.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "backends/files/mac_files.h"
#include "base/named_game.h"
#include "common/checksum.h"
#include "common/disc.h"

/* A projector starts with code that many games share, and ends with its own movies. */
enum { FINGERPRINT_SPAN = 1 << 20 };
enum { FOLDER_NAME_LIMIT = 40 };

static uint64_t fingerprint_of(Bytes file) {
	Bytes head = bytes_slice(file, 0, FINGERPRINT_SPAN);
	size_t left = file.size - head.size;
	size_t tail_size = left < FINGERPRINT_SPAN ? left : FINGERPRINT_SPAN;
	Bytes tail = bytes_slice(file, file.size - tail_size, tail_size);
	return (uint64_t)file.size << 32 | checksum_add(checksum_add(0, head), tail);
}

/* A movie from before Director 4 is all resource fork. */
static bool read_identity(FileSystem *files, const char *start, uint64_t *fingerprint,
                          Error *error) {
	FileDetails details;
	file_system_info(files, start, &details);
	Fork fork = details.sizes[FORK_DATA] > 0 ? FORK_DATA : FORK_RESOURCES;
	Blob *contents = file_system_read_range(files, start, fork, 0, SIZE_MAX, error);
	bool read = contents || error_prefix(error, "%s", start);
	*fingerprint = fingerprint_of(blob_bytes(contents));
	blob_release(contents);
	return read;
}

static void note_stored_form(GameSource *source, const char *start) {
	const char *name = NULL;
	Blob *stored = source->location.root
	                   ? mac_files_read_stored(file_system_disc(source->location.files, 0)->files,
	                                           start, &name)
	                   : NULL;
	source->stored_name = memory_copy_text(stored ? name : source->name);
	source->stored_fingerprint = stored ? fingerprint_of(blob_bytes(stored)) : source->fingerprint;
	blob_release(stored);
}

/* Later discs often have programs of their own, which must not compete with the first disc's. */
static void start_on_first_disc(GameSource *source, const Setup *setup) {
	GameLocation *location = &source->location;
	GameOptions options = game_source_options(source, setup);
	char *start = file_system_disc_count(location->files) > 1 && !*location->start
	                  ? source->engine->find_start(file_system_disc(location->files, 0)->files,
	                                               &options, &(Error){ 0 })
	                  : NULL;
	if (start) {
		free(location->start);
		location->start = start;
	}
}

bool game_source_open_discs(GameSource *source, const Engine *engine, const TextList *paths,
                            const Setup *setup, Error *error) {
	*source = (GameSource){ .engine = engine };
	const DiscChoices choices = { setup->platform, setup->language.text };
	if (!named_game_open(paths->items, paths->count, choices, &source->location, error))
		return false;
	game_location_take_in_mirror(&source->location);
	char *named = path_join(source->location.start, setup->start_file.text);
	free(source->location.start);
	source->location.start = named;
	start_on_first_disc(source, setup);
	GameOptions options = game_source_options(source, setup);
	char *start = engine->find_start(source->location.files, &options, error);
	if (!start)
		return game_location_explain(&source->location, error);
	source->name = memory_copy_text(path_name(start));
	bool read = read_identity(source->location.files, start, &source->fingerprint, error);
	note_stored_form(source, start);
	source->start = start;
	return read;
}

bool game_source_open(GameSource *source, const Engine *engine, const char *path,
                      const Setup *setup, Error *error) {
	return game_source_open_discs(source, engine, &(TextList){ &path, 1, 1 }, setup, error);
}

void game_source_close(GameSource *source) {
	game_location_close(&source->location);
	free(source->start);
	free(source->name);
	free(source->stored_name);
}

GameOptions game_source_options(const GameSource *source, const Setup *setup) {
	GameOptions options = setup_game_options(setup);
	options.start = source->location.start;
	options.folder_name = source->location.folder_name;
	return options;
}

bool game_source_matches(const GameSource *source, uint64_t fingerprint, const char *name,
                         Error *error) {
	return fingerprint == source->fingerprint || fingerprint == source->stored_fingerprint ||
	       error_set(error,
	                 "it is from another game: %s with fingerprint %016" PRIx64
	                 ", not %s with %016" PRIx64,
	                 name, fingerprint, source->name, source->fingerprint);
}

static char *save_folder_of(const char *name, uint64_t fingerprint) {
	char *data = disk_user_folder(USER_DATA), *stem = path_stem(name);
	for (char *at = stem; *at; at++) {
		*at = (char)ascii_lower((uint8_t)*at);
		if (!(*at >= 'a' && *at <= 'z') && !(*at >= '0' && *at <= '9'))
			*at = '_';
	}
	char *folder = memory_format("%s/saves/%.*s-%08" PRIx32, data, FOLDER_NAME_LIMIT, stem,
	                             (uint32_t)fingerprint);
	free(stem);
	free(data);
	return folder;
}

char *game_source_save_folder(const GameSource *source) {
	char *earlier = save_folder_of(source->stored_name, source->stored_fingerprint);
	if (disk_exists(earlier))
		return earlier;
	free(earlier);
	return save_folder_of(source->name, source->fingerprint);
}
