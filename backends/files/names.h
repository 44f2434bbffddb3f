/* File names as discs, archives and other systems store them, and as a game knows them. */
#ifndef BACKENDS_FILES_NAMES_H
#define BACKENDS_FILES_NAMES_H

#include "common/bytes.h"

/* Whether the names of one disc or archive are Shift-JIS. Zeroed, it has seen none. */
typedef struct {
	bool has_japanese, has_other;
} NameSurvey;

void name_survey_add(NameSurvey *survey, const char *name);
/* A language that the user gave decides; it may be NULL or empty. */
bool name_survey_is_japanese(const NameSurvey *survey, const char *language);

/* Undoes punycode, and joins the accents that macOS stores apart from their letters. A slash, which
 * a Macintosh name may hold, becomes a colon. For the caller to free. */
char *name_restore(const char *stored);
/* False for a name that leads elsewhere or nowhere: "", "." and "..". */
bool name_is_allowed(Bytes name);
/* Replaces every `from` with `to`. */
void name_replace(char *name, char from, char to);

#endif
