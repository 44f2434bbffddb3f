#include "engines/director/player/window.h"

#include <stdlib.h>

#include "common/path_list.h"
#include "engines/director/cast/cast_save.h"
#include "engines/director/player/cycle.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/player/video/videos.h"

void jump_clear(Vm *vm, Jump *jump) {
	free(jump->movie);
	value_release(vm, jump->frame);
	*jump = (Jump){ 0 };
}

void jump_set(Vm *vm, Jump *jump, const char *movie, Value frame) {
	Jump fresh = { true, movie ? memory_copy_text(movie) : NULL, frame };
	jump_clear(vm, jump);
	*jump = fresh;
}

Window *window_new(Player *player, Context context) {
	Window *window = memory_new(1, sizeof *window);
	window->player = player;
	window->context = context;
	window->fiber = cycle_new(window);
	window->playhead.score_rate = 1;
	window->type = -1;
	window->title_visible = true;
	return window;
}

static void clear_channels(Window *window) {
	for (int32_t number = 0; number <= window->channel_count; number++) {
		value_release(window->player->vm, window->channels[number].behaviors);
		window->channels[number] = (Channel){ 0 };
	}
}

void window_free(Window *window) {
	if (!window)
		return;
	Vm *vm = window->player->vm;
	fiber_free(vm, window->fiber);
	for (size_t i = 0; i < window->interludes.count; i++) {
		fiber_free(vm, window->interludes.items[i].fiber);
		jump_clear(vm, &window->interludes.items[i].back);
	}
	free(window->interludes.items);
	jump_clear(vm, &window->playhead.jump);
	clear_channels(window);
	movie_free(window->movie);
	surface_free(&window->surface);
	screen_weigh_window(window);
	surface_free(&window->effect.before);
	value_release(vm, window->object);
	value_release(vm, window->name);
	value_release(vm, window->file_name);
	value_release(vm, window->title);
	value_release(vm, window->settings);
	free(window);
}

static void fit_to_movie(Window *window) {
	Player *player = window->player;
	Rect stage = window->movie->config.stage;
	bool is_stage = window->context == CONTEXT_STAGE;
	bool fixed = is_stage && player->settings[SETTING_FIX_STAGE_SIZE];
	if (rect_is_empty(window->rect) || (is_stage && !fixed))
		window->rect = stage;
	if (window_is_linked(window))
		screen_resize_window(window, 1, 1); /* It is drawn on its owner's picture. */
	else if (!is_stage || !fixed || !window->surface.pixels)
		screen_resize_window(window, rect_width(stage), rect_height(stage));
}

bool window_load(Window *window, const char *path, Error *error) {
	/* A linked movie's window can be given to a film loop while its stopMovie runs. */
	if (window->link.kind == LINK_TO_FILM_LOOP)
		return error_set(error, "A film loop cannot go to a movie");
	Movie *movie = movie_open(&window->player->environment, path, window->movie, error);
	if (movie)
		window_take_movie(window, movie);
	return movie != NULL;
}

void window_take_movie(Window *window, Movie *movie) {
	Player *player = window->player;
	linked_movies_leave(window);
	movie_free(window->movie);
	window->movie = movie;
	vm_relink(player->vm);
	if (window->context == CONTEXT_STAGE) {
		sounds_leave_movie(player);
		player->screen.puppet_palette = false;
	}
	mouse_leave_movie(window);
	timers_leave_movie(window);
	videos_leave_movie(window);
	if (!movie)
		return;
	player->machine->libraries->movie_opened(player, movie->path);
	Playhead *playhead = &window->playhead;
	*playhead = (Playhead){ .visit = playhead->visit + 1,
		                    .score_rate = movie_settings_at(movie, 1)->rate,
		                    .frame_start = player->vm->now_ns,
		                    .jump = playhead->jump,
		                    .puppet_transition = playhead->puppet_transition };
	clear_channels(window);
	window->channel_count = movie_channel_count(movie);
	window->focus = (Focus){ 0 };
	window->stage_color = movie->config.stage_color_is_rgb ? paint_rgb(movie->config.stage_rgb)
	                                                       : paint_index(movie->config.stage_color);
	window->background_drawn = false;
	fit_to_movie(window);
}

