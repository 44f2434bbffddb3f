#include "backends/files/mac_files.h"

#include <stdlib.h>

#include "backends/files/mac_wrapper.h"
#include "backends/files/names.h"
#include "common/text_match.h"

static const char SHADOW_FOLDER[] = "__MACOSX", DOUBLE_PREFIX[] = "._";

typedef struct Node Node;
struct Node {
	char *name;
	char *stored; /* Its path below. NULL for a file that has only a side file. */
	char *side;   /* The path of a file's side file, or of a folder's twin in __MACOSX. */
	char *finder; /* The path of x.finf, which starts with the type and the creator. */
	bool is_folder;
	bool is_examined; /* A folder's children, or a file's wrapper, have been read. */
	bool is_side_used;
	MacWrapper wrapper;
	ARRAY(Node) children; /* In the order of compare_nodes. */
};

typedef struct {
	FileSystem files;
	FileSystem *stored;
	Node top, *root;
	Buffer last_path; /* A file is usually asked for several times in a row. */
	Node *last_file;
} MacFiles;

static void node_free(Node *node) {
	for (size_t i = 0; i < node->children.count; i++)
		node_free(&node->children.items[i]);
	free(node->children.items);
	free(node->name);
	free(node->stored);
	free(node->side);
	free(node->finder);
}

static const char *origin_of(const Node *node) {
	return node->stored ? node->stored : node->side ? node->side : node->finder;
}

/* A file comes before its side files. */
static int compare_nodes(const void *left, const void *right) {
	const Node *a = left, *b = right;
	int order = text_order(a->name, b->name);
	if (order || !a->stored != !b->stored)
		return order ? order : a->stored ? -1 : 1;
	return strcmp(origin_of(a), origin_of(b));
}

static bool is_double_name(const char *name) {
	return strncmp(name, DOUBLE_PREFIX, strlen(DOUBLE_PREFIX)) == 0;
}

/* A Macintosh file of its own may have such a name too. */
static bool is_fork_file(MacFiles *mac, const Node *node) {
	if (node->is_folder || !text_same(path_extension(node->name), "rsrc"))
		return false;
	WrapperKind kind = mac_wrapper_read(mac->stored, node->stored).kind;
	return kind == WRAPPER_DOUBLE || kind == WRAPPER_BARE_FORK;
}

static bool is_finder_file(MacFiles *mac, const Node *node) {
	enum { FINDER_INFO_SIZE = 32 };
	FileDetails details;
	return text_same(path_extension(node->name), "finf") &&
	       file_system_info(mac->stored, node->stored, &details) &&
	       details.sizes[FORK_DATA] == FINDER_INFO_SIZE;
}

static void add_child(MacFiles *mac, Node *folder, const char *parent, const FileEntry *entry) {
	bool is_double = !entry->is_folder && is_double_name(entry->name);
	Node node = { name_restore(entry->name + (is_double ? strlen(DOUBLE_PREFIX) : 0)),
		          path_join(parent, entry->name), .is_folder = entry->is_folder };
	if (is_double || is_fork_file(mac, &node)) {
		if (!is_double)
			*strrchr(node.name, '.') = '\0';
		node.side = node.stored;
		node.stored = NULL;
	} else if (is_finder_file(mac, &node)) {
		*strrchr(node.name, '.') = '\0';
		node.finder = node.stored;
		node.stored = NULL;
	} else if (node.is_folder && folder->side) {
		node.side = path_join(folder->side, entry->name);
	}
	if (name_is_allowed(bytes_of_text(node.name)))
		ARRAY_PUSH(folder->children, node);
	else
		node_free(&node);
}

/* Gives each side file to the file of its name. */
static void join_side_files(Node *folder) {
	Node *nodes = folder->children.items;
	if (folder->children.count > 1)
		qsort(nodes, folder->children.count, sizeof *nodes, compare_nodes);
	size_t kept = 0;
	for (size_t i = 0; i < folder->children.count; i++) {
		Node *owner = kept > 0 ? &nodes[kept - 1] : NULL;
		if (nodes[i].stored || !owner || text_order(owner->name, nodes[i].name) != 0) {
			nodes[kept++] = nodes[i];
			continue;
		}
		if (nodes[i].finder && !owner->finder) {
			owner->finder = nodes[i].finder;
			nodes[i].finder = NULL;
		} else if (nodes[i].side && !owner->is_folder &&
		           (!owner->side || is_double_name(path_name(owner->side)))) {
			free(owner->side);
			owner->side = nodes[i].side;
			nodes[i].side = NULL;
		}
		node_free(&nodes[i]);
	}
	folder->children.count = kept;
}

