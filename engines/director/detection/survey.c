#include "engines/director/detection/survey.h"

#include <stdlib.h>
#include <strings.h>

#include "engines/director/detection/choice.h"
#include "engines/director/detection/links.h"
#include "engines/director/detection/match.h"

enum { SURVEY_DEPTH_LIMIT = 64 };

const char *survey_folder_name(const Survey *survey, const Node *folder) {
	return folder->parent ? folder->name : survey->root_name;
}

static void add_findings(Survey *survey, Node *folder, const Nodes *starts, bool is_whole) {
	for (size_t i = 0; i < starts->count; i++) {
		starts->items[i]->is_claimed = node_movie(starts->items[i])->is_claimed = true;
		ARRAY_PUSH(survey->findings,
		           (Finding){ folder, starts->items[i], is_whole && starts->count == 1, false });
	}
}

static size_t proof_of(Node *start) {
	const Entry *entry = node_movie(start)->entry;
	return entry ? entry->files.count : 0;
}

/* Keeps in `best` the starts whose entries have most files. */
static void keep_best_known(const Nodes *starts, Nodes *best) {
	for (size_t i = 0; i < starts->count; i++) {
		size_t proof = proof_of(starts->items[i]),
		       most = best->count ? proof_of(best->items[0]) : 1;
		if (proof > most)
			best->count = 0;
		if (proof >= most)
			ARRAY_PUSH(*best, starts->items[i]);
	}
}

/* The entries of the folder, or else of the nearest below it that the likely starts lie in. */
static const Nodes *known_starts(Node *folder, const Nodes *likely) {
	const Node *nearest = folder;
	for (const Node *inner = likely->count > 0 ? likely->items[0] : folder;
	     folder->known.count == 0 && inner && inner != folder; inner = inner->parent) {
		if (inner->known.count > 0 && node_is_within(likely->items[likely->count - 1], inner))
			nearest = inner;
	}
	return &nearest->known;
}

void survey_one(Survey *survey, Node *place) {
	if (!place->is_folder) {
		match_file(survey->entries, node_movie(place));
		if (place->entry || node_role(place) != ROLE_NONE)
			ARRAY_PUSH(survey->findings, (Finding){ place->parent, place, false, false });
		return;
	}
	match_folder(survey->entries, place, GAME_DEPTH_LIMIT);
	Nodes likely = choice_of_start(place, survey_folder_name(survey, place));
	Nodes known = { 0 }, both = { 0 };
	keep_best_known(known_starts(place, &likely), &known);
	keep_best_known(&likely, &both);
	bool agree =
	    both.count > 0 && (known.count == 0 || proof_of(both.items[0]) >= proof_of(known.items[0]));
	const Nodes *starts = agree ? &both : known.count > 0 ? &known : &likely;
	starts = starts->count > 1 && likely.count == 1 ? &likely : starts;
	add_findings(survey, place, starts, true);
	if (starts->count == 1 && (likely.count != 1 || likely.items[0] != starts->items[0]))
		survey->findings.items[survey->findings.count - 1].overrules = true;
	free(both.items);
	free(known.items);
	free(likely.items);
}

static Nodes unclaimed(Node *folder, Role role) {
	Nodes found = { 0 };
	const Nodes *children = node_children(folder);
	for (size_t i = 0; i < children->count; i++) {
		Node *child = children->items[i];
		if (!child->is_claimed && !child->entry && node_role(child) == role)
			ARRAY_PUSH(found, child);
	}
	return found;
}

/* Whether an entry of the folder is for more than one loose movie. */
static bool is_known_game(const Survey *survey, Node *folder) {
	for (size_t i = 0; i < folder->known.count; i++) {
		Node *start = folder->known.items[i];
		if (proof_of(start) > 1 || start->parent != folder || node_role(start) != ROLE_MOVIE)
			return true;
	}
	return choice_by_name(&folder->known, survey_folder_name(survey, folder)) != NULL;
}

/* Whether it has a program of its own, as a demo on another game's disc has. */
static bool has_program(Node *folder) {
	Nodes projectors = unclaimed(folder, ROLE_PROJECTOR);
	free(projectors.items);
	const Node *autorun = projectors.count == 0 ? choice_by_autorun(folder) : NULL;
	return projectors.count > 0 || (autorun && !autorun->is_claimed);
}

