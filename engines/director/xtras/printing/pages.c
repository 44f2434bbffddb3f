/* Drawing a document's pages, and the pictures that go on them. */
#include <stdlib.h>

#include "common/png.h"
#include "engines/director/xtras/printing/printout.h"

enum { LAST_PAGE_NUMBER = 999 };
#define PAGE_NS (10 * NS_PER_MS)

static Rect in_dots(Rect area) {
	return (Rect){ area.left * PRINT_SCALE, area.top * PRINT_SCALE, area.right * PRINT_SCALE,
		           area.bottom * PRINT_SCALE };
}

static void copy_picture(const Canvas *canvas, const Picture *picture, Rect area) {
	const Paint copy = { INK_COPY, paint_rgb(COLOR_BLACK), paint_rgb(COLOR_WHITE), 0 };
	if (picture->pixels->pixels && !rect_is_empty(area))
		ink_draw(canvas, picture, area, &copy);
}

/* The caller frees its colours. */
static Canvas white_canvas(Surface *surface, const Palette *palette) {
	Canvas canvas = { surface, color_lookup_new(palette), surface_bounds(surface), COLORING_TINT };
	canvas_fill(&canvas, canvas.clip, paint_rgb(COLOR_WHITE));
	return canvas;
}

Surface picture_as_colors(const Picture *picture, const Palette *palette) {
	Rect part = rect_is_empty(picture->part) ? surface_bounds(picture->pixels) : picture->part;
	Surface colors = surface_new(rect_width(part), rect_height(part), PIXEL_COLOR);
	Canvas canvas = white_canvas(&colors, palette);
	copy_picture(&canvas, picture, canvas.clip);
	color_lookup_free(canvas.colors);
	return colors;
}

Surface stage_as_colors(Player *player, Rect area) {
	const Surface *stage = screen_picture(player);
	const Picture picture = { .pixels = stage,
		                      .alpha = ALPHA_IGNORED,
		                      .part = rect_intersect(area, surface_bounds(stage)) };
	return picture_as_colors(&picture, screen_shown_palette(player));
}

TextLayout *mark_lay_out_text(const Mark *mark, const Player *player) {
	const FieldText *text = &mark->text;
	budget_charge_media(player->vm, text->bytes.size * TEXT_WORK);
	TextSpan *spans = memory_new(text->runs.count, sizeof *spans);
	for (size_t i = 0; i < text->runs.count; i++) {
		const TextStyle *style = &text->runs.items[i].style;
		spans[i] = (TextSpan){
			.start = text->runs.items[i].start,
			.font = style->font,
			.size = int_clamp(style->size, 1, FONT_SIZE_LIMIT / PRINT_SCALE) * PRINT_SCALE,
			.face = style->face,
			.color = style->color,
			.line_height = int_clamp(style->line_height, 0, FONT_SIZE_LIMIT) * PRINT_SCALE,
			.smooth = true
		};
	}
	TextLayout *layout = text_layout_new(
	    player->host.fonts,
	    &(TextSource){ .text = buffer_bytes(&text->bytes),
	                   .encoding = player->vm->profile.encoding,
	                   .spans = spans,
	                   .span_count = text->runs.count,
	                   .width = int_max(rect_width(mark->place.area), 1) * PRINT_SCALE,
	                   .justification = mark->justification });
	free(spans);
	return layout;
}

static void draw_mark(const Mark *mark, const Player *player, const Canvas *canvas, Rect area) {
	if (mark->kind == MARK_PICTURE) {
		copy_picture(canvas, &(Picture){ .pixels = &mark->picture, .alpha = ALPHA_IGNORED }, area);
	} else if (mark->kind == MARK_SHAPE) {
		const Shape shape = { mark->figure, mark->filled, mark->line_width * PRINT_SCALE,
			                  .corner = mark->corner * PRINT_SCALE };
		shape_paint(canvas, shape, area, paint_rgb(color_with_alpha(mark->color, UINT8_MAX)));
	} else {
		TextLayout *layout = mark_lay_out_text(mark, player);
		text_layout_draw(layout, canvas, (Point){ area.left, area.top }, NULL);
		text_layout_free(layout);
	}
}

static Surface draw_page(const Printout *document, const Player *player, int32_t page) {
	Point paper = printout_paper_size(document);
	Rect inner = printout_page_area(document);
	Surface surface = surface_new(paper.x * PRINT_SCALE, paper.y * PRINT_SCALE, PIXEL_COLOR);
	Canvas canvas = white_canvas(&surface, color_lookup_palette(player->screen.colors));
	for (size_t i = 0; i < document->marks.count; i++) {
		const Mark *mark = &document->marks.items[i];
		if (mark->place.page == page)
			draw_mark(mark, player, &canvas,
			          in_dots(rect_offset(mark->place.area, inner.left, inner.top)));
	}
	color_lookup_free(canvas.colors);
	return surface;
}

static char *page_name(unsigned number) {
	return memory_format("Printed page %03u.png", number);
}

static bool page_exists(const Player *player, unsigned number) {
	char *name = page_name(number);
	bool exists = sandbox_is_saved(player->sandbox, name);
	free(name);
	return exists;
}

/* A free number that follows a used one, or 0 once the last is used. */
static unsigned next_page_number(const Player *player) {
	unsigned used = 0, unused = LAST_PAGE_NUMBER;
	if (page_exists(player, unused))
		return 0;
	while (unused - used > 1) {
		unsigned middle = (used + unused) / 2;
		*(page_exists(player, middle) ? &used : &unused) = middle;
	}
	return unused;
}

static bool print_page(const Printout *document, Player *player, int32_t page) {
	unsigned number = next_page_number(player);
	if (number == 0) {
		player->host.console->warning(
		    player->host.console,
		    "nothing was printed: move the printed pages out of the save folder");
		return false;
	}
	Surface surface = draw_page(document, player, page);
	char *name = page_name(number);
	Buffer png = { 0 };
	Error error;
	bool printed = png_from_surface(&surface, NULL, &png, &error);
	Blob *file = blob_from_buffer(&png);
	printed = printed && sandbox_write(player->sandbox, name, file, &error);
	if (printed)
		error_set(&error, "the game printed a page, which is \"%s\" in the save folder", name);
	else
		error_prefix(&error, "%s", name);
	player->host.console->warning(player->host.console, error.message);
	blob_release(file);
	free(name);
	surface_free(&surface);
	return printed;
}

/* Each page takes a moment of movie time, as a game that prints in a loop must come to an end. */
void printout_print(Printout *document, Player *player) {
	if (document->waiting.bytes.size > 0)
		printout_settle(document, player);
	for (int32_t page = 0; document->marks.count > 0 && page <= document->last_page; page++) {
		player->vm->now_ns += PAGE_NS;
		if (!print_page(document, player, page))
			break;
	}
}
