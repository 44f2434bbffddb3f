#include "backends/files/volume.h"

#include <stdlib.h>

#include "backends/files/names.h"
#include "common/utf8.h"

/* Extents may overlap, so the size of an image does not bound a file's. */
enum { GATHER_LIMIT = 1 << 30 };

static size_t extents_size(const Extents *extents) {
	size_t size = 0;
	for (size_t i = 0; i < extents->count; i++)
		size += extents->items[i].size;
	return size;
}

Blob *extents_read(const Extents *extents, Source *source, size_t start, size_t size,
                   Error *error) {
	size_t whole = extents_size(extents), left = start < whole ? whole - start : 0;
	size = size < left ? size : left;
	Buffer gathered = { 0 };
	bool read = true;
	for (const Extent *extent = extents->items; read && gathered.size < size; extent++) {
		if (start >= extent->size) {
			start -= extent->size;
			continue;
		}
		size_t piece = extent->size - start, wanted = size - gathered.size;
		if (piece >= size && wanted == size)
			return source_read(source, extent->start + start, size, error);
		read = size <= GATHER_LIMIT
		           ? source_append(source, extent->start + start, piece < wanted ? piece : wanted,
		                           &gathered, error)
		           : error_set(error, "the file is too large");
		start = 0;
	}
	if (read)
		return size ? blob_from_buffer(&gathered) : blob_new(0);
	buffer_free(&gathered);
	return NULL;
}

/* A path in the two parts that the index is sorted by, so that a folder's entries lie together. */
typedef struct {
	Bytes folder, name;
} Key;

static Key key_of(const char *path) {
	const char *name = path_name(path);
	return (Key){ { (const uint8_t *)path, name > path ? (size_t)(name - path) - 1 : 0 },
		          bytes_of_text(name) };
}

static int compare_bytes(Bytes a, Bytes b) {
	int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
	return order ? order : (a.size > b.size) - (a.size < b.size);
}

static int compare_keys(Key a, Key b) {
	int order = compare_bytes(a.folder, b.folder);
	return order ? order : compare_bytes(a.name, b.name);
}

static size_t count_before(const Volume *volume, Key key) {
	size_t low = 0;
	for (size_t high = volume->index.count; low < high;) {
		size_t middle = low + (high - low) / 2;
		if (compare_keys(key_of(volume->index.items[middle].path), key) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static const VolumeFile *entry_at(const Volume *volume, const char *path, bool is_folder) {
	size_t place = count_before(volume, key_of(path));
	const VolumeFile *file = place < volume->index.count ? &volume->index.items[place] : NULL;
	return file && strcmp(file->path, path) == 0 && file->is_folder == is_folder ? file : NULL;
}

static Blob *volume_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                               size_t size, Error *error) {
	const Volume *volume = (Volume *)files;
	const VolumeFile *file = entry_at(volume, path, false);
	if (!file)
		error_set(error, "no such file");
	return file ? extents_read(&file->forks[fork], volume->source, start, size, error) : NULL;
}

static bool volume_info(FileSystem *files, const char *path, FileDetails *info) {
	const VolumeFile *file = entry_at((Volume *)files, path, false);
	if (file)
		*info = (FileDetails){ { extents_size(&file->forks[FORK_DATA]),
			                     extents_size(&file->forks[FORK_RESOURCES]) },
			                   file->type,
			                   file->creator };
	return file != NULL;
}

static bool volume_list(FileSystem *files, const char *folder, FileList *entries) {
	const Volume *volume = (Volume *)files;
	const Key first = { bytes_of_text(folder), bytes_of_text("") };
	for (size_t i = count_before(volume, first); i < volume->index.count; i++) {
		const VolumeFile *file = &volume->index.items[i];
		if (!bytes_equal(key_of(file->path).folder, first.folder))
			break;
		ARRAY_PUSH(*entries,
		           (FileEntry){ memory_copy_text(path_name(file->path)), file->is_folder });
	}
	return !*folder || entry_at(volume, folder, true);
}

static void volume_destroy(FileSystem *files) {
	volume_free((Volume *)files);
}

Volume *volume_new(Source *source) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = volume_list,
		                               .destroy = volume_destroy,
		                               .read_range = volume_read_range,
		                               .info = volume_info };
	Volume *volume = memory_new(1, sizeof *volume);
	volume->files.ops = &ops;
	volume->source = source_retain(source);
	return volume;
}

static void file_free(VolumeFile *file) {
	free(file->path);
	for (Fork fork = 0; fork < FORK_COUNT; fork++)
		free(file->forks[fork].items);
}

void volume_free(Volume *volume) {
	if (!volume)
		return;
	for (size_t i = 0; i < volume->index.count; i++)
		file_free(&volume->index.items[i]);
	free(volume->index.items);
	free(volume->name);
	free(volume->refused);
	source_release(volume->source);
	free(volume);
}

