#include "backends/files/source.h"

#include <stdlib.h>

Source *source_retain(Source *source) {
	source->holders++;
	return source;
}

void source_release(Source *source) {
	if (source && --source->holders == 0)
		source->destroy(source);
}

Blob *source_read(Source *source, size_t start, size_t size, Error *error) {
	if (start <= source->size && size <= source->size - start)
		return size ? source->read(source, start, size, error) : blob_new(0);
	error_set(error, "the image is truncated: it ends at byte %zu, before data at %zu",
	          source->size, start > source->size ? start : source->size);
	return NULL;
}

bool source_append(Source *source, size_t start, size_t size, Buffer *out, Error *error) {
	Blob *range = source_read(source, start, size, error);
	bool read = range != NULL;
	buffer_append(out, blob_bytes(range));
	blob_release(range);
	return read;
}

bool source_has(Source *source, size_t start, Bytes expected) {
	Blob *found = source_read(source, start, expected.size, &(Error){ 0 });
	bool has = bytes_equal(blob_bytes(found), expected);
	blob_release(found);
	return has;
}

typedef struct {
	Source source;
	FileSystem *files;
	char *path;
	Blob *mapping;
} FileSource;

static Blob *file_read(Source *source, size_t start, size_t size, Error *error) {
	const FileSource *file = (FileSource *)source;
	return file->mapping
	           ? blob_slice(file->mapping, start, size)
	           : file_system_read_range(file->files, file->path, FORK_DATA, start, size, error);
}

static void file_destroy(Source *source) {
	FileSource *file = (FileSource *)source;
	blob_release(file->mapping);
	free(file->path);
	free(file);
}

Source *source_of_file(FileSystem *files, const char *path, bool is_mapped, Error *error) {
	FileDetails details = { 0 };
	Blob *mapping = is_mapped ? files->ops->read(files, path, error) : NULL;
	if (is_mapped && !mapping)
		return NULL;
	if (!is_mapped && !file_system_info(files, path, &details)) {
		error_set(error, "no such file");
		return NULL;
	}
	size_t size = mapping ? mapping->size : details.sizes[FORK_DATA];
	FileSource *file = memory_new(1, sizeof *file);
	*file = (FileSource){
		{ size, 1, file_read, file_destroy }, files, memory_copy_text(path), mapping
	};
	return &file->source;
}

typedef struct {
	Source source;
	Source *whole;
	size_t start;
	SectorLayout layout;
} View;

static void view_destroy(Source *source) {
	source_release(((View *)source)->whole);
	free(source);
}

static Blob *part_read(Source *source, size_t start, size_t size, Error *error) {
	const View *view = (View *)source;
	return source_read(view->whole, view->start + start, size, error);
}

Source *source_of_part(Source *whole, size_t start, size_t size) {
	size_t left = start < whole->size ? whole->size - start : 0;
	View *view = memory_new(1, sizeof *view);
	*view = (View){ { size < left ? size : left, 1, part_read, view_destroy },
		            source_retain(whole),
		            .start = start };
	return &view->source;
}

static Blob *sectors_read(Source *source, size_t start, size_t size, Error *error) {
	const View *view = (View *)source;
	SectorLayout layout = view->layout;
	Buffer data = { 0 };
	while (data.size < size) {
		size_t at = start + data.size, within = at % layout.payload;
		size_t piece = layout.payload - within, left = size - data.size;
		if (!source_append(view->whole,
		                   at / layout.payload * layout.stride + layout.header + within,
		                   piece < left ? piece : left, &data, error)) {
			buffer_free(&data);
			return NULL;
		}
	}
	return blob_from_buffer(&data);
}

Source *source_of_sectors(Source *raw, SectorLayout layout) {
	View *view = memory_new(1, sizeof *view);
	*view = (View){ { raw->size / layout.stride * layout.payload, 1, sectors_read, view_destroy },
		            source_retain(raw),
		            .layout = layout };
	return &view->source;
}
