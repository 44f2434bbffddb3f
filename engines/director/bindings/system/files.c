/* The movie's own file, and the folders around it. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/drives.h"

#define SAVE_NS (10 * NS_PER_MS)

enum { APPLICATION_NAME, APPLICATION_PATH };

static Step get_movie_name(Vm *vm, Call *call) {
	return call_return(call, string_from_utf8(vm, path_name(current_movie(vm)->path)));
}

static Step get_movie_path(Vm *vm, Call *call) {
	return call_return(call, string_from_path(vm, current_movie(vm)->folder, true));
}

/* The file that the game started from stands for the projector. */
static Step get_application(Vm *vm, Call *call) {
	const char *path = locator_start(((const Player *)call->host)->environment.locator);
	char *folder = path_folder(path);
	call->result = call->variant == APPLICATION_PATH ? string_from_path(vm, folder, true)
	                                                 : string_from_utf8(vm, path_name(path));
	free(folder);
	return STEP_DONE;
}

/* The dictionary's example is "800". */
static Step get_file_version(Vm *vm, Call *call) {
	return call_return(call, lingo_to_string(vm, value_integer(current_movie(vm)->config.version)));
}

static Step get_movie_file_size(Vm *vm, Call *call) {
	const Player *player = call->host;
	Error error;
	Blob *file = locator_read(player->environment.locator, current_movie(vm)->path, &error);
	size_t size = blob_bytes(file).size;
	blob_release(file);
	return return_integer(call, size < INT32_MAX ? (int32_t)size : INT32_MAX);
}

static Step get_nth_file_name_in_folder(Vm *vm, Call *call) {
	const Player *player = call->host;
	int32_t number;
	if (!lingo_to_integer(vm, call->args[1], &number))
		return STEP_ERROR;
	budget_charge(vm, FILE_SEARCH_NS);
	DriveFile folder = drives_find_folder(player, call->args[0]);
	FileList entries = drives_list(player, &folder);
	bool exists = number >= 1 && (size_t)number <= entries.count;
	call->result = string_from_utf8(vm, exists ? entries.items[number - 1].name : "");
	file_list_free(&entries);
	free(folder.path);
	return STEP_DONE;
}

static Step save(Vm *vm, Cast *cast, Value name, const char *usual_path) {
	Window *window = player_current_window(vm);
	Value spelling = lingo_to_string(vm, name);
	char *path = window_place_file(window, string_bytes(spelling));
	value_release(vm, spelling);
	Error error;
	budget_charge_media(vm, SAVE_NS);
	bool saved = window_save_cast(window, cast, path ? path : usual_path, &error);
	free(path);
	return step_of(saved || player_fail(window->player, &error));
}

static Step save_movie(Vm *vm, Call *call) {
	const Movie *movie = player_current_window(vm)->movie;
	return save(vm, movie->casts.own.items[0], call_argument(call, 0), movie->path);
}

static Step save_cast_lib(Vm *vm, Call *call) {
	Cast *cast = value_to_cast(vm, call->args[0]);
	if (!cast)
		return vm_error(vm, "Cast not found");
	if (cast->is_external)
		return save(vm, cast, call_argument(call, 1), cast->path);
	vm_unsupported(vm, "command", atom_of(vm, "save of an internal cast"));
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "getNthFileNameInFolder", V_ANY, V_OPEN, 2, 2, get_nth_file_name_in_folder, 0 },
	{ "saveMovie", V_ANY, V_OPEN, 0, 1, save_movie, 0 },
};

static const Builtin cast_lib_methods[] = {
	{ "save", 500, V_OPEN, 1, 2, save_cast_lib, 0 },
};

static const Property properties[] = {
	{ "movie", V_ANY, V_OPEN, get_movie_name, NULL, 0 },
	{ "movieName", V_ANY, V_OPEN, get_movie_name, NULL, 0 },
	{ "moviePath", V_ANY, V_OPEN, get_movie_path, NULL, 0 },
	{ "pathName", V_ANY, V_OPEN, get_movie_path, NULL, 0 },
	{ "path", 1000, V_OPEN, get_movie_path, NULL, 0 },
	{ "applicationName", 600, V_OPEN, get_application, NULL, APPLICATION_NAME },
	{ "applicationPath", 500, V_OPEN, get_application, NULL, APPLICATION_PATH },
	{ "fileSize", 1000, V_OPEN, get_movie_file_size, NULL, 0 },
	{ "fileVersion", 1000, V_OPEN, get_file_version, NULL, 0 },
	{ "movieFileVersion", 800, V_OPEN, get_file_version, NULL, 0 },
	{ "movieFileSize", V_ANY, V_OPEN, get_movie_file_size, NULL, 0 },
};

void bind_files(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_BUILTINS(vm, VALUE_CAST_LIB, cast_lib_methods);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
