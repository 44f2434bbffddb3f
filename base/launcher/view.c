#include "base/launcher/launcher.h"
#include "base/paint.h"

/* Lengths are before zooming. */
enum { RADIUS = 8, RING = 2, PADDING = 10, DOT = 4, HANDLE_INSET = 6 };

static const Color GROUND = 0xff15171e, BAR = 0xff1d2029, CARD = 0xff232733, LIT = 0xff333949;
static const Color WELL = 0xff0c0d11, VEIL = 0xb0050608, ACCENT = 0xfff2b441;
static const Color INK = 0xfff1f2f6, DIM_INK = 0xff9aa1b3, DARK_INK = 0xff1c1505;
static const Color TROUBLE_INK = 0xffff8f80;

static const char KEY_HINTS[] = "Return: play     Tab: options     Type to filter     F1: help";
static const char CONTROLLER_HINTS[] =
    "A: play     B: options     Back: quit     Left shoulder: help";
static const char FIRST_HINT[] = "Drop a file, folder, archive or disc image on this window.\n\n"
                                 "For a whole collection, run\nmatinee add FOLDER";

static int32_t zoom(const Launcher *launcher, int32_t length) {
	return layout_zoom(&launcher->layout, length);
}

/* On one line, half way down the box. Gives its width. */
static int32_t write_line(Sheet sheet, Rect box, Lettering style, const char *text) {
	int32_t height = paint_line_height(style.font);
	box.top += (rect_height(box) - height) / 2;
	box.bottom = box.top + height;
	return paint_text(sheet, box, style, text).x;
}

static void fill_with_ring(const Launcher *launcher, Sheet sheet, Rect rect, Color ring,
                           Color ground) {
	int32_t width = zoom(launcher, RING), radius = zoom(launcher, RADIUS);
	paint_fill(sheet, rect_inset(rect, -width, -width), radius + width, ring);
	paint_fill(sheet, rect, radius, ground);
}

static void draw_filter(Launcher *launcher, Sheet sheet) {
	const Layout *layout = &launcher->layout;
	Buffer *filter = &launcher->shelf.filter;
	Rect inner = rect_inset(layout->filter, zoom(launcher, PADDING), 0);
	fill_with_ring(launcher, sheet, layout->filter, filter->size > 0 ? ACCENT : CARD, WELL);
	if (filter->size == 0) {
		write_line(sheet, inner, (Lettering){ layout->text_font, DIM_INK, ALIGN_LEFT },
		           "Type to filter");
		return;
	}
	Rect cross = inner;
	cross.left = inner.right -= zoom(launcher, 2 * PADDING);
	write_line(sheet, cross, (Lettering){ layout->heading_font, DIM_INK, ALIGN_CENTRE }, "×");
	int32_t width = write_line(sheet, inner, (Lettering){ layout->text_font, INK, ALIGN_LEFT },
	                           buffer_text(filter));
	Rect caret = rect_at(inner.left + width + 1, inner.top, zoom(launcher, 1), rect_height(inner));
	paint_fill(sheet, rect_inset(caret, 0, zoom(launcher, RADIUS)), 0, ACCENT);
}

static void draw_bars(Launcher *launcher, Sheet sheet) {
	const Layout *layout = &launcher->layout;
	const Shelf *shelf = &launcher->shelf;
	paint_fill(sheet, (Rect){ 0, 0, layout->size.x, layout->grid.top }, 0, BAR);
	paint_fill(sheet, (Rect){ 0, layout->grid.bottom, layout->size.x, layout->size.y }, 0, BAR);
	Rect rest = layout->header;
	rest.left +=
	    write_line(sheet, rest, (Lettering){ layout->name_font, ACCENT, ALIGN_LEFT }, "Matinee") +
	    zoom(launcher, 2 * PADDING);
	rest.right = layout->filter.left;
	char *count =
	    shelf->filter.size > 0
	        ? memory_format("%zu of %zu", shelf->shown.count, shelf->games.count)
	        : memory_format("%zu game%s", shelf->games.count, shelf->games.count == 1 ? "" : "s");
	const Lettering dim = { layout->small_font, DIM_INK, ALIGN_LEFT };
	write_line(sheet, rect_offset(rest, 0, zoom(launcher, DOT)), dim, count);
	free(count);
	draw_filter(launcher, sheet);
	write_line(sheet, layout->footer, dim,
	           launcher->uses_controller ? CONTROLLER_HINTS : KEY_HINTS);
}

