/* The system's dialogs for choosing a file and for asking a question. One at a time lies over the
 * stage, and the game waits for it while sound plays on. */
#ifndef DIRECTOR_PLAYER_SYSTEM_SYSTEM_DIALOG_H
#define DIRECTOR_PLAYER_SYSTEM_SYSTEM_DIALOG_H

#include "engines/director/gfx/dialog_box.h"
#include "engines/director/player/window.h"

typedef enum {
	SYSTEM_DIALOG_NONE,
	SYSTEM_DIALOG_OPEN,
	SYSTEM_DIALOG_SAVE,
	SYSTEM_DIALOG_QUESTION,
	SYSTEM_DIALOG_KIND_COUNT
} SystemDialogKind;

typedef struct {
	SystemDialogKind kind;
	DialogBox box;        /* Its rows are the sandbox's paths. */
	bool name_is_offered; /* The first key replaces the name. */
	bool has_press;
} SystemDialog;

void system_dialog_free(SystemDialog *dialog);
void system_dialog_sync(Serializer *s, SystemDialog *dialog);
void system_dialog_register(Vm *vm);

/* Both are used as `return system_dialog_...(...)`. This one's result is the file's full name, or
 * an empty string where the user cancels. `prompt` and `name` may be VOID. */
Step system_dialog_choose_file(Vm *vm, SystemDialogKind kind, Value prompt, Value name);
/* The result is the chosen button's label. `labels` has up to DIALOG_BUTTON_LIMIT, and then NULL.
 * `usual` counts from 0. */
Step system_dialog_ask(Vm *vm, Value question, const char *const *labels, int32_t usual);

/* What is to be drawn over the stage, or NULL. */
const DialogBox *system_dialog_shown(const Player *player);

#endif
