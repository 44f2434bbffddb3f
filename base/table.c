#include "base/table.h"

#include <stdlib.h>

#include "base/terminal.h"
#include "common/utf8.h"

enum { COLUMN_GAP = 2, FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f, FIRST_WIDE_CHARACTER = 0x2e80 };

/* Japanese characters take two columns of a terminal, and accents that stand apart none. */
static size_t width_of(const char *text) {
	size_t width = 0, size;
	uint32_t character;
	for (Bytes rest = bytes_of_text(text); (size = utf8_decode(rest, &character)) > 0;
	     rest = bytes_slice(rest, size, SIZE_MAX))
		width += character >= FIRST_WIDE_CHARACTER
		             ? 2
		             : character < FIRST_ACCENT || character > LAST_ACCENT;
	return width;
}

void table_add_row(Table *table, const char *const *cells) {
	for (size_t i = 0; i < table->column_count; i++) {
		Buffer cell = { 0 };
		terminal_escape_line(bytes_of_text(cells[i]), &cell);
		ARRAY_PUSH(table->cells, buffer_take_text(&cell));
	}
}

void table_finish(Table *table) {
	size_t columns = table->column_count, *widths = memory_new(columns, sizeof *widths);
	for (size_t i = 0; i < table->cells.count; i++) {
		size_t width = width_of(table->cells.items[i]);
		widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
	}
	for (size_t i = 0; i < table->cells.count; i++) {
		char *cell = table->cells.items[i];
		if (i % columns == columns - 1)
			puts(cell);
		else
			printf("%s%*s", cell, (int)(widths[i % columns] - width_of(cell) + COLUMN_GAP), "");
		free(cell);
	}
	free(widths);
	free(table->cells.items);
}
