/* GIF files, as the pictures that they show in turn. */
#ifndef DIRECTOR_FORMAT_MEDIA_GIF_H
#define DIRECTOR_FORMAT_MEDIA_GIF_H

#include "common/error.h"
#include "common/memory.h"
#include "common/surface.h"

typedef struct {
	Surface pixels;   /* Colours, all of one size. What is transparent is white with no alpha. */
	uint32_t ends_ms; /* From the start of the first frame. */
} GifFrame;

typedef ARRAY(GifFrame) GifFrames;

/* Takes a file, or a member's media. The frames before any damage are kept, and it fails only where
 * there are none. */
bool gif_decode(Bytes media, GifFrames *frames, Error *error);
void gif_free(GifFrames *frames);

#endif
