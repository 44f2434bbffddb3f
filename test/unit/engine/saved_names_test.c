/* A saved state knows host classes and native operations by name, and takes the first that has it.
 * Two of one name would restore as the wrong one. */
#include "common/silent_console.h"
#include "engines/director/game.h"
#include "engines/director/lingo/call.h"
#include "engines/director/lingo/host_object.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static void assert_classes_differ(const Vm *vm) {
	assert_true(vm->classes.count > 1);
	for (size_t i = 0; i < vm->classes.count; i++) {
		for (size_t j = 0; j < i; j++)
			assert_string_not_equal(vm->classes.items[i]->name, vm->classes.items[j]->name);
	}
}

/* An empty name stands for a handler's frame. */
static void assert_natives_differ(const Vm *vm) {
	assert_true(vm->natives.count > 1);
	for (size_t i = 0; i < vm->natives.count; i++) {
		assert_string_not_equal(vm->natives.items[i]->name, "");
		for (size_t j = 0; j < i; j++)
			assert_string_not_equal(vm->natives.items[i]->name, vm->natives.items[j]->name);
	}
}

static void no_two_have_one_name(void **state) {
	(void)state;
	Console console = silent_console();
	const Host host = { .files = memory_files_new(), .console = &console };
	Blob *movie = fixture_pack("[movie]\nsize = 8 8\n");
	memory_files_add(host.files, "main.dir", blob_bytes(movie));
	blob_release(movie);
	for (int version = VERSION_OLDEST; version <= VERSION_NEWEST; version += 100) {
		const GameOptions options = { .start = "main.dir",
			                          .folder_name = "",
			                          .version = (Version)version };
		Error error;
		Game *game = director_engine.open(&host, &options, &error);
		assert_non_null(game);
		assert_classes_differ(game->player->vm);
		assert_natives_differ(game->player->vm);
		director_engine.close(game);
	}
	host.files->ops->destroy(host.files);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_two_have_one_name),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
