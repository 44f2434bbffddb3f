#include <immintrin.h>

#define SPAN_VECTOR_SIZE 64
#include "common/spans/loops.h"

enum { LANES = SPAN_VECTOR_SIZE, QUARTERS = PALETTE_SIZE / LANES };

/* One byte of each of a table's entries. */
typedef struct {
	__m512i quarters[QUARTERS];
} Plane;

static inline Plane plane_of(const uint32_t *table, int8_t byte) {
	/* 0, 4, 8 and so on. The permutes ignore the top bit, so the second half repeats the first. */
	const __m512i steps = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
	__m512i picks =
	    _mm512_add_epi8(_mm512_mullo_epi32(steps, _mm512_set1_epi32(0x10101010)),
	                    _mm512_add_epi8(_mm512_set1_epi32(0x0c080400), _mm512_set1_epi8(byte)));
	Plane plane;
	for (size_t i = 0; i < QUARTERS; i++) {
		const uint32_t *at = table + i * LANES;
		__m512i low =
		    _mm512_permutex2var_epi8(_mm512_loadu_si512(at), picks, _mm512_loadu_si512(at + 16));
		__m512i high = _mm512_permutex2var_epi8(_mm512_loadu_si512(at + 32), picks,
		                                        _mm512_loadu_si512(at + 48));
		plane.quarters[i] = _mm512_mask_blend_epi32(0xff00, low, high);
	}
	return plane;
}

static inline __m512i pick(const Plane *plane, __m512i indices) {
	const __m512i *quarters = plane->quarters;
	return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices),
	                              _mm512_permutex2var_epi8(quarters[0], indices, quarters[1]),
	                              _mm512_permutex2var_epi8(quarters[2], indices, quarters[3]));
}

static void look_up_indices(uint8_t *out, const uint8_t *indices, const uint32_t *table,
                            size_t count) {
	const Plane plane = plane_of(table, 0);
	for (size_t i = 0; i < count; i += LANES)
		_mm512_storeu_si512(out + i, pick(&plane, _mm512_loadu_si512(indices + i)));
}

static void look_up_colors(Color *out, const uint8_t *indices, const uint32_t *table,
                           size_t count) {
	const Plane blues = plane_of(table, 0), greens = plane_of(table, 1), reds = plane_of(table, 2);
	/* Unpacking stays within 128 bits, so the indices are dealt out to those beforehand. */
	const __m512i deal = _mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0);
	const __m512i opaque = _mm512_set1_epi8(-1);
	for (size_t i = 0; i < count; i += LANES) {
		__m512i dealt = _mm512_permutexvar_epi32(deal, _mm512_loadu_si512(indices + i));
		__m512i blue = pick(&blues, dealt), green = pick(&greens, dealt), red = pick(&reds, dealt);
		__m512i low = _mm512_unpacklo_epi8(blue, green), high = _mm512_unpacklo_epi8(red, opaque);
		_mm512_storeu_si512(out + i, _mm512_unpacklo_epi16(low, high));
		_mm512_storeu_si512(out + i + 16, _mm512_unpackhi_epi16(low, high));
		low = _mm512_unpackhi_epi8(blue, green);
		high = _mm512_unpackhi_epi8(red, opaque);
		_mm512_storeu_si512(out + i + 32, _mm512_unpacklo_epi16(low, high));
		_mm512_storeu_si512(out + i + 48, _mm512_unpackhi_epi16(low, high));
	}
}

static void look_up(PixelFormat format, void *restrict out, const uint8_t *restrict indices,
                    const uint32_t *restrict table, size_t count) {
	size_t whole = count - count % LANES;
	if (whole > 0 && format == PIXEL_COLOR)
		look_up_colors(out, indices, table, whole);
	else if (whole > 0)
		look_up_indices(out, indices, table, whole);
	look_up_singly(format, (uint8_t *)out + whole * span_pixel_size(format), indices + whole, table,
	               count - whole);
}

const SpanKernels span_avx512 = SPAN_KERNELS("avx512", look_up);
