#include "engines/director/player/linked_movie.h"

#include <stdlib.h>

#include "engines/director/player/compositor.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/player.h"
#include "engines/director/player/playhead.h"
#include "engines/director/player/recording.h"
#include "engines/director/player/sprite_draw.h"

/* A movie can link to itself. */
enum { NESTING_LIMIT = 4 };

Window *linked_movie_owner(const Window *window) {
	return player_window(window->player, window->link.owner);
}

static Member *member_in(const Window *owner, int32_t channel) {
	return sprite_member(&owner->channels[channel].sprite, owner->movie);
}

static MovieLinkKind kind_of(const Member *member) {
	return member_is(member, MEMBER_MOVIE)       ? LINK_TO_MOVIE
	       : member_is(member, MEMBER_FILM_LOOP) ? LINK_TO_FILM_LOOP
	                                             : LINK_TO_NOTHING;
}

/* 0 for a member that holds no movie. */
static uint64_t source_of(Member *member) {
	if (kind_of(member) == LINK_TO_NOTHING)
		return 0;
	member_load(member);
	Bytes bytes = member->media ? blob_bytes(member->media) : buffer_bytes(&member->file_name);
	uint64_t place = (uint64_t)member->cast->table.number << 32 | (uint32_t)member->number;
	return signature_add_bytes(place, bytes) | 1;
}

static bool is_owned_by(const Window *window, const Window *owner) {
	return window && window_is_linked(window) && window->link.owner == owner->context;
}

/* It may be for a member that has left the channel since. */
static Window *window_for(const Window *owner, int32_t channel) {
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *window = owner->player->windows[i];
		if (is_owned_by(window, owner) && window->link.channel == channel)
			return window;
	}
	return NULL;
}

static bool is_current(const Window *window) {
	return !window->forgotten &&
	       window->link.source ==
	           source_of(member_in(linked_movie_owner(window), window->link.channel));
}

Window *linked_movie_in(const Window *owner, int32_t channel) {
	if (kind_of(member_in(owner, channel)) == LINK_TO_NOTHING)
		return NULL;
	Window *window = window_for(owner, channel);
	return window && window->movie && is_current(window) ? window : NULL;
}

/* All off once the member has left its sprite. */
static PlaybackRecord playback_of(const Window *window) {
	const Member *member = member_in(linked_movie_owner(window), window->link.channel);
	return kind_of(member) == window->link.kind ? member->record.playback : (PlaybackRecord){ 0 };
}

bool window_runs_scripts(const Window *window) {
	return !window_is_linked(window) ||
	       (window->link.kind == LINK_TO_MOVIE && playback_of(window).scripts);
}

static Rect stage_of(const Movie *movie) {
	return rect_at(0, 0, rect_width(movie->config.stage), rect_height(movie->config.stage));
}

void linked_movie_areas(const Window *window, Rect *own, Rect *in_owner) {
	const Window *owner = linked_movie_owner(window);
	const Member *member = member_in(owner, window->link.channel);
	PlaybackRecord playback = playback_of(window);
	*own = member_is(member, MEMBER_FILM_LOOP) ? member->record.rect : stage_of(window->movie);
	*in_owner = playback_area(&playback, *own,
	                          channel_box(&owner->channels[window->link.channel], owner->movie));
}

static void enter(Window *window, int32_t frame) {
	const Playhead *playhead = &window->playhead;
	playhead_enter(window, frame, frame != playhead->frame + 1);
	linked_movie_arrive(window);
}

/* A missing movie is reported once, as its window stays and has none. */
static void open_movie(Window *window, Member *member) {
	Player *player = window->player;
	Bytes spelling = buffer_bytes(&member->file_name);
	if (spelling.size == 0)
		return;
	char *path = window_find_file(linked_movie_owner(window), spelling, WANTED_MOVIE);
	Error error;
	if (!path) {
		char *name = encoding_to_utf8(player->vm->profile.encoding, spelling);
		error_set(&error, "member %d: its movie \"%s\" is missing", member->number, name);
		cast_warn(member->cast, &error);
		player_unsupported(player, "linked movie that is missing", name);
		free(name);
	} else if (!window_load(window, path, &error)) {
		cast_warn(member->cast, &error);
	} else {
		/* It counts as started: it gets its frames' and sprites' events, but no startMovie. */
		window->playhead.started = true;
		playhead_place(window, 1, true);
		if (member->revision != 0) /* A script may have named another file. */
			member->record.rect = stage_of(window->movie);
	}
	free(path);
}

