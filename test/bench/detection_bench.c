/* Usage: detection_bench MOVIE EMPTY-FOLDER
 *
 * Detects 10,000 files against 4,000 entries, and compares that with reading and hashing 5,000
 * bytes of each. Detection includes reading the entries, listing the folders and describing the
 * games. */
#include <fcntl.h>
#include <md5.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/library/game_search.h"
#include "engines/director/tools.h"

enum { FILE_COUNT = 10000, ENTRY_COUNT = 4000, RUNS = 3 };

typedef struct {
	const char *name;
	int folder_size, movie_interval; /* Every so many files one is a movie that an entry names. */
	size_t file_size;
	bool is_known; /* Whether that entry's MD5 is right. */
} Layout;

static const Layout layouts[] = {
	{ "1,000 known games of 10 files", 10, 10, 8000, true },
	{ "1,000 unknown games of 10 files", 10, 10, 8000, false },
	{ "one folder with 100 known movies", FILE_COUNT, 100, 8000, true },
	{ "one folder with 3,334 known movies", FILE_COUNT, 3, 8000, true },
	{ "1,000 known games of larger files", 10, 10, 40000, true },
	{ "one folder of 10,000 unknown movies", FILE_COUNT, 1, 8000, false },
};

static double processor_ms(void) {
	struct timespec now;
	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static char *path_of(const char *root, const Layout *layout, int number) {
	return memory_format("%s/%d/file%d.dat", root, number / layout->folder_size, number);
}

static void write_entry(int number, Bytes file, bool is_right, Buffer *entries) {
	char digest[MD5_DIGEST_STRING_LENGTH];
	MD5Data(file.data + file.size - HASHED_SIZE, HASHED_SIZE - !is_right, digest);
	buffer_printf(entries,
	              "[game%d]\ntitle = Game %d\nlanguage = en\nplatform = win\n"
	              "file = FILE%d.DAT, t:%s, %zu\n\n",
	              number, number, number, digest, file.size);
}

/* The entries that are left over name other files, with wrong MD5s. */
static bool write_files(const char *root, const Layout *layout, Bytes movie, Buffer *entries,
                        Error *error) {
	int spare = ENTRY_COUNT - (FILE_COUNT + layout->movie_interval - 1) / layout->movie_interval;
	bool written = true;
	for (int number = 0; written && number < FILE_COUNT; number++) {
		bool is_movie = number % layout->movie_interval == 0;
		Buffer file = { 0 };
		buffer_append(&file, is_movie ? movie : bytes_of_text("no movie"));
		buffer_extend(&file, layout->file_size);
		buffer_printf(&file, "%d", number);
		if (is_movie ? number < ENTRY_COUNT * layout->movie_interval : spare-- > 0)
			write_entry(number, buffer_bytes(&file), is_movie && layout->is_known, entries);
		char *path = path_of(root, layout, number), *folder = path_folder(path);
		written =
		    disk_make_folders(folder, error) && disk_write_output(path, buffer_bytes(&file), error);
		free(folder);
		free(path);
		buffer_free(&file);
	}
	return written;
}

static double time_hashing(const char *root, const Layout *layout) {
	double start = processor_ms();
	for (int number = 0; number < FILE_COUNT; number++) {
		char *path = path_of(root, layout, number), digest[MD5_DIGEST_STRING_LENGTH];
		uint8_t bytes[HASHED_SIZE];
		int file = open(path, O_RDONLY);
		ssize_t size = read(file, bytes, sizeof bytes);
		close(file);
		MD5Data(bytes, size > 0 ? (size_t)size : 0, digest);
		free(path);
	}
	return processor_ms() - start;
}

static double time_detection(const char *root, Bytes text, size_t *found, Error *error) {
	double start = processor_ms();
	Entries entries = { 0 };
	FoundGames games = { 0 };
	bool done = entries_add(&entries, "entries", text, error) &&
	            game_search(&(GameSearch){ &entries, .recursive = true }, root, &games, error);
	*found = games.count;
	found_games_free(&games);
	entries_free(&entries);
	return done ? processor_ms() - start : -1;
}

static bool measure(const char *root, const Layout *layout, Bytes movie, Error *error) {
	Buffer entries = { 0 };
	bool done = write_files(root, layout, movie, &entries, error);
	double hashing = 0, detection = 0;
	size_t found = 0;
	for (int run = 0; done && run < RUNS; run++) {
		double plain = time_hashing(root, layout);
		double whole = time_detection(root, buffer_bytes(&entries), &found, error);
		done = whole >= 0;
		hashing = run == 0 || plain < hashing ? plain : hashing;
		detection = run == 0 || whole < detection ? whole : detection;
	}
	if (done)
		printf("%-36s %4zu found in %4.0f ms; reading and hashing %4.0f ms; ratio %.2f\n",
		       layout->name, found, detection, hashing, detection / hashing);
	buffer_free(&entries);
	return done;
}

int main(int argc, char **argv) {
	Error error = { "usage: detection_bench MOVIE EMPTY-FOLDER" };
	Blob *movie = argc == 3 ? disk_read(argv[1], &error) : NULL;
	bool done = movie != NULL;
	for (size_t i = 0; done && i < COUNT_OF(layouts); i++) {
		char *root = memory_format("%s/%zu", argv[2], i);
		done = measure(root, &layouts[i], blob_bytes(movie), &error);
		free(root);
	}
	blob_release(movie);
	if (!done)
		fprintf(stderr, "%s\n", error.message);
	return !done;
}
