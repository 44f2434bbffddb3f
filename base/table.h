/* Rows of text in columns, on standard output. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "common/memory.h"

typedef struct {
	size_t column_count;
	ARRAY(char *) cells;
} Table;

/* Copies one text for each column. They may come from a game. */
void table_add_row(Table *table, const char *const *cells);
/* Prints it and frees it. */
void table_finish(Table *table);

#endif
