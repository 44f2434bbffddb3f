/* RearWindow, which hid the Finder behind a small stage, and FixPalette, which mended QuickTime's
 * colours after a change of palette. Neither has that work to do here, but games ask about the
 * screen through the first, and check that both succeed. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/xtras/xtras.h"

enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM };

static Step get_screen_edge(Vm *vm, Call *call) {
	(void)vm;
	Rect screen = machine_screen(call->host);
	const int32_t edges[] = { screen.left, screen.top, screen.right, screen.bottom };
	return return_integer(call, edges[call->variant]);
}

static Step get_memory_needed(Vm *vm, Call *call) {
	(void)vm;
	Rect screen = machine_screen(call->host);
	int64_t bytes = (int64_t)rect_width(screen) * rect_height(screen);
	return return_integer(call, bytes < INT32_MAX ? (int32_t)bytes : INT32_MAX);
}

static Step get_application_name(Vm *vm, Call *call) {
	const Locator *locator = ((const Player *)call->host)->environment.locator;
	return call_return(call, string_from_utf8(vm, path_name(locator_start(locator))));
}

static const Builtin rear_window_methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mGetAppName", V_ANY, V_OPEN, 1, 1, get_application_name, 0 },
	{ "mGetMemoryNeeded", V_ANY, V_OPEN, 1, 1, get_memory_needed, 0 },
	{ "mGetScreenLeft", V_ANY, V_OPEN, 1, 1, get_screen_edge, EDGE_LEFT },
	{ "mGetScreenTop", V_ANY, V_OPEN, 1, 1, get_screen_edge, EDGE_TOP },
	{ "mGetScreenRight", V_ANY, V_OPEN, 1, 1, get_screen_edge, EDGE_RIGHT },
	{ "mGetScreenBottom", V_ANY, V_OPEN, 1, 1, get_screen_edge, EDGE_BOTTOM },
	{ "mPatToWindow", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mIndexColorToWindow", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mRGBColorToWindow", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const Builtin fix_palette_methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mPatchIt", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass rear_window = { XOBJECT_CLASS("RearWindow", HostObject,
	                                                 rear_window_methods) };
static const HostClass fix_palette = { XOBJECT_CLASS("FixPalette", HostObject,
	                                                 fix_palette_methods) };

const XObject rear_window_xobject = { .class = &rear_window,
	                                  .libraries = "RW|winXObj|Rear|RearWind" };
const XObject fix_palette_xobject = { .class = &fix_palette,
	                                  .libraries = "PalXObj|FixPal|FixPalet" };
