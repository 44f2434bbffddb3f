/* What every C test includes: cmocka, and the folders that test/run provides. */
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/blob.h"

typedef struct {
	char text[1024];
} TestPath;

/* Skips the calling test when there is no corpus, so call it before allocating. */
TestPath test_corpus_path(const char *relative);
TestPath test_source_path(const char *relative);
TestPath test_scratch_path(const char *relative);

/* Its data fork. Fails the calling test when the file cannot be read. */
Blob *test_read_file(const char *path);

#endif
