/* Text files in the test's scratch folder. */
#ifndef TEST_SUPPORT_SCRATCH_H
#define TEST_SUPPORT_SCRATCH_H

#include "common/file_system.h"
#include "test/support/test.h"

/* Makes the folders that it lies in. */
TestPath scratch_write(const char *relative, const char *text);
/* For the caller to free. */
char *scratch_read(const char *relative);
void assert_scratch_equal(const char *relative, const char *text);

/* `text` is NULL where the file must not be readable. */
void assert_file_equal(FileSystem *files, const char *path, const char *text);
/* `names` has a space after each name, and "/ " after a folder's. */
void assert_listing_equal(FileSystem *files, const char *folder, const char *names);
void assert_contains(const char *text, const char *part);

#endif
