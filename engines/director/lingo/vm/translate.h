/* What the two halves of the translator share: translate.c has variables, operators and jumps,
 * and translate_call.c has calls and properties. */
#ifndef DIRECTOR_LINGO_VM_TRANSLATE_H
#define DIRECTOR_LINGO_VM_TRANSLATE_H

#include "engines/director/lingo/vm/emitter.h"
#include "engines/director/lingo/vm/verify.h"

/* Fills in the instructions of code whose counts are set. */
void translate_handler(Vm *vm, Code *code, const Verified *verified);

Atom translate_name(Emitter *e, uint32_t id);
/* `id` is as in Action.variable_id. */
Atom translate_variable_name(Emitter *e, VariableType type, uint32_t id);
void translate_get_variable(Emitter *e, VariableType type, uint32_t id);
/* Pops a chunk and a field, or as much of that as `count` covers, and pushes a reference. */
void translate_reference(Emitter *e, const Action *action, uint32_t count);

/* Exchanges the operand at a level with the one above it. */
void translate_swap(Emitter *e, uint32_t level);

void translate_call(Emitter *e, const Action *action);
void translate_property(Emitter *e, const Action *action);
void translate_entity(Emitter *e, const Action *action);

#endif
