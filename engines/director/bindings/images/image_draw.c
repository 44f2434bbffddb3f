/* Shapes and single pixels on images. */
#include "engines/director/bindings/images/image.h"
#include "engines/director/gfx/image_ops.h"
#include "engines/director/gfx/shape.h"

/* A point, or two numbers. `next` moves past them. */
static bool read_point(Vm *vm, const Call *call, uint32_t *next, Point *point) {
	Value first = call_argument(call, (*next)++);
	if (value_type(first) == VALUE_POINT || value_is_list(first))
		return lingo_to_point(vm, first, point);
	if (!lingo_to_integer(vm, first, &point->x) ||
	    !lingo_to_integer(vm, call_argument(call, (*next)++), &point->y))
		return false;
	*point = (Point){ int_clamp(point->x, -COORDINATE_LIMIT, COORDINATE_LIMIT),
		              int_clamp(point->y, -COORDINATE_LIMIT, COORDINATE_LIMIT) };
	return true;
}

/* A rect, or two points. */
static bool read_corners(Vm *vm, const Call *call, uint32_t *next, Rect *corners) {
	Value first = call->args[*next];
	if (value_type(first) == VALUE_RECT ||
	    (value_is_list(first) && value_as_list(first)->count > 2))
		return lingo_to_rect(vm, call->args[(*next)++], corners);
	Point from, to;
	if (!read_point(vm, call, next, &from) || !read_point(vm, call, next, &to))
		return false;
	*corners = (Rect){ from.x, from.y, to.x, to.y };
	return true;
}

typedef struct {
	Shape shape;
	PaintColor color, border;
} Drawing;

/* A colour, a list of options, or the one and then the other. */
static bool read_drawing(Vm *vm, const Call *call, uint32_t next, Drawing *drawing) {
	Value color = call_argument(call, next), options = call_argument(call, next + 1);
	if (value_is_prop_list(color)) {
		options = color;
		color = option_named(vm, options, "color");
	}
	if (!value_is_void(color) && !value_to_paint(vm, color, &drawing->color))
		return false;
	drawing->border = drawing->color;
	if (!value_is_prop_list(options))
		return true;
	Value type = option_named(vm, options, "shapeType");
	Value width = option_named(vm, options, "lineSize");
	Value border = option_named(vm, options, "bgColor");
	Shape *shape = &drawing->shape;
	shape->figure = value_is_word(vm, type, "rect")        ? FIGURE_RECTANGLE
	                : value_is_word(vm, type, "oval")      ? FIGURE_OVAL
	                : value_is_word(vm, type, "roundRect") ? FIGURE_ROUND_RECTANGLE
	                : value_is_word(vm, type, "line")      ? FIGURE_LINE_DOWN
	                                                       : shape->figure;
	return (value_is_void(width) || lingo_to_integer(vm, width, &shape->line_width)) &&
	       (value_is_void(border) || value_to_paint(vm, border, &drawing->border));
}

/* A level or upright line is as thick as its pen. */
static Rect place_shape(Rect corners, Shape *shape) {
	Rect area = { int_min(corners.left, corners.right), int_min(corners.top, corners.bottom),
		          int_max(corners.left, corners.right), int_max(corners.top, corners.bottom) };
	if (shape->figure != FIGURE_LINE_DOWN)
		return area;
	if ((corners.left > corners.right) != (corners.top > corners.bottom))
		shape->figure = FIGURE_LINE_UP;
	shape->filled = false;
	int32_t pen = int_clamp(shape->line_width, 0, SURFACE_SIDE_LIMIT);
	return rect_at(area.left, area.top, int_max(rect_width(area), pen),
	               int_max(rect_height(area), pen));
}

