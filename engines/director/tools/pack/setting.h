/* The values of a section's keys. Each call marks its key as known, and gives the fallback where
 * the key is absent or its value is a mistake. */
#ifndef DIRECTOR_TOOLS_PACK_SETTING_H
#define DIRECTOR_TOOLS_PACK_SETTING_H

#include "common/surface.h"
#include "engines/director/tools/pack/manifest.h"

typedef ARRAY(char *) Words;

/* Splits at any of the separators outside double quotes, and drops the quotes. */
Words words_split(Manifest *manifest, uint32_t line, const char *text, const char *separators);
void words_free(Words *words);
/* The words from number `first` on as keys: `key=value`, or `key` alone for `key=yes`. */
ManifestSection words_as_options(Manifest *manifest, uint32_t line, const Words *words,
                                 size_t first);

/* Keywords in the order of their values, with NULL for a value that has none. */
typedef struct {
	const char *const *names;
	size_t count;
} Choices;

#define CHOICES(names) ((Choices){ names, COUNT_OF(names) })

bool word_is_number(const char *word);
/* -1 for a word that is not among them. */
int32_t word_find(const char *word, Choices choices);
/* These three take a part of a line. Mistakes call it `what`, and give the lowest value. */
int32_t word_number(Manifest *manifest, uint32_t line, const char *what, const char *word,
                    int32_t lowest, int32_t highest);
int32_t word_choice(Manifest *manifest, uint32_t line, const char *what, const char *word,
                    Choices choices);
Color word_rgb(Manifest *manifest, uint32_t line, const char *what, const char *word);

/* NULL where the key is absent, which for the second is a mistake. So is giving it twice. */
const ManifestEntry *setting_find(ManifestSection *section, const char *key);
const ManifestEntry *setting_require(ManifestSection *section, const char *key);
/* For a key that may be repeated: the one after `previous`, or the first after NULL. */
const ManifestEntry *setting_next(ManifestSection *section, const char *key,
                                  const ManifestEntry *previous);

int32_t setting_number(ManifestSection *section, const char *key, int32_t lowest, int32_t highest,
                       int32_t fallback);
Point setting_pair(ManifestSection *section, const char *key, int32_t lowest, int32_t highest,
                   Point fallback);
bool setting_switch(ManifestSection *section, const char *key, bool fallback);
int32_t setting_choice(ManifestSection *section, const char *key, Choices choices,
                       int32_t fallback);
Color setting_rgb(ManifestSection *section, const char *key, Color fallback);
/* Appends the file under `file_key`, or else every `line_key` as a line; both is a mistake. */
void setting_lines(ManifestSection *section, const char *file_key, const char *line_key,
                   Encoding encoding, Buffer *out);

/* Any key that nothing has asked for is a mistake. */
void setting_check_all_known(const ManifestSection *section);

#endif
