/* What a name refers to. Director decides as it reads, so a declaration or an assignment counts
 * only from where it stands. */
#include "engines/director/lingo/compiler/generator.h"

Variable variable_find(Generator *generator, Bytes name) {
	/* A factory's `me` is one of its instance variables. */
	if ((generator->script->flags & SCRIPT_FLAG_FACTORY) && text_is(name, "me"))
		names_declare(generator, &generator->scopes->properties, name);
	/* A property hides an argument of the same name (T_LING01 of the Director 4 suite). */
	const struct {
		VariableType type;
		NameScope *scope;
	} scopes[] = {
		{ VARIABLE_PROPERTY, &generator->scopes->properties },
		{ VARIABLE_GLOBAL, &generator->globals },
		{ VARIABLE_GLOBAL, &generator->unit->globals },
		{ VARIABLE_ARGUMENT, &generator->arguments },
		{ VARIABLE_LOCAL, &generator->locals },
	};
	for (size_t i = 0; i < COUNT_OF(scopes); i++) {
		int32_t index = names_find(generator, scopes[i].scope, name);
		if (index >= 0)
			return (Variable){ scopes[i].type, scopes[i].scope->names->items[index], index };
	}
	return (Variable){ 0 };
}

Variable variable_require(Generator *generator, Bytes name) {
	Variable variable = variable_find(generator, name);
	if (variable.type)
		return variable;
	if (generator->undeclared_are_implicit)
		return (Variable){ VARIABLE_IMPLICIT, names_intern(generator, name), 0 };
	int32_t index = (int32_t)generator->handler.locals.count;
	names_declare(generator, &generator->locals, name);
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
