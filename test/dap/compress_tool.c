/* Usage: compress_tool MOVIE FILE.dcr. Compresses a movie as Shockwave's Afterburner did. */
#include "backends/files/disk.h"
#include "base/command.h"
#include "test/support/movie_fixture.h"

int main(int argc, char **argv) {
	Error error = { "it needs two files" };
	Blob *movie = argc == 3 ? disk_read(argv[1], &error) : NULL;
	Blob *compressed = movie ? fixture_afterburner(movie) : NULL;
	bool written = compressed && disk_write(argv[2], blob_bytes(compressed), &error);
	blob_release(compressed);
	blob_release(movie);
	return (int)(written ? STATUS_DONE : command_fail(&error));
}
