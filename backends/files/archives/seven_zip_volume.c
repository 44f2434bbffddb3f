#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#include "backends/files/archives/archives.h"
#include "backends/files/archives/packed.h"

/* An archive's files are compressed as one stream, which can only be read forward. So every block
 * that is passed on the way to another is kept too. */
typedef struct {
	Packed packed;
	Blob *file;
	struct archive *reader;
	size_t headers_read;
	const PackedFile *current; /* NULL before the first. */
	size_t position;           /* Within it. */
} SevenZip;

static void stop(SevenZip *seven) {
	archive_read_free(seven->reader);
	seven->reader = NULL;
	seven->headers_read = 0;
	seven->current = NULL;
}

static bool fail(SevenZip *seven, Error *error) {
	const char *cause = archive_error_string(seven->reader);
	/* libarchive crashes if it is asked this before it has recognised a format. */
	if (seven->headers_read > 0 && archive_read_has_encrypted_entries(seven->reader) > 0)
		error_set(error, "the 7z archive has a password; unpack it with 7z and name the folder");
	else if (cause && strstr(cause, "codec")) /* Its error number is that of damage. */
		error_set(error, "the 7z archive is packed in a way that Matinee cannot read; unpack it "
		                 "with 7z and name the folder");
	else
		error_set(error, "the 7z archive is truncated or damaged: %s",
		          cause ? cause : "it ends early");
	stop(seven);
	return false;
}

static bool start(SevenZip *seven, Error *error) {
	stop(seven);
	seven->reader = memory_check(archive_read_new());
	archive_read_support_format_7zip(seven->reader);
	return archive_read_open_memory(seven->reader, seven->file->data, seven->file->size) ==
	           ARCHIVE_OK ||
	       fail(seven, error);
}

static int read_header(SevenZip *seven, struct archive_entry **entry) {
	seven->headers_read++;
	int status = archive_read_next_header(seven->reader, entry);
	return status == ARCHIVE_WARN ? ARCHIVE_OK : status;
}

static bool enter_next_file(SevenZip *seven) {
	seven->current = seven->current ? seven->current + 1 : seven->packed.files.items;
	seven->position = 0;
	for (struct archive_entry *entry; seven->headers_read <= seven->current->number;) {
		if (read_header(seven, &entry) != ARCHIVE_OK)
			return false;
	}
	return true;
}

static bool unpack_next_block(SevenZip *seven) {
	if ((!seven->current || seven->position == seven->current->size) && !enter_next_file(seven))
		return false;
	Blob *block = packed_new_block(seven->current, seven->position);
	size_t size = block->size;
	if (archive_read_data(seven->reader, block->data, size) != (la_ssize_t)size) {
		blob_release(block);
		return false;
	}
	packed_keep(&seven->packed, seven->current, seven->position, block);
	seven->position += size;
	return true;
}

static bool has_passed(const SevenZip *seven, size_t place) {
	return seven->current && seven->current->start + seven->position > place;
}

static bool seven_zip_unpack(Packed *packed, const PackedFile *file, size_t offset, Error *error) {
	SevenZip *seven = (SevenZip *)packed;
	if ((!seven->reader || has_passed(seven, file->start + offset)) && !start(seven, error))
		return false;
	while (!has_passed(seven, file->start + offset)) {
		if (!unpack_next_block(seven))
			return fail(seven, error);
	}
	return true;
}

static void seven_zip_close(Packed *packed) {
	stop((SevenZip *)packed);
	blob_release(((SevenZip *)packed)->file);
}

static bool add_entry(SevenZip *seven, Volume *volume, struct archive_entry *entry, Error *error) {
	const char *path = archive_entry_pathname(entry);
	if (!path)
		return error_set(error, "the 7z archive holds a file whose name cannot be read");
	if (archive_entry_filetype(entry) == AE_IFDIR)
		return volume_add(volume, path, true, error) != NULL;
	if (archive_entry_filetype(entry) != AE_IFLNK)
		return packed_add(&seven->packed, volume, path, seven->headers_read - 1,
		                  (uint64_t)archive_entry_size(entry), error);
	volume_refuse(volume, path);
	return true;
}

static bool list_entries(SevenZip *seven, Volume *volume, Error *error) {
	if (!start(seven, error))
		return false;
	int status;
	for (struct archive_entry *entry; (status = read_header(seven, &entry)) == ARCHIVE_OK;) {
		if (!add_entry(seven, volume, entry, error))
			return false;
	}
	if (status != ARCHIVE_EOF)
		return fail(seven, error);
	stop(seven);
	return true;
}

Volume *seven_zip_volume_open(Blob *file, Error *error) {
	SevenZip *seven = memory_new(1, sizeof *seven);
	packed_init(&seven->packed);
	seven->packed.unpack = seven_zip_unpack;
	seven->packed.close = seven_zip_close;
	seven->file = blob_retain(file);
	Volume *volume = volume_new(&seven->packed.source);
	source_release(&seven->packed.source);
	volume->has_dos_paths = true;
	/* libarchive gives names in the encoding of the thread's locale. */
	locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), usual = uselocale(utf8);
	bool listed = list_entries(seven, volume, error);
	uselocale(usual);
	if (utf8)
		freelocale(utf8);
	if (!listed) {
		volume_free(volume);
		return NULL;
	}
	volume_finish(volume, ENCODING_WINDOWS_1252, NULL);
	return volume;
}
