#include "base/library/setting_lines.h"

#include <strings.h>

#include "engines/director/tools.h"

static bool is_allowed(const Option *option, LinesOwner owner) {
	size_t at = option->offset, setup = offsetof(PlaySettings, setup);
	if (at == offsetof(PlaySettings, setup.start_file) || at == offsetof(PlaySettings, save_path))
		return owner >= LINES_OF_ONE_GAME;
	if (at == offsetof(PlaySettings, scale) || at == offsetof(PlaySettings, fullscreen) ||
	    at == offsetof(PlaySettings, volume))
		return owner >= LINES_OF_ALL_GAMES;
	return at >= setup && at < setup + sizeof(Setup);
}

static const Option *option_named(const char *key) {
	static const struct {
		const char *alias, *name;
	} aliases[] = { { "version", "director-version" }, { "colour-depth", "color-depth" } };
	for (size_t i = 0; i < COUNT_OF(aliases); i++)
		key = strcmp(key, aliases[i].alias) == 0 ? aliases[i].name : key;
	for (size_t i = 0; i < play_command.option_count; i++) {
		if (strcmp(key, play_command.options[i].name) == 0)
			return &play_command.options[i];
	}
	return NULL;
}

static bool parse_yes_or_no(const char *text, bool *yes, Error *expected) {
	static const char *const words[] = { "no", "yes", "false", "true", "off", "on", "0", "1" };
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		if (strcasecmp(text, words[i]) == 0) {
			*yes = i % 2;
			return true;
		}
	}
	return error_set(expected, "yes or no");
}

static bool set_switch(const Option *option, const char *text, PlaySettings *settings,
                       Error *expected) {
	bool yes = false;
	if (!parse_yes_or_no(text, &yes, expected))
		return false;
	if (option->offset == offsetof(PlaySettings, fullscreen))
		settings->fullscreen = (OptionalNumber){ true, yes == (option->parse == option_switch_on) };
	else if (yes)
		return option->parse(NULL, (char *)settings + option->offset, expected);
	return true;
}

static bool read_line(const IniSetting *line, LinesOwner owner, PlaySettings *settings,
                      Error *error) {
	const Option *option = option_named(line->key);
	if (!option)
		return error_set(error, "there is no setting called \"%s\"", line->key);
	if (!is_allowed(option, owner))
		return error_set(error, "%s cannot be set here", line->key);
	Error expected;
	return (option->value_name
	            ? option->parse(line->value, (char *)settings + option->offset, &expected)
	            : set_switch(option, line->value, settings, &expected)) ||
	       error_set(error, "%s needs %s, not \"%s\"", line->key, expected.message, line->value);
}

static bool is_lingo(const IniSection *section, size_t index) {
	return index < section->settings.count &&
	       strcmp(section->settings.items[index].key, "lingo") == 0;
}

/* The run of Lingo that starts at this setting. */
static bool check_lingo(const IniFile *file, const IniSection *section, size_t first,
                        Error *error) {
	Buffer source = { 0 };
	size_t count = 0;
	while (is_lingo(section, first + count))
		buffer_printf(&source, "%s\n", section->settings.items[first + count++].value);
	uint32_t line = 1;
	bool valid = detect_check_lingo(buffer_text(&source), &line, error);
	buffer_free(&source);
	size_t index = first + (line > 0 && line < count ? line : count) - 1;
	return valid || ini_file_blame(file, section->settings.items[index].line, error);
}

bool setting_lines_read(const IniFile *file, const IniSection *section, LinesOwner owner,
                        bool (*is_other)(const char *key), PlaySettings *settings, Error *error) {
	for (size_t i = 0; i < section->settings.count; i++) {
		const IniSetting *line = &section->settings.items[i];
		if (is_other && is_other(line->key))
			continue;
		if (!read_line(line, owner, settings, error))
			return ini_file_blame(file, line->line, error);
		bool starts_lingo = is_lingo(section, i) && (i == 0 || !is_lingo(section, i - 1));
		if (starts_lingo && !check_lingo(file, section, i, error))
			return false;
	}
	return true;
}

bool settings_fall_back(PlaySettings *settings, const PlaySettings *defaults, Error *error) {
	if (!settings->save_path)
		settings->save_path = defaults->save_path;
	option_fall_back(&settings->scale, defaults->scale);
	option_fall_back(&settings->fullscreen, defaults->fullscreen);
	option_fall_back(&settings->volume, defaults->volume);
	return setup_fall_back(&settings->setup, &defaults->setup, error);
}
