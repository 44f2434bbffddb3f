/* Usage: mutate SEED FILE OUT */
#include <stdio.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "test/fuzz/fuzz.h"

int main(int argc, char **argv) {
	Error error = { "usage: mutate SEED FILE OUT" };
	Blob *file = argc == 4 ? disk_read(argv[2], &error) : NULL;
	Buffer mutant = { 0 };
	buffer_append(&mutant, blob_bytes(file));
	if (file)
		fuzz_mutate(&mutant, (uint32_t)strtoul(argv[1], NULL, 10));
	bool written = file && disk_write_output(argv[3], buffer_bytes(&mutant), &error);
	if (!written)
		fprintf(stderr, "%s\n", error.message);
	buffer_free(&mutant);
	blob_release(file);
	return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
