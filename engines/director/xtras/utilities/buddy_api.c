/* Buddy API, Gary Smith's Xtra for all that is the system's. What it says of the machine and its
 * dialogs are here, and the rest is in files/. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/xtras/devices/pointer_and_keys.h"
#include "engines/director/xtras/files/buddy.h"
#include "engines/director/xtras/files/file_jobs.h"
#include "engines/director/xtras/xtras.h"

/* The answer to one of the words that a call takes: the text, or without one the number. */
typedef struct {
	const char *word, *text;
	int32_t number;
} Fact;

static Step return_fact(Vm *vm, Call *call, const Fact *facts, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (value_is_word(vm, call->args[0], facts[i].word))
			return call_return(call, facts[i].text ? string_of(vm, facts[i].text)
			                                       : value_integer(facts[i].number));
	}
	vm_unsupported(vm, "command", call->name);
	return call_return(call, string_of(vm, ""));
}

static Step get_version(Vm *vm, Call *call) {
	bool is_mac = vm->profile.platform == PLATFORM_MAC, is_late = vm->profile.version >= 1000;
	const Fact facts[] = {
		{ "os",
		  is_mac    ? (is_late ? "MacOSX" : "Mac9")
		  : is_late ? "WinXP"
		            : "Win98",
		  0 },
		{ "windows", is_late ? "5.1" : "4.10", 0 },
		{ "mac", is_late ? "10.3" : "9.1", 0 },
		{ "dos", "7.10", 0 },
		{ "build", is_late ? "2600" : "2222", 0 },
		{ "vfw", "4.0", 0 },
		{ "qt", "2.1.2.59", 0 },
		{ "qt3", "6.5.2", 0 },
		{ "directx", "4.09.00.0904", 0 },
		{ "buddy", "3.76", 0 },
	};
	return return_fact(vm, call, facts, COUNT_OF(facts));
}

static Step get_processor_fact(Vm *vm, Call *call) {
	static const Fact facts[] = { { "vendor", "GenuineIntel", 0 },
		                          { "type", NULL, 6 },
		                          { "model", NULL, 8 },
		                          { "stepping", NULL, 3 },
		                          { "speed", NULL, 800 } };
	return return_fact(vm, call, facts, COUNT_OF(facts));
}

static Step get_memory_fact(Vm *vm, Call *call) {
	MachineModel model = machine_model(&vm->profile);
	const Fact facts[] = { { "ram", NULL, model.memory },
		                   { "free ram", NULL, model.free_memory },
		                   { "swap", NULL, model.memory },
		                   { "free swap", NULL, model.memory } };
	return return_fact(vm, call, facts, COUNT_OF(facts));
}

static Step get_screen_fact(Vm *vm, Call *call) {
	const Player *player = call->host;
	Rect screen = machine_screen(player);
	const Fact facts[] = { { "width", NULL, rect_width(screen) },
		                   { "height", NULL, rect_height(screen) },
		                   { "depth", NULL, player->screen.depth },
		                   { "refresh", NULL, TICKS_PER_SECOND },
		                   { "fontheight", NULL, 16 },
		                   { "titlebar height", NULL, 19 },
		                   { "menubar height", NULL, 19 } };
	return return_fact(vm, call, facts, COUNT_OF(facts));
}

static Step ask(Vm *vm, Call *call) {
	static const struct {
		const char *name, *labels[DIALOG_BUTTON_LIMIT];
	} sets[] = {
		{ "OK", { "OK" } },
		{ "OKCancel", { "OK", "Cancel" } },
		{ "RetryCancel", { "Retry", "Cancel" } },
		{ "AbortRetryIgnore", { "Abort", "Retry", "Ignore" } },
		{ "YesNo", { "Yes", "No" } },
		{ "YesNoCancel", { "Yes", "No", "Cancel" } },
	};
	size_t set = COUNT_OF(sets) - 1;
	while (set > 0 && !value_is_word(vm, call_argument(call, 2), sets[set].name))
		set--;
	int32_t usual;
	if (!integer_argument(vm, call, 4, 1, &usual))
		return STEP_ERROR;
	return system_dialog_ask(vm, call->args[0], sets[set].labels, int_max(usual, 1) - 1);
}

