/* Seeded random scripts come back from the decompiler, and random movies from `extract`. */
#include "engines/director/lingo/decompiler/round_trip.h"

#include <stdlib.h>

#include "common/random.h"
#include "engines/director/format/scripts/bytecode.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/tools/extract.h"
#include "engines/director/tools/pack.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

/* `%x` becomes one of the choices, between bars, of the rules for x; `%#` a number from 1 to 200.
 * Deep in the text only a symbol's first rule is taken, so that must not lead back to itself. */
typedef struct {
	char symbol;
	Version since;
	const char *choices;
} Rule;

static const Rule lingo_rules[] = {
	{ 'v', 400, "a|b|g|p|own" },
	{ 'e', 400, "%v|%#|0|70000|1.5|0.1|\"s\"|EMPTY|#k|(the mouseH)|(the stageColor)" },
	{ 'e', 400,
	  "(%e %o %e)|(%e %o %e %o %e)|(-(%e))|(not %e)|f((%e), %e)|test()|[%e, %e]|[#k: %e]" },
	{ 'e', 400, "(%k %e)|(the number of words in %e)|(the last item of %e)|(field (%e))" },
	{ 'e', 400,
	  "(the %p of sprite (%e))|(the text of cast (%e))|(the %p of %e)|(sprite (%e) within %e)" },
	{ 'e', 500, "(member (%e) of castLib (%e))|(field (%e) of castLib %v)|(script (%e))|VOID" },
	{ 'e', 700, "%v%d|%v%d%d|(%e)%d" },
	{ 'o', 400, "+|-|*|/|mod|&|&&|=|<>|<|>=|contains|and|or" },
	{ 'p', 400, "locH|ink|speed" },
	{ 'k', 400, "char %# of|word (%e) to %e of|item %# of line (%e) of" },
	{ 'd', 700, ".x|[%e]|.x[%e]|.add(%e)|.count|.char[%e..%v]" },
	{ 's', 400,
	  "set %v = %e\n|f (%e), %e\n|return %e\n|exit\n|exit repeat\n|next repeat\n|beep\n" },
	{ 's', 400, "%s%s|%s%s%s|put %e after %v\n|put %e into %k %v\n|delete %k field (%e)\n" },
	{ 's', 400, "set the %p of sprite (%e) to %e\n|go to frame %e of movie %e\n|play frame %e\n" },
	{ 's', 400, "if %e then\n%send if\n|if %e then\n%selse if %e then\n%selse\n%send if\n" },
	{ 's', 400, "repeat while %e\n%send repeat\n|repeat with %v in %e\n%send repeat\n" },
	{ 's', 400, "repeat with %v = %e down to %e\n%send repeat\n|tell %e\n%send tell\n" },
	{ 's', 500,
	  "case %e of\n%#:\n%s%#, %e:\n%send case\n|case %e of\n%e:\n%sotherwise:\n%send case\n" },
	{ 's', 700, "%v%d.x = %e\n|%v[%e] = %e\n|%v%d.add(%e)\n|put %e before %v.word[%e]\n" },
	{ 0 },
};

static const Rule manifest_rules[] = {
	{ 'm', 400, "[shape]\nkind = %k\nsize = %# %#\ncolor = %#\nfilled = %y\nrising = %y\n" },
	{ 'm', 400, "[bitmap]\nfile = %f\ndepth = %d\nregistration = %# -%#\nauto-hilite = %y\n" },
	{ 'm', 400,
	  "[field]\nname = %t\ntext = %t\ntext = %t\nfont-size = %#\nmargin = %#\nwrap = %y\n" },
	{ 'm', 400, "[sound]\nfile = beep.wav\nloop = %y\n|[script]\nlingo = put \"\xc3\xa9\" & %#\n" },
	{ 'k', 400, "rect|round-rect|oval|line" },
	{ 'y', 400, "yes|no" },
	{ 'f', 400, "dot.png|ramp.png" },
	{ 'd', 400, "1|2|4|8|16|32" },
	{ 't', 400, "word|caf\xc3\xa9 %#|\" spaced \"|$\"a ; b # c\"|$\"$\\\"\"|../%#" },
	{ 'p', 400, "mac|windows" },
	{ 'o', 400,
	  "at=%#,-%#|at=%#,%# to=%#,%#|size=%#,%#|ink=matte trails|color=%# blend=40|moveable" },
	{ 'o', 700, "rotation=%# flip-h|color=#12ab34" },
	{ 0 },
};

typedef struct {
	const Rule *rules;
	Version version;
	uint64_t seed;
	Buffer text;
} Author;

