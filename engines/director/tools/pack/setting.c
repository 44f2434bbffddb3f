#include "engines/director/tools/pack/setting.h"

#include <stdlib.h>

Words words_split(Manifest *manifest, uint32_t line, const char *text, const char *separators) {
	Words words = { 0 };
	while (*(text += strspn(text, separators))) {
		Buffer word = { 0 };
		bool quoted = false;
		for (; *text && (quoted || !strchr(separators, *text)); text++) {
			if (*text == '"')
				quoted = !quoted;
			else
				buffer_append_byte(&word, (uint8_t)*text);
		}
		if (quoted)
			manifest_fail(manifest, line, "a closing quote is missing");
		ARRAY_PUSH(words, text_copy(text_trim(buffer_bytes(&word))));
		buffer_free(&word);
	}
	return words;
}

void words_free(Words *words) {
	for (size_t i = 0; i < words->count; i++)
		free(words->items[i]);
	free(words->items);
}

ManifestSection words_as_options(Manifest *manifest, uint32_t line, const Words *words,
                                 size_t first) {
	ManifestSection options = { .manifest = manifest, .line = line };
	for (size_t i = first; i < words->count; i++) {
		const char *word = words->items[i], *equals = strchr(word, '=');
		manifest_section_add(&options, bytes_slice(bytes_of_text(word), 0, strcspn(word, "=")),
		                     bytes_of_text(equals ? equals + 1 : "yes"), line);
	}
	return options;
}

bool word_is_number(const char *word) {
	word += *word == '-' || *word == '+';
	return *word && word[strspn(word, "0123456789")] == '\0';
}

int32_t word_find(const char *word, Choices choices) {
	for (size_t i = 0; i < choices.count; i++) {
		if (choices.names[i] && text_same(word, choices.names[i]))
			return (int32_t)i;
	}
	return -1;
}

int32_t word_number(Manifest *manifest, uint32_t line, const char *what, const char *word,
                    int32_t lowest, int32_t highest) {
	long long number = strtoll(word, NULL, 10);
	if (word_is_number(word) && number >= lowest && number <= highest)
		return (int32_t)number;
	manifest_fail(manifest, line, "%s: expected a whole number from %d to %d, not \"%s\"", what,
	              lowest, highest, word);
	return lowest;
}

int32_t word_choice(Manifest *manifest, uint32_t line, const char *what, const char *word,
                    Choices choices) {
	int32_t found = word_find(word, choices);
	if (found >= 0)
		return found;
	Buffer list = { 0 };
	for (size_t i = 0; i < choices.count; i++) {
		if (!choices.names[i])
			continue;
		const char *separator = found < 0 ? "" : i + 1 < choices.count ? ", " : " or ";
		buffer_printf(&list, "%s%s", separator, choices.names[i]);
		if (found < 0)
			found = (int32_t)i;
	}
	manifest_fail(manifest, line, "%s: expected %s, not \"%s\"", what, buffer_text(&list), word);
	buffer_free(&list);
	return found;
}

Color word_rgb(Manifest *manifest, uint32_t line, const char *what, const char *word) {
	enum { DIGITS = 6 };
	const Color black = color_rgb(0, 0, 0);
	if (word[0] == '#' && strspn(word + 1, "0123456789abcdefABCDEF") == DIGITS && !word[1 + DIGITS])
		return black | (Color)strtoul(word + 1, NULL, 16);
	manifest_fail(manifest, line, "%s: expected a colour such as #ff8000, not \"%s\"", what, word);
	return black;
}

/* Takes off double quotes that enclose the whole value. */
static void unquote(char *value) {
	size_t size = strlen(value);
	if (value[0] == '"' && strchr(value + 1, '"') == value + size - 1) {
		memmove(value, value + 1, size - 2);
		value[size - 2] = '\0';
	}
}

