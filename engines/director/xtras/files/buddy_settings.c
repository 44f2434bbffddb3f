/* Buddy API's calls for INI files and the registry. The registry is an INI file too, in the
 * system's folder, with a section for each key. Every call has the section first, and the file or
 * the registry's branch last. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/drives.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/files/buddy.h"
#include "engines/director/xtras/files/ini_text.h"

enum { LISTED_SECTION_LIMIT = 4096, LISTED_KEY_LIMIT = 1 << 20 };

static const char REGISTRY_NAME[] = "REGISTRY.INI";

typedef struct {
	bool is_registry;
	Value spelling;
	Blob *text;
	Buffer section, key;
} Settings;

/* The registry holds any text, so what would break a line of the file is written as %XX. */
static void append_text(Vm *vm, const Settings *settings, Value value, Buffer *out) {
	Value string = lingo_to_string(vm, value);
	Bytes text = string_bytes(string);
	charge_each(vm, text.size, ITEM_WORK);
	for (size_t i = 0; i < text.size; i++) {
		uint8_t byte = text.data[i];
		bool is_outer_space = byte == ' ' && (i == 0 || i + 1 == text.size);
		if (settings->is_registry && (byte < ' ' || is_outer_space || strchr("%=[];\"", byte)))
			buffer_printf(out, "%%%02X", byte);
		else
			buffer_append_byte(out, byte);
	}
	value_release(vm, string);
}

static Value string_of_text(Vm *vm, const Settings *settings, Bytes text) {
	Buffer plain = { 0 };
	for (size_t i = 0; i < text.size; i++) {
		uint8_t byte = text.data[i];
		if (settings->is_registry && byte == '%' && i + 2 < text.size) {
			const char digits[] = { (char)text.data[i + 1], (char)text.data[i + 2], '\0' };
			byte = (uint8_t)strtoul(digits, NULL, 16);
			i += 2;
		}
		buffer_append_byte(&plain, byte);
	}
	Value string = string_new(vm, bytes_slice(buffer_bytes(&plain), 0, STRING_SIZE_LIMIT));
	buffer_free(&plain);
	return string;
}

/* A name without a folder is one in the system's. */
static Value spell_file(Vm *vm, const Call *call, bool is_registry) {
	Value last = call->args[call->argc - 1];
	char *name = is_registry ? memory_copy_text(REGISTRY_NAME) : value_to_utf8(vm, last);
	SystemFolder folder = vm->profile.platform == PLATFORM_MAC ? FOLDER_PREFERENCES : FOLDER_OS;
	char *path = path_join(system_folder_path(vm->profile.platform, folder), name);
	Value spelling = strpbrk(name, ":/\\") ? value_retain(last)
	                                       : drives_spell(call->host, DRIVE_HARD_DISK, path, false);
	free(path);
	free(name);
	return spelling;
}

static Settings open_settings(Vm *vm, const Call *call) {
	Settings settings = { .is_registry = call->variant != STORE_INI };
	settings.spelling = spell_file(vm, call, settings.is_registry);
	DriveFile file = drives_find_file(call->host, settings.spelling, FIND_TO_READ);
	if (!file.path && !settings.is_registry) /* An old one may have been copied in anywhere. */
		file = drives_find_file(call->host, settings.spelling, FIND_LOOSELY);
	settings.text = drives_read(&file);
	charge_each(vm, blob_bytes(settings.text).size, ITEM_WORK);
	free(file.path);
	Buffer *section = &settings.section;
	if (settings.is_registry) {
		append_text(vm, &settings, call->args[call->argc - 1], section);
		buffer_append_byte(section, '\\');
	}
	append_text(vm, &settings, call->args[0], section);
	while (settings.is_registry && section->size > 0 && section->data[section->size - 1] == '\\')
		section->size--;
	append_text(vm, &settings, call_argument(call, 1), &settings.key);
	return settings;
}

static Step close_settings(Vm *vm, Settings *settings) {
	value_release(vm, settings->spelling);
	blob_release(settings->text);
	buffer_free(&settings->section);
	buffer_free(&settings->key);
	return STEP_DONE;
}

