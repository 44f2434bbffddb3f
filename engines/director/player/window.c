#include "engines/director/player/window.h"

#include <stdlib.h>

#include "common/path_list.h"
#include "engines/director/cast/cast_save.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/cycle.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/menus.h"
#include "engines/director/player/recording.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/player/video/videos.h"
#include "engines/director/player/zoom_box.h"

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

bool window_save_movie(Window *window, const char *path, Error *error) {
	const Player *player = window->player;
	Buffer contents = { 0 };
	bool saved = cast_save(window->movie->casts.own.items[0],
	                       color_lookup_palette(player->screen.colors), &contents, error);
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
	enum { CHANNEL_SPAN = 1024 };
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

static void jump_sync(Vm *vm, Serializer *s, Jump *jump) {
	sync_bool(s, &jump->pending);
	sync_text(s, &jump->movie);
	value_sync(vm, s, &jump->frame);
}

static void playhead_sync(Vm *vm, Serializer *s, Playhead *playhead) {
	playhead->frame = sync_ranged(s, playhead->frame, 0, SCORE_FRAME_LIMIT);
	sync_bool(s, &playhead->started);
	sync_bool(s, &playhead->entered);
	sync_bool(s, &playhead->released);
	sync_bool(s, &playhead->idled);
	sync_bool(s, &playhead->paused);
	sync_bool(s, &playhead->repeats);
	sync_u32(s, &playhead->visit);
	sync_bool(s, &playhead->waits_for_input);
	playhead->awaited_sound = sync_ranged(s, playhead->awaited_sound, 0, SOUND_CHANNEL_COUNT);
	playhead->score_rate = sync_ranged(s, playhead->score_rate, 1, INT32_MAX);
	playhead->puppet_rate = sync_ranged(s, playhead->puppet_rate, 0, INT32_MAX);
	sync_u64(s, &playhead->frame_start);
	sync_u64(s, &playhead->hold_end);
	sync_u64(s, &playhead->delay_end);
	sync_u64(s, &playhead->next_idle);
	jump_sync(vm, s, &playhead->jump);
	transition_sync(s, &playhead->puppet_transition);
	sync_bool(s, &playhead->recording);
	for (size_t i = 0; i < SCORE_SOUND_CHANNELS; i++)
		member_ref_sync(s, &playhead->scored_sounds[i]);
}

static void movie_sync(Serializer *s, Window *window) {
	bool has_file = window->movie && !window->movie->borrows_casts;
	char *path = has_file ? memory_copy_text(window->movie->path) : NULL;
	sync_text(s, &path);
	if (s->loading && path && !s->failed) {
		Error error;
		window->movie = movie_open(&window->player->environment, path, NULL, &error);
		if (!sync_check(s, window->movie != NULL, "its movie"))
			s->error = error;
	}
	free(path);
	if (window->movie && !window->movie->borrows_casts) {
		cast_set_sync(s, &window->movie->casts);
		recording_sync(s, window->movie);
	}
}

static void frame_sync(Serializer *s, Window *window) {
	Vm *vm = window->player->vm;
	value_sync(vm, s, &window->object);
	value_sync(vm, s, &window->name);
	value_sync(vm, s, &window->file_name);
	value_sync(vm, s, &window->title);
	sync_rect(s, &window->rect);
	sync_i32(s, &window->type);
	sync_u32(s, &window->height_in_stack);
	sync_bool(s, &window->visible);
	sync_bool(s, &window->modal);
	sync_bool(s, &window->title_visible);
	sync_bool(s, &window->forgotten);
}

static void second_version_sync(Serializer *s, Window *window) {
	movie_link_sync(s, &window->link);
	zoom_box_sync(s, &window->zoom_box);
	sync_rect(s, &window->unzoomed_rect);
	sync_rect(s, &window->draw_rect);
	value_sync(window->player->vm, s, &window->settings);
	if (window->movie && !window->movie->borrows_casts)
		sync_bool(s, &window->movie->info.remap_palettes);
	if (window->context == CONTEXT_STAGE)
		menus_sync(s, window->player->screen.menus);
}

void window_sync(Serializer *s, Window *window) {
	Vm *vm = window->player->vm;
	Section section = sync_begin(s, FOURCC('W', 'N', 'D', 'W'), 2);
	movie_sync(s, window);
	playhead_sync(vm, s, &window->playhead);
	window->channel_count = sync_ranged(s, window->channel_count, 0, CHANNEL_LIMIT);
	for (int32_t number = 0; number <= window->channel_count; number++)
		channel_sync(vm, s, &window->channels[number]);
	window->focus.channel = sync_ranged(s, window->focus.channel, 0, window->channel_count);
	member_ref_sync(s, &window->focus.member);
	sync_u32(s, &window->focus.anchor);
	sync_u32(s, &window->focus.caret);
	sync_bool(s, &window->focus.withheld);

	fiber_sync(vm, s, &window->fiber);
	sync_check(s, window->fiber != NULL, "a window has no frame cycle");
	SYNC_ARRAY_SIZE(s, window->interludes);
	for (size_t i = 0; i < window->interludes.count; i++) {
		fiber_sync(vm, s, &window->interludes.items[i].fiber);
		jump_sync(vm, s, &window->interludes.items[i].back);
	}

	sync_surface(s, &window->surface);
	screen_weigh_window(window);
	sync_check(s,
	           !window->movie || (window->surface.pixels &&
	                              window->surface.format == screen_format(&window->player->screen)),
	           "a window's picture");
	picture_effect_sync(s, &window->effect);
	paint_color_sync(s, &window->stage_color);
	sync_bool(s, &window->background_drawn);
	sync_bool(s, &window->has_trails);
	sync_u32(s, &window->drawn_background);
	frame_sync(s, window);
	if (section.version >= 2)
		second_version_sync(s, window);
	sync_end(s, section);
}