static Step ask_with_own_buttons(Vm *vm, Call *call) {
	enum { FIRST_LABEL = 2, USUAL_BUTTON = 6 };
	int32_t usual;
	if (!integer_argument(vm, call, USUAL_BUTTON, 1, &usual))
		return STEP_ERROR;
	char *texts[DIALOG_BUTTON_LIMIT];
	const char *labels[DIALOG_BUTTON_LIMIT] = { "OK" };
	for (uint32_t i = 0, count = 0; i < DIALOG_BUTTON_LIMIT; i++) {
		texts[i] = value_to_utf8(vm, call->args[FIRST_LABEL + i]);
		if (*texts[i])
			labels[count++] = texts[i];
	}
	Step step = system_dialog_ask(vm, call->args[0], labels, int_max(usual, 1) - 1);
	for (size_t i = 0; i < DIALOG_BUTTON_LIMIT; i++)
		free(texts[i]);
	return step;
}

static Step choose_file(Vm *vm, Call *call) {
	bool saves = value_is_word(vm, call->args[0], "save");
	return system_dialog_choose_file(vm, saves ? SYSTEM_DIALOG_SAVE : SYSTEM_DIALOG_OPEN,
	                                 call_argument(call, 5), call_argument(call, 2));
}

static Step copy_text(Vm *vm, Call *call) {
	Machine *machine = ((Player *)call->host)->machine;
	value_store(vm, &machine->values[MACHINE_CLIPBOARD], lingo_to_string(vm, call->args[0]));
	return return_integer(call, true);
}

static Step paste_text(Vm *vm, Call *call) {
	Value text = ((const Player *)call->host)->machine->values[MACHINE_CLIPBOARD];
	return call_return(call, value_is_string(text) ? value_retain(text) : string_of(vm, ""));
}

enum { PERCENT = 100 };

static Step get_volume(Vm *vm, Call *call) {
	Player *player = call->host;
	bool is_cd = value_is_word(vm, call->args[0], "cd");
	int32_t full = is_cd ? MIXER_FULL_VOLUME : SOUND_LEVEL_HIGHEST;
	int32_t volume = is_cd ? player->machine->cd.volumes[0] : player->sounds.level;
	return return_integer(call, (volume * PERCENT + full / 2) / full);
}

static Step set_volume(Vm *vm, Call *call) {
	Player *player = call->host;
	int32_t percent;
	if (!lingo_to_integer(vm, call->args[1], &percent))
		return STEP_ERROR;
	percent = int_clamp(percent, 0, PERCENT);
	if (value_is_word(vm, call->args[0], "cd"))
		memset(cd_player_of(player)->volumes, (percent * MIXER_FULL_VOLUME + PERCENT / 2) / PERCENT,
		       AUDIO_CHANNELS);
	else if (value_is_word(vm, call->args[0], "master") || value_is_word(vm, call->args[0], "wave"))
		sounds_set_level(player, (percent * SOUND_LEVEL_HIGHEST + PERCENT / 2) / PERCENT,
		                 player->sounds.enabled);
	else
		vm_unsupported(vm, "command", call->name);
	return return_integer(call, true);
}

static Step sleep_for(Vm *vm, Call *call) {
	int32_t ms;
	if (!lingo_to_integer(vm, call->args[0], &ms))
		return STEP_ERROR;
	return machine_wait(vm, vm->now_ns + (uint64_t)int_max(ms, 0) * NS_PER_MS);
}

/* The cipher is not known. Text that stays as it is can at least be read back. */
static Step leave_unencrypted(Vm *vm, Call *call) {
	vm_unsupported(vm, "command", call->name);
	return get_itself(vm, call);
}

