/* libFuzzer's entry points. MATINEE_FUZZ names the target. */
#include <stdio.h>
#include <stdlib.h>

#include "test/fuzz/fuzz.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	static const FuzzTarget *target;
	if (!target) {
		const char *name = getenv("MATINEE_FUZZ");
		target = name ? fuzz_target_named(name) : NULL;
	}
	if (!target) {
		fputs("MATINEE_FUZZ must name a target\n", stderr);
		exit(EXIT_FAILURE);
	}
	target->run((Bytes){ data, size });
	return 0;
}
