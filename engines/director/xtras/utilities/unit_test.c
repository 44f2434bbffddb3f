/* UnitTest, the ScummVM team's XObject for movies that test a player: it moves the mouse and takes
 * screenshots. */
#include <stdlib.h>

#include "common/png.h"
#include "engines/director/bindings/images/image.h"
#include "engines/director/xtras/xtras.h"

static Step screenshot(Vm *vm, Call *call) {
	Player *player = call->host;
	char *spelling = value_to_utf8(vm, call->args[1]);
	char *path = lingo_path_normalise("", spelling);
	char *name = memory_format("%s.png", path_name(path));
	Buffer png = { 0 };
	Error error;
	bool written =
	    png_from_surface(screen_picture(player), screen_shown_palette(player), &png, &error);
	image_charge_pass(vm, surface_bounds(screen_picture(player)), PASS_CODEC);
	Blob *file = blob_from_buffer(&png);
	written = (written && sandbox_write(player->sandbox, name, file, &error)) ||
	          error_prefix(&error, "%s", name);
	blob_release(file);
	free(name);
	free(path);
	free(spelling);
	return step_of(written || player_fail(player, &error));
}

static Step post_mouse(Vm *vm, Call *call) {
	Player *player = call->host;
	input_take_due(player);
	InputEvent event = { .kind = (InputKind)call->variant };
	if (!integer_argument(vm, call, 1, player->input.mouse.x, &event.position.x) ||
	    !integer_argument(vm, call, 2, player->input.mouse.y, &event.position.y))
		return STEP_ERROR;
	input_post(player, event);
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mIsRealDirector", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mScreenshot", V_ANY, V_OPEN, 2, 2, screenshot, 0 },
	{ "mMoveMouse", V_ANY, V_OPEN, 3, 3, post_mouse, INPUT_MOUSE_MOVE },
	{ "mLeftMouseDown", V_ANY, V_OPEN, 1, 1, post_mouse, INPUT_MOUSE_DOWN },
	{ "mLeftMouseUp", V_ANY, V_OPEN, 1, 1, post_mouse, INPUT_MOUSE_UP },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("UnitTest", HostObject, methods) };

const XObject unit_test_xobject = { .class = &class };