Step image_draw_shape(Vm *vm, Call *call) {
	bool fills = call->variant == IMAGE_FILL;
	Drawing drawing = { .shape = { .figure = fills ? FIGURE_RECTANGLE : FIGURE_LINE_DOWN,
		                           .filled = fills,
		                           .line_width = 1 },
		                .color = paint_index(INDEX_BLACK) };
	ImageView image;
	Rect corners;
	uint32_t next = 1;
	if (!value_to_image(vm, call->args[0], &image) || !read_corners(vm, call, &next, &corners) ||
	    !read_drawing(vm, call, next, &drawing))
		return STEP_ERROR;
	Shape shape = drawing.shape;
	Rect area = place_shape(corners, &shape);
	Canvas canvas = image_begin_drawing(vm, &image);
	if (shape.filled && shape.figure == FIGURE_RECTANGLE)
		canvas_fill(&canvas, area, drawing.color);
	else
		shape_paint(&canvas, shape, area, drawing.color);
	if (shape.filled &&
	    canvas_pixel(&canvas, drawing.border) != canvas_pixel(&canvas, drawing.color)) {
		shape.filled = false;
		shape_paint(&canvas, shape, area, drawing.border);
	}
	image_end_drawing(vm, &image, area);
	return return_integer(call, true);
}

Step image_flood_fill(Vm *vm, Call *call) {
	ImageView image;
	Point at;
	Paint paint = { .ink = INK_BACKGROUND_TRANSPARENT };
	uint32_t next = 1;
	if (!value_to_image(vm, call->args[0], &image) || !read_point(vm, call, &next, &at) ||
	    !value_to_paint(vm, call_argument(call, next), &paint.fore))
		return STEP_ERROR;
	if (!rect_contains(surface_bounds(image.pixels), at))
		return return_integer(call, false);
	Surface region = matte_of_region(image.pixels, at);
	Canvas canvas = image_begin_drawing(vm, &image);
	ink_draw(&canvas, &(Picture){ .pixels = &region, .one_bit = true }, canvas.clip, &paint);
	image_end_drawing(vm, &image, canvas.clip);
	surface_free(&region);
	return return_integer(call, true);
}

Step image_get_pixel(Vm *vm, Call *call) {
	ImageView image;
	Point at;
	uint32_t next = 1;
	if (!value_to_image(vm, call->args[0], &image) || !read_point(vm, call, &next, &at))
		return STEP_ERROR;
	if (!rect_contains(surface_bounds(image.pixels), at))
		return return_integer(call, 0);
	uint32_t pixel = pixels_get(image.pixels, at);
	uint32_t number = image_pixel_number(pixel, image.bitmap->depth);
	if (next < call->argc && value_is_word(vm, call->args[next], "integer"))
		return return_integer(call, (int32_t)number);
	return call_return(call, image.pixels->format == PIXEL_COLOR
	                             ? lingo_rgb(vm, pixel)
	                             : lingo_palette_index(vm, (uint8_t)number));
}

Step image_put_pixel(Vm *vm, Call *call) {
	ImageView image;
	Point at;
	PaintColor color;
	uint32_t next = 1;
	if (!value_to_image(vm, call->args[0], &image) || !read_point(vm, call, &next, &at) ||
	    !value_to_paint(vm, call_argument(call, next), &color))
		return STEP_ERROR;
	if (!rect_contains(surface_bounds(image.pixels), at))
		return return_integer(call, false);
	Canvas canvas = image_begin_drawing(vm, &image);
	Value given = call_argument(call, next);
	uint8_t depth = image.bitmap->depth;
	uint32_t pixel = value_is_integer(given)
	                     ? image_pixel_of_number((uint32_t)value_as_integer(given), depth)
	                     : canvas_pixel(&canvas, color);
	if (image.window)
		pixel |= COLOR_BLACK;
	else if (depth == 32 && color_alpha(pixel) != UINT8_MAX)
		image.bitmap->has_alpha = true;
	pixels_set(image.pixels, at, pixel);
	image_end_drawing(vm, &image, rect_at(at.x, at.y, 1, 1));
	return return_integer(call, true);
}
