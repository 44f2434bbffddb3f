#include "engines/director/format/paths/site.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/format/paths/url.h"

static const char DEFAULT_HOST[] = "localhost";

static bool starts_with_host(const char *path) {
	return path_name_is_host(bytes_slice(bytes_of_text(path), 0, strcspn(path, "/")));
}

bool site_is_mirrored(const char *path) {
	return starts_with_host(path) && strchr(path, '/');
}

static char *with_slash(Buffer *url, bool wanted) {
	if (wanted && url->data[url->size - 1] != '/')
		buffer_append_byte(url, '/');
	return buffer_take_text(url);
}

char *site_base_url(const char *given, const char *folder) {
	Buffer url = { 0 };
	if (!given || !url_is_absolute(given))
		buffer_append_text(&url, "http://");
	if (!given) {
		if (!starts_with_host(folder))
			buffer_printf(&url, "%s/", DEFAULT_HOST);
		url_append_path(&url, folder);
		return with_slash(&url, true);
	}
	buffer_append(&url, bytes_slice(bytes_of_text(given), 0, strcspn(given, "?#")));
	const char *name = path_name(url_after_host(buffer_text(&url)));
	if (lingo_name_is_movie(name) || lingo_name_is_page(name))
		url.size -= strlen(name);
	return with_slash(&url, true);
}

static char *find_exactly(const Site *site, const char *path, Wanted wanted) {
	bool is_folder;
	char *found = file_system_find(site->files, path, &is_folder);
	if (found && is_folder == (wanted == WANTED_FOLDER))
		return found;
	free(found);
	return NULL;
}

/* Movies keep the names that their casts had before they were compressed. */
static char *find_of_same_kind(const Site *site, const char *path) {
	static const char *const movies[] = { "dcr", "dxr", "dir" };
	static const char *const casts[] = { "cct", "cxt", "cst" };
	bool is_cast = lingo_name_is_cast(path);
	int stem_size = (int)(strlen(path) - strlen(path_extension(path)));
	char *found = NULL;
	for (size_t i = 0; !found && i < COUNT_OF(movies) && (is_cast || lingo_name_is_movie(path));
	     i++) {
		char *other = memory_format("%.*s%s", stem_size, path, (is_cast ? casts : movies)[i]);
		found = find_exactly(site, other, WANTED_FILE);
		free(other);
	}
	return found;
}

static char *find_under(const Site *site, const char *folder, const char *rest, Wanted wanted) {
	char *relative = memory_format("./%s", rest), *path = lingo_path_normalise(folder, relative);
	char *found = find_exactly(site, path, wanted);
	if (!found && wanted != WANTED_FOLDER)
		found = find_of_same_kind(site, path);
	free(path);
	free(relative);
	return found;
}

static void cut_last_name(char *path) {
	char *slash = strrchr(path, '/');
	*(slash ? slash : path) = '\0';
}

/* What is left of `path` inside `folder`, or NULL. */
static const char *inside(const char *folder, const char *path) {
	size_t size = strlen(folder);
	bool starts = text_starts_with(bytes_of_text(path), folder);
	if (size == 0 || !starts)
		return starts ? path : NULL;
	return path[size] == '/' ? path + size + 1 : path[size] ? NULL : "";
}

/* The path of a URL, in the form that a FileSystem uses. */
static char *plain_path(const char *url) {
	char *path = url_path(url), *relative = memory_format("./%s", path);
	char *plain = lingo_path_normalise("", relative);
	free(relative);
	free(path);
	return plain;
}

/* Climbs from the base URL and from its folder together, until the path is below. */
static char *find_from_base(const Site *site, const char *path, Wanted wanted) {
	char *base = plain_path(site->base_url), *folder = memory_copy_text(site->folder);
	while (!inside(base, path) && *folder) {
		cut_last_name(base);
		cut_last_name(folder);
	}
	const char *rest = inside(base, path);
	char *found = rest ? find_under(site, folder, rest, wanted) : NULL;
	free(folder);
	free(base);
	return found;
}

static char *find_in_either(const Site *site, const char *path, Wanted wanted) {
	char *found = find_under(site, site->folder, path, wanted);
	return found || !*site->folder ? found : find_under(site, "", path, wanted);
}

static Bytes without_www(Bytes host) {
	return text_starts_with(host, "www.") ? bytes_slice(host, strlen("www."), SIZE_MAX) : host;
}

static char *find_in_mirror(const Site *site, Bytes host, const char *path, Wanted wanted) {
	static const char *const prefixes[] = { "www.", "" };
	Bytes domain = without_www(host);
	char *found = NULL;
	for (size_t i = 0; !found && domain.size > 0 && i < COUNT_OF(prefixes); i++) {
		char *mirrored = memory_format("%s%.*s/%s", prefixes[i], (int)domain.size,
		                               (const char *)domain.data, path);
		found = find_in_either(site, mirrored, wanted);
		free(mirrored);
	}
	return found;
}

static Bytes own_host(const Site *site) {
	return site->base_url ? url_host(site->base_url) : (Bytes){ 0 };
}

static bool is_own_host(const Site *site, Bytes host) {
	return host.size == 0 ||
	       bytes_equal_ignoring_case(without_www(host), without_www(own_host(site)));
}

char *site_find(const Site *site, const char *from_folder, const char *url, Wanted wanted) {
	bool is_relative = !url_is_absolute(url) && *url != '/';
	char *path = is_relative ? url_path(url) : plain_path(url), *found = NULL;
	Bytes host = url_host(url);
	if (is_relative) {
		found = find_under(site, from_folder, path, wanted);
	} else if (is_own_host(site, host)) {
		found = site->base_url ? find_from_base(site, path, wanted) : NULL;
		found = found ? found : find_in_mirror(site, own_host(site), path, wanted);
		found = found ? found : find_in_either(site, path, wanted);
	} else {
		found = find_in_mirror(site, host, path, wanted);
	}
	free(path);
	return found;
}

bool site_knows_host(const Site *site, const char *url) {
	char *mirror = find_in_mirror(site, url_host(url), "", WANTED_FOLDER);
	bool known = mirror || is_own_host(site, url_host(url));
	free(mirror);
	return known;
}

char *site_url(const Site *site, const char *path, bool is_folder) {
	Buffer url = { 0 };
	const char *rest = inside(site->folder, path);
	if (rest) {
		buffer_append_text(&url, site->base_url);
	} else if (site_is_mirrored(path)) {
		buffer_append_text(&url, "http://");
	} else {
		size_t origin_size = (size_t)(url_after_host(site->base_url) - site->base_url);
		buffer_printf(&url, "%.*s/", (int)origin_size, site->base_url);
	}
	url_append_path(&url, rest ? rest : path);
	return with_slash(&url, is_folder);
}
