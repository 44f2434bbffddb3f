/* All that Macromedia's compilers wrote must pass the verifier and translate. */
#include "engines/director/lingo/vm/code.h"
#include "test/support/corpus_scripts.h"
#include "test/support/lingo_rig.h"
#include "test/support/test.h"

/* Fewer would mean that the test has stopped finding the handlers. */
enum { FEWEST_HANDLERS = 4500 };

typedef struct {
	size_t handlers, translated;
} Tally;

static void translate_script(Tally *tally, Vm *vm, const char *file, ScriptRecord *record) {
	Script *script = script_new(vm, record, (Bytes){ 0 }, VOID_VALUE);
	for (uint32_t i = 0; i < script->handler_count; i++, tally->handlers++) {
		if (code_of(vm, &script->handlers[i], false))
			tally->translated++;
		else
			print_error("%s: %s\n", file, vm->error.message);
	}
	value_release(vm, value_of(script));
	for (size_t i = 0; i < record->factories.count; i++)
		translate_script(tally, vm, file, record->factories.items[i]);
}

static void translate_file(void *tally, const char *file, const ScriptCatalog *catalog) {
	Rig rig;
	rig_init(&rig, VERSION_NEWEST);
	for (size_t i = 0; i < catalog->entries.count; i++) {
		if (catalog->entries.items[i].script)
			translate_script(tally, rig.vm, file, catalog->entries.items[i].script);
	}
	rig_free(&rig);
}

static void test_every_handler_translates(void **state) {
	(void)state;
	Tally tally = { 0 };
	corpus_visit_scripts(translate_file, &tally);
	print_message("# %zu of %zu handlers translate\n", tally.translated, tally.handlers);
	assert_int_equal(tally.translated, tally.handlers);
	assert_true(tally.handlers >= FEWEST_HANDLERS);
}

int main(void) {
	const struct CMUnitTest tests[] = { cmocka_unit_test(test_every_handler_translates) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
