/* Awkward file names as ScummVM's dumps of Macintosh discs spell them: in punycode, behind "xn--".
 * Returned text is for the caller to free. */
#ifndef COMMON_FILE_NAME_H
#define COMMON_FILE_NAME_H

/* Undoes punycode, and joins the accents that macOS stores apart from their letters. A slash, which
 * a Macintosh name may hold, becomes a colon. */
char *name_restore(const char *stored);
/* The reverse. A name that every system allows stays as it is. */
char *name_encode(const char *name);
/* Replaces every `from` with `to`. */
void name_replace(char *name, char from, char to);

#endif
