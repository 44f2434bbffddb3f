#include <strings.h>

#include "base/launcher/launcher.h"
#include "base/library/known_games.h"
#include "base/library/library.h"

static const char HELP[] =
    "To add a game, drop its file, folder, archive or disc image on this window. Files that are "
    "dropped together are the discs of one game.\n\n"
    "Type to filter the titles. Return or A plays. Tab, B or a right click shows the options.\n\n"
    "In a game, F1 lists the keys, and Ctrl+Q or Back comes back here.";

static void ask(Launcher *launcher, const char *heading, const char *text) {
	question_ask(&launcher->question, heading, text);
	launcher->pressed = (Spot){ 0 };
	launcher->needs_drawing = true;
}

void launcher_tell(Launcher *launcher, const char *heading, const Error *error) {
	ask(launcher, heading, error->message);
	question_offer(&launcher->question, DEED_NOTHING, "OK");
}

static void complain(Launcher *launcher, const char *heading, const Error *error) {
	command_fail(error);
	launcher_tell(launcher, heading, error);
}

void launcher_show_help(Launcher *launcher) {
	ask(launcher, "Matinee " MATINEE_VERSION, HELP);
	question_offer(&launcher->question, DEED_NOTHING, "OK");
}

void launcher_ask_to_quit(Launcher *launcher) {
	ask(launcher, "Quit Matinee?", "");
	question_offer(&launcher->question, DEED_QUIT, "Quit");
	question_offer(&launcher->question, DEED_NOTHING, "Cancel");
}

static void choose_selected(Launcher *launcher, const ShelfGame *game) {
	choice_free(&launcher->choice);
	launcher->choice =
	    choice_new(game->choice.target, game->choice.path, game->choice.start_file.text);
}

/* Starting afresh would replace a state that no scout has told of yet. */
static bool can_resume(const Launcher *launcher, const ShelfGame *game) {
	return game->preview == PREVIEW_KNOWN && game->facts.version
	           ? game->facts.can_resume
	           : preview_facts(&game->choice, launcher->shelf.config_path).can_resume;
}

static void show_menu(Launcher *launcher, const ShelfGame *game, bool has_state) {
	Question *question = &launcher->question;
	ask(launcher, game->title, game->choice.target ? game->choice.path : "Matinee's sample game");
	if (has_state)
		question_offer(question, DEED_RESUME, "Resume");
	question_offer(question, DEED_PLAY, has_state ? "Play from the start" : "Play");
	if (game->choice.target)
		question_offer(question, DEED_ASK_TO_REMOVE, "Remove from the library…");
	question_offer(question, DEED_NOTHING, "Cancel");
}

void launcher_show_menu(Launcher *launcher) {
	const ShelfGame *game = launcher_selected_game(launcher);
	if (!game)
		return;
	choose_selected(launcher, game);
	show_menu(launcher, game, can_resume(launcher, game));
}

void launcher_activate(Launcher *launcher) {
	const ShelfGame *game = launcher_selected_game(launcher);
	if (!game)
		return;
	choose_selected(launcher, game);
	if (can_resume(launcher, game))
		show_menu(launcher, game, true);
	else
		launcher->state = LAUNCHER_CHOSEN;
}

void launcher_ask_to_remove(Launcher *launcher) {
	const ShelfGame *game = launcher_selected_game(launcher);
	if (!game || !game->choice.target)
		return;
	choose_selected(launcher, game);
	char *heading = memory_format("Remove %s?", game->title);
	ask(launcher, heading, "It leaves the library with its settings. Its files and saves stay.");
	question_offer(&launcher->question, DEED_REMOVE, "Remove");
	question_offer(&launcher->question, DEED_NOTHING, "Cancel");
	launcher->question.focus = 1;
	free(heading);
}

static void remove_choice(Launcher *launcher) {
	const char *name = launcher->choice.target;
	Error error;
	if (!library_remove(launcher->shelf.config_path, &(TextList){ &name, 1, 1 }, &error))
		complain(launcher, "The game cannot be removed", &error);
	choice_free(&launcher->choice);
	launcher_reload(launcher);
}

/* Adds the found games from `first` on, and makes the first of them the choice. A library that
 * cannot be written keeps nobody from playing. */
static void add_found(Launcher *launcher, size_t first, size_t count) {
	FoundGames games = { launcher->found.items + first, count, count };
	PathList discs = path_list_take(&launcher->choice.later_discs);
	Addition *additions = memory_new(count, sizeof *additions);
	Error error;
	bool added = library_add(launcher->shelf.config_path, &games, &discs, additions, &error);
	if (!added)
		complain(launcher, "The game was not added to the library", &error);
	choice_free(&launcher->choice);
	launcher->choice = choice_new(added ? additions[0].name : NULL, games.items[0].path,
	                              games.items[0].start_file);
	launcher->choice.later_discs = discs;
	for (size_t i = 0; i < count; i++)
		free(additions[i].name);
	free(additions);
	launcher->shelf.filter.size = 0;
	launcher_reload(launcher);
}

static void play_found(Launcher *launcher, size_t place) {
	add_found(launcher, place, 1);
	launcher->state = LAUNCHER_CHOSEN;
}

