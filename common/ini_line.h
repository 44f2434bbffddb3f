/* One line of an INI file, of any length. Settings files and manifests differ in how they quote a
 * value and end it with a comment, so that is left to the caller. */
#ifndef COMMON_INI_LINE_H
#define COMMON_INI_LINE_H

#include "common/bytes.h"

enum { INI_KEY_LIMIT = 190 };

typedef enum { INI_NOTHING, INI_HEADING, INI_SETTING, INI_MISTAKE } IniLineKind;

typedef struct {
	IniLineKind kind;
	Bytes key;  /* A setting's, trimmed. */
	Bytes rest; /* All that follows the key's "=" or ":", or a heading's "[". */
} IniLine;

/* The line must hold no zero byte. */
IniLine ini_line_split(Bytes line);

#endif
