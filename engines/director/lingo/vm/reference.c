#include "engines/director/lingo/vm/reference.h"

#include "engines/director/lingo/vm/access.h"
#include "engines/director/lingo/vm/dispatch.h"

/* A reference's items are these, then three integers for each range. */
enum { ITEM_TYPE, ITEM_CONTAINER, ITEM_OWNER, ITEM_RANGES, ITEMS_PER_RANGE = 3 };

typedef struct {
	VariableType type;
	Value container; /* A member, or the variable's name as a symbol. */
	Value owner;     /* The object that has a property of that name; VOID for a variable. */
	ChunkPath path;
} Reference;

/* To a whole container. The path is too large to clear for the sake of a range or two. */
static void begin(Reference *reference, VariableType type, Value container) {
	reference->type = type;
	reference->container = container;
	reference->owner = VOID_VALUE;
	reference->path.count = 0;
}

static Value pack(Vm *vm, const Reference *reference) {
	List *list =
	    list_new(vm, VALUE_REFERENCE, ITEM_RANGES + reference->path.count * ITEMS_PER_RANGE);
	Value *item = list->items;
	*item++ = value_integer((int32_t)reference->type);
	*item++ = value_retain(reference->container);
	*item++ = value_retain(reference->owner);
	for (uint32_t i = 0; i < reference->path.count; i++) {
		ChunkRange range = reference->path.ranges[i];
		*item++ = value_integer((int32_t)range.type);
		*item++ = value_integer(range.first);
		*item++ = value_integer(range.last);
	}
	list->count = (uint32_t)(item - list->items);
	return value_of(list);
}

/* A member stands for its whole text. The checks are for references from a damaged state. */
static bool unpack(Vm *vm, Value value, Reference *reference) {
	begin(reference, VARIABLE_FIELD, value);
	if (value_type(value) == VALUE_MEMBER)
		return true;
	const List *list = value_as_list(value);
	if (value_type(value) != VALUE_REFERENCE || list->count < ITEM_RANGES)
		return vm_fail(vm, "Variable or field expected");
	reference->type = (VariableType)value_as_integer(list->items[ITEM_TYPE]);
	reference->container = list->items[ITEM_CONTAINER];
	reference->owner = list->items[ITEM_OWNER];
	for (uint32_t i = ITEM_RANGES; i + ITEMS_PER_RANGE <= list->count; i += ITEMS_PER_RANGE) {
		int32_t type = int_clamp(value_as_integer(list->items[i]), CHUNK_CHAR, CHUNK_LINE);
		ChunkRange range = { (ChunkType)type, value_as_integer(list->items[i + 1]),
			                 value_as_integer(list->items[i + 2]) };
		if (!chunk_path_add(vm, &reference->path, range))
			return false;
	}
	return value_type(reference->container) ==
	           (reference->type == VARIABLE_FIELD ? VALUE_MEMBER : VALUE_SYMBOL) ||
	       vm_fail(vm, "Variable or field expected");
}

/* NULL after vm_fail. */
static Value *slot_of(Vm *vm, const Reference *reference) {
	Atom name = value_as_symbol(reference->container);
	if (value_is_void(reference->owner))
		return variable_slot(vm, reference->type, name);
	Value *slot = access_property(vm, reference->owner, reference->container, &(uint16_t){ 0 });
	if (!slot)
		vm_fail(vm, "Property not found: #%s", atom_text(vm, name));
	return slot;
}

/* The container's whole text. */
static bool load(Vm *vm, const Reference *reference, Value *text) {
	if (reference->type == VARIABLE_FIELD)
		return host_get_field(vm, reference->container, text);
	const Value *slot = slot_of(vm, reference);
	if (slot)
		*text = lingo_to_string(vm, *slot);
	return slot != NULL;
}

static bool store(Vm *vm, const Reference *reference, Value text, bool is_edit) {
	vm_changed(vm);
	if (reference->type != VARIABLE_FIELD) {
		Value *slot = slot_of(vm, reference);
		if (slot)
			value_store(vm, slot, value_retain(text));
		return slot != NULL;
	}
	return vm->host_ops->set_field
	           ? vm->host_ops->set_field(vm, reference->container, text, is_edit)
	           : host_lacks(vm);
}

static bool read_chunk(Vm *vm, const Reference *reference, Value *text) {
	if (!load(vm, reference, text))
		return false;
	value_store(vm, text, chunk_get(vm, *text, &reference->path));
	return true;
}

static bool overwrite(Vm *vm, const Reference *reference, Value insert) {
	const Value *slot = reference->type == VARIABLE_FIELD ? NULL : slot_of(vm, reference);
	if (!slot || !value_is_string(*slot) || !chunk_overwrite(vm, *slot, &reference->path, insert))
		return false;
	vm_changed(vm);
	return true;
}

