/* Director's own instruction set, from version 4 to 12: a stack machine. Opcodes below 0x40 are one
 * byte. The others take a big-endian operand whose width is in the opcode's top two bits: 0x41,
 * 0x81 and 0xC1 are the same instruction with 1, 2 and 4 bytes of operand. */
#ifndef DIRECTOR_FORMAT_BYTECODE_H
#define DIRECTOR_FORMAT_BYTECODE_H

#include "common/buffer.h"
#include "engines/director/format/version.h"

typedef enum {
	OPERAND_NONE,
	OPERAND_INTEGER,  /* Signed. */
	OPERAND_FLOAT,    /* The bits of a 32-bit float. */
	OPERAND_COUNT,    /* A number of stack slots. */
	OPERAND_NAME,     /* A NameId. */
	OPERAND_LITERAL,  /* An index times bytecode_multiplier(). */
	OPERAND_ARGUMENT, /* Likewise. */
	OPERAND_LOCAL,    /* Likewise. */
	OPERAND_HANDLER,  /* An index into the script's handlers. */
	OPERAND_FORWARD,  /* A distance from the start of this instruction. */
	OPERAND_BACKWARD, /* Likewise. */
	OPERAND_VARIABLE, /* A VariableType. */
	OPERAND_PUT,      /* A PutMode and a VariableType; see bytecode_put_operand(). */
	OPERAND_ENTITY,   /* An entity type; see bytecode_entity.h. */
} OperandKind;

/* A stack effect that depends on the operand, the version or what is on the stack. */
enum { STACK_VARIES = -1 };

/* X(NAME, code, mnemonic, operand kind, pops, pushes)
 *
 * The comments list what is popped, deepest first, in these terms:
 *
 * - args: one slot, made by ARGS or ARGS_DISCARD from the values pushed before it. A call pushes
 *   its result only if its args came from ARGS.
 * - chunk: eight values, the first and last char, word, item and line. A first of 0 leaves that
 *   level out, and a last of 0 means a single chunk. Lines are selected first, chars last.
 * - field: the member's name or number, then from version 5 its cast (0 for any).
 * - variable: by VariableType. For a global or a property its name, from PUSH_NAME; for an argument
 *   or a local its index times the multiplier, as an integer; for a field, a field. */
