/* Fingerprints of Macintosh files, projectors on discs, links between movies, and INI files. */
#include <md5.h>
#include <stdlib.h>

#include "common/file_name.h"
#include "common/random.h"
#include "common/writer.h"
#include "engines/director/detection/links.h"
#include "engines/director/tools.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

enum { AREA_START = 256, AREA_SIZE = 6000, MAP_SIZE = 30, DATA_SIZE = 7000 };

static void append_noise(size_t size, unsigned seed, Buffer *out) {
	for (size_t i = 0; i < size; i++)
		buffer_append_byte(out, (uint8_t)(i * seed + i / 251));
}

static Buffer resource_fork(void) {
	Buffer fork = { 0 };
	Writer writer = { &fork, .big_endian = true };
	writer_u32(&writer, AREA_START);
	writer_u32(&writer, AREA_START + AREA_SIZE);
	writer_u32(&writer, AREA_SIZE);
	buffer_extend(&fork, AREA_START - fork.size);
	append_noise(AREA_SIZE + MAP_SIZE, 7, &fork);
	return fork;
}

/* Whether an entry with the MD5 of the bytes at `hashed` names the file. */
static bool matches(FileSystem *files, const char *path, const char *name, const char *prefix,
                    const uint8_t *hashed, int size) {
	char digest[MD5_DIGEST_STRING_LENGTH];
	char *text = memory_format("[a]\ntitle = A\nfile = %s, %s%s, %d", name, prefix,
	                           MD5Data(hashed, HASHED_SIZE, digest), size);
	Entries entries = { 0 };
	Error error;
	assert_true(entries_add(&entries, "test", bytes_of_text(text), &error));
	Node *root = file_tree_open(files), *file = node_find(root, path);
	Survey survey = { .entries = &entries };
	survey_one(&survey, file);
	bool matched = file->entry != NULL;
	free(survey.findings.items);
	file_tree_free(root);
	entries_free(&entries);
	free(text);
	return matched;
}

static void each_prefix_hashes_its_own_bytes(void **state) {
	(void)state;
	Buffer data = { 0 }, fork = resource_fork();
	append_noise(DATA_SIZE, 3, &data);
	FileSystem *files = memory_files_new();
	memory_files_add_forks(files, "Mac™.bin", buffer_bytes(&data), buffer_bytes(&fork), 0);
	memory_files_add(files, "flat", buffer_bytes(&data));
	const uint8_t *area = fork.data + AREA_START, *area_end = area + AREA_SIZE - HASHED_SIZE;
	const uint8_t *data_end = data.data + DATA_SIZE - HASHED_SIZE;
	const struct {
		const char *prefix;
		const uint8_t *of_mac, *of_flat;
		int mac_size;
	} rows[] = {
		{ "", data.data, data.data, DATA_SIZE },   { "f:", data.data, data.data, DATA_SIZE },
		{ "h:", data.data, data.data, DATA_SIZE }, { "d:", data.data, data.data, DATA_SIZE },
		{ "t:", data_end, data_end, DATA_SIZE },   { "r:", area, NULL, AREA_SIZE },
		{ "rt:", area_end, NULL, AREA_SIZE },      { "tr:", area_end, NULL, AREA_SIZE },
		{ "m:", area, data.data, AREA_SIZE },      { "mt:", area_end, data.data, AREA_SIZE },
	};
	char *name = name_encode("Mac™");
	for (size_t i = 0; i < COUNT_OF(rows); i++) {
		const char *prefix = rows[i].prefix;
		assert_true(matches(files, "Mac™.bin", name, prefix, rows[i].of_mac, rows[i].mac_size));
		assert_true(matches(files, "Mac™.bin", name, prefix, rows[i].of_mac, ANY_SIZE));
		assert_false(matches(files, "Mac™.bin", name, prefix, rows[i].of_mac, 1));
		assert_false(matches(files, "Mac™.bin", name, prefix, fork.data, ANY_SIZE));
		const uint8_t *flat = rows[i].of_flat;
		assert_int_equal(matches(files, "flat", "FLAT", prefix, flat ? flat : data.data, DATA_SIZE),
		                 flat != NULL);
	}
	free(name);
	files->ops->destroy(files);
	buffer_free(&fork);
	buffer_free(&data);
}

static void names_are_encoded_as_scummvm_does(void **state) {
	(void)state;
	static const char *const names[][2] = { { "Icon\r", "xn--Icon-ja6e" },
		                                    { "Spaceship Warlock™", "xn--Spaceship Warlock-306j" },
		                                    { "Plain name.exe", "Plain name.exe" } };
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		char *encoded = name_encode(names[i][0]);
		assert_string_equal(encoded, names[i][1]);
		free(encoded);
	}
}

/* Each game is FOLDER:START and a space. Paths that end in EXE are projectors. */
static void assert_games(const char *const *paths, const char *expected) {
	Blob *movie = fixture_pack("[movie]"),
	     *projector = fixture_projector(&movie, (const char *[]){ "A.DIR" }, 1);
	FileSystem *files = memory_files_new();
	for (; *paths; paths++)
		memory_files_add(files, *paths, blob_bytes(strstr(*paths, ".EXE") ? projector : movie));
	Node *root = file_tree_open(files);
	Survey survey = { .root_name = "disc" };
	survey_all(&survey, root);
	Buffer found = { 0 };
	for (size_t i = 0; i < survey.findings.count; i++) {
		const Finding *game = &survey.findings.items[i];
		buffer_printf(&found, "%s:%s ", game->folder->path, game->start->path);
	}
	assert_string_equal(buffer_text(&found), expected);
	buffer_free(&found);
	free(survey.findings.items);
	file_tree_free(root);
	files->ops->destroy(files);
	blob_release(projector);
	blob_release(movie);
}

