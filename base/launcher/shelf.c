#include "base/launcher/shelf.h"

#include <locale.h>
#include <wctype.h>

#include "backends/files/sample.h"
#include "base/library/launch.h"
#include "common/utf8.h"

/* Pictures are kept for so many games before and after those in view. */
enum { PICTURES_AROUND = 60 };

static wchar_t *fold(const char *text) {
	locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
	Bytes rest = bytes_of_text(text);
	wchar_t *folded = memory_new(rest.size + 1, sizeof *folded), *at = folded;
	uint32_t character;
	for (size_t size; (size = utf8_decode(rest, &character));
	     rest = bytes_slice(rest, size, SIZE_MAX))
		*at++ = (wchar_t)(unicode ? towlower_l(character, unicode) : character);
	if (unicode)
		freelocale(unicode);
	return folded;
}

static void add_game(Shelf *shelf, Choice choice, const char *title) {
	ARRAY_PUSH(shelf->games,
	           (ShelfGame){ choice, memory_copy_text(title), .folded_title = fold(title) });
}

static void add_sample(Shelf *shelf, const Library *library) {
	Error unused; /* It need not be installed. */
	char *path = sample_find(&unused);
	if (path && !library_find_game(library, path, NULL)) {
		Launch launch;
		launch_prepare(&launch, path, &(PlaySettings){ .config_path = shelf->config_path },
		               &unused);
		add_game(shelf, choice_new(NULL, path, NULL), launch.title ? launch.title : "Sample game");
		launch_close(&launch);
	}
	free(path);
}

static int compare_games(const void *left, const void *right) {
	const ShelfGame *a = left, *b = right;
	if (!a->choice.target || !b->choice.target)
		return !b->choice.target - !a->choice.target;
	int order = wcscmp(a->folded_title, b->folded_title);
	return order ? order : strcmp(a->choice.target, b->choice.target);
}

static void forget_preview(ShelfGame *game) {
	surface_free(&game->picture);
	surface_free(&game->fitted);
	game->preview = PREVIEW_WANTED;
}

static void free_game(ShelfGame *game) {
	forget_preview(game);
	choice_free(&game->choice);
	free(game->title);
	free(game->folded_title);
}

static bool is_same_game(const Choice *a, const Choice *b) {
	return strcmp(a->path, b->path) == 0 && strcmp(a->start_file.text, b->start_file.text) == 0;
}

/* The earlier preview shows until a scout has been again. */
static void pass_on_preview(Shelf *shelf, const ShelfGame *earlier) {
	ShelfGame *game = earlier->picture.pixels
	                      ? bsearch(earlier, shelf->games.items, shelf->games.count,
	                                sizeof *earlier, compare_games)
	                      : NULL;
	if (game && is_same_game(&game->choice, &earlier->choice)) {
		game->facts = earlier->facts;
		game->picture = surface_share(&earlier->picture);
	}
}

static struct stat file_status(const Shelf *shelf) {
	char *path = library_file_path(shelf->config_path);
	struct stat status;
	bool exists = stat(path, &status) == 0;
	free(path);
	return exists ? status : (struct stat){ 0 };
}

bool shelf_load(Shelf *shelf, Error *error) {
	shelf_recall_scouts(shelf);
	ShelfGame *earlier = shelf->games.items;
	size_t earlier_count = shelf->games.count;
	memset(&shelf->games, 0, sizeof shelf->games);
	shelf->file_status = file_status(shelf);
	Library library;
	bool opened = library_open(&library, shelf->config_path, error);
	shelf->library_count = opened ? library.targets.count : 0;
	add_sample(shelf, &library);
	for (size_t i = 0; i < shelf->library_count; i++) {
		const Target *target = &library.targets.items[i];
		add_game(shelf, choice_new(target->name, target->path, target->start_file), target->title);
	}
	library_close(&library);
	if (shelf->games.count > 0)
		qsort(shelf->games.items, shelf->games.count, sizeof(ShelfGame), compare_games);
	for (size_t i = 0; i < earlier_count; i++) {
		if (shelf->games.count > 0)
			pass_on_preview(shelf, &earlier[i]);
		free_game(&earlier[i]);
	}
	free(earlier);
	shelf_apply_filter(shelf);
	return opened;
}

