/* A text member's text as HTML and as RTF. Reading never fails: what is not understood is passed
 * over. Markup and text are both in `encoding`. */
#ifndef DIRECTOR_CAST_TEXT_MARKUP_H
#define DIRECTOR_CAST_TEXT_MARKUP_H

#include "engines/director/cast/field_text.h"

/* `background` changes only where the body has a colour. */
FieldText text_from_html(Bytes html, Encoding encoding, Color *background);
FieldText text_from_rtf(Bytes rtf, Encoding encoding);
/* Each paragraph repeats its styles and link, so these stop soon after `limit` bytes. */
void text_to_html(const FieldText *text, Color background, Encoding encoding, size_t limit,
                  Buffer *out);
void text_to_rtf(const FieldText *text, Encoding encoding, size_t limit, Buffer *out);

/* The rest is for the files that implement those. */

enum { MARKUP_DEPTH_LIMIT = 64, HTML_SIZE_COUNT = 7, TWIPS_PER_PIXEL = 20 };

/* Points for each of HTML's font sizes, from 1. */
extern const int32_t html_sizes[HTML_SIZE_COUNT];
/* What markup starts in. */
TextStyle markup_plain_style(void);
/* '?' stands for a character that the encoding lacks. */
void markup_append_character(FieldText *text, Encoding encoding, uint32_t character,
                             const TextStyle *style);
/* The value of a digit up to base 16, or else 16. */
uint32_t markup_digit(uint8_t byte);

#endif
