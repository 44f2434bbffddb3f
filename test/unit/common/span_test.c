/* Every level of kernels that this processor has, bit for bit against the scalar ones, on random
 * pixels, lengths and alignments. The bytes round a span must stay as they were. */
#include "common/random.h"
#include "common/span.h"
#include "test/support/test.h"

enum { ROUNDS = 400, LONGEST = 300, SLACK = 17, ROOM = LONGEST + 2 * SLACK, OTHER_KERNELS = 14 };

typedef struct {
	Color out[ROOM], source[ROOM], table[PALETTE_SIZE];
	uint8_t bytes[ROOM], cube[SPAN_CUBE_CELLS];
	int32_t columns[ROOM];
	size_t count, out_shift, source_shift;
	SpanValues values;
} Case;

/* Runs of 0 and 255 are common, as in real coverage, and make pixels equal the key. */
static void fill_randomly(void *memory, size_t size, uint64_t *state) {
	for (size_t i = 0; i < size;) {
		uint32_t kind = random_next(state) % 4;
		for (size_t run = random_next(state) % 24 + 1; run > 0 && i < size; run--)
			((uint8_t *)memory)[i++] = (uint8_t)(kind > 1 ? random_next(state) : kind * UINT8_MAX);
	}
}

static void make_case(Case *c, uint64_t *state) {
	fill_randomly(c, sizeof *c, state);
	c->count = random_next(state) % (LONGEST + 1);
	c->out_shift = random_next(state) % SLACK;
	c->source_shift = random_next(state) % SLACK;
	for (size_t i = 0; i < ROOM; i++)
		c->columns[i] = (int32_t)(random_next(state) % LONGEST);
}

static void run_other(const SpanKernels *k, size_t which, PixelFormat format, void *out,
                      const void *source, Case *c) {
	Color *colors = c->out + c->out_shift;
	const Color *over = c->source + c->source_shift;
	const uint8_t *bytes = c->bytes + c->source_shift;
	uint8_t *indices = (uint8_t *)c->out + c->out_shift;
	switch (which) {
	case 0:
		k->copy_covered(format, out, source, bytes, c->count);
		break;
	case 1:
		k->gather(format, out, source, c->columns, c->count);
		break;
	case 2:
		k->look_up(format, out, bytes, c->table, c->count);
		break;
	case 3:
		k->look_up_cube(indices, over, c->cube, c->count);
		break;
	case 4:
		k->fill(format, out, c->values.color, c->count);
		break;
	case 5:
		k->blend(colors, over, (uint8_t)c->values.key, c->count);
		break;
	case 6:
		k->tint(colors, c->values.key, c->values.color, c->count);
		break;
	case 7:
		k->lift(colors, c->values.color, c->count);
		break;
	case 8:
		k->make_opaque(colors, over, c->count);
		break;
	case 9:
		k->weigh_by_alpha(indices, over, c->count);
		break;
	case 10:
		k->weigh(indices, (uint8_t)c->values.key, c->count);
		break;
	case 11:
		k->mix(colors, over, bytes, c->count);
		break;
	case 12:
		k->lay_over(colors, over, c->count);
		break;
	default:
		k->replace_changed(indices, source, bytes, c->count);
		c->out[ROOM - 1] = k->has_shades(bytes, c->count % 40);
	}
}

static void run(const SpanKernels *kernels, size_t which, PixelFormat format, Case *c) {
	void *out = (uint8_t *)c->out + c->out_shift * span_pixel_size(format);
	const void *source = (uint8_t *)c->source + c->source_shift * span_pixel_size(format);
	if (which >= SPAN_OPERATION_COUNT)
		run_other(kernels, which - SPAN_OPERATION_COUNT, format, out, source, c);
	else if (kernels->operations[which][format])
		kernels->operations[which][format](out, source, c->count, c->values);
}

static void compare_level(SpanLevel level) {
	static Case wanted, got;
	if (!span_kernels_at(level))
		skip();
	uint64_t state = 1;
	for (int round = 0; round < ROUNDS; round++) {
		make_case(&wanted, &state);
		got = wanted;
		PixelFormat format = round % 2 ? PIXEL_COLOR : PIXEL_INDEXED;
		for (size_t which = 0; which < SPAN_OPERATION_COUNT + OTHER_KERNELS; which++) {
			fill_randomly(wanted.out, sizeof wanted.out, &state);
			memcpy(got.out, wanted.out, sizeof got.out);
			run(span_kernels_at(SPAN_LEVEL_SCALAR), which, format, &wanted);
			run(span_kernels_at(level), which, format, &got);
			if (memcmp(wanted.out, got.out, sizeof got.out) != 0)
				fail_msg("kernel %zu differs on %zu pixels in round %d", which, got.count, round);
		}
	}
}

static void baseline_equals_scalar(void **state) {
	(void)state;
	compare_level(SPAN_LEVEL_BASELINE);
}

static void avx2_equals_scalar(void **state) {
	(void)state;
	compare_level(SPAN_LEVEL_AVX2);
}

static void avx512_equals_scalar(void **state) {
	(void)state;
	compare_level(SPAN_LEVEL_AVX512);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(baseline_equals_scalar),
		cmocka_unit_test(avx2_equals_scalar),
		cmocka_unit_test(avx512_equals_scalar),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
