/* Game controllers, as a mouse and a few keys. SDL releases the buttons of an unplugged one. */
#include <math.h>

#include "backends/sdl/sdl.h"

enum {
	START_DELAY_MS = 400, /* Looking for devices takes a while, which the first frame is spared. */
	REPEAT_DELAY_MS = 400,
	REPEAT_PERIOD_MS = 80,
	LEAST_MOVE_MS = 8,
	LONGEST_MOVE_MS = 50,
	CROSSING_MS = 1100, /* The stage's width, with the left stick pushed all the way. */
};

static const float DEAD_ZONE = 0.2F, RIGHT_STICK_SPEED = 0.25F;

static const Key keys[SDL_CONTROLLER_BUTTON_MAX] = {
	[SDL_CONTROLLER_BUTTON_X] = KEY_SPACE,        [SDL_CONTROLLER_BUTTON_Y] = KEY_ESCAPE,
	[SDL_CONTROLLER_BUTTON_START] = KEY_RETURN,   [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_F1,
	[SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_UP,     [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_DOWN,
	[SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_LEFT, [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_RIGHT,
};

static void add_key(SdlControls *controls, InputKind kind, Key key, bool repeats) {
	uint32_t character = kind == INPUT_KEY_DOWN && key == KEY_SPACE ? ' ' : 0;
	ARRAY_PUSH(controls->events,
	           (ControlEvent){ .input = { .kind = kind, .key = key, .character = character },
	                           .is_from_controller = true,
	                           .label = key,
	                           .repeats = repeats });
}

static float keep_within(float value, int first, int count) {
	return fmaxf((float)first, fminf(value, (float)(first + count - 1)));
}

/* The pointer starts in the middle of the stage, and stays on it. */
static void add_mouse(SdlControls *controls, InputKind kind, MouseButton button, SDL_FPoint shift) {
	SDL_Rect stage = controls->video->place;
	SDL_FPoint *place = &controls->controllers.pointer.place;
	if (place->x < 0)
		*place = (SDL_FPoint){ (float)stage.x + (float)stage.w / 2,
			                   (float)stage.y + (float)stage.h / 2 };
	*place = (SDL_FPoint){ keep_within(place->x + shift.x, stage.x, stage.w),
		                   keep_within(place->y + shift.y, stage.y, stage.h) };
	Point position = sdl_video_to_stage(controls->video, (int)place->x, (int)place->y);
	ARRAY_PUSH(controls->events,
	           (ControlEvent){ .input = { .kind = kind, .position = position, .button = button },
	                           .is_from_controller = true });
}

static void press_key(SdlControls *controls, Key key, bool is_down) {
	SdlControllers *controllers = &controls->controllers;
	add_key(controls, is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP, key, false);
	if (is_down && key >= KEY_RIGHT && key <= KEY_UP) {
		controllers->repeating = key;
		controllers->repeat_ms = SDL_GetTicks64() + REPEAT_DELAY_MS;
	} else if (key == controllers->repeating) {
		controllers->repeating = KEY_NONE;
	}
}

static void press_button(SdlControls *controls, uint8_t button, bool is_down) {
	if (button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_B)
		add_mouse(controls, is_down ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP,
		          button == SDL_CONTROLLER_BUTTON_A ? BUTTON_LEFT : BUTTON_RIGHT,
		          (SDL_FPoint){ 0 });
	else if (button == SDL_CONTROLLER_BUTTON_BACK && is_down)
		ARRAY_PUSH(controls->events, (ControlEvent){ CONTROL_LEAVE, .is_from_controller = true });
	else if (button < COUNT_OF(keys) && keys[button] != KEY_NONE)
		press_key(controls, keys[button], is_down);
}

static void unplug(SdlControllers *controllers, SDL_JoystickID id) {
	SDL_GameController *gone = SDL_GameControllerFromInstanceID(id);
	for (size_t i = controllers->open.count; i-- > 0;) {
		if (controllers->open.items[i] == gone) {
			SDL_GameControllerClose(gone);
			controllers->open.items[i] = controllers->open.items[--controllers->open.count];
		}
	}
}

void sdl_controllers_translate(SdlControls *controls, const SDL_Event *event) {
	if (event->type == SDL_CONTROLLERDEVICEADDED) {
		SDL_GameController *controller = SDL_GameControllerOpen(event->cdevice.which);
		if (controller)
			ARRAY_PUSH(controls->controllers.open, controller);
	} else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
		unplug(&controls->controllers, event->cdevice.which);
	} else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
		press_button(controls, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
	}
}

/* Speed grows with the square of the push, so that small things can be hit. */
static void add_stick(SDL_GameController *controller, SDL_GameControllerAxis across,
                      SDL_GameControllerAxis down, float reach, SDL_FPoint *shift) {
	float x = (float)SDL_GameControllerGetAxis(controller, across) / SDL_JOYSTICK_AXIS_MAX;
	float y = (float)SDL_GameControllerGetAxis(controller, down) / SDL_JOYSTICK_AXIS_MAX;
	float length = hypotf(x, y), push = (fminf(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
	if (push <= 0)
		return;
	shift->x += x / length * push * push * reach;
	shift->y += y / length * push * push * reach;
}

static void move_pointer(SdlControls *controls, uint64_t elapsed_ms) {
	SdlControllers *controllers = &controls->controllers;
	float reach =
	    (float)controls->video->place.w * fminf((float)elapsed_ms, LONGEST_MOVE_MS) / CROSSING_MS;
	SDL_FPoint shift = { 0 };
	for (size_t i = 0; i < controllers->open.count; i++) {
		SDL_GameController *controller = controllers->open.items[i];
		add_stick(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, reach, &shift);
		add_stick(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY,
		          reach * RIGHT_STICK_SPEED, &shift);
	}
	bool moves = shift.x != 0 || shift.y != 0;
	if (moves)
		add_mouse(controls, INPUT_MOUSE_MOVE, BUTTON_LEFT, shift);
	if (moves || controllers->pointer.is_shown)
		sdl_pointer_show(&controllers->pointer, controls->video);
}

void sdl_controllers_update(SdlControls *controls) {
	SdlControllers *controllers = &controls->controllers;
	uint64_t now_ms = SDL_GetTicks64();
	if (!controllers->first_poll_ms)
		controllers->first_poll_ms = now_ms;
	if (!controllers->is_started && now_ms - controllers->first_poll_ms >= START_DELAY_MS) {
		controllers->is_started = true;
		SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* Where it fails there are just none. */
	}
	if (controllers->repeating != KEY_NONE && now_ms >= controllers->repeat_ms) {
		add_key(controls, INPUT_KEY_DOWN, controllers->repeating, true);
		controllers->repeat_ms = now_ms + REPEAT_PERIOD_MS;
	}
	if (now_ms - controllers->moved_ms >= LEAST_MOVE_MS) {
		move_pointer(controls, now_ms - controllers->moved_ms);
		controllers->moved_ms = now_ms;
	}
}
