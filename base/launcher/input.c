#include "base/launcher/launcher.h"
#include "base/play/recording/key_names.h"
#include "common/encoding.h"
#include "common/utf8.h"

enum { FILTER_LIMIT = 100, NOTCH_LENGTH = 90, DOUBLE_CLICK_US = 400000 };

static Spot spot_in_dialog(const Launcher *launcher) {
	DialogLayout dialog = layout_dialog(&launcher->layout, &launcher->question);
	for (int32_t row = 0; row < dialog.buttons_shown; row++) {
		int32_t place = launcher->question.first_shown + row;
		if (place < (int32_t)launcher->question.answers.count &&
		    rect_contains(layout_button(&dialog, row), launcher->pointer))
			return (Spot){ SPOT_ANSWER, place };
	}
	return (Spot){ .kind = rect_contains(dialog.whole, launcher->pointer) ? SPOT_NONE
		                                                                  : SPOT_OUTSIDE_DIALOG };
}

static Spot spot_in_grid(const Launcher *launcher) {
	const Layout *layout = &launcher->layout;
	int32_t end = layout_end_in_view(layout, launcher->scroll, launcher_card_count(launcher));
	for (int32_t place = layout_first_in_view(layout, launcher->scroll); place < end; place++) {
		CardLayout card = layout_card(layout, place, launcher->scroll);
		if (rect_contains(card.menu_button, launcher->pointer))
			return (Spot){ SPOT_MENU_BUTTON, place };
		if (rect_contains(card.whole, launcher->pointer))
			return (Spot){ SPOT_CARD, place };
	}
	return (Spot){ 0 };
}

Spot launcher_hovered(const Launcher *launcher) {
	const Layout *layout = &launcher->layout;
	if (!launcher->pointer_leads)
		return (Spot){ 0 };
	if (launcher->question.heading)
		return spot_in_dialog(launcher);
	if (rect_contains(layout->track, launcher->pointer))
		return (Spot){ .kind = SPOT_TRACK };
	if (rect_contains(layout->filter, launcher->pointer))
		return (Spot){ .kind = SPOT_FILTER };
	return rect_contains(layout->grid, launcher->pointer) ? spot_in_grid(launcher) : (Spot){ 0 };
}

static bool spots_equal(Spot a, Spot b) {
	return a.kind == b.kind && a.place == b.place;
}

static void filter_changed(Launcher *launcher) {
	shelf_apply_filter(&launcher->shelf);
	launcher_select(launcher, 0);
}

static void clear_filter(Launcher *launcher) {
	launcher->shelf.filter.size = 0;
	filter_changed(launcher);
}

static void erase_character(Launcher *launcher) {
	Buffer *filter = &launcher->shelf.filter;
	if (filter->size == 0)
		return;
	do
		filter->size--;
	while (!utf8_is_valid(buffer_bytes(filter)));
	filter_changed(launcher);
}

static void type_character(Launcher *launcher, uint32_t character) {
	if (launcher->shelf.filter.size >= FILTER_LIMIT)
		return;
	encoding_encode(ENCODING_UTF8, character, &launcher->shelf.filter);
	filter_changed(launcher);
}

static void focus_answer(Launcher *launcher, int32_t place) {
	Question *question = &launcher->question;
	int32_t shown = layout_dialog(&launcher->layout, question).buttons_shown;
	question->focus = int_clamp(place, 0, (int32_t)question->answers.count - 1);
	question->first_shown =
	    int_clamp(question->first_shown, question->focus - shown + 1, question->focus);
}

/* How far a key moves the selection, or 0. */
static int32_t stride_of(Key key, int32_t row, int32_t page, int32_t all) {
	switch (key) {
	case KEY_LEFT:
		return -1;
	case KEY_RIGHT:
		return 1;
	case KEY_UP:
		return -row;
	case KEY_DOWN:
		return row;
	case KEY_PAGE_UP:
		return -page;
	case KEY_PAGE_DOWN:
		return page;
	case KEY_HOME:
		return -all;
	case KEY_END:
		return all;
	default:
		return 0;
	}
}

