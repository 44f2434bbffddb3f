/* The loops that inks are made of. Each changes `count` pixels of `out`, which overlaps nothing
 * else, and is plain enough for the compiler to vectorise. */
#ifndef DIRECTOR_GFX_SPAN_H
#define DIRECTOR_GFX_SPAN_H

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

/* NULL where the operation has no meaning in that format. */
SpanKernel *span_kernel(SpanOperation operation, PixelFormat format);

/* Copies where `coverage` is not 0. */
void span_copy_covered(PixelFormat format, void *restrict out, const void *restrict source,
                       const uint8_t *restrict coverage, size_t count);
/* Copies the pixels at `columns`. */
void span_gather(PixelFormat format, void *restrict out, const void *restrict source,
                 const int32_t *restrict columns, size_t count);
/* Writes the entries of `table`, which are pixels in `format`. */
void span_look_up(PixelFormat format, void *restrict out, const uint8_t *restrict indices,
                  const uint32_t *restrict table, size_t count);
void span_fill(PixelFormat format, void *out, uint32_t pixel, size_t count);
/* Lets `under` show through: wholly at a transparency of 255. */
void span_blend(Color *restrict out, const Color *restrict under, uint8_t transparency,
                size_t count);
/* Stretches each channel so that black becomes `dark` and white becomes `light`. */
void span_tint(Color *out, Color dark, Color light, size_t count);
/* Adds the channels of `lift`, as far as they go. */
void span_lift(Color *out, Color lift, size_t count);
/* Copies the colours with an alpha of 255. They may be `out` itself. */
void span_make_opaque(Color *out, const Color *colors, size_t count);
/* Whether any is neither 0 nor 255. */
bool span_has_shades(const uint8_t *opacities, size_t count);
/* Scales each opacity by a colour's alpha. */
void span_weigh_by_alpha(uint8_t *restrict opacities, const Color *restrict colors, size_t count);
void span_weigh(uint8_t *opacities, uint8_t weight, size_t count);
/* Lays each pixel of `source` over `out` with its own opacity. */
void span_mix(Color *restrict out, const Color *restrict source, const uint8_t *restrict opacities,
              size_t count);

static inline size_t span_pixel_size(PixelFormat format) {
	return format == PIXEL_COLOR ? sizeof(Color) : 1;
}

#endif
