#include "engines/director/gfx/span.h"

#include "engines/director/gfx/color_lookup.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): types take none. */

/* A kernel whose `result` comes from the pixels `source` and `under` and from the values. */
#define KERNEL_OF(Pixel, name, result)                                                             \
	static void name(void *restrict out, const void *restrict in, size_t count,                    \
	                 SpanValues values) {                                                          \
		Pixel *to = out;                                                                           \
		const Pixel *from = in, key = (Pixel)values.key, color = (Pixel)values.color;              \
		(void)color;                                                                               \
		for (size_t i = 0; i < count; i++) {                                                       \
			Pixel source = from[i], under = to[i];                                                 \
			(void)under;                                                                           \
			to[i] = (Pixel)(result);                                                               \
		}                                                                                          \
	}

#define PIXEL_KERNELS(name, result)                                                                \
	KERNEL_OF(uint8_t, name##_indexed, result)                                                     \
	KERNEL_OF(Color, name##_color, result)

/* The same for each byte of a colour. Treating alpha as a channel keeps the loop simple. */
#define CHANNEL_KERNEL(name, result)                                                               \
	static void name(void *restrict out, const void *restrict in, size_t count,                    \
	                 SpanValues values) {                                                          \
		(void)values;                                                                              \
		uint8_t *to = out;                                                                         \
		const uint8_t *from = in;                                                                  \
		for (size_t i = 0; i < count * sizeof(Color); i++) {                                       \
			uint8_t source = from[i], under = to[i];                                               \
			to[i] = (uint8_t)(result);                                                             \
		}                                                                                          \
		span_make_opaque(out, out, count);                                                         \
	}

/* NOLINTEND(bugprone-macro-parentheses) */

void span_make_opaque(Color *out, const Color *colors, size_t count) {
	for (size_t i = 0; i < count; i++)
		out[i] = colors[i] | COLOR_BLACK;
}

static inline uint8_t lesser(uint8_t a, uint8_t b) {
	return a < b ? a : b;
}

static inline uint8_t pinned_sum(uint8_t a, uint8_t b) {
	return (uint8_t)(a + lesser(b, (uint8_t)~a));
}

/* From `first` at a weight of 0 to `second` at 255, rounded. The shifts divide by 255. */
static inline uint8_t mix(uint8_t first, uint8_t second, uint8_t weight) {
	uint16_t sum = (uint16_t)(first * (uint8_t)~weight + second * weight + 128);
	return (uint8_t)((uint16_t)(sum + (sum >> 8)) >> 8);
}

PIXEL_KERNELS(copy_toggled, source ^ key)
PIXEL_KERNELS(copy_unless, source == key ? under : source)
PIXEL_KERNELS(paint_where, source == key ? color : under)
PIXEL_KERNELS(stencil, under ^ ((source ^ key) & (color ^ under)))
PIXEL_KERNELS(toggle, under ^ source ^ key)

CHANNEL_KERNEL(add, under + source)
CHANNEL_KERNEL(add_pin, pinned_sum(under, source))
CHANNEL_KERNEL(subtract, under - source)
CHANNEL_KERNEL(subtract_pin, under - lesser(source, under))
CHANNEL_KERNEL(lightest, under > source ? under : source)
CHANNEL_KERNEL(darkest, lesser(source, under))

static void copy_indexed(void *restrict out, const void *restrict in, size_t count,
                         SpanValues values) {
	(void)values;
	memcpy(out, in, count);
}

static void copy_color(void *restrict out, const void *restrict in, size_t count,
                       SpanValues values) {
	copy_indexed(out, in, count * sizeof(Color), values);
}

SpanKernel *span_kernel(SpanOperation operation, PixelFormat format) {
	static SpanKernel *const kernels[SPAN_OPERATION_COUNT][PIXEL_FORMAT_COUNT] = {
		[SPAN_COPY] = { copy_indexed, copy_color },
		[SPAN_COPY_TOGGLED] = { copy_toggled_indexed, copy_toggled_color },
		[SPAN_COPY_UNLESS] = { copy_unless_indexed, copy_unless_color },
		[SPAN_PAINT_WHERE] = { paint_where_indexed, paint_where_color },
		[SPAN_STENCIL] = { stencil_indexed, stencil_color },
		[SPAN_TOGGLE] = { toggle_indexed, toggle_color },
		[SPAN_ADD] = { NULL, add },
		[SPAN_ADD_PIN] = { NULL, add_pin },
		[SPAN_SUBTRACT] = { NULL, subtract },
		[SPAN_SUBTRACT_PIN] = { NULL, subtract_pin },
		[SPAN_LIGHTEST] = { NULL, lightest },
		[SPAN_DARKEST] = { NULL, darkest },
	};
	return kernels[operation][format];
}

void span_copy_covered(PixelFormat format, void *restrict out, const void *restrict source,
                       const uint8_t *restrict coverage, size_t count) {
	/* Both pixels are read before the choice, or the loops would not be vectorised. */
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++) {
			Color over = ((const Color *)source)[i], under = ((Color *)out)[i];
			((Color *)out)[i] = coverage[i] ? over : under;
		}
	} else {
		for (size_t i = 0; i < count; i++) {
			uint8_t over = ((const uint8_t *)source)[i], under = ((uint8_t *)out)[i];
			((uint8_t *)out)[i] = coverage[i] ? over : under;
		}
	}
}

