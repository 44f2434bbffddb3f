#include "base/play/state/timeline.h"

#include <stdlib.h>

/* How many events are stamped before this time. */
static size_t count_before(const InputQueue *queue, uint64_t time_us) {
	size_t count = queue->events.count;
	while (count > 0 && queue->events.items[count - 1].time_us >= time_us)
		count--;
	return count;
}

static void insert(InputQueue *queue, InputEvent event) {
	size_t place = count_before(queue, event.time_us + 1);
	ARRAY_PUSH(queue->events, event);
	InputEvent *at = &queue->events.items[place];
	memmove(at + 1, at, (queue->events.count - 1 - place) * sizeof *at);
	*at = event;
}

static void remember(Timeline *timeline) {
	if (!timeline->history_budget ||
	    !history_is_due(&timeline->history, timeline_status(timeline).time_us))
		return;
	State state = timeline_capture(timeline);
	history_add(&timeline->history, &state, timeline->history_budget);
}

static void adopt(Timeline *timeline, Game *game, const State *state) {
	if (timeline->game)
		timeline->source->engine->close(timeline->game);
	timeline->game = game;
	timeline->held = state->held;
	timeline->input_from_us = state->input_from_us;
	timeline->input.next = count_before(&timeline->input, state->input_from_us);
	timeline->replaced = true;
	timeline->is_held = false;
}

static bool restore_with(Timeline *timeline, const Setup *setup, const State *state, Error *error) {
	GameOptions options = game_source_options(timeline->source, setup);
	options.start = timeline->source->start; /* Finding it again may read all the game's movies. */
	Game *game =
	    timeline->source->engine->restore(timeline->host, &options, &state->snapshot, error);
	if (game)
		adopt(timeline, game, state);
	return game != NULL;
}

static bool restore(Timeline *timeline, const State *state, Error *error) {
	return restore_with(timeline, &timeline->setup, state, error);
}

static void begin_afresh(Timeline *timeline, const Setup *setup) {
	timeline->setup = *setup;
	timeline->input.events.count = timeline->input.next = timeline->plan.events.count = 0;
	timeline->at_step = false;
	history_clear(&timeline->history);
	remember(timeline);
}

bool timeline_start(Timeline *timeline, const Setup *setup, Error *error) {
	GameOptions options = game_source_options(timeline->source, setup);
	Game *game = timeline->source->engine->open(timeline->host, &options, error);
	if (!game)
		return false;
	adopt(timeline, game, &(State){ 0 });
	begin_afresh(timeline, setup);
	return true;
}

bool timeline_load(Timeline *timeline, const Setup *setup, const State *state, Error *error) {
	if (!restore_with(timeline, setup, state, error))
		return false;
	begin_afresh(timeline, setup);
	return true;
}

void timeline_free(Timeline *timeline) {
	history_clear(&timeline->history);
	if (timeline->game)
		timeline->source->engine->close(timeline->game);
	free(timeline->input.events.items);
	free(timeline->plan.events.items);
}

void timeline_plan(Timeline *timeline, const InputEvent *event) {
	if (event->time_us < timeline->input_from_us)
		return;
	insert(&timeline->plan, *event);
	insert(&timeline->input, *event);
}

void timeline_add_input(Timeline *timeline, InputEvent event) {
	InputQueue *input = &timeline->input;
	event.time_us = timeline->input_from_us;
	size_t place = count_before(input, event.time_us + 1);
	/* Of moves that no time separates, only the last can be seen. */
	if (event.kind == INPUT_MOUSE_MOVE && place > input->next &&
	    input->events.items[place - 1].kind == INPUT_MOUSE_MOVE)
		input->events.items[place - 1] = event;
	else
		insert(input, event);
}

void timeline_take_over(Timeline *timeline, const HeldInput *held) {
	const InputQueue *plan = &timeline->plan;
	timeline->input.events.count = timeline->input.next;
	for (size_t i = count_before(plan, timeline->input_from_us); i < plan->events.count; i++)
		ARRAY_PUSH(timeline->input.events, plan->events.items[i]);
	HeldInput reached = timeline->held;
	for (InputEvent event; held_input_difference(&reached, held, &event);) {
		held_input_apply(&reached, &event);
		timeline_add_input(timeline, event);
	}
}

RunResult timeline_run(Timeline *timeline, uint64_t until_us, size_t *taken) {
	InputQueue *input = &timeline->input;
	size_t first = input->next;
	RunResult result = timeline->source->engine->run(timeline->game, input, until_us);
	for (size_t i = first; i < input->next; i++)
		held_input_apply(&timeline->held, &input->events.items[i]);
	*taken = input->next - first;
	timeline->input_from_us = timeline_status(timeline).time_us + 1;
	timeline->at_step = result == RUN_STEP;
	timeline->is_held = result == RUN_HELD;
	if (timeline->at_step)
		remember(timeline);
	return result;
}

bool timeline_rewind(Timeline *timeline, uint64_t step, Error *error) {
	if (!restore(timeline, history_go_back(&timeline->history, step), error))
		return false;
	timeline->at_step = timeline->history.moments.count > 1;
	RunResult result = RUN_STEP;
	for (size_t taken; result == RUN_STEP && timeline_status(timeline).steps < step;)
		result = timeline_run(timeline, MOVIE_TIME_LIMIT_US, &taken);
	return true;
}

bool timeline_return(Timeline *timeline, size_t moment, Error *error) {
	if (!restore(timeline, timeline->history.moments.items[moment].state, error))
		return false;
	timeline->at_step = moment > 0;
	return true;
}

void timeline_forget_future(Timeline *timeline) {
	history_go_back(&timeline->history, timeline_status(timeline).steps);
	timeline_take_over(timeline, &timeline->held);
}

bool timeline_renew(Timeline *timeline, Error *error) {
	State state = timeline_capture(timeline);
	bool renewed = restore(timeline, &state, error);
	snapshot_free(&state.snapshot);
	if (renewed && timeline->history.moments.count == 0)
		remember(timeline);
	return renewed;
}

GameStatus timeline_status(const Timeline *timeline) {
	return timeline->source->engine->status(timeline->game);
}

GameView timeline_view(Timeline *timeline) {
	GameView view = timeline->source->engine->view(timeline->game);
	if (timeline->replaced)
		view.changed = surface_bounds(view.stage);
	timeline->picture_number += timeline->replaced || !rect_is_empty(view.changed);
	timeline->unshown = rect_union(timeline->unshown, view.changed);
	timeline->replaced = false;
	return view;
}

State timeline_capture(const Timeline *timeline) {
	GameStatus status = timeline_status(timeline);
	State state = { status.time_us, status.steps, timeline->input_from_us, .held = timeline->held };
	timeline->source->engine->save(timeline->game, &state.snapshot);
	return state;
}
