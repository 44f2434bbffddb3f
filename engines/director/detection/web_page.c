/* Tags are looked for everywhere but in comments, since many pages write theirs from a script. */
#include "engines/director/detection/web_page.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/text_match.h"
#include "common/utf8.h"
#include "engines/director/format/paths/lingo_path.h"
#include "engines/director/format/paths/url.h"

enum { PAGE_SIZE_LIMIT = 4 << 20 };

#define SPACES " \t\r\n\f"

static Bytes take(const char **at, size_t size) {
	Bytes taken = { (const uint8_t *)*at, size };
	*at += size;
	return taken;
}

/* Appends the character that a reference such as &amp; or &#38; at `text` stands for, and gives the
 * reference's size, or 0. */
static size_t append_reference(const char *text, Buffer *out) {
	static const struct {
		const char *name;
		uint8_t character;
	} named[] = {
		{ "&amp;", '&' }, { "&quot;", '"' }, { "&apos;", '\'' }, { "&lt;", '<' }, { "&gt;", '>' },
	};
	for (size_t i = 0; i < COUNT_OF(named); i++) {
		if (strncmp(text, named[i].name, strlen(named[i].name)) == 0) {
			buffer_append_byte(out, named[i].character);
			return strlen(named[i].name);
		}
	}
	if (strncmp(text, "&#", 2) != 0)
		return 0;
	bool is_hex = ascii_lower((uint8_t)text[2]) == 'x';
	char *end;
	unsigned long character = strtoul(text + 2 + is_hex, &end, is_hex ? 16 : 10);
	bool valid = *end == ';' && character > 0 && character <= UNICODE_HIGHEST &&
	             encoding_encode(ENCODING_UTF8, (uint32_t)character, out);
	return valid ? (size_t)(end + 1 - text) : 0;
}

/* In a script's string the quotes are escaped. */
static char *read_value(const char **at) {
	bool escaped = **at == '\\';
	const char *text = *at + escaped;
	const char *ends = *text == '"' ? "\"" : *text == '\'' ? "'" : SPACES ">";
	bool quoted = *text == *ends;
	text += quoted;
	const char *end = text + strcspn(text, ends);
	*at = end + (quoted && *end);
	end -= escaped && end > text && end[-1] == '\\';
	Buffer value = { 0 };
	while (text < end) {
		size_t size = append_reference(text, &value);
		if (size == 0)
			buffer_append_byte(&value, (uint8_t)*text);
		text += size ? size : 1;
	}
	return buffer_take_text(&value);
}

static Parameters read_attributes(const char **at) {
	Parameters attributes = { 0 };
	while (*(*at += strspn(*at, SPACES "/")) && **at != '>') {
		Bytes name = take(at, strcspn(*at, SPACES "=/>"));
		*at += strspn(*at, SPACES);
		if (**at != '=')
			continue;
		*at += 1 + strspn(*at + 1, SPACES);
		char *value = read_value(at);
		parameters_set(&attributes, name, value);
		free(value);
	}
	return attributes;
}

static const char *value_of(const Parameters *parameters, const char *name) {
	const Parameter *parameter = parameters_find(parameters, bytes_of_text(name));
	return parameter ? parameter->value : "";
}

static bool names_movie(const Parameters *parameters) {
	char *path = url_path(value_of(parameters, "src"));
	for (size_t size = strlen(path); size > 0 && strchr(SPACES, path[size - 1]);)
		path[--size] = '\0';
	bool is_movie =
	    lingo_name_is_movie(path) ||
	    (*path && text_is(bytes_of_text(value_of(parameters, "type")), "application/x-director"));
	free(path);
	return is_movie;
}

/* Reads the rest of one tag into `found`. Gives true once that is a movie's whole set. */
static bool read_tag(const char **at, Parameters *found) {
	Bytes tag = take(at, strcspn(*at, SPACES "<>"));
	bool is_param = text_is(tag, "param"), is_embed = text_is(tag, "embed");
	if (!is_param && !is_embed && !text_is(tag, "object") && !text_is(tag, "/object"))
		return false;
	if (!is_param && names_movie(found))
		return true;
	Parameters attributes = read_attributes(at);
	if (!is_param)
		parameters_free(found);
	if (is_embed && names_movie(&attributes)) {
		*found = attributes;
		return true;
	}
	if (is_param)
		parameters_set(found, bytes_of_text(value_of(&attributes, "name")),
		               value_of(&attributes, "value"));
	else if (*value_of(&attributes, "data"))
		parameters_set(found, bytes_of_text("src"), value_of(&attributes, "data"));
	parameters_free(&attributes);
	return false;
}

/* Old pages hide a script in a comment, which is then no comment. */
static bool find_movie(const char *at, Parameters *found) {
	bool in_script = false;
	while ((at = strchr(at, '<'))) {
		Bytes tag = { (const uint8_t *)at + 1, strcspn(at + 1, SPACES "<>") };
		in_script = text_is(tag, "script") || (in_script && !text_is(tag, "/script"));
		if (!in_script && strncmp(at, "<!--", 4) == 0) {
			at = strstr(at, "-->");
			if (!at)
				break;
			continue;
		}
		at++;
		if (read_tag(&at, found))
			break;
	}
	return names_movie(found);
}

bool web_page_read(Bytes html, Parameters *parameters) {
	html = bytes_slice(html, 0, PAGE_SIZE_LIMIT);
	char *text =
	    encoding_to_utf8(utf8_is_valid(html) ? ENCODING_UTF8 : ENCODING_WINDOWS_1252, html);
	Parameters found = { 0 };
	bool has_movie = find_movie(text, &found);
	for (size_t i = 0; has_movie && i < found.count; i++)
		parameters_set(parameters, bytes_of_text(found.items[i].name), found.items[i].value);
	parameters_free(&found);
	free(text);
	return has_movie;
}
