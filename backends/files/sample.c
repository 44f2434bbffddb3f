#include "backends/files/sample.h"

#include <stdlib.h>
#include <string.h>

#include "backends/files/disk.h"
#include "common/file_system.h"

/* From the program's folder, as dists/module.mk has them. */
static const char BUILT[] = "dists/sample/sample.dir";
static const char INSTALLED[] = "../share/matinee/sample.dir";

bool sample_is_meant(const char *path) {
	return strcmp(path, "sample") == 0 && !disk_exists(path);
}

char *sample_find(Error *error) {
	char *program = realpath("/proc/self/exe", NULL);
	char *folder = path_folder(program ? program : "");
	char *built = path_join(folder, BUILT), *installed = path_join(folder, INSTALLED);
	char *found = realpath(disk_exists(built) ? built : installed, NULL);
	if (!found)
		error_set(error, "the sample game is at neither %s nor %s; \"make\" builds it", built,
		          installed);
	free(installed);
	free(built);
	free(folder);
	free(program);
	return found;
}
