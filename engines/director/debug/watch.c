#include <ctype.h>
#include <stdlib.h>

#include "common/checksum.h"
#include "engines/director/debug/core.h"

/* A change inside a list is seen among so many items, so deep. */
enum { FINGERPRINT_ITEM_LIMIT = 1 << 16, FINGERPRINT_DEPTH_LIMIT = 8 };
enum { SHOWN_SIZE = 200 };

static size_t name_length(const char *text) {
	size_t length = 0;
	while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] & 0x80)
		length++;
	return isdigit((unsigned char)*text) ? 0 : length;
}

static bool is_name(const char *text) {
	return *text && name_length(text) == strlen(text);
}

/* `owner.name` or `the name of owner`. Both results are for the caller to free. */
static bool split_property(const char *text, char **owner, char **name) {
	static const char the[] = "the ", of[] = " of ";
	const char *dot = strrchr(text, '.');
	const char *start = text_starts_with(bytes_of_text(text), the) ? text + strlen(the) : NULL;
	if (start && text_starts_with(bytes_of_text(start + name_length(start)), of)) {
		*name = memory_format("%.*s", (int)name_length(start), start);
		*owner = memory_copy_text(start + name_length(start) + strlen(of));
		return true;
	}
	if (!dot || !is_name(dot + 1))
		return false;
	*name = memory_copy_text(dot + 1);
	*owner = memory_format("%.*s", (int)(dot - text), text);
	return true;
}

static bool watch_property(Debugger *d, Watch *watch, Value object, const char *name) {
	if (value_type(object) != VALUE_INSTANCE ||
	    !instance_find_property(d->player->vm, value_as_instance(object), core_find_atom(d, name)))
		return false;
	*watch = (Watch){ WATCH_PROPERTY, memory_copy_text(name),
		              .object_id = value_as_instance(object)->id };
	return true;
}

static bool watch_expression(Debugger *d, Watch *watch, const char *text, Error *error) {
	watch->kind = WATCH_EXPRESSION;
	if (!expression_init(d, &watch->expression, text, error))
		return false;
	if (!expression_check_names(d, &watch->expression, DEBUG_NO_FRAME, error))
		return error_prefix(error, "a watched expression sees only globals");
	return expression_only_reads(watch->expression.bare, d->player->vm) ||
	       error_set(error, "only an expression that has no effects can be watched");
}

static bool watch_variable(Debugger *d, Watch *watch, const char *name, size_t frame,
                           Error *error) {
	FrameView view;
	Vm *vm = d->player->vm;
	Atom atom = core_find_atom(d, name);
	const Value *slot = stack_view(d, frame, &view) ? stack_variable(vm, &view, atom) : NULL;
	if (!slot) {
		*watch = (Watch){ WATCH_GLOBAL, .name = memory_copy_text(name) };
		return true;
	}
	return (slot == instance_find_property(vm, view.self, atom) &&
	        watch_property(d, watch, value_of(view.self), name)) ||
	       error_set(error, "%s is neither a global nor a property of an object", name);
}

/* VOID unless it is in the game itself. */
static Value find_owner(Debugger *d, const char *text, size_t frame) {
	Expression expression;
	Evaluated result;
	Error unused;
	Value owner = VOID_VALUE;
	if (expression_init(d, &expression, text, &unused) &&
	    expression_evaluate_to_keep(d, &expression, frame, &result, &unused)) {
		if (!result.copy || !value_is_object(result.held.value))
			owner = value_retain(result.held.value);
		evaluated_free(d, &result);
	}
	expression_free(d, &expression);
	return owner;
}

static bool choose(Debugger *d, Watch *watch, const char *text, size_t frame, Error *error) {
	char *owner_text, *name;
	if (is_name(text))
		return watch_variable(d, watch, text, frame, error);
	if (!split_property(text, &owner_text, &name))
		return watch_expression(d, watch, text, error);
	Value owner = find_owner(d, owner_text, frame);
	char *fixed = value_type(owner) == VALUE_SPRITE
	                  ? memory_format("the %s of sprite %d", name, value_as_integer(owner))
	                  : memory_copy_text(text);
	bool chosen = watch_property(d, watch, owner, name) || watch_expression(d, watch, fixed, error);
	value_release(d->player->vm, owner);
	free(fixed);
	free(owner_text);
	free(name);
	return chosen;
}

void watch_forget(Debugger *d, Watch *watch) {
	expression_forget(d, &watch->expression);
	if (!value_is_void(watch->object))
		value_release(d->player->vm, value_take(&watch->object));
	watch->atom = ATOM_NONE;
	watch->has_sought = watch->is_started = false;
}

void watch_free(Debugger *d, Watch *watch) {
	watch_forget(d, watch);
	expression_free(d, &watch->expression);
	buffer_free(&watch->shown);
	free(watch->name);
}

