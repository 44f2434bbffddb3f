#include "engines/director/detection/file_tree.h"

#include <stdlib.h>
#include <strings.h>

#include "common/file_name.h"
#include "engines/director/detection/mentions.h"
#include "engines/director/detection/start.h"
#include "engines/director/detection/traits.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/paths/locator.h"

static Node *node_new(FileSystem *files, Node *parent, const char *name, bool is_folder) {
	Node *node = memory_new(1, sizeof *node);
	*node = (Node){ files, parent, path_join(parent ? parent->path : "", name),
		            .is_folder = is_folder };
	node->name = path_name(node->path);
	return node;
}

Node *file_tree_open(FileSystem *files) {
	return node_new(files, NULL, "", true);
}

void file_tree_free(Node *root) {
	for (size_t i = 0; i < root->children.count; i++)
		file_tree_free(root->children.items[i]);
	free(root->children.items);
	free(root->mentions.items);
	free(root->known.items);
	free(root->path);
	free(root);
}

const Nodes *node_children(Node *node) {
	if (node->is_listed || !node->is_folder)
		return &node->children;
	node->is_listed = true;
	FileList entries = { 0 };
	file_system_list(node->files, node->path, &entries);
	for (size_t i = 0; i < entries.count; i++) {
		Node *child =
		    node_new(node->files, node, entries.items[i].name, entries.items[i].is_folder);
		ARRAY_PUSH(node->children, child);
		if (!child->is_folder && traits_from_marker(child->name, &(Traits){ 0 }))
			node->marker = child->name;
	}
	file_list_free(&entries);
	return &node->children;
}

/* The exact spelling wins where a folder has several. */
static Node *child_named(Node *folder, const char *name) {
	const Nodes *children = node_children(folder);
	size_t low = 0;
	for (size_t high = children->count; low < high;) {
		size_t middle = low + (high - low) / 2;
		if (strcasecmp(children->items[middle]->name, name) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	Node *found = NULL;
	for (; low < children->count && strcasecmp(children->items[low]->name, name) == 0; low++) {
		if (!found || strcmp(children->items[low]->name, name) == 0)
			found = children->items[low];
	}
	return found;
}

static Node *child_by_alias(Node *folder, const char *name) {
	char *restored = name_restore(name),
	     *wrapped = memory_format("%s." WRAPPER_EXTENSION, restored);
	Node *found = child_named(folder, restored);
	found = found ? found : child_named(folder, wrapped);
	free(wrapped);
	free(restored);
	return found;
}

Node *node_find(Node *folder, const char *path) {
	while (folder && *path) {
		size_t size = strcspn(path, "/");
		char *name = memory_format("%.*s", (int)size, path);
		Node *child = child_named(folder, name);
		folder = child ? child : child_by_alias(folder, name);
		free(name);
		path += size + (path[size] == '/');
	}
	return folder;
}

const char *node_path_from(const Node *node, const Node *folder) {
	const char *rest = node->path + strlen(folder->path);
	return rest + (*rest == '/');
}

bool node_is_within(const Node *node, const Node *folder) {
	while (node && node != folder)
		node = node->parent;
	return node != NULL;
}

const char *node_marker(const Node *node) {
	while (node && !node->marker)
		node = node->parent;
	return node ? node->marker : NULL;
}

/* The tree as a file system, for finding a page's movie. Listing a folder for each of its pages
 * would take quadratic time, so this lists nothing, and file_system_find asks for the whole path.
 */
typedef struct {
	FileSystem files;
	Node *root;
} TreeView;

static Blob *view_read(FileSystem *files, const char *path, Error *error) {
	FileSystem *below = ((TreeView *)files)->root->files;
	return below->ops->read(below, path, error);
}

static bool view_list(FileSystem *files, const char *folder, FileList *entries) {
	(void)files, (void)folder, (void)entries;
	return false;
}

static bool view_info(FileSystem *files, const char *path, FileDetails *info) {
	(void)info;
	const Node *node = node_find(((TreeView *)files)->root, path);
	return node && !node->is_folder;
}

static Role role_of_page(Node *page) {
	static const FileSystemOps ops = { .read = view_read, .list = view_list, .info = view_info };
	TreeView view = { { &ops }, page };
	while (view.root->parent)
		view.root = view.root->parent;
	Start start = { 0 };
	Error unusable;
	if (start_follow_page(&view.files, page->path, &start, &unusable))
		page->movie = node_find(view.root, start.path);
	start_free(&start);
	return page->movie ? ROLE_PAGE : ROLE_NONE;
}

static Role find_role(Node *node) {
	if (node->is_folder || node->name[0] == '.' || locator_is_shared_cast(node->path) ||
	    lingo_name_is_cast(node->path))
		return ROLE_NONE;
	if (lingo_name_is_page(node->path))
		return role_of_page(node);
	MovieFileKind kind = movie_file_identify(node->files, node->path);
	return kind == MOVIE_FILE_PROJECTOR ? ROLE_PROJECTOR
	       : kind != MOVIE_FILE_OTHER   ? ROLE_MOVIE
	                                    : ROLE_NONE;
}

/* Reading such a movie's scripts costs no more than opening it again later. */
static bool is_small(const Node *file) {
	enum { SMALL_SIZE = 32 << 10 };
	FileDetails details;
	return file_system_info(file->files, file->path, &details) &&
	       details.sizes[FORK_DATA] + details.sizes[FORK_RESOURCES] <= SMALL_SIZE;
}

Role node_role(Node *node) {
	if (node->role != ROLE_UNSEEN)
		return node->role;
	node->role = find_role(node);
	if (node->role == ROLE_MOVIE && !node->entry && is_small(node))
		mentions_of(node);
	return node->role;
}

Node *node_movie(Node *node) {
	return lingo_name_is_page(node->name) && node_role(node) == ROLE_PAGE ? node->movie : node;
}

void node_gather(Node *folder, Role role, Nodes *found) {
	const Nodes *children = node_children(folder);
	for (size_t i = 0; i < children->count; i++) {
		if (node_role(children->items[i]) == role)
			ARRAY_PUSH(*found, children->items[i]);
	}
}
