/* A disc image, known by its content: ISO 9660, HFS or both, in plain or raw sectors. */
#ifndef BACKENDS_FILES_IMAGE_H
#define BACKENDS_FILES_IMAGE_H

#include "backends/files/volume.h"

typedef enum { SIDE_WITH_GAME, SIDE_MAC, SIDE_WINDOWS } DiscSide;

/* Zeroed, it leaves both to be guessed. */
typedef struct {
	DiscSide side;        /* Of a hybrid disc. */
	const char *language; /* Of names that are not Unicode. */
} DiscOptions;

bool image_recognise(Source *image);
/* `*is_mac` tells which side it is. */
Volume *image_open(Source *image, const DiscOptions *options, bool *is_mac, Error *error);

#endif
