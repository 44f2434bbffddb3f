#include "engines/director/detection/start.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/detection/choice.h"
#include "engines/director/detection/web_page.h"
#include "engines/director/format/paths/locator.h"
#include "engines/director/format/paths/url.h"

enum { MOST_LISTED = 12 };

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

bool start_follow_page(FileSystem *files, const char *page, Start *start, Error *error) {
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

static void ask_to_choose(const Node *folder, const char *folder_name, const Nodes *starts,
                          Error *error) {
	static const char *const kinds[] = {
		[ROLE_MOVIE] = "movies", [ROLE_PAGE] = "web pages", [ROLE_PROJECTOR] = "projectors"
	};
	Buffer list = { 0 };
	for (size_t i = 0; i < starts->count && i < MOST_LISTED; i++)
		buffer_printf(&list, "%s%s", i ? ", " : "", node_path_from(starts->items[i], folder));
	if (starts->count > MOST_LISTED)
		buffer_printf(&list, " and %zu more", starts->count - MOST_LISTED);
	const char *first = node_path_from(starts->items[0], folder);
	error_set(error, "%s: holds several %s (%s); name the one to start, as in --start-file \"%s\"",
	          folder_name, kinds[node_role(starts->items[0])], buffer_text(&list), first);
	buffer_free(&list);
}

static char *start_of_folder(FileSystem *files, const char *path, const char *folder_name,
                             Error *error) {
	Node *root = file_tree_open(files), *folder = node_find(root, path);
	Nodes starts = folder ? choice_of_start(folder, folder_name) : (Nodes){ 0 };
	char *start = starts.count == 1 ? memory_copy_text(starts.items[0]->path) : NULL;
	if (starts.count == 0)
		error_set(error, "%s: holds no Director movie or projector", folder_name);
	else if (!start)
		ask_to_choose(folder, folder_name, &starts, error);
	free(starts.items);
	file_tree_free(root);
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
	return site_is_mirrored(path) || text_same(path_extension(path), "dcr");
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
	bool found = !is_page || start_follow_page(files, file, start, error);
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
