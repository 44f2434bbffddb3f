#include "engines/director/xtras/printing/printout.h"

#include <stdlib.h>

enum { PAPER_WIDTH = 612, PAPER_HEIGHT = 792, USUAL_MARGIN = 36, SMALLEST_AREA = 16 };
enum { MARK_LIMIT = 8192, PICTURE_BYTE_LIMIT = 128 << 20, WAITING_LIMIT = 1 << 18 };

static void mark_free(Mark *mark) {
	surface_free(&mark->picture);
	field_text_free(&mark->text);
}

static size_t mark_weight(const Mark *mark) {
	return sizeof *mark + surface_size(&mark->picture) + mark->text.bytes.size;
}

static void weigh_flow(Vm *vm, Printout *document) {
	size_t frames = document->frames.count * sizeof(PagePlace);
	budget_weigh(vm, &document->flow_weight, frames + field_text_weight(&document->waiting));
}

void printout_free(Vm *vm, Printout *document) {
	budget_weigh(vm, &document->weight, 0);
	budget_weigh(vm, &document->flow_weight, 0);
	for (size_t i = 0; i < document->marks.count; i++)
		mark_free(&document->marks.items[i]);
	free(document->marks.items);
	free(document->frames.items);
	field_text_free(&document->waiting);
	*document = (Printout){ 0 };
}

static Rect within_limits(Rect area) {
	return (Rect){ int_clamp(area.left, -PRINT_PLACE_LIMIT, PRINT_PLACE_LIMIT),
		           int_clamp(area.top, -PRINT_PLACE_LIMIT, PRINT_PLACE_LIMIT),
		           int_clamp(area.right, -PRINT_PLACE_LIMIT, PRINT_PLACE_LIMIT),
		           int_clamp(area.bottom, -PRINT_PLACE_LIMIT, PRINT_PLACE_LIMIT) };
}

static void place_sync(Serializer *s, PagePlace *place) {
	place->page = sync_ranged(s, place->page, 0, PAGE_LIMIT - 1);
	sync_rect(s, &place->area);
	place->area = within_limits(place->area);
}

static void text_sync(Serializer *s, FieldText *text) {
	bool exists = text->runs.count > 0;
	sync_bool(s, &exists);
	if (exists)
		field_text_sync(s, text);
}

static void mark_sync(Serializer *s, Mark *mark) {
	SYNC_ENUM(s, mark->kind, MARK_KIND_COUNT);
	place_sync(s, &mark->place);
	SYNC_ENUM(s, mark->figure, FIGURE_LINE_UP + 1);
	sync_bool(s, &mark->filled);
	mark->line_width = sync_ranged(s, mark->line_width, 0, PRINT_PLACE_LIMIT);
	mark->corner = sync_ranged(s, mark->corner, 0, PRINT_PLACE_LIMIT);
	sync_u32(s, &mark->color);
	sync_surface(s, &mark->picture);
	text_sync(s, &mark->text);
	SYNC_ENUM(s, mark->justification, JUSTIFY_FULL + 1);
}

void printout_sync(Vm *vm, Serializer *s, Printout *document) {
	sync_bool(s, &document->landscape);
	sync_bool(s, &document->has_margins);
	sync_bool(s, &document->has_begun);
	sync_rect(s, &document->margins);
	document->last_page = sync_ranged(s, document->last_page, 0, PAGE_LIMIT - 1);
	document->page = sync_ranged(s, document->page, 0, document->last_page);
	SYNC_ENUM(s, document->justification, JUSTIFY_FULL + 1);
	SYNC_ARRAY_SIZE(s, document->marks);
	size_t weight = 0;
	for (size_t i = 0; i < document->marks.count; i++) {
		mark_sync(s, &document->marks.items[i]);
		weight += mark_weight(&document->marks.items[i]);
	}
	budget_weigh(vm, &document->weight, weight);
	SYNC_ARRAY_SIZE(s, document->frames);
	for (size_t i = 0; i < document->frames.count; i++)
		place_sync(s, &document->frames.items[i]);
	document->frame =
	    sync_ranged(s, document->frame, 0, int_max((int32_t)document->frames.count - 1, 0));
	document->frame_used = sync_ranged(s, document->frame_used, 0, 2 * PRINT_PLACE_LIMIT);
	text_sync(s, &document->waiting);
	if (s->loading)
		weigh_flow(vm, document);
}

