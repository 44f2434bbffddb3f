#include "backends/files/discs/hfs.h"

#include <stdlib.h>

#include "common/reader.h"

enum { BLOCK = 512, MASTER_AT = 2 * BLOCK, CD_BLOCK = 2048, DISK_COPY_HEADER = 84 };
enum { PARTITION_LIMIT = 64, PARTITION_START_AT = 8, PARTITION_TYPE_AT = 48 };
enum {
	SIGNATURE_HFS = FOURCC(0, 0, 'B', 'D'),
	SIGNATURE_PLUS = FOURCC(0, 0, 'H', '+'),
	SIGNATURE_EXTENDED = FOURCC(0, 0, 'H', 'X')
};
enum {
	MASTER_UNIT_AT = 20,
	MASTER_FIRST_UNIT_AT = 28,
	MASTER_NAME_AT = 36,
	MASTER_EMBEDDED_AT = 124,
	MASTER_TREES_AT = 130
};
enum {
	NODE_KIND_AT = 8,
	NODE_COUNT_AT = 10,
	FIRST_LEAF_AT = 24,
	KIND_LEAF = 0xff,
	TREE_LIMIT = 64 << 20
};
enum { RECORD_FOLDER = 1, RECORD_FILE = 2, FOLDER_ID_AT = 6, FILE_TYPE_AT = 4, FILE_ID_AT = 20 };
enum { ID_ROOT = 2, ID_EXTENTS = 3, ID_CATALOG = 4, DEPTH_LIMIT = 64 };
enum { EXTENTS_PER_RECORD = 3, EXTENT_RECORD_SIZE = 12 };

typedef struct {
	Bytes key, data;
} Record;

/* The leaves of a B-tree, in the order of their keys. */
typedef struct {
	Blob *file;
	ARRAY(Record) records;
} Tree;

typedef struct {
	uint32_t id, parent;
	Bytes name;
} Folder;

typedef struct {
	Volume *volume;
	size_t first_unit, unit; /* The place and size of the units that extents count. */
	Tree overflow, catalog;
	ARRAY(Folder) folders; /* By id. */
	size_t overflow_left;  /* Each of its records belongs to one fork. */
	Error *error;
} Hfs;

static uint32_t number_at(Bytes bytes, size_t at, size_t width) {
	Reader r = reader_big_endian(bytes_slice(bytes, at, width));
	return (uint32_t)reader_unsigned(&r, width);
}

static bool is_plus(Bytes master) {
	uint32_t signature = number_at(master, 0, 2), version = number_at(master, 2, 2);
	return (signature == SIGNATURE_PLUS && version == 4) ||
	       (signature == SIGNATURE_EXTENDED && version == 5);
}

static bool has_volume_at(Source *image, size_t start) {
	Blob *block = source_read(image, start + MASTER_AT, BLOCK, &(Error){ 0 });
	Bytes master = blob_bytes(block);
	uint32_t unit = number_at(master, MASTER_UNIT_AT, 4);
	bool has = is_plus(master) ||
	           (number_at(master, 0, 2) == SIGNATURE_HFS && unit > 0 && unit % BLOCK == 0);
	blob_release(block);
	return has;
}

/* A CD's map may count in blocks of either size, whatever its first block says. */
static bool find_partition(Source *image, size_t block, size_t *start) {
	for (size_t i = 1; i <= PARTITION_LIMIT && source_has(image, i * block, bytes_of_text("PM"));
	     i++) {
		if (!source_has(image, i * block + PARTITION_TYPE_AT, bytes_of_text("Apple_HFS")))
			continue;
		Blob *entry = source_read(image, i * block, PARTITION_TYPE_AT, &(Error){ 0 });
		size_t first = number_at(blob_bytes(entry), PARTITION_START_AT, 4);
		blob_release(entry);
		*start = has_volume_at(image, first * CD_BLOCK) && !has_volume_at(image, first * block)
		             ? first * CD_BLOCK
		             : first * block;
		return true;
	}
	return false;
}

bool hfs_locate(Source *image, size_t *start) {
	if (find_partition(image, BLOCK, start) || find_partition(image, CD_BLOCK, start))
		return true;
	*start = has_volume_at(image, 0) ? 0 : DISK_COPY_HEADER;
	return has_volume_at(image, *start);
}

static bool fail(const Hfs *hfs, const char *cause) {
	return error_set(hfs->error, "the HFS image is damaged: %s", cause);
}

/* A key of the overflow tree as one number: the file, the fork, and the units that come before. */
static uint64_t overflow_key(uint32_t id, bool is_resources, size_t units_before) {
	return (uint64_t)id << 32 | (uint64_t)is_resources << 31 | units_before;
}

