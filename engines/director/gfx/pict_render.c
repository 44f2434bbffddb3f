/* The port's state, and getting pixels onto the picture. */
#include "common/memory.h"
#include "engines/director/format/record_parts.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/gfx/pict_port.h"
#include "engines/director/gfx/stretch.h"

/* A picture may paint itself over so many times, and this much besides. */
enum { OVERDRAW_LIMIT = 16, SPARE_WORK = 1 << 25, OPERATION_WORK = 64 };

static int32_t scale(int32_t value, int32_t to, int32_t from) {
	int64_t scaled = (int64_t)value * to / from;
	return scaled < INT16_MIN ? INT16_MIN : scaled > INT16_MAX ? INT16_MAX : (int32_t)scaled;
}

Point port_point(const PictPort *port, Point point) {
	const Surface *colors = &port->picture->colors;
	return (Point){ scale(point.x - port->space.left, colors->width, rect_width(port->space)),
		            scale(point.y - port->space.top, colors->height, rect_height(port->space)) };
}

Rect port_rect(const PictPort *port, Rect rect) {
	Point first = port_point(port, (Point){ rect.left, rect.top });
	Point last = port_point(port, (Point){ rect.right, rect.bottom });
	return (Rect){ first.x, first.y, last.x, last.y };
}

static Rect spend(PictPort *port, Rect area) {
	area = rect_intersect(area, surface_bounds(&port->picture->colors));
	port->work_left -= (int64_t)rect_width(area) * rect_height(area);
	return port->work_left < 0 ? (Rect){ 0 } : area;
}

Stencil port_stencil(PictPort *port, Rect area) {
	area = spend(port, area);
	return (Stencil){ area, surface_new(rect_width(area), rect_height(area), PIXEL_INDEXED) };
}

/* A pixel of `image` drawn over `under`. Of the modes that mix colours, only those that leave
 * pixels out differ from copying. */
static Color transfer(const PictPort *port, const PictImage *image, Point at, uint16_t mode,
                      Color under) {
	uint32_t pixel = pixels_get(&image->pixels, at);
	bool is_boolean = !(mode & TRANSFER_ARITHMETIC);
	Transfer kind = is_boolean ? (Transfer)(mode & TRANSFER_MASK) : TRANSFER_COPY;
	Color color;
	bool is_set;
	if (image->is_bitmap) {
		is_set = (pixel != 0) != (is_boolean && mode & TRANSFER_NOT);
		color = is_set ? port->fore : port->back;
	} else {
		color = image->pixels.format == PIXEL_COLOR ? pixel : image->palette.colors[pixel];
		color |= port->options->keeps_alpha ? 0 : COLOR_BLACK;
		is_set = color != COLOR_WHITE;
	}
	if (kind == TRANSFER_COPY)
		return mode == TRANSFER_TRANSPARENT && color == port->back ? under : color;
	if (!is_set)
		return under;
	return kind == TRANSFER_OR ? color : kind == TRANSFER_XOR ? ~under | COLOR_BLACK : port->back;
}

void port_paint(PictPort *port, Stencil *stencil, Brush brush, uint16_t mode) {
	const PictImage *pattern = &port->brushes[brush];
	Rect area = spend(port, rect_intersect(stencil->area, port->clip.area));
	for (Point at = { 0, area.top }; at.y < area.bottom; at.y++) {
		Color *row = surface_edit_row(&port->picture->colors, at.y);
		for (at.x = area.left; at.x < area.right; at.x++) {
			Point within = { at.x % pattern->pixels.width, at.y % pattern->pixels.height };
			if (stencil_has(stencil, at) && stencil_has(&port->clip, at))
				row[at.x] = transfer(port, pattern, within, mode, row[at.x]);
		}
	}
	port->has_drawn = true;
	surface_free(&port->picture->indices);
	surface_free(&stencil->pixels);
}

/* Indices are kept for as long as every band has the colours of the first. */
static void follow_indices(PictPort *port, const PictImage *image, uint16_t mode) {
	PictPicture *picture = port->picture;
	Palette palette = image->palette;
	if (image->is_bitmap) {
		palette.colors[0] = port->back;
		palette.colors[1] = port->fore;
	}
	bool copies = image->pixels.format == PIXEL_INDEXED && mode == TRANSFER_COPY;
	if (copies && !port->has_drawn) {
		picture->indices =
		    surface_new(picture->colors.width, picture->colors.height, PIXEL_INDEXED);
		picture->palette = palette;
		picture->depth = image->depth;
	} else if (!copies || memcmp(&palette, &picture->palette, sizeof palette) != 0) {
		surface_free(&picture->indices);
	}
	port->has_drawn = true;
}

