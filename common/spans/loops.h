/* The kernels of common/span.h, in C that is plain enough for a compiler to vectorise. Each level's
 * file includes this after defining SPAN_VECTOR_SIZE, in bytes, and has its own flags. */
#include <string.h>

#include "common/spans/levels.h"

#define OPAQUE 0xff000000U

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
		make_opaque(out, out, count);                                                              \
	}

/* NOLINTEND(bugprone-macro-parentheses) */

static void make_opaque(Color *out, const Color *colors, size_t count) {
	for (size_t i = 0; i < count; i++)
		out[i] = colors[i] | OPAQUE;
}

static inline uint8_t lesser(uint8_t a, uint8_t b) {
	return a < b ? a : b;
}

static inline uint8_t pinned_sum(uint8_t a, uint8_t b) {
	return (uint8_t)(a + lesser(b, (uint8_t)~a));
}

/* From `first` at a weight of 0 to `second` at 255, rounded. The shifts divide by 255. */
static inline uint8_t mix_bytes(uint8_t first, uint8_t second, uint8_t weight) {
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

static void copy_covered(PixelFormat format, void *restrict out, const void *restrict source,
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

static void gather(PixelFormat format, void *restrict out, const void *restrict source,
                   const int32_t *restrict columns, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = ((const Color *)source)[columns[i]];
	} else {
		for (size_t i = 0; i < count; i++)
			((uint8_t *)out)[i] = ((const uint8_t *)source)[columns[i]];
	}
}

static void look_up_singly(PixelFormat format, void *restrict out, const uint8_t *restrict indices,
                           const uint32_t *restrict table, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = table[indices[i]] | OPAQUE;
	} else {
		for (size_t i = 0; i < count; i++)
			((uint8_t *)out)[i] = (uint8_t)table[indices[i]];
	}
}

static void fill(PixelFormat format, void *out, uint32_t pixel, size_t count) {
	if (format == PIXEL_COLOR) {
		for (size_t i = 0; i < count; i++)
			((Color *)out)[i] = pixel;
	} else {
		memset(out, (uint8_t)pixel, count);
	}
}

static void blend(Color *restrict out, const Color *restrict under, uint8_t transparency,
                  size_t count) {
	uint8_t *to = (uint8_t *)out;
	const uint8_t *from = (const uint8_t *)under;
	for (size_t i = 0; i < count * sizeof(Color); i++)
		to[i] = mix_bytes(to[i], from[i], transparency);
}

static void tint(Color *out, Color dark, Color light, size_t count) {
	for (size_t i = 0; i < count; i++) {
		out[i] = color_rgb(mix_bytes(color_red(dark), color_red(light), color_red(out[i])),
		                   mix_bytes(color_green(dark), color_green(light), color_green(out[i])),
		                   mix_bytes(color_blue(dark), color_blue(light), color_blue(out[i])));
	}
}

static void lift(Color *out, Color amount, size_t count) {
	for (size_t i = 0; i < count; i++) {
		out[i] = color_rgb(pinned_sum(color_red(out[i]), color_red(amount)),
		                   pinned_sum(color_green(out[i]), color_green(amount)),
		                   pinned_sum(color_blue(out[i]), color_blue(amount)));
	}
}

static bool has_shades(const uint8_t *opacities, size_t count) {
	uint8_t bits = 0;
	for (size_t i = 0; i < count; i++)
		bits |= (uint8_t)(opacities[i] + 1);
	return bits > 1;
}

static void weigh_by_alpha(uint8_t *restrict opacities, const Color *restrict colors,
                           size_t count) {
	for (size_t i = 0; i < count; i++)
		opacities[i] = mix_bytes(0, opacities[i], color_alpha(colors[i]));
}