Point printout_paper_size(const Printout *document) {
	return document->landscape ? (Point){ PAPER_HEIGHT, PAPER_WIDTH }
	                           : (Point){ PAPER_WIDTH, PAPER_HEIGHT };
}

Rect printout_page_area(const Printout *document) {
	Point paper = printout_paper_size(document);
	Rect margins = document->has_margins
	                   ? document->margins
	                   : (Rect){ USUAL_MARGIN, USUAL_MARGIN, USUAL_MARGIN, USUAL_MARGIN };
	int32_t widest = (paper.x - SMALLEST_AREA) / 2, highest = (paper.y - SMALLEST_AREA) / 2;
	return (Rect){ int_clamp(margins.left, 0, widest), int_clamp(margins.top, 0, highest),
		           paper.x - int_clamp(margins.right, 0, widest),
		           paper.y - int_clamp(margins.bottom, 0, highest) };
}

static bool refuse(const Player *player) {
	player_unsupported(player, "printing", "so large a document");
	return false;
}

static void add_mark(Printout *document, const Player *player, Mark mark) {
	size_t bytes = document->weight + mark_weight(&mark);
	mark.place.area = within_limits(mark.place.area);
	if ((document->marks.count < MARK_LIMIT && bytes <= PICTURE_BYTE_LIMIT) || refuse(player)) {
		ARRAY_PUSH(document->marks, mark);
		budget_weigh(player->vm, &document->weight, bytes);
		budget_charge_copy(player->vm, mark_weight(&mark));
	} else {
		mark_free(&mark);
	}
}

void printout_add_mark(Printout *document, Player *player, Mark mark) {
	mark.place.page = document->page;
	add_mark(document, player, mark);
}

static bool add_page(Printout *document, const Player *player) {
	if (document->last_page + 1 == PAGE_LIMIT)
		return refuse(player);
	document->page = ++document->last_page;
	return true;
}

/* What is left of the frame that is being filled. Without any, that is the current page. */
static PagePlace room_left(Printout *document) {
	if (document->frames.count == 0) {
		Rect area = printout_page_area(document);
		ARRAY_PUSH(document->frames,
		           (PagePlace){ document->page, rect_offset(area, -area.left, -area.top) });
	}
	PagePlace room = document->frames.items[document->frame];
	room.area.top += document->frame_used;
	return room;
}

static bool go_to_next_frame(Printout *document, const Player *player) {
	if ((size_t)document->frame + 1 == document->frames.count) {
		Rect area = document->frames.items[document->frame].area;
		if (!add_page(document, player))
			return false;
		ARRAY_PUSH(document->frames, (PagePlace){ document->page, area });
	}
	document->frame++;
	document->frame_used = 0;
	return true;
}

/* Moves the lines that fit from the waiting text into the frame. An empty frame takes at least one.
 */
static void fill_frame(Printout *document, const Player *player) {
	Mark mark = { .kind = MARK_TEXT,
		          .place = room_left(document),
		          .text = field_text_copy(&document->waiting),
		          .justification = document->justification };
	TextLayout *layout = mark_lay_out_text(&mark, player);
	int32_t room = rect_height(mark.place.area) * PRINT_SCALE;
	TextLine last = { 0 };
	for (size_t i = 0; i < text_layout_line_count(layout); i++) {
		TextLine line = text_layout_line(layout, i);
		if (line.box.bottom > room && (i > 0 || document->frame_used > 0))
			break;
		last = line.end > line.start ? line : last;
	}
	text_layout_free(layout);
	uint32_t size = (uint32_t)mark.text.bytes.size, taken = (uint32_t)last.end;
	field_text_replace(&mark.text, taken, size, (Bytes){ 0 });
	field_text_replace(&document->waiting, 0, taken, (Bytes){ 0 });
	document->frame_used =
	    int_min(document->frame_used + (last.box.bottom + PRINT_SCALE - 1) / PRINT_SCALE,
	            PRINT_PLACE_LIMIT);
	add_mark(document, player, mark);
}