static bool is_shadow_folder(const FileEntry *entry) {
	return entry->is_folder && strcmp(entry->name, SHADOW_FOLDER) == 0;
}

static void examine_folder(MacFiles *mac, Node *folder) {
	FileList entries = { 0 }, shadows = { 0 };
	mac->stored->ops->list(mac->stored, folder->stored, &entries);
	for (size_t i = 0; i < entries.count; i++) {
		if (is_shadow_folder(&entries.items[i])) {
			free(folder->side);
			folder->side = path_join(folder->stored, SHADOW_FOLDER);
		}
	}
	for (size_t i = 0; i < entries.count; i++) {
		if (!is_shadow_folder(&entries.items[i]))
			add_child(mac, folder, folder->stored, &entries.items[i]);
	}
	if (folder->side)
		mac->stored->ops->list(mac->stored, folder->side, &shadows);
	for (size_t i = 0; i < shadows.count; i++) {
		if (!shadows.items[i].is_folder && is_double_name(shadows.items[i].name))
			add_child(mac, folder, folder->side, &shadows.items[i]);
	}
	join_side_files(folder);
	file_list_free(&shadows);
	file_list_free(&entries);
}

static void examine_file(MacFiles *mac, Node *file) {
	FileDetails own = { 0 };
	if (file->stored && file_system_info(mac->stored, file->stored, &own) &&
	    own.sizes[FORK_RESOURCES] > 0)
		return;
	MacWrapper wrapper = { 0 };
	if (file->stored)
		wrapper = mac_wrapper_read(mac->stored, file->stored);
	if (wrapper.kind != WRAPPER_WHOLE) {
		wrapper = file->side ? mac_wrapper_read(mac->stored, file->side) : (MacWrapper){ 0 };
		file->is_side_used = wrapper.kind != WRAPPER_NONE;
	}
	if (file->finder && !wrapper.details.type)
		mac_wrapper_read_codes(mac->stored, file->finder, 0, &wrapper.details);
	file->wrapper = wrapper;
}

static Node *examined(MacFiles *mac, Node *node) {
	if (node && !node->is_examined) {
		node->is_examined = true;
		(node->is_folder ? examine_folder : examine_file)(mac, node);
	}
	return node;
}

