/* Breaks cells into lines and places them: as the Mac's TextEdit did for fields, and by their
 * paragraphs' formats for text members. */
#include "engines/director/gfx/text/line_breaks.h"
#include "engines/director/gfx/text/text_cells.h"

enum {
	/* TextEdit keeps a column for the caret: TEXTWRAP's 82-pixel word needs a box of 83. */
	CARET_COLUMN = 1,
	HALF_INCH = 36,
	TAB_LOOK_AHEAD = 1024, /* Cells. */
};

/* The line that is being made. */
typedef struct {
	TextCell *first, *end;
	const ParagraphFormat *format;
	bool is_rich, opens_paragraph;
	int32_t left, right;
} Line;

static int32_t bounded(int32_t coordinate) {
	return int_clamp(coordinate, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

/* Spaces and control characters hang beyond the edge rather than start a line. */
static bool is_blank(const TextCell *cell) {
	return cell->character <= ' ';
}

/* In a text member a line feed starts a line within the paragraph, unless it follows a return. */
static bool ends_line(const Line *line, const TextCell *cell) {
	return cell->character == '\r' || (line->is_rich && cell->character == '\n' &&
	                                   (cell->offset == 0 || cell[-1].character != '\r'));
}

/* How much of the text after a tab lies left of its stop. The last cell always ends the search. */
static int32_t width_before_stop(const TextCell *tab, TabType type) {
	int32_t width = 0;
	for (const TextCell *cell = tab + 1; type != TAB_LEFT && cell < tab + TAB_LOOK_AHEAD; cell++) {
		if (cell->character < ' ' || (type == TAB_DECIMAL && cell->character == '.'))
			break;
		width += cell->advance;
	}
	return type == TAB_CENTER ? width / 2 : width;
}

static int32_t tab_advance(const ParagraphFormat *format, const TextCell *tab, int32_t x) {
	const TabStop *next = NULL;
	for (const TabStop *stop = format->tabs; stop < format->tabs + format->tab_count; stop++) {
		if (stop->position > x && (!next || stop->position < next->position))
			next = stop;
	}
	if (next)
		return int_max(next->position - x - width_before_stop(tab, (TabType)next->type), 0);
	int32_t spacing = format->measures[MEASURE_TAB_SPACING];
	spacing = spacing > 0 ? spacing : HALF_INCH;
	return spacing - int_max(x, 0) % spacing;
}

/* The cell after the line's last. A word that is too long for a line of its own is cut, but never
 * to nothing. Tabs get their widths on the way. */
static TextCell *line_end(const Line *line, TextCell *limit, bool wraps) {
	TextCell *last_break = NULL;
	int32_t x = line->left;
	for (TextCell *cell = line->first; cell < limit; cell++) {
		if (ends_line(line, cell))
			return cell + 1;
		if (cell->character == '\t' && line->is_rich)
			cell->advance = tab_advance(line->format, cell, x);
		x = bounded(x + cell->advance);
		if (cell == line->first || is_blank(cell))
			continue;
		if (line_may_break_between(cell[-1].character, cell->character))
			last_break = cell;
		if (wraps && x > line->right)
			return last_break ? last_break : cell;
	}
	return limit;
}

static void widen_spaces(TextCell *first, const TextCell *end, int32_t spare) {
	int32_t spaces = 0;
	for (const TextCell *cell = first; cell < end; cell++)
		spaces += cell->character == ' ';
	for (TextCell *cell = first; spaces > 0; cell++) {
		if (cell->character != ' ')
			continue;
		int32_t share = spare / spaces--;
		cell->advance += share;
		spare -= share;
	}
}

/* Returns where the line's first character goes. */
static int32_t justify(const Line *line) {
	const TextCell *end = line->end;
	while (end > line->first && is_blank(end - 1))
		end--;
	int32_t right = line->left;
	for (const TextCell *cell = line->first; cell < end; cell++)
		right = bounded(right + cell->advance);
	int32_t spare = int_max(line->right - right, 0);
	Justification way = (Justification)line->format->justification;
	if (way == JUSTIFY_FULL && line->end[-1].character >= ' ')
		widen_spaces(line->first, end, spare);
	return line->left + (way == JUSTIFY_RIGHT ? spare : way == JUSTIFY_CENTER ? spare / 2 : 0);
}

/* A field's line is as high as its highest style; a text member's has room for both the highest
 * and the deepest. A fixed height is gained or lost above the baseline. */
static void measure_height(const Line *line, int32_t *height, int32_t *ascent) {
	int32_t depth = 0;
	*height = *ascent = 0;
	for (const TextCell *cell = line->first; cell < line->end; cell++) {
		*height = int_max(*height, cell->style->line_height);
		*ascent = int_max(*ascent, cell->style->ascent);
		depth = int_max(depth, cell->style->line_height - cell->style->ascent);
	}
	if (!line->is_rich)
		return;
	int32_t fixed = line->format->measures[MEASURE_LINE_SPACE];
	*height = fixed > 0 ? fixed : *ascent + depth;
	*ascent = *height - depth;
}

/* `gap` lies above the line and counts as part of it. */
static void add_row(TextLayout *layout, const Line *line, int32_t gap) {
	TextCell *cells = layout->cells.items;
	int32_t top = layout->rows.count ? text_layout_height(layout) : 0;
	int32_t left = justify(line), right = left, height, ascent;
	for (TextCell *cell = line->first; cell < line->end; cell++) {
		cell->left = right;
		right = bounded(right + cell->advance);
	}
	measure_height(line, &height, &ascent);
	size_t end = (size_t)(line->end - cells);
	TextLine placed = { line->first->offset,
		                cells[end < layout->cells.count ? end : end - 1].offset,
		                { left, top, right, bounded(top + int_max(gap + height, 1)) },
		                top + gap + ascent };
	ARRAY_PUSH(layout->rows, (TextRow){ placed, (size_t)(line->first - cells), end });
}

void text_cells_make_rows(TextLayout *layout, const TextSource *source) {
	const ParagraphFormat plain = { .justification = (int16_t)source->justification };
	TextCell *limit = layout->cells.items + layout->cells.count;
	Line line = { .end = layout->cells.items,
		          .format = &plain,
		          .is_rich = source->is_rich,
		          .opens_paragraph = true };
	while (line.end < limit) {
		line.first = line.end;
		int32_t gap = 0;
		if (line.opens_paragraph && line.is_rich) {
			gap = line.format->measures[MEASURE_BOTTOM_SPACING];
			line.format = &line.first->style->paragraph;
			gap += line.format->measures[MEASURE_TOP_SPACING];
		}
		const int16_t *measures = line.format->measures;
		line.left = (line.is_rich ? measures[MEASURE_LEFT_INDENT] : CARET_COLUMN) +
		            (line.opens_paragraph ? measures[MEASURE_FIRST_INDENT] : 0);
		line.right = int_clamp(source->width, 0, COORDINATE_LIMIT) - measures[MEASURE_RIGHT_INDENT];
		line.end = line_end(&line, limit, !source->no_wrap);
		add_row(layout, &line, gap);
		line.opens_paragraph = line.end[-1].character == '\r';
	}
}
