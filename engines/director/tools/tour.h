/* Opens each movie and cast file of a game in turn, as a player would see it, and runs none. */
#ifndef DIRECTOR_TOOLS_TOUR_H
#define DIRECTOR_TOOLS_TOUR_H

#include "common/path_list.h"
#include "engines/director/player/player.h"

typedef enum { STOP_NAMED, STOP_LINKED, STOP_FOUND } StopReason;

typedef struct {
	StopReason reason; /* It is the start itself, a cast that one uses, or one file of many. */
	const char *path;  /* As the locator has it. */
	const char *title; /* The path, after the projector's for a movie inside one. */
	Player *player;    /* Its stage is empty. */
	Container *container;
	MovieConfig config;
	CastSet casts; /* Those in other files too, which have their own stop. */
} TourStop;

typedef struct Tour Tour;
struct Tour {
	Console console; /* Set by tour_game. */
	Host host;       /* Its files, fonts and codecs are used. */
	/* False ends the tour. */
	bool (*visit)(Tour *tour, TourStop *stop);
	/* Messages name the file. What is not damage is about a file that the game lacks. */
	void (*trouble)(Tour *tour, const char *message, bool is_damage);
	void (*unsupported)(Tour *tour, const char *kind, const char *name); /* May be NULL. */

	/* The rest is the tour's own. */
	PathList files; /* Those visited, then those to come. */
	bool ended;
	bool reads_other_files; /* So a warning is no damage. */
	size_t warnings, stops;
};

/* `start` is a movie, which brings its external and shared casts; a projector; or a folder. Fails
 * where there is nothing to visit. The user calls the root `root_name`. */
bool tour_game(Tour *tour, const char *start, const char *root_name, Error *error);
/* Adds a movie to visit later, unless the tour has it already. */
void tour_add_file(Tour *tour, const char *path);
/* Reports damage to the file. */
void tour_damage(Tour *tour, const TourStop *stop, const char *cause);
/* Fills two that are zeroed, and reports damage. */
void tour_read_score(Tour *tour, const TourStop *stop, ScoreRecord *score, LabelList *markers);

/* Calls `visit` with each member of one of the stop's own casts, and then frees it. One whose
 * record is damaged is reported, and comes as MEMBER_EMPTY. */
typedef void (*MemberVisitor)(void *user, Member *member);
void tour_members(Cast *cast, MemberVisitor visit, void *user);
/* Decodes it whole. Returns false, after reporting why, where that fails. */
bool tour_load_member(Tour *tour, Member *member);
/* What a member of a later kind looks like at first, as colours; else an empty surface. */
Surface tour_render_member(Member *member);

#endif