static int compare_overflow(const void *wanted, const void *record) {
	Bytes key = ((const Record *)record)->key;
	uint64_t a = *(const uint64_t *)wanted;
	uint64_t b = overflow_key(number_at(key, 1, 4), number_at(key, 0, 1), number_at(key, 5, 2));
	return (a > b) - (a < b);
}

/* The catalog holds a fork's first three extents, and the overflow tree any further ones. */
static bool map_fork(Hfs *hfs, uint32_t id, Fork fork, size_t size, Bytes record, Extents *out) {
	for (size_t units = 0; size > 0;) {
		for (size_t i = 0; i < EXTENTS_PER_RECORD && size > 0; i++) {
			size_t first = number_at(record, i * 4, 2), count = number_at(record, i * 4 + 2, 2);
			size_t held = count * hfs->unit < size ? count * hfs->unit : size;
			if (count == 0)
				return fail(hfs, "a file is longer than the room that it has");
			ARRAY_PUSH(*out, (Extent){ hfs->first_unit + first * hfs->unit, held });
			size -= held;
			units += count;
		}
		uint64_t key = overflow_key(id, fork == FORK_RESOURCES, units);
		const Record *more = NULL;
		if (size > 0 && hfs->overflow_left > 0) {
			hfs->overflow_left--;
			more = bsearch(&key, hfs->overflow.records.items, hfs->overflow.records.count,
			               sizeof *more, compare_overflow);
		}
		record = more ? more->data : (Bytes){ 0 };
	}
	return true;
}

/* The places of a node's records stand at its end, last first. */
static bool read_leaf(Bytes node, Tree *tree) {
	size_t count = number_at(node, NODE_COUNT_AT, 2);
	if (node.size < BLOCK || node.data[NODE_KIND_AT] != KIND_LEAF || count >= BLOCK / 4)
		return false;
	for (size_t i = 1; i <= count; i++) {
		size_t start = number_at(node, BLOCK - 2 * i, 2),
		       end = number_at(node, BLOCK - 2 * (i + 1), 2);
		if (start >= end || end > BLOCK)
			return false;
		Reader r = reader_big_endian(bytes_slice(node, start, end - start));
		Bytes key = reader_pascal(&r);
		reader_skip(&r, r.pos % 2);
		if (key.size > 0) /* An empty key marks a deleted record. */
			ARRAY_PUSH(tree->records, (Record){ key, reader_bytes(&r, reader_left(&r)) });
	}
	return true;
}

/* `place` is the tree file's size and first extents. */
static bool read_tree(Hfs *hfs, uint32_t id, Bytes place, Tree *tree) {
	size_t size = number_at(place, 0, 4);
	Extents extents = { 0 };
	if (size > TREE_LIMIT)
		return fail(hfs, "its catalog is too large");
	if (map_fork(hfs, id, FORK_DATA, size, bytes_slice(place, 4, EXTENT_RECORD_SIZE), &extents))
		tree->file = extents_read(&extents, hfs->volume->source, 0, size, hfs->error);
	free(extents.items);
	if (!tree->file)
		return false;
	Bytes file = blob_bytes(tree->file);
	size_t nodes_left = size / BLOCK;
	for (size_t next = number_at(file, FIRST_LEAF_AT, 4); next != 0; nodes_left--) {
		Bytes node = bytes_slice(file, next * BLOCK, BLOCK);
		if (nodes_left == 0 || !read_leaf(node, tree))
			return fail(hfs, id == ID_CATALOG ? "its catalog is broken"
			                                  : "its list of extents is broken");
		next = number_at(node, 0, 4);
	}
	return true;
}

static int compare_folders(const void *left, const void *right) {
	uint32_t a = ((const Folder *)left)->id, b = ((const Folder *)right)->id;
	return (a > b) - (a < b);
}

static Folder place_of(const Record *record) {
	Reader r = reader_big_endian(record->key);
	reader_skip(&r, 1);
	Folder place = { number_at(record->data, FOLDER_ID_AT, 4), .parent = reader_u32(&r) };
	place.name = reader_pascal(&r);
	return place;
}

static bool append_path(const Hfs *hfs, const Folder *place, int depth, Buffer *path) {
	if (place->parent != ID_ROOT) {
		const Folder *parent = bsearch(&(Folder){ .id = place->parent }, hfs->folders.items,
		                               hfs->folders.count, sizeof *parent, compare_folders);
		if (!parent || depth > DEPTH_LIMIT)
			return fail(hfs, "a file's folder is missing from its catalog");
		if (!append_path(hfs, parent, depth + 1, path))
			return false;
		buffer_append_byte(path, '/');
	}
	for (size_t i = 0; i < place->name.size; i++) {
		uint8_t byte = place->name.data[i];
		buffer_append_byte(path, byte == '/' ? ':' : byte ? byte : '?');
	}
	return true;
}

