/* Typing and selecting in editable fields. */
#ifndef DIRECTOR_PLAYER_EDITOR_H
#define DIRECTOR_PLAYER_EDITOR_H

#include "engines/director/cast/field_member.h"
#include "engines/director/player/window.h"

/* The channel's field if it can be typed in, or NULL. */
Member *editor_field(const Window *window, int32_t channel);
/* Hands the keyboard to the first editable field, unless one that is still there has it. */
void editor_keep_focus(Window *window);
/* The field that holds the selection, or NULL. The range is cut to its text. */
Member *editor_selection(const Window *window, uint32_t *start, uint32_t *end);
void editor_describe(const Window *window, int32_t channel, FieldLook *look);

/* `hilite`. The field gets the keyboard too if it can be typed in. */
void editor_select(Window *window, MemberRef member, uint32_t start, uint32_t end);
/* Puts the caret at a point of the window, or stretches the selection to it. */
void editor_click(Window *window, int32_t channel, Point point, bool extend);
/* Acts on `the key`. */
void editor_type(Window *window);

#endif
