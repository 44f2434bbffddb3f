/* Where a line of text may be broken. */
#ifndef DIRECTOR_GFX_TEXT_LINE_BREAKS_H
#define DIRECTOR_GFX_TEXT_LINE_BREAKS_H

#include <stdbool.h>
#include <stdint.h>

/* Of two neighbouring characters, as Unicode values. The second is no blank. */
bool line_may_break_between(uint32_t before, uint32_t after);

#endif
