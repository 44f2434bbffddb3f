/* A game's save folder is named after its start, so a rule may only be added after those that are
 * here: it must not change what they choose. */
#include "engines/director/detection/choice.h"

#include <stdlib.h>
#include <strings.h>

#include "engines/director/detection/links.h"
#include "engines/director/format/paths/lingo_path.h"

enum { MIRROR_DEPTH_LIMIT = 12 };

typedef struct {
	Nodes projectors, pages, movies;
} Candidates;

static void candidates_free(Candidates *found) {
	free(found->projectors.items);
	free(found->pages.items);
	free(found->movies.items);
}

static bool has_any(const Candidates *found) {
	return found->projectors.count + found->pages.count + found->movies.count > 0;
}

static void gather(Node *folder, Candidates *found) {
	node_gather(folder, ROLE_PROJECTOR, &found->projectors);
	node_gather(folder, ROLE_PAGE, &found->pages);
	node_gather(folder, ROLE_MOVIE, &found->movies);
}

/* The folders that are named like hosts, and all below those. */
static void gather_mirror(Node *folder, int depth, Candidates *found) {
	const Nodes *children = node_children(folder);
	for (size_t i = 0; depth < MIRROR_DEPTH_LIMIT && i < children->count; i++) {
		Node *child = children->items[i];
		if (child->is_folder && (depth > 0 || path_name_is_host(bytes_of_text(child->name)))) {
			gather(child, found);
			gather_mirror(child, depth + 1, found);
		}
	}
}

bool choice_may_enter(const Node *node) {
	return node->is_folder && node->name[0] != '.' && strcmp(node->name, "__MACOSX") != 0;
}

/* The folders that lie exactly so far down. */
static void list_level(Node *folder, int depth, Nodes *level) {
	if (depth == 0) {
		ARRAY_PUSH(*level, folder);
		return;
	}
	const Nodes *children = node_children(folder);
	for (size_t i = 0; i < children->count; i++) {
		if (choice_may_enter(children->items[i]))
			list_level(children->items[i], depth - 1, level);
	}
}

static void gather_level(Node *folder, int depth, Candidates *found) {
	Nodes level = { 0 };
	list_level(folder, depth, &level);
	for (size_t i = 0; i < level.count; i++)
		gather(level.items[i], found);
	free(level.items);
}

static Node *best_named(const Nodes *files, const char *name, const Node *from) {
	Node *best = NULL;
	NameMatch best_match = NAME_MATCH_NONE;
	for (size_t i = 0; i < files->count; i++) {
		Node *file = files->items[i];
		NameMatch match =
		    lingo_name_match(name, from ? node_path_from(file, from) : file->name, WANTED_FILE);
		if (match > best_match) {
			best = file;
			best_match = match;
		}
	}
	return best;
}

Node *choice_by_name(const Nodes *files, const char *name) {
	return best_named(files, name, NULL);
}

static Node *main_page(const Nodes *pages, const char *name, const Node *from) {
	Node *index = best_named(pages, "index", from);
	return index ? index : best_named(pages, name, from);
}

Node *choice_of_main_page(const Nodes *pages, const char *name) {
	return main_page(pages, name, NULL);
}

/* With `from`, only that folder's own files go by their names. */
static Node *plain_choice(const Candidates *found, const char *name, const Node *from) {
	const Nodes *files = found->projectors.count > 0 ? &found->projectors : &found->movies;
	if (found->projectors.count == 0) {
		Node *page =
		    found->pages.count == 1 ? found->pages.items[0] : main_page(&found->pages, name, from);
		if (page)
			return page;
	}
	return files->count == 1 ? files->items[0] : best_named(files, name, from);
}

static Node *start_at(Node *folder, const char *spelling, size_t size) {
	char *word = memory_format("%.*s", (int)size, spelling), *path = lingo_path_normalise("", word);
	Node *file = node_find(folder, path);
	free(path);
	free(word);
	return file && node_role(file) != ROLE_NONE ? file : NULL;
}

