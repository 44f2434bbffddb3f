#include "base/play/recording/input_script.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/options.h"
#include "base/play/recording/key_names.h"
#include "base/play/recording/words.h"
#include "common/utf8.h"

enum { PRESS_US = 100000 };

typedef enum { MOVE = 1, PRESS = 2, RELEASE = 4 } Action;

typedef struct Verb Verb;
struct Verb {
	const char *name;
	bool (*add)(InputScript *script, const Verb *verb, char *arguments, Error *error);
	unsigned actions;
	MouseButton button;
};

static void push(InputScript *script, InputEvent event) {
	held_input_apply(&script->held, &event);
	ARRAY_PUSH(script->input.events, event);
}

/* A button comes up wherever the pointer is by then. */
static void release_until(InputScript *script, uint64_t time_us) {
	InputQueue *releases = &script->releases;
	for (; releases->next < releases->events.count; releases->next++) {
		InputEvent event = releases->events.items[releases->next];
		if (event.time_us > time_us)
			break;
		if (event.kind == INPUT_MOUSE_UP)
			event.position = script->held.pointer;
		push(script, event);
	}
}

static void press_and_release(InputScript *script, unsigned actions, InputEvent press,
                              InputKind release_kind) {
	InputEvent release = press;
	release.kind = release_kind;
	release.character = 0;
	if (actions & PRESS) {
		push(script, press);
		release.time_us += PRESS_US;
		if (actions & RELEASE)
			ARRAY_PUSH(script->releases.events, release);
	} else if (actions & RELEASE) {
		push(script, release);
	}
}

static bool read_coordinate(char **arguments, int32_t *coordinate) {
	const char *word = words_next(arguments);
	uint64_t size;
	if (!parse_number(word + (*word == '-'), COORDINATE_LIMIT, &size))
		return false;
	*coordinate = *word == '-' ? -(int32_t)size : (int32_t)size;
	return true;
}

static bool add_mouse(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	InputEvent event = { script->time_us, INPUT_MOUSE_MOVE, .button = verb->button };
	if (!read_coordinate(&arguments, &event.position.x) ||
	    !read_coordinate(&arguments, &event.position.y))
		return error_set(error, "%s needs X and Y in whole pixels", verb->name);
	if (verb->actions & MOVE)
		push(script, event);
	event.kind = INPUT_MOUSE_DOWN;
	press_and_release(script, verb->actions, event, INPUT_MOUSE_UP);
	return words_expect_end(&arguments, error);
}

static bool read_key(const InputScript *script, const char *name, InputEvent *event) {
	if (key_from_name(name, &event->key)) {
		const bool *keys = script->held.keys;
		event->character = key_character(event->key, keys[KEY_LEFT_SHIFT] || keys[KEY_RIGHT_SHIFT]);
		return true;
	}
	/* SDL names the other keys, such as ! and é, after what they type. */
	bool is_one_character = utf8_decode(bytes_of_text(name), &event->character) == strlen(name);
	event->key = key_for_character(event->character);
	return is_one_character && !unicode_is_control(event->character);
}

/* A word such as U+00E9, which says what the key types. */
static bool is_character_word(const char *word, uint64_t *character) {
	return strncasecmp(word, "U+", 2) == 0 && word[2] &&
	       word_to_hex(word + 2, strlen(word + 2), character) && *character <= UNICODE_HIGHEST;
}

static bool add_key(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	Buffer name = { 0 };
	uint64_t character = 0;
	const char *word;
	while (*(word = words_next(&arguments)) && !is_character_word(word, &character))
		buffer_printf(&name, "%s%s", name.size ? " " : "", word);
	InputEvent event = { script->time_us, .kind = INPUT_KEY_DOWN };
	bool known = read_key(script, buffer_text(&name), &event);
	if (*word)
		event.character = (uint32_t)character;
	if (known)
		press_and_release(script, verb->actions, event, INPUT_KEY_UP);
	else if (name.size > 0)
		error_set(error, "no key is called \"%s\"", buffer_text(&name));
	else
		error_set(error, "%s needs the name of a key", verb->name);
	buffer_free(&name);
	return known && words_expect_end(&arguments, error);
}

static bool check_text(const Verb *verb, const char *text, Error *error) {
	if (!*text)
		return error_set(error, "%s needs something after it", verb->name);
	return utf8_is_valid(bytes_of_text(text)) || error_set(error, "the text is not UTF-8");
}

static bool add_typing(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	const char *text = words_rest(&arguments);
	if (!check_text(verb, text, error))
		return false;
	while (*text) {
		uint32_t character;
		text += utf8_decode(bytes_of_text(text), &character);
		Key key = character == '\t' ? KEY_TAB : key_for_character(character);
		push(script, (InputEvent){ script->time_us, INPUT_KEY_DOWN, .key = key,
		                           .character = unicode_is_control(character) ? 0 : character });
		push(script, (InputEvent){ script->time_us, INPUT_KEY_UP, .key = key });
	}
	return true;
}

static bool push_command(InputScript *script, const Verb *verb, const char *text, Error *error) {
	if (!check_text(verb, text, error))
		return false;
	push(script, (InputEvent){ script->time_us, INPUT_COMMAND, .command = memory_copy_text(text) });
	return true;
}

static bool add_lingo(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	return push_command(script, verb, words_rest(&arguments), error);
}

