#include "engines/director/player/cycle.h"

#include "engines/director/player/compositor.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/player.h"
#include "engines/director/player/playhead.h"
#include "engines/director/player/video/videos.h"

/* Director sent idle as often as it could; this is about what a machine of its time managed. */
#define IDLE_PERIOD (4 * NS_PER_MS)

/* In order of precedence among those that are due at the same time. */
typedef enum {
	TASK_JUMP,
	TASK_HOVER,
	TASK_INPUT,
	TASK_FOLLOW_MOUSE,
	TASK_NET,
	TASK_TIMEOUT,
	TASK_FIRST_IDLE, /* Every frame has one, however short it is. */
	TASK_CUE,
	TASK_VIDEO,
	TASK_LEAVE,
	TASK_TIMER,
	TASK_IDLE,
	TASK_COUNT
} Task;

static uint64_t timeout_time(const Window *window) {
	const Player *player = window->player;
	int32_t length = player->settings[SETTING_TIMEOUT_LENGTH];
	if (window->context != CONTEXT_STAGE || length <= 0)
		return TIME_NEVER;
	return player->timeout_start + time_from_ticks(length);
}

static bool wants_idle(Window *window) {
	return window_runs_scripts(window) && event_is_heard(window, EVENT_IDLE);
}

/* Between exitFrame and the next frame the playhead is in neither, unless it is paused. */
static bool is_in_frame(const Playhead *playhead) {
	return !playhead->released || playhead->paused;
}

static uint64_t task_time(Window *window, Task task) {
	const Playhead *playhead = &window->playhead;
	switch (task) {
	case TASK_JUMP:
		return playhead->jump.pending ? 0 : TIME_NEVER;
	case TASK_INPUT:
		return input_waits_for(window) && is_in_frame(playhead) ? 0 : TIME_NEVER;
	case TASK_HOVER:
		return mouse_hover_is_due(window) && is_in_frame(playhead) ? 0 : TIME_NEVER;
	case TASK_CUE:
		return sounds_cue_time(window);
	case TASK_VIDEO:
		return videos_tick_time(window);
	case TASK_TIMER:
		return timers_next_time(window);
	case TASK_FOLLOW_MOUSE:
		return mouse_follow_time(window);
	case TASK_NET:
		return net_notice_time(window);
	case TASK_TIMEOUT:
		return timeout_time(window);
	case TASK_FIRST_IDLE:
		return !playhead->idled && wants_idle(window) ? 0 : TIME_NEVER;
	case TASK_LEAVE:
		return playhead_release_time(window);
	default:
		return wants_idle(window) ? playhead->next_idle : TIME_NEVER;
	}
}

/* The one that has waited longest, so that neither timers nor frames can starve the other. */
static Task next_task(Window *window, uint64_t *time) {
	Task next = TASK_COUNT;
	*time = TIME_NEVER;
	for (Task task = 0; task < TASK_COUNT && *time != 0; task++) {
		uint64_t due = task_time(window, task);
		if (due < *time) {
			*time = due;
			next = task;
		}
	}
	return next;
}

uint64_t cycle_wake_time(Window *window) {
	uint64_t time = TIME_NEVER;
	if (window->movie && (window->playhead.entered || window->playhead.jump.pending))
		next_task(window, &time);
	return time;
}

static Step leave(Window *window) {
	if (window->playhead.released)
		return navigation_advance(window);
	playhead_release(window, playhead_release_time(window));
	return event_send(window, EVENT_EXIT_FRAME);
}

static Step perform(Window *window, Task task) {
	uint64_t now = window->player->vm->now_ns;
	switch (task) {
	case TASK_JUMP:
		return navigation_take_jump(window);
	case TASK_INPUT:
		return input_handle_next(window);
	case TASK_HOVER:
		return mouse_hover(window);
	case TASK_CUE:
		return sounds_send_cue(window);
	case TASK_VIDEO:
		return videos_tick(window);
	case TASK_TIMER:
		return timers_fire(window);
	case TASK_FOLLOW_MOUSE:
		mouse_follow(window);
		compositor_update(window);
		return STEP_DONE;
	case TASK_TIMEOUT:
		window->player->timeout_start = now;
		return event_send(window, EVENT_TIMEOUT);
	case TASK_NET:
		return net_give_notice(window);
	case TASK_LEAVE:
		return leave(window);
	default:
		window->playhead.idled = true;
		window->playhead.next_idle =
		    now + time_max(IDLE_PERIOD,
		                   time_from_ticks(window->player->settings[SETTING_IDLE_HANDLER_PERIOD]));
		return event_send(window, EVENT_IDLE);
	}
}

static Step cycle_step(Vm *vm, Call *call) {
	Player *player = call->host;
	Window *window = player_current_window(vm);
	input_take_due(player);
	if (call->outcome != OUTCOME_NONE) {
		/* A paused score draws no frames, but what its handlers change still shows. */
		if (window->playhead.paused)
			compositor_update(window);
		return scheduler_yield(player);
	}
	uint64_t time;
	Task task = next_task(window, &time);
	Step step = time <= vm->now_ns ? perform(window, task) : STEP_DONE;
	return step == STEP_DONE ? scheduler_yield(player) : step;
}

static const Native cycle = { "cycle", 0, 1, BOUNDARY_EVENT, cycle_step };

Fiber *cycle_new(Window *window) {
	return fiber_new_native(window->player->vm, window->context, &cycle, NULL, 0);
}

void cycle_register(Vm *vm) {
	vm_add_native(vm, &cycle);
}
