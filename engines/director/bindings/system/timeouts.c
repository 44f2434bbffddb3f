/* Timeout objects. As with windows, an object stands for a name. `timeout("name")` gives one
 * whether or not there is such a timeout, since that is how `new` is reached. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"

enum { TIMER_LIMIT = 10000 };

typedef struct {
	HostObject object;
	Value name;
} TimeoutObject;

static const HostClass timeout_class;

static Timer *timer_named(Vm *vm, Value name) {
	const Timers *timers = &((const Player *)vm->host)->timers;
	budget_charge_slow_work(vm, timers->count, ITEM_WORK);
	for (size_t i = 0; value_is_string(name) && i < timers->count; i++) {
		if (bytes_equal_ignoring_case(string_bytes(timers->items[i].name), string_bytes(name)))
			return &timers->items[i];
	}
	return NULL;
}

static Value subject_name(const Call *call) {
	const TimeoutObject *object = value_as_host_object(call->args[0], &timeout_class);
	return object->name;
}

/* Takes the name. */
static Value new_object(Vm *vm, Value name) {
	TimeoutObject *object = host_object_new(vm, &timeout_class);
	object->name = name;
	return value_of(object);
}

static Step timeout(Vm *vm, Call *call) {
	const Timers *timers = &((const Player *)call->host)->timers;
	Value given = call_argument(call, 0);
	if (value_is_integer(given) && (uint32_t)value_as_integer(given) - 1 < timers->count)
		return call_return(call, value_retain(timers->items[value_as_integer(given) - 1].object));
	Value name = call->argc > 0 ? lingo_to_string(vm, given) : VOID_VALUE;
	const Timer *timer = timer_named(vm, name);
	if (timer)
		value_release(vm, name);
	return call_return(call, timer ? value_retain(timer->object) : new_object(vm, name));
}

static Value handler_name(Vm *vm, Value value) {
	return value_is_string(value) ? value_symbol(atom_intern(vm, string_bytes(value)))
	                              : value_retain(value);
}

static void forget_named(Vm *vm, Value name) {
	Player *player = vm->host;
	const Timer *timer = timer_named(vm, name);
	if (timer)
		timers_remove(player, (size_t)(timer - player->timers.items));
}

/* `timeout("name").new(period, handler, target)`, or from MX 2004 `timeout().new("name", ...)`. */
static Step start(Vm *vm, Call *call) {
	Player *player = call->host;
	uint32_t first = value_is_string(subject_name(call)) ? 1 : 2;
	Timer timer = { .window = player_current_window(vm)->context };
	if (!integer_argument(vm, call, first, 0, &timer.period_ms))
		return STEP_ERROR;
	if (player->timers.count == TIMER_LIMIT)
		return vm_error(vm, "Too many timeout objects");
	timer.name = lingo_to_string(vm, first == 1 ? subject_name(call) : call->args[1]);
	timer.object =
	    first == 1 ? value_retain(call->args[0]) : new_object(vm, value_retain(timer.name));
	timer.handler = handler_name(vm, call_argument(call, first + 1));
	timer.target = value_retain(call_argument(call, first + 2));
	timer_restart(player, &timer);
	forget_named(vm, timer.name);
	ARRAY_PUSH(player->timers, timer);
	return call_return(call, value_retain(timer.object));
}

static Step forget(Vm *vm, Call *call) {
	forget_named(vm, subject_name(call));
	return STEP_DONE;
}

typedef enum {
	TIMER_HANDLER,
	TIMER_NAME,
	TIMER_PERIOD,
	TIMER_PERSISTENT,
	TIMER_TARGET,
	TIMER_TIME
} TimerProperty;

static Step get_property(Vm *vm, Call *call) {
	const Timer *timer = timer_named(vm, subject_name(call));
	if (call->variant == TIMER_NAME)
		return call_return(call, lingo_to_string(vm, subject_name(call)));
	if (!timer)
		return STEP_DONE;
	const Value values[] = { [TIMER_HANDLER] = timer->handler,
		                     [TIMER_PERIOD] = value_integer(timer->period_ms),
		                     [TIMER_PERSISTENT] = value_boolean(timer->persistent),
		                     [TIMER_TARGET] = timer->target,
		                     [TIMER_TIME] = value_integer(
		                         timer->period_ms > 0 ? (int32_t)(timer->due / NS_PER_MS) : 0) };
	return call_return(call, value_retain(values[call->variant]));
}

