/* The language that a user names for a game. */
#ifndef COMMON_LANGUAGE_CODE_H
#define COMMON_LANGUAGE_CODE_H

#include <stdbool.h>

/* "ja", "ja_JP", "jp" and "Japanese" are, in any case. */
bool language_code_is_japanese(const char *code);

#endif
