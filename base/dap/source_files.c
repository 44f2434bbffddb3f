/* Pairs Lingo files with the game's scripts. A file must hold the script's code, so its lines are
 * right whether it was written by the author, by `decompile` or by `extract`. */
#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "backends/files/disk.h"
#include "base/dap/requests.h"
#include "base/play/recording/words.h"
#include "common/text_lines.h"

enum { FILE_SIZE_LIMIT = 1 << 22, FILE_LIMIT = 1 << 14, MEMBER_DIGITS = 4 };

static const char FILE_SCHEME[] = "file://";

/* Without what editors and platforms add: a byte order mark, CR, and spaces after the end. */
static char *tidy_text(Bytes text, bool trims_lines) {
	Buffer tidy = { 0 };
	for (Bytes rest = text_skip_byte_order_mark(text); rest.size > 0;) {
		Bytes line = text_take_line(&rest);
		buffer_append(&tidy, trims_lines ? text_trim(line) : line);
		buffer_append_byte(&tidy, '\n');
	}
	while (tidy.size > 0 && isspace(tidy.data[tidy.size - 1]))
		tidy.size--;
	return buffer_take_text(&tidy);
}

static bool has_same_lines(const char *first, const char *second) {
	char *a = tidy_text(bytes_of_text(first), true), *b = tidy_text(bytes_of_text(second), true);
	bool is_same = strcmp(a, b) == 0;
	free(a);
	free(b);
	return is_same;
}

/* `decompile` and `extract` start a name with 0012 for member 12, or with 2-0012 in cast 2. */
static bool read_numbers(const char *name, long *cast, long *member) {
	char *end;
	*cast = 0;
	*member = strtol(name, &end, 10);
	if (end > name && end - name < MEMBER_DIGITS && *end == '-') {
		*cast = *member;
		*member = strtol(name = end + 1, &end, 10);
	}
	return end - name >= MEMBER_DIGITS && (*end == '-' || *end == '.');
}

/* Many small scripts compile alike, so a file with any other name must have the author's lines.
 * Where those are lost, one that the user has chosen will do. */
static bool fits(Debugger *debugger, const SourceFile *file, const DebugSource *source) {
	long cast, member;
	bool is_numbered = read_numbers(path_name(file->path), &cast, &member);
	if (!*file->text ||
	    (is_numbered && (member != source->member || (cast && cast != source->cast))))
		return false;
	DebugText text = debugger_text(debugger, source);
	if (has_same_lines(text.text, file->text))
		return true;
	char *stem = path_stem(file->path);
	bool is_likely = is_numbered || strcasecmp(stem, source->name) == 0 ||
	                 (file->is_chosen && text.is_decompiled);
	free(stem);
	return is_likely && debugger_take_text(debugger, source, bytes_of_text(file->text));
}

static void link_file(Adapter *adapter, const SourceFile *file) {
	Debugger *debugger = adapter->shell.debugger;
	for (uint32_t id = 1; id <= adapter->sources.count; id++) {
		SourceState *state = &adapter->sources.items[id - 1];
		if (fits(debugger, file, debugger_source(debugger, id)))
			state->file = file;
		else if (state->file == file)
			state->file = NULL;
	}
}

void source_files_link(Adapter *adapter, const DebugSource *source) {
	SourceState *state = sources_state(adapter, source);
	for (size_t i = 0; i < adapter->files.count; i++) {
		const SourceFile *file = adapter->files.items[i];
		if ((!state->file || file->is_chosen) && fits(adapter->shell.debugger, file, source))
			state->file = file;
	}
}

static SourceFile *find_file(const Adapter *adapter, const char *path) {
	for (size_t i = 0; i < adapter->files.count; i++) {
		if (strcmp(adapter->files.items[i]->path, path) == 0)
			return adapter->files.items[i];
	}
	return NULL;
}

static char *read_text(const char *path) {
	struct stat status;
	Error unused; /* The editor's word is then taken as a script's name. */
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > FILE_SIZE_LIMIT)
		return NULL;
	Blob *contents = disk_read(path, &unused);
	char *text = contents ? tidy_text(blob_bytes(contents), false) : NULL;
	blob_release(contents);
	return text;
}

static SourceFile *read_file(Adapter *adapter, const char *path, const char *spelling,
                             bool is_chosen) {
	SourceFile *file = find_file(adapter, path);
	char *text = file || adapter->files.count < FILE_LIMIT ? read_text(path) : NULL;
	if (!text)
		return NULL;
	if (!file) {
		file = memory_new(1, sizeof *file);
		file->path = memory_copy_text(path);
		ARRAY_PUSH(adapter->files, file);
	}
	free(file->spelling);
	free(file->text);
	file->spelling = memory_copy_text(spelling);
	file->text = text;
	file->is_chosen = is_chosen;
	link_file(adapter, file);
	return file;
}

/* The path of another file in the same folder. */
static char *beside(const char *path, const char *name, bool is_uri) {
	Buffer other = { 0 };
	buffer_append(&other, bytes_slice(bytes_of_text(path), 0, (size_t)(path_name(path) - path)));
	for (; *name; name++) {
		bool is_plain = !is_uri || isalnum((unsigned char)*name) || strchr("-._~", *name);
		buffer_printf(&other, is_plain ? "%c" : "%%%02X", (unsigned char)*name);
	}
	return buffer_take_text(&other);
}

/* So that a step into another script stays in the user's files. */
static void read_neighbours(Adapter *adapter, const char *path, const char *spelling, bool is_uri) {
	char *folder = beside(path, ".", false);
	DIR *listing = opendir(folder);
	for (const struct dirent *entry; listing && (entry = readdir(listing));) {
		char *other = beside(path, entry->d_name, false);
		char *other_spelling = beside(spelling, entry->d_name, is_uri);
		if (strcasecmp(path_extension(other), "ls") == 0 && !find_file(adapter, other))
			read_file(adapter, other, other_spelling, false);
		free(other_spelling);
		free(other);
	}
	if (listing)
		closedir(listing);
	free(folder);
}

const SourceFile *source_files_open(Adapter *adapter, const char *spelling) {
	bool is_uri = adapter->uses_uris && strncmp(spelling, FILE_SCHEME, strlen(FILE_SCHEME)) == 0;
	char *path = memory_copy_text(spelling + (is_uri ? strlen(FILE_SCHEME) : 0));
	const SourceFile *file = NULL;
	Bytes decoded;
	Error unused;
	if (!is_uri || word_decode(path, &decoded, &unused)) {
		if (!find_file(adapter, path) && disk_exists(path))
			read_neighbours(adapter, path, spelling, is_uri);
		file = read_file(adapter, path, spelling, true);
	}
	free(path);
	return file;
}

void source_files_refresh(Adapter *adapter) {
	for (size_t i = 0; i < adapter->files.count; i++) {
		SourceFile *file = adapter->files.items[i];
		char *text = read_text(file->path);
		free(file->text);
		file->text = text ? text : memory_copy_text("");
	}
}

void source_files_free(Adapter *adapter) {
	for (size_t i = 0; i < adapter->files.count; i++) {
		SourceFile *file = adapter->files.items[i];
		free(file->path);
		free(file->spelling);
		free(file->text);
		free(file);
	}
	free(adapter->files.items);
}
