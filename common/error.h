/* Why something failed, as one line of UTF-8 for a person. */
#ifndef COMMON_ERROR_H
#define COMMON_ERROR_H

#include <stdbool.h>

typedef struct {
	char message[1024];
} Error;

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts "context: " before the message; each layer adds what it knows, such as the file's name. */
bool error_prefix(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
