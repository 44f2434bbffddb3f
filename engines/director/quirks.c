#include "engines/director/quirks.h"

#include <stdlib.h>

#include "common/fonts.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/cast/patches.h"

struct Quirks {
	Patches patches; /* First, so that a property's getter finds the rest through the player. */
	Buffer list;
	Host host;
	Sandbox *invented; /* Over the game's files. NULL where there are none. */
	struct SubstituteFonts {
		Fonts fonts;
		Fonts *stand_ins;
		Parameters names;
	} substitutes;
	Parameters forced;
	ARRAY(Property) properties;
	ARRAY(Builtin) builtins;
};

/* Cuts the first quirk off the list and gives its text, or NULL at the end. */
static const char *take_quirk(Bytes *list, QuirkKind *kind) {
	if (list->size == 0)
		return NULL;
	*kind = list->data[0];
	const char *text = (const char *)list->data + 1;
	*list = bytes_slice(*list, strlen(text) + 2, SIZE_MAX);
	return text;
}

const char *quirks_find(Bytes list, QuirkKind kind) {
	const char *found = NULL;
	QuirkKind taken;
	for (const char *text; (text = take_quirk(&list, &taken));)
		found = taken == kind ? text : found;
	return found;
}

static void set_pair(Parameters *pairs, const char *text) {
	size_t size = strcspn(text, "=");
	parameters_set(pairs, (Bytes){ (const uint8_t *)text, size },
	               text + size + (text[size] == '='));
}

static Font *find_font(Fonts *fonts, FontRequest request) {
	const struct SubstituteFonts *substitutes = (struct SubstituteFonts *)fonts;
	const Parameter *pair = parameters_find(&substitutes->names, bytes_of_text(request.name));
	if (pair)
		request.name = pair->value;
	return substitutes->stand_ins->find(substitutes->stand_ins, request);
}

Quirks *quirks_new(const Host *host, Bytes list) {
	Quirks *quirks = memory_new(1, sizeof *quirks);
	buffer_append(&quirks->list, list);
	quirks->host = *host;
	if (quirks_find(list, QUIRK_FILE)) {
		quirks->invented = sandbox_new(host->files, NULL);
		quirks->host.files = sandbox_files(quirks->invented);
	}
	/* A copy of a game gets that game's host, which substitutes already. */
	if (quirks_find(list, QUIRK_FONT) && host->fonts->find != find_font) {
		quirks->substitutes = (struct SubstituteFonts){ { find_font }, .stand_ins = host->fonts };
		quirks->host.fonts = &quirks->substitutes.fonts;
	}
	return quirks;
}

void quirks_free(Quirks *quirks) {
	patches_free(&quirks->patches);
	buffer_free(&quirks->list);
	if (quirks->invented)
		sandbox_free(quirks->invented);
	parameters_free(&quirks->substitutes.names);
	parameters_free(&quirks->forced);
	free(quirks->properties.items);
	free(quirks->builtins.items);
	free(quirks);
}

Bytes quirks_list(const Quirks *quirks) {
	return buffer_bytes(&quirks->list);
}

const Host *quirks_host(const Quirks *quirks) {
	return &quirks->host;
}

static void invent_file(Quirks *quirks, const Player *player, const char *text) {
	const LingoProfile *profile = &player->vm->profile;
	const char *line = text + strcspn(text, "\n");
	char *spelling = memory_format("%.*s", (int)(line - text), text);
	char *folder = path_folder(locator_start(player->environment.locator));
	char *path = lingo_path_normalise(folder, spelling);
	Buffer lines = { 0 };
	for (size_t size; *line; line += size) {
		size = strcspn(++line, "\n");
		encoding_convert(ENCODING_UTF8, profile->encoding, (Bytes){ (const uint8_t *)line, size },
		                 &lines);
		if (line[size])
			buffer_append_text(&lines, profile->platform == PLATFORM_MAC ? "\r" : "\r\n");
	}
	Blob *contents = blob_from_buffer(&lines);
	Error error;
	if (!sandbox_write(quirks->invented, path, contents, &error)) {
		error_prefix(&error, "the invented file %s", spelling);
		player->host.console->warning(player->host.console, error.message);
	}
	blob_release(contents);
	free(path);
	free(folder);
	free(spelling);
}

void quirks_guide(const Quirks *quirks, Locator *locator) {
	Bytes list = quirks_list(quirks);
	QuirkKind kind;
	Error error;
	for (const char *text; (text = take_quirk(&list, &kind));) {
		if (kind == QUIRK_SEARCH_PATH && !locator_add_search_path(locator, text, &error))
			quirks->host.console->warning(quirks->host.console, error.message);
	}
}

/* Digits are an integer, and anything else is a string, which may be in quotes. */
static Step get_forced(Vm *vm, Call *call) {
	const Quirks *quirks = (const Quirks *)((const Player *)call->host)->environment.patches;
	const char *text = quirks->forced.items[call->variant].value;
	char *end;
	long long number = strtoll(text, &end, 10);
	if (*text && !*end && number >= INT32_MIN && number <= INT32_MAX)
		return return_integer(call, (int32_t)number);
	int size = (int)strlen(text), quotes = size > 1 && text[0] == '"' && text[size - 1] == '"';
	char *inner = memory_format("%.*s", size - 2 * quotes, text + quotes);
	call->result = string_from_utf8(vm, inner);
	free(inner);
	return STEP_DONE;
}

static Step do_nothing(Vm *vm, Call *call) {
	(void)vm, (void)call;
	return STEP_DONE;
}

static void take_effect(Quirks *quirks, Player *player, QuirkKind kind, const char *text) {
	if (kind == QUIRK_FILE)
		invent_file(quirks, player, text);
	else if (kind == QUIRK_FONT)
		set_pair(&quirks->substitutes.names, text);
	else if (kind == QUIRK_HANDLERS)
		patches_add(&quirks->patches, text);
	else if (kind == QUIRK_PROPERTY)
		set_pair(&quirks->forced, text);
	else if (kind == QUIRK_SKIP)
		ARRAY_PUSH(quirks->builtins, (Builtin){ text, V_ANY, V_OPEN, 0, ARGS_ANY, do_nothing, 0 });
}

void quirks_install(Quirks *quirks, Player *player) {
	player->environment.patches = &quirks->patches;
	Bytes list = quirks_list(quirks);
	QuirkKind kind;
	for (const char *text; (text = take_quirk(&list, &kind));)
		take_effect(quirks, player, kind, text);
	for (size_t i = 0; i < quirks->forced.count; i++)
		ARRAY_PUSH(quirks->properties, (Property){ quirks->forced.items[i].name, V_ANY, V_OPEN,
		                                           get_forced, do_nothing, (int32_t)i });
	vm_add_properties(player->vm, SCOPE_GLOBAL, quirks->properties.items, quirks->properties.count);
	vm_add_builtins(player->vm, SCOPE_GLOBAL, quirks->builtins.items, quirks->builtins.count);
}
