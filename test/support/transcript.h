/* Plays a game through engine.h alone and writes down all that a player could notice, so that a run
 * which is interrupted, saved and restored can be compared with a straight one. */
#ifndef TEST_SUPPORT_TRANSCRIPT_H
#define TEST_SUPPORT_TRANSCRIPT_H

#include "engines/engine.h"

typedef struct {
	const Engine *engine;
	FileSystem *files;
	Fonts *fonts;
	Codecs *codecs;
	GameOptions options;
	InputQueue input; /* Borrowed. */
	uint64_t duration_us;
	/* Of the random stops inside a step, one in so many restores. The end of a step always does. */
	uint32_t rarity;
	uint32_t seed;
} Trial;

typedef enum {
	PLAY_STRAIGHT,
	PLAY_WITH_DEADLINES,
	PLAY_WITH_RESTORES, /* With random deadlines too. */
} PlayStyle;

typedef struct {
	/* A line for each print, alert and error, and one with the time, place, picture, cursor, sound
	 * and saved files of each step. */
	Buffer text;
	ARRAY(uint64_t) moments; /* When each of those happened, and when input came. */
	uint64_t steps, stops, restores;
} Transcript;

/* The other styles aim their stops at the moments of a `straight` run, where handlers are running.
 * Free the transcript after a failure too. */
bool transcript_make(Transcript *transcript, const Trial *trial, PlayStyle style,
                     const Transcript *straight, Error *error);
/* Fails with the first line that differs. */
bool transcript_matches(const Transcript *straight, const Transcript *other, Error *error);
void transcript_free(Transcript *transcript);

typedef struct {
	uint32_t refused, played;
} DamageTally;

/* Spoils `count` snapshots from all over the straight run, and plays on for a little from each one
 * that is accepted. Fails where a refusal gives no cause, or a snapshot cut short is accepted. */
bool transcript_try_damage(const Trial *trial, const Transcript *straight, uint32_t count,
                           DamageTally *tally, Error *error);

#endif
