#include "test/support/movie_fixture.h"

#include <png.h>
#include <stdlib.h>
#include <zlib.h>

#include "common/reader.h"
#include "common/writer.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/tools/pack.h"
#include "test/support/memory_files.h"
#include "test/support/test.h"

static void add_png(FileSystem *files, const char *path, uint32_t width, Bytes rgba) {
	png_image image = { .version = PNG_IMAGE_VERSION,
		                .format = PNG_FORMAT_RGBA,
		                .width = width,
		                .height = (uint32_t)rgba.size / 4 / width };
	uint8_t file[8192];
	size_t size = sizeof file;
	assert_true(png_image_write_to_memory(&image, file, &size, 0, rgba.data, 0, NULL));
	memory_files_add(files, path, (Bytes){ file, size });
}

FileSystem *fixture_assets(void) {
	FileSystem *files = memory_files_new();
	add_png(files, "dot.png", 4,
	        LITERAL("\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\0\0\0\0"
	                "\xff\xff\xff\xff\0\0\0\xff\xff\0\0\xff\xff\0\0\xff"));
	Buffer made = { 0 };
	Writer w = { &made, true };
	for (uint32_t i = 0; i < 32 * 32; i++)
		writer_u32(&w, i % 32 * 8 << 24 | i / 32 * 8 << 16 | 0x80ff);
	add_png(files, "ramp.png", 32, buffer_bytes(&made));
	made.size = 0;
	buffer_append(&made, LITERAL("RIFF\x44\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x22\x56\0\0\x88\x58\1\0"
	                             "\4\0\x10\0data\x20\0\0\0"));
	for (uint16_t i = 1; i <= 16; i++)
		writer_u16(&(Writer){ &made, false }, i);
	memory_files_add(files, "beep.wav", buffer_bytes(&made));
	made.size = 0;
	buffer_extend(&made, 512);
	buffer_append(&made, LITERAL("\0\x0d\0\0\0\0\0\x14\0\x1e\x11\x01\xff"));
	memory_files_add(files, "art.pct", buffer_bytes(&made));
	buffer_free(&made);
	return files;
}

Blob *fixture_try_pack(const char *manifest, Error *error) {
	FileSystem *files = fixture_assets();
	memory_files_add(files, "movie.ini", bytes_of_text(manifest));
	Buffer movie = { 0 };
	bool packed = pack_movie(files, "", &movie, error);
	files->ops->destroy(files);
	return packed ? blob_from_buffer(&movie) : NULL;
}

Blob *fixture_pack(const char *manifest) {
	Error error;
	Blob *movie = fixture_try_pack(manifest, &error);
	assert_string_equal(movie ? "" : error.message, "");
	return movie;
}

Blob *fixture_movie(const char *platform) {
	char *manifest = memory_format(
	    "[movie]\nplatform = %s\npalette = Colors\nauthor = Someone\n[palette Colors]\n"
	    "[bitmap Dot]\nfile = dot.png\n[bitmap Deep]\nfile = dot.png\ndepth = 32\n"
	    "[bitmap Mono]\nfile = dot.png\ndepth = 1\n[sound Beep]\nfile = beep.wav\n"
	    "[field Note]\ntext = Hello there\nrun = 7 style=bold\n[button]\ntext = OK\n[shape Box]\n"
	    "[film-loop Loop]\nsprite 1 1..2 = Dot to=9,9\n[video]\nlink = A.MOV\n"
	    "[script Hold]\nlingo = on exitFrame\nlingo = put \"a\" && 1.5\nlingo = end\n"
	    "[tiles]\n1 = Dot 0 0 2 2\n[markers]\nstart = 2\n[score]\nsprite 1 1..3 = Dot to=50,50\n"
	    "sprite 48 2 = Note\nscript 3 = Hold\ntempo 1 = 20\nsound 2 1.. = Beep\n"
	    "transition 2 = 9\npalette 3 = rainbow\n",
	    platform);
	Blob *movie = fixture_pack(manifest);
	free(manifest);
	return movie;
}

Container *fixture_open(Blob *file) {
	Error error;
	Container *container = movie_file_open(file, &error);
	assert_string_equal(container ? "" : error.message, "");
	return container;
}