static bool put(Vm *vm, const Reference *reference, PutMode mode, Value value) {
	Value insert = lingo_to_string(vm, value), old = VOID_VALUE, text = VOID_VALUE;
	bool done;
	if (mode == PUT_INTO && reference->path.count == 0)
		done = store(vm, reference, insert, false);
	else if (mode == PUT_INTO && overwrite(vm, reference, insert))
		done = true;
	else
		done = load(vm, reference, &old) &&
		       chunk_put(vm, old, &reference->path, mode, insert, &text) &&
		       store(vm, reference, text, true);
	value_release(vm, insert);
	value_release(vm, old);
	value_release(vm, text);
	return done;
}

static bool locate(Vm *vm, const Reference *reference, uint32_t *start, uint32_t *end) {
	Value text = VOID_VALUE;
	if (!load(vm, reference, &text))
		return false;
	chunk_locate(vm, text, &reference->path, start, end);
	value_release(vm, text);
	return true;
}

Step reference_make(Vm *vm, Call *call) {
	Reference reference;
	begin(&reference, (VariableType)call->variant, value_symbol(call->name));
	uint32_t bounds = call->argc >= CHUNK_BOUND_COUNT ? CHUNK_BOUND_COUNT : 0;
	if (bounds && !chunk_path_add_bounds(vm, &reference.path, call->args))
		return STEP_ERROR;
	if (reference.type == VARIABLE_FIELD &&
	    !host_find_member(vm, call->args + bounds, call->argc - bounds, &reference.container))
		return STEP_ERROR;
	return call_return(call, pack(vm, &reference));
}

Value reference_to_property(Vm *vm, Value owner, Value name) {
	if (value_type(owner) == VALUE_MEMBER && value_as_symbol(name) == atom_of(vm, "text"))
		return owner;
	const Value *slot = access_property(vm, owner, name, &(uint16_t){ 0 });
	if (!slot || !value_is_string(*slot))
		return VOID_VALUE;
	return pack(vm, &(Reference){ .type = VARIABLE_PROPERTY, .container = name, .owner = owner });
}

Value reference_to_characters(Vm *vm, Value member, int32_t first, int32_t last) {
	ChunkPath path = { { { CHUNK_CHAR, first, last } }, 1 };
	return pack(vm, &(Reference){ .type = VARIABLE_FIELD, .container = member, .path = path });
}

bool reference_is_changed_by(const Vm *vm, Atom method) {
	return method != ATOM_NONE && vm_find_builtin(vm, VALUE_REFERENCE, method);
}

Step reference_put(Vm *vm, Call *call) {
	Reference reference;
	return step_of(unpack(vm, call->args[1], &reference) &&
	               put(vm, &reference, (PutMode)call->variant, call->args[0]));
}

static Step set_contents(Vm *vm, Call *call) {
	Reference reference;
	return step_of(unpack(vm, call->args[0], &reference) &&
	               put(vm, &reference, (PutMode)call->variant, call->args[1]));
}

Step reference_delete(Vm *vm, Call *call) {
	Reference reference;
	Value text = VOID_VALUE;
	if (!unpack(vm, call->args[0], &reference) || !load(vm, &reference, &text))
		return STEP_ERROR;
	value_store(vm, &text, chunk_delete(vm, text, &reference.path));
	bool stored = store(vm, &reference, text, true);
	value_release(vm, text);
	return step_of(stored);
}

Step reference_hilite(Vm *vm, Call *call) {
	Reference reference;
	uint32_t start, end;
	if (!unpack(vm, call->args[0], &reference) || !locate(vm, &reference, &start, &end))
		return STEP_ERROR;
	if (reference.type != VARIABLE_FIELD)
		return vm_error(vm, "Field expected");
	return step_of(vm->host_ops->hilite ? vm->host_ops->hilite(vm, reference.container, start, end)
	                                    : host_lacks(vm));
}

ChunkType chunk_type_named(Value name) {
	Atom atom = value_is_symbol(name) ? value_as_symbol(name) : ATOM_NONE;
	if (atom == ATOM_PARAGRAPH)
		return CHUNK_LINE;
	return (ChunkType)(atom >= ATOM_CHAR && atom <= ATOM_LINE ? atom - ATOM_CHAR + CHUNK_CHAR : 0);
}

/* From the name, the first bound and perhaps the last, which follow the receiver. */
static bool add_range(Vm *vm, ChunkPath *path, const Call *call) {
	ChunkRange range = { .type = chunk_type_named(call->args[1]) };
	uint32_t bounds = call->argc - 2 - (call->name == ATOM_SET_PROP);
	return lingo_to_integer(vm, call->args[2], &range.first) &&
	       (bounds < 2 || lingo_to_integer(vm, call->args[3], &range.last)) &&
	       chunk_path_add(vm, path, range);
}

