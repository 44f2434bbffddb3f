#include "engines/director/format/paths/lingo_path.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/file_system.h"
#include "common/text_match.h"
#include "engines/director/format/paths/url.h"

enum { DOS_NAME_SIZE = 8, DOS_EXTENSION_SIZE = 3, DEPTH_LIMIT = 64 };

static bool is_slash(char c) {
	return c == '/' || c == '\\';
}

static bool is_letter(char c) {
	return ascii_lower((uint8_t)c) >= 'a' && ascii_lower((uint8_t)c) <= 'z';
}

static void climb(LingoPath *path) {
	if (path->names.count > 0)
		free(path->names.items[--path->names.count]);
	else if (path->anchor == PATH_RELATIVE)
		path->levels_up++;
}

/* Each name can cost a search of many folders. Those that say most are the last. */
static void add_name(LingoPath *path, char *name) {
	char **names = path->names.items;
	if (path->names.count == DEPTH_LIMIT) {
		free(names[0]);
		memmove(names, names + 1, --path->names.count * sizeof *names);
	}
	ARRAY_PUSH(path->names, name);
}

/* On the Mac each colon after the first of a row climbs. */
static void add_names(LingoPath *path, const char *text) {
	for (bool after_colon = false; *text;) {
		size_t size = strcspn(text, ":/\\");
		if ((size == 2 && strncmp(text, "..", 2) == 0) || (*text == ':' && after_colon))
			climb(path);
		else if (size > 1 || (size == 1 && *text != '.'))
			add_name(path, memory_format("%.*s", (int)size, text));
		after_colon = text[size] == ':';
		text += size + (text[size] != '\0');
	}
}

/* "C:\A" and "C:A" are on a drive, but "C:A:B" is on a Mac disk with a short name. */
static bool starts_with_drive(const char *text) {
	return is_letter(text[0]) && (text[1] == ':' || text[1] == '|') && !strchr(text + 2, ':');
}

LingoPath lingo_path_parse(const char *spelling) {
	LingoPath path = { 0 };
	char *url = url_is_absolute(spelling) ? url_path(spelling) : NULL;
	const char *text = url ? url + (*url == '/') : spelling;
	if (starts_with_drive(text)) {
		path.anchor = PATH_ABSOLUTE;
		path.drive_letter = text[0];
		text += 2;
	} else if (url || is_slash(text[0])) {
		path.anchor = PATH_ABSOLUTE;
		if (!url && is_slash(text[1])) /* \\server\share */
			text += 2 + strcspn(text + 2, "/\\");
	} else if (text[0] == '@' && strchr(":/\\", text[1])) {
		text++;
	} else if (text[0] != ':' && text[strcspn(text, ":/\\")] == ':') {
		path.anchor = PATH_ON_VOLUME;
	}
	add_names(&path, text);
	free(url);
	return path;
}

void lingo_path_free(LingoPath *path) {
	for (size_t i = 0; i < path->names.count; i++)
		free(path->names.items[i]);
	free(path->names.items);
	*path = (LingoPath){ 0 };
}

char *lingo_path_base(const char *folder, const LingoPath *path) {
	char *base = memory_copy_text(path->anchor == PATH_RELATIVE ? folder : "");
	for (size_t i = 0; i < path->levels_up && *base; i++) {
		char *slash = strrchr(base, '/');
		*(slash ? slash : base) = '\0';
	}
	return base;
}

char *lingo_path_normalise(const char *folder, const char *spelling) {
	LingoPath path = lingo_path_parse(spelling);
	char *whole = lingo_path_base(folder, &path);
	for (size_t i = path.anchor == PATH_ON_VOLUME; i < path.names.count; i++) {
		char *longer = path_join(whole, path.names.items[i]);
		free(whole);
		whole = longer;
	}
	lingo_path_free(&path);
	return whole;
}

typedef struct {
	Bytes stem, extension;
} NameParts;

typedef enum { EXTENSION_NONE, EXTENSION_MOVIE, EXTENSION_CAST, EXTENSION_OTHER } ExtensionKind;

static ExtensionKind extension_kind(Bytes extension) {
	static const struct {
		const char *extension;
		ExtensionKind kind;
	} known[] = {
		{ "", EXTENSION_NONE },     { "dir", EXTENSION_MOVIE }, { "dxr", EXTENSION_MOVIE },
		{ "dcr", EXTENSION_MOVIE }, { "mmm", EXTENSION_MOVIE }, { "cst", EXTENSION_CAST },
		{ "cxt", EXTENSION_CAST },  { "cct", EXTENSION_CAST },
	};
	for (size_t i = 0; i < COUNT_OF(known); i++) {
		if (text_is(extension, known[i].extension))
			return known[i].kind;
	}
	return EXTENSION_OTHER;
}

bool lingo_name_is_movie(const char *name) {
	return extension_kind(bytes_of_text(path_extension(name))) == EXTENSION_MOVIE;
}

bool lingo_name_is_page(const char *name) {
	Bytes extension = bytes_of_text(path_extension(name));
	return text_is(extension, "htm") || text_is(extension, "html");
}

