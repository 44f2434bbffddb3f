/* Unprotected movies hold both source and what Macromedia's compiler made of it. */
#include <stdlib.h>

#include "engines/director/format/scripts/script_code.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "test/support/corpus_scripts.h"
#include "test/support/test.h"

/* Fewer would mean that the comparison has stopped finding the handlers. */
enum { FEWEST_HANDLERS = 900 };

typedef struct {
	const char *file;
	const CatalogEntry *entry;
	size_t handlers, matching;
} Tally;

static void report_failure(const Tally *tally, Bytes handler, const char *reason) {
	print_error("%s, member %d, %.*s: %s\n", tally->file, (int)tally->entry->member,
	            (int)handler.size, handler.size ? (const char *)handler.data : "", reason);
}

static bool lines_match(const ScriptRecord *script, const HandlerRecord *expected,
                        const ScriptRecord *ours, const HandlerRecord *actual, Error *difference) {
	if (expected->source_offset != actual->source_offset)
		return error_set(difference, "starts at %u, not %u", actual->source_offset,
		                 expected->source_offset);
	ResolvedCode theirs = { 0 }, mine = { 0 };
	bool same = handler_resolve(script, expected, &theirs) && handler_resolve(ours, actual, &mine);
	/* The closing return has no place in the table. */
	for (size_t i = 0; same && i + 1 < theirs.count; i++) {
		uint32_t line = handler_record_stored_line(expected, theirs.items[i].instruction.offset);
		uint32_t our_line = handler_record_stored_line(actual, mine.items[i].instruction.offset);
		if (line != our_line)
			same = error_set(difference, "code of line %u is in line %u", line, our_line);
	}
	free(theirs.items);
	free(mine.items);
	return same;
}

/* `ours` is NULL where the source did not compile, for the given reason. */
static void compare_scripts(Tally *tally, const ScriptRecord *theirs, const ScriptRecord *ours,
                            const char *reason) {
	for (size_t i = 0; i < theirs->handlers.count; i++) {
		const HandlerRecord *expected = &theirs->handlers.items[i];
		Bytes name = script_record_name(theirs, expected->name);
		/* Every Director 4 score script has one, and they would flatter the count. */
		if (name.size == 0 && expected->code.size == 1)
			continue;
		tally->handlers++;
		Error difference;
		if (!ours || i >= ours->handlers.count)
			report_failure(tally, name, ours ? "missing" : reason);
		else if (!handlers_match(theirs, expected, ours, &ours->handlers.items[i], &difference) ||
		         !lines_match(theirs, expected, ours, &ours->handlers.items[i], &difference))
			report_failure(tally, name, difference.message);
		else
			tally->matching++;
	}
	for (size_t i = 0; i < theirs->factories.count; i++)
		compare_scripts(tally, theirs->factories.items[i],
		                ours && i < ours->factories.count ? ours->factories.items[i] : NULL,
		                reason);
}

static void compare_entry(Tally *tally, const CatalogEntry *entry, Encoding encoding) {
	CompileOptions options = {
		.mode = entry->script->flags & SCRIPT_FLAG_GLOBAL_VARIABLES ? COMPILE_EVENT_SCRIPT
		                                                            : COMPILE_SCRIPT,
		.version = entry->script->version,
		.encoding = encoding,
	};
	CompileError error;
	Buffer reason = { 0 };
	ScriptRecord *ours = compiler_compile(entry->source, &options, &error);
	if (!ours)
		compiler_format_error(&error, "source", entry->source, encoding, &reason);
	tally->entry = entry;
	compare_scripts(tally, entry->script, ours, ours ? "missing" : buffer_text(&reason));
	script_record_release(ours);
	buffer_free(&reason);
}

static void compare_file(void *context, const char *file, const ScriptCatalog *catalog) {
	Tally *tally = context;
	tally->file = file;
	for (size_t i = 0; i < catalog->entries.count; i++) {
		const CatalogEntry *entry = &catalog->entries.items[i];
		if (entry->script && entry->source.size > 0)
			compare_entry(tally, entry, config_encoding(&catalog->config));
	}
}

static void test_same_code_as_director(void **state) {
	(void)state;
	Tally tally = { 0 };
	corpus_visit_scripts(compare_file, &tally);
	print_message("# %zu of %zu handlers match\n", tally.matching, tally.handlers);
	assert_int_equal(tally.matching, tally.handlers);
	assert_true(tally.handlers >= FEWEST_HANDLERS);
}

int main(void) {
	const struct CMUnitTest tests[] = { cmocka_unit_test(test_same_code_as_director) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
