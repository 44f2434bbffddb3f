/* Usage: sow TARGET FOLDER SAMPLE ...
 *
 * Writes the target's seeds into the folder. Without arguments it lists the targets. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "backends/files/folder.h"
#include "backends/files/mac_files.h"
#include "common/checksum.h"
#include "engines/director/format/containers/movie_file.h"
#include "test/fuzz/fuzz.h"

enum { SEED_SIZE_LIMIT = 1 << 15 };

static bool write_seed(const char *folder, Bytes seed) {
	char *path = memory_format("%s/seed-%08" PRIx32, folder, checksum_add(0, seed));
	FILE *file = fopen(path, "wb");
	bool written = file && fwrite(seed.data, 1, seed.size, file) == seed.size;
	written = file && fclose(file) == 0 && written;
	if (!written)
		perror(path);
	free(path);
	return written;
}

/* A wrapped Mac movie gives the fork that holds it. */
static Blob *read_sample(const char *path, Error *error) {
	char *folder = path_folder(path);
	FileSystem *files = mac_files_open(folder_open(folder));
	Blob *file = movie_file_read(files, path_name(path), error);
	files->ops->destroy(files);
	free(folder);
	return file;
}

static bool sow_sample(const FuzzTarget *target, const char *folder, const char *path) {
	Error error;
	Blob *file = read_sample(path, &error);
	if (!file) {
		fprintf(stderr, "%s: %s\n", path, error.message);
		return false;
	}
	Seeds seeds = { 0 };
	fuzz_sow(target, path, file, &seeds);
	bool well = true;
	for (size_t i = 0; well && i < seeds.count; i++) {
		if (seeds.items[i].size > 0 && seeds.items[i].size <= SEED_SIZE_LIMIT)
			well = write_seed(folder, buffer_bytes(&seeds.items[i]));
	}
	seeds_free(&seeds);
	blob_release(file);
	return well;
}

int main(int argc, char **argv) {
	const FuzzTarget *target = argc > 2 ? fuzz_target_named(argv[1]) : NULL;
	for (size_t i = 0; !target && fuzz_target(i); i++)
		puts(fuzz_target(i)->name);
	bool well = target || argc == 1;
	for (int i = 3; well && i < argc; i++)
		well = sow_sample(target, argv[2], argv[i]);
	return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
