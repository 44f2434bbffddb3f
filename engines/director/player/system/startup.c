#include "engines/director/player/system/startup.h"

#include <stdlib.h>

#include "engines/director/lingo/compiler/cast_scripts.h"
#include "engines/director/player/player.h"

#define FILE_NAME "LINGO.INI"

static Blob *read_file(const Player *player, const char *start) {
	FileSystem *files = sandbox_files(player->sandbox);
	char *folder = path_folder(start), *wanted = path_join(folder, FILE_NAME);
	bool is_folder;
	char *path = file_system_find(files, wanted, &is_folder);
	Error error;
	Blob *file =
	    path && !is_folder ? locator_read(player->environment.locator, path, &error) : NULL;
	if (path && !is_folder && !file)
		player->host.console->warning(player->host.console, error.message);
	free(path);
	free(wanted);
	free(folder);
	return file;
}

/* NULL where nothing of it compiles. */
static ScriptRecord *compile(const Player *player, Bytes text) {
	const LingoProfile *profile = &player->vm->profile;
	const CompileOptions options = { .version = profile->version, .encoding = profile->encoding };
	char *damage;
	ScriptRecord *record = cast_scripts_salvage(text, &options, FILE_NAME, &damage);
	if (damage)
		player->host.console->warning(player->host.console, damage);
	free(damage);
	return record;
}

/* The handler takes the place of the frame cycle, which the scheduler puts back when it ends. */
void startup_schedule(Window *stage, const char *start) {
	Vm *vm = stage->player->vm;
	Blob *file = vm->profile.platform == PLATFORM_WINDOWS ? read_file(stage->player, start) : NULL;
	ScriptRecord *record = file ? compile(stage->player, blob_bytes(file)) : NULL;
	blob_release(file);
	if (!record)
		return;
	Script *script = script_new(vm, record, bytes_of_text(FILE_NAME), VOID_VALUE);
	Handler *handler = script_find_handler(script, atom_of(vm, "startUp"));
	if (handler)
		scheduler_replace_fiber(stage, fiber_new_call(vm, stage->context, handler, NULL, NULL, 0));
	value_release(vm, value_of(script));
	script_record_release(record);
}