static bool add_encoded_command(InputScript *script, const Verb *verb, char *arguments,
                                Error *error) {
	char *word = words_next(&arguments);
	Bytes decoded;
	return word_decode(word, &decoded, error) && push_command(script, verb, word, error) &&
	       words_expect_end(&arguments, error);
}

static bool add_screenshot(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	const char *path = words_rest(&arguments);
	if (!check_text(verb, path, error))
		return false;
	ARRAY_PUSH(script->screenshots, (ScreenshotCue){ script->time_us, memory_copy_text(path) });
	return true;
}

static bool add_disc(InputScript *script, const Verb *verb, char *arguments, Error *error) {
	uint64_t number;
	if (!parse_number(words_next(&arguments), UINT16_MAX, &number) || number == 0)
		return error_set(error, "%s needs the number of a disc, from 1", verb->name);
	push(script, (InputEvent){ script->time_us, INPUT_DISC, .disc = (uint32_t)number - 1 });
	return words_expect_end(&arguments, error);
}

static const Verb verbs[] = {
	{ "move", add_mouse, MOVE, BUTTON_LEFT },
	{ "click", add_mouse, MOVE | PRESS | RELEASE, BUTTON_LEFT },
	{ "down", add_mouse, PRESS, BUTTON_LEFT },
	{ "up", add_mouse, RELEASE, BUTTON_LEFT },
	{ "rightclick", add_mouse, MOVE | PRESS | RELEASE, BUTTON_RIGHT },
	{ "rightdown", add_mouse, PRESS, BUTTON_RIGHT },
	{ "rightup", add_mouse, RELEASE, BUTTON_RIGHT },
	{ "key", add_key, .actions = PRESS | RELEASE },
	{ "keydown", add_key, .actions = PRESS },
	{ "keyup", add_key, .actions = RELEASE },
	{ "type", .add = add_typing },
	{ "do", .add = add_lingo },
	{ "do-encoded", .add = add_encoded_command },
	{ "disc", .add = add_disc },
	{ "screenshot", .add = add_screenshot },
};

bool input_script_set_time(InputScript *script, const char *word, Error *error) {
	uint64_t time_us;
	if (!parse_decimal(word, 3, MOVIE_TIME_LIMIT_US, &time_us))
		return error_set(error, "\"%s\" is not a time in milliseconds", word);
	if (time_us < script->time_us)
		return error_set(error, "the time %s is earlier than the line before", word);
	release_until(script, time_us);
	script->time_us = time_us;
	return true;
}

bool input_script_add(InputScript *script, const char *verb, char *arguments, Error *error) {
	for (size_t i = 0; i < COUNT_OF(verbs); i++) {
		if (strcasecmp(verb, verbs[i].name) == 0)
			return verbs[i].add(script, &verbs[i], arguments, error);
	}
	if (!*verb)
		return error_set(error, "the time needs a verb after it, such as click or key");
	return error_set(error, "unknown verb \"%s\"", verb);
}

void input_script_finish(InputScript *script) {
	release_until(script, UINT64_MAX);
}

void input_script_free(InputScript *script) {
	for (size_t i = 0; i < script->input.events.count; i++)
		free(script->input.events.items[i].command);
	for (size_t i = 0; i < script->screenshots.count; i++)
		free(script->screenshots.items[i].path);
	free(script->input.events.items);
	free(script->screenshots.items);
	free(script->releases.events.items);
	*script = (InputScript){ 0 };
}

void input_script_write_time(uint64_t time_us, Buffer *out) {
	buffer_printf(out, "%" PRIu64 ".%03" PRIu64 " ", time_us / 1000, time_us % 1000);
}

static void write_command(const char *command, Buffer *out) {
	Bytes text = bytes_of_text(command);
	bool is_plain = text.size > 0 && command[0] != ' ' && command[text.size - 1] != ' ' &&
	                !strstr(command, NO_BREAK_SPACE);
	for (size_t i = 0; i < text.size; i++)
		is_plain &= !unicode_is_control(text.data[i]) && text.data[i] != '#';
	buffer_append_text(out, is_plain ? "do " : "do-encoded ");
	if (is_plain)
		buffer_append(out, text);
	else
		word_encode(text, out);
}

void input_script_write_event(const InputEvent *event, Buffer *out) {
	input_script_write_time(event->time_us, out);
	if (event->kind == INPUT_COMMAND) {
		write_command(event->command, out);
	} else if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP) {
		buffer_append_text(out, event->kind == INPUT_KEY_DOWN ? "keydown " : "keyup ");
		key_append_name(event->key, out);
		if (event->kind == INPUT_KEY_DOWN && (event->character || key_character(event->key, false)))
			buffer_printf(out, " U+%04X", event->character);
	} else if (event->kind == INPUT_DISC) {
		buffer_printf(out, "disc %u", event->disc + 1);
	} else if (event->kind == INPUT_MOUSE_MOVE) {
		buffer_printf(out, "move %d %d", event->position.x, event->position.y);
	} else {
		buffer_printf(out, "%s%s %d %d", event->button == BUTTON_RIGHT ? "right" : "",
		              event->kind == INPUT_MOUSE_DOWN ? "down" : "up", event->position.x,
		              event->position.y);
	}
	buffer_append_byte(out, '\n');
}
