/* The names that Director had and this engine lacks. */
#ifndef DIRECTOR_LINGO_VOCABULARY_H
#define DIRECTOR_LINGO_VOCABULARY_H

#include "engines/director/lingo/vm.h"

typedef enum { NAME_FUNCTION, NAME_PROPERTY, NAME_EVENT, NAME_KEYWORD, NAME_KIND_COUNT } NameKind;

typedef struct {
	NameKind kind;
	Version since;
	const char *names; /* With a space between each two. */
} NameGroup;

/* A row of the same name comes first, so take a name out when it gets one. */
extern const NameGroup missing_names[];
extern const size_t missing_group_count;

/* Cuts the next name off a group's. Empty at their end. */
Bytes name_group_next(const char **names);
/* Whether it is a missing function of the Vm's version. It suits LingoHost.is_unsupported. */
bool vocabulary_lacks(Vm *vm, Atom name);

#endif
