#include <stdlib.h>

#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/document.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

enum {
	FORM_PLAIN,
	FORM_AFTERBURNER,
	FORM_PROJECTOR,
	FORM_SIGNED_PROJECTOR,
	FORM_POWER_PC_PROJECTOR,
	FORM_COUNT
};

static Blob *projector(Blob *movie, int form) {
	const char *name = "C:\\GAME\\FIRST.DIR";
	Blob *plain = fixture_projector(&movie, &name, 1);
	Buffer program = { 0 };
	buffer_append(&program, blob_bytes(plain));
	blob_release(plain);
	if (form == FORM_SIGNED_PROJECTOR)
		buffer_append_text(&program, "a certificate");
	static const uint8_t header[] = { 'P', 'J', '9', '5', 0, 0, 0, 12 };
	if (form == FORM_POWER_PC_PROJECTOR)
		memcpy(program.data, header, sizeof header);
	return blob_from_buffer(&program);
}

static Blob *wrap(Blob *movie, int form) {
	if (form == FORM_AFTERBURNER)
		return fixture_afterburner(movie);
	return form >= FORM_PROJECTOR ? projector(movie, form) : blob_retain(movie);
}

static void every_wrapping_holds_the_same_movie(void **state) {
	(void)state;
	const char *const platforms[] = { "mac", "windows" }, *const tags[] = { "RIFX", "XFIR" };
	for (size_t i = 0; i < COUNT_OF(platforms); i++) {
		Blob *movie = fixture_movie(platforms[i]);
		assert_memory_equal(movie->data, tags[i], 4);
		for (int form = FORM_AFTERBURNER; form < FORM_COUNT; form++) {
			Blob *wrapped = wrap(movie, form);
			assert_same_movie(movie, wrapped);
			blob_release(wrapped);
		}
		blob_release(movie);
	}
}

static void the_map_wins_over_a_chunks_header(void **state) {
	(void)state;
	Blob *movie = fixture_movie("mac"), *changed = blob_copy(blob_bytes(movie));
	Container *container = fixture_open(movie);
	Bytes score;
	Error error;
	assert_true(container_read_optional(container, FOURCC('V', 'W', 'S', 'C'), &score, &error));
	memset(changed->data + (score.data - movie->data) - 8, 0x7f, 8);
	assert_same_movie(movie, changed);
	container_release(container);
	blob_release(changed);
	blob_release(movie);
}

/* Releases the file. */
static void assert_refused(Blob *file, const char *cause) {
	Error error;
	assert_null(movie_file_open(file, &error));
	assert_string_equal(error.message, cause);
	blob_release(file);
}

static void other_files_get_their_cause(void **state) {
	(void)state;
	assert_refused(blob_new(0), "the file is empty");
	assert_refused(blob_copy(LITERAL("Read me first")), "not a Director movie");
	assert_refused(blob_copy(LITERAL("RIFX\0\0")), "cut short inside its header");
	assert_refused(blob_copy(LITERAL("RIFX\0\0\0\4Egg!")),
	               "not a Director movie: it holds 'Egg!' data");
	assert_refused(blob_copy(LITERAL("RIFX\0\0\1\0MV93")), "cut short: it has 12 of its 264 bytes");
	assert_refused(blob_copy(LITERAL("RIFX\0\0\0\4MV93")),
	               "damaged: the map of its chunks is missing");
	assert_refused(blob_copy(LITERAL("MZ and more")),
	               "a Windows program, but not a whole Director projector");
	assert_refused(blob_copy(LITERAL("RIFF\0\0\0\0RMMP")),
	               "damaged: the map of its chunks is missing");
}

/* Releases the file. */
static bool reads_whole(Blob *file) {
	Buffer digest = { 0 };
	Error error = { "" };
	bool whole = fixture_digest(file, &digest, &error);
	assert_true(whole || error.message[0]);
	buffer_free(&digest);
	blob_release(file);
	return whole;
}

static void every_truncation_is_refused(void **state) {
	(void)state;
	Blob *movie = fixture_movie("windows");
	for (int form = 0; form <= FORM_PROJECTOR; form++) {
		Blob *file = wrap(movie, form);
		/* A projector's movies are found without the address that ends it. */
		size_t needed = file->size - (form == FORM_PROJECTOR ? sizeof(uint32_t) : 0);
		for (size_t size = 0; size < needed; size++)
			assert_false(reads_whole(blob_copy(bytes_slice(blob_bytes(file), 0, size))));
		blob_release(file);
	}
	blob_release(movie);
}

