/* Push buttons, check boxes and radio buttons. */
#ifndef DIRECTOR_GFX_TEXT_BUTTON_H
#define DIRECTOR_GFX_TEXT_BUTTON_H

#include "engines/director/gfx/text/text_layout.h"

typedef enum { CONTROL_PUSH_BUTTON, CONTROL_CHECK_BOX, CONTROL_RADIO_BUTTON } Control;

/* Numbered as `the checkBoxType`. */
typedef enum { CHECK_MARK_CROSS, CHECK_MARK_INSET, CHECK_MARK_FILLED } CheckMark;

typedef struct {
	Control control;
	int32_t width, height; /* The label's rectangle. */
	PaintColor background;
	bool hilite;  /* Checked, or for a push button shown inverted. */
	bool pressed; /* The mouse is held down on it. */
	CheckMark check_mark;
} ButtonFace;

/* The width and height of the sprite. */
Point button_outer_size(const ButtonFace *face);
/* A picture of the outer size, in the depth and palette of `stage`, which is not drawn on. */
Surface button_render(const Canvas *stage, const ButtonFace *face, const TextLayout *label);

#endif
