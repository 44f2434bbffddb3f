/* Lines from a terminal, with editing, history and completion, or from a pipe or a file. The game's
 * window stays alive while it waits. */
#ifndef BASE_DEBUG_TERMINAL_LINE_READER_H
#define BASE_DEBUG_TERMINAL_LINE_READER_H

#include "base/debug/debug_session.h"

typedef struct LineReader LineReader;
typedef ARRAY(char *) Candidates;
typedef void (*Completer)(void *context, const char *line, const char *word,
                          Candidates *candidates);

LineReader *line_reader_for_input(DebugSession *debug, Completer completer, void *context)
    __attribute__((returns_nonnull));
LineReader *line_reader_for_text(Bytes text) __attribute__((returns_nonnull));
void line_reader_free(LineReader *reader);

/* A line without its end, for the caller to free; NULL at the end, or once the game is closed. */
char *line_reader_read(LineReader *reader, const char *prompt);
bool line_reader_is_typed(const LineReader *reader);
/* Put these round anything that is printed while a line is being typed. */
void line_reader_hide(LineReader *reader);
void line_reader_show(LineReader *reader);

#endif