static void draw_picture(const Launcher *launcher, Sheet sheet, ShelfGame *game, Rect well) {
	paint_fill(sheet, well, 0, WELL);
	if (!game->picture.pixels) {
		if (game->preview == PREVIEW_KNOWN)
			write_line(sheet, well,
			           (Lettering){ launcher->layout.small_font, DIM_INK, ALIGN_CENTRE },
			           "No picture");
		return;
	}
	Point size = paint_fitted_size(&game->picture, (Point){ rect_width(well), rect_height(well) });
	if (game->fitted.width != size.x || game->fitted.height != size.y) {
		surface_free(&game->fitted);
		game->fitted = paint_scaled(&game->picture, size);
	}
	paint_picture(sheet, &game->fitted,
	              (Point){ well.left + (rect_width(well) - size.x) / 2,
	                       well.top + (rect_height(well) - size.y) / 2 });
}

static void draw_details(const Launcher *launcher, Sheet sheet, const ShelfGame *game, Rect box) {
	static const char *const platforms[] = { [GAME_PLATFORM_DETECT] = "",
		                                     [GAME_PLATFORM_MAC] = " · Mac",
		                                     [GAME_PLATFORM_WINDOWS] = " · Windows" };
	const GameFacts *facts = &game->facts;
	bool is_broken = game->preview == PREVIEW_KNOWN && !facts->opens;
	Buffer text = { 0 };
	if (is_broken) {
		buffer_append_text(&text, "Cannot be opened");
	} else if (facts->version) {
		buffer_printf(&text, "Director %u", facts->version / 100);
		if (facts->version / 10 % 10)
			buffer_printf(&text, ".%u", facts->version / 10 % 10);
		buffer_append_text(&text, platforms[facts->platform]);
	}
	write_line(
	    sheet, box,
	    (Lettering){ launcher->layout.small_font, is_broken ? TROUBLE_INK : DIM_INK, ALIGN_LEFT },
	    buffer_text(&text));
	buffer_free(&text);
}

/* In the lower left corner of `room`, which then starts after it. */
static void draw_badge(const Launcher *launcher, Sheet sheet, Rect *room, const char *text,
                       Color ground, Color ink) {
	Font *font = launcher->layout.small_font;
	Point size = paint_measure_text((Point){ rect_width(*room), 0 }, font, text);
	int32_t gap = zoom(launcher, DOT), height = size.y + gap;
	Rect badge = rect_at(room->left + gap, room->bottom - gap - height, size.x + 4 * gap, height);
	paint_fill(sheet, badge, height / 2, ground);
	write_line(sheet, badge, (Lettering){ font, ink, ALIGN_CENTRE }, text);
	room->left = badge.right;
}

static void draw_menu_button(const Launcher *launcher, Sheet sheet, Rect button) {
	bool is_hovered = launcher_hovered(launcher).kind == SPOT_MENU_BUTTON;
	int32_t side = rect_width(button), dot = zoom(launcher, DOT);
	paint_fill(sheet, button, side / 2, is_hovered ? ACCENT : LIT);
	Rect middle = rect_inset(button, (side - dot) / 2, (side - dot) / 2);
	for (int32_t i = -1; i <= 1; i++)
		paint_fill(sheet, rect_offset(middle, i * dot * 3 / 2, 0), dot / 2,
		           is_hovered ? DARK_INK : INK);
}

static void draw_card(const Launcher *launcher, Sheet sheet, int32_t place) {
	ShelfGame *game = launcher->shelf.shown.items[place];
	CardLayout card = layout_card(&launcher->layout, place, launcher->scroll);
	bool is_selected = place == launcher->selected;
	if (is_selected)
		fill_with_ring(launcher, sheet, card.whole, ACCENT, LIT);
	else
		paint_fill(sheet, card.whole, zoom(launcher, RADIUS), CARD);
	draw_picture(launcher, sheet, game, card.picture);
	if (!game->choice.target)
		draw_badge(launcher, sheet, &card.picture, "Sample", LIT, INK);
	if (game->facts.can_resume)
		draw_badge(launcher, sheet, &card.picture, "Resume", ACCENT, DARK_INK);
	if (is_selected)
		draw_menu_button(launcher, sheet, card.menu_button);
	sheet.clip = rect_intersect(sheet.clip, card.whole);
	Point title =
	    paint_text(sheet, card.title, (Lettering){ launcher->layout.title_font, INK, ALIGN_LEFT },
	               game->title);
	draw_details(launcher, sheet, game,
	             rect_offset(card.details, 0, title.y - rect_height(card.title)));
}