bool window_save_cast(Window *window, Cast *cast, const char *path, Error *error) {
	const Player *player = window->player;
	Buffer contents = { 0 };
	bool saved = cast_save(cast, color_lookup_palette(player->screen.colors), &contents, error);
	Blob *file = blob_from_buffer(&contents);
	saved = saved && sandbox_write(player->sandbox, path, file, error);
	blob_release(file);
	return saved || error_prefix(error, "%s", path);
}

/* `place` asks where to write, and not where to read. */
static char *locate(const Window *window, Bytes spelling, Wanted wanted, bool place) {
	const Player *player = window->player;
	Encoding encoding = player->vm->profile.encoding;
	PathList search_paths = { 0 };
	Value listed = player->values[PLAYER_SEARCH_PATHS];
	for (uint32_t i = 0; value_is_list(listed) && i < value_as_list(listed)->count; i++) {
		Value item = value_as_list(listed)->items[i];
		if (value_is_string(item))
			ARRAY_PUSH(search_paths, encoding_to_utf8(encoding, string_bytes(item)));
	}
	const Movie *movie = window->movie ? window->movie : player_stage(player)->movie;
	const Locator *locator = player->environment.locator;
	/* `check` asks for libraries with no movie on the stage. */
	SearchFrom from = { movie ? movie->folder : "", (const char *const *)search_paths.items,
		                search_paths.count };
	char *name = encoding_to_utf8(encoding, spelling);
	char *path =
	    place ? locator_place(locator, &from, name) : locator_find(locator, &from, name, wanted);
	free(name);
	path_list_free(&search_paths);
	return path;
}

char *window_find_file(const Window *window, Bytes spelling, Wanted wanted) {
	return locate(window, spelling, wanted, false);
}

char *window_place_file(const Window *window, Bytes spelling) {
	return locate(window, spelling, WANTED_FILE, true);
}

static int compare_keys(const void *left, const void *right) {
	int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
	return (a > b) - (a < b);
}

void window_stack_sprites(const Window *window, Stacking *stacking) {
	enum { CHANNEL_SPAN = 1024 }; /* A key is its locZ, and below that its channel. */
	_Static_assert((int)CHANNEL_LIMIT < CHANNEL_SPAN, "a channel's number fits its part of a key");
	int64_t keys[CHANNEL_LIMIT];
	bool in_order = true;
	size_t count = 0;
	for (int32_t number = 1; number <= window->channel_count; number++) {
		const Channel *channel = &window->channels[number];
		if (!channel_is_shown(channel))
			continue;
		keys[count] = ((int64_t)channel_z(channel, number) - INT32_MIN) * CHANNEL_SPAN + number;
		in_order = in_order && (count == 0 || keys[count - 1] < keys[count]);
		count++;
	}
	if (!in_order)
		qsort(keys, count, sizeof *keys, compare_keys);
	stacking->count = count;
	for (size_t i = 0; i < count; i++)
		stacking->channels[i] = (int16_t)(keys[i] % CHANNEL_SPAN);
}

bool window_plays_spans(const Window *window) {
	return window->player->profile.has_behaviors && window->movie->config.version >= 600;
}

Channel *window_channel(Window *window, int32_t number) {
	return number >= 1 && number <= window->channel_count ? &window->channels[number] : NULL;
}

Rect window_roll_area(const Window *window, const Channel *channel) {
	if (channel->sprite.type == SPRITE_TYPE_NONE &&
	    window->player->profile.rolls_over_emptied_channels)
		return channel->last_bounds;
	return channel_bounds(channel, window->movie);
}

void window_move_sprite(Window *window, Channel *channel, Point position) {
	const Channel *limiter = window_channel(window, channel->constraint);
	if (limiter) {
		Rect area = window_roll_area(window, limiter);
		position.x = int_clamp(position.x, area.left, area.right);
		position.y = int_clamp(position.y, area.top, area.bottom);
	}
	channel->sprite.position =
	    (Point){ sprite_coordinate(position.x), sprite_coordinate(position.y) };
}
