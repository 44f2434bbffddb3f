#include "test/support/transcript.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>

#include "common/checksum.h"
#include "common/random.h"
#include "common/silent_console.h"

#define RUN_OF(pointer, member) ((Run *)(void *)((char *)(pointer)-offsetof(Run, member)))

typedef struct {
	uint32_t name, contents; /* Checksums. */
} StoredFile;

/* It points into itself, so it must not move. */
typedef struct {
	Console console;
	Audio audio;
	SaveFolder saves;
	Host host;
	const Trial *trial;
	Transcript *transcript;
	Game *game;
	InputQueue input;
	uint64_t random;
	uint32_t sound_checksum;
	ARRAY(StoredFile) files;
	/* As a window would have it: brought up to date only where views say that it changed. */
	Surface shown;
	Palette palette;
} Run;

static uint32_t random_below(Run *run, uint64_t limit) {
	return (uint32_t)(random_next(&run->random) % limit);
}

static GameStatus status_of(const Run *run) {
	return run->game ? run->trial->engine->status(run->game) : (GameStatus){ 0 };
}

__attribute__((format(printf, 2, 3))) static void note(Run *run, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&run->transcript->text, format, arguments);
	va_end(arguments);
	buffer_append_byte(&run->transcript->text, '\n');
	ARRAY_PUSH(run->transcript->moments, status_of(run).time_us);
}

static void note_print(Console *console, Bytes line) {
	note(RUN_OF(console, console), "%.*s", (int)line.size,
	     line.size ? (const char *)line.data : "");
}

static void note_alert(Console *console, const char *text) {
	note(RUN_OF(console, console), "alert %s", text);
}

static void note_fault(Console *console, const ScriptFault *fault) {
	note(RUN_OF(console, console), "error %s, line %" PRIu32, fault->message, fault->line);
}

/* Warnings are left out: a restored game decodes its members anew, and so repeats them. */
static Console noting_console(void) {
	Console console = silent_console();
	console.print = note_print;
	console.alert = note_alert;
	console.script_fault = note_fault;
	return console;
}

/* How often a file is stored depends on the deadlines, so only what it last held counts. */
static void note_store(SaveFolder *folder, const char *path, const Blob *contents) {
	Run *run = RUN_OF(folder, saves);
	uint32_t name = checksum_add(0, bytes_of_text(path));
	size_t i = 0;
	while (i < run->files.count && run->files.items[i].name != name)
		i++;
	if (i == run->files.count)
		ARRAY_PUSH(run->files, (StoredFile){ .name = name });
	run->files.items[i].contents = contents ? checksum_add(name, blob_bytes(contents)) : 0;
}

static uint32_t files_checksum(const Run *run) {
	uint32_t sum = 0;
	for (size_t i = 0; i < run->files.count; i++)
		sum += run->files.items[i].contents;
	return sum;
}

static void hear(Audio *audio, const int16_t *samples, size_t frames) {
	Run *run = RUN_OF(audio, audio);
	Bytes bytes = { (const uint8_t *)samples, frames * AUDIO_CHANNELS * sizeof *samples };
	run->sound_checksum = checksum_add(run->sound_checksum, bytes);
}

static void show(Run *run, const GameView *view) {
	const Surface *stage = view->stage;
	Rect changed = view->changed;
	if (!run->shown.pixels || rect_equal(changed, surface_bounds(stage))) {
		surface_free(&run->shown);
		run->shown = surface_share(stage);
		run->palette = *view->palette;
		return;
	}
	size_t pixel_size = surface_pitch(stage) / (size_t)stage->width;
	size_t offset = (size_t)changed.left * pixel_size;
	for (int32_t y = changed.top; y < changed.bottom; y++)
		memcpy((uint8_t *)surface_edit_row(&run->shown, y) + offset,
		       (const uint8_t *)surface_row(stage, y) + offset,
		       (size_t)rect_width(changed) * pixel_size);
}

static void note_state(Run *run, RunResult result) {
	GameView view = run->trial->engine->view(run->game);
	show(run, &view);
	GameStatus status = status_of(run);
	Bytes colors = { (const uint8_t *)run->palette.colors, sizeof run->palette.colors };
	note(run,
	     "step %" PRIu64 " (result %d) at %" PRIu64 " us in %s@%" PRId32 ": picture %08" PRIx32
	     ", cursor %d %08" PRIx32 ", sound %08" PRIx32 ", files %08" PRIx32,
	     status.steps, result, status.time_us, status.movie, status.frame,
	     checksum_add(checksum_add(0, colors), blob_bytes(run->shown.pixels)), view.cursor.shape,
	     checksum_add(0, (Bytes){ (const uint8_t *)&view.cursor, sizeof view.cursor }),
	     run->sound_checksum, files_checksum(run));
}

