/* A field member's box: its text with margin, border, shadows and scroll bar. Positions are
 * pixels from the top left corner of the whole box. */
#ifndef DIRECTOR_GFX_TEXT_FIELD_H
#define DIRECTOR_GFX_TEXT_FIELD_H

#include "engines/director/gfx/text/text_layout.h"

typedef struct {
	/* The text's rectangle. For a box that adjusts to fit, give text_layout_height(). */
	int32_t width, height;
	uint8_t border, margin, box_shadow, text_shadow; /* In pixels. */
	bool scroll_bar;
	PaintColor background;
	bool clear; /* The background is transparent. Only for drawing in colours. */
	int32_t scroll_top;
	/* A field with the keyboard shows its selection, or a caret where that is empty. */
	bool shows_selection;
	size_t selection_start, selection_end;
} FieldBox;

typedef enum {
	FIELD_PART_TEXT, /* Anything but the scroll bar. */
	FIELD_PART_LINE_UP,
	FIELD_PART_PAGE_UP,
	FIELD_PART_THUMB,
	FIELD_PART_PAGE_DOWN,
	FIELD_PART_LINE_DOWN,
} FieldPart;

/* The width and height of the sprite. */
Point field_outer_size(const FieldBox *box);
/* Where the layout's top left corner lies, scrolling included. */
Point field_text_origin(const FieldBox *box);
/* The largest useful `scroll_top`. */
int32_t field_scroll_limit(const FieldBox *box, const TextLayout *layout);
FieldPart field_part_at(const FieldBox *box, const TextLayout *layout, Point point);
/* The `scroll_top` that puts the middle of the thumb at `y`. */
int32_t field_scroll_for_thumb(const FieldBox *box, const TextLayout *layout, int32_t y);

/* A picture of the outer size, in the depth and palette of `stage`, which is not drawn on. */
Surface field_render(const Canvas *stage, const FieldBox *box, const TextLayout *layout);
/* Its coverage, which lacks the two corners beside a box shadow. Empty where there is no shadow. */
Surface field_coverage(const FieldBox *box);

#endif
