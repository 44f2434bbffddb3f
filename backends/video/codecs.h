/* The Codecs service, on FFmpeg. Its libraries are loaded when a game first needs them. */
#ifndef BACKENDS_VIDEO_CODECS_H
#define BACKENDS_VIDEO_CODECS_H

#include "common/video.h"

/* `console` hears if FFmpeg is not installed, and must outlive the service. */
Codecs *codecs_create(Console *console) __attribute__((returns_nonnull));
/* Accepts NULL. */
void codecs_destroy(Codecs *codecs);

#endif
