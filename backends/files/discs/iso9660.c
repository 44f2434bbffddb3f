#include "backends/files/discs/iso9660.h"

#include <stdlib.h>

#include "backends/files/names.h"
#include "common/reader.h"
#include "common/text_match.h"

enum { DESCRIPTOR_PRIMARY = 1, DESCRIPTOR_SUPPLEMENTARY = 2, DESCRIPTOR_LAST = 255 };
enum { DESCRIPTOR_LIMIT = 32, VOLUME_NAME_AT = 40, VOLUME_NAME_SIZE = 32, ESCAPES_AT = 88 };
enum { BLOCK_SIZE_AT = 128, ROOT_AT = 156 };
enum { RECORD_FLAGS_AT = 25, RECORD_NAME_AT = 32 };
enum { FLAG_FOLDER = 2, FLAG_ASSOCIATED = 4 };
enum { DEPTH_LIMIT = 64, FOLDER_BYTES_LIMIT = 64 << 20 };

typedef struct {
	Volume *volume;
	bool is_joliet;
	size_t block_size, origin, bytes_left;
	Error *error;
} Walk;

typedef struct {
	Extent extent;
	uint8_t flags;
	Bytes name, system_use;
} Record;

static bool read_record(const Walk *walk, Bytes bytes, Record *record) {
	Reader r = reader_little_endian(bytes);
	reader_skip(&r, 1);
	size_t block = reader_u8(&r); /* Extended attributes come before the data. */
	block += reader_u32(&r);
	reader_skip(&r, sizeof(uint32_t)); /* Every number is there in both byte orders. */
	size_t start = block * walk->block_size;
	record->extent.start = start >= walk->origin ? start - walk->origin : start;
	record->extent.size = reader_u32(&r);
	reader_seek(&r, RECORD_FLAGS_AT);
	record->flags = reader_u8(&r);
	reader_seek(&r, RECORD_NAME_AT);
	record->name = reader_pascal(&r);
	record->system_use = bytes_slice(bytes, r.pos + r.pos % 2, SIZE_MAX);
	return (!r.failed && record->name.size > 0) ||
	       error_set(walk->error,
	                 "the ISO 9660 image is damaged: a folder holds a malformed entry");
}

static char *decode_name(const Walk *walk, Bytes name) {
	Buffer text = { 0 };
	if (!walk->is_joliet)
		buffer_append(&text, name);
	for (Reader r = reader_big_endian(name); walk->is_joliet && reader_left(&r) >= 2;) {
		if (!encoding_encode(ENCODING_UTF8, reader_u16(&r), &text))
			buffer_append_byte(&text, '?');
	}
	return buffer_take_text(&text);
}

/* "README.;1" is README. */
static void drop_version(char *name) {
	char *mark = strrchr(name, ';');
	if (mark && mark[1 + strspn(mark + 1, "0123456789")] == '\0')
		*mark = '\0';
	size_t size = strlen(name);
	if (size > 1 && name[size - 1] == '.' && name[size - 2] != '.')
		name[size - 1] = '\0';
}

typedef struct {
	Buffer long_name;
	bool is_link;
	uint32_t type, creator;
} Extensions;

static void read_finder_codes(Bytes codes, Extensions *found) {
	Reader r = reader_big_endian(codes);
	found->type = reader_u32(&r);
	found->creator = reader_u32(&r);
}

/* Fields have two letters, a size and a version, but for CD-ROM XA's and Apple's older one. */
static Extensions read_extensions(Bytes area) {
	enum { XA_TAG_AT = 6, XA_SIZE = 14, HEADER_SIZE = 4, APPLE_HFS = 2 };
	Extensions found = { 0 };
	if (bytes_start_with(bytes_slice(area, XA_TAG_AT, SIZE_MAX), "XA") &&
	    !bytes_start_with(area, "AA"))
		area = bytes_slice(area, XA_SIZE, SIZE_MAX);
	if (bytes_start_with(area, "BA")) {
		read_finder_codes(bytes_slice(area, HEADER_SIZE - 1, SIZE_MAX), &found);
		return found;
	}
	while (area.size >= HEADER_SIZE && area.data[2] >= HEADER_SIZE) {
		Bytes body = bytes_slice(area, HEADER_SIZE, (size_t)area.data[2] - HEADER_SIZE);
		if (bytes_start_with(area, "AA") && area.data[3] == APPLE_HFS)
			read_finder_codes(body, &found);
		else if (bytes_start_with(area, "NM"))
			buffer_append(&found.long_name, bytes_slice(body, 1, SIZE_MAX));
		found.is_link |= bytes_start_with(area, "SL");
		area = bytes_slice(area, area.data[2], SIZE_MAX);
	}
	return found;
}

/* A resource fork is a record of its own, just before its file's and of the same name. */
static bool add_file(Walk *walk, const char *path, const Record *record, const Extensions *more) {
	Volume *volume = walk->volume;
	VolumeFile *file = volume->index.count ? &volume->index.items[volume->index.count - 1] : NULL;
	if (!file || strcmp(file->path, path) != 0)
		file = volume_add(volume, path, false, walk->error);
	if (!file)
		return false;
	Fork fork = record->flags & FLAG_ASSOCIATED ? FORK_RESOURCES : FORK_DATA;
	if (record->extent.size > 0 && file->forks[fork].count == 0)
		ARRAY_PUSH(file->forks[fork], record->extent);
	if (more->type) {
		file->type = more->type;
		file->creator = more->creator;
	}
	return true;
}

