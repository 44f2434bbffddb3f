/* INI files as people write them, with lines of any length; docs/library.md has the rules. */
#ifndef COMMON_INI_FILE_H
#define COMMON_INI_FILE_H

#include "common/buffer.h"
#include "common/error.h"
#include "common/memory.h"

typedef struct {
	const char *key; /* In lower case, with '-' for '_' and for spaces. */
	const char *value;
	uint32_t line;
} IniSetting;

typedef struct {
	const char *name;
	uint32_t line;
	ARRAY(IniSetting) settings;
} IniSection;

/* A zeroed one is empty. */
typedef struct {
	char *name; /* For messages. */
	char *text; /* What the sections point into. */
	ARRAY(IniSection) sections;
} IniFile;

/* The values of "lingo" and "text" are only trimmed; others lose their comment and their quotes.
 * A failure names the file and the first bad line, and leaves the good ones to read and free. */
bool ini_file_read(const char *name, Bytes contents, IniFile *file, Error *error);
void ini_file_free(IniFile *file);
/* Puts "FILE:LINE: " before the message, and returns false. */
bool ini_file_blame(const IniFile *file, uint32_t line, Error *error);
/* The section's last value for this key, or NULL. */
const char *ini_section_value(const IniSection *section, const char *key);

/* Whether a value can be written: it is one line. */
bool ini_can_hold(const char *value);
/* Each appends one line. A heading gets a blank line before it, unless it is the first. */
void ini_write_heading(const char *name, Buffer *out);
void ini_write_setting(const char *key, const char *value, Buffer *out);
/* Appends `contents` without the heading and settings of a section that was read from it. */
void ini_write_without(Bytes contents, const IniSection *section, Buffer *out);

#endif
