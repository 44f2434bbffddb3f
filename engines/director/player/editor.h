/* Typing and selecting in editable fields and text members, which are all called fields here. */
#ifndef DIRECTOR_PLAYER_EDITOR_H
#define DIRECTOR_PLAYER_EDITOR_H

#include "engines/director/cast/text_member.h"
#include "engines/director/player/window.h"

/* What a point is over in a sprite's text. */
typedef struct {
	Member *member;  /* NULL where it is over none. */
	uint32_t offset; /* Of the nearest character. */
	TextLink *link;
	TextRange link_range;
} TextHit;

/* Takes a point of the window, and any number for the channel. */
TextHit editor_hit(const Window *window, int32_t channel, Point point);
/* The channel's field if it can be typed in, or NULL. */
Member *editor_field(const Window *window, int32_t channel);
/* Hands the keyboard to the first editable field, unless one that is still there has it. */
void editor_keep_focus(Window *window);
/* `the keyboardFocusSprite`: 0 takes the keyboard from every field, and -1 gives it back. */
void editor_set_focus(Window *window, int32_t channel);
/* The field that holds the selection, or NULL. The range is cut to its text. */
Member *editor_selection(const Window *window, uint32_t *start, uint32_t *end);
/* In the window's coordinates; empty while no field takes the keys. */
Rect editor_caret(const Window *window);
void editor_describe(const Window *window, int32_t channel, FieldLook *look);

/* `hilite`. The field gets the keyboard too if it can be typed in. */
void editor_select(Window *window, MemberRef member, uint32_t start, uint32_t end);
/* Puts the caret at a point of the window, or stretches the selection to it. */
void editor_click(Window *window, int32_t channel, Point point, bool extend);
/* Acts on `the key`. */
void editor_type(Window *window);
/* Where Backspace or the left arrow takes a caret. */
uint32_t editor_offset_before(Encoding encoding, Bytes text, uint32_t offset);

#endif
