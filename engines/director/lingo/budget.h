/* What a script may hold, and what its work on long texts and lists costs in virtual time. Both go
 * by sizes that a script can see, and so not by how values happen to be stored or shared. */
#ifndef DIRECTOR_LINGO_BUDGET_H
#define DIRECTOR_LINGO_BUDGET_H

#include "common/serializer.h"
#include "engines/director/lingo/value.h"

enum {
	HOLDING_LIMIT = 256 << 20,
	/* Work on no more bytes or items than this is part of an instruction's own cost. */
	FREE_WORK = 1024,
	BYTES_COPIED_PER_NS = 16,
	TEXT_WORK = 32, /* Times as slow: parsing, compiling or laying out a byte. */
	ITEM_WORK = 8,  /* Likewise: sorting, printing or looking up an item. */
	GROWING_TEXT_COUNT = 8,
};

/* The behaviour revisions (see Engine.revision), by what first took time in each. */
typedef enum {
	REVISION_INSTRUCTIONS = 1,
	REVISION_VALUES, /* Work on long texts and lists. */
	REVISION_MEDIA,  /* Work on members, scores and files. */
	REVISION_NEWEST = REVISION_MEDIA
} Revision;

typedef struct {
	size_t limit;        /* HOLDING_LIMIT, but for tests. */
	size_t text_size;    /* Of all strings, each with its header and as if none shared bytes. */
	size_t outside_size; /* See budget_weigh. */
	uint32_t revision;   /* That of the recording being replayed, or else 0. */
	uint64_t debt_ns;    /* Charged, and not yet on the clock. */

	/* State. */
	uint64_t audit_ns;
	bool was_over;     /* At the last audit. */
	bool is_exhausted; /* At two in a row, so that ending the handlers did not help. */
	/* The sizes that long texts last grew to, oldest first. */
	uint32_t growing[GROWING_TEXT_COUNT];
} Budget;

/* After the clock has been described. */
void budget_sync(Vm *vm, Serializer *s);
/* Takes back the charges and audits since `earlier` was copied from it. */
void budget_go_back(Budget *budget, const Budget *earlier);

/* Whether this run has what came with a revision. Only a replay of an older recording does not. */
static inline bool budget_has_revision(const Budget *budget, Revision revision) {
	return budget->revision == 0 || budget->revision >= revision;
}

/* For what scripts keep outside the heap. `*weight` is the bytes that it counted for until now. */
void budget_weigh(Vm *vm, size_t *weight, size_t new_weight);
/* For the loop that runs fibers, at a handler's start or backward jump once `audit_ns` has come.
 * False after vm_fail. */
bool budget_audit(Vm *vm);
/* The error for passing the limit. Gives false. */
bool budget_fail(Vm *vm);

/* Running Lingo pays at its next backward jump, handler or native step. */
void budget_charge(Vm *vm, uint64_t ns);
/* The same for work that REVISION_MEDIA began to charge. */
void budget_charge_media(Vm *vm, uint64_t ns);
void budget_charge_long_append(Vm *vm, size_t size, size_t added);

/* For looking at or making so many bytes or items, one by one. */
static inline void budget_charge_work(Vm *vm, size_t count) {
	if (count > FREE_WORK)
		budget_charge(vm, count - FREE_WORK);
}

/* For work that is `times` as slow. */
static inline void budget_charge_slow_work(Vm *vm, size_t count, uint32_t times) {
	if (count > FREE_WORK)
		budget_charge(vm, (uint64_t)(count - FREE_WORK) * times);
}

static inline void budget_charge_copy(Vm *vm, size_t size) {
	if (size > FREE_WORK)
		budget_charge(vm, (size - FREE_WORK) / BYTES_COPIED_PER_NS);
}

/* For adding to a text of this size. */
static inline void budget_charge_append(Vm *vm, size_t size, size_t added) {
	if (size + added > FREE_WORK)
		budget_charge_long_append(vm, size, added);
}

#endif
