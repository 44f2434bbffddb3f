#include "common/spans/levels.h"

const SpanKernels *span_kernels_at(SpanLevel level) {
	switch (level) {
	case SPAN_LEVEL_SCALAR:
		return &span_scalar;
	case SPAN_LEVEL_BASELINE:
		return &span_baseline;
#ifdef __x86_64__
	case SPAN_LEVEL_AVX2:
		return __builtin_cpu_supports("avx2") ? &span_avx2 : NULL;
	case SPAN_LEVEL_AVX512:
		return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw") &&
		               __builtin_cpu_supports("avx512vl")
		           ? &span_avx512
		           : NULL;
#endif
	default:
		return NULL;
	}
}

const SpanKernels *span_kernels(void) {
	const SpanKernels *best = NULL;
	for (SpanLevel level = SPAN_LEVEL_COUNT - 1; level > SPAN_LEVEL_BASELINE && !best; level--)
		best = span_kernels_at(level);
	return best ? best : &span_baseline;
}
