/* The ways of keeping a Macintosh file's forks and type in flat files. */
#ifndef BACKENDS_FILES_MAC_WRAPPER_H
#define BACKENDS_FILES_MAC_WRAPPER_H

#include "common/file_system.h"

typedef enum {
	WRAPPER_NONE,
	WRAPPER_WHOLE,     /* MacBinary or AppleSingle. */
	WRAPPER_DOUBLE,    /* AppleDouble: all but the data fork. */
	WRAPPER_BARE_FORK, /* A resource fork and nothing else. */
} WrapperKind;

typedef struct {
	WrapperKind kind;
	size_t starts[FORK_COUNT]; /* Within the flat file. */
	FileDetails details;       /* A fork that is cut short has the size of what is there. */
} MacWrapper;

MacWrapper mac_wrapper_read(FileSystem *files, const char *path);
/* Takes the Finder's type and creator from that place in a flat file. */
void mac_wrapper_read_codes(FileSystem *files, const char *path, size_t start,
                            FileDetails *details);

#endif
