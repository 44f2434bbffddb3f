/* MX 2004's settings for a window's frame. player/window_frame.c reads those that show. */
#include "engines/director/bindings/stage/windows.h"
#include "engines/director/player/window_frame.h"

static Value title_bar_options(Vm *vm) {
	const NamedValue options[] = {
		{ "icon", VOID_VALUE },
		{ "visible", value_boolean(true) },
		{ "closeBox", value_boolean(true) },
		{ "minimizeBox", value_boolean(true) },
		{ "maximizeBox", value_boolean(true) },
		{ "sideTitlebar", value_boolean(false) },
	};
	return prop_list_of(vm, options, COUNT_OF(options));
}

static Value appearance_options(Vm *vm) {
	const NamedValue options[] = {
		{ "mask", VOID_VALUE },
		{ "border", symbol_of(vm, "line") },
		{ "metal", value_boolean(false) },
		{ "dragRegionMask", VOID_VALUE },
		{ "shadow", value_boolean(false) },
		{ "liveResize", value_boolean(false) },
	};
	return prop_list_of(vm, options, COUNT_OF(options));
}

static Value display_template(Vm *vm) {
	const NamedValue options[] = {
		{ "appearanceOptions", appearance_options(vm) },
		{ "dockingEnabled", value_boolean(false) },
		{ "resizable", value_boolean(false) },
		{ "sizeState", symbol_of(vm, "normal") },
		{ "systemTrayIcon", value_boolean(false) },
		{ "systemTrayTooltip", string_of(vm, "") },
		{ "title", string_of(vm, "") },
		{ "titlebarOptions", title_bar_options(vm) },
		{ "type", symbol_of(vm, "document") },
	};
	return prop_list_of(vm, options, COUNT_OF(options));
}

/* They are made on first use. */
static PropList *settings_of(Vm *vm, Window *window) {
	Value *slot = window_frame_slot(window);
	if (!value_is_prop_list(*slot))
		value_store(vm, slot, display_template(vm));
	value_store(vm, &window->settings, value_retain(*slot));
	return value_as_prop_list(*slot);
}

static void store(Vm *vm, PropList *settings, Value name, Value value) {
	PropEntry *entry = prop_list_find(vm, settings, name);
	if (entry)
		value_store(vm, &entry->value, value_retain(value));
}

static Step use_setting(Vm *vm, Call *call) {
	Window *window = value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	PropList *settings = settings_of(vm, window);
	if (call->argc > 1)
		store(vm, settings, value_symbol(call->name), new_value(call));
	const PropEntry *entry = prop_list_find(vm, settings, value_symbol(call->name));
	return call_return(call, entry && call->argc == 1 ? value_retain(entry->value) : VOID_VALUE);
}

static Step get_template(Vm *vm, Call *call) {
	return call_return(call, value_retain(value_of(settings_of(vm, player_current_window(vm)))));
}

enum { INTO_GIVEN, INTO_CURRENT };

static Step merge(Vm *vm, Call *call) {
	Window *window = call->variant == INTO_CURRENT ? player_current_window(vm)
	                                               : value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	PropList *settings = settings_of(vm, window);
	if (!value_is_prop_list(new_value(call)))
		return vm_error(vm, "Property list expected");
	const PropList *changes = value_as_prop_list(new_value(call));
	for (uint32_t i = 0; i < changes->count; i++)
		store(vm, settings, changes->entries[i].key, changes->entries[i].value);
	return STEP_DONE;
}

enum { SIZE_NORMAL, SIZE_MINIMIZED, SIZE_MAXIMIZED };

static Step set_size_state(Vm *vm, Call *call) {
	static const char *const states[] = { "normal", "minimized", "maximized" };
	Window *window = value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	store(vm, settings_of(vm, window), symbol_of(vm, "sizeState"),
	      symbol_of(vm, states[call->variant]));
	window_frame_zoom(window, call->variant == SIZE_MAXIMIZED);
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "maximize", 1000, V_OPEN, 1, 1, set_size_state, SIZE_MAXIMIZED },
	{ "mergeProps", 1000, V_OPEN, 2, 2, merge, INTO_GIVEN },
	{ "minimize", 1000, V_OPEN, 1, 1, set_size_state, SIZE_MINIMIZED },
	{ "restore", 1000, V_OPEN, 1, 1, set_size_state, SIZE_NORMAL },
};

static const Property properties[] = {
	{ "appearanceOptions", 1000, V_OPEN, use_setting, use_setting, 0 },
	{ "dockingEnabled", 1000, V_OPEN, use_setting, use_setting, 0 },
	{ "resizable", 1000, V_OPEN, use_setting, use_setting, 0 },
	{ "sizeState", 1000, V_OPEN, use_setting, NULL, 0 },
	{ "titlebarOptions", 1000, V_OPEN, use_setting, use_setting, 0 },
	{ "type", 1000, V_OPEN, use_setting, use_setting, 0 },
};

static const Builtin builtins[] = {
	{ "mergeDisplayTemplate", 1000, V_OPEN, 1, 1, merge, INTO_CURRENT },
};

static const Property global_properties[] = {
	{ "displayTemplate", 1000, V_OPEN, get_template, merge, INTO_CURRENT },
};

void bind_window_frames(Vm *vm, uint32_t window_scope) {
	ADD_BUILTINS(vm, window_scope, methods);
	ADD_PROPERTIES(vm, window_scope, properties);
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