static void seek_object(Vm *vm, Watch *watch) {
	if (watch->has_sought || vm->last_object_id < watch->object_id)
		return;
	watch->has_sought = true;
	Collectable *ring = &vm->heap.containers;
	for (Collectable *each = ring->next; each != ring; each = each->next) {
		if (each->object.type == VALUE_INSTANCE && ((Instance *)each)->id == watch->object_id)
			value_store(vm, &watch->object, value_retain(value_of(each)));
	}
}

/* VOID where it has no value just now. */
static Evaluated read_value(Debugger *d, Watch *watch) {
	Vm *vm = d->player->vm;
	Evaluated result = { .held.vm = vm }, evaluated;
	Error unused;
	if (watch->kind == WATCH_EXPRESSION)
		return expression_evaluate(d, &watch->expression, DEBUG_NO_FRAME, &evaluated, &unused)
		           ? evaluated
		           : result;
	if (watch->atom == ATOM_NONE)
		watch->atom = core_find_atom(d, watch->name);
	if (watch->kind == WATCH_GLOBAL) {
		result.held.value = value_retain(vm_global(vm, watch->atom));
		return result;
	}
	seek_object(vm, watch);
	const Value *slot =
	    value_is_void(watch->object)
	        ? NULL
	        : instance_find_property(vm, value_as_instance(watch->object), watch->atom);
	result.held.value = slot ? value_retain(*slot) : VOID_VALUE;
	return result;
}

typedef struct {
	uint64_t sum;
	uint32_t items_left;
} Fingerprint;

static void add_number(Fingerprint *print, uint64_t number) {
	print->sum = ((print->sum << 5 | print->sum >> 59) ^ number) * 0x9E3779B97F4A7C15U;
}

/* Lists count by what is in them, and objects by which they are. */
static void add_value(Fingerprint *print, Value value, uint32_t depth) {
	ValueType type = value_type(value);
	add_number(print, type + 1U);
	if (print->items_left == 0 || depth == FINGERPRINT_DEPTH_LIMIT)
		return;
	print->items_left--;
	if (type == VALUE_STRING) {
		add_number(print, checksum_add(0, string_bytes(value)));
	} else if (type == VALUE_PROP_LIST) {
		const PropList *list = value_as_prop_list(value);
		add_number(print, list->count);
		for (uint32_t i = 0; i < list->count && print->items_left; i++) {
			add_value(print, list->entries[i].key, depth + 1);
			add_value(print, list->entries[i].value, depth + 1);
		}
	} else if (type >= VALUE_LIST && type <= VALUE_REFERENCE) {
		const List *list = value_as_list(value);
		add_number(print, list->count);
		for (uint32_t i = 0; i < list->count && print->items_left; i++)
			add_value(print, list->items[i], depth + 1);
	} else {
		add_number(print, type == VALUE_INSTANCE ? value_as_instance(value)->id : value.bits);
	}
}

static void append_writer(const Debugger *d, Buffer *text) {
	const Routine *routine = d->previous.routine;
	if (!(d->previous.marks & AT_WRITE))
		buffer_append_text(text, "\nChanged by the player, not by a script");
	else if (routine && d->aim == AIM_FORWARD)
		buffer_printf(text, "\nWritten at %s:%u", routine->listing->shown.name,
		              routine_line(routine, d->previous.offset));
}

bool watch_check(Debugger *d, Watch *watch, Buffer *text) {
	Evaluated now = read_value(d, watch);
	Fingerprint print = { 0, FINGERPRINT_ITEM_LIMIT };
	add_value(&print, now.held.value, 0);
	bool differs = !watch->is_started || print.sum != watch->fingerprint;
	bool has_changed = differs && watch->is_started && text;
	if (has_changed)
		buffer_printf(text, "Old value = %s\n", buffer_text(&watch->shown));
	if (differs) {
		watch->shown.size = 0;
		variables_describe(now.held, SHOWN_SIZE, &watch->shown);
	}
	if (has_changed) {
		buffer_printf(text, "New value = %s", buffer_text(&watch->shown));
		append_writer(d, text);
	}
	watch->is_started = true;
	watch->fingerprint = print.sum;
	evaluated_free(d, &now);
	return has_changed;
}

bool watch_init(Debugger *d, Watch *watch, const char *text, size_t frame, Error *error) {
	if (!choose(d, watch, text, frame, error))
		return false;
	watch_check(d, watch, NULL);
	return true;
}

void watches_start(Debugger *d) {
	for (size_t i = 0; i < d->breakpoints.count; i++) {
		if (d->breakpoints.items[i]->watch.kind != WATCH_NOTHING)
			watch_check(d, &d->breakpoints.items[i]->watch, NULL);
	}
}
