/* A document of the Paige text engine, which is what a text member's 'XMED' chunk and a rich text
 * member's 'RTE0' chunk hold. docs/text.md has the layout. */
#ifndef DIRECTOR_FORMAT_MEDIA_PAIGE_H
#define DIRECTOR_FORMAT_MEDIA_PAIGE_H

#include "common/buffer.h"
#include "engines/director/format/members/paragraph.h"
#include "engines/director/format/members/styled_text.h"

typedef struct {
	Bytes font;
	int32_t size, spacing;
	int32_t ascent, line_height; /* As the author's machine measured them. */
	uint8_t face, effects;
	Color color;
} PaigeStyle;

typedef struct {
	uint32_t start;
	uint32_t index; /* Of a style or a paragraph format that exists. */
} PaigeRun;

typedef ARRAY(PaigeRun) PaigeRuns;

typedef struct {
	uint32_t start, end;
	Bytes data;
} PaigeLink;

/* Bytes are borrowed from the chunk, in the movie's encoding. Each list of runs has at least one;
 * the first starts at 0, and starts only rise. They may reach past the text. */
typedef struct {
	Buffer text;
	ARRAY(PaigeStyle) styles;
	ARRAY(ParagraphFormat) formats;
	PaigeRuns style_runs, format_runs;
	ARRAY(PaigeLink) links; /* In order, and apart. */
	Color background;
	bool word_wrap;
} PaigeDocument;

/* The document must be freed even after a failure. */
bool paige_decode(Bytes chunk, PaigeDocument *document, Error *error);
void paige_free(PaigeDocument *document);

#endif
