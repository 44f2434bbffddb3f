/* A handler's instructions grouped by what they pop: a flat list of statements, each the root of a
 * tree of expressions. Jumps are still jumps; flow.c finds the blocks. */
#ifndef DIRECTOR_LINGO_DECOMPILER_TREE_H
#define DIRECTOR_LINGO_DECOMPILER_TREE_H

#include "engines/director/format/scripts/bytecode_entity.h"
#include "engines/director/format/scripts/script_code.h"

typedef struct Node Node;
struct Node {
	Opcode opcode;
	const ResolvedInstruction *value;
	const Entity *entity; /* For GET_ENTITY and SET_ENTITY, whose id is not among the operands. */
	/* What the instruction pops, deepest first. A call's first operand is its ARGS. */
	const Node *const *operands;
	size_t count;
	bool is_statement; /* It pushes nothing. */
	bool is_swapped;   /* SWAP put it below a value that was computed before it. */
	size_t first;      /* The index of the tree's first instruction. */
	size_t depth;
};

/* A value that stays on the stack, such as the subject of a `case`, is a statement too. */
typedef struct {
	const Node *node;
	uint32_t offset;
	size_t target; /* For a jump, the index of the statement that it leads to. */
	/* The last statement that jumps forward to this one, other than a JUMP from just before. */
	size_t last_source;
	bool has_source;
} Statement;

typedef struct {
	ResolvedCode code;
	Node *nodes;
	const Node **operands;
	ARRAY(Statement) statements;
} Tree;

/* False where the code is not what a compiler would make. Free the tree either way. */
bool tree_build(const ScriptRecord *script, const HandlerRecord *handler, Tree *tree);
void tree_free(Tree *tree);

/* Whether a node pushes this whole number, which is held in the instruction itself. */
bool node_is_integer(const Node *node, int32_t value);
/* Whether a node has this opcode and, ignoring case, this name as its operand. */
bool node_is_named(const Node *node, Opcode opcode, const char *name);
/* Whether it has this opcode and one of a list of names that ends with NULL. */
bool node_is_among(const Node *node, Opcode opcode, const char *const *names);

static inline const Node *node_arguments(const Node *call) {
	return call->operands[0];
}

#endif
