/* Movies and projectors of Director 2 and 3, made in memory. */
#ifndef TEST_SUPPORT_OLD_FIXTURE_H
#define TEST_SUPPORT_OLD_FIXTURE_H

#include "common/blob.h"
#include "common/memory.h"

typedef struct {
	const char *type;
	int16_t id;
	Buffer contents;
} OldResource;

typedef ARRAY(OldResource) OldResources;

void old_fixture_add(OldResources *resources, const char *type, int id, Bytes contents);

/* A movie of 64 by 48 pixels with a frame for each script. In all of them sprite 1 shows cast 1 at
 * the top left. Cast 1 is a picture of 2 by 2 pixels, which the caller adds, and cast 2 a text. */
typedef struct {
	const char *frame_scripts[4];
	const char *sprite_script, *movie_script, *text;
	uint8_t depth;        /* 8 if left out. */
	int32_t first_member; /* 1 if left out; the two members move with it. */
} OldMovie;

void old_fixture_add_movie(OldResources *resources, int id, const OldMovie *movie);

/* Both free the resources. */
Blob *old_fixture_fork(OldResources *resources);
Blob *old_fixture_riff(OldResources *resources);

#endif
