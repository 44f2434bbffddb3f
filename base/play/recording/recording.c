#include "base/play/recording/recording.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "backends/files/disk.h"
#include "base/play/recording/words.h"

typedef struct {
	const char *name;
	bool (*read)(Recording *recording, char **line, Error *error);
} Heading;

static Take *last_take(const Recording *recording) {
	return &recording->takes.items[recording->takes.count - 1];
}

static void add_take(Recording *recording) {
	ARRAY_PUSH(recording->takes, (Take){ .end = { NO_LIMIT, 0 } });
}

/* Decodes the next word in place. */
static char *next_text(char **line, Error *error) {
	char *word = words_next(line);
	Bytes bytes;
	return word_decode(word, &bytes, error) ? word : NULL;
}

static Blob *next_blob(char **line, Error *error) {
	Bytes bytes;
	return word_decode(words_next(line), &bytes, error) ? blob_copy(bytes) : NULL;
}

static bool read_format(Recording *recording, char **line, Error *error) {
	uint64_t format;
	if (!parse_number(words_next(line), UINT32_MAX, &format))
		return error_set(error, "the format's number is missing");
	recording->is_recording = true;
	return format <= RECORDING_FORMAT ||
	       error_set(error, "the recording is from a newer Matinee (format %u; this one reads %d)",
	                 (unsigned)format, RECORDING_FORMAT);
}

static bool read_revision(Recording *recording, char **line, Error *error) {
	uint64_t revision;
	if (!parse_number(words_next(line), UINT32_MAX, &revision))
		return error_set(error, "revision needs a number");
	recording->revision = (uint32_t)revision;
	return true;
}

static bool read_game(Recording *recording, char **line, Error *error) {
	if (!word_to_hex(words_next(line), 16, &recording->fingerprint))
		return error_set(error, "game needs a fingerprint of 16 hexadecimal digits");
	const char *name = next_text(line, error);
	free(recording->game_name);
	recording->game_name = name ? memory_copy_text(name) : NULL;
	return name != NULL;
}

static bool read_font(Recording *recording, char **line, Error *error) {
	const char *name = next_text(line, error);
	if (name)
		ARRAY_PUSH(recording->fonts, memory_copy_text(name));
	return name != NULL;
}

static bool read_saved_file(Recording *recording, char **line, Error *error) {
	const char *path = next_text(line, error);
	Blob *contents = path ? next_blob(line, error) : NULL;
	if (contents)
		ARRAY_PUSH(recording->saves.entries,
		           (FrozenEntry){ memory_copy_text(path), .contents = contents });
	return contents != NULL;
}

static bool read_saved_folder(Recording *recording, char **line, Error *error) {
	const char *path = next_text(line, error);
	if (!path)
		return false;
	FrozenEntry folder = { .path = memory_copy_text(path) };
	bool valid = true;
	for (char *name; valid && *(name = words_next(line));) {
		Bytes decoded;
		valid = word_decode(name, &decoded, error);
		int size = (int)strcspn(name, "/");
		if (size > 0)
			ARRAY_PUSH(folder.names,
			           (FileEntry){ memory_format("%.*s", size, name), name[size] == '/' });
	}
	ARRAY_PUSH(recording->saves.entries, folder);
	return valid;
}

static bool read_state(Recording *recording, char **line, Error *error) {
	const Take *take = last_take(recording);
	if (take->has_end)
		add_take(recording);
	else if (take->state || take->script.input.events.count > 0 || take->script.time_us > 0)
		return error_set(error, "a state needs an end line before it");
	last_take(recording)->state = next_blob(line, error);
	return last_take(recording)->state != NULL;
}

static const Heading headings[] = {
	{ "revision", read_revision },
	{ "game", read_game },
	{ "font", read_font },
	{ "saved-file", read_saved_file },
	{ "saved-folder", read_saved_folder },
	{ "state", read_state },
};

static bool read_heading(Recording *recording, const char *name, char **line, Error *error) {
	for (size_t i = 0; i < COUNT_OF(headings); i++) {
		if (strcasecmp(name, headings[i].name) == 0)
			return headings[i].read(recording, line, error);
	}
	return setup_read(&recording->setup, name, words_next(line), error);
}

static bool read_check(Take *take, char **line, Error *error) {
	uint64_t step, picture, sound;
	if (!parse_number(words_next(line), NO_LIMIT - 1, &step) ||
	    !word_to_hex(words_next(line), 8, &picture) || !word_to_hex(words_next(line), 8, &sound))
		return error_set(error, "check needs a step and two checksums of 8 hexadecimal digits");
	if (take->checks.count > 0 && step <= take->checks.items[take->checks.count - 1].step)
		return error_set(error, "the step is not after that of the check before");
	ARRAY_PUSH(take->checks,
	           (StepCheck){ step, take->script.time_us, (uint32_t)picture, (uint32_t)sound });
	take->end = (Limit){ step, NO_LIMIT };
	return true;
}

