/* Scopes and values, opened one level at a time. */
#include <stdlib.h>

#include "engines/director/debug/core.h"
#include "engines/director/lingo/operations.h"

enum { CHILD_SIZE = 200, RESULT_SIZE = 2000, KEPT_COPY_LIMIT = 8 };

static const char *const type_names[VALUE_TYPE_COUNT] = {
	[VALUE_VOID] = "void",          [VALUE_INTEGER] = "integer",   [VALUE_SYMBOL] = "symbol",
	[VALUE_SPRITE] = "sprite",      [VALUE_CAST_LIB] = "castLib",  [VALUE_SOUND_CHANNEL] = "sound",
	[VALUE_MEMBER] = "member",      [VALUE_FLOAT] = "float",       [VALUE_STRING] = "string",
	[VALUE_LIST] = "list",          [VALUE_POINT] = "point",       [VALUE_RECT] = "rect",
	[VALUE_COLOR] = "color",        [VALUE_DATE] = "date",         [VALUE_REFERENCE] = "reference",
	[VALUE_PROP_LIST] = "propList", [VALUE_INSTANCE] = "instance", [VALUE_SCRIPT] = "script",
	[VALUE_HOST_OBJECT] = "object",
};

/* One variable of an opening. */
typedef struct {
	Value value; /* Borrowed. */
	Buffer name;
	bool is_named; /* Lingo reaches it by its name, and not by its position. */
} Child;

void variables_describe(Held held, size_t size, Buffer *out) {
	Encoding encoding = held.vm->profile.encoding;
	Buffer text = { 0 };
	lingo_append_briefly(held.vm, held.value, size, &text);
	size_t end = 0; /* Only a long string goes far beyond the size. */
	while (end < text.size && end < 2 * size)
		end += encoding_character_size(encoding, bytes_slice(buffer_bytes(&text), end, SIZE_MAX));
	encoding_convert(encoding, ENCODING_UTF8, bytes_slice(buffer_bytes(&text), 0, end), out);
	if (end < text.size)
		buffer_append_text(out, "...");
	buffer_free(&text);
}

void variables_forget(Debugger *d) {
	while (d->openings.count > 0) {
		Opening *opening = &d->openings.items[--d->openings.count];
		value_release(opening->held.vm, opening->held.value);
		free(opening->expression);
	}
	while (d->copies.count > 0)
		d->ops->close(d->copies.items[--d->copies.count]);
}

static const PropList *extras_of(const Instance *instance) {
	return value_is_prop_list(instance->extras) ? value_as_prop_list(instance->extras) : NULL;
}

static uint32_t count_children(Value value) {
	if (value_is_list(value))
		return value_as_list(value)->count;
	if (value_is_prop_list(value))
		return value_as_prop_list(value)->count;
	if (!value_is_instance(value))
		return 0;
	const Instance *instance = value_as_instance(value);
	return instance->count + (extras_of(instance) ? extras_of(instance)->count : 0);
}

static const Opening *opening_of(const Debugger *d, DebugHandle handle) {
	return handle >= 1 && handle <= d->openings.count ? &d->openings.items[handle - 1] : NULL;
}

DebugHandle debugger_scope(Debugger *d, size_t frame, DebugScope scope) {
	Opening opening = { .scope = scope, .frame = frame, .held.vm = d->player->vm };
	FrameView view;
	if (scope == DEBUG_GLOBALS)
		opening.frame = DEBUG_NO_FRAME; /* Where no local hides one. */
	else if (scope == DEBUG_PROPERTIES && stack_view(d, frame, &view))
		opening.held.value = value_retain(value_of(view.self));
	ARRAY_PUSH(d->openings, opening);
	return (DebugHandle)d->openings.count;
}

