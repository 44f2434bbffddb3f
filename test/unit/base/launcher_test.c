/* The launcher at a pretended window. No sample game lies beside a test program. */
#include <time.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/launcher/launcher.h"
#include "base/launcher/lobby.h"
#include "base/library/launch.h"
#include "base/paint.h"
#include "base/play/recording/key_names.h"
#include "test/support/block_font.h"
#include "test/support/fake_window.h"
#include "test/support/scratch.h"

static const char THREE_GAMES[] = "[c]\ntitle = 東脳\npath = absent.dir\n"
                                  "[b]\ntitle = Éclair Ball\npath = one/ball.dir\n"
                                  "[a]\ntitle = apple ball\npath = two/later.dir\n";

typedef struct {
	FakeWindow window;
	Fonts fonts;
	Launcher launcher;
} Rig;

static void copy_movie(const char *name, const char *path) {
	char *source = memory_format("test/replay/%s", name);
	Blob *movie = test_read_file(test_source_path(source).text);
	assert_true(disk_write_in_new_folders(path, blob_bytes(movie), &(Error){ 0 }));
	blob_release(movie);
	free(source);
}

/* Each test has a folder of its own, with all of the user's folders in it. */
static int set_up(void **state) {
	TestPath folder = test_scratch_path("XXXXXX");
	assert_int_equal(chdir(mkdtemp(folder.text)), 0);
	setenv("XDG_DATA_HOME", folder.text, true);
	setenv("XDG_CACHE_HOME", folder.text, true);
	copy_movie("ball.dir", "one/ball.dir");
	copy_movie("later.dir", "two/later.dir");
	Rig *rig = *state = memory_new(1, sizeof *rig);
	rig->fonts = (Fonts){ find_block_font };
	return 0;
}

static int tear_down(void **state) {
	Rig *rig = *state;
	launcher_close(&rig->launcher);
	buffer_free(&rig->window.video.titles);
	free(rig);
	return 0;
}

static void write_library(const char *text) {
	assert_true(disk_write("library.ini", bytes_of_text(text), &(Error){ 0 }));
}

static char *read_library(void) {
	Blob *file = test_read_file("library.ini");
	Buffer text = { 0 };
	buffer_append(&text, blob_bytes(file));
	blob_release(file);
	return buffer_take_text(&text);
}

static void assert_library_has(const char *part) {
	char *text = read_library();
	assert_contains(text, part);
	free(text);
}

static Launcher *open_with(void **state, const char *library) {
	Rig *rig = *state;
	write_library(library);
	fake_window_init(&rig->window, NULL, 0);
	launcher_open(&rig->launcher, &rig->window.backend, &rig->fonts, "library.ini");
	return &rig->launcher;
}

static Launcher *open_with_many(void **state) {
	Buffer text = { 0 };
	for (int i = 0; i < 300; i++)
		buffer_printf(&text, "[g%03d]\npath = absent.dir\n", i);
	Launcher *launcher = open_with(state, buffer_text(&text));
	buffer_free(&text);
	return launcher;
}

static void turn(Launcher *launcher) {
	assert_true(launcher_turn(launcher, &(Error){ 0 }));
}

static void settle(Launcher *launcher) {
	do {
		turn(launcher);
		nanosleep(&(struct timespec){ .tv_nsec = 1000000 }, NULL);
	} while (shelf_has_scouts_out(&launcher->shelf));
}

static Gesture key(uint64_t at_ms, Key pressed) {
	return gesture_key(at_ms, INPUT_KEY_DOWN, MODIFIER_NONE, pressed);
}

static Gesture quit(uint64_t at_ms) {
	return gesture_key(at_ms, INPUT_KEY_DOWN, MODIFIER_CONTROL, KEY_LETTER('Q'));
}

static void press(Launcher *launcher, Key pressed) {
	Gesture gesture = key(0, pressed);
	launcher_take_event(launcher, &gesture.event);
}

static void type(Launcher *launcher, const wchar_t *text) {
	for (; *text; text++)
		launcher_take_event(launcher, &(ControlEvent){ .input = { .kind = INPUT_KEY_DOWN,
		                                                          .character = (uint32_t)*text } });
}

