#include "engines/director/detection/traits.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "engines/director/format/containers/projector.h"

bool traits_from_marker(const char *name, Traits *traits) {
	if (ascii_lower((uint8_t)name[0]) != 'd' || !isdigit((uint8_t)name[1]))
		return false;
	char *end;
	unsigned long major = strtoul(name + 1, &end, 10);
	bool has_minor = end[0] == '.' && isdigit((uint8_t)end[1]);
	int minor = has_minor ? end[1] - '0' : 0;
	end += has_minor ? 2 : 0;
	bool is_mac = strcasecmp(end, "-mac") == 0;
	if (major < VERSION_OLDEST / 100 || major > VERSION_NEWEST / 100 ||
	    (!is_mac && strcasecmp(end, "-win") != 0))
		return false;
	*traits = (Traits){ (Version)int_min((int)major * 100 + minor * 10, VERSION_NEWEST),
		                .platform = is_mac ? PLATFORM_MAC : PLATFORM_WINDOWS };
	return true;
}

static bool is_windows_program(const Node *file) {
	Error unreadable;
	Blob *start = file_system_read_range(file->files, file->path, FORK_DATA, 0, 2, &unreadable);
	bool is_program = bytes_equal(blob_bytes(start), bytes_of_text("MZ"));
	blob_release(start);
	return is_program;
}

void traits_apply(Node *start, const Locator *locator, MovieConfig *config) {
	config->version = projector_version(locator_projector_resources(locator), config->version);
	if (node_role(start) == ROLE_PROJECTOR)
		config->platform = is_windows_program(start) ? PLATFORM_WINDOWS : PLATFORM_MAC;
	const char *marker = node_marker(start);
	Traits marked;
	if (marker && traits_from_marker(marker, &marked)) {
		config->version = marked.version;
		config->platform = marked.platform;
	}
}

void traits_note(Node *start, const Locator *locator, MovieConfig config) {
	traits_apply(start, locator, &config);
	start->traits = (Traits){ config.version, config.platform, config.is_japanese };
	start->has_traits = true;
}

Traits traits_of(Node *start) {
	if (start->has_traits)
		return start->traits;
	start->has_traits = true;
	Error damaged;
	Locator *locator = locator_new(start->files, start->path, &damaged);
	Container *container =
	    locator ? locator_open_movie(locator, locator_start(locator), &damaged) : NULL;
	MovieConfig config;
	if (container && config_read(container, &config, &damaged))
		traits_note(start, locator, config);
	container_release(container);
	locator_free(locator);
	return start->traits;
}
