/* What a name refers to. Director decides as it reads, so a declaration or an assignment counts
 * only from where it stands. */
#include "engines/director/lingo/compiler/generator.h"

static int32_t index_in(const Generator *generator, const NameList *list, Bytes name) {
	for (size_t i = 0; i < list->count; i++) {
		if (bytes_equal_ignoring_case(script_record_name(generator->script, list->items[i]), name))
			return (int32_t)i;
	}
	return -1;
}

void variable_declare(Generator *generator, NameList *list, Bytes name) {
	if (index_in(generator, list, name) >= 0)
		return;
	if (list->count >= MOST_VARIABLES)
		generator_fail(generator, generator->token, "Too many variables");
	NameId id = generator_intern(generator, name);
	if (id != NAME_NONE)
		ARRAY_PUSH(*list, id);
}

Variable variable_find(Generator *generator, Bytes name) {
	ScriptRecord *script = generator->script;
	/* A factory's `me` is one of its instance variables. */
	if ((script->flags & SCRIPT_FLAG_FACTORY) && name_is(name, "me"))
		variable_declare(generator, &script->properties, name);
	/* A property hides an argument of the same name (T_LING01 of the Director 4 suite). */
	const struct {
		VariableType type;
		const NameList *names;
	} scopes[] = {
		{ VARIABLE_PROPERTY, &script->properties },
		{ VARIABLE_GLOBAL, &generator->handler.globals },
		{ VARIABLE_GLOBAL, &generator->outer->globals },
		{ VARIABLE_ARGUMENT, &generator->handler.arguments },
		{ VARIABLE_LOCAL, &generator->handler.locals },
	};
	for (size_t i = 0; i < COUNT_OF(scopes); i++) {
		int32_t index = index_in(generator, scopes[i].names, name);
		if (index >= 0)
			return (Variable){ scopes[i].type, scopes[i].names->items[index], index };
	}
	return (Variable){ 0 };
}

Variable variable_require(Generator *generator, Bytes name) {
	Variable variable = variable_find(generator, name);
	if (variable.type)
		return variable;
	if (generator->undeclared_are_implicit)
		return (Variable){ VARIABLE_IMPLICIT, generator_intern(generator, name), 0 };
	int32_t index = (int32_t)generator->handler.locals.count;
	variable_declare(generator, &generator->handler.locals, name);
	return (Variable){ VARIABLE_LOCAL, NAME_NONE, index };
}

static bool has_slot(Variable variable) {
	return variable.type == VARIABLE_ARGUMENT || variable.type == VARIABLE_LOCAL;
}

static int32_t operand_of(const Generator *generator, Variable variable) {
	return has_slot(variable) ? variable.index * bytecode_multiplier(generator->script->version)
	                          : variable.name;
}

void variable_emit_get(Generator *generator, Variable variable) {
	emit(generator, bytecode_getter(variable.type), operand_of(generator, variable));
}

void variable_emit_set(Generator *generator, Variable variable) {
	emit(generator, bytecode_setter(variable.type), operand_of(generator, variable));
}

void variable_emit_address(Generator *generator, Variable variable) {
	if (has_slot(variable))
		emit_integer(generator, operand_of(generator, variable));
	else
		emit(generator, OP_PUSH_NAME, variable.name);
}

/* Unlike the other instructions that take an address, this one never scales an index. */
void variable_emit_reference(Generator *generator, Variable variable) {
	if (has_slot(variable))
		emit_integer(generator, variable.index);
	else
		emit(generator, OP_PUSH_NAME, variable.name);
	emit(generator, OP_PUSH_REFERENCE, (int32_t)variable.type);
}
