/* Printing that keeps a game's text from steering the terminal. What comes out is valid UTF-8 in
 * which control characters show as \x1b or \u009b and stray bytes as \xff. */
#ifndef BASE_TERMINAL_H
#define BASE_TERMINAL_H

#include <stdio.h>

#include "common/buffer.h"

/* Tabs are kept, and CR, LF and CRLF each become one line end. */
void terminal_escape(Bytes text, Buffer *out);
/* The same for a name or a message, which stays on one line: line ends show as \x0d and \x0a. */
void terminal_escape_line(Bytes text, Buffer *out);

/* Both write through terminal_escape. */
void terminal_write(FILE *stream, Bytes text);
void terminal_printf(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Whole lines on standard error. */
void terminal_diagnose(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* One line on standard error, after "matinee: ". */
void terminal_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The same for a message that is ready. */
void terminal_warn(const char *message);

/* For libedit, which decodes what is typed by the locale. */
void terminal_expect_utf8(void);

/* Hands what would go to standard error to a listener instead, until it is given NULL. */
void terminal_divert(void (*hear)(void *listener, const char *text), void *listener);

#endif
