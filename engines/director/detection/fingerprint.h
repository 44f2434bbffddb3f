/* What identifies a file, as ScummVM has it: a name, a size and the MD5 of 5,000 bytes. */
#ifndef DIRECTOR_DETECTION_FINGERPRINT_H
#define DIRECTOR_DETECTION_FINGERPRINT_H

#include "common/file_system.h"

enum { HASHED_SIZE = 5000, DIGEST_SIZE = 16, ANY_SIZE = -1 };

typedef enum {
	HASHED_START,
	HASHED_END,
	HASHED_RESOURCES_START, /* Of the resource fork's data area. */
	HASHED_RESOURCES_END,
	HASHED_MAC_START, /* These two take the data fork's start where that area is empty. */
	HASHED_MAC_END,
	HASHED_PART_COUNT
} HashedPart;

typedef struct {
	char *path; /* From the game's folder. Owned. */
	HashedPart part;
	int64_t size; /* Of what the part was taken from. */
	uint8_t digest[DIGEST_SIZE];
} Fingerprint;

typedef ARRAY(Fingerprint) Fingerprints;

/* Fills the size and digest of the part that `print` names. False where the file lacks that part.
 */
bool fingerprint_take(FileSystem *files, const char *path, Fingerprint *print);

/* From "NAME, t:MD5, SIZE". The name may be punycoded. */
bool fingerprint_parse(const char *text, Fingerprint *print, Error *error);
/* Appends that form. */
void fingerprint_write(const Fingerprint *print, Buffer *out);
/* Appends the line with which ScummVM reports an unknown game, without a line end. */
void fingerprint_write_report(const Fingerprint *print, Buffer *out);
void fingerprints_free(Fingerprints *prints);

#endif
