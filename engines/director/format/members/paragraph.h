/* What text members have beyond a field's styles. Distances are in pixels. */
#ifndef DIRECTOR_FORMAT_PARAGRAPH_H
#define DIRECTOR_FORMAT_PARAGRAPH_H

#include "common/geometry.h"

/* These two have the values that files use. */
typedef enum {
	JUSTIFY_LEFT,
	JUSTIFY_CENTER,
	JUSTIFY_RIGHT,
	JUSTIFY_FULL,
	JUSTIFICATION_COUNT
} Justification;
typedef enum { TAB_LEFT = 1, TAB_CENTER, TAB_RIGHT, TAB_DECIMAL } TabType;

enum {
	EFFECT_STRIKEOUT = 1,
	EFFECT_SUPERSCRIPT = 2,
	EFFECT_SUBSCRIPT = 4,
	EFFECT_ALL_CAPS = 8,
};

typedef enum {
	MEASURE_LEFT_INDENT,
	MEASURE_RIGHT_INDENT,
	MEASURE_FIRST_INDENT, /* Added to the left one. */
	MEASURE_LINE_SPACE,   /* 0 leaves each line as high as its fonts. */
	MEASURE_TOP_SPACING,
	MEASURE_BOTTOM_SPACING,
	MEASURE_TAB_SPACING, /* Of the stops after the last in the list; 0 for half an inch. */
	MEASURE_COUNT
} ParagraphMeasure;

enum { TAB_LIMIT = 16, MEASURE_LIMIT = 8192 };

typedef struct {
	int16_t type; /* A TabType. */
	int16_t position;
} TabStop;

/* It has no padding and unused stops are zero, so formats compare as bytes. */
typedef struct {
	int16_t justification;
	int16_t measures[MEASURE_COUNT];
	int16_t tab_count;
	TabStop tabs[TAB_LIMIT];
} ParagraphFormat;

static inline int16_t measure_of(int32_t pixels) {
	return (int16_t)int_clamp(pixels, -MEASURE_LIMIT, MEASURE_LIMIT);
}

/* Stops beyond the limit are dropped. */
static inline void paragraph_add_tab(ParagraphFormat *format, int32_t type, int32_t position) {
	if (format->tab_count < TAB_LIMIT)
		format->tabs[format->tab_count++] =
		    (TabStop){ (int16_t)int_clamp(type, TAB_LEFT, TAB_DECIMAL), measure_of(position) };
}

#endif
