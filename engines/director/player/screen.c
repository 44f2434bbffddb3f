#include "engines/director/player/screen.h"

#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/cursor_member.h"
#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/cursors.h"
#include "engines/director/gfx/ink.h"
#include "engines/director/player/editor.h"
#include "engines/director/player/menus.h"
#include "engines/director/player/player.h"
#include "engines/director/player/resource_cursors.h"
#include "engines/director/player/sprite_draw.h"
#include "engines/director/player/system/system_dialog.h"
#include "engines/director/player/window_frame.h"
#include "engines/director/player/zoom_box.h"

static uint64_t add_palette(uint64_t signature, const Palette *palette) {
	for (size_t i = 0; i < PALETTE_SIZE; i += 2)
		signature =
		    signature_add(signature, (uint64_t)palette->colors[i] << 32 | palette->colors[i + 1]);
	return signature;
}

static void use_palette(Screen *screen, const Palette *palette) {
	color_lookup_set_palette(screen->colors, palette);
	screen->palette_signature = add_palette(screen_format(screen), palette);
}

void screen_init(Screen *screen, uint8_t depth) {
	Palette palette;
	builtin_palette(BUILTIN_PALETTE_SYSTEM_MAC, 8, &palette);
	*screen =
	    (Screen){ .depth = depth, .colors = color_lookup_new(&palette), .menus = menus_new() };
	palette_effect_cut(&screen->effect, &palette);
	use_palette(screen, &palette);
}

void screen_free(Screen *screen) {
	color_lookup_free(screen->colors);
	menus_free(screen->menus);
	surface_free(&screen->composite);
}

void screen_sync(Serializer *s, Screen *screen) {
	sync_u8(s, &screen->depth);
	sync_check(s, screen_has_depth(screen->depth), "the screen's depth");
	Palette palette = *color_lookup_palette(screen->colors);
	sync_palette(s, &palette);
	use_palette(screen, &palette);
	palette_effect_sync(s, &screen->effect);
	sync_bool(s, &screen->puppet_palette);
	palette_cell_sync(s, &screen->puppet_fade);
	cursor_choice_sync(s, &screen->cursor);
}

PaletteTimes screen_play_palette(Screen *screen, const Movie *movie, const PaletteRecord *cell,
                                 uint64_t now) {
	Palette colors;
	if (!cast_set_palette(&movie->casts, cell->member, 8, &colors))
		return (PaletteTimes){ 0 };
	if (memcmp(&colors, color_lookup_palette(screen->colors), sizeof colors) != 0)
		use_palette(screen, &colors);
	if (screen_format(screen) == PIXEL_INDEXED)
		return palette_effect_play(&screen->effect, cell, &colors, now);
	palette_effect_cut(&screen->effect, &colors);
	return (PaletteTimes){ 0 };
}

void screen_weigh_window(Window *window) {
	budget_weigh(window->player->vm, &window->weight, blob_bytes(window->surface.pixels).size);
}

void screen_resize_window(Window *window, int32_t width, int32_t height) {
	Surface *surface = &window->surface;
	PixelFormat format = screen_format(&window->player->screen);
	if (surface->pixels && surface->width == width && surface->height == height &&
	    surface->format == format)
		return;
	surface_free(surface);
	*surface = surface_new(width, height, format);
	screen_weigh_window(window);
	window->background_drawn = false;
	window->changed = surface_bounds(surface);
}

void screen_set_depth(Player *player, uint8_t depth) {
	Screen *screen = &player->screen;
	screen->depth = depth;
	Palette palette = *color_lookup_palette(screen->colors);
	use_palette(screen, &palette);
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (window && window->movie)
			screen_resize_window(window, window->surface.width, window->surface.height);
	}
}

Canvas screen_canvas(Window *window) {
	const Player *player = window->player;
	return (Canvas){ &window->surface, player->screen.colors, surface_bounds(&window->surface),
		             player->profile.coloring };
}

Rect screen_window_area(const Window *window) {
	Rect stage = player_stage(window->player)->rect;
	return rect_offset(window->rect, -stage.left, -stage.top);
}

