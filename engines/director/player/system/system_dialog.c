#include "engines/director/player/system/system_dialog.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/lingo/operations.h"
#include "engines/director/player/editor.h"
#include "engines/director/player/keyboard.h"
#include "engines/director/player/system/drives.h"
#include "engines/director/player/system/machine.h"

enum { BUTTON_CHOOSE, BUTTON_CANCEL, NO_BUTTON = -1 };
enum { TEXT_LIMIT = 2048, NAME_LIMIT = 96 };

/* What is chosen where nobody is there to choose. */
static const char USUAL_NAME[] = "Saved game";

void system_dialog_free(SystemDialog *dialog) {
	dialog_box_free(&dialog->box);
	*dialog = (SystemDialog){ 0 };
}

void system_dialog_sync(Serializer *s, SystemDialog *dialog) {
	SYNC_ENUM(s, dialog->kind, SYSTEM_DIALOG_KIND_COUNT);
	if (dialog->kind == SYSTEM_DIALOG_NONE)
		return;
	dialog_box_sync(s, &dialog->box);
	sync_bool(s, &dialog->name_is_offered);
	sync_bool(s, &dialog->has_press);
}

const DialogBox *system_dialog_shown(const Player *player) {
	const SystemDialog *dialog = &player->machine->dialog;
	return dialog->kind == SYSTEM_DIALOG_NONE ? NULL : &dialog->box;
}

static void set_text(Buffer *text, const char *words) {
	text->size = 0;
	buffer_append_text(text, words);
}

static void show_selection(SystemDialog *dialog, int32_t row) {
	dialog->box.selected = row;
	if (dialog->kind == SYSTEM_DIALOG_SAVE)
		set_text(&dialog->box.buttons[BUTTON_CHOOSE], row == DIALOG_NO_ROW ? "Save" : "Replace");
}

static void select_row(SystemDialog *dialog, int32_t row) {
	if (dialog->box.rows.count == 0)
		return;
	row = int_clamp(row, 0, (int32_t)dialog->box.rows.count - 1);
	set_text(&dialog->box.name, path_name(dialog->box.rows.items[row]));
	dialog->name_is_offered = true;
	show_selection(dialog, row);
}

static void select_by_name(SystemDialog *dialog) {
	int32_t row = (int32_t)dialog->box.rows.count - 1;
	while (row >= 0 &&
	       !text_is(buffer_bytes(&dialog->box.name), path_name(dialog->box.rows.items[row])))
		row--;
	show_selection(dialog, row);
}

static void type_character(SystemDialog *dialog, uint32_t character) {
	Buffer *name = &dialog->box.name;
	bool erases = character == CHARACTER_BACKSPACE;
	if (!erases && (character < ' ' || character == CHARACTER_DELETE || character == ':' ||
	                character == '/' || character == '\\'))
		return;
	if (dialog->name_is_offered)
		name->size = 0;
	dialog->name_is_offered = false;
	if (erases)
		name->size = editor_offset_before(ENCODING_UTF8, buffer_bytes(name), (uint32_t)name->size);
	else if (name->size < NAME_LIMIT)
		encoding_encode(ENCODING_UTF8, character, name);
	select_by_name(dialog);
}

static int32_t button_with_initial(const DialogBox *box, uint32_t character) {
	for (int32_t i = 0; i < box->button_count && character <= UINT8_MAX; i++) {
		if (box->buttons[i].size > 0 &&
		    ascii_lower(box->buttons[i].data[0]) == ascii_lower((uint8_t)character))
			return i;
	}
	return NO_BUTTON;
}

