/* Which movies lead to which. A movie leads to each one whose name is in a string of its scripts or
 * is a linked member's file. Names are compared by a hash, without case or extension. */
#ifndef DIRECTOR_DETECTION_LINKS_H
#define DIRECTOR_DETECTION_LINKS_H

#include "engines/director/detection/file_tree.h"

/* The same for a movie and its protected and compressed twins. */
uint32_t links_key(const char *name);
/* Puts the keys of all that the movie or projector mentions in the set. */
void links_add_mentions(Node *movie, Map *keys);

/* From the key of each movie to its place in `movies`, plus one. The first of twins is kept. */
Map links_index(const Nodes *movies);
/* Appends the others among `movies` that `from` leads to, in any number of steps. Gives how many
 * of them it leads to in one. */
size_t links_follow(Node *from, const Nodes *movies, const Map *index, Nodes *reached);
/* Higher for a movie that leads to more. Where all lead to each other, as from a game's hub and
 * back, the number in one step decides. 0 for one that leads nowhere. */
uint64_t links_rank(Node *from, const Nodes *movies, const Map *index);

#endif
