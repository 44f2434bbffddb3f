/* The sample game, which the word "sample" names wherever a game is expected. */
#ifndef BACKENDS_FILES_SAMPLE_H
#define BACKENDS_FILES_SAMPLE_H

#include "common/error.h"

/* A file or folder of that name comes first. */
bool sample_is_meant(const char *path);
/* Where the sample was built or installed with this program, for the caller to free; or NULL. */
char *sample_find(Error *error);

#endif
