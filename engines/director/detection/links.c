#include "engines/director/detection/links.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/text_lines.h"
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
	static const char *const wrappers[] = { ".bin", NULL };
	static const char *const movies[] = { ".dir", ".dxr", ".dcr", ".mmm", NULL };
	return hash_ignoring_case(
	    without_extension(without_extension(text_trim(name), wrappers), movies));
}

uint32_t links_key(const char *name) {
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
	}
	script_catalog_free(&catalog);
	container_release(container);
}

static void read_mentions(Node *node) {
	enum { MOST_MOVIES = 256 };
	if (node->has_mentions)
		return;
	node->has_mentions = true;
	Error ignored;
	Locator *locator = locator_new(node->files, node->path, &ignored);
	const char *path = locator ? locator_start(locator) : NULL;
	for (size_t i = 0; path && i < MOST_MOVIES; i++) {
		read_movie(node, locator, path);
		path = locator_next_in_projector(locator, path);
	}
	locator_free(locator);
}

void links_add_mentions(Node *movie, Map *keys) {
	read_mentions(movie);
	for (size_t i = 0; i < movie->mentions.count; i++)
		map_put(keys, movie->mentions.items[i], true);
}

Map links_index(const Nodes *movies) {
	Map index = { 0 };
	for (size_t i = movies->count; i > 0; i--)
		map_put(&index, links_key(movies->items[i - 1]->name), i);
	return index;
}

size_t links_follow(Node *from, const Nodes *movies, const Map *index, Nodes *reached) {
	Map seen = { 0 };
	if (node_role(from) == ROLE_MOVIE)
		map_put(&seen, links_key(from->name), true);
	size_t first = reached->count, direct = 0;
	for (size_t next = first; from;) {
		read_mentions(from);
		for (size_t i = 0; i < from->mentions.count; i++) {
			uint32_t key = from->mentions.items[i];
			size_t place = map_get(index, key);
			if (place == 0 || map_get(&seen, key))
				continue;
			map_put(&seen, key, true);
			ARRAY_PUSH(*reached, movies->items[place - 1]);
		}
		direct = next == first ? reached->count - first : direct;
		from = next < reached->count ? reached->items[next++] : NULL;
	}
	map_free(&seen);
	return direct;
}

uint64_t links_rank(Node *from, const Nodes *movies, const Map *index) {
	Nodes reached = { 0 };
	size_t direct = links_follow(from, movies, index, &reached);
	free(reached.items);
	return (uint64_t)reached.count << 32 | direct;
}
