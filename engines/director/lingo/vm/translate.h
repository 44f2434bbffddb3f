/* From verified bytecode to the instructions of code.h. translate.c goes through a handler and does
 * its jumps; the files named below do the rest. */
#ifndef DIRECTOR_LINGO_VM_TRANSLATE_H
#define DIRECTOR_LINGO_VM_TRANSLATE_H

#include "engines/director/lingo/vm/emitter.h"
#include "engines/director/lingo/vm/verify.h"

/* Fills in the instructions of code whose counts are set. */
void translate_handler(Vm *vm, Code *code, const Verified *verified);

/* translate_variable.c. A variable's `id` is as in Action.variable_id. */

Atom translate_name(Emitter *e, uint32_t id);
/* Fills in Code.variable_names, and declares the handler's globals. */
void translate_declarations(Emitter *e);
Atom translate_variable_name(Emitter *e, VariableType type, uint32_t id);
void translate_get_variable(Emitter *e, VariableType type, uint32_t id);
void translate_set_variable(Emitter *e, VariableType type, uint32_t id);
/* For a bare word, which may be a variable of any kind or none. */
void translate_push_word(Emitter *e, uint32_t id);
/* Pops a chunk and a field, or as much of that as `count` covers, and pushes a reference. */
void translate_reference(Emitter *e, const Action *action, uint32_t count);

/* translate_operation.c */

/* Any action but a jump, a condition, or the plain reading or writing of a variable. */
void translate_operation(Emitter *e, const Action *action);

/* translate_call.c */

void translate_call(Emitter *e, const Action *action);
void translate_property(Emitter *e, const Action *action);
void translate_entity(Emitter *e, const Action *action);

#endif
