/* When the window loses focus SDL itself releases the keys that were down. */
#include "backends/sdl/sdl.h"
#include "common/utf8.h"

enum { CONTROLLER_PERIOD_MS = 16 };

static Key key_at(SDL_Scancode scancode) {
	return (unsigned)scancode < KEY_COUNT ? (Key)scancode : KEY_NONE;
}

/* The digit row keeps its place, because French keyboards type digits only with Shift. */
static Key label_of(const SDL_Keysym *key) {
	SDL_Scancode named = SDL_GetScancodeFromName(SDL_GetKeyName(key->sym));
	bool is_digit = key->scancode >= SDL_SCANCODE_1 && key->scancode <= SDL_SCANCODE_0;
	return key_at(is_digit || named == SDL_SCANCODE_UNKNOWN ? key->scancode : named);
}

/* The right Alt key types characters on many keyboards, so it counts only with Return. */
static Modifier modifier_of(const SDL_Keysym *key) {
	bool alt = key->mod & (key->sym == SDLK_RETURN ? KMOD_ALT : KMOD_LALT);
	if (key->mod & KMOD_CTRL)
		return alt ? MODIFIER_BOTH : MODIFIER_CONTROL;
	return alt ? MODIFIER_ALT : MODIFIER_NONE;
}

/* Characters that come from no one key, as from an input method. */
static void add_text(SdlControls *controls, const char *text) {
	uint32_t character;
	for (size_t size; (size = utf8_decode(bytes_of_text(text), &character)); text += size) {
		ARRAY_PUSH(controls->events,
		           (ControlEvent){ .input = { .kind = INPUT_KEY_DOWN, .character = character } });
		ARRAY_PUSH(controls->events, (ControlEvent){ .input.kind = INPUT_KEY_UP });
	}
}

/* SDL tells what a key typed in an event of its own, right after the key's. */
static bool take_typed_text(SDL_Event *text) {
	return SDL_PeepEvents(text, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
	       text->type == SDL_TEXTINPUT &&
	       SDL_PeepEvents(text, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT) == 1;
}

static void add_key(SdlControls *controls, const SDL_KeyboardEvent *key) {
	bool is_down = key->type == SDL_KEYDOWN;
	ControlEvent event = { .input = { .kind = is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
		                              .key = key_at(key->keysym.scancode) },
		                   .label = label_of(&key->keysym),
		                   .modifier = modifier_of(&key->keysym),
		                   .repeats = key->repeat };
	SDL_Event typed;
	const char *text = is_down && take_typed_text(&typed) ? typed.text.text : "";
	text += utf8_decode(bytes_of_text(text), &event.input.character);
	/* With Ctrl nothing is typed, yet games test "the commandDown and the key = ...". */
	if (is_down && !event.input.character && key->keysym.mod & (KMOD_CTRL | KMOD_GUI) &&
	    key->keysym.sym <= UNICODE_HIGHEST)
		event.input.character = (uint32_t)key->keysym.sym;
	if (unicode_is_control(event.input.character))
		event.input.character = 0;
	ARRAY_PUSH(controls->events, event);
	add_text(controls, text);
}

static void add_mouse(SdlControls *controls, InputKind kind, MouseButton button, int x, int y) {
	SdlPointer *pointer = &controls->controllers.pointer;
	pointer->place = (SDL_FPoint){ (float)x, (float)y };
	sdl_pointer_hide(pointer, controls->video);
	InputEvent input = { .kind = kind,
		                 .position = sdl_video_to_stage(controls->video, x, y),
		                 .button = button };
	ARRAY_PUSH(controls->events, (ControlEvent){ .input = input });
}

static void add_button(SdlControls *controls, const SDL_MouseButtonEvent *event) {
	if (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT)
		add_mouse(controls, event->state == SDL_PRESSED ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP,
		          event->button == SDL_BUTTON_LEFT ? BUTTON_LEFT : BUTTON_RIGHT, event->x,
		          event->y);
}

/* SDL tells of files that were dropped together one by one, between a beginning and an end. */
static void add_drop(SdlControls *controls, const SDL_DropEvent *drop) {
	if (drop->type == SDL_DROPBEGIN)
		path_list_free(&controls->dropped);
	else if (drop->type == SDL_DROPFILE)
		ARRAY_PUSH(controls->dropped, memory_copy_text(drop->file));
	else if (drop->type == SDL_DROPCOMPLETE && controls->dropped.count > 0)
		ARRAY_PUSH(controls->events, (ControlEvent){ CONTROL_DROP, .dropped = &controls->dropped });
	SDL_free(drop->file);
}

static void translate(SdlControls *controls, const SDL_Event *event) {
	switch (event->type) {
	case SDL_QUIT:
		ARRAY_PUSH(controls->events, (ControlEvent){ .kind = CONTROL_CLOSE });
		break;
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		add_key(controls, &event->key);
		break;
	case SDL_TEXTINPUT:
		add_text(controls, event->text.text);
		break;
	case SDL_MOUSEMOTION:
		add_mouse(controls, INPUT_MOUSE_MOVE, BUTTON_LEFT, event->motion.x, event->motion.y);
		break;
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		add_button(controls, &event->button);
		break;
	case SDL_MOUSEWHEEL:
		ARRAY_PUSH(controls->events,
		           (ControlEvent){ CONTROL_WHEEL, .notches = -event->wheel.preciseY });
		break;
	case SDL_DROPBEGIN:
	case SDL_DROPFILE:
	case SDL_DROPTEXT:
	case SDL_DROPCOMPLETE:
		add_drop(controls, &event->drop);
		break;
	case SDL_WINDOWEVENT:
	case SDL_RENDER_TARGETS_RESET:
	case SDL_RENDER_DEVICE_RESET:
		sdl_video_notice(controls->video, event);
		break;
	case SDL_AUDIODEVICEADDED:
	case SDL_AUDIODEVICEREMOVED:
		sdl_speaker_notice(controls->speaker, &event->adevice);
		break;
	default:
		sdl_controllers_translate(controls, event);
		break;
	}
}

static bool poll_event(Controls *base, ControlEvent *event) {
	SdlControls *controls = (SdlControls *)base;
	while (controls->next == controls->events.count) {
		controls->next = controls->events.count = 0;
		SDL_Event raw;
		if (SDL_PollEvent(&raw)) {
			translate(controls, &raw);
			continue;
		}
		sdl_controllers_update(controls);
		if (controls->events.count == 0)
			return false;
	}
	*event = controls->events.items[controls->next++];
	return true;
}

/* With a controller plugged in, SDL's own wait would look at it every millisecond. */
static void wait_for_event(Controls *base, uint64_t limit_us) {
	if (((SdlControls *)base)->controllers.open.count > 0)
		SDL_Delay(CONTROLLER_PERIOD_MS);
	else
		SDL_WaitEventTimeout(NULL, (int)(limit_us / 1000));
}

void sdl_controls_init(SdlControls *controls, SdlVideo *video, SdlSpeaker *speaker) {
	*controls = (SdlControls){ { poll_event, wait_for_event },
		                       .video = video,
		                       .speaker = speaker,
		                       .controllers.pointer.place = { -1, -1 } };
}

void sdl_controls_free(SdlControls *controls) {
	free(controls->events.items);
	free(controls->controllers.open.items); /* SDL_Quit closes them. */
	path_list_free(&controls->dropped);
}
