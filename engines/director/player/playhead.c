#include "engines/director/player/playhead.h"

#include "engines/director/player/compositor.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/player.h"
#include "engines/director/player/video/videos.h"

/* A frame that is released within this of its time counts as on time, so that the small cost of
 * an idle handler does not slow the tempo. Any more is lost for good. */
#define PUNCTUAL_WITHIN NS_PER_MS
#define SHORTEST_TRANSITION (250 * NS_PER_MS)
#define UNCHANGED_UPDATE_COST (NS_PER_MS / 4)

int32_t playhead_rate(const Playhead *playhead) {
	return int_min(playhead->puppet_rate ? playhead->puppet_rate : playhead->score_rate,
	               FASTEST_TEMPO);
}

uint64_t playhead_period(const Window *window) {
	uint64_t rate = (uint64_t)playhead_rate(&window->playhead);
	uint64_t limit = window->player->pace.max_tempo;
	rate = limit != 0 && limit < rate ? limit : rate;
	return (NS_PER_SECOND + rate - 1) / rate;
}

uint64_t playhead_release_time(Window *window) {
	const Playhead *playhead = &window->playhead;
	if (window_is_linked(window) || playhead->paused || playhead->waits_for_input)
		return TIME_NEVER;
	if (playhead->released)
		return 0;
	if (videos_hold_playhead(window))
		return TIME_NEVER;
	uint64_t time = time_max(playhead->frame_start + playhead_period(window), playhead->hold_end);
	if (playhead->awaited_sound != 0) {
		uint64_t sound_end = sounds_wait_time(window->player, playhead->awaited_sound);
		if (sound_end > window->player->vm->now_ns)
			time = time_max(time, sound_end);
	}
	return time;
}

void playhead_release(Window *window, uint64_t due) {
	uint64_t now = window->player->vm->now_ns;
	window->playhead.frame_start = due <= now && now - due < PUNCTUAL_WITHIN ? due : now;
	window->playhead.released = true;
}

void playhead_set_paused(Window *window, bool paused) {
	Playhead *playhead = &window->playhead;
	if (playhead->paused && !paused && playhead->released)
		playhead->frame_start = window->player->vm->now_ns;
	playhead->paused = paused;
}

void playhead_place(Window *window, int32_t frame, bool jumped) {
	const ScoreRecord *score = &window->movie->score;
	bool plays_spans = window_plays_spans(window);
	for (int32_t number = 1; number <= window->channel_count; number++) {
		Channel *channel = &window->channels[number];
		if (plays_spans && frame == window->playhead.frame) {
			channel_repeat_frame(channel);
			continue;
		}
		const SpriteRecord *before = score_record_sprite(score, window->playhead.frame, number);
		const SpriteRecord *next =
		    frame == window->playhead.frame ? before : score_record_sprite(score, frame, number);
		if (plays_spans)
			channel_follow_span(channel, window->movie, before, next);
		else
			channel_follow_score(channel, window->movie, before, next, jumped);
	}
	window->playhead.frame = frame;
}

static void take_tempo(Window *window, bool new_frame) {
	Playhead *playhead = &window->playhead;
	TempoRecord tempo = score_record_main(&window->movie->score, playhead->frame)->tempo;
	int32_t rate = movie_settings_at(window->movie, playhead->frame)->rate;
	/* `puppetTempo` holds until the playhead meets another tempo. */
	if (rate != playhead->score_rate || (new_frame && tempo.kind == TEMPO_RATE))
		playhead->puppet_rate = 0;
	playhead->score_rate = rate;
	playhead->waits_for_input = tempo.kind == TEMPO_WAIT_INPUT;
	playhead->awaited_sound =
	    tempo.kind == TEMPO_WAIT_SOUND ? int_clamp(tempo.value, 0, SOUND_CHANNEL_COUNT) : 0;
	playhead->hold_end = tempo.kind == TEMPO_DELAY
	                         ? playhead->frame_start + (uint64_t)tempo.value * NS_PER_SECOND
	                         : 0;
	videos_await(window, tempo);
}

