/* Telling games apart, by their entries and their files. docs/library.md has the rules. */
#ifndef DIRECTOR_DETECTION_SURVEY_H
#define DIRECTOR_DETECTION_SURVEY_H

#include "engines/director/detection/file_tree.h"

typedef struct {
	Node *folder;   /* That holds all of the game. */
	Node *start;    /* A projector, a page or a movie. Its node_movie has the entry. */
	bool is_alone;  /* Playing the folder plays it. */
	bool overrules; /* Only its entry makes it the start. */
} Finding;

typedef ARRAY(Finding) Findings;

typedef struct Survey Survey;
struct Survey {
	const Entries *entries; /* May be NULL. */
	const char *root_name;  /* What the user calls the tree's root. */
	/* May be NULL. Hears of each folder that survey_all looks at. */
	void (*entering)(Survey *survey, Node *folder);
	Findings findings;
};

/* The game that a file or folder is, or each of those that are equally likely. */
void survey_one(Survey *survey, Node *place);
/* Every game in and below a folder. */
void survey_all(Survey *survey, Node *folder);

const char *survey_folder_name(const Survey *survey, const Node *folder);

#endif