static void point(Launcher *launcher, InputKind kind, Rect rect) {
	Gesture gesture =
	    gesture_mouse(0, kind, (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2);
	launcher_take_event(launcher, &gesture.event);
}

static void click(Launcher *launcher, Rect rect) {
	point(launcher, INPUT_MOUSE_DOWN, rect);
	point(launcher, INPUT_MOUSE_UP, rect);
}

static CardLayout card(const Launcher *launcher, int32_t place) {
	return layout_card(&launcher->layout, place, launcher->scroll);
}

static Rect button(const Launcher *launcher, int32_t row) {
	DialogLayout dialog = layout_dialog(&launcher->layout, &launcher->question);
	return layout_button(&dialog, row);
}

static void assert_shown(const Launcher *launcher, const char *targets) {
	Buffer text = { 0 };
	for (size_t i = 0; i < launcher->shelf.shown.count; i++)
		buffer_append_text(&text, launcher->shelf.shown.items[i]->choice.target);
	assert_string_equal(buffer_text(&text), targets);
	buffer_free(&text);
}

static void assert_answers(const Launcher *launcher, const char *labels) {
	Buffer text = { 0 };
	for (size_t i = 0; i < launcher->question.answers.count; i++)
		buffer_printf(&text, "%s|", launcher->question.answers.items[i].label);
	assert_string_equal(buffer_text(&text), labels);
	buffer_free(&text);
}

/* `second` may be NULL. */
static PathList paths_of(const char *first, const char *second) {
	PathList paths = { 0 };
	ARRAY_PUSH(paths, memory_copy_text(first));
	if (second)
		ARRAY_PUSH(paths, memory_copy_text(second));
	return paths;
}

static void drop(Launcher *launcher, const char *first, const char *second) {
	PathList paths = paths_of(first, second);
	launcher_take_event(launcher, &(ControlEvent){ CONTROL_DROP, .dropped = &paths });
}

static void typing_filters_by_words_in_any_case(void **state) {
	Launcher *launcher = open_with(state, THREE_GAMES);
	assert_shown(launcher, "abc");
	type(launcher, L"BALL é");
	assert_shown(launcher, "b");
	press(launcher, KEY_BACKSPACE);
	assert_shown(launcher, "ab");
	type(launcher, L"脳");
	assert_shown(launcher, "");
	press(launcher, KEY_RETURN);
	turn(launcher);
	press(launcher, KEY_ESCAPE);
	type(launcher, L"脳");
	assert_shown(launcher, "c");
	assert_int_equal(launcher->state, LAUNCHER_OPEN);
}

static void keys_wheel_and_handle_move_through_a_large_library(void **state) {
	Launcher *launcher = open_with_many(state);
	const Layout *layout = &launcher->layout;
	assert_int_equal(layout->columns, 4);
	press(launcher, KEY_RIGHT);
	press(launcher, KEY_UP);
	press(launcher, KEY_DOWN);
	assert_int_equal(launcher->selected, 5);
	launcher_take_event(launcher, &(ControlEvent){ CONTROL_WHEEL, .notches = 2 });
	assert_int_equal(launcher->scroll, 180);
	point(launcher, INPUT_MOUSE_MOVE, card(launcher, 10).whole);
	assert_int_equal(launcher->selected, 10);
	point(launcher, INPUT_MOUSE_DOWN, layout_handle(layout, launcher->scroll, 300));
	point(launcher, INPUT_MOUSE_UP, rect_at(0, 5000, 0, 0));
	assert_int_equal(launcher->scroll, layout_scroll_limit(layout, 300));
	press(launcher, KEY_HOME);
	assert_int_equal(launcher->scroll, 0);
}

static void the_selection_stays_in_view_at_any_size(void **state) {
	static const Point sizes[] = { { 1, 1 }, { 3000, 300 }, { 501, 2000 }, { 2560, 1440 } };
	Launcher *launcher = open_with_many(state);
	press(launcher, KEY_END);
	press(launcher, KEY_TAB);
	for (size_t i = 0; i < COUNT_OF(sizes); i++) {
		((Rig *)*state)->window.video.size = sizes[i];
		turn(launcher);
		Rect last = card(launcher, 299).whole, cancel = button(launcher, 2);
		assert_true(rect_equal(rect_intersect(last, launcher->layout.grid), last));
		assert_true(rect_equal(rect_intersect(cancel, surface_bounds(&launcher->picture)), cancel));
	}
}

static void text_keeps_to_its_box(void **state) {
	Font *font = find_block_font(&((Rig *)*state)->fonts, (FontRequest){ "", .size = 4 });
	int32_t line = paint_line_height(font);
	Point wrapped = paint_measure_text((Point){ 20, 100 }, font, "abcd efg");
	assert_int_equal(wrapped.x, 4 * 3);
	assert_int_equal(wrapped.y, 2 * line);
	Point cut = paint_measure_text((Point){ 20, 2 * line }, font, "\xff\x1b[31maaaaaaaaaaaaaaaaaa");
	assert_int_equal(cut.x, 6 * 3);
	assert_int_equal(cut.y, 2 * line);
}

static void removing_asks_first(void **state) {
	Launcher *launcher = open_with(state, THREE_GAMES);
	press(launcher, KEY_DELETE);
	press(launcher, KEY_RETURN);
	assert_shown(launcher, "abc");
	click(launcher, card(launcher, 1).menu_button);
	assert_answers(launcher, "Play|Remove from the library…|Cancel|");
	click(launcher, button(launcher, 1));
	assert_string_equal(launcher->question.heading, "Remove Éclair Ball?");
	click(launcher, button(launcher, 0));
	assert_shown(launcher, "ac");
	assert_true(disk_exists("one/ball.dir"));
}

static void a_controller_acts_on_the_selection(void **state) {
	Launcher *launcher = open_with(state, THREE_GAMES);
	ControlEvent a = { .input.kind = INPUT_MOUSE_DOWN, .is_from_controller = true }, b = a;
	b.input.button = BUTTON_RIGHT;
	press(launcher, KEY_RIGHT);
	launcher_take_event(launcher, &b);
	assert_string_equal(launcher->question.heading, "Éclair Ball");
	launcher_take_event(launcher, &b);
	assert_null(launcher->question.heading);
	launcher_take_event(launcher, &a);
	assert_int_equal(launcher->state, LAUNCHER_CHOSEN);
	assert_string_equal(launcher->choice.target, "b");
}

static void previews_are_made_without_saves_and_then_it_rests(void **state) {
	Launcher *launcher = open_with(state, THREE_GAMES);
	settle(launcher);
	const ShelfGame *ball = launcher->shelf.shown.items[1];
	assert_int_equal(ball->facts.version / 100, 4);
	assert_int_equal(ball->picture.width, 200);
	assert_false(ball->facts.can_resume);
	assert_false(launcher->shelf.shown.items[2]->facts.opens);
	assert_true(disk_exists("matinee/thumbnails"));
	assert_false(disk_exists("matinee/saves"));
	const FakeVideo *video = &((Rig *)*state)->window.video;
	size_t drawings = video->drawings;
	turn(launcher);
	assert_int_equal(video->drawings, drawings);
	write_library("[new]\npath = one\n");
	turn(launcher);
	assert_shown(launcher, "new");
}

static void a_faulty_library_is_told_of_and_left_alone(void **state) {
	Launcher *launcher = open_with(state, "[a]\ntitle = A\n");
	assert_string_equal(launcher->question.text, "library.ini:1: [a] needs a path");
	drop(launcher, "one", NULL);
	assert_int_equal(launcher->state, LAUNCHER_CHOSEN);
	char *text = read_library();
	assert_string_equal(text, "[a]\ntitle = A\n");
	free(text);
}

static void dropped_discs_join_the_library_in_order(void **state) {
	Launcher *launcher = open_with(state, "");
	copy_movie("ball.dir", "Disc 2/ball.dir");
	copy_movie("later.dir", "Disc 10/later.dir");
	drop(launcher, "Disc 10", "Disc 2");
	assert_int_equal(launcher->state, LAUNCHER_CHOSEN);
	assert_library_has("/Disc 2\ndisc = ");
	Launch launch;
	const PlaySettings settings = { .config_path = "library.ini" };
	assert_true(launch_prepare(&launch, launcher->choice.target, &settings, &(Error){ 0 }));
	assert_string_equal(path_name(launch.settings.later_discs.items[0]), "Disc 10");
	launch_close(&launch);
}

static void a_tie_offers_its_starts(void **state) {
	Launcher *launcher = open_with(state, "");
	copy_movie("later.dir", "one/later.dir");
	drop(launcher, "one", NULL);
	assert_answers(launcher, "ball.dir|later.dir|Add them all to the library|Cancel|");
	click(launcher, button(launcher, 1));
	assert_string_equal(launcher->choice.path, "one/later.dir");
	assert_shown(launcher, "later");
	drop(launcher, "one", NULL);
	click(launcher, button(launcher, 2));
	assert_shown(launcher, "balllater");
}

static ExitStatus run_lobby(Rig *rig, LobbyEntry entry, const Gesture *gestures, size_t count) {
	fake_window_init(&rig->window, gestures, count);
	entry.config_path = "library.ini";
	return lobby_run(&rig->window.backend, &entry);
}

static void a_drop_leaves_a_game_as_quitting_does(void **state) {
	Rig *rig = *state;
	write_library("[b]\ntitle = Ball\npath = one/ball.dir\n");
	PathList game = paths_of("two", NULL), nothing = paths_of("library.ini", NULL);
	const Gesture gestures[] = { key(0, KEY_RETURN),
		                         { 500, .event = { CONTROL_DROP, .dropped = &game } },
		                         { 1000, .event.kind = CONTROL_LEAVE },
		                         { 1100, .event = { CONTROL_DROP, .dropped = &nothing } },
		                         key(1200, KEY_RETURN),
		                         quit(1300) };
	assert_int_equal(run_lobby(rig, (LobbyEntry){ 0 }, gestures, COUNT_OF(gestures)), STATUS_DONE);
	assert_string_equal(buffer_text(&rig->window.video.titles),
	                    "Ball - Matinee\nMatinee\ntwo - Matinee\nMatinee\nMatinee\n");
	buffer_free(&rig->window.video.titles);

	char *library = read_library();
	Launcher *launcher = open_with(state, library);
	free(library);
	assert_shown(launcher, "btwo");
	click(launcher, card(launcher, 0).whole);
	click(launcher, button(launcher, 1)); /* The rest of a double click. */
	assert_answers(launcher, "Resume|Play from the start|Remove from the library…|Cancel|");
	press(launcher, KEY_UP);
	press(launcher, KEY_RETURN);
	assert_true(launcher->choice.resumes);
}

static void a_failure_is_shown_only_while_somebody_may_be_there(void **state) {
	Rig *rig = *state;
	const LobbyEntry entry = { .failed_game = "absent", .failure = &(Error){ "absent: no" } };
	const Gesture gestures[] = { gesture_mouse(10, INPUT_MOUSE_MOVE, 5, 5),
		                         gesture_mouse(20, INPUT_MOUSE_MOVE, 6, 6),
		                         key(60000, KEY_RETURN) };
	assert_int_equal(run_lobby(rig, entry, gestures, 1), STATUS_FAILED);
	assert_in_range(rig->window.clock.time_us, 8000000, 8500000);
	assert_int_equal(run_lobby(rig, entry, gestures, 3), STATUS_FAILED);
	assert_int_equal(rig->window.clock.time_us, 60000000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
	const struct CMUnitTest tests[] = {
		TEST(typing_filters_by_words_in_any_case),
		TEST(keys_wheel_and_handle_move_through_a_large_library),
		TEST(the_selection_stays_in_view_at_any_size),
		TEST(text_keeps_to_its_box),
		TEST(removing_asks_first),
		TEST(a_controller_acts_on_the_selection),
		TEST(previews_are_made_without_saves_and_then_it_rests),
		TEST(a_faulty_library_is_told_of_and_left_alone),
		TEST(dropped_discs_join_the_library_in_order),
		TEST(a_tie_offers_its_starts),
		TEST(a_drop_leaves_a_game_as_quitting_does),
		TEST(a_failure_is_shown_only_while_somebody_may_be_there),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
