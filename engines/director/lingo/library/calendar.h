/* The Gregorian calendar, with days counted from 1 January 1970. */
#ifndef DIRECTOR_LINGO_LIBRARY_CALENDAR_H
#define DIRECTOR_LINGO_LIBRARY_CALENDAR_H

#include <stdint.h>

typedef struct {
	int32_t year, month, day;
} CalendarDate;

/* A month or day out of range carries over: 32 January is 1 February. */
int64_t calendar_day_number(CalendarDate date);
CalendarDate calendar_date(int32_t day_number);

#endif
