/* Image objects, for the bindings that make or take them. */
#ifndef DIRECTOR_BINDINGS_IMAGE_H
#define DIRECTOR_BINDINGS_IMAGE_H

#include "engines/director/bindings/colors.h"
#include "engines/director/cast/bitmap_member.h"

/* An image's parts, wherever they are kept. It lasts for one call. */
typedef struct {
	Surface *pixels;
	BitmapRecord *bitmap;
	Surface *matte; /* A cache, which may be empty. */
	Member *member; /* Its owner, if that is either of these. */
	Window *window;
} ImageView;

/* Takes the pixels, which are colours above 8 bits and may have alpha at 32. Palette 0 is the
 * current one. */
Value image_value(Vm *vm, Surface pixels, uint8_t depth, MemberRef palette, bool uses_alpha);
/* The image through which scripts see and change a window's picture. */
Value image_of_window(Window *window);
/* What `the picture` gives: a copy, which cannot be drawn on. */
Value picture_of_window(Window *window);

bool value_is_image(Value value);
/* Takes a picture too. */
bool value_to_image(Vm *vm, Value value, ImageView *image);
/* With its palette and alpha. */
Picture image_picture(Vm *vm, const ImageView *image);

/* The rest is for the image's own files. */
extern const HostClass image_class;
extern const HostClass picture_class;

/* Takes the pixels. */
Value image_like(Vm *vm, const HostClass *class, Surface pixels, const BitmapRecord *bitmap);
const Surface *image_matte(const ImageView *image);
/* Call the first before changing pixels, and the second with the area that may have changed. */
Canvas image_begin_drawing(Vm *vm, const ImageView *image);
void image_end_drawing(Vm *vm, const ImageView *image, Rect area);
/* Lets virtual time pass for work on so many pixels. */
void image_charge(Vm *vm, Rect area);
/* Further work on each pixel, by the nanoseconds that it takes. */
typedef enum { PASS_SCAN = 2, PASS_CODEC = 8, PASS_DITHER = 8, PASS_WARP = 8 } PixelPass;
void image_charge_pass(Vm *vm, Rect area, PixelPass pass);
/* For pixels that are now shared, and so will be copied when they are next drawn on. */
void image_charge_copy(Vm *vm, const Surface *pixels);

Step image_copy_pixels(Vm *vm, Call *call);
enum { IMAGE_DRAW, IMAGE_FILL };
Step image_draw_shape(Vm *vm, Call *call);
Step image_flood_fill(Vm *vm, Call *call);
Step image_get_pixel(Vm *vm, Call *call);
Step image_put_pixel(Vm *vm, Call *call);

#endif
