#include "backends/files/discs/tracks.h"

#include <stdlib.h>

#include "backends/files/names.h"
#include "common/encoding.h"
#include "common/reader.h"

enum { READ_LIMIT = 100 * 60 * CD_SECTORS_PER_SECOND };

static char *find_file(FileSystem *files, const char *folder, const char *name) {
	char *path = path_join(folder, name);
	bool is_folder;
	char *found = file_system_find(files, path, &is_folder);
	free(path);
	if (found && !is_folder)
		return found;
	free(found);
	return NULL;
}

/* A sheet names its files as they were where it was made, so only the last name need be right. */
static char *find_as_written(FileSystem *files, const char *folder, const char *written) {
	static const Encoding encodings[] = { ENCODING_UTF8, ENCODING_WINDOWS_1252, ENCODING_CP932 };
	char *found = NULL;
	for (size_t i = 0; !found && i < COUNT_OF(encodings); i++) {
		char *name = encoding_to_utf8(encodings[i], bytes_of_text(written));
		name_replace(name, '\\', '/');
		found = find_file(files, folder, name);
		if (!found)
			found = find_file(files, folder, path_name(name));
		free(name);
	}
	return found;
}

/* People rename a sheet and its one file, and leave the text as it was. */
static char *find_by_sheet_name(FileSystem *files, const char *folder, const char *cue_path) {
	static const char *const extensions[] = { "bin", "img", "iso", "mdf" };
	char *stem = path_stem(cue_path), *found = NULL;
	for (size_t i = 0; !found && i < COUNT_OF(extensions); i++) {
		char *name = memory_format("%s.%s", stem, extensions[i]);
		found = find_file(files, folder, name);
		free(name);
	}
	free(stem);
	return found;
}

static size_t start_of_samples(Source *wave) {
	enum { RIFF_HEADER_SIZE = 12, HEAD_LIMIT = 64 << 10 };
	Blob *head =
	    source_read(wave, 0, wave->size < HEAD_LIMIT ? wave->size : HEAD_LIMIT, &(Error){ 0 });
	Reader r = reader_little_endian(blob_bytes(head));
	reader_skip(&r, RIFF_HEADER_SIZE);
	for (bool is_data = false; !is_data && !r.failed;) {
		is_data = reader_u32(&r) == FOURCC('a', 't', 'a', 'd');
		size_t size = reader_u32(&r);
		reader_skip(&r, is_data ? 0 : size + size % 2);
	}
	blob_release(head);
	return r.pos;
}

typedef struct {
	FileSystem *files;
	const char *cue_path;
	bool is_mapped;
	CueSheet sheet;
	uint32_t next_sector; /* On the disc. */
} Layout;

static Source *open_file(const Layout *layout, const CueFile *file, Error *error) {
	char *folder = path_folder(layout->cue_path);
	char *path = find_as_written(layout->files, folder, file->name);
	if (!path && layout->sheet.files.count == 1)
		path = find_by_sheet_name(layout->files, folder, layout->cue_path);
	Source *source = path ? source_of_file(layout->files, path, layout->is_mapped, error) : NULL;
	if (!path)
		error_set(error, "the cue sheet's file \"%s\" is missing; put it beside the sheet",
		          file->name);
	else if (!source)
		error_prefix(error, "%s", path);
	free(path);
	free(folder);
	return source;
}

/* Adds the tracks from `first` to before `end`, which are those of one file. */
static bool add_tracks(Tracks *tracks, Layout *layout, const CueTrack *first, const CueTrack *end,
                       Error *error) {
	const CueFile *file = &layout->sheet.files.items[first->file];
	Source *source = open_file(layout, file, error);
	if (!source)
		return false;
	size_t at =
	    (file->kind == CUE_WAVE ? start_of_samples(source) : 0) + first->gap * first->sector_size;
	const CueTrack *track = first;
	for (; track < end; track++) {
		at += (track->start - track->gap) * track->sector_size;
		size_t left = at < source->size ? (source->size - at) / track->sector_size : 0;
		size_t length = track + 1 < end ? track[1].gap - track->start : left;
		if (file->kind != CUE_COMPRESSED && (length > left || left == 0))
			break;
		layout->next_sector += track->silence + (track->start - track->gap);
		ARRAY_PUSH(tracks->table, (DiscTrack){ track->number, track->is_audio, layout->next_sector,
		                                       (uint32_t)length });
		ARRAY_PUSH(tracks->data,
		           (TrackData){ source_of_part(source, at, length * track->sector_size),
		                        track->sector_size, file->kind });
		layout->next_sector += (uint32_t)length;
		at += length * track->sector_size;
	}
	source_release(source);
	return track == end || error_set(error, "\"%s\" is truncated: it ends within track %u",
	                                 file->name, track->number);
}

bool tracks_open(Tracks *tracks, FileSystem *files, const char *cue_path, bool is_mapped,
                 Error *error) {
	Layout layout = { files, cue_path, .is_mapped = is_mapped };
	Blob *text = files->ops->read(files, cue_path, error);
	bool opened = text && cue_sheet_read(blob_bytes(text), &layout.sheet, error);
	const CueTrack *all = layout.sheet.tracks.items;
	for (size_t first = 0, end = 0; opened && first < layout.sheet.tracks.count; first = end) {
		while (end < layout.sheet.tracks.count && all[end].file == all[first].file)
			end++;
		opened = add_tracks(tracks, &layout, all + first, all + end, error);
	}
	cue_sheet_free(&layout.sheet);
	blob_release(text);
	return opened;
}

void tracks_free(Tracks *tracks) {
	for (size_t i = 0; i < tracks->data.count; i++)
		source_release(tracks->data.items[i].sectors);
	free(tracks->data.items);
	free(tracks->table.items);
}

Source *tracks_data(const Tracks *tracks) {
	for (size_t i = 0; i < tracks->table.count; i++) {
		if (!tracks->table.items[i].is_audio)
			return tracks->data.items[i].sectors;
	}
	return NULL;
}

static bool copy_sector(const TrackData *track, size_t sector, uint8_t *out, Error *error) {
	if (track->kind == CUE_COMPRESSED)
		return error_set(error, "the track is a compressed sound file; convert it to WAV");
	Blob *samples = source_read(track->sectors, sector * track->sector_size, CD_SECTOR_SIZE, error);
	bool read = samples != NULL;
	for (size_t i = 0, swap = track->kind == CUE_BIG_ENDIAN; read && i < CD_SECTOR_SIZE; i++)
		out[i] = samples->data[i ^ swap];
	blob_release(samples);
	return read;
}

Blob *tracks_read_audio(const Tracks *tracks, uint32_t first_sector, uint32_t count, Error *error) {
	count = count < READ_LIMIT ? count : READ_LIMIT;
	Blob *samples = blob_new((size_t)count * CD_SECTOR_SIZE);
	for (size_t i = 0; i < tracks->table.count; i++) {
		const DiscTrack *track = &tracks->table.items[i];
		size_t sector = first_sector > track->start ? first_sector : track->start;
		for (; track->is_audio && sector - track->start < track->length &&
		       sector - first_sector < count;
		     sector++) {
			if (!copy_sector(&tracks->data.items[i], sector - track->start,
			                 samples->data + (sector - first_sector) * CD_SECTOR_SIZE, error)) {
				blob_release(samples);
				return NULL;
			}
		}
	}
	return samples;
}