static void run_init(Run *run, const Trial *trial, Transcript *transcript) {
	*transcript = (Transcript){ 0 };
	*run = (Run){
		.console = noting_console(),
		.audio = { hear },
		.saves = { note_store, NULL },
		.host = { .files = trial->files,
		          .console = &run->console,
		          .fonts = trial->fonts,
		          .audio = &run->audio,
		          .saves = &run->saves,
		          .codecs = trial->codecs },
		.trial = trial,
		.transcript = transcript,
		.input = trial->input,
		.random = trial->seed,
	};
}

static bool run_open(Run *run, const Trial *trial, Transcript *transcript, Error *error) {
	run_init(run, trial, transcript);
	run->game = trial->engine->open(&run->host, &trial->options, error);
	return run->game != NULL;
}

static void close_game(Run *run) {
	if (run->game)
		run->trial->engine->close(run->game);
	run->game = NULL;
	surface_free(&run->shown);
}

static void run_close(Run *run) {
	close_game(run);
	free(run->files.items);
}

static bool run_restore(Run *run, const Snapshot *snapshot, Error *error) {
	run->game = run->trial->engine->restore(&run->host, &run->trial->options, snapshot, error);
	return run->game != NULL;
}

/* The old game is closed first, so that the sanitizers see anything that still points into it. */
static bool replace_game(Run *run, Error *error) {
	uint64_t time_us = status_of(run).time_us;
	Snapshot snapshot = { 0 };
	run->trial->engine->save(run->game, &snapshot);
	close_game(run);
	bool restored = run_restore(run, &snapshot, error);
	snapshot_free(&snapshot);
	run->transcript->restores++;
	return restored || error_prefix(error, "restoring at %" PRIu64 " us", time_us);
}

/* Handlers take microseconds and waits take milliseconds. So stops crowd round the moments when
 * something happened: one falls just before each, and they thin out after it. */
static uint64_t next_stop(Run *run, const Transcript *straight, size_t *next_moment) {
	enum { LEAD_US = 16, GROWTH = 16 };
	uint64_t now = status_of(run).time_us;
	const uint64_t *moments = straight->moments.items;
	while (*next_moment < straight->moments.count && moments[*next_moment] <= now)
		++*next_moment;
	uint64_t since = now - (*next_moment > 0 ? moments[*next_moment - 1] : 0);
	uint64_t stop = now + 1 + random_below(run, (since + 1) * GROWTH);
	if (*next_moment == straight->moments.count || stop < moments[*next_moment])
		return stop;
	uint64_t gap = moments[*next_moment] - now;
	return moments[*next_moment] - random_below(run, gap < LEAD_US ? gap : LEAD_US);
}

static RunResult run_until(Run *run, uint64_t until_us) {
	return run->trial->engine->run(run->game, &run->input, until_us);
}

static bool play(Run *run, PlayStyle style, const Transcript *straight, Error *error) {
	const Trial *trial = run->trial;
	for (size_t next_moment = 0;;) {
		uint64_t stop =
		    style == PLAY_STRAIGHT ? trial->duration_us : next_stop(run, straight, &next_moment);
		RunResult result = run_until(run, stop < trial->duration_us ? stop : trial->duration_us);
		bool over = result == RUN_QUIT || result == RUN_END ||
		            (result == RUN_DEADLINE && status_of(run).time_us >= trial->duration_us);
		if (over || result == RUN_STEP)
			note_state(run, result);
		run->transcript->steps = status_of(run).steps;
		if (over)
			return true;
		run->transcript->stops += result == RUN_DEADLINE;
		if (style == PLAY_WITH_RESTORES &&
		    (result == RUN_STEP || random_below(run, trial->rarity) == 0) &&
		    !replace_game(run, error))
			return false;
	}
}

static int compare_times(const void *a, const void *b) {
	uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
	return (first > second) - (first < second);
}

bool transcript_make(Transcript *transcript, const Trial *trial, PlayStyle style,
                     const Transcript *straight, Error *error) {
	Run run;
	bool played = run_open(&run, trial, transcript, error) && play(&run, style, straight, error);
	for (size_t i = 0; i < run.input.next; i++)
		ARRAY_PUSH(transcript->moments, run.input.events.items[i].time_us);
	if (played)
		qsort(transcript->moments.items, transcript->moments.count, sizeof(uint64_t),
		      compare_times);
	run_close(&run);
	return played;
}

