#include "engines/director/tools/decompile.h"

#include <stdlib.h>

#include "common/file_walk.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/lingo/compiler/cast_scripts.h"
#include "engines/director/lingo/decompiler/round_trip.h"
#include "engines/director/tools/tool_text.h"

typedef struct {
	FileSystem *files;
	const DecompileJob *job;
	DecompileTotals *totals;
	size_t movies_read;
	bool stopped; /* By take_script, with `error` set. */
	Error *error;
} Run;

/* A movie or cast: what to call it, and the folder for its scripts. */
typedef struct {
	const char *title, *folder;
} Place;

static void warn(const Run *run, const char *title, const char *message) {
	char *line = memory_format("%s: %s", title, message);
	run->job->warn(line);
	free(line);
}

static void report_damage(const Run *run, const char *title, const char *message) {
	run->totals->damaged++;
	warn(run, title, message);
}

static const char *script_kind(const CatalogEntry *entry) {
	if (entry->member_type != MEMBER_SCRIPT)
		return member_type_name(entry->member_type);
	return entry->script_type == SCRIPT_TYPE_MOVIE    ? "movie"
	       : entry->script_type == SCRIPT_TYPE_PARENT ? "parent"
	                                                  : "score";
}

static void name_script(const Place *place, const ScriptCatalog *catalog, const CatalogEntry *entry,
                        Buffer *title, Buffer *path) {
	buffer_printf(title, "%s: ", place->title);
	buffer_printf(path, "%s%s", place->folder, *place->folder ? "/" : "");
	if (catalog->cast_count > 1) {
		buffer_printf(title, "cast %d, ", (int)entry->cast);
		buffer_printf(path, "%d-", (int)entry->cast);
	}
	if (entry->member == 0) {
		buffer_printf(title, "unused script %u", (unsigned)entry->script_id);
		buffer_printf(path, "unused-%u.ls", (unsigned)entry->script_id);
		return;
	}
	char *name = encoding_to_utf8(config_script_encoding(&catalog->config), entry->name);
	buffer_printf(title, "member %d", (int)entry->member);
	if (*name)
		buffer_printf(title, " \"%s\"", name);
	buffer_printf(title, " (%s script)", script_kind(entry));
	buffer_printf(path, "%04d", (int)entry->member);
	append_file_name(path, name);
	buffer_append_text(path, ".ls");
	free(name);
}

/* Director 2 and 3 keep the source itself. */
static bool prints_source(const Run *run, const ScriptCatalog *catalog) {
	return !run->job->bytecode && container_is_old(catalog->container);
}

static Decompilation text_of(const Run *run, const ScriptCatalog *catalog,
                             const CatalogEntry *entry) {
	if (!prints_source(run, catalog))
		return decompile_script(entry->script,
		                        run->job->bytecode ? DECOMPILE_BYTECODE : DECOMPILE_LINGO);
	Decompilation source = { 0 };
	for (size_t i = 0; i < entry->source.size; i++) {
		uint8_t byte = entry->source.data[i];
		if (byte >= ' ' || byte == '\t' || byte == '\r')
			buffer_append_byte(&source.text, byte == '\r' ? '\n' : byte);
	}
	buffer_append_byte(&source.text, '\n');
	return source;
}

static void hand_over(Run *run, Decompilation decompilation, Encoding encoding,
                      DecompiledScript script) {
	Buffer text = { 0 };
	encoding_convert(encoding, ENCODING_UTF8, buffer_bytes(&decompilation.text), &text);
	script.text = buffer_bytes(&text);
	if (text.size > 0)
		run->stopped = !run->job->take_script(run->job->user, &script, run->error);
	buffer_free(&text);
	decompilation_free(&decompilation);
}

static void verify(const Run *run, const ScriptRecord *script, Encoding encoding,
                   const char *title) {
	RoundTrip result = round_trip_check(script, encoding);
	run->totals->handlers += result.handlers;
	run->totals->round_tripped += result.handlers - result.failures.count;
	for (size_t i = 0; i < result.failures.count; i++)
		warn(run, title, result.failures.items[i]);
	round_trip_free(&result);
}

