/* A report is GameFacts, and then a picture's size as a Point and its pixels. */
#include "base/launcher/scout.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/reader.h"

enum { TIME_LIMIT_SECONDS = 20, NICENESS = 10, READ_SIZE = 1 << 16 };

static _Noreturn void explore(const Choice *game, const char *config_path, int out) {
	int nowhere = open("/dev/null", O_RDWR);
	for (int stream = STDIN_FILENO; nowhere >= 0 && stream <= STDERR_FILENO; stream++)
		dup2(nowhere, stream);
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0 });
	setpriority(PRIO_PROCESS, 0, NICENESS);
	alarm(TIME_LIMIT_SECONDS);
	FILE *report = fdopen(out, "w");
	if (!report)
		_exit(EXIT_FAILURE);
	GameFacts facts = preview_facts(game, config_path);
	fwrite(&facts, sizeof facts, 1, report);
	fflush(report);
	Surface picture = preview_picture(game, config_path);
	fwrite(&(Point){ picture.width, picture.height }, sizeof(Point), 1, report);
	for (int32_t y = 0; y < picture.height; y++)
		fwrite(surface_row(&picture, y), surface_pitch(&picture), 1, report);
	fclose(report);
	_exit(EXIT_SUCCESS);
}

/* Sockets hold more than a pipe does, so a picture arrives in fewer turns. */
bool scout_send(Scout *scout, const Choice *game, const char *config_path) {
	int ends[2];
	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	fflush(NULL);
	pid_t process = fork();
	if (process == 0) {
		close(ends[0]);
		explore(game, config_path, ends[1]);
	}
	close(ends[1]);
	if (process < 0) {
		close(ends[0]);
		return false;
	}
	fcntl(ends[0], F_SETFL, O_NONBLOCK);
	*scout = (Scout){ process, .socket = ends[0] };
	return true;
}

static bool read_to_end(Scout *scout) {
	uint8_t part[READ_SIZE];
	ssize_t count;
	while ((count = read(scout->socket, part, sizeof part)) > 0)
		buffer_append(&scout->report, (Bytes){ part, (size_t)count });
	return count == 0 || (errno != EAGAIN && errno != EINTR);
}

static bool take(Reader *reader, void *out, size_t size) {
	Bytes bytes = reader_bytes(reader, size);
	if (!reader->failed)
		memcpy(out, bytes.data, size);
	return !reader->failed;
}

bool scout_has_returned(Scout *scout, GameFacts *facts, Surface *picture) {
	if (!scout->process || !read_to_end(scout))
		return false;
	Reader reader = reader_big_endian(buffer_bytes(&scout->report));
	Point size;
	*facts = (GameFacts){ .opens = true }; /* It may only have been slow. */
	*picture = (Surface){ 0 };
	if (take(&reader, facts, sizeof *facts) && take(&reader, &size, sizeof size))
		*picture = surface_new(size.x, size.y, PIXEL_COLOR);
	size_t pixels_size = surface_pitch(picture) * (size_t)picture->height;
	if (pixels_size == 0 || !take(&reader, surface_edit_row(picture, 0), pixels_size))
		surface_free(picture);
	scout_recall(scout);
	return true;
}

void scout_recall(Scout *scout) {
	if (!scout->process)
		return;
	kill(scout->process, SIGKILL);
	while (waitpid(scout->process, NULL, 0) < 0 && errno == EINTR)
		continue;
	close(scout->socket);
	buffer_free(&scout->report);
	*scout = (Scout){ 0 };
}
