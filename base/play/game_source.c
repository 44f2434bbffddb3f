#include "base/play/game_source.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "common/checksum.h"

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

bool game_source_open(GameSource *source, const Engine *engine, const char *path,
                      const Setup *setup, Error *error) {
	*source = (GameSource){ .engine = engine };
	if (!game_location_open(path, &source->location, error))
		return false;
	game_location_take_in_mirror(&source->location);
	FileSystem *files = source->location.files;
	GameOptions options = game_source_options(source, setup);
	char *start = engine->find_start(files, &options, error);
	if (!start)
		return false;
	Blob *contents = files->ops->read(files, start, error);
	if (contents && contents->size == 0) { /* An early Macintosh game is all resources. */
		blob_release(contents);
		contents = file_system_read_range(files, start, FORK_RESOURCES, 0, SIZE_MAX, error);
	}
	bool read = contents || error_prefix(error, "%s", start);
	source->name = memory_copy_text(path_name(start));
	source->fingerprint = fingerprint_of(blob_bytes(contents));
	blob_release(contents);
	free(start);
	return read;
}

void game_source_close(GameSource *source) {
	game_location_close(&source->location);
	free(source->name);
}

GameOptions game_source_options(const GameSource *source, const Setup *setup) {
	GameOptions options = setup_game_options(setup);
	options.start = source->location.start;
	options.folder_name = source->location.folder_name;
	return options;
}

bool game_source_matches(const GameSource *source, uint64_t fingerprint, const char *name,
                         Error *error) {
	return fingerprint == source->fingerprint ||
	       error_set(error,
	                 "it is from another game: %s with fingerprint %016" PRIx64
	                 ", not %s with %016" PRIx64,
	                 name, fingerprint, source->name, source->fingerprint);
}

char *game_source_save_folder(const GameSource *source) {
	char *data = disk_user_folder(USER_DATA), *stem = path_stem(source->name);
	for (char *at = stem; *at; at++) {
		*at = (char)ascii_lower((uint8_t)*at);
		if (!(*at >= 'a' && *at <= 'z') && !(*at >= '0' && *at <= '9'))
			*at = '_';
	}
	char *folder = memory_format("%s/saves/%.*s-%08" PRIx32, data, FOLDER_NAME_LIMIT, stem,
	                             (uint32_t)source->fingerprint);
	free(stem);
	free(data);
	return folder;
}
