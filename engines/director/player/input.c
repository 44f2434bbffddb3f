#include "engines/director/player/input.h"

#include <stdlib.h>

#include "engines/director/player/editor.h"
#include "engines/director/player/events.h"
#include "engines/director/player/keyboard.h"
#include "engines/director/player/menus.h"
#include "engines/director/player/player.h"
#include "engines/director/player/system/system_dialog.h"
#include "engines/director/player/window_stack.h"

/* As the system's own queue did, this one forgets what comes while it is full. */
enum { WAITING_LIMIT = 64 };

void input_free(Input *input) {
	for (size_t i = 0; i < input->waiting.count; i++)
		free(input->waiting.items[i].command);
	free(input->waiting.items);
}

static void event_sync(Serializer *s, InputEvent *event) {
	SYNC_ENUM(s, event->kind, INPUT_KIND_COUNT);
	sync_point(s, &event->position);
	SYNC_ENUM(s, event->button, BUTTON_COUNT);
	SYNC_ENUM(s, event->key, KEY_COUNT);
	sync_u32(s, &event->character);
	sync_text(s, &event->command);
	sync_check(s, event->kind != INPUT_COMMAND || event->command, "a command has no text");
}

void input_sync(Serializer *s, Input *input) {
	sync_point(s, &input->mouse);
	sync_bool(s, &input->mouse_seen);
	sync_bool(s, &input->mouse_down);
	sync_bool(s, &input->right_mouse_down);
	sync_fixed_bytes(s, input->keys_down, sizeof input->keys_down);
	SYNC_ARRAY_SIZE(s, input->waiting);
	for (size_t i = 0; i < input->waiting.count; i++)
		event_sync(s, &input->waiting.items[i]);
	sync_u64(s, &input->last_click);
	sync_u64(s, &input->click_before);
	sync_u64(s, &input->last_key);
	sync_u64(s, &input->last_roll);
	sync_point(s, &input->click_position);
	SYNC_ENUM(s, input->key, KEY_COUNT);
	sync_u32(s, &input->character);
}

/* Both return whether scripts get to hear of the event. */
static bool note_mouse(Input *input, const InputEvent *event, uint64_t time) {
	if (event->position.x != input->mouse.x || event->position.y != input->mouse.y)
		input->last_roll = time;
	input->mouse = event->position;
	input->mouse_seen = true;
	if (event->kind == INPUT_MOUSE_MOVE)
		return false;
	if (event->button == BUTTON_RIGHT) {
		input->right_mouse_down = event->kind == INPUT_MOUSE_DOWN;
		return true;
	}
	input->mouse_down = event->kind == INPUT_MOUSE_DOWN;
	if (input->mouse_down) {
		input->click_before = input->last_click;
		input->last_click = time;
		input->click_position = event->position;
	}
	return true;
}

static bool note_key(Input *input, const InputEvent *event, uint64_t time) {
	if (event->key >= KEY_COUNT)
		return false;
	input->keys_down[event->key] = event->kind == INPUT_KEY_DOWN;
	if (keyboard_is_modifier(event->key))
		return false;
	if (event->kind == INPUT_KEY_DOWN)
		input->last_key = time;
	return true;
}

static void note(Input *input, InputEvent event, uint64_t time) {
	event.position =
	    (Point){ sprite_coordinate(event.position.x), sprite_coordinate(event.position.y) };
	bool is_key = event.kind == INPUT_KEY_DOWN || event.kind == INPUT_KEY_UP;
	if (event.kind == INPUT_COMMAND) {
		event.command = memory_copy_text(event.command);
	} else {
		bool heard = is_key ? note_key(input, &event, time) : note_mouse(input, &event, time);
		if (!heard || input->waiting.count >= WAITING_LIMIT)
			return;
		event.command = NULL;
	}
	ARRAY_PUSH(input->waiting, event);
}

/* The script of a menu's item waits its turn among the other events. */
static void take(Player *player, InputEvent event, uint64_t time) {
	Input *input = &player->input;
	const MenuItem *item = NULL;
	if (system_dialog_shown(player) || !menus_take_input(player, &event, &item))
		note(input, event, time);
	if (item && item->script.size > 0 && input->waiting.count < WAITING_LIMIT) {
		char *line = encoding_to_utf8(player->vm->profile.encoding, buffer_bytes(&item->script));
		ARRAY_PUSH(input->waiting, (InputEvent){ .kind = INPUT_COMMAND, .command = line });
	}
}

uint64_t input_next_time(const Input *input) {
	const InputQueue *source = input->source;
	if (!source || source->next >= source->events.count)
		return TIME_NEVER;
	return time_from_us(source->events.items[source->next].time_us);
}

