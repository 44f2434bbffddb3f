/* Results for a person: a table on standard output, or a web page. */
#ifndef BASE_CHECK_REPORT_H
#define BASE_CHECK_REPORT_H

#include "base/check/result.h"

void table_print_heading(void);
void table_print_row(const json_t *result);
void table_print_totals(const json_t *results);

/* Appends a page that needs no other file and runs no script. */
void page_write(const json_t *results, Buffer *out);

#endif
