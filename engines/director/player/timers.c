#include "engines/director/player/timers.h"

#include <stdlib.h>

#include "engines/director/lingo/sync.h"
#include "engines/director/player/player.h"

void timers_remove(Player *player, size_t index) {
	Timers *timers = &player->timers;
	Timer gone = timers->items[index];
	memmove(&timers->items[index], &timers->items[index + 1],
	        (--timers->count - index) * sizeof gone);
	const Value held[] = { gone.object, gone.name, gone.handler, gone.target };
	for (size_t i = 0; i < COUNT_OF(held); i++)
		value_release(player->vm, held[i]);
}

void timers_free(Player *player) {
	while (player->timers.count > 0)
		timers_remove(player, player->timers.count - 1);
	free(player->timers.items);
}

void timers_sync(Serializer *s, Player *player) {
	SYNC_ARRAY_SIZE(s, player->timers);
	for (size_t i = 0; i < player->timers.count; i++) {
		Timer *timer = &player->timers.items[i];
		value_sync(player->vm, s, &timer->object);
		value_sync(player->vm, s, &timer->name);
		value_sync(player->vm, s, &timer->handler);
		value_sync(player->vm, s, &timer->target);
		sync_check(s, value_is_string(timer->name), "a timeout's name");
		sync_u8(s, &timer->window);
		sync_i32(s, &timer->period_ms);
		sync_u64(s, &timer->due);
		sync_bool(s, &timer->persistent);
	}
}

void timers_leave_movie(const Window *window) {
	Player *player = window->player;
	for (size_t i = player->timers.count; i-- > 0;) {
		const Timer *timer = &player->timers.items[i];
		if (timer->window == window->context && (!timer->persistent || window->forgotten))
			timers_remove(player, i);
	}
}

void timer_restart(const Player *player, Timer *timer) {
	timer->due = timer->period_ms > 0 ? player->vm->now_ns + (uint64_t)timer->period_ms * NS_PER_MS
	                                  : TIME_NEVER;
}

static Timer *next_timer(const Window *window) {
	const Timers *timers = &window->player->timers;
	Timer *next = NULL;
	for (size_t i = 0; i < timers->count; i++) {
		Timer *timer = &timers->items[i];
		if (timer->window == window->context && (!next || timer->due < next->due))
			next = timer;
	}
	return next;
}

uint64_t timers_next_time(const Window *window) {
	const Timer *timer = next_timer(window);
	return timer ? timer->due : TIME_NEVER;
}

Step timers_fire(Window *window) {
	Vm *vm = window->player->vm;
	Timer *timer = next_timer(window);
	if (!timer)
		return STEP_DONE;
	timer_restart(window->player, timer);
	budget_charge_slow_work(vm, window->player->timers.count, ITEM_WORK);
	if (!value_is_symbol(timer->handler))
		return STEP_DONE;
	Atom name = value_as_symbol(timer->handler);
	vm_changed(vm);
	if (value_is_instance(timer->target))
		return vm_call_method(vm, timer->target, name, &timer->object, 1);
	const Value arguments[] = { timer->target, timer->object };
	uint32_t skipped = value_is_void(timer->target);
	return event_send_message(window, EVENT_FOR_MOVIE, 0, name, arguments + skipped, 2 - skipped);
}
