/* Detection entries: what names a game, and the quirks that it needs. docs/adding-a-game.md has the
 * format. */
#ifndef DIRECTOR_DETECTION_ENTRIES_H
#define DIRECTOR_DETECTION_ENTRIES_H

#include "common/ini_file.h"
#include "engines/director/detection/fingerprint.h"
#include "engines/director/lingo/map.h"

/* Its text is borrowed, and empty where it is not given. */
typedef struct {
	const char *id, *title, *variant, *language, *platform;
	/* The first starts the game. An entry without any only adds quirks to the others of its id. */
	Fingerprints files;
	size_t source, section; /* Its place in Entries.sources. */
	size_t namesake;        /* One more than the index of an earlier entry with its hash, or 0. */
} Entry;

/* A zeroed one is empty. Pointers to its entries last until more are added. */
typedef struct Entries {
	ARRAY(IniFile) sources;
	ARRAY(Entry) list;
	ARRAY(size_t) additions; /* The places in `list` of those without files. */
	Map newest; /* From the hash of a first file's name to an entry, as in `namesake`. */
} Entries;

/* The text of games.ini. */
Bytes entries_shipped(void);
/* Adds a file's entries, which win over equally good earlier ones. Quirks are left to the caller to
 * check. A failure names the file and the line; free the entries either way. */
bool entries_add(Entries *entries, const char *name, Bytes text, Error *error);
void entries_free(Entries *entries);

/* Goes through the entries whose first file may have this name, newest first. Start with NULL. */
const Entry *entries_next_named(const Entries *entries, const char *name, const Entry *previous);
const IniSection *entry_section(const Entries *entries, const Entry *entry);
/* Whether a key describes the game, and so is no quirk. */
bool entry_key_describes(const char *key);

/* "win" or "mac" for any of ScummVM's names of such a platform, or else NULL. */
const char *entry_platform(const char *name);
bool entry_check_id(const char *id, Error *error);
/* Appends a section, without quirks. */
void entry_write(const Entry *entry, Buffer *out);
/* The entry with the same id, variant and files, or NULL. */
const Entry *entries_find_same(const Entries *entries, const Entry *entry);

#endif
