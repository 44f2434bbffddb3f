/* Usage: meter COMMAND ...                  prints: processor ms, peak MB
 *        meter -f COUNT MARK COMMAND ...    prints: ms to the first frame, ms a frame, peak MB
 *        meter -s SECONDS MARK COMMAND ...  prints: percent of a core, peak MB
 *
 * Measures another program from outside. With -f, each line of its output that holds MARK is a
 * frame. With -s, the seconds count from a little after the first such line. Both then end it. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, SETTLING_SECONDS = 1, LINE_SIZE = 4096 };

typedef struct {
	pid_t pid;
	clockid_t clock;
	FILE *output;
} Child;

static double now_ms(clockid_t clock) {
	struct timespec now = { 0 };
	clock_gettime(clock, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool start(Child *child, char **command) {
	int ends[2];
	if (pipe(ends) != 0 || (child->pid = fork()) < 0)
		return false;
	if (child->pid == 0) {
		dup2(ends[1], STDOUT_FILENO);
		alarm(PATIENCE_SECONDS);
		execvp(command[0], command);
		perror(command[0]);
		_exit(EXIT_FAILURE);
	}
	close(ends[1]);
	clock_getcpuclockid(child->pid, &child->clock);
	child->output = fdopen(ends[0], "r");
	return child->output != NULL;
}

/* With no mark, it reads to the end. */
static bool await_marks(const Child *child, const char *mark, long count) {
	for (char line[LINE_SIZE]; count > 0 && fgets(line, sizeof line, child->output);)
		count -= mark && strstr(line, mark);
	return count == 0;
}

static bool time_frames(const Child *child, const char *mark, long count) {
	bool began = await_marks(child, mark, 1);
	double first_ms = now_ms(child->clock);
	if (!began || !await_marks(child, mark, count - 1))
		return false;
	printf("%.1f %.4f ", first_ms, (now_ms(child->clock) - first_ms) / (double)(count - 1));
	return true;
}

static bool time_use(const Child *child, const char *mark, long seconds) {
	if (!await_marks(child, mark, 1))
		return false;
	sleep(SETTLING_SECONDS);
	double used_ms = now_ms(child->clock), wall_ms = now_ms(CLOCK_MONOTONIC);
	sleep((unsigned)seconds);
	printf("%.2f ", 100 * (now_ms(child->clock) - used_ms) / (now_ms(CLOCK_MONOTONIC) - wall_ms));
	return waitpid(child->pid, NULL, WNOHANG) == 0;
}

static bool time_whole_run(const Child *child) {
	await_marks(child, NULL, 1);
	int status;
	waitpid(child->pid, &status, 0);
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
	printf("%.1f ", (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
	                    (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
	return status == 0;
}

int main(int argc, char **argv) {
	bool has_mark = argc > 4 && argv[1][0] == '-';
	Child child;
	if (argc < 2 || !start(&child, argv + (has_mark ? 4 : 1))) {
		fputs("Usage: meter [-f COUNT MARK | -s SECONDS MARK] COMMAND ...\n", stderr);
		return EXIT_FAILURE;
	}
	bool measured = has_mark ? (argv[1][1] == 'f' ? time_frames : time_use)(
	                               &child, argv[3], strtol(argv[2], NULL, 10))
	                         : time_whole_run(&child);
	if (waitpid(child.pid, NULL, WNOHANG) == 0) {
		kill(child.pid, SIGKILL);
		waitpid(child.pid, NULL, 0);
	}
	fclose(child.output);
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
	printf("%.1f\n", (double)usage.ru_maxrss / 1024);
	return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