Rect screen_picture_area(const Window *window) {
	Rect area = screen_window_area(window);
	Rect picture =
	    rect_is_empty(window->draw_rect) ? surface_bounds(&window->surface) : window->draw_rect;
	return rect_offset(picture, area.left, area.top);
}

static bool is_shown(const Window *window) {
	return window && window->visible && window->movie;
}

/* The shown window that comes next from back to front, after `below`, or NULL. */
static Window *window_above(const Player *player, const Window *below) {
	Window *next = NULL;
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (is_shown(window) && window->height_in_stack > below->height_in_stack &&
		    (!next || window->height_in_stack < next->height_in_stack))
			next = window;
	}
	return next;
}

Window *screen_window_at(const Player *player, Point point) {
	Window *found = player_stage(player);
	for (Window *window = found; window; window = window_above(player, window)) {
		if (window->modal || (!found->modal && rect_contains(window_frame_bounds(window), point)))
			found = window;
	}
	return found;
}

Window *screen_front_window(const Player *player) {
	Window *found = player_stage(player);
	for (Window *window = found; window; window = window_above(player, window)) {
		if (window->modal || !found->modal)
			found = window;
	}
	return found;
}

static void lay_over(Canvas *canvas, const Window *window) {
	const Paint copy = { INK_COPY, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE), 0 };
	Rect area = screen_window_area(window);
	window_frame_draw(window, canvas);
	canvas_fill(canvas, area, window->stage_color);
	Canvas inside = *canvas;
	inside.clip = rect_intersect(canvas->clip, area);
	Surface picture =
	    picture_effect_apply(&window->effect, &window->surface, window->player->vm->now_ns);
	ink_draw(&inside, &(Picture){ .pixels = &picture }, screen_picture_area(window), &copy);
	zoom_box_draw(&window->zoom_box, &inside, (Point){ area.left, area.top },
	              window->player->vm->now_ns);
	surface_free(&picture);
}

static const Surface *compose_windows(Player *player) {
	Window *stage = player_stage(player);
	Surface *composite = &player->screen.composite;
	surface_free(composite);
	uint64_t now = player->vm->now_ns;
	if (!window_above(player, stage) && !player->screen.menus->shown &&
	    zoom_box_step(&stage->zoom_box, now) == 0 &&
	    picture_effect_progress(&stage->effect, now) == TRANSITION_COMPLETE)
		return &stage->surface;
	*composite = picture_effect_apply(&stage->effect, &stage->surface, now);
	Canvas canvas = screen_canvas(stage);
	canvas.surface = composite;
	zoom_box_draw(&stage->zoom_box, &canvas, (Point){ 0 }, now);
	for (Window *window = window_above(player, stage); window;
	     window = window_above(player, window))
		lay_over(&canvas, window);
	if (player->screen.menus->shown)
		menus_draw(player, &canvas);
	return composite;
}

const Surface *screen_picture(Player *player) {
	const Surface *picture = compose_windows(player);
	const DialogBox *dialog = system_dialog_shown(player);
	if (!dialog)
		return picture;
	Canvas canvas = screen_canvas(player_stage(player));
	canvas.surface = &player->screen.composite;
	if (picture != canvas.surface)
		*canvas.surface = surface_share(picture);
	dialog_box_draw(dialog, player->host.fonts, &canvas, screen_shown_palette(player));
	return canvas.surface;
}

const Palette *screen_shown_palette(Player *player) {
	player->screen.seen_palette = palette_effect_apply(&player->screen.effect, player->vm->now_ns);
	return &player->screen.seen_palette;
}

static bool is_chosen(CursorChoice choice) {
	return choice.number != 0 || choice.picture.number != 0;
}

static Cursor color_cursor(const Window *window, const ColorCursorSettings *settings,
                           Member *frame) {
	const ColorLookup *own = bitmap_colors(&window->movie->casts, &frame->record.bitmap);
	Cursor cursor = cursor_from_colors(
	    member_pixels(frame), color_lookup_palette(own ? own : window->player->screen.colors),
	    settings->side, settings->masks_white);
	cursor.hot_spot = settings->hot_spot;
	return cursor;
}

