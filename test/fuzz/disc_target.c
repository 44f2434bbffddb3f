/* Disc images, archives, cue sheets and wrapped Mac files. */
#include <stdlib.h>

#include "backends/files/archives/archives.h"
#include "backends/files/discs/image.h"
#include "backends/files/discs/tracks.h"
#include "backends/files/mac_files.h"
#include "common/reader.h"
#include "common/writer.h"
#include "test/fuzz/fuzz.h"
#include "test/support/memory_files.h"

/* An image is mostly zeros. So an input has a part for each run of other bytes, which starts with
 * the number of its block. */
enum { BLOCK_SIZE = 16, ENTRY_LIMIT = 200, READ_LIMIT = 1 << 16 };

static Blob *expand(Bytes input) {
	Buffer image = { 0 };
	while (input.size > 0) {
		Reader r = reader_big_endian(fuzz_take_part(&input));
		size_t start = (size_t)reader_u16(&r) * BLOCK_SIZE;
		Bytes run = reader_bytes(&r, reader_left(&r));
		if (start + run.size > image.size)
			buffer_extend(&image, start + run.size - image.size);
		if (image.data && run.size > 0)
			memcpy(image.data + start, run.data, run.size);
	}
	Blob *exact = blob_copy(buffer_bytes(&image));
	buffer_free(&image);
	return exact;
}

static bool is_kept(Bytes image, size_t start) {
	static const uint8_t zeros[BLOCK_SIZE];
	return start < image.size &&
	       (start + BLOCK_SIZE >= image.size || memcmp(image.data + start, zeros, BLOCK_SIZE) != 0);
}

static void sow_disc(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "sparse");
	if (!sample_has_extension(sample, "iso hfs zip 7z cue") ||
	    sample->bytes.size > UINT16_MAX * BLOCK_SIZE)
		return;
	Buffer *seed = seeds_add(seeds, NULL);
	for (size_t start = 0, end; start < sample->bytes.size; start = end + BLOCK_SIZE) {
		for (end = start; is_kept(sample->bytes, end);)
			end += BLOCK_SIZE;
		if (end == start)
			continue;
		writer_u16(&(Writer){ seed, true }, (uint16_t)(start / BLOCK_SIZE));
		seed_add_part(seed, bytes_slice(sample->bytes, start, end - start));
	}
}

static void read_all(FileSystem *files, const char *folder, size_t *entries_left) {
	FileList entries = { 0 };
	file_system_list(files, folder, &entries);
	for (size_t i = 0; i<entries.count && * entries_left> 0; i++) {
		--*entries_left;
		char *path = path_join(folder, entries.items[i].name);
		if (entries.items[i].is_folder)
			read_all(files, path, entries_left);
		for (Fork fork = 0; fork < FORK_COUNT; fork++)
			blob_release(file_system_read_range(files, path, fork, 0, READ_LIMIT, &(Error){ 0 }));
		free(path);
	}
	file_list_free(&entries);
}

static void read_and_close(FileSystem *stored) {
	FileSystem *files = mac_files_open(stored);
	read_all(files, "", &(size_t){ ENTRY_LIMIT });
	files->ops->destroy(files);
}

static void read_volume(Volume *volume) {
	if (volume)
		read_and_close(&volume->files);
}

static void read_cue_sheet(FileSystem *files) {
	Tracks tracks = { 0 };
	Error error;
	if (tracks_open(&tracks, files, "disc", true, &error) && tracks.table.count > 0)
		blob_release(tracks_read_audio(&tracks, tracks.table.items[tracks.table.count - 1].start, 2,
		                               &error));
	tracks_free(&tracks);
}

static void run_disc(Bytes input) {
	static const uint8_t sectors[8 * CD_SECTOR_SIZE];
	Blob *image = expand(input);
	FileSystem *files = memory_files_new();
	memory_files_add(files, "disc", blob_bytes(image));
	memory_files_add(files, "a.bin", (Bytes){ sectors, sizeof sectors });
	Error error;
	Source *source = source_of_file(files, "disc", true, &error);
	for (DiscSide side = SIDE_MAC; source && image_recognise(source) && side <= SIDE_WINDOWS;
	     side++)
		read_volume(image_open(source, &(DiscOptions){ .side = side }, &(bool){ false }, &error));
	source_release(source);
	if (bytes_equal(bytes_slice(blob_bytes(image), 0, 2), bytes_of_text("PK")))
		read_volume(zip_volume_open(image, NULL, &error));
	if (bytes_equal(bytes_slice(blob_bytes(image), 0, 2), bytes_of_text("7z")))
		read_volume(seven_zip_volume_open(image, &error));
	if (cue_sheet_recognise(blob_bytes(image)))
		read_cue_sheet(files);
	read_and_close(files);
	blob_release(image);
}

const FuzzTarget fuzz_disc = { "disc", run_disc, sow_disc };
