#include "base/check/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WATCH_PERIOD_US = 10000, POLL_PERIOD_MS = 50, READ_SIZE = 1 << 16, BAR_WIDTH = 30 };
enum { EXIT_OVER_MEMORY = 90, KIB_IN_MIB = 1024, US_IN_SECOND = 1000000, NS_IN_US = 1000 };

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };

static volatile sig_atomic_t interruption;
/* For the watchdog, in a worker. */
static pid_t supervisor;
static uint64_t memory_limit_kib;

typedef struct {
	pid_t process;
	int pipe;
	size_t game;
	uint64_t deadline_us;
	bool timed_out;
	Buffer output;
} Worker;

typedef struct {
	const Workload *load;
	const FoundGames *games;
	ARRAY(Worker) workers;
	json_t **results; /* By game, until they are handed over. */
	size_t started, finished, handed_over;
	bool shows_progress;
} Pool;

static uint64_t now_us(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * US_IN_SECOND + (uint64_t)now.tv_nsec / NS_IN_US;
}

static void note_interruption(int signal_number) {
	interruption = signal_number;
}

static void handle_endings(void (*handler)(int)) {
	for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
		struct sigaction present;
		sigaction(ending_signals[i], NULL, &present);
		if (present.sa_handler != SIG_IGN) /* As under nohup. */
			sigaction(ending_signals[i], &(struct sigaction){ .sa_handler = handler }, NULL);
	}
}

/* It watches the memory that is in use. A limit on addresses would count mapped discs, and stop a
 * sanitized build from starting. */
static void watch(int signal_number) {
	(void)signal_number;
	struct rusage usage;
	if (getppid() != supervisor)
		_exit(EXIT_FAILURE);
	if (getrusage(RUSAGE_SELF, &usage) == 0 && (uint64_t)usage.ru_maxrss > memory_limit_kib)
		_exit(EXIT_OVER_MEMORY);
}

static _Noreturn void work(const Pool *pool, int out) {
	handle_endings(SIG_DFL);
	int nowhere = open("/dev/null", O_RDWR);
	for (int stream = STDIN_FILENO; nowhere >= 0 && stream <= STDERR_FILENO; stream++)
		dup2(nowhere, stream);
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0 });
	sigaction(SIGALRM, &(struct sigaction){ .sa_handler = watch, .sa_flags = SA_RESTART }, NULL);
	const struct timeval period = { .tv_usec = WATCH_PERIOD_US };
	setitimer(ITIMER_REAL, &(struct itimerval){ period, period }, NULL);
	trial_run(&pool->games->items[pool->started], &pool->load->plan, out);
	watch(SIGALRM);
	_exit(EXIT_SUCCESS);
}

static bool start_worker(Pool *pool, Error *error) {
	int ends[2];
	if (pipe(ends) != 0)
		return error_set(error, "cannot start a process: %s", strerror(errno));
	fflush(NULL);
	pid_t process = fork();
	if (process == 0) {
		close(ends[0]);
		work(pool, ends[1]);
	}
	if (process < 0) {
		error_set(error, "cannot start a process: %s", strerror(errno));
		close(ends[0]);
	} else {
		ARRAY_PUSH(pool->workers, (Worker){ process, ends[0], pool->started++,
		                                    .deadline_us = now_us() + pool->load->time_limit_us });
	}
	close(ends[1]);
	return process > 0;
}

/* The last whole line, or NULL. */
static json_t *last_result(Bytes output) {
	while (output.size > 0 && output.data[output.size - 1] != '\n')
		output.size--;
	if (output.size == 0)
		return NULL;
	size_t start = output.size - 1;
	while (start > 0 && output.data[start - 1] != '\n')
		start--;
	return json_loadb((const char *)output.data + start, output.size - start, 0, NULL);
}

