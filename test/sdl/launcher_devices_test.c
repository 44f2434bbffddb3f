/* SDL's controllers and dropped files, with a virtual controller at a window that nobody sees. */
#include "backends/sdl/sdl.h"
#include "test/support/test.h"

typedef struct {
	Backend *backend;
	SDL_Joystick *joystick;
} Rig;

static const SdlControllers *controllers_of(const Rig *rig) {
	return &((SdlControls *)rig->backend->controls)->controllers;
}

static ControlEvent next_event(const Rig *rig) {
	ControlEvent event;
	for (int tries = 0; !rig->backend->controls->poll(rig->backend->controls, &event); tries++) {
		assert_true(tries < 1000);
		SDL_Delay(5);
	}
	return event;
}

static void drain(const Rig *rig) {
	for (ControlEvent event; rig->backend->controls->poll(rig->backend->controls, &event);)
		continue;
}

static int open_rig(void **state) {
	setenv("SDL_VIDEODRIVER", "dummy", true);
	setenv("SDL_AUDIODRIVER", "dummy", true);
	setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", true);
	Error error;
	Rig *rig = *state = memory_new(1, sizeof *rig);
	rig->backend = sdl_backend_open(&(WindowOptions){ .title = "" }, &error);
	Surface stage = surface_new(200, 100, PIXEL_COLOR);
	Video *video = rig->backend->video;
	bool shown = video->present(video, &stage, NULL, surface_bounds(&stage), &error);
	surface_free(&stage);
	return !shown;
}

static int close_rig(void **state) {
	Rig *rig = *state;
	rig->backend->destroy(rig->backend);
	free(rig);
	return 0;
}

static ControlEvent set_button(const Rig *rig, SDL_GameControllerButton button, bool is_down) {
	SDL_JoystickSetVirtualButton(rig->joystick, button, is_down);
	return next_event(rig);
}

static void controllers_start_after_the_first_frame_and_may_be_plugged_in_later(void **state) {
	Rig *rig = *state;
	drain(rig);
	assert_false(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
	while (!controllers_of(rig)->is_started) {
		rig->backend->controls->wait(rig->backend->controls, 50000);
		drain(rig);
	}
	drain(rig);
	size_t before = controllers_of(rig)->open.count;
	rig->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
	    SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
	drain(rig);
	assert_int_equal(controllers_of(rig)->open.count, before + 1);
}

static void buttons_are_keys_and_arrows_repeat(void **state) {
	const Rig *rig = *state;
	ControlEvent event = set_button(rig, SDL_CONTROLLER_BUTTON_X, true);
	assert_int_equal(event.input.kind, INPUT_KEY_DOWN);
	assert_int_equal(event.input.key, KEY_SPACE);
	assert_int_equal(event.input.character, ' ');
	assert_int_equal(set_button(rig, SDL_CONTROLLER_BUTTON_X, false).input.kind, INPUT_KEY_UP);
	assert_false(set_button(rig, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true).repeats);
	event = next_event(rig);
	assert_true(event.repeats);
	assert_int_equal(event.input.key, KEY_LEFT);
	assert_int_equal(set_button(rig, SDL_CONTROLLER_BUTTON_DPAD_LEFT, false).input.kind,
	                 INPUT_KEY_UP);
	assert_int_equal(set_button(rig, SDL_CONTROLLER_BUTTON_BACK, true).kind, CONTROL_LEAVE);
}

static void a_stick_moves_a_visible_pointer_as_far_as_the_edge(void **state) {
	const Rig *rig = *state;
	SDL_JoystickSetVirtualAxis(rig->joystick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
	for (int32_t x = 100; x < 199;) {
		InputEvent input = next_event(rig).input;
		assert_int_equal(input.kind, INPUT_MOUSE_MOVE);
		assert_in_range(input.position.x, x, 199);
		x = input.position.x;
	}
	SDL_JoystickSetVirtualAxis(rig->joystick, SDL_CONTROLLER_AXIS_LEFTX, 0);
	drain(rig);
	assert_true(((SdlVideo *)rig->backend->video)->panels[PANEL_POINTER].picture.pixels);
	InputEvent press = set_button(rig, SDL_CONTROLLER_BUTTON_B, true).input;
	assert_int_equal(press.kind, INPUT_MOUSE_DOWN);
	assert_int_equal(press.button, BUTTON_RIGHT);
	assert_int_equal(press.position.x, 199);
	assert_int_equal(press.position.y, 50);
}

static void unplugging_releases_what_was_held(void **state) {
	const Rig *rig = *state;
	size_t before = controllers_of(rig)->open.count;
	SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
	assert_int_equal(next_event(rig).input.kind, INPUT_MOUSE_UP);
	drain(rig);
	assert_int_equal(controllers_of(rig)->open.count, before - 1);
}

static void push_drop(SDL_EventType type, const char *file) {
	SDL_PushEvent(&(SDL_Event){ .drop = { type, .file = file ? SDL_strdup(file) : NULL } });
} /* NOLINT(clang-analyzer-unix.Malloc): whoever polls the event frees its file. */

static void files_dropped_together_are_one_event(void **state) {
	push_drop(SDL_DROPBEGIN, NULL);
	push_drop(SDL_DROPTEXT, "no file");
	push_drop(SDL_DROPCOMPLETE, NULL);
	push_drop(SDL_DROPBEGIN, NULL);
	push_drop(SDL_DROPFILE, "one.iso");
	push_drop(SDL_DROPFILE, "two.iso");
	push_drop(SDL_DROPCOMPLETE, NULL);
	ControlEvent event = next_event(*state);
	assert_int_equal(event.kind, CONTROL_DROP);
	assert_int_equal(event.dropped->count, 2);
	assert_string_equal(event.dropped->items[1], "two.iso");
}

/* They are one story, in this order. */
int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(controllers_start_after_the_first_frame_and_may_be_plugged_in_later),
		cmocka_unit_test(buttons_are_keys_and_arrows_repeat),
		cmocka_unit_test(a_stick_moves_a_visible_pointer_as_far_as_the_edge),
		cmocka_unit_test(unplugging_releases_what_was_held),
		cmocka_unit_test(files_dropped_together_are_one_event),
	};
	return cmocka_run_group_tests(tests, open_rig, close_rig);
}
