/* The internal instruction set. A frame is a row of slots: the handler's arguments, its locals,
 * then one temporary for each level of Director's operand stack. Instructions name slots directly.
 *
 * Every slot owns its value or holds no object at all. An instruction that reads a temporary for
 * the last time empties it, so nothing stale keeps an object alive, and unwinding a frame is just
 * releasing its slots. */
#ifndef DIRECTOR_LINGO_VM_CODE_H
#define DIRECTOR_LINGO_VM_CODE_H

#include "engines/director/lingo/operations.h"

/* `a` is where the result goes, unless said otherwise. Each X2 row has a twin right after it, named
 * with _K, that takes `constant` in place of slot `c`. */
#define INTERNAL_OPS(X, X2)                                                                        \
	X(ENTER)      /* Never run: where a handler that has not started waits. */                     \
	X(LOAD)       /* constant */                                                                   \
	X(COPY)       /* b */                                                                          \
	X(MOVE)       /* b, which is emptied */                                                        \
	X(DROP)       /* Empties c slots from a. */                                                    \
	X(SWAP)       /* a with b */                                                                   \
	X(GET_GLOBAL) /* name */                                                                       \
	X(SET_GLOBAL) /* name = b */                                                                   \
	X(GET_OWN)    /* The frame's own property number c. */                                         \
	X(SET_OWN)    /* That = b */                                                                   \
	X2(ADD)       /* b and c, as for all down to JOIN */                                           \
	X2(SUBTRACT)                                                                                   \
	X2(MULTIPLY)                                                                                   \
	X2(DIVIDE)                                                                                     \
	X2(MOD)                                                                                        \
	X2(COMPARE) /* By `operation`; for numbers, `orders` has those that give true. */              \
	X(AND)                                                                                         \
	X(OR)                                                                                          \
	X2(JOIN)     /* `operation` is OP_JOIN or OP_JOIN_SPACED. */                                   \
	X(NOT)       /* b */                                                                           \
	X(NEGATE)    /* b */                                                                           \
	X(CHUNK)     /* Chunk c of b, of the ChunkType in `operation`. */                              \
	X(MAKE_LIST) /* Of c slots from b, as for the next. */                                         \
	X(MAKE_PROP_LIST)                                                                              \
	X(JUMP)                                                                                        \
	X(LOOP)   /* A backward jump, at which the fiber can stop. */                                  \
	X(UNLESS) /* Jumps unless b is true. */                                                        \
	X(UNLESS_NOT)                                                                                  \
	X2(UNLESS_LESS) /* Jumps unless b < c, and so on. */                                           \
	X2(UNLESS_LESS_EQUAL)                                                                          \
	X2(UNLESS_GREATER)                                                                             \
	X2(UNLESS_GREATER_EQUAL)                                                                       \
	X2(UNLESS_EQUAL)                                                                               \
	X2(UNLESS_NOT_EQUAL)                                                                           \
	X(UNLESS_AND)                                                                                  \
	X(UNLESS_OR)                                                                                   \
	X(STEP)         /* An ADD_K to a counter and the LOOP after it. */                             \
	X2(STEP_UP)     /* The same with the <= that the LOOP leads to. */                             \
	X(STEP_THROUGH) /* The same with a COUNT before the <=. */                                     \
	X(RETURN)       /* b, emptying the first c slots */                                            \
	X(RETURN_VOID)                                                                                 \
	X(CALL) /* The site, with c arguments from slot b. */                                          \
	X(CALL_LOCAL)                                                                                  \
	X(HELPER) /* The same for a function that stands for an instruction, and cannot call. */       \
	/* The rest are calls that are done in place for lists and instances. Anything else goes to    \
	 * the site, with those of b, constant, c and a that the flags name as its arguments. */       \
	X2(SHORTCUT) /* Only the site's shortcut is tried. */                                          \
	X2(BIT_AND)                                                                                    \
	X2(BIT_OR)                                                                                     \
	X2(BIT_XOR)                                                                                    \
	X2(GET_AT)                                                                                     \
	X2(SET_AT)                                                                                     \
	X2(GET_KEY) /* `operation` is true where a missing key gives VOID. */                          \
	X2(SET_KEY)                                                                                    \
	X(COUNT)                                                                                       \
	X(APPEND)                                                                                      \
	X(GET_OF)   /* For the name of a rect's side, `operation` is its number from 1. */             \
	X(REFER_TO) /* A GET_OF that gives a reference where it can. */                                \
	X(SET_OF)                                                                                      \
	X(GET_INDEXED) /* b.constant[c]; `operation` is the ChunkType if the name is one. */           \
	X(SET_INDEXED)                                                                                 \
	X(COUNT_OF) /* b.constant.count */                                                             \
	X(TRAP)     /* A JUMP that tells the probe first. `operation` is true at a handler's entry. */