static const Builtin globals[] = {
	{ "baVersion", V_XTRAS, V_OPEN, 1, 1, get_version, 0 },
	{ "baCpuInfo", V_XTRAS, V_OPEN, 1, 1, get_processor_fact, 0 },
	{ "baMemoryInfo", V_XTRAS, V_OPEN, 1, 1, get_memory_fact, 0 },
	{ "baScreenInfo", V_XTRAS, V_OPEN, 1, 1, get_screen_fact, 0 },
	{ "baCommandArgs", V_XTRAS, V_OPEN, 0, 0, give_empty_text, 0 },
	{ "baMsgBox", V_XTRAS, V_OPEN, 1, 5, ask, 0 },
	{ "baMsgBoxEx", V_XTRAS, V_OPEN, 5, 7, ask_with_own_buttons, 0 },
	{ "baGetFilename", V_XTRAS, V_OPEN, 1, 6, choose_file, 0 },
	{ "baCopyText", V_XTRAS, V_OPEN, 1, 1, copy_text, 0 },
	{ "baPasteText", V_XTRAS, V_OPEN, 0, 0, paste_text, 0 },
	{ "baGetVolume", V_XTRAS, V_OPEN, 1, 1, get_volume, 0 },
	{ "baSetVolume", V_XTRAS, V_OPEN, 2, 2, set_volume, 0 },
	{ "baSleep", V_XTRAS, V_OPEN, 1, 1, sleep_for, 0 },
	{ "baPlaceCursor", V_XTRAS, V_OPEN, 2, 2, move_mouse, 0 },
	{ "baKeyIsDown", V_XTRAS, V_OPEN, 1, 1, key_is_down, 0 },
	{ "baEncryptText", V_XTRAS, V_OPEN, 1, 1, leave_unencrypted, 0 },
	{ "baDecryptText", V_XTRAS, V_OPEN, 1, 1, leave_unencrypted, 0 },

	{ "baSysFolder", V_XTRAS, V_OPEN, 1, 1, buddy_system_folder, 0 },
	{ "baDiskInfo", V_XTRAS, V_OPEN, 2, 2, buddy_disk_info, 0 },
	{ "baDiskList", V_XTRAS, V_OPEN, 0, 0, buddy_disk_list, 0 },
	{ "baFindDrive", V_XTRAS, V_OPEN, 2, 2, buddy_find_drive, 0 },
	{ "baFileExists", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_FIND_FILE },
	{ "baFolderExists", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_FIND_FOLDER },
	{ "baCreateFolder", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_MAKE_FOLDER },
	{ "baDeleteFolder", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_DELETE_FOLDER },
	{ "baRenameFile", V_XTRAS, V_OPEN, 2, 2, buddy_do_job, JOB_RENAME_FILE },
	{ "baDeleteFile", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_DELETE_FILE },
	{ "baRecycleFile", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_DELETE_FILE },
	{ "baDeleteXFiles", V_XTRAS, V_OPEN, 2, 2, buddy_do_job, JOB_DELETE_FILES },
	{ "baXDelete", V_XTRAS, V_OPEN, 2, 2, buddy_do_job, JOB_DELETE_TREE },
	{ "baSetFileAttributes", V_XTRAS, V_OPEN, 1, 1, buddy_do_job, JOB_FIND_FILE },
	{ "baCopyFile", V_XTRAS, V_OPEN, 2, 3, buddy_copy, JOB_COPY_FILE },
	{ "baCopyFileProgress", V_XTRAS, V_OPEN, 2, 3, buddy_copy, JOB_COPY_FILE },
	{ "baCopyXFiles", V_XTRAS, V_OPEN, 3, 4, buddy_copy, JOB_COPY_FILES },
	{ "baCopyXFilesProgress", V_XTRAS, V_OPEN, 3, 4, buddy_copy, JOB_COPY_FILES },
	{ "baXCopy", V_XTRAS, V_OPEN, 3, 4, buddy_copy, JOB_COPY_TREE },
	{ "baXCopyProgress", V_XTRAS, V_OPEN, 3, 4, buddy_copy, JOB_COPY_TREE },
	{ "baFileList", V_XTRAS, V_OPEN, 1, 2, buddy_list_folder, LIST_FILES },
	{ "baFolderList", V_XTRAS, V_OPEN, 1, 1, buddy_list_folder, LIST_FOLDERS },
	{ "baFileSize", V_XTRAS, V_OPEN, 1, 1, buddy_file_size, 0 },
	{ "baFileAttributes", V_XTRAS, V_OPEN, 1, 1, buddy_file_attributes, 0 },
	{ "baFindFirstFile", V_XTRAS, V_OPEN, 2, 2, buddy_find_first_file, 0 },
	{ "baFindNextFile", V_XTRAS, V_OPEN, 0, 0, buddy_find_next_file, 0 },
	{ "baFindClose", V_XTRAS, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "baTempFileName", V_XTRAS, V_OPEN, 0, 0, buddy_temporary_name, 0 },
	{ "baShortFileName", V_XTRAS, V_OPEN, 1, 1, get_itself, 0 },
	{ "baLongFileName", V_XTRAS, V_OPEN, 1, 1, get_itself, 0 },

	{ "baReadIni", V_XTRAS, V_OPEN, 4, 4, buddy_read_setting, STORE_INI },
	{ "baWriteIni", V_XTRAS, V_OPEN, 4, 4, buddy_write_setting, STORE_INI },
	{ "baDeleteIniEntry", V_XTRAS, V_OPEN, 3, 3, buddy_delete_setting, STORE_INI },
	{ "baDeleteIniSection", V_XTRAS, V_OPEN, 2, 2, buddy_delete_setting, STORE_INI },
	{ "baIniKeyList", V_XTRAS, V_OPEN, 2, 2, buddy_list_settings, STORE_INI },
	{ "baIniSectionList", V_XTRAS, V_OPEN, 1, 1, buddy_list_sections, STORE_INI },
	{ "baFlushIni", V_XTRAS, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "baReadRegString", V_XTRAS, V_OPEN, 4, 4, buddy_read_setting, STORE_REGISTRY_STRING },
	{ "baReadRegNumber", V_XTRAS, V_OPEN, 4, 4, buddy_read_setting, STORE_REGISTRY_NUMBER },
	{ "baWriteRegString", V_XTRAS, V_OPEN, 4, 4, buddy_write_setting, STORE_REGISTRY_STRING },
	{ "baWriteRegNumber", V_XTRAS, V_OPEN, 4, 4, buddy_write_setting, STORE_REGISTRY_NUMBER },
	{ "baDeleteReg", V_XTRAS, V_OPEN, 3, 3, buddy_delete_setting, STORE_REGISTRY_STRING },
	{ "baRegValueList", V_XTRAS, V_OPEN, 2, 2, buddy_list_settings, STORE_REGISTRY_STRING },
	{ "baRegKeyList", V_XTRAS, V_OPEN, 2, 2, buddy_list_sections, STORE_REGISTRY_STRING },

	/* These ask for what is so here, or keep out of the way a desktop that a game never meets. */
	{ "baPrevious", V_XTRAS, V_OPEN, 0, 0, give_variant, false },
	{ "baSoundCard", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baFontInstalled", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baAdministrator", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baRegister", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baWinHandle", V_XTRAS, V_OPEN, 0, 0, give_variant, 1 },
	{ "baStageHandle", V_XTRAS, V_OPEN, 0, 0, give_variant, 1 },
	{ "baActiveWindow", V_XTRAS, V_OPEN, 0, 0, give_variant, 1 },
	{ "baActivateWindow", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baWindowToFront", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
	{ "baSetDisplay", V_XTRAS, V_OPEN, 0, 0, give_variant, 0 },
	{ "baDisableDiskErrors", V_XTRAS, V_OPEN, 0, 0, give_variant, 0 },
	{ "baDisableScreenSaver", V_XTRAS, V_OPEN, 0, 0, give_variant, 0 },
	{ "baDisableSwitching", V_XTRAS, V_OPEN, 0, 0, give_variant, 0 },
	{ "baHideTaskBar", V_XTRAS, V_OPEN, 0, 0, give_variant, 0 },
};

const Xtra buddy_api_xtra = { "BudAPI", V_XTRAS, NULL, globals, COUNT_OF(globals) };

/* It has some two hundred handlers, and all are named alike. */
bool buddy_api_lacks(Vm *vm, Atom name) {
	const char *text = atom_text(vm, name);
	return vm->profile.version >= V_XTRAS && strncmp(text, "ba", 2) == 0 && text[2] >= 'A' &&
	       text[2] <= 'Z';
}
