/* A quick, seeded stand-in for libFuzzer: each target gets its seeds and a few hundred mutations
 * of them. What it looks for, the sanitizers and fuzz_play_on report. */
#include <stdlib.h>

#include "backends/files/folder.h"
#include "test/fuzz/fuzz.h"
#include "test/support/movie_fixture.h"
#include "test/support/old_fixture.h"
#include "test/support/test.h"

enum { MUTANTS = 150 };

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
	for (size_t i = 0; seeds.count > 0 && i < seeds.count + MUTANTS; i++) {
		Buffer input = { 0 };
		buffer_append(&input, buffer_bytes(&seeds.items[i % seeds.count]));
		if (i >= seeds.count)
			fuzz_mutate(&input, (uint32_t)i);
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
