#include "backends/files/folder.h"
#include "base/options.h"
#include "base/terminal.h"
#include "engines/director/tools.h"

typedef struct {
	bool json;
} Settings;

static const Option options[] = {
	{ "json", 0, NULL, option_flag, offsetof(Settings, json), "Print it as JSON" },
};

static const char *text_of(const json_t *object, const char *key) {
	const char *text = json_string_value(json_object_get(object, key));
	return text ? text : "";
}

static int number_of(const json_t *object, const char *key) {
	return (int)json_integer_value(json_object_get(object, key));
}

/* Prints the value, if there is one, and empties it for the next row. */
static void print_row(const char *label, Buffer *value) {
	Buffer escaped = { 0 };
	terminal_escape_line(buffer_bytes(value), &escaped);
	if (value->size > 0)
		printf("%-12s %s\n", label, buffer_text(&escaped));
	buffer_free(&escaped);
	buffer_free(value);
}

static void print_text(const char *label, const char *text) {
	Buffer value = { 0 };
	buffer_append_text(&value, text);
	print_row(label, &value);
}

static void print_settings(const json_t *info) {
	Buffer value = { 0 };
	int version = number_of(info, "director_version");
	buffer_printf(&value, "%d.%d", version / 100, version / 10 % 10);
	if (version % 10)
		buffer_printf(&value, ".%d", version % 10);
	buffer_append_text(&value,
	                   strcmp(text_of(info, "platform"), "mac") == 0 ? " for Mac" : " for Windows");
	if (json_is_true(json_object_get(info, "shockwave")))
		buffer_append_text(&value, ", Shockwave");
	else if (json_is_true(json_object_get(info, "protected")))
		buffer_append_text(&value, ", protected");
	print_row("Director", &value);
	print_text("Author", text_of(info, "author"));
	if (number_of(info, "frames") == 0)
		return;
	printf("Stage        %d x %d, %d-bit\n", number_of(info, "width"), number_of(info, "height"),
	       number_of(info, "color_depth"));
	printf("Frames       %d at %d a second\n", number_of(info, "frames"), number_of(info, "tempo"));
}

static void print_members(const json_t *info) {
	Buffer value = { 0 };
	buffer_printf(&value, "%d", number_of(info, "members"));
	const char *type, *separator = ": ";
	json_t *count;
	json_object_foreach(json_object_get(info, "member_types"), type, count) {
		buffer_printf(&value, "%s%d %s", separator, (int)json_integer_value(count), type);
		separator = ", ";
	}
	print_row("Members", &value);
	printf("Handlers     %d\n", number_of(info, "handlers"));
}

/* Each item is a name, or an object with one. */
static void print_names(const char *label, const json_t *list) {
	Buffer value = { 0 };
	for (size_t i = 0; i < json_array_size(list); i++) {
		const json_t *item = json_array_get(list, i);
		buffer_printf(&value, "%s%s", i ? ", " : "",
		              json_is_string(item) ? json_string_value(item) : text_of(item, "name"));
		if (json_object_get(item, "frame"))
			buffer_printf(&value, " (%d)", number_of(item, "frame"));
		if (json_object_get(item, "file"))
			buffer_append_text(&value, " (external)");
	}
	print_row(label, &value);
}

static void print_description(const json_t *info) {
	print_text("File", text_of(info, "file"));
	print_names("Projector of", json_object_get(info, "projector_movies"));
	print_settings(info);
	print_members(info);
	print_names("Casts", json_object_get(info, "casts"));
	print_text("Shared cast", text_of(info, "shared_cast"));
	print_names("Markers", json_object_get(info, "markers"));
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	Error error;
	GameLocation game;
	if (!game_location_open(operands->items[0], &game, &error))
		return command_fail(&error);
	json_t *info = info_describe(game.files, game.start, game.folder_name, &error);
	game_location_close(&game);
	if (!info)
		return command_fail(&error);
	const json_t *damage = json_object_get(info, "damage");
	for (size_t i = 0; i < json_array_size(damage); i++)
		terminal_complain("%s: %s", text_of(info, "file"),
		                  json_string_value(json_array_get(damage, i)));
	if (settings->json) {
		json_dumpf(info, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII);
		putchar('\n');
	} else {
		print_description(info);
	}
	json_decref(info);
	return STATUS_DONE;
}

const Command info_command = {
	.name = "info",
	.operands = "GAME",
	.summary = "Describe a movie, cast or projector",
	.fewest_operands = 1,
	.most_operands = 1,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