/* These two return the button that the user has pushed, if any. */
static int32_t take_key(SystemDialog *dialog, const InputEvent *event) {
	DialogBox *box = &dialog->box;
	uint32_t character = keyboard_typed(event);
	if (character == CHARACTER_RETURN || character == CHARACTER_ENTER)
		return box->usual_button;
	if (character == CHARACTER_ESCAPE)
		return box->button_count - 1;
	if (character == CHARACTER_TAB)
		box->usual_button = (box->usual_button + 1) % box->button_count;
	else if (dialog->kind == SYSTEM_DIALOG_QUESTION)
		return button_with_initial(box, character);
	else if (character == CHARACTER_UP || character == CHARACTER_DOWN)
		select_row(dialog, box->selected + (character == CHARACTER_UP ? -1 : 1));
	else
		type_character(dialog, character);
	return NO_BUTTON;
}

static int32_t take_click(Player *player, Point point) {
	SystemDialog *dialog = &player->machine->dialog;
	DialogHit hit = dialog_box_hit(&dialog->box, player->host.fonts,
	                               surface_bounds(&player_stage(player)->surface), point);
	if (hit.part == DIALOG_PART_BUTTON)
		return hit.index;
	bool is_double = player->input.last_click - player->input.click_before < NS_PER_SECOND / 2;
	if (hit.part == DIALOG_PART_ROW && hit.index == dialog->box.selected && is_double &&
	    player->input.click_before != 0)
		return BUTTON_CHOOSE;
	if (hit.part != DIALOG_PART_NONE)
		select_row(dialog, hit.index);
	return NO_BUTTON;
}

static bool can_push(const SystemDialog *dialog, int32_t button) {
	if (button != BUTTON_CHOOSE || dialog->kind == SYSTEM_DIALOG_QUESTION)
		return button != NO_BUTTON;
	return dialog->box.name.size > 0;
}

/* Commands stay in the queue, as does the release of a press from before the dialog. */
static int32_t take_input(Player *player) {
	SystemDialog *dialog = &player->machine->dialog;
	Input *input = &player->input;
	int32_t button = NO_BUTTON;
	size_t kept = 0;
	input_take_due(player);
	for (size_t i = 0; i < input->waiting.count; i++) {
		InputEvent event = input->waiting.items[i];
		bool is_click = event.kind == INPUT_MOUSE_UP && dialog->has_press;
		if (can_push(dialog, button) || event.kind == INPUT_COMMAND ||
		    (event.kind == INPUT_MOUSE_UP && !is_click)) {
			input->waiting.items[kept++] = event;
			continue;
		}
		if (event.kind == INPUT_KEY_DOWN)
			button = take_key(dialog, &event);
		else if (is_click)
			button = take_click(player, event.position);
		dialog->has_press = event.kind == INPUT_MOUSE_DOWN || (dialog->has_press && !is_click);
		free(event.command);
	}
	input->waiting.count = kept;
	return can_push(dialog, button) ? button : NO_BUTTON;
}

static Value file_beside_movie(Player *player, const char *name) {
	char *path = path_join(player_current_window(player->vm)->movie->folder, name);
	Value spelling = drives_spell(player, DRIVE_HARD_DISK, path, false);
	free(path);
	return spelling;
}

static Value answer_of(Player *player, int32_t button) {
	SystemDialog *dialog = &player->machine->dialog;
	if (dialog->kind == SYSTEM_DIALOG_QUESTION)
		return string_from_utf8(player->vm, buffer_text(&dialog->box.buttons[button]));
	if (button != BUTTON_CHOOSE)
		return string_of(player->vm, "");
	if (dialog->box.selected == DIALOG_NO_ROW)
		return file_beside_movie(player, buffer_text(&dialog->box.name));
	return drives_spell(player, DRIVE_HARD_DISK, dialog->box.rows.items[dialog->box.selected],
	                    false);
}

static Value unattended_answer(Player *player) {
	const SystemDialog *dialog = &player->machine->dialog;
	if (dialog->kind == SYSTEM_DIALOG_QUESTION)
		return answer_of(player, dialog->box.usual_button);
	player_unsupported(player, "dialog", "choose a file");
	return file_beside_movie(player, USUAL_NAME);
}

