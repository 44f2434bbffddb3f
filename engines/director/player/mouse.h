/* The mouse on the sprites: what it is over (mouse_target.c), the events of passing over them
 * (mouse_hover.c), and what a press does until its release: click, drag, select text or scroll. */
#ifndef DIRECTOR_PLAYER_MOUSE_H
#define DIRECTOR_PLAYER_MOUSE_H

#include "engines/director/player/window.h"

/* Saved states hold these numbers. */
typedef enum {
	PRESS_NONE, /* The button is up, or its release is of no interest to scripts. */
	PRESS_CLICK,
	PRESS_DRAG,
	PRESS_SELECT,
	PRESS_THUMB,
	PRESS_SCROLL, /* The other parts of a scroll bar, which repeat. */
	PRESS_TITLE_BAR,
	PRESS_SIZE_BOX,
	PRESS_CLOSE_BOX,
	PRESS_ZOOM_BOX,
	PRESS_VIDEO_SLIDER,
	PRESS_KIND_COUNT
} PressKind;

typedef struct {
	PressKind kind;
	Context window;
	/* The sprite that was pressed, as it was then. Channel 0 is the bare stage. */
	int32_t channel;
	MemberRef member;
	Rect bounds;
	Point grab;       /* From the mouse to a dragged sprite's position. */
	Point tracked;    /* Where the mouse was, on the stage, when last followed. */
	bool inside;      /* Whether it was over the sprite then. */
	uint64_t repeats; /* When a scroll bar next moves. */
	int32_t click_on;
} Press;

/* Which sprite the mouse is over, for the events of Director 6. */
typedef struct {
	Context window;
	int32_t channel;
	Point seen;        /* Where the mouse was when that was worked out. */
	bool frame_is_new; /* Sprites may have moved since, and a mouseWithin is due. */
	int32_t abandoned; /* A sprite that is owed a mouseUpOutside, or 0. */
} Hover;

void hover_sync(Serializer *s, Hover *hover);
void press_sync(Serializer *s, Press *press);

Point mouse_position_in(const Window *window, Point on_stage);
/* The window, or the linked movie in it, that takes a click at this point. */
Window *mouse_window_at(const Player *player, Point on_stage);
/* The front sprite at a point of the window, or 0. */
int32_t mouse_sprite_at(const Window *window, Point point);
/* The one that a click there would go to. */
int32_t mouse_clickable_sprite_at(const Window *window, Point point);
/* The one that `the clickOn` would name. */
int32_t mouse_active_sprite_at(const Window *window, Point point);

/* These three are native steps. */
Step mouse_press(Window *window, Point on_stage);
Step mouse_release(Window *window, Point on_stage);
Step mouse_right_button(Window *window, Point on_stage, bool down);
/* Whether mouse_hover, a native step, has anything to do for this window. */
bool mouse_hover_is_due(const Window *window);
Step mouse_hover(Window *window);
/* When a press in this window next needs mouse_follow: 0 for now, or TIME_NEVER. */
uint64_t mouse_follow_time(const Window *window);
void mouse_follow(Window *window);
/* Whether the sprite should look pressed. */
bool mouse_is_pressing(const Window *window, int32_t channel);
/* Whether a press shows this member, which may be NULL, inverted. */
bool mouse_hilites(const Channel *channel, const Member *member);
void mouse_leave_movie(Window *window);
void mouse_register(Vm *vm);

#endif
