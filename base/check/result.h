/* What checking one game found, as the JSON object that docs/checking.md describes. One may have
 * come from a file, so any key may be absent or hold anything. */
#ifndef BASE_CHECK_RESULT_H
#define BASE_CHECK_RESULT_H

#include <jansson.h>

#include "common/buffer.h"
#include "common/error.h"
#include "common/memory.h"

/* From best to worst. */
typedef enum {
	VERDICT_OK,
	VERDICT_LACKING,
	VERDICT_ERRORS,
	VERDICT_DAMAGED, /* This and the rest fail the check. */
	VERDICT_UNREADABLE,
	VERDICT_MEMORY,
	VERDICT_TIMEOUT,
	VERDICT_CRASH,
	VERDICT_COUNT
} Verdict;

const char *verdict_name(Verdict verdict);
/* VERDICT_COUNT where its "status" is none. */
Verdict result_verdict(const json_t *result);
/* `cause` may be NULL. */
void result_set_verdict(json_t *result, Verdict verdict, const char *cause);

/* 0 where the key holds something else. */
uint32_t result_number(const json_t *object, const char *key);
size_t result_count(const json_t *object, const char *key);
/* Its path, with the file to start from where that must be told. */
void result_append_game(const json_t *result, Buffer *out);
/* As in "8.5 win"; nothing where that is not known. */
void result_append_version(const json_t *result, Buffer *out);

/* Adds the rows that the list lacks, without regard to case, and sorts it. */
void missing_merge(json_t *list, const json_t *more);

/* Appends the results in a file of JSON Lines. A message names the file and the line. */
bool results_read(const char *path, json_t *results, Error *error);
/* One line: how many games have each verdict, and what was read. */
void results_append_totals(const json_t *results, Buffer *out);
/* Rows with a "kind", a "name" and the number of "games" that need it, the most needed first. */
json_t *results_rank_missing(const json_t *results);

#endif