static bool has_named_start(const Survey *survey, Node *folder) {
	const char *name = survey_folder_name(survey, folder);
	Nodes pages = unclaimed(folder, ROLE_PAGE), movies = unclaimed(folder, ROLE_MOVIE);
	bool has = choice_of_main_page(&pages, name) || choice_by_name(&movies, name);
	free(movies.items);
	free(pages.items);
	return has;
}

/* Adds the folder's game, and its other known ones: several may share a disc and its movies. */
static void add_whole_game(Survey *survey, Node *folder) {
	survey_one(survey, folder);
	Nodes others = { 0 };
	for (size_t i = 0; i < folder->known.count; i++) {
		if (!folder->known.items[i]->is_claimed)
			ARRAY_PUSH(others, folder->known.items[i]);
	}
	add_findings(survey, folder, &others, false);
	free(others.items);
}

typedef struct {
	Rank rank;
	size_t place;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
	const Ranked *a = left, *b = right;
	if (a->rank != b->rank)
		return a->rank > b->rank ? -1 : 1;
	return (a->place > b->place) - (a->place < b->place);
}

/* The one that leads to most comes first. For the caller to free. */
static Ranked *sort_by_rank(const Links *links) {
	size_t count = links->movies->count;
	Rank *ranks = links_rank(links, links->movies);
	Ranked *ranked = memory_new(count, sizeof *ranked);
	for (size_t i = 0; i < count; i++)
		ranked[i] = (Ranked){ ranks[i], i };
	qsort(ranked, count, sizeof *ranked, compare_ranked);
	free(ranks);
	return ranked;
}

/* Adds the movies that no start leads to, and none of their twins. */
static void add_uncovered(Nodes *starts, const Nodes *movies) {
	Links links = links_new(movies);
	Map covered = { 0 };
	for (size_t i = 0; i < starts->count; i++)
		links_cover(&links, node_movie(starts->items[i]), &covered);
	Ranked *ranked = sort_by_rank(&links);
	for (size_t i = 0; i < movies->count; i++) {
		Node *movie = movies->items[ranked[i].place];
		if (map_get(&covered, mention_key(movie->name)))
			continue;
		ARRAY_PUSH(*starts, movie);
		links_cover(&links, movie, &covered);
	}
	free(ranked);
	map_free(&covered);
	links_free(&links);
}

/* The games of a folder that is not one game: its pages, its known movies and its other movies. */
static Nodes loose_starts(Node *folder) {
	Nodes starts = unclaimed(folder, ROLE_PAGE);
	for (size_t i = 0; i < starts.count; i++)
		starts.items[i]->movie->is_claimed = true;
	for (size_t i = 0; i < folder->known.count; i++) {
		if (!folder->known.items[i]->is_claimed)
			ARRAY_PUSH(starts, folder->known.items[i]);
	}
	Nodes movies = unclaimed(folder, ROLE_MOVIE);
	if (movies.count == 1 && starts.count == 0) /* Its scripts need not be read. */
		ARRAY_PUSH(starts, movies.items[0]);
	else if (movies.count > 0)
		add_uncovered(&starts, &movies);
	free(movies.items);
	return starts;
}

static bool is_named_for_data(const Node *folder) {
	static const char *const names[] = { "assets",   "cast",   "casts", "data",
		                                 "dswmedia", "levels", "media", "movies",
		                                 "scenes",   "shared", "xtras" };
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (strcasecmp(folder->name, names[i]) == 0)
			return true;
	}
	return false;
}

static bool is_mentioned(Node *node, const Map *mentions, int depth) {
	if (map_get(mentions, mention_key(node->name)) &&
	    (node->is_folder || node_role(node) == ROLE_MOVIE))
		return true;
	const Nodes *children = depth > 0 ? node_children(node) : &(Nodes){ 0 };
	for (size_t i = 0; i < children->count; i++) {
		if (is_mentioned(children->items[i], mentions, depth - 1))
			return true;
	}
	return false;
}

static void add_mentions_of(Node *folder, Map *mentions) {
	const Nodes *children = node_children(folder);
	for (size_t i = 0; i < children->count; i++) {
		Role role = node_role(children->items[i]);
		if (role != ROLE_MOVIE && role != ROLE_PROJECTOR)
			continue;
		const Mentions *keys = mentions_of(children->items[i]);
		for (size_t k = 0; k < keys->count; k++)
			map_put(mentions, keys->items[k], true);
	}
}

