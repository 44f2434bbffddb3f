#include "engines/director/player/scheduler.h"

#include "engines/director/lingo/probe.h"
#include "engines/director/player/cycle.h"
#include "engines/director/player/player.h"
#include "engines/director/player/playhead.h"

/* So that time passes even where a window has nothing but free tasks. */
#define TASK_COST NS_PER_US

void scheduler_sync(Serializer *s, Scheduler *scheduler) {
	scheduler->turn = (Context)sync_ranged(s, scheduler->turn, 0, WINDOW_LIMIT - 1);
	sync_bool(s, &scheduler->in_task);
	sync_u64(s, &scheduler->blocked_until);
	sync_u64(s, &scheduler->steps);
	sync_u64(s, &scheduler->step_start);
	sync_u64(s, &scheduler->step_due);
	sync_bool(s, &scheduler->step_ended);
	sync_bool(s, &scheduler->ended);
	SYNC_ENUM(s, scheduler->ending, RUN_END + 1);
	sync_check(s, !scheduler->ended || scheduler->ending >= RUN_QUIT, "how the game ended");
}

Step scheduler_block(Player *player, uint64_t until) {
	player->scheduler.blocked_until = until;
	return until > player->vm->now_ns ? STEP_WAIT : STEP_DONE;
}

Step scheduler_yield(Player *player) {
	player->scheduler.in_task = false;
	player->vm->now_ns += TASK_COST;
	return STEP_WAIT;
}

static uint64_t stage_period(const Player *player) {
	return playhead_period(player_stage(player));
}

void scheduler_end_step(Player *player) {
	Scheduler *scheduler = &player->scheduler;
	scheduler->steps++;
	scheduler->step_ended = true;
	scheduler->step_start =
	    time_max(scheduler->step_start, player_stage(player)->playhead.frame_start);
}

void scheduler_end_run(Player *player, RunResult ending) {
	player->scheduler.ended = true;
	player->scheduler.ending = ending;
}

void scheduler_replace_fiber(Window *window, Fiber *fiber) {
	Player *player = window->player;
	if (window->fiber == player->vm->fiber)
		player->scheduler.retired = window->fiber;
	else
		fiber_free(player->vm, window->fiber);
	window->fiber = fiber;
}

/* A frame that is due within the period ends its step itself, a little after, when its exitFrame
 * is over; so it gets a second period before it counts as stuck. This is decided only where a fiber
 * waits, as where it meets the host's deadline must make no difference. */
static void plan_step(Player *player) {
	Scheduler *scheduler = &player->scheduler;
	uint64_t period = stage_period(player), period_end = scheduler->step_start + period;
	uint64_t expected = time_max(scheduler->in_task ? scheduler->blocked_until : 0,
	                             playhead_release_time(player_stage(player)));
	bool held = expected > period_end + period / 2;
	scheduler->step_due = held ? period_end : period_end + period;
}

static void end_step_without_frame(Player *player) {
	Scheduler *scheduler = &player->scheduler;
	scheduler->steps++;
	scheduler->step_start += stage_period(player);
	scheduler->step_due = scheduler->step_start + stage_period(player);
	if (!scheduler->in_task || scheduler->blocked_until > player->vm->now_ns)
		plan_step(player);
}

/* Returns when the chosen window is due. Those that are due at once take turns. */
static uint64_t choose_window(Player *player, Context *chosen) {
	const Scheduler *scheduler = &player->scheduler;
	*chosen = scheduler->turn;
	if (scheduler->in_task)
		return scheduler->blocked_until;
	uint64_t earliest = TIME_NEVER;
	for (size_t i = 1; i <= WINDOW_LIMIT; i++) {
		Window *window = player->windows[(scheduler->turn + i) % WINDOW_LIMIT];
		uint64_t time = window ? time_max(cycle_wake_time(window), player->vm->now_ns) : TIME_NEVER;
		if (window && time < earliest) {
			earliest = time;
			*chosen = window->context;
		}
	}
	return earliest;
}

static void run_fiber(Player *player, Fiber *fiber, uint64_t deadline) {
	Scheduler *scheduler = &player->scheduler;
	Window *window = player->windows[scheduler->turn];
	FiberStatus status = fiber_run(player->vm, fiber, deadline);
	if (status == FIBER_HELD)
		return;
	fiber_free(player->vm, scheduler->retired);
	scheduler->retired = NULL;
	if (status == FIBER_DEADLINE)
		return;
	if (status != FIBER_WAITING) {
		scheduler_replace_fiber(window, cycle_new(window));
		scheduler_yield(player);
	}
	if (!scheduler->in_task)
		player_drop_forgotten_windows(player);
	plan_step(player);
}

static void run_window(Player *player, Window *window, uint64_t deadline) {
	player->scheduler.turn = window->context;
	player->scheduler.in_task = true;
	run_fiber(player, window->fiber, deadline);
}

static void end_for_lack_of_memory(Player *player) {
	Console *console = player->host.console;
	console->alert(console, "The game was stopped, as its scripts hold more memory than they may.");
	scheduler_end_run(player, RUN_QUIT);
}

static RunResult run(Player *player, uint64_t until) {
	Scheduler *scheduler = &player->scheduler;
	Vm *vm = player->vm;
	if (vm_held_fiber(vm))
		run_fiber(player, vm_held_fiber(vm), time_min(until, scheduler->step_due));
	for (;;) {
		input_take_due(player);
		if (vm_held_fiber(vm))
			return RUN_HELD;
		if (scheduler->step_ended) {
			scheduler->step_ended = false;
			return RUN_STEP;
		}
		if (vm->budget.is_exhausted && !scheduler->ended)
			end_for_lack_of_memory(player);
		if (scheduler->ended)
			return scheduler->ending;
		if (vm->now_ns >= scheduler->step_due) {
			end_step_without_frame(player);
			return RUN_STEP;
		}
		if (vm->now_ns >= until)
			return RUN_DEADLINE;
		uint64_t deadline = time_min(until, scheduler->step_due);
		Context context;
		uint64_t wake = choose_window(player, &context);
		if (wake <= vm->now_ns)
			run_window(player, player->windows[context], deadline);
		else
			vm->now_ns = time_min(time_min(wake, deadline), input_next_time(&player->input));
	}
}

RunResult scheduler_run(Player *player, InputQueue *input, uint64_t until) {
	if (player->scheduler.step_due == 0)
		player->scheduler.step_due = 2 * stage_period(player);
	player->input.source = input;
	RunResult result = run(player, until);
	player->input.source = NULL;
	sounds_mixer(player);
	if (result == RUN_STEP)
		member_cache_trim(&player->environment.members);
	return result;
}
