/* Where the launcher's parts lie in a window of some size. */
#ifndef BASE_LAUNCHER_LAYOUT_H
#define BASE_LAUNCHER_LAYOUT_H

#include "base/launcher/question.h"
#include "common/fonts.h"
#include "common/geometry.h"

typedef struct {
	Point size;   /* A window that is too small shows this shrunk. */
	int32_t zoom; /* In percent; a large window has larger parts. */
	Font *name_font, *heading_font, *title_font, *text_font, *small_font;
	Rect header, filter, grid, track, footer;
	int32_t columns;
	Point card, pitch; /* A card's size, and from one to the next. */
} Layout;

typedef struct {
	Rect whole, picture, title, details, menu_button;
} CardLayout;

typedef struct {
	Rect whole, heading, text;
	Rect first_button;
	int32_t button_pitch, buttons_shown;
} DialogLayout;

Layout layout_for(Point window, Fonts *fonts);

static inline int32_t layout_zoom(const Layout *layout, int32_t length) {
	return length * layout->zoom / 100;
}

/* `scroll` is how far the grid has moved up, and `count` the number of its cards. */
CardLayout layout_card(const Layout *layout, int32_t place, int32_t scroll);
int32_t layout_scroll_limit(const Layout *layout, int32_t count);
/* The first card that is at least partly in view, and the one after the last. */
int32_t layout_first_in_view(const Layout *layout, int32_t scroll);
int32_t layout_end_in_view(const Layout *layout, int32_t scroll, int32_t count);
/* The scroll bar's handle; empty where all is in view. */
Rect layout_handle(const Layout *layout, int32_t scroll, int32_t count);

DialogLayout layout_dialog(const Layout *layout, const Question *question);
/* `row` counts from the first that is shown. */
Rect layout_button(const DialogLayout *dialog, int32_t row);

#endif