uint32_t debugger_variable_count(const Debugger *d, DebugHandle handle) {
	const Opening *opening = opening_of(d, handle);
	FrameView view;
	if (!opening)
		return 0;
	if (opening->is_value || opening->scope == DEBUG_PROPERTIES)
		return count_children(opening->held.value);
	if (opening->scope == DEBUG_GLOBALS)
		return (uint32_t)d->player->vm->globals.count;
	if (!stack_view(d, opening->frame, &view))
		return 0;
	const HandlerRecord *record = view.handler->record;
	if (opening->scope == DEBUG_LOCALS)
		return (uint32_t)record->locals.count;
	return view.argc > record->arguments.count ? view.argc : (uint32_t)record->arguments.count;
}

bool debugger_is_indexed(const Debugger *d, DebugHandle handle) {
	const Opening *opening = opening_of(d, handle);
	return opening && value_is_list(opening->held.value);
}

static Child named_child(const Debugger *d, Bytes name, Value value) {
	Child child = { value, .is_named = true };
	core_append_text(d, name, &child.name);
	return child;
}

static Child keyed_child(Vm *vm, const PropEntry *entry) {
	Child child = { .value = entry->value };
	variables_describe((Held){ vm, entry->key }, CHILD_SIZE, &child.name);
	return child;
}

static Child child_of_value(const Debugger *d, Held held, uint32_t index) {
	if (value_is_prop_list(held.value))
		return keyed_child(held.vm, &value_as_prop_list(held.value)->entries[index]);
	if (value_is_list(held.value)) {
		Child child = { .value = value_as_list(held.value)->items[index] };
		buffer_printf(&child.name, "[%u]", index + 1);
		return child;
	}
	const Instance *instance = value_as_instance(held.value);
	if (index < instance->count)
		return named_child(d, atom_bytes(held.vm, instance->script->property_names[index]),
		                   instance->properties[index]);
	const PropEntry *entry =
	    &value_as_prop_list(instance->extras)->entries[index - instance->count];
	return value_is_symbol(entry->key)
	           ? named_child(d, atom_bytes(held.vm, value_as_symbol(entry->key)), entry->value)
	           : keyed_child(held.vm, entry);
}

/* `index` is below the opening's count. */
static Child child_at(const Debugger *d, const Opening *opening, uint32_t index) {
	const Vm *vm = d->player->vm;
	if (opening->is_value || opening->scope == DEBUG_PROPERTIES)
		return child_of_value(d, opening->held, index);
	FrameView view;
	if (!stack_view(d, opening->frame, &view)) {
		Atom name = vm->globals.items[index];
		return named_child(d, atom_bytes(vm, name), vm_global(vm, name));
	}
	size_t named = view.handler->record->arguments.count;
	if (opening->scope == DEBUG_LOCALS || index < named) {
		size_t slot = opening->scope == DEBUG_LOCALS ? named + index : index;
		return named_child(d, stack_slot_name(view.handler, slot), view.slots[slot]);
	}
	Child child = { .value = fiber_argument(&view, index) };
	buffer_printf(&child.name, "param(%u)", index + 1);
	return child;
}

/* In forms that every version of Lingo has. */
static char *expression_of(const Opening *opening, Child *child, uint32_t index) {
	if (!opening->is_value)
		return child->is_named ? memory_copy_text(buffer_text(&child->name)) : NULL;
	if (!opening->expression)
		return NULL;
	if (child->is_named)
		return memory_format("the %s of (%s)", buffer_text(&child->name), opening->expression);
	return value_is_instance(opening->held.value)
	           ? NULL
	           : memory_format("getAt(%s, %u)", opening->expression, index + 1);
}

/* Takes both texts. */
static DebugVariable make_variable(Debugger *d, Held held, size_t frame, char *name,
                                   char *expression, size_t size) {
	Buffer text = { 0 };
	variables_describe(held, size, &text);
	DebugVariable variable = { .value = buffer_take_text(&text),
		                       .type = type_names[value_type(held.value)],
		                       .child_count = count_children(held.value),
		                       .is_indexed = value_is_list(held.value) };
	variable.name = name;
	variable.expression = expression;
	if (variable.child_count == 0)
		return variable;
	value_retain(held.value);
	ARRAY_PUSH(d->openings,
	           (Opening){ .is_value = true,
	                      .frame = frame,
	                      .held = held,
	                      .expression = expression ? memory_copy_text(expression) : NULL });
	variable.children = (DebugHandle)d->openings.count;
	return variable;
}