/* A name may hold spaces, and a command may be a launcher and the file for it to open. */
static Node *file_of_command(Node *folder, const char *command) {
	Node *found = start_at(folder, command, strlen(command));
	for (const char *at = command; !found && *(at += strspn(at, " "));) {
		bool is_quoted = *at == '"';
		at += is_quoted;
		size_t size = strcspn(at, is_quoted ? "\"" : " ");
		found = start_at(folder, at, size);
		at += size + (at[size] != '\0');
	}
	return found;
}

Node *choice_by_autorun(Node *folder) {
	enum { SIZE_LIMIT = 1 << 16 };
	const Node *autorun = node_find(folder, "AUTORUN.INF");
	if (!autorun)
		return NULL;
	Error ignored; /* Windows passes over bad lines too. */
	Blob *text =
	    file_system_read_range(folder->files, autorun->path, FORK_DATA, 0, SIZE_LIMIT, &ignored);
	IniFile file;
	ini_file_read(autorun->name, blob_bytes(text), &file, &ignored);
	blob_release(text);
	Node *found = NULL;
	for (size_t i = 0; !found && i < file.sections.count; i++) {
		const IniSection *section = &file.sections.items[i];
		const char *command = ini_section_value(section, "open");
		command = command ? command : ini_section_value(section, "shellexecute");
		if (command && strcasecmp(section->name, "autorun") == 0)
			found = file_of_command(folder, command);
	}
	ini_file_free(&file);
	return found;
}

static bool is_twin(const Node *file, const Nodes *earlier) {
	const Node *last = earlier->count > 0 ? earlier->items[earlier->count - 1] : NULL;
	return last && last->parent == file->parent &&
	       mention_key(last->name) == mention_key(file->name);
}

static Nodes leading_to_most(Node *folder, const Nodes *files) {
	Candidates all = { 0 };
	for (int depth = 0; depth <= GAME_DEPTH_LIMIT; depth++)
		gather_level(folder, depth, &all);
	Links links = links_new(&all.movies);
	Rank *ranks = links_rank(&links, files), highest = 0;
	Nodes best = { 0 };
	for (size_t i = 0; i < files->count; i++) {
		if (ranks[i] > highest) {
			highest = ranks[i];
			best.count = 0;
		}
		if (ranks[i] == highest && !is_twin(files->items[i], &best))
			ARRAY_PUSH(best, files->items[i]);
	}
	free(ranks);
	links_free(&links);
	candidates_free(&all);
	return best;
}

/* As when an archive holds the game's folder. */
static Node *only_subfolder(Node *folder) {
	Nodes level = { 0 };
	list_level(folder, 1, &level);
	Node *only = level.count == 1 ? level.items[0] : NULL;
	free(level.items);
	return only;
}

static Nodes choose(Node *folder, const char *name, int depth_left) {
	Candidates found = { 0 };
	gather(folder, &found);
	if (!has_any(&found))
		gather_mirror(folder, 0, &found);
	Node *start = plain_choice(&found, name, folder);
	start = start ? start : choice_by_autorun(folder);
	Node *inner = start || has_any(&found) || depth_left == 0 ? NULL : only_subfolder(folder);
	if (inner)
		return choose(inner, inner->name, depth_left - 1);
	for (int depth = 1; !start && !has_any(&found) && depth <= depth_left; depth++)
		gather_level(folder, depth, &found);
	start = start ? start : plain_choice(&found, name, NULL);
	Nodes chosen = { 0 };
	if (start)
		ARRAY_PUSH(chosen, start);
	else if (has_any(&found))
		chosen = leading_to_most(folder, found.projectors.count > 0 ? &found.projectors
		                                 : found.movies.count > 0   ? &found.movies
		                                                            : &found.pages);
	candidates_free(&found);
	return chosen;
}

Nodes choice_of_start(Node *folder, const char *name) {
	return choose(folder, name, GAME_DEPTH_LIMIT);
}
