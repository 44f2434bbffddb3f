/* Image objects, for the bindings that make or take them. */
#ifndef DIRECTOR_BINDINGS_IMAGE_H
#define DIRECTOR_BINDINGS_IMAGE_H

#include "engines/director/bindings/binding.h"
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

/* A colour object, or a number for a palette index. */
bool value_to_paint(Vm *vm, Value value, PaintColor *color);
Value paint_value(Vm *vm, PaintColor color);
/* A list of four points. */
bool value_to_quad(Vm *vm, Value value, Quad *quad);
/* `paletteRef`: a member, or a built-in palette's symbol. */
bool value_to_palette_ref(Vm *vm, Value value, MemberRef *palette);
Value palette_ref_value(Vm *vm, MemberRef palette);
/* VOID where `options` is no property list, or lacks it. Borrowed. */
Value option_named(Vm *vm, Value options, const char *name);

Step image_copy_pixels(Vm *vm, Call *call);
enum { IMAGE_DRAW, IMAGE_FILL };
Step image_draw_shape(Vm *vm, Call *call);
Step image_flood_fill(Vm *vm, Call *call);
Step image_get_pixel(Vm *vm, Call *call);
Step image_put_pixel(Vm *vm, Call *call);

#endif