bool lingo_name_is_cast(const char *name) {
	return extension_kind(bytes_of_text(path_extension(name))) == EXTENSION_CAST;
}

/* Mac names may end in spaces, which copies on other systems lose. */
static Bytes trimmed(Bytes name) {
	while (name.size > 0 && (name.data[name.size - 1] == ' ' || name.data[name.size - 1] == '.'))
		name.size--;
	return name;
}

static NameParts split_at_dot(Bytes name) {
	for (size_t dot = name.size; dot-- > 1;) {
		if (name.data[dot] == '.')
			return (NameParts){ trimmed(bytes_slice(name, 0, dot)),
				                bytes_slice(name, dot + 1, SIZE_MAX) };
	}
	return (NameParts){ .stem = name };
}

/* MacBinary's ".bin" is no part of a name, and a Mac movie such as "Part 1.5" has no extension. */
static NameParts split_name(Bytes name, Wanted wanted) {
	if (wanted == WANTED_FOLDER)
		return (NameParts){ .stem = name };
	NameParts parts = split_at_dot(name);
	if (text_is(parts.extension, "bin")) {
		name = parts.stem;
		parts = split_at_dot(name);
	}
	if (wanted == WANTED_MOVIE && extension_kind(parts.extension) == EXTENSION_OTHER)
		return (NameParts){ .stem = name };
	return parts;
}

/* Whether `dos` is the start of `full` without the characters that DOS refuses: "LONGMOVI" or
 * "LONGMO~1" for "Long Movie". */
static bool is_shortened(Bytes dos, Bytes full) {
	if (dos.size == 0 || dos.size > DOS_NAME_SIZE)
		return false;
	size_t matched = 0;
	for (size_t i = 0; i < full.size; i++) {
		if (matched == DOS_NAME_SIZE ||
		    (matched > 0 && matched < dos.size && dos.data[matched] == '~'))
			return true;
		if (matched < dos.size && ascii_lower(full.data[i]) == ascii_lower(dos.data[matched]))
			matched++;
		else if (!strchr(" .,;=+[]", full.data[i]))
			return false;
	}
	return matched == dos.size || (matched > 0 && dos.data[matched] == '~');
}

/* Only Director's own extensions stand for each other: "A.TXT" is never "A.WAV". */
static bool extensions_agree(Bytes asked, Bytes found) {
	if (extension_kind(asked) != EXTENSION_OTHER && extension_kind(found) != EXTENSION_OTHER)
		return true;
	return asked.size == 0 || found.size == 0 ||
	       bytes_equal_ignoring_case(bytes_slice(asked, 0, DOS_EXTENSION_SIZE),
	                                 bytes_slice(found, 0, DOS_EXTENSION_SIZE));
}

static NameMatch match_as_spelled(const char *asked, const char *name, Wanted wanted) {
	Bytes asked_name = trimmed(bytes_of_text(asked)), found_name = trimmed(bytes_of_text(name));
	if (bytes_equal_ignoring_case(asked_name, found_name))
		return NAME_MATCH_EXACT;
	NameParts a = split_name(asked_name, wanted), b = split_name(found_name, wanted);
	if (!extensions_agree(a.extension, b.extension))
		return NAME_MATCH_NONE;
	if (bytes_equal_ignoring_case(a.stem, b.stem)) {
		bool same_kind = (extension_kind(a.extension) == EXTENSION_CAST) ==
		                 (extension_kind(b.extension) == EXTENSION_CAST);
		return same_kind ? NAME_MATCH_SAME_KIND : NAME_MATCH_STEM;
	}
	return is_shortened(a.stem, b.stem) || is_shortened(b.stem, a.stem) ? NAME_MATCH_SHORTENED
	                                                                    : NAME_MATCH_NONE;
}

/* Outside Japan, Shift-JIS names get unpacked as the bytes of a Western character set. */
static NameMatch match_as_misread(const char *asked, const char *name, Encoding western,
                                  Wanted wanted) {
	Buffer original = { 0 };
	NameMatch match = NAME_MATCH_NONE;
	if (encoding_convert(ENCODING_UTF8, western, bytes_of_text(name), &original)) {
		char *japanese = encoding_to_utf8(ENCODING_CP932, buffer_bytes(&original));
		match = match_as_spelled(asked, japanese, wanted);
		free(japanese);
	}
	buffer_free(&original);
	return match;
}

static bool has_japanese_character(const char *text) {
	return strpbrk(text, "\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xef") != NULL; /* Their first bytes. */
}

NameMatch lingo_name_match(const char *asked, const char *name, Wanted wanted) {
	NameMatch match = match_as_spelled(asked, name, wanted);
	if (match != NAME_MATCH_NONE || !has_japanese_character(asked) || has_japanese_character(name))
		return match;
	match = match_as_misread(asked, name, ENCODING_MAC_ROMAN, wanted);
	return match != NAME_MATCH_NONE ? match
	                                : match_as_misread(asked, name, ENCODING_WINDOWS_1252, wanted);
}
