#include "test/support/fake_engine.h"

#include <stdlib.h>

#include "common/encoding.h"
#include "common/mixer.h"
#include "common/sandbox.h"

enum { DOT_SIDE = 4, BEEP_FRAMES = 4000, BEEP_RATE = 8000 };

struct Game {
	const Host *host;
	uint64_t time_us, steps;
	uint32_t random;
	Point dot;
	bool keys[KEY_COUNT];
	Buffer typed;
	Surface stage;
	Mixer mixer;
	Sandbox *sandbox;
	Palette palette;
	Rect changed;
};

static char *find_start(FileSystem *files, const GameOptions *options, Error *error) {
	(void)files, (void)error;
	return memory_copy_text(options->start);
}

static Game *open_game(const Host *host, const GameOptions *options, Error *error) {
	(void)error;
	Game *game = memory_new(1, sizeof *game);
	*game = (Game){ host, .random = options->random_seed,
		            .stage = surface_new(FAKE_WIDTH, FAKE_HEIGHT, PIXEL_INDEXED),
		            .sandbox = sandbox_new(host->files, host->saves) };
	mixer_init(&game->mixer, host->audio);
	for (unsigned i = 0; i < PALETTE_SIZE; i++)
		game->palette.colors[i] = color_rgb((uint8_t)i, (uint8_t)(i * 3), 100);
	return game;
}

static void close_game(Game *game) {
	buffer_free(&game->typed);
	surface_free(&game->stage);
	mixer_free(&game->mixer);
	sandbox_free(game->sandbox);
	free(game);
}

static void beep(Game *game) {
	Pcm sound = { blob_new(BEEP_FRAMES), 0, BEEP_FRAMES, BEEP_RATE, .bits = 8, .channels = 1 };
	for (size_t i = 0; i < BEEP_FRAMES; i++)
		sound.blob->data[i] = (uint8_t)(i * 16);
	mixer_play(&game->mixer, 0, &sound);
	blob_release(sound.blob);
}

static void write_file(Game *game, const char *arguments) {
	size_t size = strcspn(arguments, " ");
	char *name = memory_format("%.*s", (int)size, arguments);
	Blob *contents = blob_copy(bytes_slice(bytes_of_text(arguments), size + 1, SIZE_MAX));
	sandbox_write(game->sandbox, name, contents, &(Error){ 0 });
	blob_release(contents);
	free(name);
}

static void print_file(Game *game, const char *name) {
	FileSystem *files = sandbox_files(game->sandbox);
	Blob *contents = files->ops->read(files, name, &(Error){ 0 });
	game->host->console->print(game->host->console,
	                           contents ? blob_bytes(contents) : bytes_of_text("none"));
	blob_release(contents);
}

static RunResult obey(Game *game, const char *command) {
	Console *console = game->host->console;
	Bytes verb = { (const uint8_t *)command, strcspn(command, " ") };
	const char *rest = command + verb.size + (command[verb.size] == ' ');
	if (bytes_equal(verb, bytes_of_text("put")))
		console->print(console, bytes_of_text(rest));
	else if (bytes_equal(verb, bytes_of_text("alert")))
		console->alert(console, rest);
	else if (bytes_equal(verb, bytes_of_text("fault")))
		console->script_fault(console, &(ScriptFault){ rest, "FAKE", "Door", "mouseUp", 4, NULL });
	else if (bytes_equal(verb, bytes_of_text("lack")))
		console->unsupported(console, "xtra", rest);
	else if (bytes_equal(verb, bytes_of_text("write")))
		write_file(game, rest);
	else if (bytes_equal(verb, bytes_of_text("delete")))
		sandbox_delete(game->sandbox, rest, &(Error){ 0 });
	else if (bytes_equal(verb, bytes_of_text("read")))
		print_file(game, rest);
	else if (bytes_equal(verb, bytes_of_text("beep")))
		beep(game);
	else
		return bytes_equal(verb, bytes_of_text("quit")) ? RUN_QUIT : RUN_END;
	return RUN_DEADLINE;
}

