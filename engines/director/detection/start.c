#include "engines/director/detection/start.h"

#include <stdlib.h>

#include "engines/director/detection/web_page.h"
#include "engines/director/format/locator.h"
#include "engines/director/format/movie_file.h"
#include "engines/director/format/url.h"

enum { MOST_LISTED = 12, MIRROR_DEPTH_LIMIT = 12 };

/* Paths from the folder that is being searched. */
typedef ARRAY(char *) Names;

typedef struct {
	FileSystem *files;
	const char *folder;
	Names projectors, pages, movies;
} Candidates;

void start_free(Start *start) {
	free(start->path);
	free(start->base_url);
	parameters_free(&start->parameters);
	*start = (Start){ 0 };
}

/* People who save a page often put its movie beside it, wherever the page says that it is. */
static bool find_embedded_movie(FileSystem *files, const char *folder, const char *source,
                                Start *start) {
	char *page_url = site_base_url(NULL, folder);
	const Site site = { files, folder, page_url };
	start->path = site_find(&site, folder, source, WANTED_FILE);
	bool was_moved = !start->path;
	if (was_moved) {
		char *path = url_path(source);
		start->path = site_find(&site, folder, path_name(path), WANTED_FILE);
		free(path);
	}
	if (url_is_absolute(source))
		start->base_url = site_base_url(source, folder);
	else if (was_moved && *source == '/')
		start->base_url =
		    memory_format("%.*s%s", (int)(url_after_host(page_url) - page_url), page_url, source);
	free(page_url);
	return start->path != NULL;
}

static bool follow_page(FileSystem *files, const char *page, Start *start, Error *error) {
	Blob *html = files->ops->read(files, page, error);
	if (!html)
		return error_prefix(error, "%s", page);
	bool embeds = web_page_read(blob_bytes(html), &start->parameters);
	blob_release(html);
	if (!embeds)
		return error_set(error, "%s: no embed or object tag names a Director movie", page);
	const char *source = parameters_find(&start->parameters, bytes_of_text("src"))->value;
	char *folder = path_folder(page);
	bool found = find_embedded_movie(files, folder, source, start);
	free(folder);
	return found || error_set(error, "%s: its movie, %s, is missing", page, source);
}

static Names *kind_of_page(Candidates *found, const char *path) {
	Start start = { 0 };
	Error unusable;
	bool has_movie = follow_page(found->files, path, &start, &unusable);
	start_free(&start);
	return has_movie ? &found->pages : NULL;
}

/* A damaged movie is still a candidate, so that the user hears what is wrong with it. */
static Names *kind_of_file(Candidates *found, const char *path) {
	if (path_name(path)[0] == '.' || locator_is_shared_cast(path) || lingo_name_is_cast(path))
		return NULL;
	if (lingo_name_is_page(path))
		return kind_of_page(found, path);
	Error unreadable;
	Blob *file = movie_file_read(found->files, path, &unreadable);
	MovieFileKind kind = movie_file_kind(blob_bytes(file));
	blob_release(file);
	return kind == MOVIE_FILE_PROJECTOR ? &found->projectors
	       : kind != MOVIE_FILE_OTHER   ? &found->movies
	                                    : NULL;
}

/* A Mac OS X projector is a folder, with the program in Contents/MacOS. `contents` may not exist.
 */
static void gather_bundle(Candidates *found, const char *contents) {
	char *inner = path_join(contents, "MacOS"), *folder = path_join(found->folder, inner);
	FileList entries = { 0 };
	file_system_list(found->files, folder, &entries);
	for (size_t i = 0; i < entries.count; i++) {
		char *path = path_join(folder, entries.items[i].name);
		if (!entries.items[i].is_folder && kind_of_file(found, path) == &found->projectors)
			ARRAY_PUSH(found->projectors, path_join(inner, entries.items[i].name));
		free(path);
	}
	file_list_free(&entries);
	free(folder);
	free(inner);
}

static void gather_bundles(Candidates *found, const FileList *entries) {
	for (size_t i = 0; i < entries->count; i++) {
		const FileEntry *entry = &entries->items[i];
		char *contents = path_join(entry->name, "Contents");
		if (entry->is_folder && strcmp(entry->name, "Contents") == 0)
			gather_bundle(found, entry->name);
		else if (entry->is_folder)
			gather_bundle(found, contents);
		free(contents);
	}
}

/* Takes in the files of a subfolder ("" for the folder itself). Where no movie has been found, it
 * goes on into the folders that are named like hosts, and all below those. */
static void gather(Candidates *found, const char *subfolder, int depth) {
	char *folder =
	    *subfolder ? path_join(found->folder, subfolder) : memory_copy_text(found->folder);
	FileList entries = { 0 };
	file_system_list(found->files, folder, &entries);
	for (size_t i = 0; i < entries.count; i++) {
		char *path = path_join(folder, entries.items[i].name);
		Names *kind = entries.items[i].is_folder ? NULL : kind_of_file(found, path);
		if (kind)
			ARRAY_PUSH(*kind, path_join(subfolder, entries.items[i].name));
		free(path);
	}
	if (depth == 0)
		gather_bundles(found, &entries);
	bool descends = depth > 0
	                    ? depth < MIRROR_DEPTH_LIMIT
	                    : found->projectors.count + found->pages.count + found->movies.count == 0;
	for (size_t i = 0; descends && i < entries.count; i++) {
		const FileEntry *entry = &entries.items[i];
		char *deeper = path_join(subfolder, entry->name);
		if (entry->is_folder && (depth > 0 || path_name_is_host(bytes_of_text(entry->name))))
			gather(found, deeper, depth + 1);
		free(deeper);
	}
	file_list_free(&entries);
	free(folder);
}

