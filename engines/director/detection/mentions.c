#include "engines/director/detection/mentions.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/text_lines.h"
#include "engines/director/detection/traits.h"
#include "engines/director/format/paths/locator.h"
#include "engines/director/format/scripts/script_catalog.h"

enum { LONGEST_PATH = 255 };

static Bytes without_extension(Bytes name, const char *const *extensions) {
	for (; *extensions; extensions++) {
		Bytes extension = bytes_of_text(*extensions);
		if (name.size > extension.size &&
		    bytes_equal_ignoring_case(bytes_slice(name, name.size - extension.size, SIZE_MAX),
		                              extension))
			return bytes_slice(name, 0, name.size - extension.size);
	}
	return name;
}

static uint32_t key_of(Bytes name) {
	static const char *const wrappers[] = { "." WRAPPER_EXTENSION, NULL };
	static const char *const movies[] = { ".dir", ".dxr", ".dcr", ".mmm", NULL };
	return hash_ignoring_case(
	    without_extension(without_extension(text_trim(name), wrappers), movies));
}

uint32_t mention_key(const char *name) {
	return key_of(bytes_of_text(name));
}

/* Each name of what may be a path or a URL. */
static void mention(Node *node, Bytes text, Encoding encoding) {
	if (text.size == 0 || text.size > LONGEST_PATH)
		return;
	char *path = encoding_to_utf8(encoding, text);
	for (const char *at = path; *at;) {
		size_t size = strcspn(at, ":/\\#?");
		if (size > 0)
			ARRAY_PUSH(node->mentions, key_of((Bytes){ (const uint8_t *)at, size }));
		at += size + (at[size] != '\0');
	}
	free(path);
}

static void mention_literals(Node *node, const ScriptRecord *script, Encoding encoding) {
	for (size_t i = 0; i < script->literals.count; i++)
		mention(node, buffer_bytes(&script->literals.items[i].string), encoding);
	for (size_t i = 0; i < script->factories.count; i++)
		mention_literals(node, script->factories.items[i], encoding);
}

/* Before Director 4 a movie has only the source. */
static void mention_quoted(Node *node, Bytes source, Encoding encoding) {
	while (source.size > 0) {
		Bytes line = text_take_line(&source);
		const uint8_t *opening = NULL;
		for (const uint8_t *at = line.data; at < line.data + line.size; at++) {
			if (*at != '"')
				continue;
			if (opening)
				mention(node, (Bytes){ opening, (size_t)(at - opening) }, encoding);
			opening = opening ? NULL : at + 1;
		}
	}
}

static void mention_linked_movies(Node *node, Container *container, const MovieConfig *config) {
	CastList casts = { 0 };
	Error ignored;
	bool has_casts = cast_list_read(container, config, &casts, &ignored);
	for (size_t i = 0; has_casts && i < casts.count; i++) {
		const CastTable *cast = &casts.items[i];
		for (int32_t number = cast->first; cast->path.size == 0 && number <= cast->last; number++) {
			MemberRecord member;
			if (member_read(container, cast, number, &member, &ignored) &&
			    member.type == MEMBER_MOVIE)
				mention(node, member.info.file_name, config_script_encoding(config));
		}
	}
	free(casts.items);
}

static void read_movie(Node *node, const Locator *locator, const char *path) {
	Error ignored; /* What cannot be read leads nowhere. */
	Container *container = locator_open_movie(locator, path, &ignored);
	ScriptCatalog catalog = { 0 };
	if (container && script_catalog_read(container, &catalog, &ignored)) {
		Encoding encoding = config_script_encoding(&catalog.config);
		for (size_t i = 0; i < catalog.entries.count; i++) {
			const CatalogEntry *entry = &catalog.entries.items[i];
			if (entry->script)
				mention_literals(node, entry->script, encoding);
			else
				mention_quoted(node, entry->source, encoding);
		}
		mention_linked_movies(node, container, &catalog.config);
		if (path == locator_start(locator))
			traits_note(node, locator, catalog.config); /* While the file is at hand. */
	}
	script_catalog_free(&catalog);
	container_release(container);
}

const Mentions *mentions_of(Node *file) {
	enum { MOST_MOVIES = 256 };
	if (file->has_mentions)
		return &file->mentions;
	file->has_mentions = true;
	Error ignored;
	Locator *locator = locator_new(file->files, file->path, &ignored);
	const char *path = locator ? locator_start(locator) : NULL;
	for (size_t i = 0; path && i < MOST_MOVIES; i++) {
		read_movie(file, locator, path);
		path = locator_next_in_projector(locator, path);
		if (path == locator_start(locator)) /* The projector goes round. */
			break;
	}
	locator_free(locator);
	return &file->mentions;
}