static bool read_end(Take *take, char **line, Error *error) {
	const char *step = words_next(line);
	take->has_end = true;
	if (!*step)
		return true;
	take->end.time_us = NO_LIMIT;
	return parse_number(step, NO_LIMIT - 1, &take->end.steps) ||
	       error_set(error, "end takes only the number of a step");
}

/* A recording may come from anyone, so it does not get to choose where to write. */
static bool check_screenshot(const InputScript *script, Error *error) {
	const char *path = script->screenshots.items[script->screenshots.count - 1].path;
	return (path_name(path) == path && strcasecmp(path_extension(path), "png") == 0) ||
	       error_set(error, "a recording's screenshot must be NAME.png, without a folder");
}

static bool read_timed(Recording *recording, const char *time, char *line, Error *error) {
	Take *take = last_take(recording);
	if (take->has_end)
		return error_set(error, "only a state can follow the end");
	if (!input_script_set_time(&take->script, time, error))
		return false;
	const char *verb = words_next(&line);
	if (!recording->is_recording)
		return input_script_add(&take->script, verb, line, error);
	take->end = (Limit){ NO_LIMIT, take->script.time_us };
	if (strcasecmp(verb, "check") == 0)
		return read_check(take, &line, error) && words_expect_end(&line, error);
	if (strcasecmp(verb, "end") == 0)
		return read_end(take, &line, error) && words_expect_end(&line, error);
	return input_script_add(&take->script, verb, line, error) &&
	       (strcasecmp(verb, "screenshot") != 0 || check_screenshot(&take->script, error));
}

static bool read_line(Recording *recording, char *line, bool *is_first, Error *error) {
	const char *word = words_next(&line);
	if (!*word)
		return true;
	bool is_magic = *is_first && strcasecmp(word, RECORDING_MAGIC) == 0;
	*is_first = false;
	if (is_magic)
		return read_format(recording, &line, error) && words_expect_end(&line, error);
	if (recording->is_recording && isalpha((uint8_t)*word))
		return read_heading(recording, word, &line, error) && words_expect_end(&line, error);
	return read_timed(recording, word, line, error);
}

/* A crash can cut a line anywhere. Only "TIME end" is sure to mean something without its line
 * end. */
static bool is_cut(const Recording *recording, const Lines *lines, const char *line) {
	if (!recording->is_recording || lines->terminated)
		return false;
	char *copy = memory_copy_text(line), *rest = copy;
	words_next(&rest);
	bool is_end = strcasecmp(words_next(&rest), "end") == 0 && strlen(line) == lines->line.size;
	free(copy);
	return !is_end;
}

bool recording_parse(Recording *recording, const char *name, Bytes text, Error *error) {
	*recording = (Recording){ 0 };
	frozen_folder_init(&recording->saves, NULL);
	add_take(recording);
	Lines lines = lines_of(text);
	bool valid = true, is_first = true;
	for (char *line; valid && (line = lines_next(&lines)) && !is_cut(recording, &lines, line);) {
		valid = strlen(line) == lines.line.size ? read_line(recording, line, &is_first, error)
		                                        : error_set(error, "the file is not UTF-8 text");
	}
	if (!valid)
		error_prefix(error, "%s:%zu", name, lines.number);
	lines_free(&lines);
	for (size_t i = 0; i < recording->takes.count; i++)
		input_script_finish(&recording->takes.items[i].script);
	return valid;
}

bool recording_read(Recording *recording, const char *path, Error *error) {
	*recording = (Recording){ 0 };
	Blob *text = disk_read(path, error);
	bool valid = text && recording_parse(recording, path, blob_bytes(text), error);
	blob_release(text);
	return valid;
}

void recording_free(Recording *recording) {
	for (size_t i = 0; i < recording->takes.count; i++) {
		Take *take = &recording->takes.items[i];
		blob_release(take->state);
		input_script_free(&take->script);
		free(take->checks.items);
	}
	for (size_t i = 0; i < recording->fonts.count; i++)
		free(recording->fonts.items[i]);
	free(recording->takes.items);
	free(recording->fonts.items);
	free(recording->game_name);
	frozen_folder_free(&recording->saves);
}

static int compare_steps(const void *step, const void *check) {
	uint64_t a = *(const uint64_t *)step, b = ((const StepCheck *)check)->step;
	return (a > b) - (a < b);
}

const StepCheck *take_check(const Take *take, uint64_t step) {
	if (take->checks.count == 0)
		return NULL;
	return bsearch(&step, take->checks.items, take->checks.count, sizeof(StepCheck), compare_steps);
}
