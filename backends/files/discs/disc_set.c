#include "backends/files/discs/disc_set.h"

#include <stdlib.h>

/* The last disc where none has the file, so that a game on one disc is asked only once. */
static FileSystem *disc_with(FileSystem *files, const char *path) {
	const DiscSet *set = (DiscSet *)files;
	size_t i = 0;
	while (i + 1 < set->discs.count &&
	       !file_system_info(set->discs.items[i].disc.files, path, &(FileDetails){ 0 }))
		i++;
	return set->discs.items[i].disc.files;
}

static Blob *set_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                            size_t size, Error *error) {
	return file_system_read_range(disc_with(files, path), path, fork, start, size, error);
}

static bool set_info(FileSystem *files, const char *path, FileDetails *info) {
	return file_system_info(disc_with(files, path), path, info);
}

static bool set_list(FileSystem *files, const char *folder, FileList *entries) {
	const DiscSet *set = (DiscSet *)files;
	size_t first = entries->count;
	bool listed = false;
	for (size_t i = 0; i < set->discs.count; i++) {
		FileSystem *disc = set->discs.items[i].disc.files;
		size_t lower = entries->count;
		listed |= disc->ops->list(disc, folder, entries);
		file_list_drop_hidden(entries, first, lower);
	}
	return listed;
}

static const Disc *set_disc(FileSystem *files, size_t index) {
	const DiscSet *set = (DiscSet *)files;
	return index < set->discs.count ? &set->discs.items[index].disc : NULL;
}

static void set_destroy(FileSystem *files) {
	DiscSet *set = (DiscSet *)files;
	for (size_t i = 0; i < set->discs.count; i++) {
		OpenDisc *open = &set->discs.items[i];
		open->disc.files->ops->destroy(open->disc.files);
		tracks_free(&open->tracks);
		free(open->name);
	}
	for (size_t i = 0; i < set->containers.count; i++)
		set->containers.items[i]->ops->destroy(set->containers.items[i]);
	free(set->containers.items);
	free(set->discs.items);
	free(set);
}

DiscSet *disc_set_new(void) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = set_list,
		                               .destroy = set_destroy,
		                               .read_range = set_read_range,
		                               .info = set_info,
		                               .disc = set_disc };
	DiscSet *set = memory_new(1, sizeof *set);
	set->files.ops = &ops;
	return set;
}

static Blob *read_audio(const Disc *disc, uint32_t first_sector, uint32_t count, Error *error) {
	return tracks_read_audio(&((const OpenDisc *)disc)->tracks, first_sector, count, error);
}

void disc_set_add(DiscSet *set, Disc disc, Tracks tracks) {
	char *name = memory_copy_text(disc.name);
	disc.name = name;
	disc.tracks = tracks.table.items;
	disc.track_count = tracks.table.count;
	disc.read_audio = read_audio;
	ARRAY_PUSH(set->discs, (OpenDisc){ disc, tracks, name });
}
