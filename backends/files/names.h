/* File names as discs, archives and other systems store them, and as a game knows them. */
#ifndef BACKENDS_FILES_NAMES_H
#define BACKENDS_FILES_NAMES_H

#include "common/bytes.h"
#include "common/file_name.h"

/* Whether the names of one disc or archive are Shift-JIS. Zeroed, it has seen none. */
typedef struct {
	bool has_japanese, has_other;
} NameSurvey;

void name_survey_add(NameSurvey *survey, const char *name);
/* A language that the user gave decides; it may be NULL or empty. */
bool name_survey_is_japanese(const NameSurvey *survey, const char *language);

/* False for a name that leads elsewhere or nowhere: "", "." and "..". */
bool name_is_allowed(Bytes name);

#endif
