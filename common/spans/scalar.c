#define SPAN_VECTOR_SIZE 0
#include "common/spans/loops.h"

const SpanKernels span_scalar = SPAN_KERNELS("scalar", look_up_singly);
