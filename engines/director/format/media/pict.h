/* QuickDraw pictures, versions 1 and 2, as in Apple's "Imaging With QuickDraw", appendix A: a frame
 * and a run of opcodes. gfx/pict_render.h draws them. */
#ifndef DIRECTOR_FORMAT_MEDIA_PICT_H
#define DIRECTOR_FORMAT_MEDIA_PICT_H

#include "common/error.h"
#include "common/reader.h"
#include "common/surface.h"

typedef enum {
	PICT_CLIP = 0x01,
	PICT_BACK_PATTERN,
	PICT_TEXT_FONT,
	PICT_TEXT_FACE,
	PICT_TEXT_MODE,
	PICT_PEN_SIZE = 0x07,
	PICT_PEN_MODE,
	PICT_PEN_PATTERN,
	PICT_FILL_PATTERN,
	PICT_OVAL_SIZE,
	PICT_ORIGIN,
	PICT_TEXT_SIZE,
	PICT_OLD_FORE_COLOR,
	PICT_OLD_BACK_COLOR,
	PICT_BACK_PIXEL_PATTERN = 0x12,
	PICT_PEN_PIXEL_PATTERN,
	PICT_FILL_PIXEL_PATTERN,
	PICT_FORE_COLOR = 0x1a,
	PICT_BACK_COLOR,
	PICT_LINE = 0x20,
	PICT_LINE_FROM,
	PICT_SHORT_LINE,
	PICT_SHORT_LINE_FROM,
	PICT_LONG_TEXT = 0x28,
	PICT_TEXT_ACROSS,
	PICT_TEXT_DOWN,
	PICT_TEXT_ACROSS_DOWN,
	PICT_FONT_NAME,
	/* Each figure has 16: a PictVerb added to these, and PICT_SAME to use the last one again. */
	PICT_RECT = 0x30,
	PICT_ROUND_RECT = 0x40,
	PICT_OVAL = 0x50,
	PICT_ARC = 0x60,
	PICT_POLYGON = 0x70,
	PICT_REGION = 0x80,
	PICT_BITS = 0x90,
	PICT_BITS_IN_REGION,
	PICT_PACKED_BITS = 0x98,
	PICT_PACKED_BITS_IN_REGION,
	PICT_DIRECT_BITS,
	PICT_DIRECT_BITS_IN_REGION,
	PICT_END = 0xff,
	PICT_QUICKTIME = 0x8200,
} PictOpcode;

typedef enum {
	PICT_FRAME,
	PICT_PAINT,
	PICT_ERASE,
	PICT_INVERT,
	PICT_FILL,
	PICT_VERB_COUNT
} PictVerb;

enum { PICT_SAME = 8, PICT_FIGURE_MASK = 0xf0, PICT_VERB_MASK = 7, PICT_PATTERN_SIDE = 8 };

typedef struct {
	Reader reader;
	bool has_wide_opcodes;
	Rect frame; /* At 72 dots an inch, which is the size that it shows at. */
	Rect space; /* The same area in the opcodes' coordinates, which may be finer. */
} Pict;

/* Pixels that an opcode carries. */
typedef struct {
	Surface pixels; /* Indexed up to 8 bits. */
	Palette palette;
	uint8_t depth;
	bool is_bitmap; /* It has no colours of its own: 1 is the foreground, and 0 the background. */
	Rect source;    /* Counted from the top left of the pixels. */
	Rect target;
	uint16_t mode;
	Bytes mask; /* A region, or empty. */
} PictImage;

typedef struct {
	uint16_t code;
	/* For most, the bytes that follow it. A polygon or a region starts after its size; a pixel
	 * pattern has the 8 bytes that stand for it in black and white. */
	Bytes operands;
	PictImage image; /* Its pixels, if it has any, are the caller's to free. */
} PictOperation;

/* Takes a resource, or a file, which has 512 bytes of anything first. False for anything else. */
bool pict_open(Bytes bytes, Pict *pict);
/* Gives PICT_END where the bytes end between two operations, as some programs leave it out. */
bool pict_next(Pict *pict, PictOperation *operation, Error *error);

/* For pict_next: what follows the opcodes of bits, of pixel patterns and of QuickTime. */
bool pict_read_bits(Reader *r, PictOperation *operation, Error *error);
bool pict_read_pixel_pattern(Reader *r, PictOperation *operation, Error *error);
bool pict_read_quicktime(PictOperation *operation, Error *error);
/* A polygon or a region, whose size counts itself. */
Bytes pict_read_sized(Reader *r);

#endif
