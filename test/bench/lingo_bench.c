/* Times the programs of test/bench/lingo against their Lua twins, or the cases of the movie
 * in its folder scaling/ at two sizes. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "common/buffer.h"
#include "common/memory.h"

enum { TWIN_RUNS = 5, SCALING_RUNS = 3, SMALL_SIZE = 10000, GROWTH = 10 };

/* A case is repeated until it takes this long, or start-up's noise would drown it. */
static const double LEAST_SECONDS = 0.04;

static const char PUT_PREFIX[] = "-- ";

static double children_seconds(void) {
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
	return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
	       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Gives the processor time. A command that fails ends the benchmark. */
static double run(const char *command, Buffer *output) {
	double start = children_seconds();
	/* NOLINTNEXTLINE(cert-env33-c): the commands are this file's own. */
	FILE *stream = popen(command, "r");
	output->size = 0;
	for (int byte; stream && (byte = getc(stream)) != EOF;)
		buffer_append_byte(output, (uint8_t)byte);
	if (!stream || pclose(stream) != 0) {
		fprintf(stderr, "Failed: %s\n", command);
		exit(EXIT_FAILURE);
	}
	return children_seconds() - start;
}

/* `stem` is a program's path without its ending. A folder of that name holds its other scripts. */
static double compare_twins(const char *matinee, const char *stem) {
	char *lingo = memory_format("s='%s'; set -- \"$s\"/*.ls; [ -d \"$s\" ] || shift; "
	                            "exec '%s' lingo \"$s.ls\" \"$@\"",
	                            stem, matinee);
	char *lua = memory_format("printf %%s '%s'; exec lua5.4 '%s.lua'", PUT_PREFIX, stem);
	Buffer got = { 0 }, wanted = { 0 };
	double ours = INFINITY, theirs = INFINITY;
	for (int i = 0; i < TWIN_RUNS; i++) {
		ours = fmin(ours, run(lingo, &got));
		theirs = fmin(theirs, run(lua, &wanted));
		if (!bytes_equal(buffer_bytes(&got), buffer_bytes(&wanted))) {
			fprintf(stderr, "%s.ls printed\n%sand its twin\n%s", stem, buffer_text(&got),
			        buffer_text(&wanted));
			exit(EXIT_FAILURE);
		}
	}
	printf("%-12s %7.3f s %7.3f s %6.2f\n", strrchr(stem, '/') + 1, ours, theirs, ours / theirs);
	buffer_free(&got);
	buffer_free(&wanted);
	free(lingo);
	free(lua);
	return ours / theirs;
}

static int time_twins(const char *matinee, const char *folder) {
	char *pattern = memory_format("%s/*.lua", folder);
	glob_t found;
	bool any = glob(pattern, 0, NULL, &found) == 0;
	free(pattern);
	if (!any) {
		fprintf(stderr, "No programs in %s\n", folder);
		return EXIT_FAILURE;
	}
	printf("%-12s %9s %9s %6s\n", "Program", "Matinee", "Lua", "Ratio");
	double logarithms = 0, worst = 0;
	for (size_t i = 0; i < found.gl_pathc; i++) {
		*strrchr(found.gl_pathv[i], '.') = '\0';
		double ratio = compare_twins(matinee, found.gl_pathv[i]);
		logarithms += log(ratio);
		worst = fmax(worst, ratio);
	}
	printf("Geometric mean %.2f, worst %.2f\n", exp(logarithms / (double)found.gl_pathc), worst);
	globfree(&found);
	return EXIT_SUCCESS;
}

static double time_repeats(const char *player, const char *name, int size, int repeats) {
	char *command =
	    memory_format("%s --do 'measure(#%s, %d, %d)' --do quit", player, name, size, repeats);
	Buffer output = { 0 };
	double least = INFINITY;
	for (int i = 0; i < SCALING_RUNS; i++)
		least = fmin(least, run(command, &output));
	buffer_free(&output);
	free(command);
	return least;
}

static void print_growth(const char *player, const char *options, const char *name) {
	char *command = memory_format("%s %s", player, options);
	double start_up = time_repeats(command, name, 0, 0);
	int repeats = 1;
	double large;
	while ((large = time_repeats(command, name, SMALL_SIZE * GROWTH, repeats) - start_up) <
	       LEAST_SECONDS)
		repeats *= 4;
	double small = (time_repeats(command, name, SMALL_SIZE, repeats * GROWTH) - start_up) / GROWTH;
	printf(" %6.1f ms %5.1f", large / repeats * 1e3, large / small);
	free(command);
}

/* Cases whose names start with "text" are measured in three encodings. */
static void print_case(const char *player, const char *name) {
	printf("%-16s", name);
	print_growth(player, "", name);
	if (strncmp(name, "text", strlen("text")) == 0) {
		print_growth(player, "--director-version 1100", name);
		print_growth(player, "--language ja", name);
	}
	putchar('\n');
}

static int time_scaling(const char *matinee, const char *movie) {
	char *player = memory_format("exec '%s' play '%s' --headless", matinee, movie);
	char *listing = memory_format("%s --do cases --do quit", player);
	Buffer output = { 0 };
	run(listing, &output);
	char *names = buffer_take_text(&output);
	printf("Time at size %d, and its ratio to that at %d\n%-16s %15s %15s %15s\n",
	       SMALL_SIZE * GROWTH, SMALL_SIZE, "Case", "Windows-1252", "UTF-8", "Shift-JIS");
	for (char *name = strtok(names, "- #\n"); name; name = strtok(NULL, "- #\n"))
		print_case(player, name);
	free(names);
	free(listing);
	free(player);
	return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
	setvbuf(stdout, NULL, _IOLBF, 0);
	if (argc == 4 && strcmp(argv[1], "twins") == 0)
		return time_twins(argv[2], argv[3]);
	if (argc == 4 && strcmp(argv[1], "scaling") == 0)
		return time_scaling(argv[2], argv[3]);
	fputs("Usage: lingo_bench twins MATINEE FOLDER | scaling MATINEE MOVIE\n", stderr);
	return EXIT_FAILURE;
}
