/* A place where a movie plays: the stage, a window or a sprite. Lingo knows it as a Context. */
#ifndef DIRECTOR_PLAYER_WINDOW_H
#define DIRECTOR_PLAYER_WINDOW_H

#include "engines/director/lingo/fiber.h"
#include "engines/director/player/channel.h"
#include "engines/director/player/effects.h"

typedef struct Player Player;

/* Somewhere for the playhead to go once the handlers that are running have ended. */
typedef struct {
	bool pending;
	char *movie; /* A path, or NULL to stay in this one. */
	Value frame; /* A number or a marker's name. */
} Jump;

typedef struct {
	int32_t frame;
	bool started;  /* The movie has had its startMovie. */
	bool entered;  /* It has been in a frame. */
	bool released; /* The frame's time is up, and it has had its exitFrame if it gets one. */
	bool idled;    /* The frame has had an idle. */
	bool paused;
	bool recording; /* Between beginRecording and endRecording. */
	bool repeats;   /* The frame is to follow itself. */
	uint32_t visit; /* Counts the frames that it has entered, in any movie. */
	bool waits_for_input;
	int32_t awaited_sound; /* A channel, or 0. */
	int32_t score_rate, puppet_rate;
	uint64_t frame_start; /* When the frame before was released. */
	uint64_t hold_end;    /* Of the tempo channel's wait. */
	uint64_t delay_end;   /* Of `delay`, which holds even against `go`. */
	uint64_t next_idle;
	Jump jump;
	TransitionRecord puppet_transition;
	MemberRef scored_sounds[SCORE_SOUND_CHANNELS]; /* What the score last asked for. */
} Playhead;

/* A `play` that has not had its `play done`. */
typedef struct {
	Fiber *fiber; /* Frozen in that `play`; NULL if another window told this one to. */
	Jump back;
} Interlude;

/* The field that has the keyboard or a `hilite`, and its selection in bytes. */
typedef struct {
	int32_t channel; /* 0 unless it can be typed in. */
	MemberRef member;
	uint32_t anchor, caret;
	bool withheld; /* A script has said that no field is to get the keyboard unasked. */
} Focus;

typedef enum { LINK_TO_NOTHING, LINK_TO_MOVIE, LINK_TO_FILM_LOOP, LINK_KIND_COUNT } MovieLinkKind;

/* What ties a movie to the sprite that it plays in. See linked_movie.h. */
typedef struct {
	MovieLinkKind kind;
	Context owner;
	int32_t channel;
	uint64_t source;      /* Stands for the member and its file or frames. */
	uint32_t owner_visit; /* The owner's, when this movie last kept up with it. */
} MovieLink;

/* The outlines that `zoomBox` sends from one sprite to another. */
typedef struct {
	Rect from, to;
	uint64_t start, end;
} ZoomBox;

typedef struct {
	Player *player;
	Context context;
	Movie *movie; /* NULL in a window that has not loaded its file. */
	Playhead playhead;
	int32_t channel_count;
	Channel channels[CHANNEL_LIMIT + 1]; /* From 1. Channel 0 has only the frame's behaviour. */
	Focus focus;
	Fiber *fiber; /* Runs the frame cycle. */
	ARRAY(Interlude) interludes;

	Surface surface;
	size_t weight; /* Of that; see budget_weigh. */
	PictureEffect effect;
	ZoomBox zoom_box;
	PaintColor stage_color;
	bool background_drawn;
	bool has_trails; /* Since the whole picture was last painted. */
	uint32_t drawn_background;
	Rect changed; /* Since the host last looked. Not state. */

	MovieLink link;

	/* The rest is for movies in windows. */
	Value object; /* What `window "name"` gives. */
	Value name, file_name, title;
	Rect rect;          /* On the screen; empty until a movie or a script sets it. */
	Rect unzoomed_rect; /* Empty unless the zoom box has made it fill the stage. */
	Rect draw_rect;     /* What its movie is stretched over; empty for the movie's own size. */
	Value settings;     /* MX 2004's property list for its frame, or VOID. */
	int32_t type;
	uint32_t height_in_stack; /* The front window has the highest. */
	bool visible, modal, title_visible, forgotten;
} Window;

Window *window_new(Player *player, Context context) __attribute__((returns_nonnull));
/* Accepts NULL. */
void window_free(Window *window);
void window_sync(Serializer *s, Window *window);

/* Replaces the window's movie, and leaves the playhead before its start. No script runs. */
bool window_load(Window *window, const char *path, Error *error);
/* The same with a movie that is open, which it takes, or with NULL for none. */
void window_take_movie(Window *window, Movie *movie);
/* Writes the file that has this cast, as it is now, into the sandbox. */
bool window_save_cast(Window *window, Cast *cast, const char *path, Error *error);
/* The path of a file that the window's movie names, for the caller to free, or NULL. */
char *window_find_file(const Window *window, Bytes spelling, Wanted wanted);
/* The same for a file that is about to be written. */
char *window_place_file(const Window *window, Bytes spelling);

/* The channels that show a sprite, from back to front. */
typedef struct {
	size_t count;
	int16_t channels[CHANNEL_LIMIT];
} Stacking;

void window_stack_sprites(const Window *window, Stacking *stacking);
/* An older movie has no spans to hold behaviours, so its cells keep their plain scripts whichever
 * version plays it. */
bool window_plays_spans(const Window *window);
/* NULL for a number that no channel has. */
Channel *window_channel(Window *window, int32_t number);
/* Puts a sprite's registration point here, or as near as its constraint allows. */
void window_move_sprite(Window *window, Channel *channel, Point position);
/* The area that `rollOver` and constraints go by. */
Rect window_roll_area(const Window *window, const Channel *channel);

/* Takes `frame`. */
void jump_set(Vm *vm, Jump *jump, const char *movie, Value frame);
void jump_clear(Vm *vm, Jump *jump);

#endif