static void draw_image(PictPort *port, const PictImage *image) {
	enum { DITHERS = 64 };
	PictPicture *picture = port->picture;
	uint16_t mode = image->mode & (uint16_t)~DITHERS;
	Rect source = image->source, target = port_rect(port, image->target);
	Stencil mask = image->mask.size ? pict_region(port, image->mask) : (Stencil){ .area = target };
	Rect area = spend(port, rect_intersect(target, port->clip.area));
	follow_indices(port, image, mode);
	for (Point at = { 0, area.top }; at.y < area.bottom; at.y++) {
		Color *row = surface_edit_row(&picture->colors, at.y);
		uint8_t *indices =
		    picture->indices.pixels ? surface_edit_row(&picture->indices, at.y) : NULL;
		Point from = { 0, source.top + stretch_source(at.y - target.top, rect_height(target),
			                                          rect_height(source)) };
		for (at.x = area.left; at.x < area.right; at.x++) {
			from.x = source.left +
			         stretch_source(at.x - target.left, rect_width(target), rect_width(source));
			if (!rect_contains(surface_bounds(&image->pixels), from) || !stencil_has(&mask, at) ||
			    !stencil_has(&port->clip, at))
				continue;
			row[at.x] = transfer(port, image, from, mode, row[at.x]);
			if (indices)
				indices[at.x] = (uint8_t)pixels_get(&image->pixels, from);
		}
	}
	surface_free(&mask.pixels);
}

/* Takes the operation's pixels, if it has any, or else uses its 8 rows of bits. */
static void set_brush(PictImage *brush, Bytes rows, PictImage *image) {
	surface_free(&brush->pixels);
	if (image && !rect_is_empty(surface_bounds(&image->pixels))) {
		*brush = *image;
		image->pixels = (Surface){ 0 };
		return;
	}
	brush->is_bitmap = true;
	brush->pixels = surface_new(PICT_PATTERN_SIDE, PICT_PATTERN_SIDE, PIXEL_INDEXED);
	uint8_t *pixels = surface_edit_row(&brush->pixels, 0);
	for (size_t i = 0; i < rows.size * PICT_PATTERN_SIDE; i++)
		pixels[i] = rows.data[i / PICT_PATTERN_SIDE] >> (7 - i % PICT_PATTERN_SIDE) & 1;
}

/* The first QuickDraw had eight colours, whose numbers have a bit for each of a printer's inks. */
static Color old_color(uint32_t number) {
	enum { BLACK = 32, YELLOW = 64, MAGENTA = 128, CYAN = 256 };
	return color_rgb(number & (BLACK | CYAN) ? 0 : UINT8_MAX,
	                 number & (BLACK | MAGENTA) ? 0 : UINT8_MAX,
	                 number & (BLACK | YELLOW) ? 0 : UINT8_MAX);
}

static void move_origin(PictPort *port, Reader *r) {
	int32_t across = reader_i16(r);
	Rect space = rect_offset(port->space, across, reader_i16(r));
	if (rect_contains(rect_inset((Rect){ 0 }, INT16_MIN, INT16_MIN),
	                  (Point){ space.left, space.top }))
		port->space = space;
}

static void name_font(PictPort *port, Reader *r) {
	reader_skip(r, sizeof(uint16_t));
	uint16_t number = reader_u16(r);
	port->fonts[number % PICT_FONT_LIMIT].number = number;
	port->fonts[number % PICT_FONT_LIMIT].name = reader_pascal(r);
}

