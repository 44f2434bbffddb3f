/* The pixel work of imaging Lingo that is not drawing. At every depth the pixels are as a bitmap
 * member's: indices up to 8 bits, with only 0 and 255 at 1 bit, and colours above. */
#ifndef DIRECTOR_GFX_IMAGE_OPS_H
#define DIRECTOR_GFX_IMAGE_OPS_H

#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/pixels.h"

bool image_depth_exists(int32_t depth);
Surface image_blank(int32_t width, int32_t height, uint8_t depth);
/* Drops what an image of this depth cannot hold from an area that was drawn on. */
void image_settle(Surface *pixels, uint8_t depth, Rect area);
Color image_color_at_depth(Color color, uint8_t depth);

/* Between a pixel as the surface has it and the number that Lingo has for it. */
uint32_t image_pixel_number(uint32_t pixel, uint8_t depth);
uint32_t image_pixel_of_number(uint32_t number, uint8_t depth);

/* White where the area reaches beyond the pixels. */
Surface image_crop(const Surface *pixels, Rect area);
/* What is left without the white border, or the clear one of a picture that has that. */
Rect image_content(const Picture *picture);

bool image_has_alpha(const Surface *pixels);
/* Both are for colours. The alpha is indexed, and of the same size. */
Surface image_extract_alpha(const Surface *pixels);
void image_set_alpha(Surface *pixels, const Surface *alpha);
void image_fill_alpha(Surface *pixels, uint8_t alpha);
/* Graded coverage, which is full where the picture is black. Indexed pixels need their palette. */
Surface image_darkness(const Picture *picture);

/* How each index is found. The table is color_lookup_span's, and quick enough for video. */
typedef enum { DITHER_BY_DISTANCE, DITHER_BY_TABLE } DitherSearch;

/* Turns colours into indices, with each one's error spread to its neighbours. */
Surface image_dither(const Surface *pixels, ColorLookup *colors, DitherSearch search);
/* The same for an opaque picture. `pixels` are the picture's, and are replaced by those of its
 * part. Other pictures stay. */
void image_dither_picture(Picture *picture, Surface *pixels, ColorLookup *colors);

#endif
