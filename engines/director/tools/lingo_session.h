/* `matinee lingo`: a Lingo world with scripts but no movie. All text here is UTF-8. */
#ifndef DIRECTOR_TOOLS_LINGO_SESSION_H
#define DIRECTOR_TOOLS_LINGO_SESSION_H

#include "common/host.h"
#include "common/serializer.h"
#include "engines/engine.h"

typedef struct LingoSession LingoSession;

/* Of the options it heeds the version, the platform, the language, the seed and the date. The
 * default is Director 8.5 on Windows. In a fault, `movie` is the file that holds the script. */
LingoSession *lingo_session_new(const GameOptions *options, Console *console)
    __attribute__((returns_nonnull));
/* Only before anything is added. The probe must outlive the session. */
void lingo_session_set_probe(LingoSession *session, Probe *probe);
void lingo_session_free(LingoSession *session);

/* Adds a script member named after the file, which serves as a movie script too. The first one's
 * bare statements are what runs next. A compile error is appended to `complaint`. */
bool lingo_session_add_file(LingoSession *session, const char *path, Bytes source,
                            Buffer *complaint);

typedef enum { ENTRY_ACCEPTED, ENTRY_INCOMPLETE, ENTRY_REFUSED } EntryStatus;

/* Takes lines as the Message window does, in place of whatever was running. Their handlers replace
 * any of the same name. ENTRY_INCOMPLETE asks for the same again with more, if `more_may_follow`.
 */
EntryStatus lingo_session_enter(LingoSession *session, const char *origin, Bytes lines,
                                bool more_may_follow, Buffer *complaint);

typedef enum { SESSION_IDLE, SESSION_BUSY, SESSION_FAILED, SESSION_QUIT } SessionStatus;

/* Runs for the virtual time of so many of Director's instructions. */
SessionStatus lingo_session_run(LingoSession *session, uint32_t instructions);

/* Loads only into a new session with the same options. */
void lingo_session_sync(LingoSession *session, Serializer *s);

typedef ARRAY(char *) Completions;

/* Appends the builtins, properties, handlers and globals that start so, for the caller to free. */
void lingo_session_complete(const LingoSession *session, const char *start, Completions *names);

#endif
