/* A manifest's sections and the files beside it. As with Reader, the first mistake sticks and
 * everything after it gives a harmless value, so callers check only before costly work. */
#ifndef DIRECTOR_TOOLS_PACK_MANIFEST_H
#define DIRECTOR_TOOLS_PACK_MANIFEST_H

#include "common/encoding.h"
#include "common/file_system.h"
#include "common/text_lines.h"
#include "common/text_match.h"

typedef struct Manifest Manifest;

typedef struct {
	char *key, *value;
	uint32_t line;
	bool used;
	bool is_exact; /* It was written as $"...", and any quotes left are part of it. */
} ManifestEntry;

/* `[type name]`, or the options on one line. */
typedef struct {
	Manifest *manifest;
	char *type, *name;
	uint32_t line;
	ARRAY(ManifestEntry) entries;
} ManifestSection;

struct Manifest {
	FileSystem *files;
	const char *root_name;
	ARRAY(ManifestSection) sections;
	bool failed;
	Error error;
};

/* Fills a manifest that has its files and root name. */
void manifest_read(Manifest *manifest);
void manifest_free(Manifest *manifest);
void manifest_section_add(ManifestSection *section, Bytes key, Bytes value, uint32_t line);
void manifest_section_free(ManifestSection *section);

/* A mistake on a line of the manifest, or of the file at `path`. */
void manifest_fail(Manifest *manifest, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void manifest_fail_in(Manifest *manifest, const char *path, uint32_t line, const char *cause);

/* The file that an entry names, or NULL. */
Blob *manifest_file(Manifest *manifest, const ManifestEntry *entry);
/* Appends the text file that an entry names, with CR between its lines. */
void manifest_text_file(Manifest *manifest, const ManifestEntry *entry, Encoding encoding,
                        Buffer *out);
/* Appends text from the given line of the manifest. */
void manifest_encode(Manifest *manifest, uint32_t line, Bytes text, Encoding encoding, Buffer *out);

/* With a terminator, for the caller to free. */
char *text_copy(Bytes text);

#endif
