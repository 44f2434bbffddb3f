/* inih cuts long lines and headings short without saying so. It is therefore shown only the start
 * of each setting, and what it finds there is looked up in the whole line. */
#include "common/ini_line.h"

#include <ini.h>

#include "common/text_lines.h"

static int note_setting(void *has_setting, const char *heading, const char *key,
                        const char *value) {
	(void)heading, (void)value;
	*(bool *)has_setting = true;
	return *key != '\0';
}

IniLine ini_line_split(Bytes line) {
	line = text_trim(line);
	if (line.size == 0)
		return (IniLine){ .kind = INI_NOTHING };
	if (line.data[0] == '[')
		return (IniLine){ .kind = INI_HEADING, .rest = bytes_slice(line, 1, SIZE_MAX) };
	char start[INI_KEY_LIMIT + 1] = { 0 };
	memcpy(start, line.data, bytes_slice(line, 0, INI_KEY_LIMIT).size);
	bool has_setting = false;
	if (ini_parse_string(start, note_setting, &has_setting) != 0)
		return (IniLine){ .kind = INI_MISTAKE };
	if (!has_setting)
		return (IniLine){ .kind = INI_NOTHING };
	size_t equals = strcspn(start, "=:");
	return (IniLine){ INI_SETTING,
		              text_trim(bytes_slice(line, 0, equals)),
		              { line.data + equals + 1, line.size - equals - 1 } };
}
