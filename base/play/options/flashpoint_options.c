#include "base/play/options/flashpoint_options.h"

#include <stdlib.h>

/* Takes the text. */
static bool force(Setup *setup, char *text, Error *expected) {
	bool added = option_quirk_property(text, &setup->quirks, expected);
	free(text);
	return added;
}

#define DEFINE_PARSER(flag, property, form)                                                        \
	bool option_##flag(const char *text, void *field, Error *expected) {                           \
		return force(field, memory_format(property "=" form, text), expected);                     \
	}
FLASHPOINT_PROPERTIES(DEFINE_PARSER)

/* A URL is also where the game's files are then looked for. */
bool option_movie_path(const char *text, void *field, Error *expected) {
	Setup *setup = field;
	if (strstr(text, "://"))
		return option_setup_text(text, &setup->base_url, expected);
	return force(setup, memory_format("moviePath=\"%s\"", text), expected) &&
	       force(setup, memory_format("pathName=\"%s\"", text), expected);
}

bool option_no_net_movie(const char *text, void *field, Error *expected) {
	(void)text;
	return option_quirk_skip("gotoNetMovie", &((Setup *)field)->quirks, expected);
}

bool option_no_net_page(const char *text, void *field, Error *expected) {
	(void)text;
	return option_quirk_skip("gotoNetPage", &((Setup *)field)->quirks, expected);
}

bool option_needless(const char *text, void *field, Error *expected) {
	(void)text, (void)field, (void)expected;
	return true;
}
