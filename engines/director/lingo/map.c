#include "engines/director/lingo/map.h"

#include <stdlib.h>

#include "common/memory.h"

enum { FIRST_CAPACITY = 64 };

static MapSlot *find_slot(const Map *map, uint64_t key) {
	for (size_t i = hash_bits(key);; i++) {
		MapSlot *slot = &map->slots[i & (map->capacity - 1)];
		if (!slot->value || slot->key == key)
			return slot;
	}
}

static void grow(Map *map) {
	Map old = *map;
	map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
	map->slots = memory_new(map->capacity, sizeof *map->slots);
	for (size_t i = 0; i < old.capacity; i++) {
		if (old.slots[i].value)
			*find_slot(map, old.slots[i].key) = old.slots[i];
	}
	free(old.slots);
}

size_t map_get(const Map *map, uint64_t key) {
	return map->count ? find_slot(map, key)->value : 0;
}

void map_put(Map *map, uint64_t key, size_t value) {
	if (map->count * 2 >= map->capacity)
		grow(map);
	MapSlot *slot = find_slot(map, key);
	map->count += !slot->value;
	*slot = (MapSlot){ key, value };
}

void map_free(Map *map) {
	free(map->slots);
	*map = (Map){ 0 };
}
