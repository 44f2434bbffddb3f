/* The MoveMouse XObject and the SetMouse Xtra, which put the pointer at a point of the screen. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/xtras/devices/pointer_and_keys.h"
#include "engines/director/xtras/xtras.h"

Step move_mouse(Vm *vm, Call *call) {
	int32_t place[2];
	if (!integer_arguments(vm, call, call->argc - 2, 2, place))
		return STEP_ERROR;
	machine_move_pointer(call->host, (Point){ place[0], place[1] });
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mSetMouseLoc", V_ANY, V_OPEN, 3, 3, move_mouse, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("MoveMouse", HostObject, methods) };

const XObject move_mouse_xobject = { .class = &class, .libraries = "MoveWin|MoveMous" };

static const Builtin globals[] = {
	{ "SetMouse", V_XTRAS, V_OPEN, 2, 2, move_mouse, 0 },
};

const Xtra set_mouse_xtra = { "SetMouseXtra", V_XTRAS, NULL, globals, COUNT_OF(globals) };
