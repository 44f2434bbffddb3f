#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "backends/files/archives/archives.h"
#include "backends/files/archives/inflater.h"
#include "backends/files/archives/packed.h"
#include "backends/files/names.h"
#include "common/utf8.h"

/* Smaller entries are soon read again from their start. */
enum { LARGE_SIZE = 4 << 20, LARGE_LIMIT = 128 };

typedef struct {
	const PackedFile *file;
	Inflater *inflater;
} LargeEntry;

typedef struct {
	Packed packed;
	Blob *file;
	zip_t *archive;
	ARRAY(LargeEntry) large;

	zip_file_t *stream; /* Of the entry that was read last, unless it is a large one. */
	const PackedFile *streamed;
	size_t position;
} Zip;

/* With no cause, or none that libzip saw, there was less data than the list of files said. */
static bool fail(zip_error_t *cause, Error *error) {
	int code = cause ? zip_error_code_zip(cause) : ZIP_ER_OK;
	if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_COMPNOTSUPP || code == ZIP_ER_ENCRNOTSUPP)
		return error_set(error, "the zip archive %s; unpack it with 7z and name the folder",
		                 code == ZIP_ER_COMPNOTSUPP ? "is packed in a way that Matinee cannot read"
		                                            : "has a password");
	return error_set(error, "the zip archive is truncated or damaged: %s",
	                 code == ZIP_ER_NOZIP ? "its list of files is missing"
	                 : code == ZIP_ER_OK  ? "a file in it ends early"
	                                      : zip_error_strerror(cause));
}

static Inflater *inflater_of(Zip *zip, const PackedFile *file, const zip_stat_t *entry) {
	for (size_t i = 0; i < zip->large.count; i++) {
		if (zip->large.items[i].file == file)
			return zip->large.items[i].inflater;
	}
	if (file->size < LARGE_SIZE || entry->comp_method != ZIP_CM_DEFLATE ||
	    entry->encryption_method != ZIP_EM_NONE || zip->large.count >= LARGE_LIMIT)
		return NULL;
	zip_file_t *deflated = zip_fopen_index(zip->archive, file->number, ZIP_FL_COMPRESSED);
	if (!deflated)
		return NULL;
	ARRAY_PUSH(zip->large, (LargeEntry){ file, inflater_new(deflated, entry) });
	return zip->large.items[zip->large.count - 1].inflater;
}

static void close_stream(Zip *zip) {
	if (zip->stream)
		zip_fclose(zip->stream);
	zip->stream = NULL;
	zip->streamed = NULL;
	zip->position = 0;
}

/* libzip tests the checksum when it is asked for more than there is. */
static bool stream_block(Zip *zip) {
	const PackedFile *file = zip->streamed;
	Blob *block = packed_new_block(file, zip->position);
	size_t end = zip->position + block->size;
	if (zip_fread(zip->stream, block->data, block->size) != (zip_int64_t)block->size ||
	    (end == file->size && zip_fread(zip->stream, &(uint8_t){ 0 }, 1) != 0)) {
		blob_release(block);
		return false;
	}
	packed_keep(&zip->packed, file, zip->position, block);
	zip->position = end;
	return true;
}

static bool stream_to(Zip *zip, const PackedFile *file, bool is_stored, size_t offset,
                      Error *error) {
	if (zip->streamed != file || zip->position > offset) {
		close_stream(zip);
		if (!(zip->stream = zip_fopen_index(zip->archive, file->number, 0)))
			return fail(zip_get_error(zip->archive), error);
		zip->streamed = file;
	}
	if (is_stored && zip->position < offset &&
	    zip_fseek(zip->stream, (zip_int64_t)offset, SEEK_SET) == 0)
		zip->position = offset;
	while (zip->position <= offset) {
		if (!stream_block(zip)) {
			fail(zip_file_get_error(zip->stream), error);
			close_stream(zip);
			return false;
		}
	}
	return true;
}

