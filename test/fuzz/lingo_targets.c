/* Scripts as bytecode and as source, run in a real player. */
#include <stdlib.h>

#include "engines/director/format/document.h"
#include "engines/director/format/score/score.h"
#include "engines/director/format/scripts/script_reader.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/decompiler/decompiler.h"
#include "test/fuzz/fuzz.h"
#include "test/support/movie_fixture.h"

enum { CALL_LIMIT = 6 };

static void decompile(const ScriptRecord *script) {
	for (DecompileMode mode = DECOMPILE_LINGO; mode <= DECOMPILE_BYTECODE; mode++) {
		Decompilation text = decompile_script(script, mode);
		decompilation_free(&text);
	}
}

static size_t write_calls(const ScriptRecord *script, char *lines[CALL_LIMIT]) {
	size_t count = 0;
	for (; count < script->handlers.count && count < CALL_LIMIT; count++) {
		char *name = encoding_to_utf8(
		    ENCODING_MAC_ROMAN, script_record_name(script, script->handlers.items[count].name));
		lines[count] = memory_format("%s(script 1, 2, \"a b\", [1, 2])", name);
		free(name);
	}
	return count;
}

static void play_script(const MovieConfig *config, ScriptRecord *script) {
	MovieDocument document = document_new(config);
	DocumentCast *cast = document_cast(&document, 1);
	name_table_release(cast->scripts.names);
	cast->scripts.names = name_table_retain(script->names);
	MemberRecord member = member_record_default(MEMBER_SCRIPT);
	member.script_type = SCRIPT_TYPE_MOVIE;
	member.info.script_id = document_add_script(cast, script);
	document_set_member(cast, 1, &member, NULL);
	Buffer score = { 0 }, movie = { 0 };
	score_record_encode(&(ScoreRecord){ .frame_count = 1 }, config->version, NULL, &score);
	document_set_chunk(&document, FOURCC('V', 'W', 'S', 'C'), buffer_bytes(&score));
	char *lines[CALL_LIMIT];
	size_t count = write_calls(script, lines);
	Error error;
	if (document_write(&document, &movie, &error))
		fuzz_play(buffer_bytes(&movie), (const char *const *)lines, count);
	for (size_t i = 0; i < count; i++)
		free(lines[i]);
	buffer_free(&score);
	buffer_free(&movie);
	document_free(&document);
}

static void run_bytecode(Bytes input) {
	MovieConfig config = fuzz_take_config(&input);
	Bytes code = fuzz_take_part(&input);
	Error error;
	NameTable *names = name_table_read(input, &error);
	ScriptRecord *script = names ? script_record_read(code, config.version, names, &error) : NULL;
	if (script) {
		decompile(script);
		play_script(&config, script);
	}
	script_record_release(script);
	name_table_release(names);
}

static void sow_bytecode(const Sample *sample, Seeds *seeds) {
	Bytes names = { 0 }, code;
	Error error;
	size_t count = sample->container ? container_chunk_count(sample->container) : 0;
	for (ChunkId id = 1; id < count && names.size == 0; id++)
		container_read(sample->container, id, FOURCC('L', 'n', 'a', 'm'), &names, &error);
	size_t most = seeds->count + 2 * SEEDS_OF_A_KIND;
	for (ChunkId id = 1; id < count && seeds->count < most; id++) {
		if (!container_read(sample->container, id, FOURCC('L', 's', 'c', 'r'), &code, &error))
			continue;
		Buffer *seed = seeds_add(seeds, &sample->config);
		seed_add_part(seed, code);
		buffer_append(seed, names);
	}
}

const FuzzTarget fuzz_bytecode = { "bytecode", run_bytecode, sow_bytecode };

/* With members of most kinds for a script to work on. */
static Bytes playground(Version version) {
	static Blob *movies[2];
	bool later = version >= 700;
	if (!movies[later]) {
		char *manifest = memory_format(
		    "[movie]\nversion = %d\nsize = 64 48\ntempo = 120\n[script]\nlingo = on f\nlingo = "
		    "end\n"
		    "[bitmap Dot]\nfile = dot.png\n[field Note]\ntext = a b, c\neditable = yes\n"
		    "[sound Beep]\nfile = beep.wav\n[shape Box]\n[film-loop Loop]\nsprite 1 1..2 = Dot\n"
		    "[markers]\nstart = 2\n[score]\nsprite 1 1..9 = Dot\nsprite 2 1..9 = Note\n"
		    "sprite 3 1..9 = Box\nsprite 4 1..9 = Loop\n",
		    later ? 850 : 404);
		movies[later] = fixture_pack(manifest);
		free(manifest);
	}
	return blob_bytes(movies[later]);
}

/* Each line also runs alone, so that an error in one does not hide the others. */
static void play_lines(Version version, Bytes source) {
	enum { LINE_LIMIT = 12 };
	char *text = encoding_to_utf8(ENCODING_MAC_ROMAN, source), *rest = NULL;
	const char *lines[LINE_LIMIT];
	size_t count = 0;
	for (char *line = strtok_r(text, "\r\n", &rest); line && count < LINE_LIMIT;
	     line = strtok_r(NULL, "\r\n", &rest))
		lines[count++] = line;
	FuzzStage stage = fuzz_stage_new(playground(version));
	stage.options.version = version;
	Error error;
	Game *game = director_engine.open(&stage.host, &stage.options, &error);
	if (game)
		fuzz_play_on(&stage, game, lines, count);
	fuzz_stage_free(&stage);
	free(text);
}

static void run_lingo(Bytes input) {
	MovieConfig config = fuzz_take_config(&input);
	CompileOptions options = { .version = config.version, .encoding = config_encoding(&config) };
	CompileError error;
	ScriptRecord *script = compiler_compile(input, &options, &error);
	if (script && script->handlers.count > 0 && script->handlers.items[0].name != NAME_NONE) {
		decompile(script);
		play_script(&config, script);
	} else {
		play_lines(config.version, input);
	}
	script_record_release(script);
}

static void sow_source(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	if (member->info.script_text.size > 0)
		buffer_append(seeds_add(seeds, &sample->config), member->info.script_text);
}

static void sow_lingo(const Sample *sample, Seeds *seeds) {
	if (strcmp(path_extension(sample->name), "ls") == 0)
		buffer_append(seeds_add(seeds, &(MovieConfig){ .version = 850 }), sample->bytes);
	sample_visit_members(sample, sow_source, seeds);
}

const FuzzTarget fuzz_lingo = { "lingo", run_lingo, sow_lingo };
