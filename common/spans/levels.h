/* The tables that span_kernels_at chooses from. */
#ifndef COMMON_SPANS_LEVELS_H
#define COMMON_SPANS_LEVELS_H

#include "common/span.h"

extern const SpanKernels span_scalar, span_baseline;
/* Built for x86-64 only. */
extern const SpanKernels span_avx2, span_avx512;

#endif