#define PATHS(...) ((const char *[]){ __VA_ARGS__, NULL })

static void a_projector_keeps_its_movies(void **state) {
	(void)state;
	assert_games(PATHS("GO.EXE", "X.DXR", "ONE/ONE.DXR", "DEMO/DEMO.EXE"),
	             ":GO.EXE DEMO:DEMO/DEMO.EXE ");
	assert_games(PATHS("WIN/GO.EXE", "DATA/X.DXR", "DATA/Y.DXR"), ":WIN/GO.EXE ");
	assert_games(PATHS("A/GO.EXE", "B/GO.EXE", "C/X.DXR"), "A:A/GO.EXE B:B/GO.EXE C:C/X.DXR ");
	assert_games(PATHS("P.EXE", "Q.EXE"), ":P.EXE :Q.EXE ");
}

enum { LINKED_COUNT = 150, TWIN_COUNT = 20, FILE_COUNT = LINKED_COUNT + TWIN_COUNT };

/* File N is a twin of file N - LINKED_COUNT. Every other twin has the same links. */
static Node *linked_movie(size_t number, const Nodes *earlier, uint64_t *random) {
	Node *node = memory_new(1, sizeof *node);
	node->name = node->path = memory_format("%zu.dir", number % LINKED_COUNT);
	node->role = ROLE_MOVIE;
	node->has_mentions = true;
	if (number >= LINKED_COUNT && number % 2 == 0) {
		const Mentions *twin = &earlier->items[number - LINKED_COUNT]->mentions;
		for (size_t i = 0; i < twin->count; i++)
			ARRAY_PUSH(node->mentions, twin->items[i]);
		return node;
	}
	for (uint32_t left = random_next(random) % 4; left > 0; left--) {
		char *name = memory_format("%u", random_next(random) % LINKED_COUNT);
		ARRAY_PUSH(node->mentions, mention_key(name));
		free(name);
	}
	return node;
}

static void ranks_count_what_following_the_links_finds(void **state) {
	(void)state;
	for (uint64_t seed = 1; seed <= 10; seed++) {
		uint64_t random = seed;
		Nodes movies = { 0 };
		for (size_t i = 0; i < FILE_COUNT; i++) {
			Node *movie = linked_movie(i, &movies, &random);
			ARRAY_PUSH(movies, movie);
		}
		Links links = links_new(&movies);
		Rank *ranks = links_rank(&links, &movies);
		for (size_t i = 0; i < FILE_COUNT; i++) {
			Map covered = { 0 };
			links_cover(&links, movies.items[i], &covered);
			assert_int_equal(ranks[i] >> 32, covered.count - 1);
			map_free(&covered);
		}
		for (size_t i = 0; i < FILE_COUNT; i++)
			file_tree_free(movies.items[i]);
		free(ranks);
		links_free(&links);
		free(movies.items);
	}
}

static void any_line_is_read_back_as_written(void **state) {
	(void)state;
	char *long_value = memory_format("%0999d", 1);
	const char *values[] = { long_value, " a ",       "a ; b", "a # b", "#2",
		                     "\"a\"",    "\"a\" ; b", "a=b:c", "" };
	for (size_t i = 0; i < COUNT_OF(values); i++) {
		Buffer text = { 0 };
		ini_write_heading(long_value, &text);
		ini_write_setting("key", values[i], &text);
		IniFile file;
		Error error;
		assert_true(ini_file_read("test", buffer_bytes(&text), &file, &error));
		assert_string_equal(file.sections.items[0].name, long_value);
		assert_string_equal(ini_section_value(&file.sections.items[0], "key"), values[i]);
		ini_file_free(&file);
		buffer_free(&text);
	}
	free(long_value);
}

static void untidy_files_are_read(void **state) {
	(void)state;
	IniFile file;
	Error error;
	Bytes text = bytes_of_text(
	    "\xef\xbb\xbf [ a ] ; note\r\r\n\tMax_Tempo\xc2\xa0=\xc2\xa0 5 # note\r  b: c");
	assert_true(ini_file_read("test", text, &file, &error));
	const IniSection *section = &file.sections.items[0];
	assert_string_equal(section->name, "a");
	assert_string_equal(ini_section_value(section, "max-tempo"), "5");
	assert_string_equal(ini_section_value(section, "b"), "c");
	assert_int_equal(section->settings.items[1].line, 4);
	ini_file_free(&file);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_prefix_hashes_its_own_bytes),
		cmocka_unit_test(names_are_encoded_as_scummvm_does),
		cmocka_unit_test(a_projector_keeps_its_movies),
		cmocka_unit_test(ranks_count_what_following_the_links_finds),
		cmocka_unit_test(any_line_is_read_back_as_written),
		cmocka_unit_test(untidy_files_are_read),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