void playhead_enter(Window *window, int32_t frame, bool jumped) {
	Playhead *playhead = &window->playhead;
	bool new_frame = frame != playhead->frame;
	/* The first frame's sprites were placed before startMovie, which may have changed them. */
	if (playhead->entered || new_frame)
		playhead_place(window, frame, jumped);
	take_tempo(window, new_frame);
	playhead->entered = true;
	playhead->visit++;
	playhead->released = playhead->idled = playhead->repeats = false;
	if (window->player->hover.window == window->context)
		window->player->hover.frame_is_new = true;
	if (window->player->settings[SETTING_TIMEOUT_PLAY])
		window->player->timeout_start = window->player->vm->now_ns;
}

/* The palette channel's cell, or the fade that `puppetPalette` asked for. */
static PaletteTimes take_palette(Window *window, bool arriving) {
	Screen *screen = &window->player->screen;
	const Movie *movie = window->movie;
	int32_t frame = window->playhead.frame;
	PaletteRecord cell = screen->puppet_fade;
	screen->puppet_fade = (PaletteRecord){ 0 };
	if (cell.member.number == 0) {
		if (!arriving || screen->puppet_palette || window->context != CONTEXT_STAGE)
			return (PaletteTimes){ 0 };
		cell = score_record_main(&movie->score, frame)->palette;
		if (cell.member.number == 0)
			cell = (PaletteRecord){ .speed = PALETTE_SPEED_AT_ONCE };
		cell.member = movie_settings_at(movie, frame)->palette;
	}
	return screen_play_palette(screen, movie, &cell, window->player->vm->now_ns);
}

static TransitionRecord take_transition(Window *window, bool arriving) {
	const MainChannels *cells = score_record_main(&window->movie->score, window->playhead.frame);
	const Member *member = movie_member(window->movie, cells->transition_member);
	TransitionRecord transition = window->playhead.puppet_transition;
	window->playhead.puppet_transition = (TransitionRecord){ 0 };
	if (transition.type == 0 && arriving)
		transition =
		    member_is(member, MEMBER_TRANSITION) ? member->record.transition : cells->transition;
	if (transition.type > TRANSITION_TYPE_COUNT)
		player_unsupported(window->player, "transition", "from an Xtra");
	return transition;
}

/* Returns the area that changed. */
static Rect redraw(Window *window) {
	Rect unseen = window->changed;
	window->changed = (Rect){ 0 };
	compositor_update(window);
	Rect area = window->changed;
	window->changed = rect_union(unseen, area);
	return area;
}

uint64_t playhead_present(Window *window, bool arriving) {
	if (window_is_linked(window) && arriving) {
		linked_movie_arrive(window);
		return 0;
	}
	linked_movies_note_shown(window);
	if (window_is_linked(window))
		return playhead_present(linked_movie_owner(window), false);
	const Player *player = window->player;
	Playhead *playhead = &window->playhead;
	TransitionRecord transition = take_transition(window, arriving);
	PaletteTimes palette = take_palette(window, arriving);
	if (arriving)
		sounds_follow_score(window);
	PictureEffect *effect = &window->effect;
	surface_free(&effect->before);
	if (transition.type != 0 || palette.before_frame != 0)
		effect->before = surface_share(&window->surface);
	Rect changed = redraw(window);

	Rect area = transition.changing_area_only ? changed : surface_bounds(&window->surface);
	uint64_t length = transition.type == 0 || rect_is_empty(area)
	                      ? 0
	                      : time_max(transition.duration_ms * NS_PER_MS, SHORTEST_TRANSITION);
	effect->transition = (Transition){ transition.type, transition.chunk_size, area };
	effect->start = player->vm->now_ns + palette.before_frame;
	effect->end = effect->start + length;
	videos_present(window, effect->end);
	uint64_t duration = palette.before_frame + time_max(length, palette.after_frame);
	uint64_t usual_drawing =
	    rect_is_empty(changed) ? UNCHANGED_UPDATE_COST : player->profile.redraw_ns;
	uint64_t drawing = player_work_time(player, usual_drawing);
	if (!arriving)
		return time_max(duration, drawing);
	/* The frame's own time starts when the effects are over. */
	playhead->frame_start += duration;
	playhead->hold_end += playhead->hold_end ? duration : 0;
	/* At full speed a frame is drawn in no time. A slow machine spends some of the period on it. */
	return drawing > usual_drawing ? duration + drawing : duration;
}
