/* The Message window in a terminal, or fed from a pipe. */
#ifndef BASE_LINGO_PROMPT_H
#define BASE_LINGO_PROMPT_H

#include "base/command.h"
#include "engines/director/tools.h"

/* Runs what the session was last given to its end. At a prompt, Ctrl+C makes that a failure. */
SessionStatus lingo_finish(LingoSession *session);
/* Reads standard input to its end, or until `quit`. Only piped input fails by an error in it. */
ExitStatus lingo_prompt(LingoSession *session);

#endif
