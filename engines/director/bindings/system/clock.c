/* The date, the time of day and the timeout clock, all on movie time. */
#include <time.h>

#include "engines/director/bindings/binding.h"

typedef enum { DATE_SHORT, DATE_ABBREVIATED, DATE_LONG, TIME_SHORT, TIME_LONG } ClockForm;

static const char *const weekdays[] = { "Sunday",   "Monday", "Tuesday", "Wednesday",
	                                    "Thursday", "Friday", "Saturday" };
static const char *const months[] = { "January",   "February", "March",    "April",
	                                  "May",       "June",     "July",     "August",
	                                  "September", "October",  "November", "December" };

/* As an American system wrote them. */
static void write_clock(const struct tm *now, ClockForm form, Buffer *out) {
	enum { TM_FIRST_YEAR = 1900, ABBREVIATION = 3, WHOLE_NAME = 16, HALF_DAY = 12 };
	int year = now->tm_year + TM_FIRST_YEAR, width = form == DATE_LONG ? WHOLE_NAME : ABBREVIATION;
	if (form == DATE_SHORT) {
		buffer_printf(out, "%d/%d/%02d", now->tm_mon + 1, now->tm_mday, year % 100);
	} else if (form == DATE_ABBREVIATED || form == DATE_LONG) {
		buffer_printf(out, "%.*s, %.*s %d, %d", width, weekdays[now->tm_wday], width,
		              months[now->tm_mon], now->tm_mday, year);
	} else {
		buffer_printf(out, "%d:%02d", (now->tm_hour + HALF_DAY - 1) % HALF_DAY + 1, now->tm_min);
		if (form == TIME_LONG)
			buffer_printf(out, ":%02d", now->tm_sec);
		buffer_append_text(out, now->tm_hour < HALF_DAY ? " AM" : " PM");
	}
}

static Step get_clock(Vm *vm, Call *call) {
	const Player *player = call->host;
	vm_poll(vm);
	time_t seconds = (time_t)((uint64_t)player->start_date + vm->now_ns / NS_PER_SECOND);
	struct tm now;
	if (!gmtime_r(&seconds, &now))
		return vm_error(vm, "The date is out of range");
	Buffer text = { 0 };
	write_clock(&now, (ClockForm)call->variant, &text);
	return return_buffer(vm, call, &text);
}

static Step get_system_date(Vm *vm, Call *call) {
	const Player *player = call->host;
	vm_poll(vm);
	uint64_t seconds = (uint64_t)player->start_date + vm->now_ns / NS_PER_SECOND;
	return call_return(call, date_of_seconds(vm, seconds));
}

static Step get_timeout_lapsed(Vm *vm, Call *call) {
	const Player *player = call->host;
	vm_poll(vm);
	return return_integer(call, time_to_ticks(vm->now_ns - player->timeout_start));
}

static Step set_timeout_lapsed(Vm *vm, Call *call) {
	Player *player = call->host;
	int32_t ticks;
	if (!lingo_to_integer(vm, new_value(call), &ticks))
		return STEP_ERROR;
	player->timeout_start = vm->now_ns - time_min(time_from_ticks(ticks), vm->now_ns);
	return STEP_DONE;
}

static const Property properties[] = {
	{ "date", V_ANY, V_OPEN, get_clock, NULL, DATE_SHORT },
	{ "short date", V_ANY, V_OPEN, get_clock, NULL, DATE_SHORT },
	{ "abbr date", V_ANY, V_OPEN, get_clock, NULL, DATE_ABBREVIATED },
	{ "long date", V_ANY, V_OPEN, get_clock, NULL, DATE_LONG },
	{ "time", V_ANY, V_OPEN, get_clock, NULL, TIME_SHORT },
	{ "short time", V_ANY, V_OPEN, get_clock, NULL, TIME_SHORT },
	{ "abbr time", V_ANY, V_OPEN, get_clock, NULL, TIME_SHORT },
	{ "long time", V_ANY, V_OPEN, get_clock, NULL, TIME_LONG },
	{ "systemDate", 700, V_OPEN, get_system_date, NULL, 0 },
	{ "timeoutLapsed", V_ANY, V_OPEN, get_timeout_lapsed, set_timeout_lapsed, 0 },
};

void bind_clock(Vm *vm) {
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