static void corruption_is_read_or_refused(void **state) {
	(void)state;
	enum { TRIES = 1000 };
	static const uint8_t extremes[] = { 0, 0x7f, 0x80, 0xff };
	Blob *movie = fixture_movie("mac");
	uint32_t seed = 1;
	for (int form = 0; form < FORM_COUNT; form++) {
		Blob *file = wrap(movie, form);
		size_t refused = 0;
		for (size_t i = 0; i < TRIES; i++) {
			Blob *damaged = blob_copy(blob_bytes(file));
			for (size_t hits = 0; hits <= i % 4; hits++) {
				seed = seed * 1664525 + 1013904223;
				damaged->data[(seed >> 8) % damaged->size] =
				    i % 2 ? extremes[seed >> 30] : (uint8_t)seed;
			}
			refused += !reads_whole(damaged);
		}
		assert_in_range(refused, TRIES / 10, TRIES - 1);
		blob_release(file);
	}
	blob_release(movie);
}

/* Frees the document. */
static TestMovie write_and_open(MovieDocument *document) {
	Buffer file = { 0 };
	Error error;
	assert_true(document_write(document, &file, &error));
	document_free(document);
	return test_movie_open(blob_from_buffer(&file));
}

static void a_document_takes_changes(void **state) {
	(void)state;
	enum { DOT = 2, NOTE = 6 };
	TestMovie before = test_movie_open(fixture_movie("mac"));
	MovieDocument document;
	Error error;
	assert_true(document_load(before.container, &document, &error));
	Bytes dot_media, note_media, media;
	MemberRecord dot = test_movie_member(&before, DOT, &dot_media);
	MemberRecord note = test_movie_member(&before, NOTE, &note_media);
	note.info.name = LITERAL("Renamed");
	document_set_member(document_cast(&document, CAST_DEFAULT), NOTE, &note, NULL);
	document_set_member(document_cast(&document, CAST_DEFAULT), 500, &dot, &dot_media);
	document_erase_member(document_cast(&document, CAST_DEFAULT), 1);
	document_erase_member(document_cast(&document, CAST_DEFAULT), DOT);
	TestMovie after = write_and_open(&document);
	assert_int_equal(after.cast.first, 3);
	assert_int_equal(after.cast.last, 500);
	assert_int_equal(test_movie_member(&after, DOT, NULL).type, MEMBER_EMPTY);
	assert_bytes(test_movie_member(&after, NOTE, &media).info.name, LITERAL("Renamed"));
	assert_bytes(media, note_media);
	assert_bytes(test_movie_member(&after, 500, &media).info.name, LITERAL("Dot"));
	assert_bytes(media, dot_media);
	container_release(after.container);
	container_release(before.container);
}

static void no_member_takes_the_movies_id(void **state) {
	(void)state;
	MovieDocument document = document_new(&(MovieConfig){ .version = 404 });
	MemberRecord shape = member_record_default(MEMBER_SHAPE);
	for (int32_t number = 1; number <= CHUNK_OWNER_MOVIE; number++)
		document_set_member(document_cast(&document, CAST_DEFAULT), number, &shape, NULL);
	TestMovie movie = write_and_open(&document);
	for (int32_t number = 1; number <= CHUNK_OWNER_MOVIE; number++) {
		MemberRecord member = test_movie_member(&movie, number, NULL);
		assert_int_equal(member.type, MEMBER_SHAPE);
		assert_int_not_equal(member.chunk, CHUNK_OWNER_MOVIE);
	}
	container_release(movie.container);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_wrapping_holds_the_same_movie),
		cmocka_unit_test(the_map_wins_over_a_chunks_header),
		cmocka_unit_test(other_files_get_their_cause),
		cmocka_unit_test(every_truncation_is_refused),
		cmocka_unit_test(corruption_is_read_or_refused),
		cmocka_unit_test(a_document_takes_changes),
		cmocka_unit_test(no_member_takes_the_movies_id),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
