/* Plain settings, and what the machine claims to be. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"

enum { FACT_TYPE, FACT_MEMORY, FACT_FREE_MEMORY };

static Step get_setting(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, ((const Player *)call->host)->settings[call->variant]);
}

static Step set_setting(Vm *vm, Call *call) {
	return step_of(
	    lingo_to_integer(vm, new_value(call), &((Player *)call->host)->settings[call->variant]));
}

static Step get_player_value(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(((const Player *)call->host)->values[call->variant]));
}

static Step set_player_value(Vm *vm, Call *call) {
	value_store(vm, &((Player *)call->host)->values[call->variant], value_retain(new_value(call)));
	return STEP_DONE;
}

static Step get_product_name(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, "Director"));
}

static Step get_fact(Vm *vm, Call *call) {
	MachineModel model = machine_model(&vm->profile);
	const int32_t facts[] = { model.type, model.memory, model.free_memory };
	return return_integer(call, facts[call->variant]);
}

static Step get_desktop(Vm *vm, Call *call) {
	Value screen = list_of_rect(vm, machine_screen(call->host));
	call->result = list_of(vm, VALUE_LIST, &screen, 1);
	value_release(vm, screen);
	return STEP_DONE;
}

static Step get_trace(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, false);
}

/* Many games turn tracing off, which is as it is here. */
static Step set_trace(Vm *vm, Call *call) {
	if (lingo_truth(new_value(call)))
		vm_unsupported(vm, "property", call->name);
	return STEP_DONE;
}

static Step mci(Vm *vm, Call *call) {
	char *command = value_to_utf8(vm, call->args[0]);
	Buffer answer = { 0 };
	uint64_t until = mci_send(call->host, command, &answer);
	value_store(vm, &vm->result, string_new(vm, buffer_bytes(&answer)));
	buffer_free(&answer);
	free(command);
	return machine_wait(vm, until);
}

static const Builtin builtins[] = {
	{ "mci", V_ANY, V_OPEN, 1, 1, mci, 0 },
	{ "appMinimize", 700, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "freeBlock", V_ANY, V_OPEN, 0, 0, get_fact, FACT_FREE_MEMORY },
	{ "freeBytes", V_ANY, V_OPEN, 0, 0, get_fact, FACT_FREE_MEMORY },
	{ "idleLoadDone", 500, V_OPEN, 0, 1, give_variant, true },
	{ "ramNeeded", V_ANY, V_OPEN, 0, 2, give_variant, 0 },
};

#define SETTING(name, since, setting)                                                              \
	{ name, since, V_OPEN, get_setting, set_setting, setting }