static Step index_text(Vm *vm, Call *call, Value text) {
	ChunkPath path = { .count = 0 };
	if (call->name == ATOM_COUNT)
		return call_return(
		    call, value_integer(chunk_count_of_value(vm, text, chunk_type_named(call->args[1]))));
	if (!add_range(vm, &path, call))
		return STEP_ERROR;
	return call_return(call, chunk_of_value(vm, text, &path));
}

/* In dot syntax, a variable that holds a member or a reference stands for what it holds. */
static bool look_through(Vm *vm, Reference *reference) {
	if (reference->type == VARIABLE_FIELD || reference->path.count > 0)
		return true;
	const Value *slot = slot_of(vm, reference);
	if (slot && (value_type(*slot) == VALUE_MEMBER || value_type(*slot) == VALUE_REFERENCE))
		return unpack(vm, *slot, reference);
	return slot != NULL;
}

Step reference_index_chunks(Vm *vm, Call *call) {
	ValueType type = value_type(call->args[0]);
	if (type != VALUE_MEMBER && type != VALUE_REFERENCE && call->name != ATOM_SET_PROP)
		return index_text(vm, call, call->args[0]);
	Reference reference;
	if (!unpack(vm, call->args[0], &reference) || !look_through(vm, &reference))
		return STEP_ERROR;
	if (call->name == ATOM_COUNT || call->name == ATOM_GET_PROP) {
		Value text = VOID_VALUE;
		Step step = read_chunk(vm, &reference, &text) ? index_text(vm, call, text) : STEP_ERROR;
		value_release(vm, text);
		return step;
	}
	if (!add_range(vm, &reference.path, call))
		return STEP_ERROR;
	if (call->name == ATOM_GET_PROP_REF)
		return call_return(call, pack(vm, &reference));
	return step_of(put(vm, &reference, PUT_INTO, call->args[call->argc - 1]));
}

/* Anything else that is asked of a chunk is asked of its text. */
static Step ask_text(Vm *vm, Call *call, CallStyle style) {
	Reference reference;
	Value text = VOID_VALUE;
	if (!unpack(vm, call->args[0], &reference) || !read_chunk(vm, &reference, &text))
		return STEP_ERROR;
	request_site(vm, style, call->name, &text, 1);
	request_add_arguments(vm, call->args + 1, call->argc - 1);
	value_release(vm, text);
	return STEP_CALL;
}

static Step call_on_text(Vm *vm, Call *call) {
	return ask_text(vm, call, STYLE_DOT);
}

/* A field's chunk has a style of its own, which is the host's. */
static Step chunk_property(Vm *vm, Call *call) {
	CallStyle style = call->argc > 1 ? STYLE_SET : STYLE_GET;
	Reference reference;
	uint32_t start, end;
	if (!unpack(vm, call->args[0], &reference))
		return STEP_ERROR;
	if (call->name == ATOM_REF && style == STYLE_GET)
		return call_return(call, value_retain(call->args[0]));
	bool is_for_text = !vm_find_property(vm, SCOPE_FIELD_CHUNK, call->name) &&
	                   (vm_find_property(vm, VALUE_STRING, call->name) ||
	                    vm_find_builtin(vm, SCOPE_GLOBAL, call->name));
	if (reference.type != VARIABLE_FIELD || is_for_text)
		return ask_text(vm, call, style);
	if (!locate(vm, &reference, &start, &end))
		return STEP_ERROR;
	const Value args[] = { reference.container, value_integer((int32_t)start),
		                   value_integer((int32_t)end), call_argument(call, 1) };
	Site site = site_new(style, call->name, (uint32_t)COUNT_OF(args) - (style == STYLE_GET));
	site.scope = SCOPE_FIELD_CHUNK;
	Call inner = *call;
	inner.args = args;
	Step step = site_invoke_rows(vm, site, &inner);
	call->result = inner.result;
	return step;
}

static const Builtin setters[] = {
	{ "setContents", V_ANY, V_OPEN, 2, 2, set_contents, PUT_INTO },
	{ "setContentsAfter", V_ANY, V_OPEN, 2, 2, set_contents, PUT_AFTER },
	{ "setContentsBefore", V_ANY, V_OPEN, 2, 2, set_contents, PUT_BEFORE },
};

static const Builtin methods[] = {
	{ "delete", V_ANY, V_OPEN, 1, 1, reference_delete, 0 },
	{ "hilite", V_ANY, V_OPEN, 1, 1, reference_hilite, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, call_on_text, 0 },
};

static const Property properties[] = {
	{ NULL, V_ANY, V_OPEN, chunk_property, chunk_property, 0 },
};

void reference_register(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_MEMBER, setters);
	ADD_BUILTINS(vm, VALUE_REFERENCE, setters);
	ADD_BUILTINS(vm, VALUE_REFERENCE, methods);
	ADD_PROPERTIES(vm, VALUE_REFERENCE, properties);
}