static void write_varying(Buffer *out, size_t value) {
	for (unsigned shift = 28; shift > 0; shift -= 7) {
		if (value >> shift)
			buffer_append_byte(out, (uint8_t)(value >> shift | 0x80));
	}
	buffer_append_byte(out, value & 0x7f);
}

static size_t append_deflated(Buffer *out, Bytes plain) {
	uLongf room = compressBound(plain.size), size = room;
	assert_int_equal(compress(buffer_extend(out, room), &size, plain.data, plain.size), Z_OK);
	out->size -= room - size;
	return size;
}

static void write_map_row(const Writer *map, ChunkId id, uint32_t tag, size_t offset, size_t size,
                          size_t plain_size) {
	const size_t numbers[] = { id, offset, size, plain_size, 0 };
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		write_varying(map->buffer, numbers[i]);
	writer_u32(map, tag);
}

/* Empties `contents`. */
static void write_part(const Writer *w, uint32_t tag, Buffer *contents) {
	writer_u32(w, tag);
	write_varying(w->buffer, contents->size);
	buffer_append(w->buffer, buffer_bytes(contents));
	buffer_free(contents);
}

/* Chunks with odd ids go into the initial segment. `more_rows` are for the caller to write. */
static void write_afterburner_chunks(Container *movie, size_t more_rows, const Writer *map,
                                     Buffer *body) {
	enum { SEGMENT_ID = 2 };
	Buffer segment = { 0 };
	buffer_append(map->buffer, LITERAL("\0\0"));
	write_varying(map->buffer, container_chunk_count(movie) - SEGMENT_ID + more_rows);
	for (ChunkId id = SEGMENT_ID + 1; id < container_chunk_count(movie); id++) {
		Bytes chunk;
		Error error;
		uint32_t tag = container_tag(movie, id);
		assert_true(container_read(movie, id, tag, &chunk, &error));
		size_t offset = id % 2 ? UINT32_MAX : body->size;
		write_map_row(map, id, tag, offset, id % 2 ? chunk.size : append_deflated(body, chunk),
		              chunk.size);
		if (id % 2) {
			write_varying(&segment, id);
			buffer_append(&segment, chunk);
		}
	}
	size_t offset = body->size, size = append_deflated(body, buffer_bytes(&segment));
	write_map_row(map, SEGMENT_ID, FOURCC('I', 'L', 'S', ' '), offset, size, segment.size);
	buffer_free(&segment);
}

/* Frees the map and the body. */
static Blob *wrap_afterburner(const Writer *map, Buffer *body) {
	Buffer file = { 0 }, codecs = { 0 }, part = { 0 };
	Writer w = { &file, map->big_endian }, inner = { &codecs, w.big_endian };
	writer_u32(&w, FOURCC('R', 'I', 'F', 'X'));
	writer_u32(&w, 0);
	writer_u32(&w, FOURCC('F', 'G', 'D', 'M'));
	write_part(&w, FOURCC('F', 'v', 'e', 'r'), &part);
	writer_u16(&inner, 1);
	writer_u32(&inner, 0xac99e904);
	buffer_extend(&codecs, 12);
	append_deflated(&part, buffer_bytes(&codecs));
	write_part(&w, FOURCC('F', 'c', 'd', 'r'), &part);
	write_varying(&part, 0);
	write_varying(&part, map->buffer->size);
	append_deflated(&part, buffer_bytes(map->buffer));
	write_part(&w, FOURCC('A', 'B', 'M', 'P'), &part);
	write_part(&w, FOURCC('F', 'G', 'E', 'I'), &part);
	buffer_append(&file, buffer_bytes(body));
	writer_patch(&w, 4, file.size - 8, 4);
	buffer_free(&codecs);
	buffer_free(map->buffer);
	buffer_free(body);
	return blob_from_buffer(&file);
}