static void decompile_entry(Run *run, const Place *place, const ScriptCatalog *catalog,
                            const CatalogEntry *entry) {
	Encoding encoding = config_script_encoding(&catalog->config);
	Buffer title = { 0 };
	Buffer path = { 0 };
	name_script(place, catalog, entry, &title, &path);
	if (run->job->take_script)
		hand_over(run, text_of(run, catalog, entry), encoding,
		          (DecompiledScript){ .title = buffer_text(&title), .path = buffer_text(&path) });
	if (run->job->verify)
		verify(run, entry->script, encoding, buffer_text(&title));
	buffer_free(&title);
	buffer_free(&path);
}

/* Takes over the container, which is NULL where it could not be opened. */
static bool decompile_container(Run *run, const Place *place, Container *container, Error *error) {
	if (!container)
		return false;
	ScriptCatalog catalog;
	bool ok = cast_scripts_catalog(container, &catalog, error);
	container_release(container);
	run->movies_read += ok;
	for (size_t i = 0; i < catalog.damage.count; i++)
		report_damage(run, place->title, catalog.damage.items[i]);
	for (size_t i = 0; i < catalog.entries.count && !run->stopped; i++) {
		if (catalog.entries.items[i].script || (prints_source(run, &catalog) && !run->job->verify))
			decompile_entry(run, place, &catalog, &catalog.entries.items[i]);
	}
	script_catalog_free(&catalog);
	return ok;
}

static bool decompile_projector(Run *run, const Place *place, Blob *file, Error *error) {
	ProjectorMovies movies = { 0 };
	bool ok = projector_read(file, &movies, error);
	for (size_t i = 0; ok && i < movies.count && !run->stopped; i++) {
		Buffer folder = { 0 };
		buffer_printf(&folder, "%s%s%zu", place->folder, *place->folder ? "/" : "", i + 1);
		append_file_name(&folder, movies.items[i].name);
		char *title = memory_format("%s: %s", place->title, movies.items[i].name);
		Place inner = { title, buffer_text(&folder) };
		Error cause;
		if (!decompile_container(run, &inner, container_open(file, movies.items[i].offset, &cause),
		                         &cause))
			report_damage(run, title, cause.message);
		free(title);
		buffer_free(&folder);
	}
	projector_movies_free(&movies);
	return ok;
}

static bool decompile_file(Run *run, const Place *place, Blob *file, Error *error) {
	if (movie_file_kind(blob_bytes(file)) == MOVIE_FILE_PROJECTOR)
		return decompile_projector(run, place, file, error);
	return decompile_container(run, place, movie_file_open(file, error), error);
}

/* A game's folder holds other files too, which are passed over. */
static void decompile_found_file(Run *run, const char *path) {
	Error cause;
	Blob *file = movie_file_read(run->files, path, &cause);
	MovieFileKind kind = movie_file_kind(blob_bytes(file));
	if (!file ||
	    (kind != MOVIE_FILE_OTHER && !decompile_file(run, &(Place){ path, path }, file, &cause)))
		report_damage(run, path, cause.message);
	blob_release(file);
}

static void decompile_all(Run *run) {
	PathList paths = { 0 };
	file_walk(run->files, "", &paths);
	for (size_t i = 0; i < paths.count && !run->stopped; i++)
		decompile_found_file(run, paths.items[i]);
	path_list_free(&paths);
}

bool decompile_game(FileSystem *files, const char *start, const char *root_name,
                    const DecompileJob *job, DecompileTotals *totals, Error *error) {
	*totals = (DecompileTotals){ 0 };
	Run run = { .files = files, .job = job, .totals = totals, .error = error };
	if (!*start) {
		decompile_all(&run);
		if (run.movies_read == 0)
			return error_set(error, "%s: no readable Director movie is in this folder", root_name);
		return !run.stopped;
	}
	Blob *file = movie_file_read(files, start, error);
	bool ok = file && decompile_file(&run, &(Place){ start, "" }, file, error);
	blob_release(file);
	return ok ? !run.stopped : error_prefix(error, "%s", start);
}
