/* A window, its movie and its playhead in a saved state. */
#include <stdlib.h>

#include "engines/director/lingo/sync.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/menus.h"
#include "engines/director/player/player.h"
#include "engines/director/player/recording.h"
#include "engines/director/player/zoom_box.h"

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

/* They go by the palettes that there were when the movie opened. */
static void carried_settings_sync(Serializer *s, Movie *movie) {
	SYNC_ARRAY_SIZE(s, movie->carried);
	sync_check(s, movie->carried.count > 0, "a movie has no tempo");
	for (size_t i = 0; i < movie->carried.count; i++) {
		CarriedSettings *settings = &movie->carried.items[i];
		sync_i32(s, &settings->frame);
		settings->rate = sync_ranged(s, settings->rate, 1, INT32_MAX);
		member_ref_sync(s, &settings->palette);
	}
}

static void movie_sync(Serializer *s, Window *window, bool holds_files) {
	bool has_file = window->movie && !window->movie->borrows_casts;
	char *path = has_file ? memory_copy_text(window->movie->path) : NULL;
	Blob *written = has_file ? blob_retain(window->movie->written) : NULL;
	sync_text(s, &path);
	if (holds_files)
		sync_blob(s, &written);
	if (s->loading && path && !s->failed) {
		CastEnvironment *environment = &window->player->environment;
		Error error;
		window->movie = holds_files ? movie_reopen(environment, path, written, &error)
		                            : movie_open(environment, path, NULL, &error);
		if (!sync_check(s, window->movie != NULL, "its movie"))
			s->error = error;
	}
	blob_release(written);
	free(path);
	if (!window->movie || window->movie->borrows_casts)
		return;
	cast_set_sync(s, &window->movie->casts, holds_files);
	recording_sync(s, window->movie);
	if (holds_files)
		carried_settings_sync(s, window->movie);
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
	Section section = sync_begin(s, FOURCC('W', 'N', 'D', 'W'), 3);
	movie_sync(s, window, section.version >= 3);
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
