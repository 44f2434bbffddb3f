/* URLs, whole or relative. Returned text is for the caller to free. */
#ifndef DIRECTOR_FORMAT_PATHS_URL_H
#define DIRECTOR_FORMAT_PATHS_URL_H

#include "common/buffer.h"

/* Whether it starts with a scheme and "://". */
bool url_is_absolute(const char *url);
/* Borrowed: without a user or a port, and empty where there is none. */
Bytes url_host(const char *url);
/* Borrowed: all after the host, or the whole of a relative URL. */
const char *url_after_host(const char *url);
/* The path without the host, query, fragment or escapes. */
char *url_path(const char *url);

/* Appends a path, with what would end it in a URL escaped. */
void url_append_path(Buffer *url, const char *path);
/* Appends text as a form sends it: a space is +, and all but letters, digits and "-_.*" is %XX. */
void url_append_form_text(Buffer *url, Bytes text);

#endif
