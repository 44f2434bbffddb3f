/* Pictures and sounds for shell tests.
 *
 *   media_tool png <TEXT >FILE    A square of ten pixels for each letter of each row
 *   media_tool wav <TEXT >FILE    A steady level for so many milliseconds, for each "MS LEVEL";
 *                                 a name after that marks its start as a cue point
 *   media_tool pixels FILE X,Y .. Prints a picture's colours there, a line of X,Y=rrggbb each
 *   media_tool checksum FILE      Prints a picture's CRC-32, as the run report has it
 *
 * A picture that is read is a PNG or a BMP. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "backends/files/disk.h"
#include "base/command.h"
#include "common/checksum.h"
#include "common/png.h"
#include "common/writer.h"
#include "engines/director/format/media/picture_file.h"

enum { SQUARE = 10, MOST_SQUARES = 64, LINE_SIZE = 256 };

static bool write_out(Buffer *file) {
	bool written = fwrite(file->data, 1, file->size, stdout) == file->size;
	buffer_free(file);
	return written;
}

static bool make_png(Error *error) {
	static const char letters[] = ".#rgby";
	const Palette palette = { { 0xffffff, 0x000000, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00 } };
	char rows[MOST_SQUARES][LINE_SIZE] = { "" };
	int32_t count = 0;
	while (count < MOST_SQUARES && scanf("%255s", rows[count]) == 1)
		count++;
	Surface picture = surface_new((int32_t)strlen(rows[0]) * SQUARE, count * SQUARE, PIXEL_INDEXED);
	bool known = picture.pixels != NULL;
	for (int32_t y = 0; y < picture.height; y++) {
		uint8_t *row = surface_edit_row(&picture, y);
		for (int32_t x = 0; x < picture.width; x++) {
			const char *letter = strchr(letters, rows[y / SQUARE][x / SQUARE]);
			known = known && letter && *letter;
			row[x] = known ? (uint8_t)(letter - letters) : 0;
		}
	}
	Buffer file = { 0 };
	bool made = known ? png_from_surface(&picture, &palette, &file, error)
	                  : error_set(error, "a picture is even rows of \"%s\"", letters);
	surface_free(&picture);
	return made && write_out(&file);
}

static void write_chunk(Buffer *file, const char *tag, Buffer *contents) {
	buffer_append_text(file, tag);
	writer_u32(&(Writer){ .buffer = file }, (uint32_t)contents->size);
	buffer_append(file, buffer_bytes(contents));
	buffer_extend(file, contents->size % 2);
	buffer_free(contents);
}

typedef struct {
	uint32_t count;
	Buffer points, labels;
} Cues;

static void add_cue(Cues *cues, size_t frame, const char *name) {
	Buffer label = { 0 };
	Writer w = { .buffer = &cues->points };
	writer_u32(&w, ++cues->count);
	buffer_extend(&cues->points, 16);
	writer_u32(&w, (uint32_t)frame);
	writer_u32(&(Writer){ .buffer = &label }, cues->count);
	buffer_append_text(&label, name);
	buffer_append_byte(&label, 0);
	write_chunk(&cues->labels, "labl", &label);
}

static void write_cues(Buffer *file, Cues *cues) {
	Buffer chunk = { 0 };
	writer_u32(&(Writer){ .buffer = &chunk }, cues->count);
	buffer_append(&chunk, buffer_bytes(&cues->points));
	write_chunk(file, "cue ", &chunk);
	buffer_append_text(&chunk, "adtl");
	buffer_append(&chunk, buffer_bytes(&cues->labels));
	write_chunk(file, "LIST", &chunk);
	buffer_free(&cues->points);
	buffer_free(&cues->labels);
}

static bool make_wav(void) {
	enum { RATE = 8000, FORMAT_SIZE = 16, SAMPLE_SIZE = 2 };
	Buffer samples = { 0 }, form = { 0 }, file = { 0 };
	Writer sample_writer = { .buffer = &samples }, w = { .buffer = &form };
	Cues cues = { 0 };
	for (char line[LINE_SIZE], name[LINE_SIZE], *rest; fgets(line, sizeof line, stdin);) {
		long count = strtol(line, &rest, 10) * RATE / 1000, level = strtol(rest, &rest, 10);
		if (sscanf(rest, "%255s", name) == 1)
			add_cue(&cues, samples.size / SAMPLE_SIZE, name);
		while (count-- > 0)
			writer_u16(&sample_writer, (uint16_t)level);
	}
	buffer_append_text(&form, "WAVEfmt ");
	writer_u32(&w, FORMAT_SIZE);
	writer_u16(&w, 1); /* Not compressed. */
	writer_u16(&w, 1); /* One channel. */
	writer_u32(&w, RATE);
	writer_u32(&w, RATE * SAMPLE_SIZE);
	writer_u16(&w, SAMPLE_SIZE);
	writer_u16(&w, SAMPLE_SIZE * 8);
	write_chunk(&form, "data", &samples);
	write_cues(&form, &cues);
	write_chunk(&file, "RIFF", &form);
	return write_out(&file);
}

static bool read_picture(const char *path, Surface *picture, Error *error) {
	Blob *file = disk_read(path, error);
	bool read = file && picture_file_decode(blob_bytes(file), picture, error);
	blob_release(file);
	return read;
}

static bool print_pixels(const Surface *picture, char **places, Error *error) {
	for (char *rest; *places; places++) {
		int32_t x = (int32_t)strtol(*places, &rest, 10);
		int32_t y = *rest == ',' ? (int32_t)strtol(rest + 1, NULL, 10) : -1;
		if (!rect_contains(surface_bounds(picture), (Point){ x, y }))
			return error_set(error, "%s is not in the picture", *places);
		printf("%" PRId32 ",%" PRId32 "=%06" PRIx32 "\n", x, y,
		       ((const Color *)surface_row(picture, y))[x] & 0xffffff);
	}
	return true;
}

int main(int argc, char **argv) {
	Error error = { "see the top of media_tool.c for its use" };
	Surface picture = { 0 };
	bool done = false;
	if (argc == 2 && strcmp(argv[1], "png") == 0)
		done = make_png(&error);
	else if (argc == 2 && strcmp(argv[1], "wav") == 0)
		done = make_wav();
	else if (argc > 3 && strcmp(argv[1], "pixels") == 0)
		done = read_picture(argv[2], &picture, &error) && print_pixels(&picture, argv + 3, &error);
	else if (argc == 3 && strcmp(argv[1], "checksum") == 0)
		done = read_picture(argv[2], &picture, &error) &&
		       printf("%08" PRIx32 "\n", checksum_add_picture(0, &picture, NULL)) > 0;
	surface_free(&picture);
	return done ? STATUS_DONE : (int)command_fail(&error);
}