static void names_free(Names *names) {
	for (size_t i = 0; i < names->count; i++)
		free(names->items[i]);
	free(names->items);
}

static const char *named_like(const Names *names, const char *folder_name) {
	const char *best = NULL;
	NameMatch best_match = NAME_MATCH_NONE;
	for (size_t i = 0; i < names->count; i++) {
		NameMatch match = lingo_name_match(folder_name, names->items[i], WANTED_FILE);
		if (match > best_match) {
			best = names->items[i];
			best_match = match;
		}
	}
	return best;
}

static void ask_to_choose(const Names *names, const char *kind, const char *folder_name,
                          Error *error) {
	Buffer list = { 0 };
	for (size_t i = 0; i < names->count && i < MOST_LISTED; i++)
		buffer_printf(&list, "%s%s", i ? ", " : "", names->items[i]);
	if (names->count > MOST_LISTED)
		buffer_printf(&list, " and %zu more", names->count - MOST_LISTED);
	error_set(error, "%s: holds several %s (%s); name the one to start, as in \"%s/%s\"",
	          folder_name, kind, buffer_text(&list), folder_name, names->items[0]);
	buffer_free(&list);
}

static const char *choose_page(const Names *pages, const char *folder_name) {
	if (pages->count == 1)
		return pages->items[0];
	const char *index = named_like(pages, "index");
	return index ? index : named_like(pages, folder_name);
}

static const char *choose(const Candidates *found, const char *folder_name, Error *error) {
	bool has_projector = found->projectors.count > 0;
	const char *page = has_projector ? NULL : choose_page(&found->pages, folder_name);
	if (page)
		return page;
	const Names *names = has_projector ? &found->projectors : &found->movies;
	if (names->count == 0) {
		error_set(error, "%s: holds no Director movie or projector", folder_name);
		return NULL;
	}
	const char *chosen = names->count == 1 ? names->items[0] : named_like(names, folder_name);
	if (!chosen)
		ask_to_choose(names, has_projector ? "projectors" : "movies", folder_name, error);
	return chosen;
}

static char *start_of_folder(FileSystem *files, const char *folder, const char *folder_name,
                             Error *error) {
	Candidates found = { .files = files, .folder = folder };
	gather(&found, "", 0);
	const char *name = choose(&found, folder_name, error);
	char *start = name ? path_join(folder, name) : NULL;
	names_free(&found.projectors);
	names_free(&found.pages);
	names_free(&found.movies);
	return start;
}

/* The movie or page that the URL names in a mirror, or NULL. */
static char *start_of_mirror(FileSystem *files, const char *folder, const char *url) {
	const Site site = { .files = files, .folder = folder };
	return url && url_is_absolute(url) ? site_find(&site, folder, url, WANTED_FILE) : NULL;
}

static char *find_file(FileSystem *files, const char *path, const char *root_name, const char *url,
                       Error *error) {
	bool is_folder;
	char *found = file_system_find(files, path, &is_folder);
	if (!found)
		error_set(error, "%s: no such file or folder", path);
	if (!found || !is_folder)
		return found;
	const char *name = *found ? path_name(found) : root_name;
	char *start = start_of_mirror(files, found, url);
	if (!start)
		start = start_of_folder(files, found, name ? name : ".", error);
	free(found);
	return start;
}

static bool is_from_web(const char *path) {
	return site_is_mirrored(path) ||
	       bytes_equal_ignoring_case(bytes_of_text(path_extension(path)), bytes_of_text("dcr"));
}

static void put_on_web(Start *start, const char *url) {
	char *folder = path_folder(start->path);
	free(start->base_url);
	start->base_url = site_base_url(url, folder);
	free(folder);
}

bool start_locate(FileSystem *files, const char *path, const char *root_name, const char *url,
                  Start *start, Error *error) {
	*start = (Start){ 0 };
	char *file = find_file(files, path, root_name, url, error);
	if (!file)
		return false;
	bool is_page = lingo_name_is_page(file);
	bool found = !is_page || follow_page(files, file, start, error);
	if (!is_page)
		start->path = memory_copy_text(file);
	free(file);
	if (found && (url || (!start->base_url && (is_page || is_from_web(start->path)))))
		put_on_web(start, url);
	return found;
}

void start_add_parameters(Start *start, Bytes parameters) {
	for (size_t at = 0; at < parameters.size;) {
		const char *text = (const char *)parameters.data + at;
		size_t name_size = strcspn(text, "=");
		parameters_set(&start->parameters, bytes_slice(parameters, at, name_size),
		               text + name_size + (text[name_size] == '='));
		at += strlen(text) + 1;
	}
	if (parameters.size > 0 && !start->base_url)
		put_on_web(start, NULL);
}

char *start_find(FileSystem *files, const char *path, const char *root_name, Error *error) {
	Start start;
	char *found = start_locate(files, path, root_name, NULL, &start, error)
	                  ? memory_copy_text(start.path)
	                  : NULL;
	start_free(&start);
	return found;
}