static int line_length(Bytes text) {
	const uint8_t *end = text.size ? memchr(text.data, '\n', text.size) : NULL;
	return end ? (int)(end - text.data) : 0;
}

bool transcript_matches(const Transcript *straight, const Transcript *other, Error *error) {
	Bytes expected = buffer_bytes(&straight->text), got = buffer_bytes(&other->text);
	if (bytes_equal(expected, got))
		return true;
	size_t start = 0;
	for (size_t i = 0; i < expected.size && i < got.size && expected.data[i] == got.data[i]; i++)
		start = expected.data[i] == '\n' ? i + 1 : start;
	return error_set(
	    error, "expected \"%.*s\", got \"%.*s\"",
	    line_length(bytes_slice(expected, start, SIZE_MAX)), (const char *)expected.data + start,
	    line_length(bytes_slice(got, start, SIZE_MAX)), (const char *)got.data + start);
}

void transcript_free(Transcript *transcript) {
	buffer_free(&transcript->text);
	free(transcript->moments.items);
}

/* Returns whether it cut the fields short. */
static bool spoil(Run *run, Snapshot *snapshot) {
	enum { CUT_FIELDS, CUT_BLOB, FLIP_BIT, SET_BYTE, SET_BYTES, WAY_COUNT, MOST_BYTES = 8 };
	Buffer *fields = &snapshot->fields;
	size_t at = random_below(run, fields->size);
	uint32_t way = random_below(run, WAY_COUNT);
	if (way == CUT_FIELDS) {
		fields->size = at;
	} else if (way == CUT_BLOB && snapshot->blobs.count > 0) {
		Blob **blob = &snapshot->blobs.items[random_below(run, snapshot->blobs.count)];
		Blob *whole = *blob;
		*blob = blob_copy(bytes_slice(blob_bytes(whole), 0, random_below(run, whole->size + 1)));
		blob_release(whole);
	} else {
		/* Most of a snapshot is the zeros of empty channels, where damage tells little. */
		for (int tries = 0; tries < MOST_BYTES && fields->data[at] == 0; tries++)
			at = random_below(run, fields->size);
		fields->data[at] ^= (uint8_t)(1U << random_below(run, 8));
		size_t count = way == SET_BYTES ? 1 + random_below(run, MOST_BYTES) : way == SET_BYTE;
		for (size_t i = at; i < at + count && i < fields->size; i++)
			fields->data[i] = (uint8_t)random_below(run, UINT8_MAX + 1);
	}
	return way == CUT_FIELDS;
}

static void play_a_little(Run *run) {
	enum { STEPS = 4, STRIDE_US = 100000 };
	for (int i = 0; i < STEPS; i++) {
		note_state(run, run_until(run, status_of(run).time_us + STRIDE_US));
		Snapshot again = { 0 };
		run->trial->engine->save(run->game, &again);
		snapshot_free(&again);
	}
}

static bool try_damage(Run *source, DamageTally *tally, Error *error) {
	Snapshot snapshot = { 0 };
	source->trial->engine->save(source->game, &snapshot);
	bool cut = spoil(source, &snapshot);
	Run run;
	Transcript unused;
	run_init(&run, source->trial, &unused);
	run.input = source->input;
	Error cause = { "" };
	bool accepted = run_restore(&run, &snapshot, &cause);
	snapshot_free(&snapshot);
	if (accepted)
		play_a_little(&run);
	++*(accepted ? &tally->played : &tally->refused);
	run_close(&run);
	transcript_free(&unused);
	if (accepted)
		return !cut || error_set(error, "a snapshot that was cut short was accepted");
	return cause.message[0] || error_set(error, "a snapshot was refused with no cause");
}

bool transcript_try_damage(const Trial *trial, const Transcript *straight, uint32_t count,
                           DamageTally *tally, Error *error) {
	Run run;
	Transcript unused;
	bool well = run_open(&run, trial, &unused, error);
	for (uint32_t i = 0; well && i < count; i++) {
		uint64_t moment = straight->moments.items[i * straight->moments.count / count];
		while (status_of(&run).time_us < moment && run_until(&run, moment) == RUN_STEP)
			continue;
		well = try_damage(&run, tally, error);
	}
	run_close(&run);
	transcript_free(&unused);
	return well;
}