typedef enum {
#define X(name) DO_##name,
#define X2(name) DO_##name, DO_##name##_K,
	INTERNAL_OPS(X, X2)
#undef X
#undef X2
} OpCode;

enum {
	/* The instruction empties this operand's slot. */
	CONSUMES_A = 1 << 0,
	CONSUMES_B = 1 << 1,
	CONSUMES_C = 1 << 2,
	READS_A = 1 << 3,
	READS_C = 1 << 4,
	READS_CONSTANT = 1 << 5,
	IS_COMMAND = 1 << 6, /* The result is dropped. */
	IS_SWAPPED = 1 << 7, /* The script has the constant on the left. */
};

enum { ORDER_LESS = 1 << 0, ORDER_EQUAL = 1 << 1, ORDER_GREATER = 1 << 2 };

typedef enum {
	STYLE_CALL,     /* name(first, ...) */
	STYLE_DOT,      /* first.name(...) */
	STYLE_VARIABLE, /* variable(name, ...), with the variable's value put first. */
	STYLE_INDEXED,  /* What dot syntax makes of first.property[index] and the like. */
	STYLE_GET,
	STYLE_SET,
	STYLE_HELPER,
} CallStyle;

/* A link key is a generation and a context added together. */
enum { LINK_GENERATION_STEP = 1 << 8 };

typedef struct {
	CallStyle style;
	Atom name;
	/* For STYLE_CALL, a first argument that is a bare word. For STYLE_VARIABLE, the variable. */
	Atom word;
	uint32_t argc;
	uint32_t scope;     /* For a property whose scope is not that of its target; otherwise 0. */
	uint32_t receivers; /* The TYPE_BITs of first arguments whose own handlers come first. */
	Handler *local;     /* The caller's own script's handler, where the compiler found one. */

	Shortcut shortcut; /* For the builtin of this name, or NULL. */

	/* What it led to under this key: a handler, or else a function. That holds for first arguments
	 * of one scope and of these TYPE_BITs, among which a host object's never is. */
	uint64_t key;
	uint32_t linked_scope, linked_types;
	uint32_t builtin_types; /* Those again if the function is the builtin of this name, else 0. */
	Handler *handler;
	Function function;
	int32_t variant;
	uint32_t passed; /* How many of the arguments the function gets. */
} Site;

typedef struct {
	uint8_t code; /* An OpCode. */
	uint8_t flags;
	uint16_t a, b, c;
	/* The virtual time from the handler's start to the end of this instruction if no jump were
	 * taken. So the clock needs attention only at jumps and calls, yet counts every bytecode. */
	uint32_t elapsed;
	uint8_t operation, orders;
	uint16_t hint; /* For prop_list_find_again. Only this changes once the code is made. */
	union {
		struct {
			int32_t distance; /* In bytes. */
			int32_t skipped;  /* By how much `elapsed` runs ahead because of the jump. */
		} jump;
		Site *site;
		Atom name;
	};
	Value constant;
} Op;

/* An operand that the translator never put in its temporary, because it is as good elsewhere. */
typedef struct {
	uint16_t level; /* On the operand stack. */
	bool is_constant;
	uint16_t slot;
	Value constant;
} Deferred;

/* Where an instruction came from. Saved frames are in these terms. */
typedef struct {
	uint32_t offset;
	/* For those at which a frame can be found stopped: the operand stack, less any arguments. */
	bool can_stop;
	uint16_t depth;
	uint32_t first_deferred, deferred_count;
} Origin;

struct Code {
	Op *ops;
	uint32_t argument_count, variable_count, slot_count;
	uint32_t op_count;
	Handler *handler;
	bool nested;     /* See vm_call_nested. */
	Origin *origins; /* One for each instruction. */
	Atom *variable_names;
	ARRAY(Deferred) deferred;
	ARRAY(Site *) sites;
	ARRAY(Value) strings; /* Held for the constants. */
	void *probe_memo;
};

/* Verifies and translates a handler, unless that has been done. NULL after vm_fail. */
Code *code_of(Vm *vm, Handler *handler, bool nested);
/* Accepts NULL. */
void code_free(Vm *vm, Code *code);

#endif