void span_gather(PixelFormat format, void *restrict out, const void *restrict source,
                 const int32_t *restrict columns, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = ((const Color *)source)[columns[i]];
	} else {
		for (size_t i = 0; i < count; i++)
			((uint8_t *)out)[i] = ((const uint8_t *)source)[columns[i]];
	}
}

void span_look_up(PixelFormat format, void *restrict out, const uint8_t *restrict indices,
                  const uint32_t *restrict table, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = table[indices[i]];
	} else {
		for (size_t i = 0; i < count; i++)
			((uint8_t *)out)[i] = (uint8_t)table[indices[i]];
	}
}

void span_fill(PixelFormat format, void *out, uint32_t pixel, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = pixel;
	} else {
		memset(out, (uint8_t)pixel, count);
	}
}

void span_blend(Color *restrict out, const Color *restrict under, uint8_t transparency,
                size_t count) {
	uint8_t *to = (uint8_t *)out;
	const uint8_t *from = (const uint8_t *)under;
	for (size_t i = 0; i < count * sizeof(Color); i++)
		to[i] = mix(to[i], from[i], transparency);
}

void span_tint(Color *out, Color dark, Color light, size_t count) {
	for (size_t i = 0; i < count; i++) {
		out[i] = color_rgb(mix(color_red(dark), color_red(light), color_red(out[i])),
		                   mix(color_green(dark), color_green(light), color_green(out[i])),
		                   mix(color_blue(dark), color_blue(light), color_blue(out[i])));
	}
}

void span_lift(Color *out, Color lift, size_t count) {
	for (size_t i = 0; i < count; i++) {
		out[i] = color_rgb(pinned_sum(color_red(out[i]), color_red(lift)),
		                   pinned_sum(color_green(out[i]), color_green(lift)),
		                   pinned_sum(color_blue(out[i]), color_blue(lift)));
	}
}

bool span_has_shades(const uint8_t *opacities, size_t count) {
	uint8_t bits = 0;
	for (size_t i = 0; i < count; i++)
		bits |= (uint8_t)(opacities[i] + 1);
	return bits > 1;
}

void span_weigh_by_alpha(uint8_t *restrict opacities, const Color *restrict colors, size_t count) {
	for (size_t i = 0; i < count; i++)
		opacities[i] = mix(0, opacities[i], color_alpha(colors[i]));
}

void span_weigh(uint8_t *opacities, uint8_t weight, size_t count) {
	for (size_t i = 0; i < count; i++)
		opacities[i] = mix(0, opacities[i], weight);
}

/* mix, for the two bytes at 0x00ff00ff at once. */
static inline uint32_t mix_pair(uint32_t first, uint32_t second, uint32_t weight) {
	const uint32_t pair = 0x00ff00ff;
	uint32_t sum = (first & pair) * (UINT8_MAX - weight) + (second & pair) * weight + 0x00800080;
	return (sum + (sum >> 8 & pair)) >> 8 & pair;
}

static inline void mix_colors(Color *restrict out, const Color *restrict source,
                              const uint8_t *restrict opacities, size_t count) {
	for (size_t i = 0; i < count; i++) {
		out[i] = mix_pair(out[i], source[i], opacities[i]) |
		         mix_pair(out[i] >> 8, source[i] >> 8, opacities[i]) << 8;
	}
}

/* Most of a picture with alpha is either clear or solid, so it is tested eight pixels at a time. */
void span_mix(Color *restrict out, const Color *restrict source, const uint8_t *restrict opacities,
              size_t count) {
	uint64_t block;
	size_t i = 0;
	for (; i + sizeof block <= count; i += sizeof block) {
		memcpy(&block, opacities + i, sizeof block);
		if (block == UINT64_MAX)
			memcpy(out + i, source + i, sizeof block * sizeof *out);
		else if (block != 0)
			mix_colors(out + i, source + i, opacities + i, sizeof block);
	}
	mix_colors(out + i, source + i, opacities + i, count - i);
}
