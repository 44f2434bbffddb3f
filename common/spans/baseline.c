#define SPAN_VECTOR_SIZE 16
#include "common/spans/loops.h"

const SpanKernels span_baseline = SPAN_KERNELS("baseline", look_up_singly);