static void take_dialog_key(Launcher *launcher, Key key, bool repeats) {
	const Question *question = &launcher->question;
	int32_t count = (int32_t)question->answers.count;
	int32_t page = layout_dialog(&launcher->layout, question).buttons_shown;
	if (key == KEY_TAB)
		focus_answer(launcher, (question->focus + 1) % count);
	else if (!repeats && (key == KEY_RETURN || key == KEY_SPACE))
		launcher_answer(launcher, question->focus);
	else if (!repeats && (key == KEY_ESCAPE || key == KEY_F1))
		launcher_answer(launcher, -1);
	else
		focus_answer(launcher, question->focus + stride_of(key, 1, page, count));
}

/* At the top or the bottom, a move by rows stays in its column. */
static void move_selection(Launcher *launcher, Key key) {
	const Layout *layout = &launcher->layout;
	int32_t row = layout->columns, count = launcher_card_count(launcher);
	int32_t page = int_max(1, rect_height(layout->grid) / layout->pitch.y) * row;
	int32_t stride = stride_of(key, row, page, count), place = launcher->selected + stride;
	if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
		place = int_clamp(place, launcher->selected % row,
		                  (count - 1) / row * row + launcher->selected % row);
	if (stride != 0)
		launcher_select(launcher, place);
}

static void take_grid_command(Launcher *launcher, Key key) {
	if (key == KEY_RETURN || key == KEY_SPACE)
		launcher_activate(launcher);
	else if (key == KEY_TAB)
		launcher_show_menu(launcher);
	else if (key == KEY_DELETE)
		launcher_ask_to_remove(launcher);
	else if (key == KEY_F1)
		launcher_show_help(launcher);
	else if (key == KEY_ESCAPE && launcher->shelf.filter.size > 0)
		clear_filter(launcher);
	else if (key == KEY_ESCAPE)
		launcher_ask_to_quit(launcher);
}

static void take_key(Launcher *launcher, const ControlEvent *event) {
	Key key = event->label == KEY_PAD_ENTER ? KEY_RETURN : event->label;
	uint32_t character = event->modifier || event->is_from_controller ? 0 : event->input.character;
	launcher->pointer_leads = false;
	launcher->needs_drawing = true;
	if (event->modifier == MODIFIER_CONTROL && key == KEY_LETTER('Q')) {
		if (!event->repeats) /* It may still be held from quitting a game. */
			launcher->state = LAUNCHER_CLOSED;
	} else if (event->modifier == MODIFIER_ALT && key == KEY_RETURN) {
		if (!event->repeats)
			launcher->backend->video->toggle_fullscreen(launcher->backend->video);
	} else if (launcher->question.heading) {
		take_dialog_key(launcher, key, event->repeats);
	} else if (character && (character != ' ' || launcher->shelf.filter.size > 0)) {
		type_character(launcher, character);
	} else if (key == KEY_BACKSPACE) {
		erase_character(launcher);
	} else {
		move_selection(launcher, key);
		if (!event->repeats && event->modifier == MODIFIER_NONE)
			take_grid_command(launcher, key);
	}
}

static Rect handle_of(const Launcher *launcher) {
	return layout_handle(&launcher->layout, launcher->scroll, launcher_card_count(launcher));
}

static void drag_handle(Launcher *launcher) {
	const Layout *layout = &launcher->layout;
	int32_t room = rect_height(layout->track) - rect_height(handle_of(launcher));
	int64_t offset = int_clamp(launcher->pointer.y - launcher->grip - layout->track.top, 0, room);
	int32_t limit = layout_scroll_limit(layout, launcher_card_count(launcher));
	launcher_scroll_to(launcher, (int32_t)(offset * limit / int_max(1, room)));
}

static void follow_pointer(Launcher *launcher) {
	Spot spot = launcher_hovered(launcher);
	if (spot.kind == SPOT_ANSWER)
		launcher->question.focus = spot.place;
	else if (spot.kind == SPOT_CARD || spot.kind == SPOT_MENU_BUTTON)
		launcher->selected = spot.place;
}

static void move_pointer(Launcher *launcher, Point position) {
	Spot before = launcher_hovered(launcher);
	launcher->pointer = position;
	launcher->pointer_leads = true;
	launcher->needs_drawing |= !spots_equal(before, launcher_hovered(launcher));
	if (launcher->pressed.kind == SPOT_TRACK)
		drag_handle(launcher);
	else
		follow_pointer(launcher);
}