static bool describe_file(Hfs *hfs, Bytes record, VolumeFile *file) {
	static const struct {
		size_t size_at, extents_at;
	} forks[] = { [FORK_DATA] = { 26, 74 }, [FORK_RESOURCES] = { 36, 86 } };
	file->type = number_at(record, FILE_TYPE_AT, 4);
	file->creator = number_at(record, FILE_TYPE_AT + 4, 4);
	for (Fork fork = 0; fork < FORK_COUNT; fork++) {
		if (!map_fork(hfs, number_at(record, FILE_ID_AT, 4), fork,
		              number_at(record, forks[fork].size_at, 4),
		              bytes_slice(record, forks[fork].extents_at, EXTENT_RECORD_SIZE),
		              &file->forks[fork]))
			return false;
	}
	return true;
}

static bool add_record(Hfs *hfs, const Record *record) {
	uint32_t kind = number_at(record->data, 0, 1);
	Folder place = place_of(record);
	if (kind != RECORD_FILE && (kind != RECORD_FOLDER || place.id == ID_ROOT))
		return true;
	Buffer path = { 0 };
	VolumeFile *file =
	    append_path(hfs, &place, 0, &path)
	        ? volume_add(hfs->volume, buffer_text(&path), kind == RECORD_FOLDER, hfs->error)
	        : NULL;
	buffer_free(&path);
	return file && (file->is_folder || describe_file(hfs, record->data, file));
}

static bool read_catalog(Hfs *hfs) {
	const Record *records = hfs->catalog.records.items;
	size_t count = hfs->catalog.records.count;
	for (size_t i = 0; i < count; i++) {
		if (number_at(records[i].data, 0, 1) == RECORD_FOLDER)
			ARRAY_PUSH(hfs->folders, place_of(&records[i]));
	}
	if (hfs->folders.count == 0)
		return fail(hfs, "its catalog is blank");
	qsort(hfs->folders.items, hfs->folders.count, sizeof(Folder), compare_folders);
	for (size_t i = 0; i < count; i++) {
		if (!add_record(hfs, &records[i]))
			return false;
	}
	return true;
}

static bool read_volume(Hfs *hfs, size_t start, Bytes master) {
	enum { TREE_PLACE_SIZE = 4 + EXTENT_RECORD_SIZE };
	if (is_plus(master) || number_at(master, MASTER_EMBEDDED_AT, 2) == SIGNATURE_PLUS)
		return error_set(
		    hfs->error,
		    "an HFS+ image, which Matinee cannot read; unpack it with 7z and name the folder");
	if (number_at(master, 0, 2) != SIGNATURE_HFS)
		return fail(hfs, "its partition holds no volume");
	hfs->unit = number_at(master, MASTER_UNIT_AT, 4);
	hfs->first_unit = start + (size_t)number_at(master, MASTER_FIRST_UNIT_AT, 2) * BLOCK;
	Reader r = reader_big_endian(bytes_slice(master, MASTER_NAME_AT, SIZE_MAX));
	Buffer name = { 0 };
	buffer_append(&name, reader_pascal(&r));
	hfs->volume->name = buffer_take_text(&name);
	Bytes trees = bytes_slice(master, MASTER_TREES_AT, SIZE_MAX);
	if (!read_tree(hfs, ID_EXTENTS, trees, &hfs->overflow))
		return false;
	hfs->overflow_left = hfs->overflow.records.count;
	return read_tree(hfs, ID_CATALOG, bytes_slice(trees, TREE_PLACE_SIZE, SIZE_MAX),
	                 &hfs->catalog) &&
	       read_catalog(hfs);
}

static void tree_free(Tree *tree) {
	blob_release(tree->file);
	free(tree->records.items);
}

Volume *hfs_open(Source *image, size_t start, const char *language, Error *error) {
	Hfs hfs = { volume_new(image), .error = error };
	Blob *master = source_read(image, start + MASTER_AT, BLOCK, error);
	bool read = master && read_volume(&hfs, start, blob_bytes(master));
	blob_release(master);
	tree_free(&hfs.overflow);
	tree_free(&hfs.catalog);
	free(hfs.folders.items);
	if (!read) {
		volume_free(hfs.volume);
		return NULL;
	}
	volume_finish(hfs.volume, ENCODING_MAC_ROMAN, language);
	return hfs.volume;
}
