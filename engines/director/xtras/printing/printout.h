/* A document on its way to the printer, which is the save folder: each page becomes a PNG file of
 * letter size at 144 dots an inch. Places and sizes here are points, from the margins' corner. A
 * zeroed document is empty and ready. What goes beyond its limits is left out and reported. */
#ifndef DIRECTOR_XTRAS_PRINTING_PRINTOUT_H
#define DIRECTOR_XTRAS_PRINTING_PRINTOUT_H

#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/shape.h"
#include "engines/director/player/player.h"

enum { PAGE_LIMIT = 100, PRINT_PLACE_LIMIT = 4096 };

typedef enum { MARK_SHAPE, MARK_PICTURE, MARK_TEXT, MARK_KIND_COUNT } MarkKind;

typedef struct {
	int32_t page; /* From 0. */
	Rect area;
} PagePlace;

typedef struct {
	MarkKind kind;
	PagePlace place;
	Figure figure;
	bool filled;
	int32_t line_width, corner;
	Color color;
	Surface picture; /* Of opaque colours. */
	FieldText text;
	Justification justification;
} Mark;

typedef struct {
	bool landscape, has_margins;
	bool has_begun; /* A script has asked for its first page. */
	Rect margins;   /* The width of each. */
	int32_t page, last_page;
	Justification justification;
	ARRAY(Mark) marks;
	size_t weight; /* Of those; see budget_weigh. */

	/* What is appended flows through these frames, and then on through pages like the last. */
	ARRAY(PagePlace) frames;
	int32_t frame, frame_used;
	FieldText waiting;  /* Appended but not yet placed, as more may follow on its last line. */
	size_t flow_weight; /* Of the frames and that text. */
} Printout;

void printout_free(Vm *vm, Printout *document);
void printout_sync(Vm *vm, Serializer *s, Printout *document);

Point printout_paper_size(const Printout *document);
/* The area within the margins. */
Rect printout_page_area(const Printout *document);
/* Both make it the current page. The first gives the page's number, from 1. */
int32_t printout_new_page(Printout *document, Player *player);
void printout_go_to_page(Printout *document, int32_t number);

/* Takes the mark, and puts it on the current page. */
void printout_add_mark(Printout *document, Player *player, Mark mark);
void printout_add_frame(Printout *document, Player *player, Rect area, bool linked);
void printout_append_text(Printout *document, Player *player, Bytes text, const TextStyle *style);
/* Takes the picture. It shrinks to fit a frame. */
void printout_append_picture(Printout *document, Player *player, Surface picture);
/* Places the text that is waiting, and returns where the next would go. */
PagePlace printout_settle(Printout *document, Player *player);

/* Writes the pages. A failure is a warning. */
void printout_print(Printout *document, Player *player);

/* The largest rectangle of this shape at the top left of `area`. */
Rect picture_fitted(Point size, Rect area);
/* A picture over white. `palette` is for indices that have none of their own. */
Surface picture_as_colors(const Picture *picture, const Palette *palette);
/* A part of what the stage shows; all of it for an empty area. */
Surface stage_as_colors(Player *player, Rect area);

/* For the files of printing/: so many dots make a point, and text is laid out in those. */
enum { PRINT_SCALE = 2 };
TextLayout *mark_lay_out_text(const Mark *mark, const Player *player);

#endif
