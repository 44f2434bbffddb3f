/* What --profile leaves at the end of a run. */
#ifndef BASE_PLAY_OUTPUT_PROFILE_OUTPUT_H
#define BASE_PLAY_OUTPUT_PROFILE_OUTPUT_H

#include "engines/director/tools.h"

/* A table on standard error, and folded stacks in the file. */
bool profile_write(const Profiler *profiler, const char *path, Error *error);

#endif
