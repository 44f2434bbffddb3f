/* The small notations that scripts and libraries write in, each tried on the same text. */
#include <stdio.h>
#include <stdlib.h>

#include "common/text_lines.h"
#include "common/wildcard.h"
#include "engines/director/format/menu_text.h"
#include "engines/director/format/method_table.h"
#include "engines/director/format/paths/site.h"
#include "engines/director/format/paths/url.h"
#include "test/fuzz/fuzz.h"
#include "test/support/memory_files.h"

/* Takes the path, which must not lead out of the sandbox. */
static void check_inside(char *path) {
	char *enclosed = memory_format("/%s/", path ? path : "");
	if (strstr(enclosed, "/../") || (path && path[0] == '/')) {
		fprintf(stderr, "a path leads outside: %s\n", path);
		abort();
	}
	free(enclosed);
	free(path);
}

static void read_as_path(const char *text, const char *other) {
	check_inside(lingo_path_normalise("game/data", text));
	for (Wanted wanted = WANTED_MOVIE; wanted <= WANTED_FOLDER; wanted++)
		lingo_name_match(text, other, wanted);
	wildcard_matches(text, other);
}

static void read_as_url(const char *text, const char *other) {
	FileSystem *files = memory_files_new();
	memory_files_add(files, "a.com/game/main.dcr", bytes_of_text("movie"));
	char *base = site_base_url(other, "a.com/game");
	const Site site = { files, "a.com/game", base };
	check_inside(site_find(&site, site.folder, text, WANTED_MOVIE));
	site_knows_host(&site, text);
	free(url_path(text));
	free(base);
	files->ops->destroy(files);
}

static void run_notation(Bytes input) {
	MovieConfig config = fuzz_take_config(&input);
	Encoding encoding = config_encoding(&config);
	MenuList menus =
	    menu_text_parse(input, (MenuDialect){ config.version, config.platform, encoding });
	menu_list_free(&menus);
	MethodTable tables[] = { method_table_of_xobject(input), method_table_of_xtra(input) };
	for (size_t i = 0; i < COUNT_OF(tables); i++)
		method_table_free(&tables[i]);
	char *first = encoding_to_utf8(encoding, text_take_line(&input));
	char *second = encoding_to_utf8(encoding, text_take_line(&input));
	read_as_path(first, second);
	read_as_url(first, second);
	free(second);
	free(first);
}

/* A blank line ends each seed of a sample. */
static void sow_notation(const Sample *sample, Seeds *seeds) {
	if (!sample_has_extension(sample, "notations"))
		return;
	Buffer *seed = NULL;
	for (Bytes rest = sample->bytes; rest.size > 0;) {
		Bytes line = text_take_line(&rest);
		if (!seed || line.size == 0)
			seed = seeds_add(seeds, &(MovieConfig){ .version = 500 });
		if (line.size > 0) {
			buffer_append(seed, line);
			buffer_append_byte(seed, '\r');
		}
	}
}

const FuzzTarget fuzz_notation = { "notation", run_notation, sow_notation };