/* It fills the rest of the sample's row. */
static void draw_first_hint(const Launcher *launcher, Sheet sheet) {
	const Layout *layout = &launcher->layout;
	Rect box = layout_card(layout, launcher_card_count(launcher), launcher->scroll).whole;
	box.right = layout->header.right;
	fill_with_ring(launcher, sheet, box, CARD, GROUND);
	int32_t padding = zoom(launcher, PADDING);
	box = rect_inset(box, padding, padding);
	int32_t heading = paint_line_height(layout->heading_font) + padding;
	Point room = { rect_width(box), rect_height(box) - heading };
	box.top += (room.y - paint_measure_text(room, layout->text_font, FIRST_HINT).y) / 2;
	paint_text(sheet, box, (Lettering){ layout->heading_font, INK, ALIGN_CENTRE },
	           "Add your games");
	box.top += heading;
	paint_text(sheet, box, (Lettering){ layout->text_font, DIM_INK, ALIGN_CENTRE }, FIRST_HINT);
}

static void draw_handle(const Launcher *launcher, Sheet sheet, Rect handle, Color color) {
	int32_t inset = zoom(launcher, HANDLE_INSET);
	paint_fill(sheet, rect_inset(handle, inset, inset), inset / 2, color);
}

static void draw_grid(const Launcher *launcher, Sheet sheet) {
	const Layout *layout = &launcher->layout;
	int32_t count = launcher_card_count(launcher), scroll = launcher->scroll;
	sheet.clip = layout->grid;
	paint_fill(sheet, layout->grid, 0, GROUND);
	int32_t end = layout_end_in_view(layout, scroll, count);
	for (int32_t place = layout_first_in_view(layout, scroll); place < end; place++)
		draw_card(launcher, sheet, place);
	if (launcher->shelf.library_count == 0 && launcher->shelf.filter.size == 0)
		draw_first_hint(launcher, sheet);
	else if (count == 0)
		write_line(sheet, layout->grid, (Lettering){ layout->text_font, DIM_INK, ALIGN_CENTRE },
		           "No title matches. Escape shows all the games.");
	bool is_held =
	    launcher->pressed.kind == SPOT_TRACK || launcher_hovered(launcher).kind == SPOT_TRACK;
	draw_handle(launcher, sheet, layout_handle(layout, scroll, count), is_held ? ACCENT : DIM_INK);
}

static void draw_answers(Launcher *launcher, Sheet sheet, const DialogLayout *dialog) {
	Question *question = &launcher->question;
	int32_t count = (int32_t)question->answers.count, shown = dialog->buttons_shown;
	question->first_shown = int_min(question->first_shown, count - shown); /* After a resize. */
	for (int32_t row = 0; row < shown; row++) {
		int32_t place = question->first_shown + row;
		bool has_focus = place == question->focus;
		Rect button = layout_button(dialog, row);
		paint_fill(sheet, button, zoom(launcher, RADIUS), has_focus ? ACCENT : LIT);
		write_line(
		    sheet, rect_inset(button, zoom(launcher, PADDING), 0),
		    (Lettering){ launcher->layout.title_font, has_focus ? DARK_INK : INK, ALIGN_CENTRE },
		    question->answers.items[place].label);
	}
	if (shown == count)
		return;
	int32_t room = shown * dialog->button_pitch, width = rect_width(launcher->layout.track);
	int32_t length = int_max(2 * width, room * shown / count);
	int32_t offset = (room - length) * question->first_shown / (count - shown);
	draw_handle(
	    launcher, sheet,
	    rect_at(dialog->first_button.right, dialog->first_button.top + offset, width, length),
	    DIM_INK);
}

static void draw_question(Launcher *launcher, Sheet sheet) {
	const Layout *layout = &launcher->layout;
	const Question *question = &launcher->question;
	DialogLayout dialog = layout_dialog(layout, question);
	paint_fill(sheet, sheet.clip, 0, launcher->is_messenger ? GROUND : VEIL);
	fill_with_ring(launcher, sheet, dialog.whole, LIT, CARD);
	paint_text(sheet, dialog.heading, (Lettering){ layout->heading_font, INK, ALIGN_LEFT },
	           question->heading);
	paint_text(sheet, dialog.text, (Lettering){ layout->text_font, DIM_INK, ALIGN_LEFT },
	           question->text);
	draw_answers(launcher, sheet, &dialog);
}

void launcher_draw(Launcher *launcher) {
	Surface *picture = &launcher->picture;
	Point size = launcher->layout.size;
	if (picture->width != size.x || picture->height != size.y) {
		surface_free(picture);
		*picture = surface_new(size.x, size.y, PIXEL_COLOR);
	}
	Sheet sheet = { picture, surface_bounds(picture) };
	draw_bars(launcher, sheet);
	draw_grid(launcher, sheet);
	if (launcher->question.heading)
		draw_question(launcher, sheet);
}
