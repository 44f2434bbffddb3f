#include "common/disc.h"

const Disc *file_system_disc(FileSystem *files, size_t index) {
	return files->ops->disc ? files->ops->disc(files, index) : NULL;
}

size_t file_system_disc_count(FileSystem *files) {
	size_t count = 0;
	while (file_system_disc(files, count))
		count++;
	return count;
}
