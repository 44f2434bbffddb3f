#include "engines/director/detection/match.h"

#include <stdlib.h>
#include <strings.h>

#include "engines/director/detection/choice.h"
#include "engines/director/detection/traits.h"

/* A file is hashed once for each part, however many entries have its name. */
typedef struct {
	const Node *file;
	bool is_read, tried[HASHED_PART_COUNT], exists[HASHED_PART_COUNT];
	Fingerprint prints[HASHED_PART_COUNT];
} Hashes;

static bool has_fingerprint(Hashes *hashes, const Fingerprint *wanted) {
	const Node *file = hashes->file;
	Fingerprint *print = &hashes->prints[wanted->part];
	if (!hashes->tried[wanted->part]) {
		hashes->is_read = hashes->tried[wanted->part] = true;
		print->part = wanted->part;
		hashes->exists[wanted->part] = fingerprint_take(file->files, file->path, print);
	}
	return hashes->exists[wanted->part] &&
	       (wanted->size == ANY_SIZE || wanted->size == print->size) &&
	       memcmp(wanted->digest, print->digest, DIGEST_SIZE) == 0;
}

/* The folder from which `path` leads to a file that is known by `name`, or NULL. */
static Node *folder_for(const Node *file, const char *name, const char *path) {
	Node *folder = file->parent;
	for (const char *at = path; folder && *at; at++)
		folder = *at == '/' ? folder->parent : folder;
	if (!folder || strcasecmp(name, path_name(path)) != 0)
		return NULL;
	size_t folders_size = (size_t)(path_name(path) - path);
	return strncasecmp(node_path_from(file, folder), path, folders_size) == 0 ? folder : NULL;
}

static bool has_other_files(Node *folder, const Entry *entry) {
	for (size_t i = 1; i < entry->files.count; i++) {
		const Fingerprint *print = &entry->files.items[i];
		Hashes hashes = { .file = node_find(folder, print->path) };
		if (!hashes.file || !has_fingerprint(&hashes, print))
			return false;
	}
	return true;
}

static void match_by_name(const Entries *entries, Node *file, const char *name) {
	Hashes hashes = { .file = file };
	for (const Entry *entry = NULL; (entry = entries_next_named(entries, name, entry));) {
		if (file->entry && file->entry->files.count >= entry->files.count)
			continue;
		const Fingerprint *first = &entry->files.items[0];
		Node *folder = folder_for(file, name, first->path);
		if (folder && has_fingerprint(&hashes, first) && has_other_files(folder, entry)) {
			file->entry = entry;
			file->entry_folder = folder;
		}
	}
	if (hashes.is_read)
		node_role(file); /* While the file is at hand. */
}

void match_file(const Entries *entries, Node *file) {
	if (!entries || file->is_matched)
		return;
	file->is_matched = true;
	match_by_name(entries, file, file->name);
	if (strcasecmp(path_extension(file->name), WRAPPER_EXTENSION) == 0) {
		char *name = path_stem(file->name);
		match_by_name(entries, file, name);
		free(name);
	}
	if (file->entry) {
		ARRAY_PUSH(file->entry_folder->known, file);
		traits_of(file); /* While the file is at hand. */
	}
}

void match_folder(const Entries *entries, Node *folder, int depth) {
	const Nodes *children = node_children(folder);
	for (size_t i = 0; entries && i < children->count; i++) {
		Node *child = children->items[i];
		if (!child->is_folder)
			match_file(entries, child);
		else if (depth > 0 && choice_may_enter(child))
			match_folder(entries, child, depth - 1);
	}
}
