/* Pixels ('BITD'), palettes ('CLUT') and tiles ('VWTL'). */
#ifndef DIRECTOR_FORMAT_BITMAP_H
#define DIRECTOR_FORMAT_BITMAP_H

#include "engines/director/format/members/member.h"

/* Up to 8 bits give PIXEL_INDEXED in Director's order, where 0 is white and 255 black. A 1-bit
 * picture has only those two. With 2 and 4 bits the indices run to 3 and 15, and mean the colours
 * of a palette of that size, white first and black last. Deeper pictures give PIXEL_COLOR, which
 * is opaque unless the record may have alpha. A member with no area gives an empty surface. */
bool bitmap_decode(const MemberRecord *member, Bytes media, Surface *pixels, Error *error);
/* The same from whichever chunks the member has. Shockwave may turn a picture into a JPEG ('ediM')
 * with its alpha apart ('ALFA'), which gives colours at any depth. */
bool bitmap_read(Container *container, const MemberRecord *member, Surface *pixels, Error *error);
/* Writes pixels of the kind described above at the member's depth, and sets the size of its rect
 * and its pitch. Fails where a row is too long for the format. */
bool bitmap_encode(MemberRecord *member, const Surface *pixels, Buffer *out, Error *error);

/* Returns how many colours there are. The rest of the palette is black. */
size_t clut_decode(Bytes media, Palette *palette);
void clut_encode(const Palette *palette, size_t count, Buffer *out);

enum { MOVIE_TILE_COUNT = 8 };

/* Replaces a built-in tile by a part of a bitmap, unless the member's number is 0. */
typedef struct {
	MemberRef member;
	Rect area; /* In the coordinates of the member's rect. */
} TileRecord;

bool tiles_read(Container *container, Version version, TileRecord tiles[MOVIE_TILE_COUNT],
                Error *error);
void tiles_encode(const TileRecord tiles[MOVIE_TILE_COUNT], Version version, Buffer *out);

#endif
