/* The lines and words of input scripts and recordings. */
#ifndef BASE_PLAY_RECORDING_WORDS_H
#define BASE_PLAY_RECORDING_WORDS_H

#include "common/buffer.h"
#include "common/error.h"

/* Text copied from a web page has these, so they are read as spaces. */
#define NO_BREAK_SPACE "\xc2\xa0"

typedef struct {
	Bytes rest;
	size_t number;   /* Of the line last taken, from 1. */
	bool terminated; /* Whether that line had a line end. */
	Buffer line;
} Lines;

/* Skips a byte order mark. Lines end with LF, CRLF or CR. */
Lines lines_of(Bytes text);
/* The next line, which may be changed in place and lasts until the next call; NULL at the end. */
char *lines_next(Lines *lines);
void lines_free(Lines *lines);

/* Cuts the next word off the line. "" at its end, which a '#' also marks. */
char *words_next(char **line);
/* All that is left, trimmed. Lingo's symbols start with '#', so here a comment starts only at one
 * that stands alone, outside quotes. */
char *words_rest(char **line);
bool words_expect_end(char **line, Error *error);

/* Any bytes as one word: all but visible ASCII becomes %XX, and no bytes at all become "%". */
void word_encode(Bytes bytes, Buffer *out);
/* Decodes in place, leaving a terminator after the result. */
bool word_decode(char *word, Bytes *bytes, Error *error);
/* Exactly `digits` hexadecimal digits. */
bool word_to_hex(const char *word, size_t digits, uint64_t *number);

#endif
