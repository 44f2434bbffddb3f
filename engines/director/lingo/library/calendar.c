#include "engines/director/lingo/library/calendar.h"

enum { MONTHS = 12, DAYS_IN_400_YEARS = 146097, MARCH_OF_YEAR_0 = -719468, EPOCH_YEAR = 1970 };

static int64_t floor_divide(int64_t a, int64_t b) {
	return a / b - (a % b < 0);
}

int64_t calendar_day_number(CalendarDate date) {
	/* With years that start in March, the leap day is last and five months always make 153 days. */
	int64_t months = (int64_t)date.year * MONTHS + date.month - 3;
	int64_t year = floor_divide(months, MONTHS), month = months - year * MONTHS;
	int64_t leap_days = floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
	return MARCH_OF_YEAR_0 + year * 365 + leap_days + (month * 153 + 2) / 5 + date.day - 1;
}

CalendarDate calendar_date(int32_t day_number) {
	int64_t years = floor_divide((int64_t)day_number * 400, DAYS_IN_400_YEARS);
	CalendarDate date = { (int32_t)(EPOCH_YEAR + years + 1), MONTHS, 1 }; /* Never too early. */
	while (calendar_day_number(date) > day_number) {
		if (--date.month == 0)
			date = (CalendarDate){ date.year - 1, MONTHS, 1 };
	}
	date.day += (int32_t)(day_number - calendar_day_number(date));
	return date;
}