static Bytes choose(Author *author, char symbol, bool only_first_rule) {
	Bytes chosen = { 0 };
	uint32_t seen = 0;
	for (const Rule *rule = author->rules; rule->symbol && !(only_first_rule && seen); rule++) {
		if (rule->symbol != symbol || rule->since > author->version)
			continue;
		for (const char *rest = rule->choices; *rest; rest += *rest == '|') {
			size_t size = strcspn(rest, "|");
			if (random_next(&author->seed) % ++seen == 0)
				chosen = (Bytes){ (const uint8_t *)rest, size };
			rest += size;
		}
	}
	return chosen;
}

static void expand(Author *author, Bytes pattern, int depth) {
	for (size_t i = 0; i < pattern.size; i++) {
		if (pattern.data[i] != '%')
			buffer_append_byte(&author->text, pattern.data[i]);
		else if (pattern.data[++i] == '#')
			buffer_printf(&author->text, "%u", 1 + random_next(&author->seed) % 200);
		else
			expand(author, choose(author, (char)pattern.data[i], depth <= 0), depth - 1);
	}
}

static const char *compose(Author *author, int round, const char *pattern) {
	enum { DEPTH = 3 };
	static const Version versions[] = { 404, 500, 600, 700, 800, 850, 1000 };
	author->version = versions[(size_t)round % COUNT_OF(versions)];
	author->text.size = 0;
	expand(author, bytes_of_text(pattern), DEPTH);
	return buffer_text(&author->text);
}

static void note_opcodes(const HandlerRecord *handler, bool *seen) {
	Instruction instruction;
	for (size_t at = 0; bytecode_decode(buffer_bytes(&handler->code), at, &instruction);
	     at += instruction.size)
		seen[instruction.opcode] = true;
}

static void scripts_come_back(void **state) {
	(void)state;
	enum { ROUNDS = 1400, FEWEST_OPCODES = 55 };
	Author author = { .rules = lingo_rules, .seed = 1 };
	bool seen[UINT8_MAX + 1] = { 0 };
	for (int round = 0; round < ROUNDS; round++) {
		const char *source = compose(&author, round,
		                             "property p\nglobal g\non test a, b\nset own = 1\nrepeat "
		                             "while a\n%s%send repeat\nend\n");
		CompileError error;
		ScriptRecord *script = compiler_compile(
		    bytes_of_text(source), &(CompileOptions){ .version = author.version }, &error);
		if (!script)
			fail_msg("version %d, line %u: %s in\n%s", author.version, error.line, error.message,
			         source);
		note_opcodes(&script->handlers.items[0], seen);
		RoundTrip result = round_trip_check(script, ENCODING_MAC_ROMAN);
		if (result.failures.count > 0)
			fail_msg("version %d, %s in\n%s", author.version, result.failures.items[0], source);
		assert_int_equal(result.handlers, 1);
		round_trip_free(&result);
		script_record_release(script);
	}
	size_t opcodes = 0;
	for (size_t i = 0; i < COUNT_OF(seen); i++)
		opcodes += seen[i];
	assert_in_range(opcodes, FEWEST_OPCODES, COUNT_OF(seen));
	buffer_free(&author.text);
}

static bool take_file(void *folder, const char *path, Bytes contents, Error *error) {
	(void)error;
	memory_files_add(folder, path, contents);
	return true;
}

static void refuse_warning(const char *message) {
	fail_msg("%s", message);
}

static Blob *extract_and_pack(Blob *movie) {
	FileSystem *game = memory_files_new(), *folder = memory_files_new();
	memory_files_add(game, "a.dir", blob_bytes(movie));
	const ExtractJob job = { { .files = game }, take_file, refuse_warning, folder };
	Buffer again = { 0 };
	Error error;
	if (!extract_game(&job, "a.dir", "game", &(ExtractTotals){ 0 }, &error) ||
	    !pack_movie(folder, "folder", &again, &error))
		fail_msg("%s", error.message);
	game->ops->destroy(game);
	folder->ops->destroy(folder);
	return blob_from_buffer(&again);
}

static void movies_come_back(void **state) {
	(void)state;
	enum { ROUNDS = 42 };
	Author author = { .rules = manifest_rules, .seed = 1 };
	Blob *previous = NULL;
	for (int round = 0; round < ROUNDS; round++) {
		const char *rest = compose(
		    &author, round,
		    "platform = %p\nsize = %# %#\n[shape]\n[bitmap]\nfile = %f\n%m%m%m%m"
		    "[markers]\nend %# = %#\n[score]\nsprite 1 1..9 = 1 %o\nsprite 48 1..%# = 2 %o\n");
		char *manifest = memory_format("[movie]\nversion = %d\n%s", author.version, rest);
		Blob *movie = fixture_pack(manifest), *again = extract_and_pack(movie);
		assert_same_movie(movie, again);
		assert_false(bytes_equal(blob_bytes(movie), blob_bytes(previous)));
		blob_release(previous);
		previous = movie;
		blob_release(again);
		free(manifest);
	}
	blob_release(previous);
	buffer_free(&author.text);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(scripts_come_back),
		cmocka_unit_test(movies_come_back),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