static void weigh(uint8_t *opacities, uint8_t weight, size_t count) {
	for (size_t i = 0; i < count; i++)
		opacities[i] = mix_bytes(0, opacities[i], weight);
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

#if SPAN_VECTOR_SIZE

typedef uint32_t Colors __attribute__((vector_size(SPAN_VECTOR_SIZE)));
typedef uint16_t Halves __attribute__((vector_size(SPAN_VECTOR_SIZE)));
enum { COLORS_PER_VECTOR = SPAN_VECTOR_SIZE / sizeof(Color) };

/* Compilers would multiply in 32 bits, which is slower and which SSE2 lacks. */
static inline Halves mix_halves(Halves first, Halves second, Halves weights) {
	Halves sum = first * (UINT8_MAX - weights) + second * weights + 128;
	return (sum + (sum >> 8)) >> 8;
}

static inline void mix_vector(Color *out, Colors source, Colors opacities) {
	Halves under, over = (Halves)source, weights = (Halves)(opacities | opacities << 16);
	memcpy(&under, out, sizeof under);
	under = mix_halves(under & UINT8_MAX, over & UINT8_MAX, weights) |
	        mix_halves(under >> 8, over >> 8, weights) << 8;
	memcpy(out, &under, sizeof under);
}

static void mix(Color *restrict out, const Color *restrict source,
                const uint8_t *restrict opacities, size_t count) {
	enum { BATCH = 64 };
	size_t i = 0;
	for (; i + BATCH <= count; i += BATCH) {
		uint32_t widened[BATCH];
		for (size_t j = 0; j < BATCH; j++)
			widened[j] = opacities[i + j];
		for (size_t j = 0; j < BATCH; j += COLORS_PER_VECTOR) {
			Colors colors, weights;
			memcpy(&colors, source + i + j, sizeof colors);
			memcpy(&weights, widened + j, sizeof weights);
			mix_vector(out + i + j, colors, weights);
		}
	}
	mix_colors(out + i, source + i, opacities + i, count - i);
}

/* Returns how many it did. */
static size_t lay_over_vectors(Color *restrict out, const Color *restrict source, size_t count) {
	size_t i = 0;
	for (; i + COLORS_PER_VECTOR <= count; i += COLORS_PER_VECTOR) {
		Colors colors;
		memcpy(&colors, source + i, sizeof colors);
		mix_vector(out + i, colors | OPAQUE, colors >> 24);
	}
	return i;
}

#else

/* Most of a picture with alpha is either clear or solid, so it is tested eight pixels at a time. */
static void mix(Color *restrict out, const Color *restrict source,
                const uint8_t *restrict opacities, size_t count) {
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

static size_t lay_over_vectors(const Color *out, const Color *source, size_t count) {
	(void)out, (void)source, (void)count;
	return 0;
}

#endif

static void lay_over(Color *restrict out, const Color *restrict source, size_t count) {
	for (size_t i = lay_over_vectors(out, source, count); i < count; i++) {
		uint8_t opacity = color_alpha(source[i]);
		Color opaque = source[i] | OPAQUE;
		if (opacity == UINT8_MAX)
			out[i] = opaque;
		else if (opacity != 0)
			mix_colors(&out[i], &opaque, &opacity, 1);
	}
}

static void replace_changed(uint8_t *restrict out, const uint8_t *restrict other,
                            const uint8_t *restrict kept, size_t count) {
	for (size_t i = 0; i < count; i++) {
		uint8_t own = out[i], replacement = other[i];
		out[i] = own == kept[i] ? own : replacement;
	}
}

/* Apart from the look-ups, the sums are vectorised. */
static inline void look_up_cube_singly(uint8_t *restrict out, const Color *restrict colors,
                                       const uint8_t *restrict cube, size_t count) {
	enum { BATCH = 64 };
	size_t i = 0;
	for (; SPAN_VECTOR_SIZE && i + BATCH <= count; i += BATCH) {
		uint32_t cells[BATCH];
		for (size_t j = 0; j < BATCH; j++)
			cells[j] = span_cube_cell(colors[i + j]);
		for (size_t j = 0; j < BATCH; j++)
			out[i + j] = cube[cells[j]];
	}
	for (; i < count; i++)
		out[i] = cube[span_cube_cell(colors[i])];
}

/* The table of a level. It chooses its own look-ups. */
#define SPAN_KERNELS(level_name, table_look_up)                                                    \
	{                                                                                              \
		.name = (level_name), \
		.operations = { \
			[SPAN_COPY] = { copy_indexed, copy_color }, \
			[SPAN_COPY_TOGGLED] = { copy_toggled_indexed, copy_toggled_color }, \
			[SPAN_COPY_UNLESS] = { copy_unless_indexed, copy_unless_color }, \
			[SPAN_PAINT_WHERE] = { paint_where_indexed, paint_where_color }, \
			[SPAN_STENCIL] = { stencil_indexed, stencil_color }, \
			[SPAN_TOGGLE] = { toggle_indexed, toggle_color }, \
			[SPAN_ADD] = { NULL, add }, \
			[SPAN_ADD_PIN] = { NULL, add_pin }, \
			[SPAN_SUBTRACT] = { NULL, subtract }, \
			[SPAN_SUBTRACT_PIN] = { NULL, subtract_pin }, \
			[SPAN_LIGHTEST] = { NULL, lightest }, \
			[SPAN_DARKEST] = { NULL, darkest }, \
		}, \
		.copy_covered = copy_covered, .gather = gather, .look_up = (table_look_up), \
		.look_up_cube = look_up_cube_singly, .fill = fill, .blend = blend, .tint = tint, .lift = lift, \
		.make_opaque = make_opaque, .has_shades = has_shades, .weigh_by_alpha = weigh_by_alpha, \
		.weigh = weigh, .mix = mix, .lay_over = lay_over, .replace_changed = replace_changed,                                                                    \
	}