/* The exact spelling wins where a folder has several. */
static Node *child_named(const Node *folder, const char *name) {
	Node *nodes = folder->children.items, *found = NULL;
	size_t low = 0, count = folder->children.count;
	for (size_t high = count; low < high;) {
		size_t middle = low + (high - low) / 2;
		if (text_order(nodes[middle].name, name) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	for (; low < count && text_order(nodes[low].name, name) == 0; low++) {
		if (!found || strcmp(nodes[low].name, name) == 0)
			found = &nodes[low];
	}
	return found;
}

static Node *child_by_alias(MacFiles *mac, const Node *folder, const char *name) {
	static const char *const wrapper_extensions[] = { "bin", "rsrc" };
	char *restored = name_restore(name);
	Node *found = child_named(folder, restored);
	for (size_t i = 0; !found && i < COUNT_OF(wrapper_extensions); i++) {
		char *longer = memory_format("%s.%s", restored, wrapper_extensions[i]);
		Node *wrapped = examined(mac, child_named(folder, longer));
		found = wrapped && wrapped->wrapper.kind == WRAPPER_WHOLE ? wrapped : NULL;
		free(longer);
	}
	if (!found && text_same(path_extension(restored), "rsrc")) {
		*strrchr(restored, '.') = '\0';
		Node *owner = child_named(folder, restored);
		found = owner && owner->side && !is_double_name(path_name(owner->side)) ? owner : NULL;
	}
	free(restored);
	return found;
}

static Node *look_up(MacFiles *mac, const char *path, bool is_folder) {
	Node *node = mac->root;
	while (node && node->is_folder && *path) {
		size_t size = strcspn(path, "/");
		char *name = memory_check(strndup(path, size));
		path += size + (path[size] == '/');
		Node *child = child_named(examined(mac, node), name);
		node = child ? child : child_by_alias(mac, node, name);
		free(name);
	}
	return node && !*path && node->is_folder == is_folder ? examined(mac, node) : NULL;
}

static Node *node_at(FileSystem *files, const char *path, bool is_folder) {
	MacFiles *mac = (MacFiles *)files;
	if (is_folder)
		return look_up(mac, path, true);
	if (!mac->last_file || !bytes_equal(buffer_bytes(&mac->last_path), bytes_of_text(path))) {
		mac->last_file = look_up(mac, path, false);
		mac->last_path.size = 0;
		buffer_append_text(&mac->last_path, path);
	}
	return mac->last_file;
}

static bool is_wrapped(const Node *file, Fork fork) {
	return file->is_side_used ? fork == FORK_RESOURCES : file->wrapper.kind != WRAPPER_NONE;
}

static Blob *mac_read_range(FileSystem *files, const char *path, Fork fork, size_t start,
                            size_t size, Error *error) {
	FileSystem *stored = ((MacFiles *)files)->stored;
	const Node *file = node_at(files, path, false);
	if (!file) {
		error_set(error, "no such file");
		return NULL;
	}
	if (!is_wrapped(file, fork))
		return file->stored ? file_system_read_range(stored, file->stored, fork, start, size, error)
		                    : blob_new(0);
	size_t whole = file->wrapper.details.sizes[fork];
	if (start >= whole)
		return blob_new(0);
	return file_system_read_range(stored, file->is_side_used ? file->side : file->stored, FORK_DATA,
	                              file->wrapper.starts[fork] + start,
	                              size < whole - start ? size : whole - start, error);
}

static bool mac_info(FileSystem *files, const char *path, FileDetails *info) {
	const Node *file = node_at(files, path, false);
	if (!file)
		return false;
	FileDetails own = { 0 };
	if (file->stored && !is_wrapped(file, FORK_DATA))
		file_system_info(((MacFiles *)files)->stored, file->stored, &own);
	*info = file->wrapper.details.type ? file->wrapper.details : own;
	for (Fork fork = 0; fork < FORK_COUNT; fork++)
		info->sizes[fork] =
		    is_wrapped(file, fork) ? file->wrapper.details.sizes[fork] : own.sizes[fork];
	return true;
}

static bool mac_list(FileSystem *files, const char *path, FileList *entries) {
	const Node *folder = node_at(files, path, true);
	for (size_t i = 0; folder && i < folder->children.count; i++) {
		const Node *child = &folder->children.items[i];
		ARRAY_PUSH(*entries, (FileEntry){ memory_copy_text(child->name), child->is_folder });
	}
	return folder != NULL;
}

static void mac_destroy(FileSystem *files) {
	MacFiles *mac = (MacFiles *)files;
	node_free(&mac->top);
	buffer_free(&mac->last_path);
	mac->stored->ops->destroy(mac->stored);
	free(mac);
}

FileSystem *mac_files_open(FileSystem *stored) {
	static const FileSystemOps ops = { .read = file_system_read_as_range,
		                               .list = mac_list,
		                               .destroy = mac_destroy,
		                               .read_range = mac_read_range,
		                               .info = mac_info };
	MacFiles *mac = memory_new(1, sizeof *mac);
	*mac = (MacFiles){
		{ &ops }, stored, { .stored = memory_copy_text(""), .is_folder = true }, .root = &mac->top
	};
	return &mac->files;
}

void mac_files_enter(FileSystem *files, const char *folder) {
	Node *node = node_at(files, folder, true);
	if (node)
		((MacFiles *)files)->root = node;
	((MacFiles *)files)->last_file = NULL;
}

Blob *mac_files_read_stored(FileSystem *files, const char *path, const char **name) {
	FileSystem *stored = ((MacFiles *)files)->stored;
	const Node *file = node_at(files, path, false);
	if (!file || !file->stored)
		return NULL;
	*name = path_name(file->stored);
	bool differs = is_wrapped(file, FORK_DATA) || strcmp(*name, file->name) != 0;
	return differs ? stored->ops->read(stored, file->stored, &(Error){ 0 }) : NULL;
}
