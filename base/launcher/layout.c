#include "base/launcher/layout.h"

#include "base/paint.h"

/* Lengths are before zooming. */
enum { LEAST_WIDTH = 500, LEAST_HEIGHT = 400, UNZOOMED_WIDTH = 1280, UNZOOMED_HEIGHT = 800 };
enum { ZOOM_STEP = 25, MOST_ZOOM = 400, LONGEST_SIDE = 8192 };
enum {
	HEADER_HEIGHT = 64,
	FOOTER_HEIGHT = 34,
	MARGIN = 24,
	FILTER_WIDTH = 240,
	FILTER_HEIGHT = 34
};
enum { LEAST_CARD_WIDTH = 200, CARD_GAP = 20, CARD_PADDING = 8, MENU_SIDE = 28 };
enum { TRACK_WIDTH = 18, LEAST_HANDLE = 36 };
enum { DIALOG_WIDTH = 460, DIALOG_GAP = 10, BUTTON_HEIGHT = 38, BUTTON_GAP = 6 };
enum { TITLE_LINES = 2, BUTTONS_BEFORE_TEXT = 3 };

static Font *find_font(const Layout *layout, Fonts *fonts, int32_t size, bool bold) {
	return fonts->find(fonts,
	                   (FontRequest){ "Arial", layout_zoom(layout, size), bold, .smooth = true });
}

static void place_cards(Layout *layout) {
	int32_t gap = layout_zoom(layout, CARD_GAP), padding = layout_zoom(layout, CARD_PADDING);
	int32_t room = layout->size.x - 2 * layout_zoom(layout, MARGIN) + gap;
	layout->columns = int_max(1, room / (layout_zoom(layout, LEAST_CARD_WIDTH) + gap));
	layout->card.x = room / layout->columns - gap;
	layout->card.y = (layout->card.x - 2 * padding) * 3 / 4 + 3 * padding +
	                 TITLE_LINES * paint_line_height(layout->title_font) +
	                 paint_line_height(layout->small_font);
	layout->pitch = (Point){ layout->card.x + gap, layout->card.y + gap };
}

Layout layout_for(Point window, Fonts *fonts) {
	Point size = { int_clamp(window.x, LEAST_WIDTH, LONGEST_SIDE),
		           int_clamp(window.y, LEAST_HEIGHT, LONGEST_SIDE) };
	int32_t zoom = int_min(size.x * 100 / UNZOOMED_WIDTH, size.y * 100 / UNZOOMED_HEIGHT);
	Layout layout = { size, .zoom = int_clamp(zoom - zoom % ZOOM_STEP, 100, MOST_ZOOM) };
	layout.name_font = find_font(&layout, fonts, 24, true);
	layout.heading_font = find_font(&layout, fonts, 18, true);
	layout.title_font = find_font(&layout, fonts, 15, true);
	layout.text_font = find_font(&layout, fonts, 15, false);
	layout.small_font = find_font(&layout, fonts, 13, false);
	int32_t top = layout_zoom(&layout, HEADER_HEIGHT), margin = layout_zoom(&layout, MARGIN);
	int32_t bottom = size.y - layout_zoom(&layout, FOOTER_HEIGHT);
	Point filter = { layout_zoom(&layout, FILTER_WIDTH), layout_zoom(&layout, FILTER_HEIGHT) };
	layout.header = (Rect){ margin, 0, size.x - margin, top };
	layout.filter = rect_at(size.x - margin - filter.x, (top - filter.y) / 2, filter.x, filter.y);
	layout.grid = (Rect){ 0, top, size.x, bottom };
	layout.track = (Rect){ size.x - layout_zoom(&layout, TRACK_WIDTH), top, size.x, bottom };
	layout.footer = (Rect){ margin, bottom, size.x - margin, size.y };
	place_cards(&layout);
	return layout;
}

