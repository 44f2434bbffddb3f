#include "engines/director/lingo/vm/helpers.h"

#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/frame.h"

static Value *find_in_slots(const Frame *frame, Atom name) {
	for (uint32_t i = 0; i < frame->code->variable_count; i++) {
		if (frame->code->variable_names[i] == name)
			return &frame->slots[i];
	}
	return NULL;
}

static Value *global_slot(Vm *vm, Atom name) {
	vm_declare_global(vm, name);
	return &vm->atoms.entries.items[name].global;
}

/* The order is that of vm_call_nested, and then the locals of each `do`, the outermost first. */
static Value *find_variable(Vm *vm, Atom name) {
	const Fiber *fiber = vm->fiber;
	const Frame *outer = fiber_outer_frame(fiber);
	Value *slot = outer ? find_in_slots(outer, name) : NULL;
	if (outer && !slot)
		slot = instance_find_property(vm, outer->self, name);
	if (!slot && vm->atoms.entries.items[name].is_global)
		slot = global_slot(vm, name);
	for (const Frame *frame = (outer ? outer : fiber->frames) + 1; !slot && frame <= fiber->top;
	     frame++)
		slot = frame->code ? find_in_slots(frame, name) : NULL;
	return slot;
}

Value *variable_slot(Vm *vm, VariableType type, Atom name) {
	const Frame *frame = fiber_handler_frame(vm->fiber);
	Value *slot = type == VARIABLE_GLOBAL ? NULL : find_variable(vm, name);
	/* Factories list `me` among their instance variables. */
	if (type == VARIABLE_PROPERTY && frame && !(slot && name == ATOM_ME))
		return instance_ensure_property(vm, frame->self, name);
	return slot ? slot : global_slot(vm, name);
}

Step helper_get_variable(Vm *vm, Call *call) {
	return call_return(call,
	                   value_retain(*variable_slot(vm, (VariableType)call->variant, call->name)));
}

Step helper_set_variable(Vm *vm, Call *call) {
	Value *slot = variable_slot(vm, (VariableType)call->variant, call->name);
	value_store(vm, slot, value_retain(call->args[0]));
	vm_changed(vm);
	return STEP_DONE;
}

Step helper_get_word(Vm *vm, Call *call) {
	const Value *slot = find_variable(vm, call->name);
	if (slot)
		return call_return(call, value_retain(*slot));
	return call_return(call, call->variant == WORD_OR_VOID ? VOID_VALUE : value_symbol(call->name));
}

Step helper_search(Vm *vm, Call *call) {
	bool found;
	if (!lingo_compare(vm, (Opcode)call->variant, call->args[0], call->args[1], &found))
		return STEP_ERROR;
	return call_return(call, value_boolean(found));
}

bool chunk_path_add(Vm *vm, ChunkPath *path, ChunkRange range) {
	if (path->count == CHUNK_DEPTH_LIMIT)
		return vm_fail(vm, "Chunk expression nested too deeply");
	path->ranges[path->count++] = range;
	return true;
}

bool chunk_path_add_bounds(Vm *vm, ChunkPath *path, const Value *bounds) {
	for (ChunkType type = CHUNK_LINE; type >= CHUNK_CHAR; type--) {
		const Value *pair = &bounds[2 * (type - CHUNK_CHAR)];
		if (value_same(pair[0], value_integer(0)) && value_is_integer(pair[1]))
			continue;
		ChunkRange range = { .type = type };
		if (!lingo_to_integer(vm, pair[0], &range.first) ||
		    !lingo_to_integer(vm, pair[1], &range.last))
			return false;
		if (type == CHUNK_CHAR && range.first < CHUNK_LAST &&
		    range.first >= CHUNK_LAST - (CHUNK_LINE - CHUNK_CHAR))
			range =
			    (ChunkRange){ (ChunkType)(CHUNK_CHAR + CHUNK_LAST - range.first), CHUNK_LAST, 0 };
		if (range.first != 0 && !chunk_path_add(vm, path, range))
			return false;
	}
	return true;
}