static Cursor cursor_from_choice(const Window *window, CursorChoice choice) {
	Cursor cursor;
	Member *picture = movie_member(window->movie, choice.picture);
	Member *frame = cursor_member_frame(picture, window->player->vm->now_ns);
	if (frame)
		return color_cursor(window, &((const CursorMember *)picture->data)->settings, frame);
	const Surface *pixels = member_pixels(picture);
	if (!pixels) {
		if (!resource_cursor_find(window, choice.number, &cursor))
			cursor_from_number(choice.number, &cursor);
		return cursor;
	}
	Point hot_spot = window->player->profile.centers_cursors
	                     ? (Point){ CURSOR_SIDE / 2, CURSOR_SIDE / 2 }
	                     : picture->record.bitmap.registration;
	return cursor_from_picture(pixels, member_pixels(movie_member(window->movie, choice.mask)),
	                           hot_spot);
}

static Cursor current_cursor(const Player *player) {
	if (player->screen.menus->shown)
		return (Cursor){ .shape = CURSOR_ARROW };
	Window *window = screen_window_at(player, player->input.mouse);
	Point point = mouse_position_in(window, player->input.mouse);
	Stacking stacking;
	window_stack_sprites(window, &stacking);
	for (size_t i = stacking.count; i-- > 0;) {
		int32_t number = stacking.channels[i];
		const Channel *channel = &window->channels[number];
		TextHit hit = editor_hit(window, number, point);
		if (hit.link && text_member_settings(hit.member)->hypertext_styles)
			return (Cursor){ .shape = CURSOR_HAND };
		bool editable = editor_field(window, number) != NULL;
		if ((editable || is_chosen(channel->cursor)) &&
		    sprite_contains(channel, window->movie, point))
			return is_chosen(channel->cursor) ? cursor_from_choice(window, channel->cursor)
			                                  : (Cursor){ .shape = CURSOR_I_BEAM };
	}
	return cursor_from_choice(window, player->screen.cursor);
}

static Rect current_caret(const Player *player) {
	const Window *window = screen_front_window(player);
	Rect area = screen_window_area(window);
	return rect_offset(editor_caret(window), area.left, area.top);
}

/* Of all that decides how a window shows, but its picture. */
static uint64_t window_signature(const Window *window) {
	uint64_t now = window->player->vm->now_ns;
	const int32_t parts[] = { window->context, picture_effect_progress(&window->effect, now),
		                      zoom_box_step(&window->zoom_box, now) };
	uint64_t signature = window_frame_signature(window);
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		signature = signature_add(signature, (uint32_t)parts[i]);
	return signature_add_rect(signature_add_rect(signature, screen_window_area(window)),
	                          window->draw_rect);
}

static Rect changed_area(const Window *window) {
	Rect area = screen_window_area(window);
	return rect_is_empty(window->draw_rect) ? rect_offset(window->changed, area.left, area.top)
	                                        : area;
}

GameView screen_view(Player *player) {
	Screen *screen = &player->screen;
	GameView view = { .stage = screen_picture(player),
		              .palette = screen_shown_palette(player),
		              .cursor = current_cursor(player),
		              .caret = current_caret(player) };
	uint64_t layout = add_palette(screen->depth, view.palette);
	if (screen->menus->shown)
		layout = signature_add(layout, menus_signature(screen->menus));
	for (Window *window = player_stage(player); window; window = window_above(player, window)) {
		layout = signature_add(layout, window_signature(window));
		if (!rect_is_empty(window->changed))
			view.changed = rect_union(view.changed, changed_area(window));
		window->changed = (Rect){ 0 };
	}
	if (system_dialog_shown(player)) {
		layout = signature_add(layout, player->vm->now_ns);
		view.cursor = (Cursor){ .shape = CURSOR_ARROW };
	}
	Rect whole = surface_bounds(view.stage);
	view.changed = layout == screen->shown_layout ? rect_intersect(view.changed, whole) : whole;
	screen->shown_layout = layout;
	return view;
}