/* The second half of a double click must not answer the question that the first brought up. */
static void press_button(Launcher *launcher) {
	if (launcher->question.heading && launcher_now_us(launcher) < launcher->deaf_until_us)
		return;
	launcher->pressed = launcher_hovered(launcher);
	if (launcher->pressed.kind != SPOT_TRACK)
		return;
	Rect handle = handle_of(launcher);
	launcher->grip = rect_contains(handle, launcher->pointer) ? launcher->pointer.y - handle.top
	                                                          : rect_height(handle) / 2;
	drag_handle(launcher);
}

static void release_button(Launcher *launcher, MouseButton button) {
	Spot spot = launcher->pressed;
	launcher->pressed = (Spot){ 0 };
	launcher->needs_drawing = true;
	if (!spots_equal(spot, launcher_hovered(launcher)))
		return;
	if (spot.kind == SPOT_CARD)
		launcher->deaf_until_us = launcher_now_us(launcher) + DOUBLE_CLICK_US;
	if (spot.kind == SPOT_CARD && button == BUTTON_LEFT)
		launcher_activate(launcher);
	else if (spot.kind == SPOT_CARD || spot.kind == SPOT_MENU_BUTTON)
		launcher_show_menu(launcher);
	else if (spot.kind == SPOT_FILTER && launcher->shelf.filter.size > 0)
		clear_filter(launcher);
	else if (spot.kind == SPOT_ANSWER && button == BUTTON_LEFT)
		launcher_answer(launcher, spot.place);
	else if (spot.kind == SPOT_OUTSIDE_DIALOG)
		launcher_answer(launcher, -1);
}

static void turn_wheel(Launcher *launcher, float notches) {
	Question *question = &launcher->question;
	if (question->heading) {
		int32_t hidden = (int32_t)question->answers.count -
		                 layout_dialog(&launcher->layout, question).buttons_shown;
		question->first_shown =
		    int_clamp(question->first_shown + (notches > 0) - (notches < 0), 0, hidden);
		launcher->needs_drawing = true;
	} else {
		float length = (float)layout_zoom(&launcher->layout, NOTCH_LENGTH);
		launcher_scroll_to(launcher, launcher->scroll + (int32_t)(notches * length));
	}
	follow_pointer(launcher);
}

/* B goes back from a dialog, and A acts on the selection unless a stick has taken the lead. */
static bool take_controller_button(Launcher *launcher, const InputEvent *input) {
	bool is_a = input->button == BUTTON_LEFT;
	if (is_a && launcher->pointer_leads)
		return false;
	Key key = is_a ? KEY_RETURN : launcher->question.heading ? KEY_ESCAPE : KEY_TAB;
	if (input->kind == INPUT_MOUSE_DOWN)
		take_key(launcher, &(ControlEvent){ .label = key });
	return true;
}

static void take_input(Launcher *launcher, const ControlEvent *event) {
	const InputEvent *input = &event->input;
	bool is_button = input->kind == INPUT_MOUSE_DOWN || input->kind == INPUT_MOUSE_UP;
	/* A window that opens under the mouse hears of it once, with nobody there. */
	if (input->kind != INPUT_MOUSE_MOVE || launcher->pointer.x >= 0)
		launcher->gives_up_us = 0;
	launcher->needs_drawing |= launcher->uses_controller != event->is_from_controller;
	launcher->uses_controller = event->is_from_controller;
	if (is_button && event->is_from_controller && take_controller_button(launcher, input))
		return;
	if (is_button || input->kind == INPUT_MOUSE_MOVE)
		move_pointer(launcher, input->position);
	if (input->kind == INPUT_MOUSE_DOWN)
		press_button(launcher);
	else if (input->kind == INPUT_MOUSE_UP)
		release_button(launcher, input->button);
	else if (input->kind == INPUT_KEY_DOWN)
		take_key(launcher, event);
}

void launcher_take_event(Launcher *launcher, const ControlEvent *event) {
	switch (event->kind) {
	case CONTROL_INPUT:
		take_input(launcher, event);
		break;
	case CONTROL_CLOSE:
		launcher->state = LAUNCHER_CLOSED;
		break;
	case CONTROL_LEAVE:
		take_key(launcher, &(ControlEvent){ .label = KEY_ESCAPE });
		break;
	case CONTROL_DROP:
		launcher->gives_up_us = 0;
		launcher_take_drop(launcher, event->dropped);
		break;
	case CONTROL_WHEEL:
		turn_wheel(launcher, event->notches);
		break;
	}
}
