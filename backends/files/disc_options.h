/* What the user may say about how a disc or an archive is to be read. */
#ifndef BACKENDS_FILES_DISC_OPTIONS_H
#define BACKENDS_FILES_DISC_OPTIONS_H

typedef enum { SIDE_WITH_GAME, SIDE_MAC, SIDE_WINDOWS } DiscSide;

/* Zeroed, it leaves both to be guessed. */
typedef struct {
	DiscSide side;        /* Of a hybrid disc. */
	const char *language; /* Of names that are not Unicode. */
} DiscOptions;

#endif
