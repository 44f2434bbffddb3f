#include "common/random.h"
#include "test/fuzz/fuzz.h"

/* A file's maps and headers lie near its ends, and most of the rest is pixels and samples. */
enum { END_SIZE = 8192, BYTES_PER_CHANGE = 2048, MOST_CHANGES = 64 };

static size_t random_below(uint64_t *state, size_t limit) {
	return (random_next(state) >> 1) % limit;
}

static size_t random_place(uint64_t *state, size_t size) {
	size_t near = random_below(state, size < END_SIZE ? size : END_SIZE);
	const size_t places[] = { near, size - 1 - near, random_below(state, size) };
	return places[random_below(state, COUNT_OF(places))];
}

void fuzz_mutate(Buffer *input, uint32_t seed) {
	static const uint8_t edges[] = { 0, 1, 0x7f, 0x80, 0xff };
	uint64_t state = seed;
	random_below(&state, 1);
	if (input->size > 0 && random_below(&state, 8) == 0) {
		input->size = random_below(&state, input->size);
		return;
	}
	size_t most = 4 + input->size / BYTES_PER_CHANGE;
	size_t changes = 1 + random_below(&state, most < MOST_CHANGES ? most : MOST_CHANGES);
	for (; changes > 0 && input->size > 0; changes--) {
		size_t at = random_place(&state, input->size), run = 1 + random_below(&state, 4);
		if (random_below(&state, 2) == 0)
			input->data[at] ^= (uint8_t)(1U << random_below(&state, 8));
		else
			memset(input->data + at, edges[random_below(&state, COUNT_OF(edges))],
			       run < input->size - at ? run : input->size - at);
	}
}
