#define SPAN_VECTOR_SIZE 32
#include "common/spans/loops.h"

const SpanKernels span_avx2 = SPAN_KERNELS("avx2", look_up_singly);