const ManifestEntry *setting_next(ManifestSection *section, const char *key,
                                  const ManifestEntry *previous) {
	size_t first = previous ? (size_t)(previous - section->entries.items) + 1 : 0;
	for (size_t i = first; i < section->entries.count; i++) {
		ManifestEntry *entry = &section->entries.items[i];
		if (text_same(entry->key, key)) {
			if (!entry->is_exact)
				unquote(entry->value);
			entry->used = true;
			return entry;
		}
	}
	return NULL;
}

const ManifestEntry *setting_find(ManifestSection *section, const char *key) {
	const ManifestEntry *entry = setting_next(section, key, NULL);
	const ManifestEntry *second = entry ? setting_next(section, key, entry) : NULL;
	if (second)
		manifest_fail(section->manifest, second->line, "\"%s\" is given twice", key);
	return entry;
}

const ManifestEntry *setting_require(ManifestSection *section, const char *key) {
	const ManifestEntry *entry = setting_find(section, key);
	if (!entry)
		manifest_fail(section->manifest, section->line, "[%s] needs %s = ...", section->type, key);
	return entry;
}

int32_t setting_number(ManifestSection *section, const char *key, int32_t lowest, int32_t highest,
                       int32_t fallback) {
	const ManifestEntry *entry = setting_find(section, key);
	return entry ? word_number(section->manifest, entry->line, key, entry->value, lowest, highest)
	             : fallback;
}

Point setting_pair(ManifestSection *section, const char *key, int32_t lowest, int32_t highest,
                   Point fallback) {
	const ManifestEntry *entry = setting_find(section, key);
	if (!entry)
		return fallback;
	Manifest *manifest = section->manifest;
	Words words = words_split(manifest, entry->line, entry->value, " \t,");
	Point pair = fallback;
	if (words.count == 2) {
		pair.x = word_number(manifest, entry->line, key, words.items[0], lowest, highest);
		pair.y = word_number(manifest, entry->line, key, words.items[1], lowest, highest);
	} else {
		manifest_fail(manifest, entry->line, "%s: expected two numbers, not \"%s\"", key,
		              entry->value);
	}
	words_free(&words);
	return pair;
}

int32_t setting_choice(ManifestSection *section, const char *key, Choices choices,
                       int32_t fallback) {
	const ManifestEntry *entry = setting_find(section, key);
	return entry ? word_choice(section->manifest, entry->line, key, entry->value, choices)
	             : fallback;
}

bool setting_switch(ManifestSection *section, const char *key, bool fallback) {
	static const char *const names[] = { "no", "yes", "false", "true", "off", "on", "0", "1" };
	return setting_choice(section, key, CHOICES(names), fallback) % 2;
}

Color setting_rgb(ManifestSection *section, const char *key, Color fallback) {
	const ManifestEntry *entry = setting_find(section, key);
	return entry ? word_rgb(section->manifest, entry->line, key, entry->value) : fallback;
}

void setting_lines(ManifestSection *section, const char *file_key, const char *line_key,
                   Encoding encoding, Buffer *out) {
	const ManifestEntry *file = setting_find(section, file_key);
	const ManifestEntry *first = setting_next(section, line_key, NULL);
	if (file && first)
		manifest_fail(section->manifest, first->line, "give either %s or %s, not both", file_key,
		              line_key);
	if (file)
		manifest_text_file(section->manifest, file, encoding, out);
	for (const ManifestEntry *line = first; line; line = setting_next(section, line_key, line)) {
		if (line != first)
			buffer_append_byte(out, '\r');
		manifest_encode(section->manifest, line->line, bytes_of_text(line->value), encoding, out);
	}
}

void setting_check_all_known(const ManifestSection *section) {
	for (size_t i = 0; i < section->entries.count; i++) {
		const ManifestEntry *entry = &section->entries.items[i];
		if (!entry->used && section->type)
			manifest_fail(section->manifest, entry->line, "\"%s\" means nothing in this [%s]",
			              entry->key, section->type);
		else if (!entry->used)
			manifest_fail(section->manifest, entry->line, "unknown option \"%s\"", entry->key);
	}
}