static RunResult take_event(Game *game, const InputEvent *event) {
	if (event->kind == INPUT_COMMAND)
		return obey(game, event->command);
	if (event->kind == INPUT_KEY_DOWN && event->character)
		encoding_encode(ENCODING_UTF8, event->character, &game->typed);
	if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP)
		game->keys[event->key] = event->kind == INPUT_KEY_DOWN;
	else
		game->dot = event->position;
	if (event->kind == INPUT_MOUSE_DOWN)
		beep(game);
	return RUN_DEADLINE;
}

static void end_step(Game *game) {
	game->steps++;
	game->random = game->random * 1103515245 + 12345;
	game->dot.x += game->keys[KEY_RIGHT];
	Rect dot = rect_intersect(rect_at(game->dot.x, game->dot.y, DOT_SIDE, DOT_SIDE),
	                          surface_bounds(&game->stage));
	for (int32_t y = dot.top; y < dot.bottom; y++)
		memset((uint8_t *)surface_edit_row(&game->stage, y) + dot.left, (int)(game->random >> 24),
		       (size_t)rect_width(dot));
	game->changed = rect_union(game->changed, dot);
}

static void move_to(Game *game, uint64_t time_us) {
	if (time_us > game->time_us)
		game->time_us = time_us;
	mixer_advance(&game->mixer, game->time_us);
}

static RunResult run(Game *game, InputQueue *input, uint64_t until_us) {
	uint64_t step_end_us = (game->steps + 1) * FAKE_STEP_US;
	uint64_t stop_us = step_end_us < until_us ? step_end_us : until_us;
	while (input->next < input->events.count &&
	       input->events.items[input->next].time_us <= stop_us) {
		const InputEvent *event = &input->events.items[input->next++];
		move_to(game, event->time_us);
		RunResult result = take_event(game, event);
		if (result != RUN_DEADLINE)
			return result;
	}
	move_to(game, stop_us);
	if (game->time_us < step_end_us)
		return RUN_DEADLINE;
	end_step(game);
	return RUN_STEP;
}

static GameStatus status(const Game *game) {
	return (GameStatus){
		game->time_us, game->steps, FAKE_STEP_US, "FAKE", (int32_t)game->steps + 1, 0
	};
}

static GameView view(Game *game) {
	GameView result = { &game->stage, &game->palette, .changed = game->changed };
	game->changed = (Rect){ 0 };
	return result;
}

static Evaluation evaluate(Game *game, const char *expression, Buffer *value, Error *error) {
	if (*expression == '"' || strcmp(expression, "typed") == 0) {
		buffer_append_text(value, *expression == '"' ? expression + 1 : buffer_text(&game->typed));
		return EVALUATED_TEXT;
	}
	int32_t down = 0;
	for (size_t i = 0; i < KEY_COUNT; i++)
		down += game->keys[i];
	if (strcmp(expression, "x") != 0 && strcmp(expression, "down") != 0) {
		error_set(error, "no such expression");
		return EVALUATION_INVALID;
	}
	buffer_printf(value, "%d", *expression == 'x' ? game->dot.x : down);
	return EVALUATED_NUMBER;
}

static void sync_game(Serializer *s, Game *game) {
	sync_u64(s, &game->time_us);
	sync_u64(s, &game->steps);
	sync_u32(s, &game->random);
	sync_point(s, &game->dot);
	for (size_t i = 0; i < KEY_COUNT; i++)
		sync_bool(s, &game->keys[i]);
	sync_buffer(s, &game->typed);
	sync_surface(s, &game->stage);
	mixer_sync(s, &game->mixer);
	sandbox_sync(s, game->sandbox);
}

static void save(Game *game, Snapshot *snapshot) {
	Serializer s = serializer_saving(snapshot);
	sync_game(&s, game);
}

static Game *restore(const Host *host, const GameOptions *options, const Snapshot *snapshot,
                     Error *error) {
	Game *game = open_game(host, options, error);
	Serializer s = serializer_loading(snapshot);
	sync_game(&s, game);
	if (!s.failed)
		return game;
	*error = s.error;
	close_game(game);
	return NULL;
}

const Engine fake_engine = { .name = "fake",
	                         .revision = 7,
	                         .find_start = find_start,
	                         .open = open_game,
	                         .close = close_game,
	                         .run = run,
	                         .status = status,
	                         .view = view,
	                         .evaluate = evaluate,
	                         .save = save,
	                         .restore = restore };
