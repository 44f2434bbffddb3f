#include <stdlib.h>

#include "base/json_output.h"
#include "base/named_game.h"
#include "base/terminal.h"
#include "engines/director/tools.h"

typedef struct {
	bool json, members, chunks;
	DiscChoices disc;
} Settings;

static const Option options[] = {
	{ "json", 0, NULL, option_flag, offsetof(Settings, json), "Print it as JSON" },
	{ "members", 0, NULL, option_flag, offsetof(Settings, members), "List every member" },
	{ "chunks", 0, NULL, option_flag, offsetof(Settings, chunks), "List every chunk" },
	DISC_OPTIONS(offsetof(Settings, disc)),
};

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
	append_director_version((unsigned)number_of(info, "director_version"), &value);
	buffer_append_text(&value, strcmp(json_text_at(info, "platform"), "mac") == 0 ? " for Mac"
	                                                                              : " for Windows");
	if (json_is_true(json_object_get(info, "shockwave")))
		buffer_append_text(&value, ", Shockwave");
	else if (json_is_true(json_object_get(info, "protected")))
		buffer_append_text(&value, ", protected");
	print_row("Director", &value);
	print_text("Author", json_text_at(info, "author"));
	if (number_of(info, "frames") == 0)
		return;
	printf("Stage        %d x %d, %d-bit\n", number_of(info, "width"), number_of(info, "height"),
	       number_of(info, "color_depth"));
	printf("Frames       %d at %d a second\n", number_of(info, "frames"), number_of(info, "tempo"));
}

static void print_counts(const char *label, int total, json_t *counts) {
	Buffer value = { 0 };
	buffer_printf(&value, "%d", total);
	const char *type, *separator = ": ";
	json_t *count;
	json_object_foreach(counts, type, count) {
		buffer_printf(&value, "%s%d %s", separator, (int)json_integer_value(count), type);
		separator = ", ";
	}
	print_row(label, &value);
}

/* Each item is a name, or an object with one. */
static void print_names(const char *label, const json_t *list) {
	Buffer value = { 0 };
	for (size_t i = 0; i < json_array_size(list); i++) {
		const json_t *item = json_array_get(list, i);
		buffer_printf(&value, "%s%s", i ? ", " : "",
		              json_is_string(item) ? json_string_value(item) : json_text_at(item, "name"));
		if (json_object_get(item, "frame"))
			buffer_printf(&value, " (%d)", number_of(item, "frame"));
		if (json_object_get(item, "file"))
			buffer_append_text(&value, " (external)");
	}
	print_row(label, &value);
}

static void print_chunk_counts(const json_t *chunks) {
	json_t *counts = json_object();
	for (size_t i = 0; i < json_array_size(chunks); i++) {
		const char *tag = json_text_at(json_array_get(chunks, i), "tag");
		json_object_set_new(counts, tag, json_integer(number_of(counts, tag) + 1));
	}
	print_counts("Chunks", (int)json_array_size(chunks), counts);
	json_decref(counts);
}

static void print_member(const json_t *member) {
	char *place = memory_format("%d:%d", number_of(member, "cast"), number_of(member, "number"));
	Buffer value = { 0 };
	buffer_printf(&value, "%-12s \"%s\"",
	              json_text_at(member, json_object_get(member, "xtra") ? "xtra" : "type"),
	              json_text_at(member, "name"));
	if (json_object_get(member, "width"))
		buffer_printf(&value, ", %d x %d", number_of(member, "width"), number_of(member, "height"));
	if (json_object_get(member, "depth"))
		buffer_printf(&value, ", %d-bit", number_of(member, "depth"));
	if (json_object_get(member, "file"))
		buffer_printf(&value, ", linked to %s", json_text_at(member, "file"));
	print_row(place, &value);
	free(place);
}

static void print_chunk(const json_t *chunk) {
	terminal_printf(stdout, "%-12d %s %10d\n", number_of(chunk, "id"), json_text_at(chunk, "tag"),
	                number_of(chunk, "size"));
}

static void print_each(const json_t *list, void (*print)(const json_t *item)) {
	putchar('\n');
	for (size_t i = 0; i < json_array_size(list); i++)
		print(json_array_get(list, i));
}

static void print_description(const json_t *info) {
	print_text("File", json_text_at(info, "file"));
	print_names("Projector of", json_object_get(info, "projector_movies"));
	print_settings(info);
	print_counts("Members", number_of(info, "members"), json_object_get(info, "member_types"));
	printf("Handlers     %d\n", number_of(info, "handlers"));
	print_names("Casts", json_object_get(info, "casts"));
	print_text("Shared cast", json_text_at(info, "shared_cast"));
	print_names("Markers", json_object_get(info, "markers"));
	print_names("Xtras", json_object_get(info, "xtras"));
	print_chunk_counts(json_object_get(info, "chunks"));
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	Error error;
	GameLocation game;
	if (!named_game_open(operands->items, 1, settings->disc, &game, &error))
		return command_fail(&error);
	json_t *info = info_describe(game.files, game.start, game.folder_name, &error);
	named_game_close(&game, info != NULL, &error);
	if (!info)
		return command_fail(&error);
	const json_t *damage = json_object_get(info, "damage");
	for (size_t i = 0; i < json_array_size(damage); i++)
		terminal_complain("%s: %s", json_text_at(info, "file"),
		                  json_string_value(json_array_get(damage, i)));
	if (settings->json) {
		json_print(json_incref(info));
	} else {
		print_description(info);
		if (settings->members)
			print_each(json_object_get(info, "member_list"), print_member);
		if (settings->chunks)
			print_each(json_object_get(info, "chunks"), print_chunk);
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