void input_take_due(Player *player) {
	Input *input = &player->input;
	for (uint64_t time; (time = input_next_time(input)) <= player->vm->now_ns;) {
		InputEvent event = input->source->events.items[input->source->next++];
		if (event.kind == INPUT_DISC)
			sandbox_insert_disc(player->sandbox, event.disc);
		else
			take(player, event, time);
	}
}

const Input *input_poll(Player *player) {
	vm_poll(player->vm);
	input_take_due(player);
	return &player->input;
}

bool input_modifier_down(const Input *input, Key left) {
	return input->keys_down[left] || input->keys_down[left + KEY_RIGHT_CONTROL - KEY_LEFT_CONTROL];
}

bool input_command_down(const Input *input) {
	return input_modifier_down(input, KEY_LEFT_GUI) || input_modifier_down(input, KEY_LEFT_CONTROL);
}

void input_post(Player *player, InputEvent event) {
	input_take_due(player);
	note(&player->input, event, player->vm->now_ns);
}

void input_flush(Player *player) {
	Input *input = &player->input;
	input_take_due(player);
	size_t kept = 0;
	for (size_t i = 0; i < input->waiting.count; i++) {
		InputEvent event = input->waiting.items[i];
		if (event.kind != INPUT_MOUSE_DOWN && event.kind != INPUT_KEY_DOWN)
			input->waiting.items[kept++] = event;
		else
			free(event.command);
	}
	input->waiting.count = kept;
}

bool input_waits_for(const Window *window) {
	const Player *player = window->player;
	if (player->input.waiting.count == 0)
		return false;
	const InputEvent *event = &player->input.waiting.items[0];
	switch (event->kind) {
	case INPUT_MOUSE_DOWN:
		return window == mouse_window_at(player, event->position);
	case INPUT_MOUSE_UP:
		return window == player_window(player, player->press.window);
	case INPUT_COMMAND:
		return window == player_stage(player);
	default:
		return window == screen_front_window(player);
	}
}

enum { KEY_SEND, KEY_TYPE, KEY_PHASE_COUNT };

/* A field gets the key only if every handler on the way has passed it on. */
static Step key_down_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	if (call->phase == KEY_SEND) {
		call->phase = KEY_TYPE;
		return event_send_to_sprite(window, EVENT_KEY_DOWN, window->focus.channel,
		                            window->focus.member);
	}
	if (value_same(call->returned, value_boolean(true)))
		editor_type(window);
	return STEP_DONE;
}

static const Native key_down = { "keyDown", 0, KEY_PHASE_COUNT, BOUNDARY_NONE, key_down_step };

static Step handle_key(Window *window, const InputEvent *event) {
	Player *player = window->player;
	Input *input = &player->input;
	/* A release carries no character, but `the key` still gives the one that its press typed. */
	if (event->kind == INPUT_KEY_DOWN || event->key != input->key)
		input->character = keyboard_typed(event);
	input->key = event->key;
	if (event->kind == INPUT_KEY_UP)
		return event_send_to_sprite(window, EVENT_KEY_UP, window->focus.channel,
		                            window->focus.member);
	window->playhead.waits_for_input = false;
	if (player->settings[SETTING_TIMEOUT_KEY_DOWN])
		player->timeout_start = player->vm->now_ns;
	return vm_start(player->vm, &key_down, NULL, 0);
}

static Step handle_command(Window *window, char *command) {
	Vm *vm = window->player->vm;
	Buffer source = { 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(command), &source);
	free(command);
	Value script = event_compile(vm, buffer_bytes(&source), "command");
	buffer_free(&source);
	if (value_is_void(script))
		return STEP_ERROR;
	Step step =
	    vm_call_handler(vm, script_find_handler(value_as_script(script), ATOM_NONE), NULL, NULL, 0);
	value_store(vm, &window->player->values[PLAYER_COMMAND], script);
	return step;
}

Step input_handle_next(Window *window) {
	Input *input = &window->player->input;
	InputEvent event = input->waiting.items[0];
	input->waiting.count--;
	memmove(input->waiting.items, input->waiting.items + 1, input->waiting.count * sizeof event);
	if (event.kind == INPUT_COMMAND)
		return handle_command(window, event.command);
	free(event.command);
	bool is_mouse = event.kind == INPUT_MOUSE_DOWN || event.kind == INPUT_MOUSE_UP;
	if (is_mouse && event.button == BUTTON_RIGHT)
		return window->player->profile.has_right_button
		           ? mouse_right_button(window, event.position, event.kind == INPUT_MOUSE_DOWN)
		           : STEP_DONE;
	if (event.kind == INPUT_MOUSE_DOWN)
		return window_press(window, event.position);
	return event.kind == INPUT_MOUSE_UP ? mouse_release(window, event.position)
	                                    : handle_key(window, &event);
}

void input_register(Vm *vm) {
	vm_add_native(vm, &key_down);
}
