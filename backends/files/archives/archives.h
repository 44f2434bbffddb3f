/* Zip and 7z archives. Both hold `file` for as long as they are open. */
#ifndef BACKENDS_FILES_ARCHIVES_ARCHIVES_H
#define BACKENDS_FILES_ARCHIVES_ARCHIVES_H

#include "backends/files/volume.h"

Volume *zip_volume_open(Blob *file, const char *language, Error *error);
Volume *seven_zip_volume_open(Blob *file, Error *error);

#endif