static void change_state(PictPort *port, PictOperation *operation) {
	Reader r = reader_big_endian(operation->operands);
	uint16_t code = operation->code;
	switch (code) {
	case PICT_CLIP:
		surface_free(&port->clip.pixels);
		port->clip = pict_region(port, operation->operands);
		break;
	case PICT_BACK_PATTERN:
	case PICT_BACK_PIXEL_PATTERN:
		set_brush(&port->brushes[BRUSH_BACK], operation->operands, &operation->image);
		break;
	case PICT_PEN_PATTERN:
	case PICT_PEN_PIXEL_PATTERN:
		set_brush(&port->brushes[BRUSH_PEN], operation->operands, &operation->image);
		break;
	case PICT_FILL_PATTERN:
	case PICT_FILL_PIXEL_PATTERN:
		set_brush(&port->brushes[BRUSH_FILL], operation->operands, &operation->image);
		break;
	case PICT_TEXT_FONT:
		port->font = reader_u16(&r);
		break;
	case PICT_TEXT_FACE:
		port->face = reader_u8(&r);
		break;
	case PICT_TEXT_MODE:
		port->text_mode = reader_u16(&r);
		break;
	case PICT_TEXT_SIZE:
		port->text_size = reader_u16(&r);
		break;
	case PICT_FONT_NAME:
		name_font(port, &r);
		break;
	case PICT_PEN_SIZE:
		port->pen_size = record_read_point(&r);
		break;
	case PICT_PEN_MODE:
		port->pen_mode = reader_u16(&r);
		break;
	case PICT_OVAL_SIZE:
		port->oval_size = record_read_point(&r);
		break;
	case PICT_ORIGIN:
		move_origin(port, &r);
		break;
	case PICT_OLD_FORE_COLOR:
	case PICT_FORE_COLOR:
		port->fore = code == PICT_FORE_COLOR ? record_read_color(&r) : old_color(reader_u32(&r));
		break;
	case PICT_OLD_BACK_COLOR:
	case PICT_BACK_COLOR:
		port->back = code == PICT_BACK_COLOR ? record_read_color(&r) : old_color(reader_u32(&r));
		break;
	default:
		break;
	}
}

static void perform(PictPort *port, PictOperation *operation) {
	uint16_t code = operation->code;
	port->work_left -= OPERATION_WORK;
	/* Beside a compressed picture there is only a notice for Macs that have no QuickTime. */
	port->has_quicktime = port->has_quicktime || code == PICT_QUICKTIME;
	if (port->has_quicktime && code != PICT_QUICKTIME)
		return;
	if (code >= PICT_BITS && operation->image.pixels.pixels)
		draw_image(port, &operation->image);
	else if (code >= PICT_RECT && code < PICT_BITS)
		pict_draw_figure(port, code, operation->operands);
	else if (code >= PICT_LINE && code <= PICT_SHORT_LINE_FROM)
		pict_draw_line(port, code, operation->operands);
	else if (code >= PICT_LONG_TEXT && code <= PICT_TEXT_ACROSS_DOWN)
		pict_draw_text(port, code, operation->operands);
	else
		change_state(port, operation);
}

static bool run(PictPort *port, Pict *pict, Error *error) {
	PictOperation operation;
	while (pict_next(pict, &operation, error)) {
		if (operation.code == PICT_END)
			return true;
		port->work_left -=
		    (int64_t)operation.image.pixels.width * operation.image.pixels.height / 4;
		perform(port, &operation);
		surface_free(&operation.image.pixels);
		if (port->work_left < 0)
			return error_set(error, "the PICT picture has too much to draw");
	}
	return false;
}

bool pict_render(Bytes bytes, const PictOptions *options, PictPicture *picture, Error *error) {
	static const uint8_t solid[PICT_PATTERN_SIDE] = { 255, 255, 255, 255, 255, 255, 255, 255 };
	*picture = (PictPicture){ 0 };
	Pict pict;
	if (!pict_open(bytes, &pict))
		return error_set(error, "not a PICT picture");
	int32_t width = rect_width(pict.frame), height = rect_height(pict.frame);
	if (!surface_size_allowed(width, height))
		return error_set(error, "the PICT picture is %d by %d pixels", width, height);
	picture->colors = pixels_new_filled((Point){ width, height }, PIXEL_COLOR, options->paper);

	PictPort port = { .options = options,
		              .picture = picture,
		              .space = pict.space,
		              .work_left = (int64_t)OVERDRAW_LIMIT * width * height + SPARE_WORK,
		              .clip.area = surface_bounds(&picture->colors),
		              .fore = COLOR_BLACK,
		              .back = COLOR_WHITE,
		              .pen_size = { 1, 1 },
		              .text_mode = TRANSFER_OR };
	for (Brush brush = 0; brush < BRUSH_COUNT; brush++)
		set_brush(&port.brushes[brush], (Bytes){ solid, brush == BRUSH_BACK ? 0 : sizeof solid },
		          NULL);
	bool drawn = run(&port, &pict, error);
	for (Brush brush = 0; brush < BRUSH_COUNT; brush++)
		surface_free(&port.brushes[brush].pixels);
	surface_free(&port.clip.pixels);
	return drawn;
}

void pict_picture_free(PictPicture *picture) {
	surface_free(&picture->colors);
	surface_free(&picture->indices);
}
