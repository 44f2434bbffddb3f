#include "engines/director/detection/entries.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "common/utf8.h"

enum { ID_SIZE_LIMIT = 64 };

static const struct {
	const char *key;
	size_t offset;
} descriptions[] = {
	{ "title", offsetof(Entry, title) },
	{ "variant", offsetof(Entry, variant) },
	{ "language", offsetof(Entry, language) },
	{ "platform", offsetof(Entry, platform) },
};

/* The key's row, or the number of rows. */
static size_t description_row(const char *key) {
	size_t row = 0;
	while (row < COUNT_OF(descriptions) && strcmp(key, descriptions[row].key) != 0)
		row++;
	return row;
}

bool entry_key_describes(const char *key) {
	return strcmp(key, "file") == 0 || description_row(key) < COUNT_OF(descriptions);
}

const char *entry_platform(const char *name) {
	static const struct {
		const char *name, *platform;
	} platforms[] = {
		{ "win", "win" }, { "windows", "win" },   { "pc", "win" },         { "fmtowns", "win" },
		{ "mac", "mac" }, { "macintosh", "mac" }, { "macintosh2", "mac" }, { "pippin", "mac" },
	};
	for (size_t i = 0; i < COUNT_OF(platforms); i++) {
		if (strcasecmp(name, platforms[i].name) == 0)
			return platforms[i].platform;
	}
	return NULL;
}

bool entry_check_id(const char *id, Error *error) {
	size_t size = 0;
	while (isalnum((uint8_t)id[size]) || (size > 0 && id[size] && strchr("-_.", id[size])))
		size++;
	return (size > 0 && size <= ID_SIZE_LIMIT && !id[size]) ||
	       error_set(error, "an id is up to %d letters, digits, '-', '_' and '.', not \"%s\"",
	                 ID_SIZE_LIMIT, id);
}

static bool read_setting(Entry *entry, const IniSetting *setting, Error *error) {
	if (!utf8_is_valid(bytes_of_text(setting->value)))
		return error_set(error, "this is not UTF-8 text; save the file as UTF-8");
	size_t row = description_row(setting->key);
	if (row < COUNT_OF(descriptions))
		*(const char **)((char *)entry + descriptions[row].offset) = setting->value;
	if (strcmp(setting->key, "platform") == 0 && *setting->value) {
		entry->platform = entry_platform(setting->value);
		return entry->platform ||
		       error_set(error, "platform needs win or mac, not \"%s\"", setting->value);
	}
	if (strcmp(setting->key, "file") != 0)
		return true;
	Fingerprint print;
	if (!fingerprint_parse(setting->value, &print, error))
		return false;
	ARRAY_PUSH(entry->files, print);
	return true;
}

static bool has_files_for(const Entries *entries, const char *id) {
	for (size_t i = 0; i < entries->list.count; i++) {
		if (entries->list.items[i].files.count > 0 &&
		    strcasecmp(entries->list.items[i].id, id) == 0)
			return true;
	}
	return false;
}

static bool check_whole(const Entries *entries, const Entry *entry, Error *error) {
	if (!entry_check_id(entry->id, error))
		return false;
	if (entry->files.count > 0)
		return *entry->title || error_set(error, "[%s] needs a title", entry->id);
	return has_files_for(entries, entry->id) ||
	       error_set(error, "[%s] needs a file, since no earlier entry has that id", entry->id);
}

static uint32_t hash_of_name(const char *path) {
	return hash_ignoring_case(bytes_of_text(path_name(path)));
}

static bool add_section(Entries *entries, size_t source, size_t index, Error *error) {
	const IniFile *file = &entries->sources.items[source];
	const IniSection *section = &file->sections.items[index];
	ARRAY_PUSH(entries->list,
	           (Entry){ section->name, "", "", "", "", .source = source, .section = index });
	Entry *entry = &entries->list.items[entries->list.count - 1];
	for (size_t i = 0; i < section->settings.count; i++) {
		if (!read_setting(entry, &section->settings.items[i], error))
			return ini_file_blame(file, section->settings.items[i].line, error);
	}
	if (entry->files.count > 0) {
		uint32_t hash = hash_of_name(entry->files.items[0].path);
		entry->namesake = map_get(&entries->newest, hash);
		map_put(&entries->newest, hash, entries->list.count);
	} else {
		ARRAY_PUSH(entries->additions, entries->list.count - 1);
	}
	return check_whole(entries, entry, error) || ini_file_blame(file, section->line, error);
}

bool entries_add(Entries *entries, const char *name, Bytes text, Error *error) {
	IniFile file;
	bool valid = ini_file_read(name, text, &file, error);
	ARRAY_PUSH(entries->sources, file);
	for (size_t i = 0; valid && i < file.sections.count; i++)
		valid = add_section(entries, entries->sources.count - 1, i, error);
	return valid;
}

void entries_free(Entries *entries) {
	for (size_t i = 0; i < entries->list.count; i++)
		fingerprints_free(&entries->list.items[i].files);
	for (size_t i = 0; i < entries->sources.count; i++)
		ini_file_free(&entries->sources.items[i]);
	free(entries->list.items);
	free(entries->additions.items);
	free(entries->sources.items);
	map_free(&entries->newest);
	*entries = (Entries){ 0 };
}

const Entry *entries_next_named(const Entries *entries, const char *name, const Entry *previous) {
	size_t place = previous ? previous->namesake : map_get(&entries->newest, hash_of_name(name));
	return place ? &entries->list.items[place - 1] : NULL;
}

const IniSection *entry_section(const Entries *entries, const Entry *entry) {
	return &entries->sources.items[entry->source].sections.items[entry->section];
}

void entry_write(const Entry *entry, Buffer *out) {
	ini_write_heading(entry->id, out);
	for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
		const char *value = *(const char *const *)((const char *)entry + descriptions[i].offset);
		if (*value)
			ini_write_setting(descriptions[i].key, value, out);
	}
	for (size_t i = 0; i < entry->files.count; i++) {
		Buffer line = { 0 };
		fingerprint_write(&entry->files.items[i], &line);
		ini_write_setting("file", buffer_text(&line), out);
		buffer_free(&line);
	}
}

static bool same_files(const Fingerprints *a, const Fingerprints *b) {
	bool same = a->count == b->count;
	for (size_t i = 0; same && i < a->count; i++) {
		const Fingerprint *x = &a->items[i], *y = &b->items[i];
		same = x->part == y->part && x->size == y->size &&
		       memcmp(x->digest, y->digest, DIGEST_SIZE) == 0 && strcasecmp(x->path, y->path) == 0;
	}
	return same;
}

const Entry *entries_find_same(const Entries *entries, const Entry *entry) {
	const Entry *other = NULL;
	while ((other = entries_next_named(entries, entry->files.items[0].path, other))) {
		if (strcasecmp(other->id, entry->id) == 0 && strcmp(other->variant, entry->variant) == 0 &&
		    same_files(&other->files, &entry->files))
			break;
	}
	return other;
}