void launcher_answer(Launcher *launcher, int32_t place) {
	Deed deed = place < 0 ? DEED_NOTHING : launcher->question.answers.items[place].deed;
	question_close(&launcher->question);
	launcher->needs_drawing = true;
	if (launcher->is_messenger && deed == DEED_NOTHING)
		deed = DEED_QUIT;
	launcher->is_messenger = false;
	switch (deed) {
	case DEED_NOTHING:
		break;
	case DEED_RESUME:
	case DEED_PLAY:
		launcher->choice.resumes = deed == DEED_RESUME;
		launcher->state = LAUNCHER_CHOSEN;
		break;
	case DEED_ASK_TO_REMOVE:
		launcher_ask_to_remove(launcher);
		break;
	case DEED_REMOVE:
		remove_choice(launcher);
		break;
	case DEED_PLAY_FOUND:
		play_found(launcher, (size_t)place);
		break;
	case DEED_ADD_FOUND:
		add_found(launcher, 0, launcher->found.count);
		break;
	case DEED_QUIT:
		launcher->state = LAUNCHER_CLOSED;
		break;
	}
}

static void find_starts(Launcher *launcher) {
	Entries entries;
	Error unused; /* Playing it tells the cause. */
	found_games_free(&launcher->found);
	if (known_games_load(&entries, &unused))
		game_search(&(GameSearch){ .entries = &entries }, launcher->choice.path, &launcher->found,
		            &unused);
	entries_free(&entries);
}

/* As it lies in the folder that was searched. */
static char *start_label(const char *folder, const FoundGame *game) {
	const char *below = game->path + strlen(folder);
	char *file = path_join(below + (*below == '/'), game->start_file ? game->start_file : "");
	char *label =
	    game->known ? memory_format("%s (%s)", game->title, file) : memory_copy_text(file);
	free(file);
	return label;
}

static void offer_starts(Launcher *launcher) {
	const FoundGames *found = &launcher->found;
	Question *question = &launcher->question;
	char *text = memory_format("%s has %zu places to start.", launcher->choice.path, found->count);
	ask(launcher, "Which one?", text);
	free(text);
	for (size_t i = 0; i < found->count; i++) {
		char *label = start_label(launcher->choice.path, &found->items[i]);
		question_offer(question, DEED_PLAY_FOUND, label);
		free(label);
	}
	question_offer(question, DEED_ADD_FOUND, "Add them all to the library");
	question_offer(question, DEED_NOTHING, "Cancel");
}

void launcher_explain(Launcher *launcher, const Error *error) {
	launcher->state = LAUNCHER_OPEN;
	find_starts(launcher);
	if (launcher->found.count > 1 && !launcher->choice.start_file.text[0])
		offer_starts(launcher);
	else
		launcher_tell(launcher, "The game cannot be opened", error);
}

/* A desktop hands them over in any order. "Disc 2" comes before "Disc 10". */
static int compare_discs(const void *left, const void *right) {
	const char *a = *(char *const *)left, *b = *(char *const *)right;
	size_t same = 0;
	while (a[same] && ascii_lower((uint8_t)a[same]) == ascii_lower((uint8_t)b[same]))
		same++;
	size_t a_digits = strspn(a + same, "0123456789"), b_digits = strspn(b + same, "0123456789");
	if (a_digits != b_digits)
		return a_digits < b_digits ? -1 : 1;
	return strcasecmp(a, b);
}

static bool is_cue_sheet(const char *path) {
	return strcasecmp(path_extension(path), "cue") == 0;
}

static bool is_track(const char *path) {
	static const char *const extensions[] = { "bin", "img", "wav" };
	bool found = false;
	for (size_t i = 0; i < COUNT_OF(extensions); i++)
		found |= strcasecmp(path_extension(path), extensions[i]) == 0;
	return found;
}

/* The tracks that come with a cue sheet are no discs of their own. */
static Choice choice_of_discs(PathList *paths) {
	qsort(paths->items, paths->count, sizeof *paths->items, compare_discs);
	bool has_cue_sheet = false;
	for (size_t i = 0; i < paths->count; i++)
		has_cue_sheet |= is_cue_sheet(paths->items[i]);
	Choice choice = { 0 };
	for (size_t i = 0; i < paths->count; i++) {
		if (has_cue_sheet && is_track(paths->items[i]))
			continue;
		char *path = memory_copy_text(paths->items[i]);
		if (choice.path)
			ARRAY_PUSH(choice.later_discs, path);
		else
			choice.path = path;
	}
	return choice;
}

void launcher_take_drop(Launcher *launcher, PathList *paths) {
	question_close(&launcher->question);
	launcher->is_messenger = false;
	choice_free(&launcher->choice);
	launcher->choice = choice_of_discs(paths);
	path_list_free(paths);
	find_starts(launcher);
	if (launcher->found.count > 1)
		offer_starts(launcher);
	else if (launcher->found.count == 1 && launcher->found.items[0].version)
		play_found(launcher, 0);
	else
		launcher->state = LAUNCHER_CHOSEN; /* To hear why it is no game. */
}