/* Takes the text. */
static Step replace_settings(Vm *vm, Call *call, Settings *settings, Buffer *text) {
	Player *player = call->host;
	Blob *contents = blob_from_buffer(text);
	char *path = drives_place(player, settings->spelling);
	Error error;
	call->result = value_boolean(path && sandbox_write(player->sandbox, path, contents, &error));
	free(path);
	blob_release(contents);
	return close_settings(vm, settings);
}

Step buddy_read_setting(Vm *vm, Call *call) {
	Settings settings = open_settings(vm, call);
	Bytes value;
	if (!ini_find(blob_bytes(settings.text), buffer_bytes(&settings.section),
	              buffer_bytes(&settings.key), &value)) {
		call->result = value_retain(call->args[2]);
	} else if (call->variant == STORE_REGISTRY_NUMBER) {
		char *digits = encoding_to_utf8(vm->profile.encoding, value);
		call->result = value_integer((int32_t)strtoll(digits, NULL, 10));
		free(digits);
	} else {
		call->result = string_of_text(vm, &settings, value);
	}
	return close_settings(vm, &settings);
}

Step buddy_write_setting(Vm *vm, Call *call) {
	Settings settings = open_settings(vm, call);
	Buffer value = { 0 }, text = { 0 };
	append_text(vm, &settings, call->args[2], &value);
	ini_set(blob_bytes(settings.text), buffer_bytes(&settings.section), buffer_bytes(&settings.key),
	        buffer_bytes(&value), &text);
	buffer_free(&value);
	return replace_settings(vm, call, &settings, &text);
}

/* Without a name for one, it deletes them all. */
Step buddy_delete_setting(Vm *vm, Call *call) {
	Settings settings = open_settings(vm, call);
	if (!settings.text) {
		call->result = value_boolean(true);
		return close_settings(vm, &settings);
	}
	Bytes key = buffer_bytes(&settings.key);
	Buffer text = { 0 };
	ini_remove(blob_bytes(settings.text), buffer_bytes(&settings.section),
	           call->argc > 2 && key.size > 0 ? &key : NULL, &text);
	return replace_settings(vm, call, &settings, &text);
}

Step buddy_list_settings(Vm *vm, Call *call) {
	Settings settings = open_settings(vm, call);
	List *names = list_new(vm, VALUE_LIST, 0);
	for (IniCursor cursor = { .rest = blob_bytes(settings.text) };
	     names->count < LISTED_KEY_LIMIT && ini_next_line(&cursor);) {
		if (cursor.is_entry &&
		    bytes_equal_ignoring_case(cursor.section, buffer_bytes(&settings.section)))
			list_append(vm, names, string_of_text(vm, &settings, cursor.key));
	}
	call->result = value_of(names);
	return close_settings(vm, &settings);
}

/* The name of the key directly under `parent` that a section lies in, or nothing. */
static Bytes key_under(Bytes section, Bytes parent) {
	if (section.size <= parent.size || section.data[parent.size] != '\\' ||
	    !bytes_equal_ignoring_case(bytes_slice(section, 0, parent.size), parent))
		return (Bytes){ 0 };
	Bytes name = bytes_slice(section, parent.size + 1, SIZE_MAX);
	const uint8_t *end = name.size > 0 ? memchr(name.data, '\\', name.size) : NULL;
	return bytes_slice(name, 0, end ? (size_t)(end - name.data) : name.size);
}

static void add_once(Vm *vm, List *names, Value name) {
	for (uint32_t i = 0; i < names->count; i++) {
		if (bytes_equal_ignoring_case(string_bytes(names->items[i]), string_bytes(name))) {
			value_release(vm, name);
			return;
		}
	}
	list_append(vm, names, name);
}

Step buddy_list_sections(Vm *vm, Call *call) {
	Settings settings = open_settings(vm, call);
	List *names = list_new(vm, VALUE_LIST, 0);
	for (IniCursor cursor = { .rest = blob_bytes(settings.text) };
	     names->count < LISTED_SECTION_LIMIT && ini_next_line(&cursor);) {
		Bytes name = settings.is_registry
		                 ? key_under(cursor.section, buffer_bytes(&settings.section))
		                 : cursor.section;
		if (cursor.is_heading && name.size > 0)
			add_once(vm, names, string_of_text(vm, &settings, name));
	}
	call->result = value_of(names);
	return close_settings(vm, &settings);
}
