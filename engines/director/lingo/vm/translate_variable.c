#include "engines/director/lingo/vm/reference.h"
#include "engines/director/lingo/vm/translate.h"

Atom translate_name(Emitter *e, uint32_t id) {
	return atom_intern(e->vm, script_record_name(emitter_script(e)->record, id));
}

static bool is_slot(VariableType type) {
	return type == VARIABLE_ARGUMENT || type == VARIABLE_LOCAL;
}

static uint16_t variable_slot_number(const Emitter *e, VariableType type, uint32_t index) {
	return (uint16_t)(type == VARIABLE_LOCAL ? e->code->argument_count + index : index);
}

Atom translate_variable_name(Emitter *e, VariableType type, uint32_t id) {
	return is_slot(type) ? e->code->variable_names[variable_slot_number(e, type, id)]
	                     : translate_name(e, id);
}

/* In nested code every variable but a declared global may be the outer handler's. */
static VariableType effective_type(const Emitter *e, VariableType type) {
	if (type == VARIABLE_GLOBAL || type == VARIABLE_FIELD)
		return type;
	if (e->code->nested)
		return VARIABLE_IMPLICIT;
	return type == VARIABLE_IMPLICIT ? VARIABLE_GLOBAL : type;
}

/* The instruction that reads a global or a declared property. The next OpCode writes it. */
static bool find_getter(Emitter *e, VariableType type, Atom name, Op *op) {
	int32_t property = script_name(emitter_script(e), name)->property;
	if (type == VARIABLE_GLOBAL) {
		vm_declare_global(e->vm, name);
		*op = (Op){ .code = DO_GET_GLOBAL, .name = name };
		return true;
	}
	*op = (Op){ .code = DO_GET_OWN, .c = (uint16_t)property };
	return type == VARIABLE_PROPERTY && property >= 0;
}

void translate_get_variable(Emitter *e, VariableType type, uint32_t id) {
	Atom name = translate_variable_name(e, type, id);
	type = effective_type(e, type);
	Op op;
	if (is_slot(type))
		emitter_push_slot(e, variable_slot_number(e, type, id));
	else if (find_getter(e, type, name, &op))
		emitter_add_producer(e, op);
	else
		emitter_helper(e, helper_site(helper_get_variable, name, (int32_t)type), 0, true);
}

void translate_set_variable(Emitter *e, VariableType type, uint32_t id) {
	Atom name = translate_variable_name(e, type, id);
	type = effective_type(e, type);
	Op op;
	if (is_slot(type)) {
		emitter_store(e, variable_slot_number(e, type, id));
	} else if (find_getter(e, type, name, &op)) {
		op.code++;
		emitter_use_b(e, &op, e->depth - 1);
		e->depth--;
		emitter_add(e, op);
	} else {
		emitter_helper(e, helper_site(helper_set_variable, name, (int32_t)type), 1, false);
	}
}

static bool lists_name(const NameList *names, uint32_t id, uint32_t *index) {
	for (*index = 0; *index < names->count; ++*index) {
		if (names->items[*index] == id)
			return true;
	}
	return false;
}

/* Director 4 cannot tell `f(x)` from `object(mMethod)`, so it pushes the word itself. */
void translate_push_word(Emitter *e, uint32_t id) {
	const HandlerRecord *handler = e->code->handler->record;
	const ScriptRecord *script = emitter_script(e)->record;
	uint32_t index;
	if (lists_name(&handler->arguments, id, &index))
		translate_get_variable(e, VARIABLE_ARGUMENT, index);
	else if (lists_name(&handler->locals, id, &index))
		translate_get_variable(e, VARIABLE_LOCAL, index);
	else if (lists_name(&script->properties, id, &index))
		translate_get_variable(e, VARIABLE_PROPERTY, id);
	else if (lists_name(&handler->globals, id, &index) || lists_name(&script->globals, id, &index))
		translate_get_variable(e, VARIABLE_GLOBAL, id);
	else
		emitter_helper(e, helper_site(helper_get_word, translate_name(e, id), 0), 0, true);
	e->stack[e->depth - 1].word = translate_name(e, id);
}

void translate_reference(Emitter *e, const Action *action, uint32_t count) {
	VariableType type = action->variable ? action->variable : VARIABLE_FIELD;
	Atom name =
	    type == VARIABLE_FIELD ? ATOM_NONE : translate_variable_name(e, type, action->variable_id);
	emitter_helper(e, helper_site(reference_make, name, (int32_t)effective_type(e, type)), count,
	               true);
}

void translate_declarations(Emitter *e) {
	const HandlerRecord *record = e->code->handler->record;
	Atom *names = e->code->variable_names = memory_new(e->code->variable_count, sizeof *names);
	for (size_t i = 0; i < record->arguments.count; i++) {
		NameId id = record->arguments.items[i];
		*names++ = i == 0 && id == NAME_NONE ? ATOM_ME : translate_name(e, id);
	}
	for (size_t i = 0; i < record->locals.count; i++)
		*names++ = translate_name(e, record->locals.items[i]);
	for (size_t i = 0; i < record->globals.count; i++) {
		if (record->globals.items[i] != NAME_NONE)
			vm_declare_global(e->vm, translate_name(e, record->globals.items[i]));
	}
}
