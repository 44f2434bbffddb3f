/* The names in a movie that may be other files': those in its scripts' strings, and its linked
 * members' files. Names are compared by a hash, without case or extension. */
#ifndef DIRECTOR_DETECTION_MENTIONS_H
#define DIRECTOR_DETECTION_MENTIONS_H

#include "engines/director/detection/file_tree.h"

/* The same for a movie and its protected and compressed twins. */
uint32_t mention_key(const char *name);
/* Of a movie, or of all those in a projector. A key may occur several times. */
const Mentions *mentions_of(Node *file);

#endif