static const Property properties[] = {
	SETTING("beepOn", V_ANY, SETTING_BEEP_ON),
	SETTING("buttonStyle", V_ANY, SETTING_BUTTON_STYLE),
	SETTING("centerStage", V_ANY, SETTING_CENTER_STAGE),
	SETTING("checkBoxAccess", V_ANY, SETTING_CHECK_BOX_ACCESS),
	SETTING("checkBoxType", V_ANY, SETTING_CHECK_BOX_TYPE),
	SETTING("exitLock", V_ANY, SETTING_EXIT_LOCK),
	SETTING("fixStageSize", V_ANY, SETTING_FIX_STAGE_SIZE),
	SETTING("fullColorPermit", V_ANY, SETTING_FULL_COLOR_PERMIT),
	SETTING("imageDirect", V_ANY, SETTING_IMAGE_DIRECT),
	SETTING("preLoadEventAbort", V_ANY, SETTING_PRELOAD_EVENT_ABORT),
	SETTING("preLoadRAM", V_ANY, SETTING_PRELOAD_RAM),
	SETTING("romanLingo", V_ANY, SETTING_ROMAN_LINGO),
	SETTING("searchCurrentFolder", V_ANY, SETTING_SEARCH_CURRENT_FOLDER),
	SETTING("switchColorDepth", V_ANY, SETTING_SWITCH_COLOR_DEPTH),
	SETTING("timeoutKeyDown", V_ANY, SETTING_TIMEOUT_KEY_DOWN),
	SETTING("timeoutLength", V_ANY, SETTING_TIMEOUT_LENGTH),
	SETTING("timeoutMouse", V_ANY, SETTING_TIMEOUT_MOUSE),
	SETTING("timeoutPlay", V_ANY, SETTING_TIMEOUT_PLAY),
	SETTING("traceLoad", V_ANY, SETTING_TRACE_LOAD),
	SETTING("updateMovieEnabled", V_ANY, SETTING_UPDATE_MOVIE_ENABLED),
	SETTING("idleHandlerPeriod", 500, SETTING_IDLE_HANDLER_PERIOD),
	SETTING("updateLock", 500, SETTING_UPDATE_LOCK),
	/* These tuned loading, a browser's menu or the authoring program, and only keep their values.
	 */
	SETTING("allowCustomCaching", 800, SETTING_ALLOW_CUSTOM_CACHING),
	SETTING("allowGraphicMenu", 800, SETTING_ALLOW_GRAPHIC_MENU),
	SETTING("allowSaveLocal", 800, SETTING_ALLOW_SAVE_LOCAL),
	SETTING("allowTransportControl", 800, SETTING_ALLOW_TRANSPORT_CONTROL),
	SETTING("allowVolumeControl", 800, SETTING_ALLOW_VOLUME_CONTROL),
	SETTING("allowZooming", 800, SETTING_ALLOW_ZOOMING),
	SETTING("cpuHogTicks", 600, SETTING_CPU_HOG_TICKS),
	SETTING("debugPlaybackEnabled", 800, SETTING_DEBUG_PLAYBACK_ENABLED),
	SETTING("editShortcutsEnabled", 800, SETTING_EDIT_SHORTCUTS_ENABLED),
	SETTING("emulateMultiButtonMouse", 500, SETTING_EMULATE_MULTI_BUTTON_MOUSE),
	SETTING("idleLoadMode", 500, SETTING_IDLE_LOAD_MODE),
	SETTING("idleLoadPeriod", 500, SETTING_IDLE_LOAD_PERIOD),
	SETTING("idleLoadTag", 500, SETTING_IDLE_LOAD_TAG),
	SETTING("idleReadChunkSize", 500, SETTING_IDLE_READ_CHUNK_SIZE),
	SETTING("inlineImeEnabled", 800, SETTING_INLINE_IME_ENABLED),
	SETTING("movieImageQuality", 800, SETTING_MOVIE_IMAGE_QUALITY),
	SETTING("netThrottleTicks", 600, SETTING_NET_THROTTLE_TICKS),
	SETTING("safePlayer", 600, SETTING_SAFE_PLAYER),
	SETTING("scriptExecutionStyle", 1000, SETTING_SCRIPT_EXECUTION_STYLE),
	SETTING("useFastQuads", 800, SETTING_USE_FAST_QUADS),
	{ "alertHook", 600, V_OPEN, get_player_value, set_player_value, PLAYER_ALERT_HOOK },
	{ "deskTopRectList", 500, V_OPEN, get_desktop, NULL, 0 },
	{ "traceScript", 1000, V_OPEN, get_trace, set_trace, 0 },
	{ "actorList", V_ANY, V_OPEN, get_player_value, set_player_value, PLAYER_ACTORS },
	{ "perFrameHook", V_ANY, V_OPEN, get_player_value, set_player_value, PLAYER_FRAME_HOOK },
	{ "searchPath", V_ANY, V_OPEN, get_player_value, set_player_value, PLAYER_SEARCH_PATHS },
	{ "searchPaths", V_ANY, V_OPEN, get_player_value, set_player_value, PLAYER_SEARCH_PATHS },
	{ "searchPathList", 1000, V_OPEN, get_player_value, set_player_value, PLAYER_SEARCH_PATHS },
	{ "activeCastLib", 500, V_OPEN, give_variant, call_does_nothing, 0 },
	{ "fileFreeSize", 1000, V_OPEN, give_variant, NULL, 0 },
	/* A projector knows nothing of who bought Director. */
	{ "organizationName", 500, V_OPEN, give_empty_text, NULL, 0 },
	{ "productName", 500, V_OPEN, get_product_name, NULL, 0 },
	{ "serialNumber", 500, V_OPEN, give_empty_text, NULL, 0 },
	{ "traceLogFile", V_ANY, V_OPEN, give_empty_text, call_does_nothing, 0 },
	{ "userName", 500, V_OPEN, give_empty_text, NULL, 0 },
	{ "colorQD", V_ANY, V_OPEN, give_variant, NULL, true },
	{ "freeBlock", V_ANY, V_OPEN, get_fact, NULL, FACT_FREE_MEMORY },
	{ "freeBytes", V_ANY, V_OPEN, get_fact, NULL, FACT_FREE_MEMORY },
	{ "machineType", V_ANY, V_OPEN, get_fact, NULL, FACT_TYPE },
	{ "memorySize", V_ANY, V_OPEN, get_fact, NULL, FACT_MEMORY },
	{ "movieFileFreeSize", V_ANY, V_OPEN, give_variant, NULL, 0 },
	{ "multiSound", V_ANY, V_OPEN, give_variant, NULL, true },
	/* Even without FFmpeg, since nothing that a script sees depends on the host. */
	{ "quickTimePresent", V_ANY, V_OPEN, give_variant, NULL, true },
	{ "videoForWindowsPresent", V_ANY, V_OPEN, give_variant, NULL, true },
	{ "trace", V_ANY, V_OPEN, get_trace, set_trace, 0 },
};

void bind_system(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