static Nodes subfolders_of(Node *folder) {
	Nodes found = { 0 };
	const Nodes *children = node_children(folder);
	for (size_t i = 0; i < children->count; i++) {
		if (choice_may_enter(children->items[i]))
			ARRAY_PUSH(found, children->items[i]);
	}
	return found;
}

typedef struct {
	const Node *home;
	bool is_one_game; /* So folders with the usual names for data are its own. */
	Map mentions;
} Usage;

static bool is_used(const Usage *usage, Node *folder) {
	enum { MENTION_DEPTH = 2 };
	return (usage->is_one_game && is_named_for_data(folder)) ||
	       is_mentioned(folder, &usage->mentions, MENTION_DEPTH);
}

/* Gives whether it claimed any, whose movies may use yet others. */
static bool claim_more(Usage *usage, const Nodes *subfolders) {
	bool claimed_any = false;
	for (size_t i = 0; i < subfolders->count; i++) {
		Node *folder = subfolders->items[i];
		if (folder == usage->home || folder->is_claimed || !is_used(usage, folder))
			continue;
		claimed_any = folder->is_claimed = true;
		add_mentions_of(folder, &usage->mentions);
	}
	return claimed_any;
}

/* Claims the subfolders that the movies in `home` use, and gives whether there are any. */
static bool claim_used(const Nodes *subfolders, Node *home, bool is_one_game) {
	Usage usage = { home, .is_one_game = is_one_game };
	bool claimed_any = false;
	if (subfolders->count > 0)
		add_mentions_of(home, &usage.mentions);
	while (claim_more(&usage, subfolders))
		claimed_any = true;
	map_free(&usage.mentions);
	return claimed_any;
}

/* Discs often keep the projector in one folder and its movies in others beside it. */
static bool is_split_game(const Nodes *subfolders) {
	Node *home = NULL;
	for (size_t i = 0; i < subfolders->count; i++) {
		Node *folder = subfolders->items[i];
		if (folder->known.count == 0 && !has_program(folder))
			continue;
		if (home)
			return false;
		home = folder;
	}
	return home && has_program(home) && claim_used(subfolders, home, true);
}

static bool fills_folder(const Survey *survey, Node *folder, const Nodes *starts,
                         const Nodes *subfolders) {
	bool fills = starts->count == 1;
	for (size_t i = 0; i < subfolders->count; i++)
		fills &= subfolders->items[i]->is_claimed;
	Nodes likely =
	    fills ? choice_of_start(folder, survey_folder_name(survey, folder)) : (Nodes){ 0 };
	fills = likely.count == 1 && likely.items[0] == starts->items[0];
	free(likely.items);
	return fills;
}

/* A folder is claimed when it is part of a game. */
static void survey_folder(Survey *survey, Node *folder, int depth) {
	if (survey->entering)
		survey->entering(survey, folder);
	Nodes subfolders = subfolders_of(folder), starts = { 0 };
	bool is_whole = is_known_game(survey, folder) || has_program(folder) ||
	                (!folder->is_claimed && has_named_start(survey, folder));
	if (is_whole) {
		add_whole_game(survey, folder);
	} else if (folder->is_claimed) {
		add_findings(survey, folder, &folder->known, false);
	} else {
		starts = loose_starts(folder);
		if (starts.count > 0)
			claim_used(&subfolders, folder, starts.count == 1);
		else if (is_split_game(&subfolders))
			add_whole_game(survey, folder);
		add_findings(survey, folder, &starts, fills_folder(survey, folder, &starts, &subfolders));
	}
	for (size_t i = 0; depth < SURVEY_DEPTH_LIMIT && i < subfolders.count; i++) {
		Node *inner = subfolders.items[i];
		inner->is_claimed |= is_whole || folder->is_claimed;
		survey_folder(survey, inner, depth + 1);
	}
	free(starts.items);
	free(subfolders.items);
}

void survey_all(Survey *survey, Node *folder) {
	match_folder(survey->entries, folder, SURVEY_DEPTH_LIMIT);
	survey_folder(survey, folder, 0);
}
