/* The translator's picture of Director's operand stack, and the instructions that it writes. A
 * push of a constant or a local writes nothing: whatever pops it reads it where it is. */
#ifndef DIRECTOR_LINGO_VM_EMITTER_H
#define DIRECTOR_LINGO_VM_EMITTER_H

#include "engines/director/lingo/vm/code.h"

typedef enum {
	PLACE_TEMPORARY, /* The one for its level. */
	PLACE_SLOT,      /* A variable, or a deeper temporary. */
	PLACE_CONSTANT,
} Place;

typedef struct {
	Place place;
	uint16_t slot;
	Value constant;
	Atom word; /* Where the script has a bare word or a symbol. */
	/* For `object.name` and chunks of that: the instruction that read the property. Otherwise 0. */
	size_t reader;
} Operand;

typedef struct {
	Vm *vm;
	Code *code;
	ARRAY(Op) ops;
	ARRAY(Origin) origins;
	Operand *stack;
	uint32_t depth;
	uint32_t offset, elapsed; /* For the instructions being written. */
	size_t producer; /* The instruction that made the top temporary if it is the last; else 0. */
} Emitter;

static inline Script *emitter_script(const Emitter *e) {
	return e->code->handler->script;
}

/* The pointer is good until the next instruction is written. */
Op *emitter_add(Emitter *e, Op op) __attribute__((returns_nonnull));
/* Writes an instruction whose result is pushed. */
void emitter_add_producer(Emitter *e, Op op);
/* The same, or a command, at which the frame can be found stopped. */
void emitter_add_stoppable(Emitter *e, Op op);
/* Writes nothing unless the Vm has a probe. */
void emitter_add_trap(Emitter *e, bool is_entry);

void emitter_push_constant(Emitter *e, Value constant);
void emitter_push_slot(Emitter *e, uint16_t slot);
void emitter_peek(Emitter *e, uint32_t distance);
/* Pops into a variable's slot. */
void emitter_store(Emitter *e, uint16_t slot);
/* Pops down to `depth`. */
void emitter_drop(Emitter *e, uint32_t depth);
/* Exchanges the operand at a level with the one above it. */
void emitter_swap(Emitter *e, uint32_t level);

/* The temporary for a level of the stack. */
uint16_t emitter_temporary(const Emitter *e, uint32_t level);
/* Puts operands in their temporaries: `count` of them from a level, or all, as jumps need. */
void emitter_settle(Emitter *e, uint32_t level, uint32_t count);
void emitter_settle_all(Emitter *e);

/* Each makes the operand at a level one of the instruction's. The caller pops it. */
void emitter_use_a(Emitter *e, Op *op, uint32_t level);
void emitter_use_b(Emitter *e, Op *op, uint32_t level);
void emitter_use_c(Emitter *e, Op *op, uint32_t level);
/* The same as emitter_use_c, but a constant turns the instruction into its _K twin. */
void emitter_use_c_or_constant(Emitter *e, Op *op, uint32_t level);
/* Instructions over the top operand, or the top two, which they pop. With `swapped`, the upper one
 * becomes `b` and the lower `c`. */
Op emitter_pop_one(Emitter *e, OpCode code, Opcode operation);
Op emitter_pop_two(Emitter *e, OpCode code, Opcode operation, bool swapped);
/* Pops the operands from a level up into a row of slots, which becomes `b` and `c`. */
void emitter_use_row(Emitter *e, Op *op, uint32_t level);

/* Owned by the code. */
Site *emitter_site(Emitter *e, Site site) __attribute__((returns_nonnull));
/* Runs a helper on `count` operands from a level, leaving its result at that level and nothing at
 * the others. Whatever lies above stays where it is. */
void emitter_helper_within(Emitter *e, Site site, uint32_t level, uint32_t count);
/* Pops `count` operands for a helper, and pushes its result if that is wanted. */
void emitter_helper(Emitter *e, Site site, uint32_t count, bool pushes);

static inline Site helper_site(Function function, Atom name, int32_t variant) {
	return (Site){ .style = STYLE_HELPER, .name = name, .function = function, .variant = variant };
}

#endif
