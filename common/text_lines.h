/* The lines of a text file as people really save it. */
#ifndef COMMON_TEXT_LINES_H
#define COMMON_TEXT_LINES_H

#include "common/bytes.h"

Bytes text_skip_byte_order_mark(Bytes text);
/* Cuts a line off `rest` and gives it without its LF, CRLF or CR. */
Bytes text_take_line(Bytes *rest);
/* Without white space and the no-break spaces of text that was pasted from a web page. */
Bytes text_trim(Bytes text);
/* Without any control character or space, as Director and Windows trim. */
Bytes text_trim_controls(Bytes text);

#endif