static bool walk_folder(Walk *walk, const char *folder, Extent extent, int depth);

static bool add_record(Walk *walk, const char *folder, const Record *record, int depth) {
	if (record->name.size == 1 && record->name.data[0] <= 1) /* The folder itself, or its parent. */
		return true;
	Extensions more = read_extensions(record->system_use);
	bool is_long = more.long_name.size > 0;
	char *name = is_long ? buffer_take_text(&more.long_name) : decode_name(walk, record->name);
	if (!is_long)
		drop_version(name);
	name_replace(name, '/', ':');
	char *path = path_join(folder, name);
	bool added = true;
	if (more.is_link)
		volume_refuse(walk->volume, path);
	else if (record->flags & FLAG_FOLDER)
		added = volume_add(walk->volume, path, true, walk->error) &&
		        walk_folder(walk, path, record->extent, depth + 1);
	else
		added = add_file(walk, path, record, &more);
	buffer_free(&more.long_name);
	free(path);
	free(name);
	return added;
}

static bool walk_folder(Walk *walk, const char *folder, Extent extent, int depth) {
	if (depth > DEPTH_LIMIT || extent.size > walk->bytes_left)
		return error_set(walk->error, "the ISO 9660 image is damaged: its folders have no end");
	walk->bytes_left -= extent.size;
	Blob *records = source_read(walk->volume->source, extent.start, extent.size, walk->error);
	bool read = records != NULL;
	for (size_t at = 0; read && at < records->size;) {
		size_t size = records->data[at];
		Record record;
		read =
		    size == 0 || (read_record(walk, bytes_slice(blob_bytes(records), at, size), &record) &&
		                  add_record(walk, folder, &record, depth));
		at += size ? size : ISO_SECTOR_SIZE - at % ISO_SECTOR_SIZE; /* None crosses a sector. */
	}
	blob_release(records);
	return read;
}

static bool has_descriptor(Source *track, size_t sector) {
	return source_has(track, sector * ISO_SECTOR_SIZE + 1, bytes_of_text("CD001"));
}

bool iso9660_recognise(Source *track) {
	return has_descriptor(track, ISO_FIRST_DESCRIPTOR);
}

static Blob *find_descriptor(Source *track, uint8_t type) {
	for (size_t i = ISO_FIRST_DESCRIPTOR;
	     i < ISO_FIRST_DESCRIPTOR + DESCRIPTOR_LIMIT && has_descriptor(track, i); i++) {
		Blob *found = source_read(track, i * ISO_SECTOR_SIZE, ISO_SECTOR_SIZE, &(Error){ 0 });
		uint8_t found_type = found ? found->data[0] : DESCRIPTOR_LAST;
		if (found_type == type &&
		    (type == DESCRIPTOR_PRIMARY ||
		     bytes_start_with(bytes_slice(blob_bytes(found), ESCAPES_AT, 2), "%/")))
			return found;
		blob_release(found);
		if (found_type == DESCRIPTOR_LAST)
			break;
	}
	return NULL;
}

static bool walk_volume(Walk *walk, Bytes descriptor) {
	char *name = decode_name(walk, bytes_slice(descriptor, VOLUME_NAME_AT, VOLUME_NAME_SIZE));
	for (size_t size = strlen(name); size > 0 && name[size - 1] == ' ';)
		name[--size] = '\0';
	walk->volume->name = name;
	Reader r = reader_little_endian(bytes_slice(descriptor, BLOCK_SIZE_AT, SIZE_MAX));
	walk->block_size = reader_u16(&r);
	if (walk->block_size == 0 || ISO_SECTOR_SIZE % walk->block_size != 0)
		return error_set(walk->error, "the ISO 9660 image is damaged: its blocks have %zu bytes",
		                 walk->block_size);
	Record root;
	size_t origin = walk->origin;
	walk->origin = 0;
	if (!read_record(walk, bytes_slice(descriptor, ROOT_AT, SIZE_MAX), &root))
		return false;
	/* A later session counts its sectors from the start of the disc. */
	walk->origin = root.extent.start >= origin ? origin : 0;
	root.extent.start -= walk->origin;
	return walk_folder(walk, "", root.extent, 0) &&
	       (walk->volume->index.count > 0 ||
	        source_has(walk->volume->source, root.extent.start + RECORD_NAME_AT,
	                   bytes_of_text("\1")) ||
	        error_set(walk->error, "the ISO 9660 image is damaged: its top folder is blank"));
}

Volume *iso9660_open(Source *track, const IsoOptions *options, Error *error) {
	Blob *joliet = options->as_mac ? NULL : find_descriptor(track, DESCRIPTOR_SUPPLEMENTARY);
	Blob *descriptor = joliet ? joliet : find_descriptor(track, DESCRIPTOR_PRIMARY);
	Walk walk = { volume_new(track), joliet != NULL,
		          .origin = options->first_sector * ISO_SECTOR_SIZE,
		          .bytes_left = FOLDER_BYTES_LIMIT, .error = error };
	bool read = descriptor ? walk_volume(&walk, blob_bytes(descriptor))
	                       : error_set(error, "the ISO 9660 image is truncated or damaged: it has "
	                                          "no primary volume descriptor");
	blob_release(descriptor);
	if (!read) {
		volume_free(walk.volume);
		return NULL;
	}
	volume_finish(walk.volume, options->as_mac ? ENCODING_MAC_ROMAN : ENCODING_WINDOWS_1252,
	              options->language);
	return walk.volume;
}
