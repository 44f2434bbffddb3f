#include "engines/director/detection/scummvm_dump.h"

#include <stdlib.h>
#include <strings.h>

#include "common/text_lines.h"
#include "common/text_match.h"
#include "common/utf8.h"

enum {
	FIELD_ID,
	FIELD_TITLE,
	FIELD_VARIANT,
	FIELD_LANGUAGE,
	FIELD_PLATFORM,
	FIELD_ENGINE,
	FIELD_COUNT
};

static const char *const field_names[FIELD_COUNT] = { "name",     "title",    "extra",
	                                                  "language", "platform", "sourcefile" };

typedef struct {
	const Entries *present;
	Buffer *out;
	ImportCounts *counts;
	uint32_t line, block_line; /* The second is 0 outside a block. */
	bool has_blocks, in_game, lacks_digest;
	/* Other engines' games have forms and encodings of their own, and a game names its engine late.
	 * So its first mistake waits here until it ends. */
	uint32_t mistake_line;
	Error mistake;
	Buffer fields[FIELD_COUNT];
	Fingerprints files;
} Import;

static Bytes take_word(Bytes *line) {
	size_t size = 0;
	while (size < line->size && !strchr(" \t\xc2", line->data[size]))
		size++;
	Bytes word = bytes_slice(*line, 0, size);
	*line = text_trim(bytes_slice(*line, size, SIZE_MAX));
	return word;
}

static bool take_quoted(Bytes *line, Buffer *text, Error *error) {
	text->size = 0;
	if (line->size == 0 || line->data[0] != '"')
		return error_set(error, "expected a text in quotes");
	for (size_t i = 1; i < line->size; i++) {
		if (line->data[i] == '"') {
			*line = text_trim(bytes_slice(*line, i + 1, SIZE_MAX));
			return true;
		}
		i += line->data[i] == '\\' && i + 1 < line->size;
		buffer_append_byte(text, line->data[i]);
	}
	return error_set(error, "the closing quote is missing");
}

static bool is_director(const Import *import) {
	return text_is(buffer_bytes(&import->fields[FIELD_ENGINE]), "director");
}

/* ( name "NAME" size SIZE md5-5000 MD5 ) */
static bool read_file(Import *import, Bytes line, Buffer *text, Error *error) {
	static const char form[] = "expected rom ( name \"NAME\" size SIZE md5-5000 MD5 )";
	if (!text_is(take_word(&line), "(") || !text_is(take_word(&line), "name"))
		return error_set(error, form);
	if (!take_quoted(&line, text, error))
		return false;
	bool has_size = text_is(take_word(&line), "size");
	Bytes size = take_word(&line);
	bool has_digest = text_is(take_word(&line), "md5-5000");
	Bytes digest = text_is(line, ")") ? bytes_of_text("") : take_word(&line);
	if (!has_size || !has_digest || !text_is(line, ")"))
		return error_set(error, form);
	import->lacks_digest |= digest.size == 0;
	if (digest.size == 0)
		return true;
	buffer_printf(text, ",%.*s,%.*s", (int)digest.size, digest.data, (int)size.size, size.data);
	Fingerprint print;
	if (!fingerprint_parse(buffer_text(text), &print, error))
		return false;
	ARRAY_PUSH(import->files, print);
	return true;
}

static bool end_game(Import *import, Error *error) {
	Buffer *fields = import->fields;
	if (import->mistake_line != 0 && (fields[FIELD_ENGINE].size == 0 || is_director(import))) {
		import->line = import->mistake_line;
		*error = import->mistake;
		return false;
	}
	if (fields[FIELD_ENGINE].size == 0)
		return error_set(error, "the game that ends here has no sourcefile");
	if (!is_director(import) || import->lacks_digest || import->files.count == 0) {
		import->counts->passed_over++;
		return true;
	}
	const char *platform = entry_platform(buffer_text(&fields[FIELD_PLATFORM]));
	Entry entry = { buffer_text(&fields[FIELD_ID]),
		            buffer_text(&fields[fields[FIELD_TITLE].size ? FIELD_TITLE : FIELD_ID]),
		            buffer_text(&fields[FIELD_VARIANT]),
		            buffer_text(&fields[FIELD_LANGUAGE]),
		            platform ? platform : "",
		            .files = import->files };
	if (!entry_check_id(entry.id, error))
		return false;
	if (entries_find_same(import->present, &entry)) {
		import->counts->present++;
	} else {
		entry_write(&entry, import->out);
		import->counts->added++;
	}
	return true;
}

static bool begin_block(Import *import, Bytes word, Bytes rest, Error *error) {
	if (!text_is(rest, "("))
		return error_set(error,
		                 "expected \"game (\", as scummvm --dump-all-detection-entries prints");
	import->block_line = import->line;
	import->has_blocks = true;
	import->in_game = text_is(word, "game");
	import->lacks_digest = false;
	import->mistake_line = 0;
	for (size_t i = 0; i < FIELD_COUNT; i++)
		import->fields[i].size = 0;
	fingerprints_free(&import->files);
	return true;
}

static bool read_field(Import *import, Bytes word, Bytes rest, Buffer *text, Error *error) {
	if (text_is(word, "rom"))
		return read_file(import, rest, text, error);
	for (size_t i = 0; i < FIELD_COUNT; i++)
		text = text_is(word, field_names[i]) ? &import->fields[i] : text;
	return take_quoted(&rest, text, error) &&
	       (rest.size == 0 || error_set(error, "there is more after the closing quote"));
}

static void read_game_line(Import *import, Bytes word, Bytes rest) {
	Buffer text = { 0 };
	Error mistake;
	bool valid = read_field(import, word, rest, &text, &mistake) &&
	             (utf8_is_valid(rest) || error_set(&mistake, "this is not UTF-8 text"));
	buffer_free(&text);
	if (!valid && import->mistake_line == 0) {
		import->mistake_line = import->line;
		import->mistake = mistake;
	}
}

static bool read_line(Import *import, Bytes line, Error *error) {
	if (memchr(line.data, '\0', line.size))
		return error_set(error, "this is not UTF-8 text; save the file as UTF-8");
	Bytes word = take_word(&line);
	if (import->block_line == 0)
		return begin_block(import, word, line, error);
	if (text_is(line, "("))
		return error_set(error, "the block at line %u has no closing \")\"", import->block_line);
	if (text_is(word, ")") && line.size == 0) {
		import->block_line = 0;
		return !import->in_game || end_game(import, error);
	}
	if (import->in_game)
		read_game_line(import, word, line);
	return true;
}

bool scummvm_dump_import(const char *name, Bytes dump, const Entries *present, Buffer *out,
                         ImportCounts *counts, Error *error) {
	*counts = (ImportCounts){ 0 };
	Import import = { .present = present, .out = out, .counts = counts };
	bool valid = true;
	for (Bytes rest = text_skip_byte_order_mark(dump); valid && rest.size > 0;) {
		Bytes line = text_trim(text_take_line(&rest));
		import.line++;
		valid = line.size == 0 || read_line(&import, line, error);
	}
	if (valid && import.block_line != 0)
		valid = error_set(error, "the block at line %u has no closing \")\"", import.block_line);
	for (size_t i = 0; i < FIELD_COUNT; i++)
		buffer_free(&import.fields[i]);
	fingerprints_free(&import.files);
	if (!valid)
		return error_prefix(error, "%s:%u", name, import.line);
	return import.has_blocks || error_set(error, "%s: the file is empty", name);
}
