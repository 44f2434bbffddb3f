#include "backends/files/location.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backends/files/folder.h"
#include "backends/files/mac_files.h"
#include "backends/files/mount.h"
#include "backends/files/obstacles.h"
#include "backends/files/sample.h"
#include "common/text_match.h"

/* A path in the parts that mount_path takes. */
typedef struct {
	char *folder, *name;
	const char *inner;
} Place;

/* For a last name that is in another case, or is what a wrapped Macintosh file was called. */
static bool find_by_other_name(const char *path, Place *place) {
	char *parent = path_folder(path);
	FileSystem *files = mac_files_open(folder_open(parent));
	bool is_folder;
	char *name = *path_name(path) ? file_system_find(files, path_name(path), &is_folder) : NULL;
	char *folder = name ? path_join(parent, is_folder ? name : "") : NULL;
	place->folder = folder ? realpath(*folder ? folder : ".", NULL) : NULL;
	place->name = memory_copy_text(name && !is_folder ? name : "");
	files->ops->destroy(files);
	free(folder);
	free(name);
	free(parent);
	return place->folder != NULL;
}

/* As realpath, but it stops at the first file, and leaves the rest of the path as `inner`. */
static char *resolve_outer(const char *path, const char **inner) {
	char *outer = memory_copy_text(path), *resolved, *slash;
	*inner = "";
	while (!(resolved = realpath(outer, NULL)) && errno == ENOTDIR &&
	       (slash = strrchr(outer, '/'))) {
		*slash = '\0';
		*inner = path + (slash - outer) + 1;
	}
	int cause = errno;
	free(outer);
	errno = cause;
	return resolved;
}

static bool find_place(const char *path, Place *place, Error *error) {
	char *resolved = resolve_outer(path, &place->inner);
	if (!resolved && errno == ENOENT)
		return find_by_other_name(path, place) || error_set(error, "%s", strerror(ENOENT));
	struct stat status;
	if (!resolved || stat(resolved, &status) != 0 || access(resolved, R_OK) != 0) {
		error_set(error, "%s", strerror(errno));
	} else if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
		error_set(error, "not a plain file or a folder");
	} else {
		bool is_folder = S_ISDIR(status.st_mode);
		place->folder = is_folder ? memory_copy_text(resolved) : path_folder(resolved);
		place->name = memory_copy_text(is_folder ? "" : path_name(resolved));
	}
	free(resolved);
	return place->folder != NULL;
}

static bool add_path(GameLocation *location, const char *path, const DiscOptions *options,
                     Error *error) {
	Place place = { 0 };
	bool added = find_place(path, &place, error);
	Mount mount = { (DiscSet *)location->files, options, .inner = place.inner };
	added = added && mount_path(&mount, place.folder, place.name, error);
	if (mount.refused && !location->warning)
		location->warning = memory_format("%s: refused \"%s\", which is a link or leads outside",
		                                  path, mount.refused);
	free(location->root);
	location->root = NULL;
	if (added && !location->start) {
		location->start = memory_copy_text(mount.start);
		location->folder_name = memory_copy_text(mount.title);
		location->root = mount.is_plain ? memory_copy_text(place.folder) : NULL;
	} else if (added && *mount.start) {
		added = error_set(error, "a further disc must be a folder, an archive or a disc image");
	}
	free(mount.start);
	free(mount.title);
	free(mount.refused);
	free(place.folder);
	free(place.name);
	return added || error_prefix(error, "%s", path);
}

static bool add_named(GameLocation *location, const char *path, const DiscOptions *options,
                      Error *error) {
	if (!sample_is_meant(path))
		return add_path(location, path, options, error);
	char *sample = sample_find(error);
	bool added = sample && add_path(location, sample, options, error);
	free(sample);
	return added;
}

bool game_location_open_discs(const char *const *paths, size_t count, const DiscOptions *options,
                              GameLocation *location, Error *error) {
	*location = (GameLocation){ .files = &disc_set_new()->files };
	for (size_t i = 0; i < count; i++) {
		if (!add_named(location, paths[i], options, error)) {
			game_location_close(location);
			return false;
		}
	}
	return true;
}

/* Many folders have a dot in their names, so there must be a second sign. */
static bool is_host_folder(const char *parent, const char *name, const char *start) {
	static const char *const mirrors[] = { "content", "htdocs", NULL }; /* Flashpoint's. */
	static const char *const domains[] = { "com", "net", "org", NULL };
	static const char *const web_files[] = { "dcr", "htm", "html", NULL };
	return path_name_is_host(bytes_of_text(name)) &&
	       (text_starts_with(bytes_of_text(name), "www.") ||
	        text_is_among(path_name(parent), mirrors) ||
	        (text_is_among(path_extension(name), domains) &&
	         text_is_among(path_extension(start), web_files)));
}

void game_location_take_in_mirror(GameLocation *location) {
	char *root = memory_copy_text(location->root ? location->root : "");
	bool is_mirror = false;
	for (char *slash; !is_mirror && (slash = strrchr(root, '/')) && slash > root;) {
		*slash = '\0';
		is_mirror = is_host_folder(root, slash + 1, location->start);
	}
	if (!is_mirror) {
		free(root);
		return;
	}
	char *start = path_join(location->root + strlen(root) + 1, location->start);
	Disc *disc = &((DiscSet *)location->files)->discs.items[0].disc;
	disc->files->ops->destroy(disc->files);
	disc->files = mac_files_open(folder_open_mirror(root));
	free(location->start);
	free(location->root);
	location->start = start;
	location->root = root;
}

bool game_location_explain(const GameLocation *location, Error *error) {
	Error advice, failure = *error;
	if (obstacle_find(location->files, location->start, &advice) &&
	    !strstr(failure.message, advice.message))
		error_set(error, "%s; %s", failure.message, advice.message);
	return false;
}

void game_location_close(GameLocation *location) {
	if (location->files)
		location->files->ops->destroy(location->files);
	free(location->start);
	free(location->folder_name);
	free(location->root);
	free(location->warning);
	*location = (GameLocation){ 0 };
}
