/* Picture files of any kind that can be read, in memory. */
#ifndef DIRECTOR_FORMAT_MEDIA_PICTURE_FILE_H
#define DIRECTOR_FORMAT_MEDIA_PICTURE_FILE_H

#include "common/error.h"
#include "common/surface.h"

/* By its first bytes. */
bool picture_file_recognise(Bytes file);
/* A PIXEL_COLOR surface, with the file's alpha if it has any. */
bool picture_file_decode(Bytes file, Surface *surface, Error *error);

#endif
