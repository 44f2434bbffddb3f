/* Where the chars, words, items and lines of a text are. */
#ifndef DIRECTOR_LINGO_LIBRARY_CHUNK_SPAN_H
#define DIRECTOR_LINGO_LIBRARY_CHUNK_SPAN_H

#include "engines/director/lingo/operations.h"

/* A text seen as chunks of one type. */
typedef struct {
	Bytes text;
	Encoding encoding;
	ChunkType type;
	Bytes delimiter; /* Of items or lines: one character. */
	ChunkMemo *memo; /* This text's, or NULL. */
	Vm *vm;
} Chunks;

typedef struct {
	uint32_t start, end;
	uint32_t missing; /* By how many chunks the text is too short. Both ends are then its end. */
	bool reversed;    /* The range ended before it began, so the span is empty. */
} ChunkSpan;

uint32_t chunks_count(const Chunks *chunks);
/* How many chunks come before the one that starts at `offset`. False if none starts there. */
bool chunks_count_before(const Chunks *chunks, uint32_t offset, uint32_t *count);
ChunkSpan chunks_locate(const Chunks *chunks, int32_t first, int32_t last);
/* What `delete` removes for a span: a word takes the blanks after it, an item one delimiter. */
ChunkSpan chunks_widen_for_deletion(const Chunks *chunks, ChunkSpan span);

#endif
