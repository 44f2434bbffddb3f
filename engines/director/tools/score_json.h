/* A score as JSON, with nothing lost: what `extract` writes and `pack` reads. See docs/pack.md. */
#ifndef DIRECTOR_TOOLS_SCORE_JSON_H
#define DIRECTOR_TOOLS_SCORE_JSON_H

#include "engines/director/format/score/score.h"

/* Appends a document with one line for each marker, change and span. */
void score_json_write(const ScoreRecord *score, const LabelList *markers, const MovieConfig *config,
                      Buffer *out);
/* Fills a zeroed score, to be freed after a failure too, and appends the 'VWLB' chunk if there are
 * markers. The message says where the mistake is, but does not name the file. */
bool score_json_read(Bytes text, const MovieConfig *config, ScoreRecord *score, Buffer *markers,
                     Error *error);

#endif