static Step wait_step(Vm *vm, Call *call) {
	Player *player = call->host;
	SystemDialog *dialog = &player->machine->dialog;
	if (dialog->kind == SYSTEM_DIALOG_NONE)
		return STEP_DONE;
	int32_t button = take_input(player);
	if (button == NO_BUTTON && vm->now_ns < player->machine->dialogs_until)
		return scheduler_block(player, vm->now_ns + time_from_ticks(1));
	call->result = button == NO_BUTTON ? unattended_answer(player) : answer_of(player, button);
	system_dialog_free(dialog);
	return STEP_DONE;
}

static const Native wait = { "system dialog", 0, 1, BOUNDARY_NONE, wait_step };

void system_dialog_register(Vm *vm) {
	vm_add_native(vm, &wait);
}

static void append_value(Vm *vm, Value value, size_t limit, Buffer *text) {
	Value string = value_is_void(value) ? string_of(vm, "") : lingo_to_string(vm, value);
	encoding_convert(vm->profile.encoding, ENCODING_UTF8,
	                 bytes_slice(string_bytes(string), 0, limit), text);
	value_release(vm, string);
}

/* What was pressed before it appeared is not meant for it. */
static SystemDialog *begin(Player *player, SystemDialogKind kind, Value text) {
	SystemDialog *dialog = &player->machine->dialog;
	system_dialog_free(dialog);
	if (player->vm->now_ns < player->machine->dialogs_until)
		input_flush(player);
	dialog->kind = kind;
	dialog->box.selected = DIALOG_NO_ROW;
	append_value(player->vm, text, TEXT_LIMIT, &dialog->box.text);
	return dialog;
}

static void list_saved_files(const Player *player, SystemDialog *dialog) {
	PathList saved = sandbox_saved_files(player->sandbox);
	for (size_t i = 0; i < saved.count && i < DIALOG_ROW_LIMIT; i++) {
		if (!drives_hide_file(player, saved.items[i]))
			ARRAY_PUSH(dialog->box.rows, memory_copy_text(saved.items[i]));
	}
	path_list_free(&saved);
}

Step system_dialog_choose_file(Vm *vm, SystemDialogKind kind, Value prompt, Value name) {
	SystemDialog *dialog = begin(vm->host, kind, prompt);
	DialogBox *box = &dialog->box;
	bool saves = kind == SYSTEM_DIALOG_SAVE;
	if (box->text.size == 0)
		set_text(&box->text, saves ? "Save as:" : "Open a file:");
	box->has_list = true;
	box->button_count = BUTTON_CANCEL + 1;
	set_text(&box->buttons[BUTTON_CHOOSE], "Open");
	set_text(&box->buttons[BUTTON_CANCEL], "Cancel");
	list_saved_files(vm->host, dialog);
	if (saves) {
		Buffer offered = { 0 };
		append_value(vm, name, NAME_LIMIT, &offered);
		char *path = lingo_path_normalise("", buffer_text(&offered));
		set_text(&box->name, *path ? path_name(path) : USUAL_NAME);
		free(path);
		buffer_free(&offered);
		dialog->name_is_offered = true;
		select_by_name(dialog);
	} else {
		select_row(dialog, 0);
	}
	return vm_start(vm, &wait, NULL, 0);
}

Step system_dialog_ask(Vm *vm, Value question, const char *const *labels, int32_t usual) {
	Player *player = vm->host;
	DialogBox *box = &begin(player, SYSTEM_DIALOG_QUESTION, question)->box;
	for (; box->button_count < DIALOG_BUTTON_LIMIT && labels[box->button_count];
	     box->button_count++)
		set_text(&box->buttons[box->button_count], labels[box->button_count]);
	box->usual_button = int_clamp(usual, 0, box->button_count - 1);
	if (vm->now_ns >= player->machine->dialogs_until)
		player->host.console->alert(player->host.console, buffer_text(&box->text));
	return vm_start(vm, &wait, NULL, 0);
}
