/* Checks a handler's bytecode once, so that nothing later has to. */
#ifndef DIRECTOR_LINGO_VM_VERIFY_H
#define DIRECTOR_LINGO_VM_VERIFY_H

#include "common/error.h"
#include "engines/director/format/scripts/bytecode_entity.h"
#include "engines/director/format/scripts/script.h"

enum {
	CODE_SIZE_LIMIT = 1 << 19, /* So that the time for all of it fits 31 bits. */
	/* Arguments, locals and the operand stack together, leaving the translator a few more. */
	SLOT_LIMIT = UINT16_MAX - 8,
};

/* One instruction, together with those before it that only supply its fixed operands: the count
 * of a call's arguments, the number of a property, the name or index of a variable. */
typedef struct {
	Opcode opcode;
	/* As in the bytecode, but literals, arguments and locals are plain indices, and a jump has the
	 * index of the action that it leads to. */
	int32_t operand;
	uint32_t offset;       /* Of the first of its instructions. */
	uint32_t instructions; /* How many it stands for. */
	uint32_t pops, pushes;
	uint32_t depth; /* Of the operand stack before it. */
	bool reachable, is_target, falls_through;
	VariableType variable;
	uint32_t variable_id; /* An argument's or local's index, or else a NameId. */
	const Entity *entity; /* NULL for a number that no known Director uses. */
} Action;

typedef struct {
	ARRAY(Action) actions; /* The last is always a return. */
	uint32_t deepest;
} Verified;

/* The caller frees `verified->actions.items`, after a failure too. */
bool verify_handler(const ScriptRecord *script, const HandlerRecord *handler, Verified *verified,
                    Error *error);

#endif