static void judge_ending(const Pool *pool, const Worker *worker, int status, json_t *result) {
	Verdict verdict = VERDICT_CRASH;
	Error cause;
	if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_OVER_MEMORY) {
		verdict = VERDICT_MEMORY;
		error_set(&cause, "over %ju MiB", (uintmax_t)pool->load->memory_limit_mib);
	} else if (WIFEXITED(status) && result_verdict(result) != VERDICT_COUNT) {
		return;
	} else if (worker->timed_out) {
		verdict = VERDICT_TIMEOUT;
		error_set(&cause, "over %g seconds", (double)pool->load->time_limit_us / US_IN_SECOND);
	} else if (WIFSIGNALED(status)) {
		error_set(&cause, "%s", strsignal(WTERMSIG(status)));
	} else {
		error_set(&cause, "exit status %d", WEXITSTATUS(status));
	}
	result_set_verdict(result, verdict, cause.message);
}

/* Waits for its process, which is ending, and takes it out of the pool. */
static json_t *retire(Pool *pool, Worker *worker) {
	int status = 0;
	close(worker->pipe);
	while (waitpid(worker->process, &status, 0) < 0 && errno == EINTR)
		continue;
	json_t *result = last_result(buffer_bytes(&worker->output));
	if (!result)
		result = trial_result_new(&pool->games->items[worker->game]);
	judge_ending(pool, worker, status, result);
	buffer_free(&worker->output);
	*worker = pool->workers.items[--pool->workers.count];
	return result;
}

/* Returns whether more may come. */
static bool read_output(Worker *worker) {
	size_t size = worker->output.size;
	ssize_t count = read(worker->pipe, buffer_extend(&worker->output, READ_SIZE), READ_SIZE);
	worker->output.size = size + (count > 0 ? (size_t)count : 0);
	return count > 0 || (count < 0 && errno == EINTR);
}

static void attend_workers(Pool *pool) {
	size_t count = pool->workers.count;
	struct pollfd *pipes = memory_new(count, sizeof *pipes);
	for (size_t i = 0; i < count; i++)
		pipes[i] = (struct pollfd){ .fd = pool->workers.items[i].pipe, .events = POLLIN };
	poll(pipes, count, POLL_PERIOD_MS);
	for (size_t i = count; i-- > 0 && !interruption;) {
		Worker *worker = &pool->workers.items[i];
		size_t game = worker->game;
		if (pipes[i].revents && !read_output(worker)) {
			pool->results[game] = retire(pool, worker);
			pool->finished++;
		} else if (!pipes[i].revents && now_us() >= worker->deadline_us) {
			worker->timed_out = true;
			kill(worker->process, SIGKILL);
		}
	}
	free(pipes);
}

static void erase_progress(const Pool *pool) {
	if (pool->shows_progress)
		fputs("\r\033[K", stderr);
}

static void show_progress(const Pool *pool) {
	char bar[BAR_WIDTH + 1] = "";
	memset(bar, '.', BAR_WIDTH);
	memset(bar, '#', pool->finished * BAR_WIDTH / pool->games->count);
	if (pool->shows_progress)
		fprintf(stderr, "\r[%s] %zu of %zu games", bar, pool->finished, pool->games->count);
}

static void hand_over(Pool *pool) {
	while (pool->handed_over < pool->started && pool->results[pool->handed_over]) {
		erase_progress(pool);
		pool->load->take_result(pool->load->user, pool->results[pool->handed_over++]);
		fflush(stdout);
	}
}

bool workers_run(const Workload *load, const FoundGames *games, Error *error) {
	Pool pool = { .load = load,
		          .games = games,
		          .results = memory_new(games->count, sizeof(json_t *)),
		          .shows_progress = isatty(STDERR_FILENO) };
	supervisor = getpid();
	memory_limit_kib = load->memory_limit_mib * KIB_IN_MIB;
	signal(SIGCHLD, SIG_DFL); /* Where it is ignored, an exit status is lost. */
	handle_endings(note_interruption);
	while (pool.handed_over < games->count && !interruption) {
		while (pool.workers.count < load->jobs && pool.started < games->count &&
		       start_worker(&pool, error))
			continue;
		if (pool.workers.count == 0)
			break;
		show_progress(&pool);
		attend_workers(&pool);
		hand_over(&pool);
	}
	erase_progress(&pool);
	while (pool.workers.count > 0) {
		kill(pool.workers.items[0].process, SIGKILL);
		json_decref(retire(&pool, &pool.workers.items[0]));
	}
	handle_endings(SIG_DFL);
	if (interruption)
		raise(interruption);
	free(pool.workers.items);
	free(pool.results);
	return pool.handed_over == games->count;
}
