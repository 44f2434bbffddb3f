/* The loops that drawing is made of. Each changes `count` pixels of `out`, which overlaps nothing
 * else. They are built once for each kind of processor, and all give the same bits. */
#ifndef COMMON_SPAN_H
#define COMMON_SPAN_H

#include "common/surface.h"

/* Pixels in the format of the span. */
typedef struct {
	uint32_t key, color;
} SpanValues;

typedef void SpanKernel(void *restrict out, const void *restrict source, size_t count,
                        SpanValues values);

typedef enum {
	/* On indices and on colours. */
	SPAN_COPY,
	SPAN_COPY_TOGGLED, /* The source with the bits of `key` toggled. */
	SPAN_COPY_UNLESS,  /* The source where it is not `key`. */
	SPAN_PAINT_WHERE,  /* `color` where the source is `key`. */
	SPAN_STENCIL,      /* The bits of `color` where the source's differ from those of `key`. */
	SPAN_TOGGLE,       /* Toggles the bits where the source's differ from those of `key`. */
	/* On colours only, channel by channel. */
	SPAN_ADD,
	SPAN_ADD_PIN,
	SPAN_SUBTRACT,
	SPAN_SUBTRACT_PIN,
	SPAN_LIGHTEST,
	SPAN_DARKEST,
	SPAN_OPERATION_COUNT
} SpanOperation;

enum { SPAN_CUBE_BITS = 5, SPAN_CUBE_CELLS = 1 << 3 * SPAN_CUBE_BITS };

typedef struct {
	const char *name;
	/* NULL where the operation has no meaning in that format. */
	SpanKernel *operations[SPAN_OPERATION_COUNT][PIXEL_FORMAT_COUNT];
	/* Copies where `coverage` is not 0. */
	void (*copy_covered)(PixelFormat format, void *restrict out, const void *restrict source,
	                     const uint8_t *restrict coverage, size_t count);
	/* Copies the pixels at `columns`. */
	void (*gather)(PixelFormat format, void *restrict out, const void *restrict source,
	               const int32_t *restrict columns, size_t count);
	/* Writes entries of a table of 256 pixels in `format`. Colours come out opaque. */
	void (*look_up)(PixelFormat format, void *restrict out, const uint8_t *restrict indices,
	                const uint32_t *restrict table, size_t count);
	/* Writes what a colour cube has in each colour's span_cube_cell. */
	void (*look_up_cube)(uint8_t *restrict out, const Color *restrict colors,
	                     const uint8_t *restrict cube, size_t count);
	void (*fill)(PixelFormat format, void *out, uint32_t pixel, size_t count);
	/* Lets `under` show through: wholly at a transparency of 255. */
	void (*blend)(Color *restrict out, const Color *restrict under, uint8_t transparency,
	              size_t count);
	/* Stretches each channel so that black becomes `dark` and white becomes `light`. */
	void (*tint)(Color *out, Color dark, Color light, size_t count);
	/* Adds the channels of `lift`, as far as they go. */
	void (*lift)(Color *out, Color lift, size_t count);
	/* Copies the colours with an alpha of 255. They may be `out` itself. */
	void (*make_opaque)(Color *out, const Color *colors, size_t count);
	/* Whether any is neither 0 nor 255. */
	bool (*has_shades)(const uint8_t *opacities, size_t count);
	/* Scales each opacity by a colour's alpha. */
	void (*weigh_by_alpha)(uint8_t *restrict opacities, const Color *restrict colors, size_t count);
	void (*weigh)(uint8_t *opacities, uint8_t weight, size_t count);
	/* Lays each pixel of `source` over `out` with its own opacity. */
	void (*mix)(Color *restrict out, const Color *restrict source,
	            const uint8_t *restrict opacities, size_t count);
	/* The same with the source's own alpha for opacities, as if its colours were opaque. */
	void (*lay_over)(Color *restrict out, const Color *restrict source, size_t count);
	/* Takes `other` except where `out` is the same as `kept`. */
	void (*replace_changed)(uint8_t *restrict out, const uint8_t *restrict other,
	                        const uint8_t *restrict kept, size_t count);
} SpanKernels;

typedef enum {
	SPAN_LEVEL_SCALAR,   /* The reference, built with vectorising off. */
	SPAN_LEVEL_BASELINE, /* What the compiler's target always has: SSE2 on x86-64, NEON on ARM64. */
	SPAN_LEVEL_AVX2,
	SPAN_LEVEL_AVX512, /* With VBMI, whose byte permutes hold a whole palette. */
	SPAN_LEVEL_COUNT
} SpanLevel;

/* NULL where this processor lacks the instructions. */
const SpanKernels *span_kernels_at(SpanLevel level);
/* The fastest that it has. */
const SpanKernels *span_kernels(void) __attribute__((returns_nonnull));

static inline size_t span_pixel_size(PixelFormat format) {
	return format == PIXEL_COLOR ? sizeof(Color) : 1;
}

/* Rounds each channel to five bits, all three at once: six bits plus one, kept below 64, halved. */
static inline uint32_t span_cube_cell(Color color) {
	const uint32_t ones = 0x010101, level = (1 << SPAN_CUBE_BITS) - 1;
	uint32_t sixes = (color >> 2 & 0x3f3f3f) + ones;
	uint32_t fives = (sixes - (sixes >> 6 & ones)) >> 1;
	return (fives >> 16 & level) << 2 * SPAN_CUBE_BITS | (fives >> 8 & level) << SPAN_CUBE_BITS |
	       (fives & level);
}

#endif
