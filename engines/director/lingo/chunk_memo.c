#include "engines/director/lingo/chunk_memo.h"

/* Chars, words and lines, and items by a few delimiters. */
enum { KIND_LIMIT = 6, FIRST_MILESTONE_CAPACITY = 8 };

ChunkMemo *chunk_memo_for(Vm *vm, ChunkMemo **chain, uint32_t kind) {
	ChunkMemo **link = chain, *memo;
	for (int kept = 1; *link && (*link)->kind != kind && kept < KIND_LIMIT; kept++)
		link = &(*link)->next;
	if (*link && (*link)->kind == kind) {
		memo = *link;
		*link = memo->next;
	} else {
		chunk_memos_free(vm, *link);
		*link = NULL;
		memo = heap_allocate(vm, sizeof *memo);
		*memo = (ChunkMemo){ .kind = kind };
	}
	memo->next = *chain;
	return *chain = memo;
}

void chunk_memo_add_milestone(Vm *vm, ChunkMemo *memo, uint32_t offset) {
	uint32_t count = memo->milestone_count++;
	if (count == memo->milestone_capacity) {
		memo->milestone_capacity = count ? count * 2 : FIRST_MILESTONE_CAPACITY;
		memo->milestones = heap_reallocate(vm, memo->milestones, count * sizeof offset,
		                                   memo->milestone_capacity * sizeof offset);
	}
	memo->milestones[count] = offset;
}

void chunk_memos_free(Vm *vm, ChunkMemo *memo) {
	for (ChunkMemo *next; memo; memo = next) {
		next = memo->next;
		value_release(vm, memo->line);
		heap_deallocate(vm, memo->milestones, memo->milestone_capacity * sizeof(uint32_t));
		heap_deallocate(vm, memo, sizeof *memo);
	}
}
