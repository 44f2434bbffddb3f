#include "base/library/known_games.h"

#include <stdlib.h>
#include <strings.h>

#include "backends/files/disk.h"
#include "base/library/setting_lines.h"
#include "base/library/surveyed_path.h"
#include "base/library/user_files.h"

static const char USER_FILE[] = "detection.ini", IMPORTED_FILE[] = "imported.ini";

static bool has_quirks(const IniSection *section) {
	for (size_t i = 0; i < section->settings.count; i++) {
		if (!entry_key_describes(section->settings.items[i].key))
			return true;
	}
	return false;
}

static bool read_quirks(const Entries *entries, const Entry *entry, PlaySettings *settings,
                        Error *error) {
	return setting_lines_read(&entries->sources.items[entry->source], entry_section(entries, entry),
	                          LINES_OF_ENTRY, entry_key_describes, settings, error);
}

static bool add_text(Entries *entries, const char *name, Bytes text, Error *error) {
	size_t first = entries->list.count;
	bool valid = entries_add(entries, name, text, error);
	for (size_t i = first; valid && i < entries->list.count; i++) {
		const Entry *entry = &entries->list.items[i];
		if (has_quirks(entry_section(entries, entry)))
			valid = read_quirks(entries, entry, &(PlaySettings){ 0 }, error);
	}
	return valid;
}

static bool add_user_file(Entries *entries, const char *name, Error *error) {
	char *path = user_file_path(name);
	Blob *text = user_file_read(path, error);
	bool valid = text && add_text(entries, path, blob_bytes(text), error);
	blob_release(text);
	free(path);
	return valid;
}

bool known_games_load(Entries *entries, Error *error) {
	*entries = (Entries){ 0 };
	return add_user_file(entries, IMPORTED_FILE, error) &&
	       add_text(entries, "games.ini", entries_shipped(), error) &&
	       add_user_file(entries, USER_FILE, error);
}

/* A marker file is the user's own word on the platform. */
static bool fall_back_on(const Entries *entries, const Entry *entry, bool is_marked,
                         PlaySettings *settings, Error *error) {
	PlaySettings own = { 0 };
	return (is_marked || !*entry->platform ||
	        option_platform(entry->platform, &own.setup.platform, error)) &&
	       (option_setup_text(entry->language, &own.setup.language, error) ||
	        error_prefix(error, "the language of [%s]", entry->id)) &&
	       read_quirks(entries, entry, &own, error) && settings_fall_back(settings, &own, error);
}

bool known_games_apply(const Entries *entries, const Node *start, PlaySettings *settings,
                       Error *error) {
	bool is_marked = node_marker(start) != NULL;
	for (size_t i = entries->additions.count; i-- > 0;) {
		const Entry *addition = &entries->list.items[entries->additions.items[i]];
		if (strcasecmp(addition->id, start->entry->id) == 0 &&
		    !fall_back_on(entries, addition, is_marked, settings, error))
			return false;
	}
	return fall_back_on(entries, start->entry, is_marked, settings, error);
}

static bool apply_finding(const Entries *entries, const Finding *game, PlaySettings *settings,
                          Error *error) {
	Error expected;
	return known_games_apply(entries, node_movie(game->start), settings, error) &&
	       (!game->overrules ||
	        option_quirk_start(game->start->path, &settings->setup.quirks, &expected) ||
	        error_set(error, "%s: quirks need %s", game->start->path, expected.message));
}

bool known_games_recognise(const Entries *entries, const char *path, PlaySettings *settings,
                           const Entry **found, Error *error) {
	*found = NULL;
	SurveyedPath surveyed;
	Error unusable;
	if (!surveyed_path_open(&surveyed, path, &settings->setup, entries, &unusable))
		return true;
	survey_one(&surveyed.survey, surveyed.place);
	const Findings *games = &surveyed.survey.findings;
	*found = games->count == 1 ? node_movie(games->items[0].start)->entry : NULL;
	bool applied = !*found || apply_finding(entries, &games->items[0], settings, error);
	surveyed_path_close(&surveyed);
	return applied;
}

char *known_games_user_path(void) {
	return user_file_path(USER_FILE);
}

static bool append_entry(void *user, Bytes contents, Buffer *changed, Error *error) {
	const Entry *entry = user;
	Entries entries;
	bool valid = known_games_load(&entries, error);
	const Entry *same = valid ? entries_find_same(&entries, entry) : NULL;
	bool is_there =
	    same && same->source == entries.sources.count - 1 && strcmp(same->title, entry->title) == 0;
	buffer_append(changed, contents);
	if (!is_there)
		entry_write(entry, changed);
	entries_free(&entries);
	return valid;
}

static void describe_entry(const Entry *entry, Buffer *text) {
	entry_write(entry, text);
	buffer_append_text(text, "; ScummVM reports it as ");
	fingerprint_write_report(&entry->files.items[0], text);
	buffer_append_byte(text, '\n');
}

static bool add_finding(const Finding *game, Entry *entry, Buffer *text, Error *error) {
	DetectedTraits traits = detect_traits(game);
	entry->platform = traits.platform;
	entry->language = traits.language;
	char *path = known_games_user_path();
	bool added = detect_fingerprints(game, &entry->files, error) &&
	             user_file_update(path, append_entry, entry, error);
	if (added)
		describe_entry(entry, text);
	fingerprints_free(&entry->files);
	free(path);
	return added;
}

static bool check_one_game(const SurveyedPath *surveyed, const char *path, Error *error) {
	const Findings *games = &surveyed->survey.findings;
	if (games->count == 0)
		return error_set(error, "%s: no Director game was found", path);
	return games->count == 1 ||
	       error_set(error, "%s: holds several games; name the one to add, as in \"%s/%s\"", path,
	                 path, node_path_from(games->items[0].start, surveyed->place));
}

bool known_games_add(const char *path, const char *id, const char *title, const char *variant,
                     Buffer *text, Error *error) {
	Entries entries;
	SurveyedPath surveyed;
	bool added = known_games_load(&entries, error) &&
	             surveyed_path_open(&surveyed, path, NULL, &entries, error);
	if (added) {
		survey_one(&surveyed.survey, surveyed.place);
		Entry entry = { .id = id, .title = title, .variant = variant };
		added = check_one_game(&surveyed, path, error) &&
		        add_finding(&surveyed.survey.findings.items[0], &entry, text, error);
		surveyed_path_close(&surveyed);
	}
	entries_free(&entries);
	return added;
}

typedef struct {
	const char *dump_path, *path;
	Blob *dump;
	ImportCounts *counts;
} Import;

static bool append_dump(void *user, Bytes contents, Buffer *changed, Error *error) {
	const Import *import = user;
	Entries present = { 0 };
	buffer_append(changed, contents);
	bool valid = entries_add(&present, import->path, contents, error) &&
	             scummvm_dump_import(import->dump_path, blob_bytes(import->dump), &present, changed,
	                                 import->counts, error);
	entries_free(&present);
	return valid;
}

bool known_games_import(const char *dump_path, ImportCounts *counts, Error *error) {
	char *path = user_file_path(IMPORTED_FILE);
	Import import = { dump_path, path, disk_read(dump_path, error), counts };
	bool imported = import.dump && user_file_update(path, append_dump, &import, error);
	blob_release(import.dump);
	free(path);
	return imported;
}