static void open_film_loop(Window *window, Member *member) {
	const Window *owner = linked_movie_owner(window);
	if (!member_film_loop(member))
		return;
	Movie *movie = movie_new_within(owner->movie);
	Error ignored; /* member_film_loop has just decoded the same. */
	score_record_decode(blob_bytes(member->media), member->cast->config.version,
	                    &member->cast->table, &movie->score, &ignored);
	window_take_movie(window, movie);
	enter(window, film_loop_frame(member, owner->channels[window->link.channel].loop_step));
}

static int nesting_of(const Window *window) {
	int depth = 0;
	for (; window && window_is_linked(window) && depth <= NESTING_LIMIT; depth++)
		window = window->player->windows[window->link.owner];
	return depth;
}

Window *linked_movie_start(Window *owner, int32_t channel) {
	Member *member = member_in(owner, channel);
	if (kind_of(member) == LINK_TO_NOTHING || owner->link.kind == LINK_TO_FILM_LOOP)
		return NULL;
	Window *window = window_for(owner, channel);
	if (window && is_current(window))
		return window->movie ? window : NULL;
	if (!window && nesting_of(owner) < NESTING_LIMIT)
		window = player_add_window(owner->player);
	if (!window) {
		player_unsupported(owner->player, "linked movie", "too many at once");
		return NULL;
	}
	window_take_movie(window, NULL);
	jump_clear(owner->player->vm, &window->playhead.jump);
	window->forgotten = false;
	window->link = (MovieLink){ kind_of(member), owner->context, channel, source_of(member),
		                        owner->playhead.visit };
	if (window->link.kind == LINK_TO_MOVIE)
		open_movie(window, member);
	else
		open_film_loop(window, member);
	window->link.owner_visit = owner->playhead.visit;
	return window->movie ? window : NULL;
}

Step linked_movie_jump(Window *window, Value frame, const char *movie) {
	Vm *vm = window->player->vm;
	Error error;
	if (movie && !window_load(window, movie, &error)) {
		player_fail(window->player, &error);
		return STEP_ERROR;
	}
	window->playhead.started = true;
	window->playhead.paused = false;
	enter(window, int_max(navigation_find_frame(vm, window->movie, frame), 1));
	return STEP_DONE;
}

/* A frame that a script went to must show before the next one replaces it. */
void linked_movie_arrive(Window *window) {
	window->link.owner_visit = linked_movie_owner(window)->playhead.visit + 1;
	linked_movies_note_shown(window);
	if (window->link.kind == LINK_TO_MOVIE && playback_of(window).sound)
		sounds_follow_score(window);
	if (window->player->scheduler.turn == window->context)
		compositor_update(window);
}

void linked_movies_note_shown(const Window *owner) {
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		if (is_owned_by(owner->player->windows[i], owner))
			owner->player->windows[i]->link.owner_visit = owner->playhead.visit;
	}
}

enum { FOLLOW_LEAVE, FOLLOW_ADVANCE, FOLLOW_DONE, FOLLOW_PHASE_COUNT };

