/* A dialog in black and white in the middle of the stage: some text, perhaps a list with a name to
 * type under it, and a row of buttons. All its text is UTF-8. */
#ifndef DIRECTOR_GFX_DIALOG_BOX_H
#define DIRECTOR_GFX_DIALOG_BOX_H

#include "common/serializer.h"
#include "engines/director/gfx/text/text_layout.h"

enum { DIALOG_BUTTON_LIMIT = 3, DIALOG_ROW_LIMIT = 4096, DIALOG_NO_ROW = -1 };

typedef struct {
	Buffer text;
	bool has_list;
	ARRAY(char *) rows;
	int32_t selected; /* The list shows the page that has it. */
	Buffer name;
	Buffer buttons[DIALOG_BUTTON_LIMIT];
	int32_t button_count, usual_button;
} DialogBox;

typedef enum {
	DIALOG_PART_NONE,
	DIALOG_PART_BUTTON,
	DIALOG_PART_ROW,
	DIALOG_PART_SCROLL, /* With the row that it leads to, which may lie beyond either end. */
} DialogPart;

typedef struct {
	DialogPart part;
	int32_t index;
} DialogHit;

void dialog_box_free(DialogBox *box);
void dialog_box_sync(Serializer *s, DialogBox *box);

/* `palette` is the one that an indexed canvas will be shown in. */
void dialog_box_draw(const DialogBox *box, Fonts *fonts, const Canvas *canvas,
                     const Palette *palette);
DialogHit dialog_box_hit(const DialogBox *box, Fonts *fonts, Rect stage, Point point);

#endif