#define BYTECODE_OPCODES(X)                                                                        \
	X(RETURN, 0x01, "return", NONE, 0, 0) /* `exit` and `end`; `return x` is a call. */            \
	X(RETURN_METHOD, 0x02, "returnMethod", NONE, 0, 0) /* The same in a factory. */                \
	X(PUSH_ZERO, 0x03, "pushZero", NONE, 0, 1)                                                     \
	X(MULTIPLY, 0x04, "multiply", NONE, 2, 1)                                                      \
	X(ADD, 0x05, "add", NONE, 2, 1)                                                                \
	X(SUBTRACT, 0x06, "subtract", NONE, 2, 1)                                                      \
	X(DIVIDE, 0x07, "divide", NONE, 2, 1)                                                          \
	X(MOD, 0x08, "mod", NONE, 2, 1)                                                                \
	X(NEGATE, 0x09, "negate", NONE, 1, 1)                                                          \
	X(JOIN, 0x0A, "join", NONE, 2, 1)                                                              \
	X(JOIN_SPACED, 0x0B, "joinSpaced", NONE, 2, 1)                                                 \
	X(LESS, 0x0C, "less", NONE, 2, 1)                                                              \
	X(LESS_EQUAL, 0x0D, "lessEqual", NONE, 2, 1)                                                   \
	X(NOT_EQUAL, 0x0E, "notEqual", NONE, 2, 1)                                                     \
	X(EQUAL, 0x0F, "equal", NONE, 2, 1)                                                            \
	X(GREATER, 0x10, "greater", NONE, 2, 1)                                                        \
	X(GREATER_EQUAL, 0x11, "greaterEqual", NONE, 2, 1)                                             \
	X(AND, 0x12, "and", NONE, 2, 1)                                                                \
	X(OR, 0x13, "or", NONE, 2, 1)                                                                  \
	X(NOT, 0x14, "not", NONE, 1, 1)                                                                \
	X(CONTAINS, 0x15, "contains", NONE, 2, 1)                                                      \
	X(STARTS, 0x16, "starts", NONE, 2, 1)                                                          \
	X(GET_CHUNK, 0x17, "getChunk", NONE, 9, 1)                  /* chunk, string */                \
	X(HILITE_CHUNK, 0x18, "hiliteChunk", NONE, STACK_VARIES, 0) /* chunk, field */                 \
	X(INTERSECTS, 0x19, "intersects", NONE, 2, 1)                                                  \
	X(WITHIN, 0x1A, "within", NONE, 2, 1)                                                          \
	X(GET_FIELD, 0x1B, "getField", NONE, STACK_VARIES, 1) /* field */                              \
	X(TELL, 0x1C, "tell", NONE, 1, 0)                                                              \
	X(END_TELL, 0x1D, "endTell", NONE, 0, 0)                                                       \
	X(MAKE_LIST, 0x1E, "makeList", NONE, 1, 1)                  /* args */                         \
	X(MAKE_PROPERTY_LIST, 0x1F, "makePropertyList", NONE, 1, 1) /* args: key, value, ... */        \
	X(SWAP, 0x21, "swap", NONE, 2, 2)                                                              \
	X(PUSH_INT, 0x41, "pushInt", INTEGER, 0, 1)                                                    \
	X(ARGS_DISCARD, 0x42, "argsDiscard", COUNT, STACK_VARIES, 1)                                   \
	X(ARGS, 0x43, "args", COUNT, STACK_VARIES, 1)                                                  \
	X(PUSH_LITERAL, 0x44, "pushLiteral", LITERAL, 0, 1)                                            \
	X(PUSH_SYMBOL, 0x45, "pushSymbol", NAME, 0, 1)                                                 \
	X(PUSH_NAME, 0x46, "pushName", NAME, 0, 1)       /* Names a variable without reading it. */    \
	X(GET_IMPLICIT, 0x48, "getImplicit", NAME, 0, 1) /* See VARIABLE_IMPLICIT. */                  \
	X(GET_GLOBAL, 0x49, "getGlobal", NAME, 0, 1)                                                   \
	X(GET_PROPERTY, 0x4A, "getProperty", NAME, 0, 1) /* Of `me`. */                                \
	X(GET_ARGUMENT, 0x4B, "getArgument", ARGUMENT, 0, 1)                                           \
	X(GET_LOCAL, 0x4C, "getLocal", LOCAL, 0, 1)                                                    \
	X(SET_IMPLICIT, 0x4E, "setImplicit", NAME, 1, 0)                                               \
	X(SET_GLOBAL, 0x4F, "setGlobal", NAME, 1, 0)                                                   \
	X(SET_PROPERTY, 0x50, "setProperty", NAME, 1, 0)                                               \
	X(SET_ARGUMENT, 0x51, "setArgument", ARGUMENT, 1, 0)                                           \
	X(SET_LOCAL, 0x52, "setLocal", LOCAL, 1, 0)                                                    \
	X(JUMP, 0x53, "jump", FORWARD, 0, 0)                                                           \
	X(LOOP, 0x54, "loop", BACKWARD, 0, 0)                                                          \
	X(JUMP_IF_FALSE, 0x55, "jumpIfFalse", FORWARD, 1, 0)                                           \
	X(CALL_LOCAL, 0x56, "callLocal", HANDLER, 1, STACK_VARIES) /* args */                          \
	X(CALL, 0x57, "call", NAME, 1, STACK_VARIES)               /* args */                          \
	/* args, variable: `object(mMethod, ...)`. A bare first word is pushed as a symbol. */         \
	X(CALL_VARIABLE, 0x58, "callVariable", VARIABLE, STACK_VARIES, STACK_VARIES)                   \
	X(PUT, 0x59, "put", PUT, STACK_VARIES, 0)                       /* value, variable */          \
	X(PUT_CHUNK, 0x5A, "putChunk", PUT, STACK_VARIES, 0)            /* value, chunk, variable */   \
	X(DELETE_CHUNK, 0x5B, "deleteChunk", VARIABLE, STACK_VARIES, 0) /* chunk, variable */          \
	X(GET_ENTITY, 0x5C, "getEntity", ENTITY, STACK_VARIES, 1)       /* target, id */               \
	X(SET_ENTITY, 0x5D, "setEntity", ENTITY, STACK_VARIES, 0)       /* target, value, id */        \
	X(GET_THE, 0x5F, "getThe", NAME, 0, 1)                          /* `the name` */               \
	X(SET_THE, 0x60, "setThe", NAME, 1, 0)                                                         \
	X(GET_OF, 0x61, "getOf", NAME, 1, 1)                  /* object: `the name of object` */       \
	X(SET_OF, 0x62, "setOf", NAME, 2, 0)                  /* object, value */                      \
	X(CALL_TOLD, 0x63, "callTold", NAME, 1, STACK_VARIES) /* args: a call inside `tell` */         \
	X(PEEK, 0x64, "peek", COUNT, 0, 1) /* Copies the slot so far below the top. */                 \
	X(POP, 0x65, "pop", COUNT, STACK_VARIES, 0)                                                    \
	/* args, which are empty: `the name` for a function such as mouseH. Always gives a result. */  \
	X(CALL_THE, 0x66, "callThe", NAME, 1, 1)                                                       \
	X(CALL_METHOD, 0x67, "callMethod", NAME, 1, STACK_VARIES) /* args: `first.name(rest)` */       \
	/* variable, with an index that is never multiplied: lets a method change its chunks. */       \
	X(PUSH_REFERENCE, 0x6D, "pushReference", VARIABLE, STACK_VARIES, 1)                            \
	X(PUSH_INT16, 0x6E, "pushInt16", INTEGER, 0, 1)                                                \
	X(PUSH_INT32, 0x6F, "pushInt32", INTEGER, 0, 1)                                                \
	X(GET_CHAINED, 0x70, "getChained", NAME, 1, 1) /* object: `object.name` inside a chain */      \
	X(PUSH_FLOAT, 0x71, "pushFloat", FLOAT, 0, 1)                                                  \
	X(GET_TOP_LEVEL, 0x72, "getTopLevel", NAME, 0, 1) /* `_movie`, `_player`, ... */               \
	X(NEW_OBJECT, 0x73, "newObject", NAME, 1, 1)      /* args: `new name(...)` */