Value chunk_of_value(Vm *vm, Value value, const ChunkPath *path) {
	Value text = lingo_to_string(vm, value);
	value_store(vm, &text, chunk_get(vm, text, path));
	return text;
}

int32_t chunk_count_of_value(Vm *vm, Value value, ChunkType type) {
	Value text = lingo_to_string(vm, value);
	int32_t count = chunk_count(vm, text, type);
	value_release(vm, text);
	return count;
}

Step helper_get_chunk(Vm *vm, Call *call) {
	ChunkPath path; /* Too large to clear for the sake of a range or two. */
	path.count = 0;
	if (!chunk_path_add_bounds(vm, &path, call->args))
		return STEP_ERROR;
	return call_return(call, chunk_of_value(vm, call->args[CHUNK_BOUND_COUNT], &path));
}

Step helper_last_chunk(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[0]);
	call->result = chunk_get_one(vm, text, (ChunkRange){ (ChunkType)call->variant, CHUNK_LAST, 0 });
	value_release(vm, text);
	return STEP_DONE;
}

Step helper_count_chunks(Vm *vm, Call *call) {
	return call_return(
	    call, value_integer(chunk_count_of_value(vm, call->args[0], (ChunkType)call->variant)));
}

bool host_lacks(Vm *vm) {
	return vm_fail(vm, "This needs a movie");
}

bool host_find_member(Vm *vm, const Value *field, uint32_t count, Value *member) {
	if (!vm->host_ops->find_member)
		return host_lacks(vm);
	return vm->host_ops->find_member(vm, field[0], count > 1 ? field[1] : VOID_VALUE, member);
}

bool host_get_field(Vm *vm, Value member, Value *text) {
	return vm->host_ops->get_field ? vm->host_ops->get_field(vm, member, text) : host_lacks(vm);
}

Step helper_member(Vm *vm, Call *call) {
	return step_of(host_find_member(vm, call->args, call->argc, &call->result));
}

Step helper_get_field(Vm *vm, Call *call) {
	Value member = VOID_VALUE;
	return step_of(host_find_member(vm, call->args, call->argc, &member) &&
	               host_get_field(vm, member, &call->result));
}

Step helper_numbered(Vm *vm, Call *call) {
	int32_t number;
	if (!lingo_to_integer(vm, call->args[0], &number))
		return STEP_ERROR;
	return call_return(call, value_immediate((ValueType)call->variant, number));
}

Step helper_class(Vm *vm, Call *call) {
	const Builtin *row = vm_find_builtin(vm, SCOPE_GLOBAL, call->name);
	if (!row || row->fewest > call->argc)
		return vm_error(vm, "Handler not defined: #%s", atom_text(vm, call->name));
	call->variant = row->variant;
	Step step = row->function(vm, call);
	if (step != STEP_CALL)
		return step;
	request_cancel(vm);
	return vm_error(vm, "Object expected: %s", atom_text(vm, call->name));
}

Step helper_cast_lib(Vm *vm, Call *call) {
	if (value_is_string(call->args[0]))
		return helper_class(vm, call);
	Step step = helper_numbered(vm, call);
	if (value_as_integer(call->result) == 0)
		call->result = value_immediate(VALUE_CAST_LIB, 1);
	return step;
}

Step helper_compare_sprites(Vm *vm, Call *call) {
	bool answer;
	if (!vm->host_ops->compare_sprites)
		return step_of(host_lacks(vm));
	if (!vm->host_ops->compare_sprites(vm, call->args[0], call->args[1], call->variant, &answer))
		return STEP_ERROR;
	return call_return(call, value_boolean(answer));
}

Step helper_tell(Vm *vm, Call *call) {
	Context context;
	if (!vm->host_ops->tell)
		return step_of(host_lacks(vm));
	if (!vm->host_ops->tell(vm, call->args[0], &context))
		return STEP_ERROR;
	Frame *frame = vm->fiber->top;
	frame->contexts = frame->contexts << CONTEXT_BITS | context;
	return STEP_DONE;
}

Step helper_end_tell(Vm *vm, Call *call) {
	(void)call;
	vm->fiber->top->contexts >>= CONTEXT_BITS;
	return STEP_DONE;
}
