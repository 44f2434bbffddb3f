/* Option parsers that add to a SetupQuirks, named after the kind that they add. */
#ifndef BASE_PLAY_OPTIONS_QUIRK_OPTIONS_H
#define BASE_PLAY_OPTIONS_QUIRK_OPTIONS_H

#include "engines/engine.h"

/* As GameOptions.quirks. */
typedef struct {
	char text[16384];
	size_t size;
} SetupQuirks;

bool option_quirk_start(const char *text, void *field, Error *expected);
bool option_quirk_search_path(const char *text, void *field, Error *expected);
bool option_quirk_file(const char *text, void *field, Error *expected);
bool option_quirk_font(const char *text, void *field, Error *expected);
bool option_quirk_handlers(const char *text, void *field, Error *expected);
bool option_quirk_property(const char *text, void *field, Error *expected);
bool option_quirk_skip(const char *text, void *field, Error *expected);
/* One more line of the file, or of the handlers, that came just before. */
bool option_quirk_text(const char *text, void *field, Error *expected);
bool option_quirk_lingo(const char *text, void *field, Error *expected);

/* The name of the option that adds this kind whole. */
const char *quirk_kind_name(QuirkKind kind);

#endif
