/* From offsets in laid-out text to positions, and back. */
#include "engines/director/gfx/text/text_cells.h"

int32_t text_layout_height(const TextLayout *layout) {
	return text_layout_line(layout, SIZE_MAX).box.bottom;
}

size_t text_layout_line_count(const TextLayout *layout) {
	return layout->rows.count;
}

TextLine text_layout_line(const TextLayout *layout, size_t number) {
	return layout->rows.items[number < layout->rows.count ? number : layout->rows.count - 1].line;
}

/* The last line that starts at or before both `offset` and `y`, or else the first. */
static size_t last_line_before(const TextLayout *layout, size_t offset, int32_t y) {
	size_t low = 0, high = layout->rows.count;
	while (high - low > 1) {
		size_t middle = low + (high - low) / 2;
		const TextLine *line = &layout->rows.items[middle].line;
		if (line->start <= offset && line->box.top <= y)
			low = middle;
		else
			high = middle;
	}
	return low;
}

size_t text_layout_line_of_offset(const TextLayout *layout, size_t offset) {
	return last_line_before(layout, offset, INT32_MAX);
}

size_t text_layout_line_at(const TextLayout *layout, int32_t y) {
	return last_line_before(layout, SIZE_MAX, y);
}

static const TextCell *cell_of_offset(const TextLayout *layout, size_t offset) {
	const TextRow *row = &layout->rows.items[text_layout_line_of_offset(layout, offset)];
	const TextCell *cell = &layout->cells.items[row->end_cell - 1];
	while (cell->offset > offset)
		cell--;
	return cell;
}

PaintColor text_layout_color_at(const TextLayout *layout, size_t offset) {
	return cell_of_offset(layout, offset)->style->color;
}

Rect text_layout_character_box(const TextLayout *layout, size_t offset) {
	const TextRow *row = &layout->rows.items[text_layout_line_of_offset(layout, offset)];
	const TextCell *cell = cell_of_offset(layout, offset);
	return (Rect){ cell->left, row->line.box.top, cell->left + cell->advance,
		           row->line.box.bottom };
}

/* The first cell on the point's line whose width, divided by `divisor`, reaches past the point;
 * or else the line's last. */
static const TextCell *cell_at(const TextLayout *layout, Point point, int32_t divisor) {
	const TextRow *row = &layout->rows.items[text_layout_line_at(layout, point.y)];
	const TextCell *cell = &layout->cells.items[row->first_cell];
	const TextCell *last = &layout->cells.items[row->end_cell - 1];
	while (cell < last && point.x >= cell->left + (cell->advance + divisor - 1) / divisor)
		cell++;
	return cell;
}

size_t text_layout_character_at(const TextLayout *layout, Point point) {
	const TextCell *cell = cell_at(layout, point, 1);
	bool is_end = cell == &layout->cells.items[layout->cells.count - 1];
	return is_end && layout->cells.count > 1 ? cell[-1].offset : cell->offset;
}

size_t text_layout_caret_at(const TextLayout *layout, Point point) {
	return cell_at(layout, point, 2)->offset;
}