Blob *fixture_afterburner_bomb(Blob *movie, size_t count) {
	/* No stream of this size gives more than 200 MiB. */
	enum { STORED_SIZE = (200 << 20) / 1032, CLAIMED_SIZE = 256 << 20 };
	Container *container = fixture_open(movie);
	Buffer plain = { 0 }, body = { 0 };
	const Writer map = { &plain, container_is_big_endian(container) };
	write_afterburner_chunks(container, count, &map, &body);
	for (size_t i = 0; i < count; i++)
		write_map_row(&map, (ChunkId)(container_chunk_count(container) + i),
		              FOURCC('B', 'I', 'T', 'D'), body.size, STORED_SIZE, CLAIMED_SIZE);
	buffer_extend(&body, count > 0 ? STORED_SIZE : 0);
	container_release(container);
	return wrap_afterburner(&map, &body);
}

Blob *fixture_afterburner(Blob *movie) {
	return fixture_afterburner_bomb(movie, 0);
}

enum { MAP_ADDRESS_AT = 24, MAP_COUNT_AT = 60, MAP_ROWS_AT = 76, MAP_ROW_SIZE = 20 };

static uint32_t word_at(const Writer *w, size_t pos) {
	Reader r = { w->buffer->data, w->buffer->size, pos, w->big_endian, false };
	return reader_u32(&r);
}

/* A projector's addresses count from the start of the program. */
static void embed_movie(Buffer *program, const Blob *movie) {
	size_t start = program->size;
	buffer_append(program, blob_bytes(movie));
	Writer w = { program, movie->data[0] == 'R' };
	writer_patch(&w, start + MAP_ADDRESS_AT, start + word_at(&w, start + MAP_ADDRESS_AT), 4);
	for (size_t i = 0; i < word_at(&w, start + MAP_COUNT_AT); i++) {
		size_t address = start + MAP_ROWS_AT + i * MAP_ROW_SIZE + 8;
		writer_patch(&w, address, start + word_at(&w, address), 4);
	}
}

static void write_dictionary(Buffer *out, const char *const *names, size_t count) {
	Writer w = { out, true };
	size_t start = out->size;
	writer_u32(&w, (uint32_t)(28 + 8 * count));
	buffer_extend(out, 32);
	writer_patch(&w, start + 24, 28, 2);
	for (size_t i = 0, offset = 0; i < count; offset += 4 + strlen(names[i++])) {
		writer_u32(&w, (uint32_t)offset);
		writer_u32(&w, (uint32_t)i);
	}
	for (size_t i = 0; i < count; i++) {
		writer_u32(&w, (uint32_t)strlen(names[i]));
		buffer_append_text(out, names[i]);
	}
}

static void patch_map_row(const Writer *w, size_t row, uint32_t tag, size_t size, size_t address) {
	writer_patch(w, row, tag, 4);
	writer_patch(w, row + 4, size, 4);
	writer_patch(w, row + 8, address, 4);
}

Blob *fixture_projector(Blob *const *movies, const char *const *names, size_t count) {
	enum { HEADER_AT = 4, LIST_AT = 12, ROWS_AT = LIST_AT + MAP_ROWS_AT };
	Buffer program = { 0 };
	Writer w = { &program, false };
	buffer_append(&program,
	              LITERAL("MZ\0\0PJ93\x0c\0\0\0XFIR\0\0\0\0LPPApami\x18\0\0\0\1\0\0\0\x38"));
	buffer_extend(&program, LIST_AT + 44 - program.size);
	buffer_append(&program, LITERAL("pamm\0\0\0\0\x18\0\x14\0"));
	buffer_extend(&program, ROWS_AT + (2 + count) * MAP_ROW_SIZE - program.size);
	writer_patch(&w, LIST_AT + MAP_COUNT_AT, 2 + count, 4);
	size_t dictionary = program.size;
	buffer_append(&program, LITERAL("tciD\0\0\0\0"));
	write_dictionary(&program, names, count);
	patch_map_row(&w, ROWS_AT + MAP_ROW_SIZE, FOURCC('D', 'i', 'c', 't'),
	              program.size - dictionary - 8, dictionary);
	for (size_t i = 0; i < count; i++) {
		patch_map_row(&w, ROWS_AT + (2 + i) * MAP_ROW_SIZE, FOURCC('F', 'i', 'l', 'e'),
		              movies[i]->size, program.size);
		embed_movie(&program, movies[i]);
	}
	writer_u32(&w, HEADER_AT);
	return blob_from_buffer(&program);
}