/* The argument is the linked movie's context, and the slot its visit before exitFrame. */
static Step follow_step(Vm *vm, Call *call) {
	vm_set_context(vm, (Context)value_as_integer(call_argument(call, 0)));
	Window *window = player_current_window(vm);
	Playhead *playhead = &window->playhead;
	if (!window_is_linked(window))
		return STEP_DONE;
	/* Its owner waits until it is in a frame, and no time passes meanwhile. */
	if (call->outcome == OUTCOME_ERROR && !playhead->entered)
		enter(window, 1);
	if (call->phase == FOLLOW_DONE)
		return STEP_DONE;
	if (call->phase == FOLLOW_LEAVE && !playhead->entered && !playhead->jump.pending)
		jump_set(vm, &playhead->jump, NULL, value_integer(1));
	if (playhead->jump.pending) {
		call->phase = FOLLOW_DONE;
		return navigation_take_jump(window);
	}
	if (playhead->paused || playhead->delay_end > vm->now_ns)
		return STEP_DONE;
	Value visit = value_integer((int32_t)playhead->visit);
	if (call->phase == FOLLOW_LEAVE && !playhead->released && window_runs_scripts(window)) {
		call->phase = FOLLOW_ADVANCE;
		value_store(vm, &call->slots[0], visit);
		playhead_release(window, vm->now_ns);
		return event_send(window, EVENT_EXIT_FRAME);
	}
	if (call->phase == FOLLOW_ADVANCE && !value_same(call->slots[0], visit))
		return STEP_DONE;
	call->phase = FOLLOW_DONE;
	if (!playback_of(window).loops && playhead->frame == movie_frame_count(window->movie))
		playhead->repeats = true;
	return navigation_advance(window);
}

static const Native follow = { "linkedMovie", 1, FOLLOW_PHASE_COUNT, BOUNDARY_EVENT, follow_step };

static void forget(Window *window) {
	linked_movies_leave(window);
	window->forgotten = true;
	if (window->link.kind == LINK_TO_FILM_LOOP)
		window_take_movie(window, NULL);
}

Step linked_movies_step(Window *owner) {
	Player *player = owner->player;
	for (int32_t number = 1; number <= owner->channel_count; number++) {
		if (owner->channels[number].sprite.type != SPRITE_TYPE_NONE &&
		    member_is(member_in(owner, number), MEMBER_MOVIE))
			linked_movie_start(owner, number);
	}
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (!is_owned_by(window, owner))
			continue;
		bool lags = (int32_t)(owner->playhead.visit - window->link.owner_visit) > 0;
		if (!is_current(window)) {
			forget(window);
		} else if (window->movie && (lags || !window->playhead.entered)) {
			window->link.owner_visit = owner->playhead.visit;
			Value context = value_integer(window->context);
			return vm_start(player->vm, &follow, &context, 1);
		}
	}
	return STEP_DONE;
}

void linked_movies_leave(const Window *owner) {
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *window = owner->player->windows[i];
		if (is_owned_by(window, owner))
			forget(window);
	}
}

void movie_link_sync(Serializer *s, MovieLink *link) {
	SYNC_ENUM(s, link->kind, LINK_KIND_COUNT);
	link->owner = (Context)sync_ranged(s, link->owner, 0, WINDOW_LIMIT - 1);
	link->channel = sync_ranged(s, link->channel, 0, CHANNEL_LIMIT);
	sync_u64(s, &link->source);
	sync_u32(s, &link->owner_visit);
}

static void film_loop_sync(Serializer *s, Window *window) {
	const Window *owner = window->player->windows[window->link.owner];
	bool has_movie = window->movie != NULL;
	sync_bool(s, &has_movie);
	if (s->loading && has_movie &&
	    sync_check(s,
	               !window->movie && window->surface.pixels && owner->movie &&
	                   owner->link.kind != LINK_TO_FILM_LOOP,
	               "a film loop's movie"))
		window->movie = movie_new_within(owner->movie);
	if (has_movie && !s->failed)
		recording_sync(s, window->movie);
}

void linked_movies_sync(Serializer *s, Player *player) {
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (!window || !window_is_linked(window))
			continue;
		bool sound = i != CONTEXT_STAGE && !window->visible &&
		             player->windows[window->link.owner] && nesting_of(window) <= NESTING_LIMIT;
		if (!sync_check(s, sound, "a linked movie's owner"))
			return;
		if (window->link.kind == LINK_TO_FILM_LOOP)
			film_loop_sync(s, window);
	}
}

void linked_movies_register(Vm *vm) {
	vm_add_native(vm, &follow);
}
