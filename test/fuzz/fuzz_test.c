/* A quick, seeded stand-in for libFuzzer: each target gets its seeds and a few hundred mutations
 * of them. What it looks for, the sanitizers and fuzz_play_on report. */
#include <stdlib.h>

#include "backends/files/folder.h"
#include "test/fuzz/fuzz.h"
#include "test/support/movie_fixture.h"
#include "test/support/old_fixture.h"
#include "test/support/test.h"

enum { MUTANTS = 150, MOST_CHANGES = 4 };

static uint32_t random_below(uint32_t *state, size_t limit) {
	*state = *state * 1664525 + 1013904223;
	return (uint32_t)((*state >> 8) % limit);
}

static void mutate(Buffer *input, uint32_t *random) {
	static const uint8_t edges[] = { 0, 1, 0x7f, 0x80, 0xff };
	for (uint32_t left = 1 + random_below(random, MOST_CHANGES); left > 0 && input->size; left--) {
		size_t at = random_below(random, input->size);
		uint32_t way = random_below(random, 16);
		if (way == 0)
			input->size = at;
		else if (way < 8)
			input->data[at] = edges[random_below(random, COUNT_OF(edges))];
		else
			input->data[at] ^= (uint8_t)(1 << way % 8);
	}
}

static void sow(const FuzzTarget *target, const char *name, Blob *file, Seeds *seeds) {
	fuzz_sow(target, name, file, seeds);
	blob_release(file);
}

static void sow_folder(const FuzzTarget *target, const char *folder, Seeds *seeds) {
	FileSystem *files = folder_open(folder);
	FileList entries = { 0 };
	assert_true(file_system_list(files, "", &entries));
	for (const FileEntry *entry = entries.items; entry < entries.items + entries.count; entry++) {
		if (!entry->is_folder)
			sow(target, entry->name, files->ops->read(files, entry->name, &(Error){ 0 }), seeds);
	}
	file_list_free(&entries);
	files->ops->destroy(files);
}

static void sow_fixtures(const FuzzTarget *target, Seeds *seeds) {
	static const char *const kept[] = { "test/replay", "test/replay/movie", "test/fuzz/samples" };
	for (size_t i = 0; i < COUNT_OF(kept); i++)
		sow_folder(target, test_source_path(kept[i]).text, seeds);
	OldResources old = { 0 };
	old_fixture_add_movie(&old, 1024,
	                      &(OldMovie){ { "go 1" }, "put 1", "on f\rend", "text", 8, 1 });
	sow(target, "old", old_fixture_fork(&old), seeds);
	Blob *movie = fixture_movie("mac");
	sow(target, "a.dcr", fixture_afterburner(movie), seeds);
	sow(target, "a.exe", fixture_projector(&movie, (const char *[]){ "C:\\A.DIR" }, 1), seeds);
	sow(target, "a.dir", movie, seeds);
}

static void survives_mutations(void **state) {
	const FuzzTarget *target = *state;
	Seeds seeds = { 0 };
	sow_fixtures(target, &seeds);
	assert_int_not_equal(seeds.count, 0);
	uint32_t random = 1;
	for (size_t i = 0; seeds.count > 0 && i < seeds.count + MUTANTS; i++) {
		Buffer input = { 0 };
		buffer_append(&input, buffer_bytes(&seeds.items[i % seeds.count]));
		if (i >= seeds.count)
			mutate(&input, &random);
		/* Exactly sized, so that the sanitizers see a read past its end. */
		Blob *exact = blob_copy(buffer_bytes(&input));
		target->run(blob_bytes(exact));
		blob_release(exact);
		buffer_free(&input);
	}
	seeds_free(&seeds);
}

int main(void) {
	ARRAY(struct CMUnitTest) tests = { 0 };
	ARRAY(FuzzTarget) targets = { 0 };
	while (fuzz_target(targets.count)) {
		FuzzTarget target = *fuzz_target(targets.count);
		ARRAY_PUSH(targets, target);
	}
	for (size_t i = 0; i < targets.count; i++)
		ARRAY_PUSH(tests, (struct CMUnitTest){ .name = targets.items[i].name,
		                                       .test_func = survives_mutations,
		                                       .initial_state = &targets.items[i] });
	int failures = _cmocka_run_group_tests("fuzz", tests.items, tests.count, NULL, NULL);
	free(tests.items);
	free(targets.items);
	return failures;
}
