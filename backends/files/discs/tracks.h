/* The tracks of a CD, from a cue sheet and the files that it names. */
#ifndef BACKENDS_FILES_DISCS_TRACKS_H
#define BACKENDS_FILES_DISCS_TRACKS_H

#include "backends/files/discs/cue_sheet.h"
#include "backends/files/source.h"
#include "common/disc.h"

typedef struct {
	Source *sectors;
	size_t sector_size;
	CueFileKind kind;
} TrackData;

/* Zeroed, it has none. */
typedef struct {
	ARRAY(DiscTrack) table;
	ARRAY(TrackData) data;
} Tracks;

/* `files` and `is_mapped` are as for source_of_file. Free the tracks after a failure too. */
bool tracks_open(Tracks *tracks, FileSystem *files, const char *cue_path, bool is_mapped,
                 Error *error);
void tracks_free(Tracks *tracks);

/* The first track that is not sound, or NULL. It stays theirs. */
Source *tracks_data(const Tracks *tracks);
Blob *tracks_read_audio(const Tracks *tracks, uint32_t first_sector, uint32_t count, Error *error);

#endif