VolumeFile *volume_add(Volume *volume, const char *path, bool is_folder, Error *error) {
	if (volume->index.count >= VOLUME_FILE_LIMIT) {
		error_set(error, "it lists more than %d files", VOLUME_FILE_LIMIT);
		return NULL;
	}
	if (strlen(path) > VOLUME_PATH_LIMIT) {
		error_set(error, "a path in it is longer than %d bytes", VOLUME_PATH_LIMIT);
		return NULL;
	}
	ARRAY_PUSH(volume->index, (VolumeFile){ memory_copy_text(path), .is_folder = is_folder });
	return &volume->index.items[volume->index.count - 1];
}

void volume_refuse(Volume *volume, const char *path) {
	if (!volume->refused)
		volume->refused = encoding_to_utf8(ENCODING_UTF8, bytes_of_text(path));
}

static void convert_name(char **name, Encoding encoding) {
	if (!*name || utf8_is_valid(bytes_of_text(*name)))
		return;
	char *converted = encoding_to_utf8(encoding, bytes_of_text(*name));
	free(*name);
	*name = converted;
}

/* Drops empty names and "." in place. False, with nothing changed, where it leads outside. */
static bool tidy_path(char *path) {
	if (path[0] == '/' || (path[0] && strncmp(path + 1, ":/", 2) == 0))
		return false;
	Buffer tidy = { 0 };
	for (const char *at = path; *at;) {
		Bytes name = { (const uint8_t *)at, strcspn(at, "/") };
		at += name.size + (at[name.size] == '/');
		if (bytes_equal(name, bytes_of_text(".."))) {
			buffer_free(&tidy);
			return false;
		}
		if (name_is_allowed(name))
			buffer_printf(&tidy, "%s%.*s", tidy.size ? "/" : "", (int)name.size, name.data);
	}
	memcpy(path, buffer_text(&tidy), tidy.size + 1);
	buffer_free(&tidy);
	return true;
}

/* An archive need not list folders. Those that the entry before lay in are there already. */
static void add_folders_above(Volume *volume, const char *path, const char *before) {
	bool is_shared = true;
	for (size_t i = 0; path[i] && volume->index.count < (size_t)2 * VOLUME_FILE_LIMIT; i++) {
		is_shared = is_shared && path[i] == before[i];
		if (path[i] == '/' && !is_shared)
			ARRAY_PUSH(volume->index,
			           (VolumeFile){ memory_format("%.*s", (int)i, path), .is_folder = true });
	}
}

static size_t first_byte(const VolumeFile *file) {
	return file->forks[FORK_DATA].count ? file->forks[FORK_DATA].items[0].start : 0;
}

/* Of two with one path, a folder comes first, and then the file that was stored later. */
static int compare_files(const void *left, const void *right) {
	const VolumeFile *a = left, *b = right;
	int order = compare_keys(key_of(a->path), key_of(b->path));
	if (order || a->is_folder != b->is_folder)
		return order ? order : b->is_folder - a->is_folder;
	return (first_byte(a) < first_byte(b)) - (first_byte(a) > first_byte(b));
}

static void sort_index(Volume *volume) {
	VolumeFile *files = volume->index.items;
	if (volume->index.count > 1)
		qsort(files, volume->index.count, sizeof *files, compare_files);
	size_t kept = 0;
	for (size_t i = 0; i < volume->index.count; i++) {
		if (*files[i].path && (kept == 0 || strcmp(files[kept - 1].path, files[i].path) != 0))
			files[kept++] = files[i];
		else
			file_free(&files[i]);
	}
	volume->index.count = kept;
}

void volume_finish(Volume *volume, Encoding western, const char *language) {
	size_t count = volume->index.count;
	NameSurvey survey = { 0 };
	name_survey_add(&survey, volume->name ? volume->name : "");
	for (size_t i = 0; i < count; i++)
		name_survey_add(&survey, volume->index.items[i].path);
	Encoding encoding = name_survey_is_japanese(&survey, language) ? ENCODING_CP932 : western;
	convert_name(&volume->name, encoding);
	for (size_t i = 0; i < count; i++) {
		convert_name(&volume->index.items[i].path, encoding);
		char *path = volume->index.items[i].path;
		if (volume->has_dos_paths)
			name_replace(path, '\\', '/');
		if (!tidy_path(path)) {
			volume_refuse(volume, path);
			*path = '\0';
		}
		add_folders_above(volume, path, i > 0 ? volume->index.items[i - 1].path : "");
	}
	sort_index(volume);
}

static bool lies_within(const Extents *extents, size_t size) {
	for (size_t i = 0; i < extents->count; i++) {
		if (extents->items[i].start + extents->items[i].size > size)
			return false;
	}
	return true;
}

bool volume_check_whole(const Volume *volume, Error *error) {
	size_t size = volume->source->size;
	for (size_t i = 0; i < volume->index.count; i++) {
		const VolumeFile *file = &volume->index.items[i];
		if (!lies_within(&file->forks[FORK_DATA], size) ||
		    !lies_within(&file->forks[FORK_RESOURCES], size))
			return error_set(error, "the image is truncated: %s lies beyond its end", file->path);
	}
	return true;
}
