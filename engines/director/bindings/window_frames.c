/* MX 2004's settings for a window's frame. No frame is drawn, so each use is counted, and scripts
 * get a new list of the dictionary's names to change in vain. */
#include "engines/director/bindings/window_frames.h"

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
		{ "border", value_symbol(atom_of(vm, "line")) },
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
		{ "systemTrayIcon", value_boolean(false) },
		{ "systemTrayTooltip", string_of(vm, "") },
		{ "title", string_of(vm, "") },
		{ "titlebarOptions", title_bar_options(vm) },
		{ "type", value_symbol(atom_of(vm, "document")) },
	};
	return prop_list_of(vm, options, COUNT_OF(options));
}

Step window_frame_get_options(Vm *vm, Call *call) {
	vm_unsupported(vm, "property", call->name);
	return call_return(call, call->variant == FRAME_OPTIONS_TITLE_BAR    ? title_bar_options(vm)
	                         : call->variant == FRAME_OPTIONS_APPEARANCE ? appearance_options(vm)
	                                                                     : display_template(vm));
}