bool shelf_is_stale(const Shelf *shelf) {
	struct stat now = file_status(shelf);
	const struct stat *then = &shelf->file_status;
	return now.st_ino != then->st_ino || now.st_size != then->st_size ||
	       now.st_mtim.tv_sec != then->st_mtim.tv_sec ||
	       now.st_mtim.tv_nsec != then->st_mtim.tv_nsec;
}

void shelf_free(Shelf *shelf) {
	shelf_recall_scouts(shelf);
	for (size_t i = 0; i < shelf->games.count; i++)
		free_game(&shelf->games.items[i]);
	free(shelf->games.items);
	free(shelf->shown.items);
	buffer_free(&shelf->filter);
}

void shelf_apply_filter(Shelf *shelf) {
	wchar_t *filter = fold(buffer_text(&shelf->filter)), *rest;
	ARRAY(wchar_t *) words = { 0 };
	for (wchar_t *word = wcstok(filter, L" ", &rest); word; word = wcstok(NULL, L" ", &rest))
		ARRAY_PUSH(words, word);
	shelf->shown.count = 0;
	for (size_t i = 0; i < shelf->games.count; i++) {
		size_t found = 0;
		while (found < words.count &&
		       wcsstr(shelf->games.items[i].folded_title, words.items[found]))
			found++;
		if (found == words.count)
			ARRAY_PUSH(shelf->shown, &shelf->games.items[i]);
	}
	free(words.items);
	free(filter);
}

int32_t shelf_place_of(const Shelf *shelf, const Choice *game) {
	int32_t place = -1;
	for (size_t i = 0; i < shelf->shown.count; i++) {
		const Choice *other = &shelf->shown.items[i]->choice;
		if (game->target && other->target && strcmp(game->target, other->target) == 0)
			return (int32_t)i;
		if (place < 0 && is_same_game(game, other))
			place = (int32_t)i;
	}
	return place;
}

static bool take_report(Scout *scout, ShelfGame *game) {
	Surface picture;
	if (!scout->process || !scout_has_returned(scout, &game->facts, &picture))
		return false;
	forget_preview(game);
	game->picture = picture;
	game->preview = PREVIEW_KNOWN;
	return true;
}

static void forget_distant(Shelf *shelf, int32_t first, int32_t end) {
	for (int32_t i = 0; i < (int32_t)shelf->shown.count; i++) {
		if ((i < first - PICTURES_AROUND || i >= end + PICTURES_AROUND) &&
		    shelf->shown.items[i]->preview == PREVIEW_KNOWN)
			forget_preview(shelf->shown.items[i]);
	}
}

bool shelf_scout(Shelf *shelf, int32_t first, int32_t end) {
	bool has_news = false;
	int32_t next = first;
	for (size_t i = 0; i < SCOUT_COUNT; i++) {
		Scout *scout = &shelf->scouts[i];
		has_news |= take_report(scout, shelf->scouted[i]);
		while (next < end && shelf->shown.items[next]->preview != PREVIEW_WANTED)
			next++;
		if (scout->process || next >= end)
			continue;
		ShelfGame *game = shelf->scouted[i] = shelf->shown.items[next];
		if (scout_send(scout, &game->choice, shelf->config_path))
			game->preview = PREVIEW_AWAITED;
	}
	if (has_news)
		forget_distant(shelf, first, end);
	return has_news;
}

bool shelf_has_scouts_out(const Shelf *shelf) {
	bool is_out = false;
	for (size_t i = 0; i < SCOUT_COUNT; i++)
		is_out |= shelf->scouts[i].process != 0;
	return is_out;
}

void shelf_recall_scouts(Shelf *shelf) {
	for (size_t i = 0; i < SCOUT_COUNT; i++) {
		if (shelf->scouts[i].process)
			shelf->scouted[i]->preview = PREVIEW_WANTED;
		scout_recall(&shelf->scouts[i]);
	}
}
