#include "backends/files/discs/cue_sheet.h"

#include <stdlib.h>
#include <strings.h>

#include "common/disc.h"
#include "common/encoding.h"
#include "common/text_lines.h"
#include "common/text_match.h"

enum { TRACK_LIMIT = 99, SECONDS_PER_MINUTE = 60, MINUTE_LIMIT = 9999, NO_INDEX = INT32_MAX };

static const char SPACES[] = " \t", LINE_ENDS[] = "\r\n\x1a";

/* Windows' editors may add a byte order mark, or save as UTF-16. */
static char *plain_text(Bytes file) {
	bool is_wide = bytes_start_with(file, "\xff\xfe");
	Buffer text = { 0 };
	for (size_t i = 2; is_wide && i + 1 < file.size; i += 2)
		encoding_encode(ENCODING_UTF8, (uint32_t)(file.data[i] | file.data[i + 1] << 8), &text);
	if (!is_wide)
		buffer_append(&text, text_skip_byte_order_mark(file));
	return buffer_take_text(&text);
}

static char *next_word(char **line) {
	char *word = *line + strspn(*line, SPACES), *end = word + strcspn(word, SPACES);
	*line = end + (*end != '\0');
	*end = '\0';
	return word;
}

static bool read_number(char **text, const char *follower, unsigned long limit, uint32_t *number) {
	char *start = *text;
	unsigned long value = strtoul(start, text, 10);
	*number = (uint32_t)value;
	if (*text == start || value > limit || **text != *follower)
		return false;
	*text += *follower != '\0';
	return true;
}

static bool read_time(char *word, uint32_t *sectors, Error *error) {
	uint32_t minutes, seconds, frames;
	if (!read_number(&word, ":", MINUTE_LIMIT, &minutes) ||
	    !read_number(&word, ":", SECONDS_PER_MINUTE, &seconds) ||
	    !read_number(&word, "", CD_SECTORS_PER_SECOND, &frames))
		return error_set(error, "a time must be minutes:seconds:frames");
	*sectors = (minutes * SECONDS_PER_MINUTE + seconds) * CD_SECTORS_PER_SECOND + frames;
	return true;
}

static CueFileKind file_kind(const char *word, const char *name) {
	if (strcasecmp(word, "MOTOROLA") == 0)
		return CUE_BIG_ENDIAN;
	if (strcasecmp(word, "WAVE") == 0 && strcasecmp(path_extension(name), "wav") == 0)
		return CUE_WAVE;
	return !*word || strcasecmp(word, "BINARY") == 0 ? CUE_BINARY : CUE_COMPRESSED;
}

/* A name with spaces is often left without its quotes. */
static void read_file(CueSheet *sheet, char *line) {
	char *name = line + strspn(line, SPACES), *end = name + strlen(name);
	while (end > name && strchr(SPACES, end[-1]))
		*--end = '\0';
	char *split = *name == '"' ? strchr(++name, '"') : strrchr(name, ' ');
	char *rest = split ? split + 1 : end;
	if (split)
		*split = '\0';
	ARRAY_PUSH(sheet->files,
	           (CueFile){ memory_copy_text(name), file_kind(next_word(&rest), name) });
}

static bool read_track(CueSheet *sheet, char *line, Error *error) {
	enum { SMALLEST_SECTOR = 2048, WITH_SUBCHANNELS = 2448 };
	char *word = next_word(&line), *mode = next_word(&line), *size = strchr(mode, '/');
	uint32_t number, sector_size = strcasecmp(mode, "CDG") == 0 ? WITH_SUBCHANNELS : CD_SECTOR_SIZE;
	if (sheet->files.count == 0)
		return error_set(error, "a TRACK comes before any FILE");
	if (!read_number(&word, "", TRACK_LIMIT, &number) || sheet->tracks.count >= TRACK_LIMIT)
		return error_set(error, "a TRACK needs a number up to %d", TRACK_LIMIT);
	bool is_audio = !size;
	size = is_audio ? NULL : size + 1;
	if (is_audio ? strcasecmp(mode, "AUDIO") != 0 && sector_size == CD_SECTOR_SIZE
	             : !read_number(&size, "", WITH_SUBCHANNELS, &sector_size) ||
	                   sector_size < SMALLEST_SECTOR)
		return error_set(error, "a TRACK needs a mode, such as MODE1/2352 or AUDIO");
	ARRAY_PUSH(sheet->tracks, (CueTrack){ (uint8_t)number, is_audio, sheet->files.count - 1,
	                                      sector_size, NO_INDEX, NO_INDEX, 0 });
	return true;
}

