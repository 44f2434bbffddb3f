/* A dialog of the launcher: a message above a column of buttons. */
#ifndef BASE_LAUNCHER_QUESTION_H
#define BASE_LAUNCHER_QUESTION_H

#include <stdint.h>

#include "common/memory.h"

typedef enum {
	DEED_NOTHING,
	DEED_RESUME,
	DEED_PLAY,
	DEED_ASK_TO_REMOVE,
	DEED_REMOVE,
	DEED_PLAY_FOUND, /* The found game that has the answer's place. */
	DEED_ADD_FOUND,
	DEED_QUIT,
} Deed;

typedef struct {
	char *label;
	Deed deed;
} Answer;

/* A zeroed one is not being asked. */
typedef struct {
	char *heading, *text;
	ARRAY(Answer) answers;
	int32_t focus;
	int32_t first_shown; /* Where the window cannot hold them all. */
} Question;

/* Replaces any earlier one. */
void question_ask(Question *question, const char *heading, const char *text);
void question_offer(Question *question, Deed deed, const char *label);
void question_close(Question *question);

#endif