static bool zip_unpack(Packed *packed, const PackedFile *file, size_t offset, Error *error) {
	Zip *zip = (Zip *)packed;
	zip_stat_t entry;
	if (zip_stat_index(zip->archive, file->number, 0, &entry) != 0)
		return fail(zip_get_error(zip->archive), error);
	if (entry.comp_size == 0) /* libzip 1.7 crashes on a seek in such an entry. */
		return fail(NULL, error);
	Inflater *inflater = inflater_of(zip, file, &entry);
	if (!inflater)
		return stream_to(zip, file, entry.comp_method == ZIP_CM_STORE, offset, error);
	Blob *block = packed_new_block(file, offset);
	bool read = inflater_read(inflater, offset, block, error);
	if (read)
		packed_keep(packed, file, offset, block);
	else
		blob_release(block);
	return read;
}

static void close_zip(Packed *packed) {
	Zip *zip = (Zip *)packed;
	close_stream(zip);
	for (size_t i = 0; i < zip->large.count; i++)
		inflater_free(zip->large.items[i].inflater);
	free(zip->large.items);
	zip_discard(zip->archive);
	blob_release(zip->file);
}

static bool is_link(zip_t *archive, size_t number) {
	zip_uint8_t system = 0;
	zip_uint32_t attributes = 0;
	zip_file_get_external_attributes(archive, number, 0, &system, &attributes);
	return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

/* Left to itself, libzip takes names that are not UTF-8 as code page 437, as the format says. */
static zip_flags_t name_flags(zip_t *archive, size_t count, const char *language) {
	NameSurvey survey = { 0 };
	for (size_t i = 0; i < count; i++) {
		const char *name = zip_get_name(archive, i, ZIP_FL_ENC_RAW);
		name_survey_add(&survey, name ? name : "");
	}
	return name_survey_is_japanese(&survey, language) ? ZIP_FL_ENC_RAW : ZIP_FL_ENC_GUESS;
}

static bool list_entries(Zip *zip, Volume *volume, const char *language, Error *error) {
	size_t count = (size_t)zip_get_num_entries(zip->archive, 0);
	zip_flags_t flags = name_flags(zip->archive, count, language);
	bool listed = true;
	for (size_t i = 0; listed && i < count; i++) {
		zip_stat_t entry;
		const char *raw = zip_get_name(zip->archive, i, ZIP_FL_ENC_RAW);
		if (!raw || zip_stat_index(zip->archive, i, flags, &entry) != 0)
			return fail(zip_get_error(zip->archive), error);
		const char *path = utf8_is_valid(bytes_of_text(raw)) ? raw : entry.name;
		if (is_link(zip->archive, i))
			volume_refuse(volume, path);
		else if (*path_name(path))
			listed = packed_add(&zip->packed, volume, path, i, entry.size, error);
		else
			listed = volume_add(volume, path, true, error) != NULL;
	}
	return listed;
}

static zip_t *open_archive(const Blob *file, Error *error) {
	zip_error_t cause;
	zip_error_init(&cause);
	zip_source_t *source = zip_source_buffer_create(file->data, file->size, 0, &cause);
	zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
	if (!archive) {
		fail(&cause, error);
		zip_source_free(source);
	}
	zip_error_fini(&cause);
	return archive;
}

Volume *zip_volume_open(Blob *file, const char *language, Error *error) {
	zip_t *archive = open_archive(file, error);
	if (!archive)
		return NULL;
	Zip *zip = memory_new(1, sizeof *zip);
	packed_init(&zip->packed);
	zip->packed.unpack = zip_unpack;
	zip->packed.close = close_zip;
	zip->file = blob_retain(file);
	zip->archive = archive;
	Volume *volume = volume_new(&zip->packed.source);
	source_release(&zip->packed.source);
	volume->has_dos_paths = true;
	if (!list_entries(zip, volume, language, error)) {
		volume_free(volume);
		return NULL;
	}
	volume_finish(volume, ENCODING_WINDOWS_1252, language);
	return volume;
}
