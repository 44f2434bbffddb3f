/* The files that detection looks at. Each is listed, recognised and read once, when first asked. */
#ifndef DIRECTOR_DETECTION_FILE_TREE_H
#define DIRECTOR_DETECTION_FILE_TREE_H

#include "engines/director/detection/entries.h"
#include "engines/director/format/version.h"

/* A file in MacBinary may have this after its own name. */
#define WRAPPER_EXTENSION "bin"

typedef enum { ROLE_UNSEEN, ROLE_NONE, ROLE_MOVIE, ROLE_PAGE, ROLE_PROJECTOR } Role;

typedef struct {
	Version version; /* 0 where the movie cannot be read. */
	Platform platform;
	bool is_japanese;
} Traits;

typedef ARRAY(uint32_t) Mentions;

typedef struct Node Node;
typedef ARRAY(Node *) Nodes; /* Borrowed from their tree. */

struct Node {
	FileSystem *files;
	Node *parent;
	char *path;
	const char *name;
	bool is_folder, is_listed;
	Nodes children;
	const char *marker; /* The name of a child such as "D4-win", or NULL. */

	Role role;
	Node *movie; /* The one that a page embeds. */
	bool has_traits;
	Traits traits; /* See traits.h. */
	bool has_mentions;
	Mentions mentions; /* See mentions.h. */

	bool is_matched;
	const Entry *entry; /* The best one that starts at this file, and its game's folder. */
	Node *entry_folder;
	Nodes known;     /* The starts of the entries whose folder this is. */
	bool is_claimed; /* By a game that has been found. */
};

Node *file_tree_open(FileSystem *files) __attribute__((returns_nonnull));
void file_tree_free(Node *root);

/* Sorted by name. A file has none. */
const Nodes *node_children(Node *node);
/* By a path from the folder, in any case, punycoded or not, with or without that extension; or
 * NULL. */
Node *node_find(Node *folder, const char *path);
/* The path from one of the folders above it. */
const char *node_path_from(const Node *node, const Node *folder);
bool node_is_within(const Node *node, const Node *folder);

/* The name of the marker file beside it or nearest above it, or NULL. */
const char *node_marker(const Node *node);

/* A damaged movie still has its role, so that the user hears what is wrong with it. */
Role node_role(Node *node);
/* What plays when it is opened: a page's movie, or else the file itself. */
Node *node_movie(Node *node);
/* Appends the folder's files that have this role. */
void node_gather(Node *folder, Role role, Nodes *found);

#endif
