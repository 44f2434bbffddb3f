/* The cursors of open files are state, so that showing one reads no file: PLAYER_RESOURCE_CURSORS
 * is a list in which each file's path is followed by a string of its cursors, each after its id. */
#include "engines/director/player/resource_cursors.h"

#include "engines/director/format/record_parts.h"
#include "engines/director/player/player.h"

#define TYPE_CURSOR FOURCC('C', 'U', 'R', 'S')

enum { CURSOR_SIZE = 68, OPEN_FILE_LIMIT = 32, ITEMS_A_FILE = 2, NO_CURSOR = 0, ARROW_CURSOR = -1 };
/* A projector has its own pictures for these, but the host's suit the screen better. */
enum { LAST_SYSTEM_CURSOR = 4, BLANK_CURSOR = 200 };

static bool decode(Bytes bytes, Cursor *cursor) {
	if (bytes.size < CURSOR_SIZE)
		return false;
	Reader r = reader_big_endian(bytes);
	*cursor = (Cursor){ .shape = CURSOR_PICTURE };
	for (size_t y = 0; y < CURSOR_SIDE; y++)
		cursor->black[y] = reader_u16(&r);
	for (size_t y = 0; y < CURSOR_SIDE; y++)
		cursor->mask[y] = reader_u16(&r);
	Point spot = record_read_point(&r);
	cursor->hot_spot =
	    (Point){ int_clamp(spot.x, 0, CURSOR_SIDE - 1), int_clamp(spot.y, 0, CURSOR_SIDE - 1) };
	return true;
}

static bool find_in_fork(const ResourceFork *fork, int32_t id, Cursor *cursor) {
	const Resource *resource = resource_fork_find(fork, TYPE_CURSOR, id);
	return resource && decode(resource->contents, cursor);
}

static bool find_in_string(Value cursors, int32_t id, Cursor *cursor) {
	Reader r = reader_big_endian(value_is_string(cursors) ? string_bytes(cursors) : (Bytes){ 0 });
	while (reader_left(&r) > 0) {
		bool wanted = reader_i16(&r) == id;
		Bytes bytes = reader_bytes(&r, CURSOR_SIZE);
		if (wanted)
			return decode(bytes, cursor);
	}
	return false;
}

static List *open_files(const Player *player) {
	Value files = player->values[PLAYER_RESOURCE_CURSORS];
	return value_is_list(files) ? value_as_list(files) : NULL;
}

bool resource_cursor_find(const Window *window, int32_t id, Cursor *cursor) {
	if (id == NO_CURSOR || id == ARROW_CURSOR)
		return false;
	const List *files = open_files(window->player);
	for (uint32_t end = files ? files->count : 0; end >= ITEMS_A_FILE; end -= ITEMS_A_FILE) {
		if (find_in_string(files->items[end - 1], id, cursor))
			return true;
	}
	return find_in_fork(&window->movie->resources, id, cursor) ||
	       (id > LAST_SYSTEM_CURSOR && id != BLANK_CURSOR &&
	        find_in_fork(locator_projector_resources(window->player->environment.locator), id,
	                     cursor));
}

static Value cursors_as_string(Vm *vm, const ResourceFork *fork) {
	size_t count;
	const Resource *resources = resource_fork_list(fork, TYPE_CURSOR, &count);
	Buffer all = { 0 };
	Writer w = record_writer(&all);
	for (size_t i = 0; i < count; i++) {
		if (resources[i].contents.size < CURSOR_SIZE)
			continue;
		writer_i16(&w, resources[i].id);
		buffer_append(&all, bytes_slice(resources[i].contents, 0, CURSOR_SIZE));
	}
	Value string = string_new(vm, buffer_bytes(&all));
	buffer_free(&all);
	return string;
}

static void forget(Vm *vm, List *files, uint32_t index) {
	for (int i = 0; i < ITEMS_A_FILE; i++)
		list_remove(vm, files, index);
}

bool resource_cursors_open(Player *player, const char *path) {
	Vm *vm = player->vm;
	ResourceFork fork;
	locator_read_resources(player->environment.locator, path, &fork);
	resource_cursors_close(player, path);
	if (!open_files(player))
		value_store(vm, &player->values[PLAYER_RESOURCE_CURSORS], list_of(vm, VALUE_LIST, NULL, 0));
	List *files = open_files(player);
	if (files->count >= OPEN_FILE_LIMIT * ITEMS_A_FILE)
		forget(vm, files, 0);
	list_append(vm, files, string_of(vm, path));
	list_append(vm, files, cursors_as_string(vm, &fork));
	bool has_resources = fork.resources.count > 0;
	resource_fork_free(&fork);
	return has_resources;
}

void resource_cursors_close(Player *player, const char *path) {
	List *files = open_files(player);
	for (uint32_t end = files ? files->count : 0; end >= ITEMS_A_FILE; end -= ITEMS_A_FILE) {
		Value name = files->items[end - ITEMS_A_FILE];
		if (!path ||
		    (value_is_string(name) && bytes_equal(string_bytes(name), bytes_of_text(path))))
			forget(player->vm, files, end - ITEMS_A_FILE);
	}
}
