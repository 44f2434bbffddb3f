#include "base/play/recording/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/play/recording/words.h"

typedef struct {
	uint64_t step;
	size_t size; /* Of the takes' text after this step's check. */
} Mark;

struct Recorder {
	char *path;
	FILE *file;
	bool failed;
	Error error;
	const FrozenFolder *saves;
	size_t saves_written;
	/* All the text is kept, so that the file can be written anew after a rewind. The facts hold
	 * whatever is rewound, and may stand anywhere in the file. */
	Buffer facts, takes;
	size_t facts_written, takes_written;
	bool is_stale; /* The file holds steps that were rewound. */
	size_t take_start;
	ARRAY(Mark) marks;
};

static void add_word(Buffer *out, const char *before, Bytes word) {
	buffer_append_text(out, before);
	word_encode(word, out);
}

static void add_saved(Buffer *out, const FrozenEntry *entry) {
	add_word(out, entry->contents ? "saved-file " : "saved-folder ", bytes_of_text(entry->path));
	if (entry->contents)
		add_word(out, " ", blob_bytes(entry->contents));
	for (size_t i = 0; i < entry->names.count; i++) {
		add_word(out, " ", bytes_of_text(entry->names.items[i].name));
		if (entry->names.items[i].is_folder)
			buffer_append_byte(out, '/');
	}
	buffer_append_byte(out, '\n');
}

static bool write_anew(Recorder *recorder) {
	Buffer text = { 0 };
	buffer_append(&text, buffer_bytes(&recorder->facts));
	buffer_append(&text, buffer_bytes(&recorder->takes));
	bool written = disk_close_stream(recorder->file, recorder->path, &recorder->error) &&
	               disk_write(recorder->path, buffer_bytes(&text), &recorder->error);
	buffer_free(&text);
	recorder->file = written ? disk_open_stream(recorder->path, "ab", &recorder->error) : NULL;
	return recorder->file != NULL;
}

static void append_from(FILE *file, const Buffer *text, size_t start) {
	if (text->size > start)
		fwrite(text->data + start, 1, text->size - start, file);
}

static void give_up(Recorder *recorder) {
	error_set(&recorder->error, "%s: %s", recorder->path, strerror(errno));
	fclose(recorder->file);
	recorder->file = NULL;
	recorder->failed = true;
}

static void flush(Recorder *recorder) {
	while (recorder->saves_written < recorder->saves->entries.count)
		add_saved(&recorder->facts, &recorder->saves->entries.items[recorder->saves_written++]);
	if (recorder->failed)
		return;
	if (recorder->is_stale) {
		recorder->failed = !write_anew(recorder);
	} else {
		append_from(recorder->file, &recorder->facts, recorder->facts_written);
		append_from(recorder->file, &recorder->takes, recorder->takes_written);
		if (fflush(recorder->file) != 0 || ferror(recorder->file))
			give_up(recorder);
	}
	recorder->facts_written = recorder->facts.size;
	recorder->takes_written = recorder->takes.size;
	recorder->is_stale = false;
}

Recorder *recorder_open(const char *path, const GameSource *source, const Setup *setup,
                        const FrozenFolder *saves, Error *error) {
	Recorder *recorder = memory_new(1, sizeof *recorder);
	*recorder = (Recorder){ .path = memory_copy_text(path), .saves = saves, .is_stale = true };
	buffer_printf(&recorder->facts, RECORDING_MAGIC " %d\nrevision %u\ngame %016" PRIx64,
	              RECORDING_FORMAT, source->engine->revision, source->fingerprint);
	add_word(&recorder->facts, " ", bytes_of_text(source->name));
	buffer_append_byte(&recorder->facts, '\n');
	setup_write(setup, &recorder->facts);
	flush(recorder);
	if (!recorder->failed)
		return recorder;
	recorder_close(recorder, error);
	return NULL;
}

bool recorder_close(Recorder *recorder, Error *error) {
	if (!recorder)
		return true;
	flush(recorder);
	bool whole = recorder->failed ? error_set(error, "%s", recorder->error.message)
	                              : disk_close_stream(recorder->file, recorder->path, error);
	buffer_free(&recorder->facts);
	buffer_free(&recorder->takes);
	free(recorder->marks.items);
	free(recorder->path);
	free(recorder);
	return whole;
}

const Error *recorder_failure(const Recorder *recorder) {
	return recorder && recorder->failed ? &recorder->error : NULL;
}

void recorder_add_font(Recorder *recorder, const char *name) {
	add_word(&recorder->facts, "font ", bytes_of_text(name));
	buffer_append_byte(&recorder->facts, '\n');
}

void recorder_add_event(Recorder *recorder, const InputEvent *event) {
	input_script_write_event(event, &recorder->takes);
}

void recorder_add_check(Recorder *recorder, const StepCheck *check) {
	input_script_write_time(check->time_us, &recorder->takes);
	buffer_printf(&recorder->takes, "check %" PRIu64 " %08" PRIx32 " %08" PRIx32 "\n", check->step,
	              check->picture, check->sound);
	ARRAY_PUSH(recorder->marks, (Mark){ check->step, recorder->takes.size });
	flush(recorder);
}

void recorder_end_take(Recorder *recorder, uint64_t time_us, uint64_t step) {
	input_script_write_time(time_us, &recorder->takes);
	if (step == NO_LIMIT)
		buffer_append_text(&recorder->takes, "end\n");
	else
		buffer_printf(&recorder->takes, "end %" PRIu64 "\n", step);
}

void recorder_add_state(Recorder *recorder, Bytes state_file) {
	add_word(&recorder->takes, "state ", state_file);
	buffer_append_byte(&recorder->takes, '\n');
	recorder->take_start = recorder->takes.size;
	recorder->marks.count = 0;
	flush(recorder);
}

void recorder_rewind(Recorder *recorder, uint64_t step) {
	size_t count = recorder->marks.count;
	while (count > 0 && recorder->marks.items[count - 1].step > step)
		count--;
	recorder->marks.count = count;
	recorder->takes.size = count > 0 ? recorder->marks.items[count - 1].size : recorder->take_start;
	recorder->is_stale = true;
}
