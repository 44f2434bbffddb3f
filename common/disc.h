/* The discs of a game: one for each folder, archive or image that the user named. The game's
 * FileSystem shows all of them as one tree, so a file has the same path there as on its disc. */
#ifndef COMMON_DISC_H
#define COMMON_DISC_H

#include "common/file_system.h"

/* A second of sound is 75 sectors of 16-bit little-endian stereo samples at 44,100 Hz. */
enum { CD_SECTOR_SIZE = 2352, CD_SECTORS_PER_SECOND = 75 };

typedef struct {
	uint8_t number;
	bool is_audio;
	/* In sectors. The first track starts at 0, which a CD player shows as two seconds. */
	uint32_t start, length;
} DiscTrack;

struct Disc {
	FileSystem *files; /* This disc alone. */
	const char *name;  /* The volume's, or else the folder's or the archive's. */
	bool is_image;
	bool is_mac;             /* It shows an HFS volume. */
	const DiscTrack *tracks; /* A cue sheet's table of contents; none without one. */
	size_t track_count;
	/* Set where there are tracks. What lies outside the audio tracks is silent. */
	Blob *(*read_audio)(const Disc *disc, uint32_t first_sector, uint32_t count, Error *error);
};

/* Counted from 0; NULL past the last. It lives as long as `files`. The files of a game that the
 * user named have at least one, and those of a save folder have none. */
const Disc *file_system_disc(FileSystem *files, size_t index);
size_t file_system_disc_count(FileSystem *files);

#endif
