#include "engines/director/player/chrome.h"

#include "engines/director/gfx/image_ops.h"
#include "engines/director/gfx/text/text_layout.h"
#include "engines/director/player/player.h"

enum { TEXT_SIZE = 12, CAPTION_LIMIT = 255 };

static TextLayout *lay_out(const Player *player, Caption caption) {
	const TextSpan span = { .font = "Chicago",
		                    .size = TEXT_SIZE,
		                    .face = caption.face,
		                    .color = paint_index(INDEX_BLACK) };
	const TextSource source = { .text = bytes_slice(caption.text, 0, CAPTION_LIMIT),
		                        .encoding = player->vm->profile.encoding,
		                        .spans = &span,
		                        .span_count = 1,
		                        .width = SURFACE_SIDE_LIMIT,
		                        .no_wrap = true };
	return text_layout_new(player->host.fonts, &source);
}

int32_t chrome_text_width(const Player *player, Caption caption) {
	TextLayout *layout = lay_out(player, caption);
	int32_t width = rect_width(text_layout_line(layout, 0).box);
	text_layout_free(layout);
	return width;
}

void chrome_text(const Player *player, const Canvas *canvas, Caption caption, Rect area) {
	TextLayout *layout = lay_out(player, caption);
	Canvas inside = *canvas;
	inside.clip = rect_intersect(canvas->clip, area);
	Rect box = text_layout_line(layout, 0).box;
	int32_t spare = rect_height(area) - rect_height(box);
	text_layout_draw(layout, &inside, (Point){ area.left - box.left, area.top + spare / 2 }, NULL);
	text_layout_free(layout);
}

void chrome_box(const Canvas *canvas, Rect area) {
	canvas_fill(canvas, area, paint_index(INDEX_BLACK));
	canvas_fill(canvas, rect_inset(area, 1, 1), paint_index(INDEX_WHITE));
}

void chrome_dim(const Canvas *canvas, Rect area) {
	Rect visible = canvas_visible(canvas, area);
	uint32_t white = canvas_pixel(canvas, paint_index(INDEX_WHITE));
	for (int32_t y = visible.top; y < visible.bottom; y++) {
		for (int32_t x = visible.left + (visible.left + y) % 2; x < visible.right; x += 2)
			pixels_set(canvas->surface, (Point){ x, y }, white);
	}
}
