#include <stdlib.h>

#include "backends/files/disk.h"
#include "backends/files/folder.h"
#include "base/options.h"
#include "engines/director/tools.h"

typedef struct {
	const char *output;
} Settings;

static const Option options[] = {
	{ "output", 'o', "FILE", option_text, offsetof(Settings, output), "The movie to write" },
};

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	if (!settings->output)
		return command_misused(&pack_command, "name the movie to write with -o FILE");
	char *folder = memory_copy_text(operands->items[0]);
	for (size_t size = strlen(folder); size > 1 && folder[size - 1] == '/'; size--)
		folder[size - 1] = '\0';
	FileSystem *files = folder_open(folder);
	Buffer movie = { 0 };
	Error error;
	bool packed = pack_movie(files, folder, &movie, &error) &&
	              disk_write(settings->output, buffer_bytes(&movie), &error);
	buffer_free(&movie);
	files->ops->destroy(files);
	free(folder);
	return packed ? STATUS_DONE : command_fail(&error);
}

const Command pack_command = {
	.name = "pack",
	.operands = "DIR -o FILE",
	.summary = "Build a movie or cast from DIR/movie.ini",
	.fewest_operands = 1,
	.most_operands = 1,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
