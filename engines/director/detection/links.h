/* Which movies lead to which. A file leads to each movie that it mentions, and on from there. Of
 * twins, only the first is led to. */
#ifndef DIRECTOR_DETECTION_LINKS_H
#define DIRECTOR_DETECTION_LINKS_H

#include "engines/director/detection/mentions.h"

typedef struct {
	const Nodes *movies; /* Those that can be led to. */
	Map places;          /* From a key to the place of its movie, plus one. */
} Links;

Links links_new(const Nodes *movies);
void links_free(Links *links);

/* Adds the keys of a file and of all that it leads to. Keys in the set already are not followed. */
void links_cover(const Links *links, Node *from, Map *covered);

/* Higher for a file that leads to more movies, and 0 for one that leads nowhere. Where all lead to
 * each other, as from a game's hub and back, the number in one step decides. */
typedef uint64_t Rank;

/* One for each file, for the caller to free. */
Rank *links_rank(const Links *links, const Nodes *files) __attribute__((returns_nonnull));

#endif
