/* Where a long string's chunks of one kind have been found, so that no chunk expression need start
 * over. It is a cache, which library/chunk_span.c fills. Appending to the text leaves it true. */
#ifndef DIRECTOR_LINGO_CHUNK_MEMO_H
#define DIRECTOR_LINGO_CHUNK_MEMO_H

#include "engines/director/lingo/heap.h"

enum { MILESTONE_SPACING = 8 };

typedef struct ChunkMemo ChunkMemo;
struct ChunkMemo {
	ChunkMemo *next;
	uint32_t kind;
	uint32_t index, offset;       /* Of the chunk last sought, from 1; 0 before any. */
	uint32_t count, counted_size; /* The count holds while the text has this size. */
	/* Milestone n is the offset of the chunk that has (n + 1) * MILESTONE_SPACING before it. */
	uint32_t milestone_count, milestone_capacity;
	uint32_t *milestones;
	/* A copy of the long line last read, with memos of its own, or VOID. It holds while the text
	 * has `line_text_size`. */
	Value line;
	uint32_t line_index, line_text_size;
};

/* Finds or adds the memo for a kind of chunk in a string's chain. */
ChunkMemo *chunk_memo_for(Vm *vm, ChunkMemo **chain, uint32_t kind)
    __attribute__((returns_nonnull));
void chunk_memo_add_milestone(Vm *vm, ChunkMemo *memo, uint32_t offset);
/* Frees a memo and those after it. Accepts NULL. */
void chunk_memos_free(Vm *vm, ChunkMemo *memo);

#endif