CardLayout layout_card(const Layout *layout, int32_t place, int32_t scroll) {
	int32_t padding = layout_zoom(layout, CARD_PADDING), side = layout_zoom(layout, MENU_SIDE);
	CardLayout card;
	card.whole = rect_at(layout->header.left + place % layout->columns * layout->pitch.x,
	                     layout->grid.top + layout_zoom(layout, CARD_GAP) - scroll +
	                         place / layout->columns * layout->pitch.y,
	                     layout->card.x, layout->card.y);
	Rect inner = rect_inset(card.whole, padding, padding);
	card.picture = rect_at(inner.left, inner.top, rect_width(inner), rect_width(inner) * 3 / 4);
	card.title = card.details = rect_inset(inner, padding / 4, 0);
	card.title.top = card.picture.bottom + padding;
	card.title.bottom = card.details.top = inner.bottom - paint_line_height(layout->small_font);
	card.menu_button =
	    rect_at(card.picture.right - side - padding / 2, inner.top + padding / 2, side, side);
	return card;
}

int32_t layout_scroll_limit(const Layout *layout, int32_t count) {
	int32_t rows = (count + layout->columns - 1) / layout->columns;
	return int_max(0, rows * layout->pitch.y + layout_zoom(layout, CARD_GAP) -
	                      rect_height(layout->grid));
}

int32_t layout_first_in_view(const Layout *layout, int32_t scroll) {
	return scroll / layout->pitch.y * layout->columns;
}

int32_t layout_end_in_view(const Layout *layout, int32_t scroll, int32_t count) {
	int32_t rows = (scroll + rect_height(layout->grid)) / layout->pitch.y + 1;
	return int_min(count, rows * layout->columns);
}

Rect layout_handle(const Layout *layout, int32_t scroll, int32_t count) {
	int32_t limit = layout_scroll_limit(layout, count), room = rect_height(layout->track);
	if (limit == 0)
		return (Rect){ 0 };
	int32_t length = int_max(layout_zoom(layout, LEAST_HANDLE), room * room / (room + limit));
	int32_t offset = (int32_t)((int64_t)(room - length) * scroll / limit);
	return rect_at(layout->track.left, layout->track.top + offset, rect_width(layout->track),
	               length);
}

DialogLayout layout_dialog(const Layout *layout, const Question *question) {
	int32_t padding = layout_zoom(layout, MARGIN), gap = layout_zoom(layout, DIALOG_GAP);
	int32_t width = layout_zoom(layout, DIALOG_WIDTH) - 2 * padding;
	int32_t button = layout_zoom(layout, BUTTON_HEIGHT), count = (int32_t)question->answers.count;
	DialogLayout dialog = { .button_pitch = button + layout_zoom(layout, BUTTON_GAP) };
	Point room = { width, TITLE_LINES * paint_line_height(layout->heading_font) };
	int32_t heading = paint_measure_text(room, layout->heading_font, question->heading).y;
	int32_t left = layout->size.y - 2 * padding - 5 * gap - heading;
	room.y = left - int_min(count, BUTTONS_BEFORE_TEXT) * dialog.button_pitch;
	int32_t text = paint_measure_text(room, layout->text_font, question->text).y;
	dialog.buttons_shown = int_clamp((left - text) / dialog.button_pitch, 1, count);
	int32_t height =
	    heading + text + 3 * gap + (dialog.buttons_shown - 1) * dialog.button_pitch + button;
	Rect inner =
	    rect_at((layout->size.x - width) / 2, (layout->size.y - height) / 2, width, height);
	dialog.whole = rect_inset(inner, -padding, -padding);
	dialog.heading = rect_at(inner.left, inner.top, width, heading);
	dialog.text = rect_at(inner.left, dialog.heading.bottom + gap, width, text);
	dialog.first_button = rect_at(inner.left, dialog.text.bottom + 2 * gap, width, button);
	return dialog;
}

Rect layout_button(const DialogLayout *dialog, int32_t row) {
	return rect_offset(dialog->first_button, 0, row * dialog->button_pitch);
}
