/* What a web page tells its movie: names and values in UTF-8, in order. */
#ifndef DIRECTOR_FORMAT_PATHS_PARAMETERS_H
#define DIRECTOR_FORMAT_PATHS_PARAMETERS_H

#include "common/serializer.h"

enum { PARAMETER_LIMIT = 1024 };

typedef struct {
	char *name, *value;
} Parameter;

typedef ARRAY(Parameter) Parameters;

void parameters_free(Parameters *parameters);
void parameters_sync(Serializer *s, Parameters *parameters);

/* Names are in any case. NULL where there is none. */
const Parameter *parameters_find(const Parameters *parameters, Bytes name);
/* Replaces the value of that name, or adds one while there is room. */
void parameters_set(Parameters *parameters, Bytes name, const char *value);

#endif
