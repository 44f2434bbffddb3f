/* Engine.evaluate. The expression runs in a copy of the game, so it can do anything at all. */
#ifndef DIRECTOR_EVALUATION_H
#define DIRECTOR_EVALUATION_H

#include "engines/engine.h"

Evaluation evaluation_run(Game *game, const char *expression, Buffer *value, Error *error);

#endif
