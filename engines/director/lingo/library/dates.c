/* Date objects. Arithmetic on them counts days. */
#include "engines/director/lingo/library/internal.h"

enum { DATE_YEAR, DATE_MONTH, DATE_DAY, DATE_SECONDS, DATE_SIZE };

static int32_t part(Value date, uint32_t index) {
	return value_as_integer(row_item(date, index));
}

static int64_t day_number(Value date) {
	return calendar_day_number(
	    (CalendarDate){ part(date, DATE_YEAR), part(date, DATE_MONTH), part(date, DATE_DAY) });
}

static void set_day(Vm *vm, List *date, int64_t day, int32_t seconds) {
	CalendarDate calendar = calendar_date((int32_t)(uint32_t)day);
	const int32_t parts[DATE_SIZE] = { calendar.year, calendar.month, calendar.day, seconds };
	list_clear(vm, date);
	for (size_t i = 0; i < DATE_SIZE; i++)
		list_append(vm, date, value_integer(parts[i]));
}

static Value date_of_day(Vm *vm, int64_t day, int32_t seconds) {
	List *date = list_new(vm, VALUE_DATE, DATE_SIZE);
	set_day(vm, date, day, seconds);
	return value_of(date);
}

Value lingo_date(Vm *vm, CalendarDate date, int32_t seconds) {
	return date_of_day(vm, calendar_day_number(date), seconds);
}

bool date_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result) {
	bool a_is_date = value_type(a) == VALUE_DATE;
	Value date = a_is_date ? a : b, other = a_is_date ? b : a;
	if (operation == OP_SUBTRACT && value_type(other) == VALUE_DATE) {
		*result = value_integer((int32_t)(uint32_t)(day_number(a) - day_number(b)));
		return true;
	}
	if (operation != OP_ADD && !(operation == OP_SUBTRACT && a_is_date))
		return fail_expected(vm, "Number", date);
	int32_t days;
	if (!argument_integer(vm, other, &days))
		return false;
	int64_t day = operation == OP_ADD ? day_number(date) + days : day_number(date) - days;
	*result = date_of_day(vm, day, part(date, DATE_SECONDS));
	return true;
}

/* A year, a month and a day, or all three as the digits YYYYMMDD. */
static Step make_date(Vm *vm, Call *call) {
	int32_t parts[DATE_SECONDS] = { 0, 1, 1 };
	for (uint32_t i = 0; i < call->argc; i++) {
		if (!argument_integer(vm, call->args[i], &parts[i]))
			return STEP_ERROR;
	}
	CalendarDate date = { parts[DATE_YEAR], parts[DATE_MONTH], parts[DATE_DAY] };
	if (call->argc == 1)
		date = (CalendarDate){ parts[0] / 10000, parts[0] / 100 % 100, parts[0] % 100 };
	return call_return(call, lingo_date(vm, date, 0));
}

static Step get_part(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_integer(part(call->args[0], (uint32_t)call->variant)));
}

static Step set_part(Vm *vm, Call *call) {
	Value date = call->args[0];
	int32_t parts[DATE_SIZE];
	for (uint32_t i = 0; i < DATE_SIZE; i++)
		parts[i] = part(date, i);
	if (!argument_integer(vm, call->args[1], &parts[call->variant]))
		return STEP_ERROR;
	CalendarDate changed = { parts[DATE_YEAR], parts[DATE_MONTH], parts[DATE_DAY] };
	set_day(vm, value_as_list(date), calendar_day_number(changed), parts[DATE_SECONDS]);
	return STEP_DONE;
}

static const Builtin BUILTINS[] = {
	{ "date", V_DOTS, V_OPEN, 1, 3, make_date, 0 },
};

static const Property PROPERTIES[] = {
	{ "year", V_DOTS, V_OPEN, get_part, set_part, DATE_YEAR },
	{ "month", V_DOTS, V_OPEN, get_part, set_part, DATE_MONTH },
	{ "day", V_DOTS, V_OPEN, get_part, set_part, DATE_DAY },
	{ "seconds", V_DOTS, V_OPEN, get_part, set_part, DATE_SECONDS },
};

void dates_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_PROPERTIES(vm, VALUE_DATE, PROPERTIES);
}
