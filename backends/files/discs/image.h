/* A disc image, known by its content: ISO 9660, HFS or both, in plain or raw sectors. */
#ifndef BACKENDS_FILES_DISCS_IMAGE_H
#define BACKENDS_FILES_DISCS_IMAGE_H

#include "backends/files/disc_options.h"
#include "backends/files/volume.h"

bool image_recognise(Source *image);
/* `*is_mac` tells which side it is. */
Volume *image_open(Source *image, const DiscOptions *options, bool *is_mac, Error *error);

#endif
