/* A running game with the input that it has had and will have, and the means to go back in it. */
#ifndef BASE_PLAY_STATE_TIMELINE_H
#define BASE_PLAY_STATE_TIMELINE_H

#include "base/play/state/history.h"

typedef struct {
	const GameSource *source;
	const Host *host;
	Game *game;
	Setup setup;
	bool at_step; /* The game has done nothing since a step ended. */
	bool is_held; /* See RUN_HELD. */

	InputQueue input;       /* Commands are borrowed. */
	InputQueue plan;        /* What scripts add to the input, in every future. */
	uint64_t input_from_us; /* The earliest stamp that new input may have. */
	HeldInput held;         /* As the game has it. */

	size_t history_budget; /* 0 where there is no going back. */
	History history;

	uint64_t picture_number; /* Goes up when a view shows a change. */
	Rect unshown;            /* Those changes, until whoever shows them clears this. */
	bool replaced;           /* The game is new since the last view. */
} Timeline;

/* Set `source`, `host` and `history_budget` in a zeroed timeline, then call either of these. Both
 * leave no input and no past; a failure leaves all as it was. */
bool timeline_start(Timeline *timeline, const Setup *setup, Error *error);
bool timeline_load(Timeline *timeline, const Setup *setup, const State *state, Error *error);
void timeline_free(Timeline *timeline);

/* Adds an event of a script, unless its time has passed. */
void timeline_plan(Timeline *timeline, const InputEvent *event);
/* Adds an event to take effect at once. */
void timeline_add_input(Timeline *timeline, InputEvent event);
/* Forgets the input that followed before a rewind, and brings the game's keys and pointer to
 * where the player now has them. */
void timeline_take_over(Timeline *timeline, const HeldInput *held);

/* The events that the game took end at `input.next`, and there are `*taken` of them. */
RunResult timeline_run(Timeline *timeline, uint64_t until_us, size_t *taken);
/* Goes to the end of an earlier step, or as far as the history reaches, by running the game again
 * from a state before it. */
bool timeline_rewind(Timeline *timeline, uint64_t step, Error *error);
/* Goes to one of the history's states, and keeps those after it and the input that followed. */
bool timeline_return(Timeline *timeline, size_t moment, Error *error);
/* Forgets those, but for what scripts have planned. */
void timeline_forget_future(Timeline *timeline);
/* Makes the game anew in its present state, on the host as that is now. */
bool timeline_renew(Timeline *timeline, Error *error);

GameStatus timeline_status(const Timeline *timeline);
GameView timeline_view(Timeline *timeline);
/* The caller frees its snapshot. */
State timeline_capture(const Timeline *timeline);

#endif
