#include "engines/director/player/zoom_box.h"

/* As in the Finder, a few outlines follow the first. */
enum { OUTLINES = 3 };

int32_t zoom_box_step(const ZoomBox *zoom, uint64_t now) {
	if (now < zoom->start || now >= zoom->end)
		return 0;
	return 1 + (int32_t)((now - zoom->start) / ((zoom->end - zoom->start) / ZOOM_BOX_STEPS + 1));
}

static int32_t between(int32_t from, int32_t to, int32_t step) {
	return from + (to - from) * step / ZOOM_BOX_STEPS;
}

void zoom_box_draw(const ZoomBox *zoom, const Canvas *canvas, Point origin, uint64_t now) {
	Rect from = rect_offset(zoom->from, origin.x, origin.y);
	Rect to = rect_offset(zoom->to, origin.x, origin.y);
	int32_t first = zoom_box_step(zoom, now);
	for (int32_t step = first; step > int_max(first - OUTLINES, 0); step--) {
		Rect box = { between(from.left, to.left, step), between(from.top, to.top, step),
			         between(from.right, to.right, step), between(from.bottom, to.bottom, step) };
		canvas_invert(canvas, box, NULL);
		canvas_invert(canvas, rect_inset(box, 1, 1), NULL);
	}
}

void zoom_box_sync(Serializer *s, ZoomBox *zoom) {
	sync_rect(s, &zoom->from);
	sync_rect(s, &zoom->to);
	sync_u64(s, &zoom->start);
	sync_u64(s, &zoom->end);
}
