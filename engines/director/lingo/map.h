/* A hash table from one 64-bit number to another. A zeroed Map is empty and ready. */
#ifndef DIRECTOR_LINGO_MAP_H
#define DIRECTOR_LINGO_MAP_H

#include "common/bytes.h"

typedef struct {
	uint64_t key;
	size_t value; /* 0 in an empty slot. */
} MapSlot;

typedef struct {
	MapSlot *slots;
	size_t count, capacity;
} Map;

/* 0 for a key that was never put. */
size_t map_get(const Map *map, uint64_t key);
/* The value must not be 0. */
void map_put(Map *map, uint64_t key, size_t value);
void map_free(Map *map);

/* Fibonacci hashing: the top bits of the product depend on all of the key's. */
static inline uint32_t hash_bits(uint64_t key) {
	return (uint32_t)((key ^ key >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

/* FNV-1a, with ASCII letters folded. */
static inline uint32_t hash_ignoring_case(Bytes text) {
	uint32_t hash = 2166136261U;
	for (size_t i = 0; i < text.size; i++)
		hash = (hash ^ ascii_lower(text.data[i])) * 16777619U;
	return hash;
}

#endif