typedef enum {
#define X(name, code, mnemonic, operand, pops, pushes) OP_##name = (code),
	BYTECODE_OPCODES(X)
#undef X
} Opcode;

typedef struct {
	const char *mnemonic;
	OperandKind operand;
	int8_t pops, pushes;
} OpcodeInfo;

/* NULL for a code that no known Director emits. */
const OpcodeInfo *bytecode_info(Opcode opcode);

typedef enum {
	/* An undeclared variable outside any handler, which is looked up by name and is global. */
	VARIABLE_IMPLICIT = 1,
	VARIABLE_GLOBAL,
	VARIABLE_PROPERTY,
	VARIABLE_ARGUMENT,
	VARIABLE_LOCAL,
	VARIABLE_FIELD,
} VariableType;

typedef enum { PUT_INTO = 1, PUT_AFTER, PUT_BEFORE } PutMode;

/* In the order in which a chunk's bounds are pushed. */
typedef enum { CHUNK_CHAR = 1, CHUNK_WORD, CHUNK_ITEM, CHUNK_LINE } ChunkType;
enum {
	CHUNK_BOUND_COUNT = 8,
	/* Where `the last char of` is changed, this is the first *char* bound. The next three numbers
	 * down, in the same slot, stand for the last word, item and line. */
	CHUNK_LAST = -30000,
};

static inline int32_t bytecode_put_operand(PutMode mode, VariableType type) {
	return (int32_t)(mode << 4 | type);
}

static inline PutMode bytecode_put_mode(int32_t operand) {
	return (PutMode)((uint32_t)operand >> 4);
}

static inline VariableType bytecode_put_variable(int32_t operand) {
	return (VariableType)(operand & 0xF);
}

/* The opcodes that read and write each type of variable but a field. */
static inline Opcode bytecode_getter(VariableType type) {
	return (Opcode)(OP_GET_IMPLICIT + (type - VARIABLE_IMPLICIT));
}

static inline Opcode bytecode_setter(VariableType type) {
	return (Opcode)(OP_SET_IMPLICIT + (type - VARIABLE_IMPLICIT));
}

/* Before 8.5, literals, arguments and locals are addressed by their offset in a table of values. */
static inline int32_t bytecode_multiplier(Version version) {
	return version >= 850 ? 1 : version >= 500 ? 8 : 6;
}

/* The stack slots that name a field or a member. */
static inline int bytecode_member_slots(Version version) {
	return version >= 500 ? 2 : 1;
}

/* Before 8.5, the statement `x.name[i] = v` calls the method setProp with ARGS, not ARGS_DISCARD.
 * Nothing pops a result, so the call must leave none. */
static inline bool bytecode_set_prop_lacks_discard(Version version) {
	return version < 850;
}

/* The index that a scaled operand stands for. False unless it is whole and below `count`. */
bool bytecode_index(Version version, int32_t operand, size_t count, size_t *index);

typedef struct {
	Opcode opcode; /* Without its width; not always one that bytecode_info() knows. */
	/* Sign-extended for OPERAND_INTEGER. Others are negative only in damaged code. */
	int32_t operand;
	uint32_t offset, size;
} Instruction;

/* Decodes the instruction at `offset`. False at the end of the code, or if it is cut short. */
bool bytecode_decode(Bytes code, size_t offset, Instruction *instruction);
/* Where a jump leads. In damaged code that may be outside the handler. */
int64_t bytecode_jump_target(const Instruction *jump);
/* The value of an OPERAND_FLOAT, and back. */
float bytecode_float(int32_t operand);
int32_t bytecode_float_operand(float value);

/* Appends an instruction with the narrowest operand that holds the value. */
void bytecode_emit(Buffer *code, Opcode opcode, int32_t operand);
/* The same with an operand of 1, 2 or 4 bytes. Director gives forward jumps 2, to patch later. */
void bytecode_emit_wide(Buffer *code, Opcode opcode, int32_t operand, size_t width);

#endif