static void place_waiting_text(Printout *document, const Player *player) {
	while (document->waiting.bytes.size > 0) {
		fill_frame(document, player);
		if (document->waiting.bytes.size > 0 && !go_to_next_frame(document, player))
			break;
	}
	field_text_free(&document->waiting);
	weigh_flow(player->vm, document);
}

PagePlace printout_settle(Printout *document, Player *player) {
	place_waiting_text(document, player);
	return room_left(document);
}

static void end_flow(Printout *document, const Player *player) {
	place_waiting_text(document, player);
	document->frames.count = 0;
	document->frame = document->frame_used = 0;
	weigh_flow(player->vm, document);
}

/* Scripts ask for the first page too. Frames that nothing has flowed into yet may be linked on. */
int32_t printout_new_page(Printout *document, Player *player) {
	if (document->waiting.bytes.size > 0 || document->frame_used > 0)
		end_flow(document, player);
	if (document->marks.count > 0 || document->frames.count > 0 || document->has_begun)
		add_page(document, player);
	document->has_begun = true;
	return document->page + 1;
}

void printout_go_to_page(Printout *document, int32_t number) {
	document->page = int_clamp(number, 1, document->last_page + 1) - 1;
}

void printout_add_frame(Printout *document, Player *player, Rect area, bool linked) {
	int32_t page = document->page;
	if (!linked)
		end_flow(document, player);
	document->page = page;
	if (document->frames.count < MARK_LIMIT || refuse(player))
		ARRAY_PUSH(document->frames, (PagePlace){ page, within_limits(area) });
	weigh_flow(player->vm, document);
}

void printout_append_text(Printout *document, Player *player, Bytes text, const TextStyle *style) {
	if (document->waiting.bytes.size + text.size <= WAITING_LIMIT || refuse(player))
		field_text_append(&document->waiting, text, style);
	weigh_flow(player->vm, document);
	budget_charge_media(player->vm, text.size / BYTES_COPIED_PER_NS);
}

Rect picture_fitted(Point size, Rect area) {
	int64_t width = rect_width(area), height = rect_height(area);
	if (size.x <= 0 || size.y <= 0)
		return (Rect){ 0 };
	if (width * size.y > height * size.x)
		width = height * size.x / size.y;
	else
		height = width * size.y / size.x;
	return rect_at(area.left, area.top, (int32_t)width, (int32_t)height);
}

static Rect place_for_picture(Printout *document, const Surface *picture) {
	Rect room = room_left(document).area, frame = document->frames.items[document->frame].area;
	Rect most = rect_at(room.left, room.top, int_min(picture->width, rect_width(frame)),
	                    int_min(picture->height, rect_height(frame)));
	return picture_fitted((Point){ picture->width, picture->height }, most);
}

void printout_append_picture(Printout *document, Player *player, Surface picture) {
	Rect room = printout_settle(document, player).area;
	if (place_for_picture(document, &picture).bottom > room.bottom && document->frame_used > 0)
		go_to_next_frame(document, player);
	PagePlace place = { room_left(document).page, place_for_picture(document, &picture) };
	document->frame_used =
	    int_clamp(document->frame_used + rect_height(place.area), 0, PRINT_PLACE_LIMIT);
	add_mark(document, player, (Mark){ .kind = MARK_PICTURE, .place = place, .picture = picture });
}