static bool read_index(const CueSheet *sheet, CueTrack *track, char *line, Error *error) {
	char *word = next_word(&line);
	uint32_t number, time = 0;
	if (!read_number(&word, "", TRACK_LIMIT, &number))
		return error_set(error, "an INDEX needs a number");
	if (!read_time(next_word(&line), &time, error))
		return false;
	if (number == 0)
		track->gap = time;
	if (number == 1) {
		/* Some rippers leave a track's gap at the end of the file before. */
		if (track->file != sheet->files.count - 1 || track->gap > time)
			track->gap = time;
		track->file = sheet->files.count - 1;
		track->start = time;
	}
	return true;
}

static bool read_line(CueSheet *sheet, char *line, Error *error) {
	const char *command = next_word(&line);
	CueTrack *track = sheet->tracks.count ? &sheet->tracks.items[sheet->tracks.count - 1] : NULL;
	if (strcasecmp(command, "FILE") == 0)
		read_file(sheet, line);
	else if (strcasecmp(command, "TRACK") == 0)
		return read_track(sheet, line, error);
	else if (track && strcasecmp(command, "INDEX") == 0)
		return read_index(sheet, track, line, error);
	else if (track && strcasecmp(command, "PREGAP") == 0)
		return read_time(next_word(&line), &track->silence, error);
	return true;
}

bool cue_sheet_recognise(Bytes file) {
	if (file.size > CUE_SHEET_LIMIT)
		return false;
	char *text = plain_text(file), *rest;
	bool has_file = false, has_track = false;
	for (char *line = strtok_r(text, LINE_ENDS, &rest); line;
	     line = strtok_r(NULL, LINE_ENDS, &rest)) {
		const char *command = next_word(&line);
		has_file |= strcasecmp(command, "FILE") == 0;
		has_track |= has_file && strcasecmp(command, "TRACK") == 0;
	}
	free(text);
	return has_track;
}

static bool check_tracks(const CueSheet *sheet, Error *error) {
	for (size_t i = 0; i < sheet->tracks.count; i++) {
		const CueTrack *track = &sheet->tracks.items[i];
		if (track->start == NO_INDEX)
			return error_set(error, "track %u has no INDEX 01", track->number);
		if (i > 0 && track[-1].file == track->file && track[-1].start > track->gap)
			return error_set(error, "track %u starts before the one before it", track->number);
	}
	return sheet->tracks.count > 0 || error_set(error, "it has no TRACK");
}

bool cue_sheet_read(Bytes file, CueSheet *sheet, Error *error) {
	*sheet = (CueSheet){ 0 };
	char *text = plain_text(file), *rest;
	bool read = true;
	for (char *line = strtok_r(text, LINE_ENDS, &rest); read && line;
	     line = strtok_r(NULL, LINE_ENDS, &rest))
		read = read_line(sheet, line, error);
	free(text);
	return (read && check_tracks(sheet, error)) || error_prefix(error, "the cue sheet is damaged");
}

void cue_sheet_free(CueSheet *sheet) {
	for (size_t i = 0; i < sheet->files.count; i++)
		free(sheet->files.items[i].name);
	free(sheet->files.items);
	free(sheet->tracks.items);
}
