#include "base/play/panel.h"

#include <stdlib.h>

#include "base/paint.h"
#include "common/text_lines.h"

enum { TEXT_SIZE = 13, PADDING = 10, SECOND_COLUMN = 130, WIDTH_LIMIT = 480, HEIGHT_LIMIT = 700 };

static const Color GROUND = 0xe0181c24, INK = 0xffffffff;

/* Gives the size that it took. A tab that comes too late for the second column is a space. */
static Point write_line(Sheet sheet, Rect box, Font *font, Bytes line) {
	const Lettering style = { font, INK, ALIGN_LEFT };
	char *text = memory_format("%.*s", (int)line.size, line.data), *tab = strchr(text, '\t');
	int32_t indent = 0;
	if (tab) {
		*tab = '\0';
		if (paint_measure_text((Point){ WIDTH_LIMIT, 0 }, font, text).x < SECOND_COLUMN) {
			paint_text(sheet, box, style, text);
			indent = SECOND_COLUMN;
		}
		*tab = ' ';
	}
	box.left += indent;
	Point size = paint_text(sheet, box, style, indent ? tab + 1 : text);
	free(text);
	return (Point){ indent + size.x, int_max(size.y, paint_line_height(font)) };
}

/* Gives the size that it took, which is all that a sheet without a surface is for. */
static Point write_text(Sheet sheet, Font *font, const char *text) {
	Point size = { 0 };
	for (Bytes rest = bytes_of_text(text); rest.size > 0 && size.y < HEIGHT_LIMIT;) {
		Rect box = rect_at(PADDING, PADDING + size.y, WIDTH_LIMIT, HEIGHT_LIMIT - size.y);
		Point line = write_line(sheet, box, font, text_take_line(&rest));
		size = (Point){ int_max(size.x, line.x), size.y + line.y };
	}
	return size;
}

/* The ground keeps its alpha, for the backend to blend it with the stage. */
static Surface blank_panel(int32_t width, int32_t height) {
	Surface panel = surface_new(width + 2 * PADDING, height + 2 * PADDING, PIXEL_COLOR);
	Color *pixels = surface_edit_row(&panel, 0);
	for (int32_t i = 0; i < panel.width * panel.height; i++)
		pixels[i] = GROUND;
	return panel;
}

Surface panel_draw(Fonts *fonts, const char *text, const Surface *picture) {
	Font *font = fonts->find(fonts, (FontRequest){ "Arial", TEXT_SIZE, .bold = true });
	Point written = write_text((Sheet){ 0 }, font, text);
	Point shown = { picture ? int_min(picture->width, WIDTH_LIMIT) : 0,
		            picture ? int_min(picture->height, WIDTH_LIMIT) : 0 };
	Surface panel = blank_panel(int_max(written.x, shown.x), written.y + shown.y);
	write_text((Sheet){ &panel, surface_bounds(&panel) }, font, text);
	Point corner = { PADDING, PADDING + written.y };
	if (picture)
		paint_picture((Sheet){ &panel, rect_at(corner.x, corner.y, shown.x, shown.y) }, picture,
		              corner);
	return panel;
}
