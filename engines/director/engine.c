/* engine.h for Director: makes a player, and wires the layers together. */
#include <stdlib.h>

#include "common/language_code.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/bindings/bindings.h"
#include "engines/director/detection/start.h"
#include "engines/director/detection/traits.h"
#include "engines/director/evaluation.h"
#include "engines/director/game.h"
#include "engines/director/lingo/probe.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/playhead.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/player/system/startup.h"
#include "engines/director/xtras/xtras.h"

static bool locate(FileSystem *files, const GameOptions *options, Start *start, Error *error) {
	return start_locate(files, options->start, options->folder_name, options->base_url, start,
	                    error);
}

/* The file that is opened, which a quirk may know better. */
static bool locate_opening(FileSystem *files, const GameOptions *options, Start *start,
                           Error *error) {
	const char *path = quirks_find(options->quirks, QUIRK_START);
	return path ? start_locate(files, path, options->folder_name, options->base_url, start, error)
	            : locate(files, options, start, error);
}

static char *find_start(FileSystem *files, const GameOptions *options, Error *error) {
	Start start;
	bool found = locate(files, options, &start, error);
	if (!found && quirks_find(options->quirks, QUIRK_START)) {
		start_free(&start);
		found = locate_opening(files, options, &start, error);
	}
	char *path = found ? memory_copy_text(start.path) : NULL;
	start_free(&start);
	return path;
}

/* It takes the quirks, the origins with their sandbox, and the locator. */
static Game *game_new(Quirks *quirks, const char *start, const PlayerSetup *setup,
                      MovieOrigins *origins, Locator *locator) {
	Game *game = memory_new(1, sizeof *game);
	game->start = memory_copy_text(start);
	game->setup = *setup;
	game->quirks = quirks;
	game->origins = origins;
	game->player =
	    player_new(quirks_host(quirks), setup, origins->sandbox, locator, &bindings_host);
	bindings_register(game->player->vm);
	xtras_register(game->player->vm);
	quirks_install(quirks, game->player);
	return game;
}

void game_free(Game *game) {
	if (!game)
		return;
	player_free(game->player);
	movie_origins_free(game->origins);
	quirks_free(game->quirks);
	free(game->start);
	free(game);
}

/* The path of the movie that plays first, for the caller to free. */
static char *first_movie(const Locator *locator, const GameOptions *options, Error *error) {
	if (!options->start_movie || !*options->start_movie)
		return memory_copy_text(locator_start(locator));
	char *folder = path_folder(locator_start(locator));
	char *path = locator_find(locator, &(SearchFrom){ .folder = folder }, options->start_movie,
	                          WANTED_MOVIE);
	free(folder);
	if (!path)
		error_set(error, "%s: the game has no such movie", options->start_movie);
	return path;
}

/* Whatever the author's screen was, games up to Director 4 ask for 8 bits. */
static uint8_t usual_depth(const MovieConfig *config) {
	return config->version >= 700 || (config->version >= 500 && config->color_depth > 8) ? 32 : 8;
}

static bool choose_setup(Node *start, const Locator *locator, const char *movie,
                         const GameOptions *options, PlayerSetup *setup, Error *error) {
	Container *container = locator_open_movie(locator, movie, error);
	MovieConfig config;
	bool read =
	    container && (config_read(container, &config, error) || error_prefix(error, "%s", movie));
	container_release(container);
	if (!read)
		return false;
	if (start)
		traits_apply(start, locator, &config);
	if (options->platform != GAME_PLATFORM_DETECT)
		config.platform = options->platform == GAME_PLATFORM_MAC ? PLATFORM_MAC : PLATFORM_WINDOWS;
	if (options->version != 0)
		config.version = options->version;
	if (options->language)
		config.is_japanese = language_code_is_japanese(options->language);
	*setup =
	    (PlayerSetup){ .version = config.version,
		               .platform = config.platform,
		               .encoding = config_encoding(&config),
		               .depth = options->color_depth ? options->color_depth : usual_depth(&config),
		               .start_date = options->start_date,
		               .pace = options->pace,
		               .loops = options->loops };
	return true;
}

static RunTerms terms_of(const GameOptions *options) {
	return (RunTerms){ options->dialogs_until_us, options->revision };
}

static void fit_to_run(Game *game, RunTerms terms) {
	game->terms = terms;
	game->player->machine->dialogs_until = time_from_us(terms.dialogs_until_us);
	game->player->vm->budget.revision = terms.revision;
}

static bool begin(Player *player, const char *movie, const GameOptions *options, Error *error) {
	Window *stage = player_stage(player);
	Vm *vm = player->vm;
	player->machine->runs_from_cd = options->runs_from_cd;
	if (!window_load(stage, movie, error))
		return false;
	vm->random_state = options->random_seed ? options->random_seed : vm->random_state;
	xobjects_open_standard(vm);
	bool chosen = options->start_frame && *options->start_frame;
	Value frame = chosen ? string_from_utf8(vm, options->start_frame) : value_integer(1);
	jump_set(vm, &stage->playhead.jump, NULL, frame);
	return navigation_find_frame(vm, stage->movie, frame) != 0 ||
	       error_set(error, "%s: it has no frame or marker \"%s\"", movie, options->start_frame);
}

