#include "base/launcher/launcher.h"

enum { FIRST_WIDTH = 960, FIRST_HEIGHT = 680 };
/* It wakes to hear from scouts, and otherwise only to see whether the library has changed. */
enum { SCOUTING_WAIT_US = 15000, IDLE_WAIT_US = 500000 };

void launcher_open(Launcher *launcher, Backend *backend, Fonts *fonts, const char *config_path) {
	*launcher = (Launcher){ backend, fonts, .shelf.config_path = config_path, .pointer = { -1, -1 },
		                    .layout = layout_for((Point){ FIRST_WIDTH, FIRST_HEIGHT }, fonts) };
	launcher_reload(launcher);
}

void launcher_close(Launcher *launcher) {
	shelf_free(&launcher->shelf);
	question_close(&launcher->question);
	found_games_free(&launcher->found);
	choice_free(&launcher->choice);
	surface_free(&launcher->picture);
}

ShelfGame *launcher_selected_game(const Launcher *launcher) {
	return launcher_card_count(launcher) > 0 ? launcher->shelf.shown.items[launcher->selected]
	                                         : NULL;
}

void launcher_scroll_to(Launcher *launcher, int32_t scroll) {
	int32_t limit = layout_scroll_limit(&launcher->layout, launcher_card_count(launcher));
	launcher->scroll = int_clamp(scroll, 0, limit);
	launcher->needs_drawing = true;
}

void launcher_select(Launcher *launcher, int32_t place) {
	const Layout *layout = &launcher->layout;
	launcher->selected = int_clamp(place, 0, launcher_card_count(launcher) - 1);
	Rect card = layout_card(layout, launcher->selected, 0).whole;
	int32_t gap = layout->pitch.y - layout->card.y;
	launcher_scroll_to(launcher,
	                   int_clamp(launcher->scroll, card.bottom + gap - layout->grid.bottom,
	                             card.top - gap - layout->grid.top));
}

void launcher_reload(Launcher *launcher) {
	Error error;
	if (!shelf_load(&launcher->shelf, &error))
		launcher_tell(launcher, "The library cannot be read", &error);
	int32_t place =
	    launcher->choice.path ? shelf_place_of(&launcher->shelf, &launcher->choice) : -1;
	launcher_select(launcher, place >= 0 ? place : launcher->selected);
	launcher->pressed = (Spot){ 0 };
}

static void follow_window(Launcher *launcher) {
	Video *video = launcher->backend->video;
	Point window = video->window_size(video), before = launcher->layout.size;
	if (window.x == 0)
		return;
	launcher->layout = layout_for(window, launcher->fonts);
	if (launcher->layout.size.x != before.x || launcher->layout.size.y != before.y)
		launcher_select(launcher, launcher->selected);
}

/* Nothing is looked up behind a question, which may be all that the launcher is there for. */
static void follow_library(Launcher *launcher) {
	const Layout *layout = &launcher->layout;
	bool is_asking = launcher->question.heading;
	if (!is_asking && shelf_is_stale(&launcher->shelf)) {
		choice_free(&launcher->choice);
		launcher_reload(launcher);
	}
	int32_t first = layout_first_in_view(layout, launcher->scroll);
	int32_t end = layout_end_in_view(layout, launcher->scroll, launcher_card_count(launcher));
	launcher->needs_drawing |= shelf_scout(&launcher->shelf, first, is_asking ? first : end);
}

bool launcher_show(Launcher *launcher, Error *error) {
	Video *video = launcher->backend->video;
	Rect changed = { 0 };
	if (launcher->needs_drawing) {
		launcher_draw(launcher);
		changed = surface_bounds(&launcher->picture);
	}
	launcher->needs_drawing = false;
	if (!video->present(video, &launcher->picture, NULL, changed, error))
		return false;
	SpotKind hovered = launcher_hovered(launcher).kind;
	bool is_clickable =
	    hovered == SPOT_CARD || hovered == SPOT_MENU_BUTTON || hovered == SPOT_ANSWER;
	video->set_cursor(video, &(Cursor){ .shape = is_clickable ? CURSOR_HAND : CURSOR_ARROW });
	video->set_caret(video, launcher->layout.filter);
	return true;
}

bool launcher_turn(Launcher *launcher, Error *error) {
	Controls *controls = launcher->backend->controls;
	for (ControlEvent event; launcher->state == LAUNCHER_OPEN && controls->poll(controls, &event);)
		launcher_take_event(launcher, &event);
	if (launcher->gives_up_us && launcher_now_us(launcher) >= launcher->gives_up_us)
		launcher->state = LAUNCHER_CLOSED;
	if (launcher->state != LAUNCHER_OPEN)
		return true;
	follow_window(launcher);
	follow_library(launcher);
	if (!launcher_show(launcher, error))
		return false;
	controls->wait(controls,
	               shelf_has_scouts_out(&launcher->shelf) ? SCOUTING_WAIT_US : IDLE_WAIT_US);
	return true;
}