static Step set_property(Vm *vm, Call *call) {
	Timer *timer = timer_named(vm, subject_name(call));
	if (!timer)
		return STEP_DONE;
	switch ((TimerProperty)call->variant) {
	case TIMER_HANDLER:
		value_store(vm, &timer->handler, handler_name(vm, new_value(call)));
		return STEP_DONE;
	case TIMER_PERSISTENT:
		timer->persistent = lingo_truth(new_value(call));
		return STEP_DONE;
	case TIMER_TARGET:
		value_store(vm, &timer->target, value_retain(new_value(call)));
		return STEP_DONE;
	default:
		if (!lingo_to_integer(vm, new_value(call), &timer->period_ms))
			return STEP_ERROR;
		timer_restart(call->host, timer);
		return STEP_DONE;
	}
}

static Step get_timeout_list(Vm *vm, Call *call) {
	const Timers *timers = &((const Player *)call->host)->timers;
	charge_each(vm, timers->count, ITEM_WORK);
	List *list = list_new(vm, VALUE_LIST, (uint32_t)timers->count);
	for (size_t i = 0; i < timers->count; i++)
		list_append(vm, list, value_retain(timers->items[i].object));
	return call_return(call, value_of(list));
}

/* Timeouts that the new list leaves out are forgotten. */
static Step set_timeout_list(Vm *vm, Call *call) {
	Player *player = call->host;
	if (!value_is_list(new_value(call)))
		return vm_error(vm, "List expected");
	charge_each(vm, player->timers.count * value_as_list(new_value(call))->count / 2, 1);
	for (size_t i = player->timers.count; i-- > 0;) {
		if (!list_holds(new_value(call), player->timers.items[i].object))
			timers_remove(player, i);
	}
	return STEP_DONE;
}

static void timeout_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((TimeoutObject *)object)->name);
}

static void timeout_sync(Vm *vm, Serializer *s, HostObject *object) {
	value_sync(vm, s, &((TimeoutObject *)object)->name);
}

static void timeout_print(Vm *vm, const HostObject *object, Buffer *out) {
	Value name = ((const TimeoutObject *)object)->name;
	buffer_append_text(out, "timeOut(");
	if (value_is_string(name))
		lingo_append_printed(vm, name, out);
	buffer_append_byte(out, ')');
}

static const Builtin methods[] = {
	{ "new", 800, V_OPEN, 2, 5, start, 0 },
	{ "forget", 800, V_OPEN, 1, 1, forget, 0 },
};

static const Property properties[] = {
	{ "name", 800, V_OPEN, get_property, NULL, TIMER_NAME },
	{ "period", 800, V_OPEN, get_property, set_property, TIMER_PERIOD },
	{ "persistent", 800, V_OPEN, get_property, set_property, TIMER_PERSISTENT },
	{ "target", 800, V_OPEN, get_property, set_property, TIMER_TARGET },
	{ "time", 800, V_OPEN, get_property, NULL, TIMER_TIME },
	{ "timeoutHandler", 800, V_OPEN, get_property, set_property, TIMER_HANDLER },
};

static const HostClass timeout_class = { .name = "timeout",
	                                     .size = sizeof(TimeoutObject),
	                                     .methods = methods,
	                                     .method_count = COUNT_OF(methods),
	                                     .properties = properties,
	                                     .property_count = COUNT_OF(properties),
	                                     .visit = timeout_visit,
	                                     .sync = timeout_sync,
	                                     .print = timeout_print };

static const Builtin builtins[] = {
	{ "timeout", 800, V_OPEN, 0, 1, timeout, 0 },
};

static const Property global_properties[] = {
	{ "timeoutList", 800, V_OPEN, get_timeout_list, set_timeout_list, 0 },
};

void bind_timeouts(Vm *vm) {
	vm_add_class(vm, &timeout_class);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