static Game *open_start(const Host *host, const GameOptions *options, Start *start, Error *error) {
	Quirks *quirks = quirks_new(host, options->quirks);
	Sandbox *sandbox = sandbox_new(quirks_host(quirks)->files, host->saves);
	MovieOrigins *origins = movie_origins_new(sandbox);
	Locator *locator = locator_new(&origins->files, start->path, error);
	if (locator) {
		locator_set_base_url(locator, start->base_url);
		quirks_guide(quirks, locator);
	}
	char *movie = locator ? first_movie(locator, options, error) : NULL;
	PlayerSetup setup;
	Game *game = NULL;
	Node *tree = file_tree_open(host->files);
	if (movie &&
	    choose_setup(node_find(tree, start->path), locator, movie, options, &setup, error)) {
		game = game_new(quirks, start->path, &setup, origins, locator);
		fit_to_run(game, terms_of(options));
		game->player->net.parameters = start->parameters;
		start->parameters = (Parameters){ 0 };
	} else {
		locator_free(locator);
		movie_origins_free(origins);
		sandbox_free(sandbox);
		quirks_free(quirks);
	}
	file_tree_free(tree);
	if (game && !begin(game->player, movie, options, error)) {
		game_free(game);
		game = NULL;
	}
	if (game)
		startup_schedule(player_stage(game->player), start->path);
	free(movie);
	return game;
}

static Game *open_game(const Host *host, const GameOptions *options, Error *error) {
	Start start;
	Game *game = NULL;
	if (locate_opening(host->files, options, &start, error)) {
		start_add_parameters(&start, options->parameters);
		game = open_start(host, options, &start, error);
	}
	start_free(&start);
	return game;
}

static void setup_sync(Serializer *s, PlayerSetup *setup, Sandbox *sandbox) {
	Section section = sync_begin(s, FOURCC('D', 'R', 'C', 'T'), 2);
	setup->version = (Version)sync_ranged(s, setup->version, VERSION_OLDEST, VERSION_NEWEST);
	SYNC_ENUM(s, setup->platform, PLATFORM_COUNT);
	SYNC_ENUM(s, setup->encoding, ENCODING_COUNT);
	sync_i64(s, &setup->start_date);
	sync_bool(s, &setup->loops);
	if (section.version >= 2) {
		setup->pace.max_tempo = (uint16_t)sync_ranged(s, setup->pace.max_tempo, 0, FASTEST_TEMPO);
		setup->pace.cpu_speed = (uint8_t)sync_ranged(s, setup->pace.cpu_speed, 0, FULL_CPU_SPEED);
	}
	sync_end(s, section);
	sandbox_sync(s, sandbox);
}

static void game_save(Game *game, Snapshot *snapshot) {
	Serializer s = serializer_saving(snapshot);
	setup_sync(&s, &game->setup, game->player->sandbox);
	movie_origins_sync(&s, game->origins);
	player_sync(&s, game->player);
}

static Game *game_restore(const Host *host, const char *start, Bytes quirk_list,
                          const Snapshot *snapshot, Error *error) {
	Serializer s = serializer_loading(snapshot);
	Quirks *quirks = quirks_new(host, quirk_list);
	Sandbox *sandbox = sandbox_new(quirks_host(quirks)->files, host->saves);
	MovieOrigins *origins = movie_origins_new(sandbox);
	PlayerSetup setup = { .depth = 8 };
	setup_sync(&s, &setup, sandbox);
	movie_origins_sync(&s, origins);
	origins->is_restoring = true;
	sandbox_hide_saved(sandbox, true); /* The game may have replaced or deleted its start. */
	Locator *locator = s.failed ? NULL : locator_new(&origins->files, start, &s.error);
	sandbox_hide_saved(sandbox, false);
	Game *game = locator ? game_new(quirks, start, &setup, origins, locator) : NULL;
	if (game) {
		quirks_guide(quirks, locator);
		player_sync(&s, game->player);
		origins->is_restoring = false;
	} else {
		movie_origins_free(origins);
		sandbox_free(sandbox);
		quirks_free(quirks);
	}
	if (game && sync_check(&s, reader_left(&s.reader) == 0, "it goes on after its end"))
		return game;
	*error = s.error;
	game_free(game);
	return NULL;
}

Game *game_copy(Game *game, const Host *host, Error *error) {
	Snapshot snapshot = { 0 };
	game_save(game, &snapshot);
	Game *copy = game_restore(host, game->start, quirks_list(game->quirks), &snapshot, error);
	snapshot_free(&snapshot);
	if (copy)
		fit_to_run(copy, game->terms);
	return copy;
}

static Game *restore(const Host *host, const GameOptions *options, const Snapshot *snapshot,
                     Error *error) {
	Start start;
	Game *game = locate_opening(host->files, options, &start, error)
	                 ? game_restore(host, start.path, options->quirks, snapshot, error)
	                 : NULL;
	start_free(&start);
	if (game)
		fit_to_run(game, terms_of(options));
	return game;
}

static RunResult run(Game *game, InputQueue *input, uint64_t until_us) {
	sandbox_hold(game->player->sandbox);
	RunResult result = scheduler_run(game->player, input, time_from_us(until_us));
	sandbox_flush(game->player->sandbox);
	return result;
}

static GameStatus status(const Game *game) {
	const Player *player = game->player;
	const Window *stage = player_stage(player);
	/* Only a debugger can see a step that has ended before a run has given RUN_STEP. */
	bool is_untold = vm_held_fiber(player->vm) && player->scheduler.step_ended;
	return (GameStatus){ .time_us = player->vm->now_ns / NS_PER_US,
		                 .steps = player->scheduler.steps - is_untold,
		                 .step_period_us = playhead_period(stage) / NS_PER_US,
		                 .movie = path_name(stage->movie->path),
		                 .frame = stage->playhead.frame,
		                 .disc = sandbox_disc_in_drive(player->sandbox) };
}

static GameView view(Game *game) {
	return screen_view(game->player);
}

const Engine director_engine = {
	.name = "director",
	.revision = REVISION_NEWEST,
	.find_start = find_start,
	.open = open_game,
	.close = game_free,
	.run = run,
	.status = status,
	.view = view,
	.evaluate = evaluation_run,
	.save = game_save,
	.restore = restore,
};
