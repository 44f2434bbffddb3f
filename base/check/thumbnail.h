/* A small picture that stands for a run: of the stages that it was shown, the one with most in it.
 */
#ifndef BASE_CHECK_THUMBNAIL_H
#define BASE_CHECK_THUMBNAIL_H

#include <jansson.h>

#include "common/surface.h"

/* The detail of a stage in one colour. */
enum { THUMBNAIL_BLANK_DETAIL = 2 };

/* Starts zeroed. Its owner frees the picture. */
typedef struct {
	Surface picture;
	uint32_t detail;
} Thumbnail;

void thumbnail_consider(Thumbnail *thumbnail, const Surface *stage, const Palette *palette,
                        int32_t longest_side);
/* A PNG in Base64, or NULL where there is no picture. */
json_t *thumbnail_json(const Thumbnail *thumbnail);
/* Whether the text is such a PNG as far as its start and its characters tell. */
bool thumbnail_is_plausible(const char *text);

#endif
