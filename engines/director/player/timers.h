/* Timeout objects: handlers that are called every so many milliseconds, between other tasks. */
#ifndef DIRECTOR_PLAYER_TIMERS_H
#define DIRECTOR_PLAYER_TIMERS_H

#include "engines/director/player/window.h"

typedef struct {
	Value object, name;
	Value handler, target; /* Without an instance for a target, the handler is a movie script's. */
	Context window;
	int32_t period_ms; /* 0 stops it. */
	uint64_t due;
	bool persistent; /* It outlasts its movie. */
} Timer;

typedef ARRAY(Timer) Timers;

void timers_remove(Player *player, size_t index);
void timers_free(Player *player);
void timers_sync(Serializer *s, Player *player);
void timers_leave_movie(const Window *window);

void timer_restart(const Player *player, Timer *timer);
/* When the window's next one is due, or TIME_NEVER. */
uint64_t timers_next_time(const Window *window);
/* Calls that one, as a native step. */
Step timers_fire(Window *window);

#endif
