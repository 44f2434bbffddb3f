#include "engines/director/format/method_table.h"

#include <stdlib.h>

#include "common/text_match.h"

enum { LINE_LIMIT = 1024, METHOD_LIMIT = 1024, TRY_LIMIT = 64, MOST_LINES = 8192 };

static const char BLANKS[] = " \t", TYPE_LETTERS[] = "XISOPLV";

void method_table_free(MethodTable *table) {
	free(table->methods.items);
	*table = (MethodTable){ 0 };
}

static bool is_one_of(uint8_t byte, const char *set) {
	return byte != '\0' && strchr(set, byte);
}

static bool ends_line(uint8_t byte) {
	return byte == '\0' || byte == '\r' || byte == '\n';
}

static Bytes take(Bytes *text, size_t size) {
	Bytes taken = bytes_slice(*text, 0, size);
	*text = bytes_slice(*text, size, SIZE_MAX);
	return taken;
}

static Bytes take_among(Bytes *text, const char *set) {
	size_t size = 0;
	while (size < text->size && is_one_of(text->data[size], set))
		size++;
	return take(text, size);
}

static Bytes take_name(Bytes *text) {
	return take_among(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static bool is_blank_or_comment(Bytes text) {
	take_among(&text, BLANKS);
	return text.size == 0 || text_starts_with(text, "--");
}

/* Windows libraries end their lines. Macintosh ones, and string resources, count them. */
typedef enum { LINES_ENDED, LINES_COUNTED } LineStyle;

static Bytes take_line(Bytes *text, LineStyle style) {
	if (style == LINES_COUNTED) {
		Bytes length = take(text, 1);
		return take(text, length.size > 0 ? length.data[0] : 0);
	}
	size_t size = 0;
	while (size < text->size && size < LINE_LIMIT && !ends_line(text->data[size]))
		size++;
	Bytes line = take(text, size);
	take(text, 1);
	return line;
}

/* The first letter is the result's type. A slash before it marks a method for Director's use. */
static bool read_xobject_method(Bytes line, MethodRecord *method) {
	take_among(&line, " \t/");
	Bytes types = take_among(&line, TYPE_LETTERS);
	if (types.size == 0 || take_among(&line, BLANKS).size == 0)
		return false;
	*method =
	    (MethodRecord){ take_name(&line), types.data[0] == 'S'             ? METHOD_GIVES_STRING
		                                  : is_one_of(types.data[0], "IV") ? METHOD_GIVES_INTEGER
		                                                                   : METHOD_GIVES_NOTHING };
	return method->name.size > 1 && text_starts_with(method->name, "m");
}

static MethodTable read_xobject_methods(Bytes text, LineStyle style) {
	MethodTable table = { 0 };
	for (size_t i = 0; i < MOST_LINES && text.size > 0 && table.methods.count < METHOD_LIMIT; i++) {
		Bytes line = take_line(&text, style);
		MethodRecord method;
		if (read_xobject_method(line, &method))
			ARRAY_PUSH(table.methods, method);
		else if (table.methods.count == 0 || !is_blank_or_comment(line))
			break;
	}
	return table;
}

/* The word that stands alone on the last line before `end` that is no comment. */
static Bytes name_before(Bytes library, size_t end) {
	for (size_t i = 0; i < MOST_LINES && end > 0; i++) {
		size_t start = --end;
		while (start > 0 && !ends_line(library.data[start - 1]))
			start--;
		Bytes line = bytes_slice(library, start, end - start);
		if (!is_blank_or_comment(line)) {
			Bytes name = take_name(&line);
			return is_blank_or_comment(line) ? name : (Bytes){ 0 };
		}
		end = start;
	}
	return (Bytes){ 0 };
}

static void keep_longer(MethodTable *best, MethodTable other) {
	if (other.methods.count > best->methods.count) {
		method_table_free(best);
		*best = other;
	} else {
		method_table_free(&other);
	}
}

/* A line's length may look like one of its types, so each start is tried in both styles. */
static void try_lines_ending_at(Bytes library, size_t end, MethodTable *best) {
	enum { LONGEST_START = 40 };
	for (size_t start = end; start > 0 && end - start < LONGEST_START &&
	                         (is_one_of(library.data[start - 1], BLANKS) ||
	                          is_one_of(library.data[start - 1], TYPE_LETTERS));) {
		start--;
		if (start == 0 || ends_line(library.data[start - 1])) {
			MethodTable table =
			    read_xobject_methods(bytes_slice(library, start, SIZE_MAX), LINES_ENDED);
			table.name = name_before(library, start);
			keep_longer(best, table);
		}
		if (start > 0)
			keep_longer(best, read_xobject_methods(bytes_slice(library, start - 1, SIZE_MAX),
			                                       LINES_COUNTED));
	}
}

/* The offset of the next `word` from `from` on, or SIZE_MAX. */
static size_t find(Bytes text, size_t from, const char *word) {
	for (Bytes rest; (rest = bytes_slice(text, from, SIZE_MAX)).size > 0; from++) {
		const uint8_t *first = memchr(rest.data, word[0], rest.size);
		if (!first)
			break;
		from = (size_t)(first - text.data);
		if (text_starts_with(bytes_slice(text, from, SIZE_MAX), word))
			return from;
	}
	return SIZE_MAX;
}

/* Every table starts with mNew. */
MethodTable method_table_of_xobject(Bytes library) {
	MethodTable best = { 0 };
	size_t at = 0;
	for (size_t i = 0; i < TRY_LIMIT && (at = find(library, at + 1, "mNew")) != SIZE_MAX; i++)
		try_lines_ending_at(library, at, &best);
	return best;
}

/* A star marks a global handler, and a plus one that is sent to the Xtra itself. */
static MethodTable read_xtra(Bytes text) {
	const uint8_t *end = memchr(text.data, '\0', text.size);
	text = bytes_slice(text, 0, end ? (size_t)(end - text.data) : text.size);
	Bytes heading = take_line(&text, LINES_ENDED);
	take_name(&heading);
	take_among(&heading, BLANKS);
	MethodTable table = { .name = take_name(&heading) };
	if (table.name.size == 0 || !is_blank_or_comment(heading))
		return table;
	while (text.size > 0 && table.methods.count < METHOD_LIMIT) {
		Bytes line = take_line(&text, LINES_ENDED), marks = take_among(&line, " \t*+/");
		bool is_global = marks.size > 0 && memchr(marks.data, '*', marks.size);
		MethodRecord method = { take_name(&line),
			                    is_global ? METHOD_IS_GLOBAL : METHOD_GIVES_INTEGER };
		if (method.name.size > 0)
			ARRAY_PUSH(table.methods, method);
	}
	return table;
}

MethodTable method_table_of_xtra(Bytes library) {
	MethodTable best = { 0 };
	size_t tries = 0;
	for (size_t at = 0; tries < TRY_LIMIT && (at = find(library, at, "xtra ")) != SIZE_MAX; at++) {
		/* Not within a word, such as "extra". */
		Bytes before = bytes_slice(library, at - 1, at > 0);
		if (take_name(&before).size == 0) {
			keep_longer(&best, read_xtra(bytes_slice(library, at, SIZE_MAX)));
			tries++;
		}
	}
	return best;
}
