/* ISO 9660 with Joliet, Rock Ridge names and Apple's extensions. libcdio reads only from files on
 * disk and knows no resource forks, so it cannot serve an image inside an archive. */
#ifndef BACKENDS_FILES_DISCS_ISO9660_H
#define BACKENDS_FILES_DISCS_ISO9660_H

#include "backends/files/volume.h"

enum { ISO_SECTOR_SIZE = 2048, ISO_FIRST_DESCRIPTOR = 16 };

typedef struct {
	bool as_mac;         /* A Macintosh ignored Joliet, whose folders lack the resource forks. */
	size_t first_sector; /* Where on the disc the track lies, if it follows others. */
	const char *language;
} IsoOptions;

bool iso9660_recognise(Source *track);
Volume *iso9660_open(Source *track, const IsoOptions *options, Error *error);

#endif