static DebugVariable variable_at(Debugger *d, DebugHandle handle, uint32_t index) {
	const Opening opening = d->openings.items[handle - 1];
	Child child = child_at(d, &opening, index);
	char *expression = expression_of(&opening, &child, index);
	return make_variable(d, (Held){ opening.held.vm, child.value }, opening.frame,
	                     buffer_take_text(&child.name), expression, CHILD_SIZE);
}

DebugVariables debugger_variables(Debugger *d, DebugHandle handle, uint32_t first, uint32_t count) {
	DebugVariables variables = { 0 };
	uint32_t total = debugger_variable_count(d, handle);
	for (uint32_t i = first; i < total && i - first < count; i++)
		ARRAY_PUSH(variables, variable_at(d, handle, i));
	return variables;
}

bool debugger_find_variable(Debugger *d, DebugHandle handle, const char *name,
                            DebugVariable *variable, size_t *frame) {
	for (uint32_t i = 0, total = debugger_variable_count(d, handle); i < total; i++) {
		Child child = child_at(d, opening_of(d, handle), i);
		bool is_it = strcmp(buffer_text(&child.name), name) == 0;
		buffer_free(&child.name);
		if (!is_it)
			continue;
		*variable = variable_at(d, handle, i);
		*frame = opening_of(d, handle)->frame;
		return true;
	}
	return false;
}

void debug_variable_free(DebugVariable *variable) {
	free(variable->name);
	free(variable->value);
	free(variable->expression);
}

void debug_variables_free(DebugVariables *variables) {
	for (size_t i = 0; i < variables->count; i++)
		debug_variable_free(&variables->items[i]);
	free(variables->items);
}

/* A result that was made in a copy can be opened as long as that is kept. */
static void settle(Debugger *d, Evaluated *evaluated, DebugVariable *result) {
	if (evaluated->copy && result->children && d->copies.count < KEPT_COPY_LIMIT) {
		ARRAY_PUSH(d->copies, evaluated->copy);
		evaluated->copy = NULL;
	} else if (evaluated->copy && result->children) {
		value_release(evaluated->held.vm, d->openings.items[--d->openings.count].held.value);
		result->children = result->child_count = 0;
	}
	evaluated_free(d, evaluated);
}

bool debugger_evaluate(Debugger *d, size_t frame, const char *text, DebugVariable *result,
                       Error *error) {
	Expression expression;
	Evaluated evaluated;
	bool done = expression_init(d, &expression, text, error) &&
	            expression_check_names(d, &expression, frame, error) &&
	            expression_evaluate_to_keep(d, &expression, frame, &evaluated, error);
	expression_free(d, &expression);
	if (!done)
		return false;
	*result = make_variable(d, evaluated.held, frame, memory_copy_text(text),
	                        evaluated.copy ? NULL : memory_copy_text(text), RESULT_SIZE);
	settle(d, &evaluated, result);
	return true;
}

static char *assignment_to(const Opening *opening, Child *child, uint32_t index,
                           const char *value) {
	char *target = expression_of(opening, child, index), *statement = NULL;
	if (target && child->is_named)
		statement = memory_format("set %s = (%s)", target, value);
	else if (target)
		statement = memory_format("setAt(%s, %u, (%s))", opening->expression, index + 1, value);
	free(target);
	return statement;
}

char *debugger_assignment(Debugger *d, DebugHandle handle, const char *name, const char *value,
                          size_t *frame, Error *error) {
	const Opening *opening = opening_of(d, handle);
	char *statement = NULL;
	for (uint32_t i = 0, total = debugger_variable_count(d, handle); !statement && i < total; i++) {
		Child child = child_at(d, opening, i);
		if (strcmp(buffer_text(&child.name), name) == 0)
			statement = assignment_to(opening, &child, i, value);
		*frame = opening->frame;
		buffer_free(&child.name);
	}
	if (!statement)
		error_set(error, "%s cannot be set", name);
	return statement;
}
